"""The files of a build: a PDF for each part, each class's list, and one PDF of everything."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from generator.build.plan import EVERYTHING_FILE, EVERYTHING_PART, Job, job_for
from generator.build.reprints import Noted, Reprint
from generator.build.result import Discards, Progress, Result, announced
from generator.build.walk import Task
from generator.drawing.items import Face
from generator.impose.combined import Batch, combined
from generator.impose.printouts import Printout
from generator.kit.loaded import TEACHER_FOLDER, Kit
from generator.options import Flip
from generator.output.manifest import Entry
from generator.output.since.changes import Comparison, earlier_output
from generator.output.since.differences import CHANGE_LIST, change_list, differences, fields_of

_CLASS_LIST = "class-list"


class PrintFiles:
    def __init__(
        self, kits: Sequence[Kit], result: Result, progress: Progress, with_pdfs: bool
    ) -> None:
        self._kits, self._result, self._progress = kits, result, progress
        self._options, self._with_pdfs = kits[0].options, with_pdfs
        self._has_one_file = self._options.has_one_file(kits[0].students)
        self._batches: list[tuple[Job, Batch]] = []
        since = self._options.since
        self.earlier = earlier_output(since, result.name) if since else None

    def add_part(self, task: Task, noted: Noted) -> None:
        data, pages, sides = self._part_pdf(task, noted.printout, task.part.title)
        job = task.planned(noted.printout, pages)
        if task.is_wanted:
            partial = {"partial": True} if self._options.cards else {}
            self._add(task, job, data, sides, _notes(task, job, noted.comparison) | partial)

    def add_changes(self, task: Task, reprint: Reprint) -> None:
        """A round of changes is noted apart from its file, for the next round to compare with."""
        if not task.is_wanted:
            return
        part, (printout, comparison, whole, copies) = task.part, reprint
        data, pages, sides = self._part_pdf(task, printout, f"{part.title}, changes")
        file = task.path(f"{part.name}-changes.pdf")
        job = replace(
            job_for(task.kit, part, task.class_name, file, printout, pages), copies=copies
        )
        self._add(task, job, data, sides, {})
        self._result.files.rounds.append(_owner(job) | _notes(task, whole, comparison))
        self._note_changes(task, comparison.records)
        # A piece that this class no longer needs may still be needed by another class.
        is_one_of_several = (
            len(self._kits) == 1 and self.earlier and any(t for t, _ in self.earlier.parts)
        )
        pieces = list(comparison.to_throw_away())
        if pieces and not (job.screen or (part.spec.shared and is_one_of_several)):
            noun = "card" if part.spec.has_cards else "sheet"
            pieces = [piece._replace(words=piece.words or part.title) for piece in pieces]
            self._result.discards.append(Discards(job, noun, pieces))

    def _part_pdf(
        self, task: Task, printout: Printout, title: str
    ) -> tuple[bytes, int, list[Face]]:
        """The PDF, its page count, and its sides if the all-in-one PDF will need them."""
        sides = announced(printout.sides, self._progress, task.label)
        kept = list(sides) if self._has_one_file else []
        is_tagged = task.part.spec.has_pages
        return *self._pdf(kept or sides, title, printout.flip, task.is_wanted, is_tagged), kept

    def _add(self, task: Task, job: Job, data: bytes, sides: list[Face], notes: Entry) -> None:
        result, reads_plan = self._result, task.part.reads_plan
        result.files.add(job.file, data, _owner(job) | notes)
        if job.pages:
            (result.extras if reads_plan else result.jobs).append(job)
        if sides and not (job.optional or reads_plan):
            title = ": ".join(filter(None, (job.class_name.title, job.title)))
            self._batches.append((job, Batch(title, sides, job.flip, job.copies)))

    def _note_changes(self, task: Task, records: list[dict[str, Any]]) -> None:
        part, changes = task.part, self._result.changes
        assert self.earlier
        old = self.earlier.records.get((task.class_name.title, part.name))
        # Every class has the same records.
        if part.file and old is not None and all(change.part != part.name for change in changes):
            new = list(map(fields_of, records))
            if not self.earlier.lists_every_part:
                # Older manifests hold every field, so compare only the fields that print.
                printed = set().union(*new)
                old, new = (
                    [{key: text for key, text in each.items() if key in printed} for each in side]
                    for side in (old, map(fields_of, part.data))
                )
            changes += differences(part.name, old, new)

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
        """With `--since`, a class list is added only if it has changed."""
        rules, options, result = self._kits[0].spec.class_, self._options, self._result
        if not (rules and rules.list_) or options.only or options.cards or result.problems.failed:
            return
        from generator.deal.class_list import as_class_list, class_rows

        known = self.earlier.manifest.digests if self.earlier else frozenset()
        for index, (kit, roll) in enumerate(zip(self._kits, result.classes, strict=False)):
            name = f"{kit.class_name.folder}/{TEACHER_FOLDER}/{_CLASS_LIST}.csv".lstrip("/")
            result.class_rows += (rows := class_rows(kit))
            data = as_class_list(rows)
            if not options.since or (result.jobs and hashlib.sha256(data).hexdigest() not in known):
                result.files.add(name, data, {"part": _CLASS_LIST})
                result.classes[index] = roll._replace(file=name)

    def add_everything(self, flip: Flip | None) -> None:
        if not self._batches:
            return
        # The teacher's own papers come last, where they are easy to take out.
        self._batches.sort(key=lambda pair: pair[0].audience == "teacher")
        sides = combined([batch for _, batch in self._batches], flip)
        label, title = f"{self._result.name}/{EVERYTHING_PART}", "Everything"
        data, pages = self._pdf(announced(sides, self._progress, label), title, flip)
        self._result.files.add(EVERYTHING_FILE, data, {"part": EVERYTHING_PART})
        job = Job(EVERYTHING_PART, title, EVERYTHING_FILE, pages, 1, flip=flip, audience="teacher")
        self._result.extras.append(job)

    def _pdf(
        self,
        sides: Iterable[Face],
        title: str,
        flip: Flip | None,
        is_wanted: bool = True,
        is_tagged: bool = False,
    ) -> tuple[bytes, int]:
        """The PDF and its page count. After an error, pages are still composed to find problems."""
        is_refused = self._result.problems.failed and not self._options.draft
        if not (self._with_pdfs and is_wanted) or is_refused:
            return b"", sum(1 for _ in sides)
        from generator.pdf.metadata import About
        from generator.pdf.writer import write_pdf

        about = About.of(self._kits[0].spec, title)
        return write_pdf(sides, about, flip, self._options.dpi, is_tagged=is_tagged)


def _owner(job: Job) -> Entry:
    return {"part": job.part} | ({"class": job.class_name.title} if job.class_name.title else {})


def _notes(task: Task, job: Job, comparison: Comparison | None) -> Entry:
    """What the manifest keeps of a part, for a later `--since`."""
    if comparison is None:
        return {}
    has_records = task.part.spec.has_cards and task.part.file
    records = {"records": comparison.records} if has_records else {}
    return comparison.as_entry() | {"copies": job.copies} | records
