"""The files of a build: a PDF for each part, each class's list, and one PDF of everything."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.build.calls import is_compared, is_selected
from generator.build.plan import EVERYTHING_FILE, EVERYTHING_PART, Job
from generator.build.result import Discards, Progress, Result, announced
from generator.build.walk import Step
from generator.compose.pieces import Piece
from generator.drawing.items import Face
from generator.impose.combined import Batch, combined
from generator.impose.printouts import Printout
from generator.kit.loaded import TEACHER_FOLDER, Kit, Part
from generator.kit.model import Deck
from generator.options import Flip
from generator.output.changes import Comparison, EarlierOutput, earlier_output
from generator.output.differences import CHANGE_LIST, change_list, differences, fields_of
from generator.output.manifest import Entry
from generator.problems import quoted

_CLASS_LIST = "class-list"


class PrintFiles:
    def __init__(
        self, kits: Sequence[Kit], result: Result, progress: Progress, with_pdfs: bool
    ) -> None:
        self._kits, self._result, self._progress = kits, result, progress
        self._options, self._with_pdfs = kits[0].options, with_pdfs
        since = self._options.since
        self._earlier = earlier_output(since, result.name) if since else EarlierOutput()
        self._has_one_file = self._options.has_one_file(kits[0].students)
        self._comparison: Comparison | None = None
        self._batches: list[tuple[Job, Batch]] = []

    def wants(self, kit: Kit, part: Part) -> bool:
        can_compare = isinstance(part.spec, Deck) or self._earlier.lists_documents
        return is_selected(kit, part) and (can_compare or not self._options.since)

    def not_yet_printed(self, step: Step, pieces: Iterator[Piece]) -> Iterator[Piece]:
        """With `--since`, only the new pieces. Without it, all, noted for a later `--since`."""
        self._comparison, owner = None, (step.class_name.title, step.part.name)
        if self._options.cards or not (self._with_pdfs and is_compared(step.kit, step.part)):
            return pieces
        if self._options.since and owner not in self._earlier.parts:
            message = f"the earlier build has no {quoted(step.part.name)}, so all of it is new"
            hint = "If you printed it before, give --since the folder that it was built into."
            step.kit.problems.notice("since", message, hint, step.part.spec.place)
        self._comparison = self._earlier.comparison(owner, self._options.large_print)
        return self._comparison.new(pieces)

    def add_pdf(self, step: Step, printout: Printout) -> None:
        part, result, since = step.part, self._result, self._options.since
        sides = announced(printout.sides, self._progress, step.label)
        kept = list(sides) if self._has_one_file else sides
        title = f"{part.title}, changes" if since else part.title
        data, pages = self._pdf(kept, title, printout.flip, step.is_wanted)
        job = step.planned(printout, pages)
        if not step.is_wanted:
            return
        job = replace(job, file=step.path(f"{part.name}-changes.pdf")) if since else job
        result.files.add(job.file, data, self._entry(step, job))
        if pages:
            (result.extras if part.reads_plan else result.jobs).append(job)
        if pages and self._has_one_file and not (job.optional or part.reads_plan):
            title = ": ".join(filter(None, (job.class_name.title, job.title)))
            self._batches.append((job, Batch(title, list(kept), job.flip, job.copies)))

    def _entry(self, step: Step, job: Job) -> Entry:
        """What the manifest says of a part's file. A round of changes is noted apart from it."""
        entry: Entry = {"part": job.part}
        entry |= {"class": job.class_name.title} if job.class_name.title else {}
        if self._comparison is None:
            return entry | {"partial": True} if self._options.cards else entry
        noted = entry | self._comparison.as_entry()
        # A record that an expression made may hold a child's name, or itself.
        noted |= {"records": step.part.data} if step.part.file else {}
        if not self._options.since:
            return noted
        self._result.files.rounds.append(noted)
        self._note_changes(step)
        # What one class of several no longer needs, the others may.
        is_one_of_several = len(self._kits) == 1 and any(title for title, _ in self._earlier.parts)
        if step.part.spec.shared and is_one_of_several:
            return entry
        if pieces := list(self._comparison.to_throw_away()):
            noun = "card" if isinstance(step.part.spec, Deck) else "sheet"
            self._result.discards.append(Discards(job, noun, pieces))
        return entry

    def _note_changes(self, step: Step) -> None:
        part, changes = step.part, self._result.changes
        old = self._earlier.records.get((step.class_name.title, part.name))
        # Every class has the same records.
        if part.file and old is not None and all(change.part != part.name for change in changes):
            changes += differences(part.name, old, list(map(fields_of, part.data)))

    def accept_as_draft(self) -> None:
        """Errors stop a draft only if they left nothing to print."""
        result = self._result
        if result.problems.failed and (result.files.contents or result.files.rounds):
            result.problems.excuse()
            # A part that could not be drawn must not take its last good file with it.
            result.files.is_whole = False

    def add_change_list(self) -> None:
        if self._result.changes:
            text = change_list(self._result.title, self._result.changes)
            self._result.files.add(CHANGE_LIST, text.encode(), {"part": "changes"})

    def add_class_lists(self) -> None:
        """With `--since`, only one that has changed."""
        rules, options, result = self._kits[0].spec.class_, self._options, self._result
        if not (rules and rules.list_) or options.only or options.cards or result.problems.failed:
            return
        from generator.deal.class_list import class_list

        known = self._earlier.manifest.digests
        for index, (kit, roll) in enumerate(zip(self._kits, result.classes, strict=False)):
            name = f"{kit.class_name.folder}/{TEACHER_FOLDER}/{_CLASS_LIST}.csv".lstrip("/")
            data = class_list(kit)
            if not options.since or (result.jobs and hashlib.sha256(data).hexdigest() not in known):
                result.files.add(name, data, {"part": _CLASS_LIST})
                result.classes[index] = roll._replace(file=name)

    def add_everything(self, flip: Flip | None) -> None:
        if not self._batches:
            return
        if len(self._kits) > 1:
            # As with one class, the teacher's own papers come last.
            self._batches.sort(key=lambda pair: pair[0].audience == "teacher")
        sides = combined([batch for _, batch in self._batches], flip)
        label, title = f"{self._result.name}/{EVERYTHING_PART}", "Everything"
        data, pages = self._pdf(announced(sides, self._progress, label), title, flip)
        self._result.files.add(EVERYTHING_FILE, data, {"part": EVERYTHING_PART})
        job = Job(EVERYTHING_PART, title, EVERYTHING_FILE, pages, 1, flip=flip, audience="teacher")
        self._result.extras.append(job)

    def _pdf(
        self, sides: Iterable[Face], title: str, flip: Flip | None, is_wanted: bool = True
    ) -> tuple[bytes, int]:
        """The file and its pages. After an error they are still composed, to find every problem."""
        is_refused = self._result.problems.failed and not self._options.draft
        if not (self._with_pdfs and is_wanted) or is_refused:
            return b"", sum(1 for _ in sides)
        from generator.pdf.writer import write_pdf

        spec = self._kits[0].spec
        return write_pdf(sides, f"{spec.title}: {title}", spec.language, flip, self._options.dpi)
