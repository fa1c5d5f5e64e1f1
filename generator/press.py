"""The way through: sources -> kit -> checks -> compose -> impose -> pdf."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator import plan
from generator.drawing import Face
from generator.impose.combined import Batch, combined
from generator.impose.printouts import Imposer
from generator.kit.loaded import Kit
from generator.options import Flip, Options
from generator.output import Output, OutputFault
from generator.plan import Job
from generator.preparation import prepare, selected
from generator.problems import Problems

# Told of each page or picture as it is done, with the name of what it belongs to.
Progress = Callable[[str], None]


@dataclass
class Made:
    """One kit's files. Those in `jobs` make up its print plan."""

    kit: Kit
    folder: Path
    jobs: list[Job] = field(default_factory=list)
    extras: list[Job] = field(default_factory=list)


@dataclass
class Outcome:
    problems: Problems = field(default_factory=Problems)
    made: list[Made] = field(default_factory=list)


def check(paths: Sequence[Path], options: Options, progress: Progress) -> Outcome:
    """All that `build` does, short of writing: a kit that passes builds."""
    outcome = Outcome()
    for kit in prepare(paths, options, outcome.problems):
        outcome.made.append(_Press(kit, None, progress).run())
    return outcome


def build(paths: Sequence[Path], options: Options, out: Path, progress: Progress) -> Outcome:
    outcome = Outcome()
    kits = prepare(paths, options, outcome.problems)
    try:
        with Output(out) as output:
            outcome.made = [_Press(kit, output, progress).run() for kit in kits]
            if not outcome.problems.failed:
                output.commit(is_whole=not (options.only or options.cards))
    except OutputFault as fault:
        outcome.problems.record(fault.refusal)
    return outcome


def announced(faces: Iterable[Face], progress: Progress, name: str) -> Iterator[Face]:
    for face in faces:
        yield face
        progress(name)


class _Press:
    def __init__(self, kit: Kit, output: Output | None, progress: Progress) -> None:
        self.kit, self.output, self.progress = kit, output, progress
        self.made = Made(kit, (output.root if output else Path()) / kit.name)

    def run(self) -> Made:
        with self.kit.problems.caught():
            self._parts(Imposer(self.kit))
        return self.made

    def _parts(self, imposer: Imposer) -> None:
        kit, wanted = self.kit, selected(self.kit)
        for_a_class = kit.names["students"] and len(wanted) == len(kit.parts)
        # A page that shows the plan needs every part's page count, and so comes last.
        parts = kit.parts.values() if any(map(plan.reads_plan, wanted)) else wanted
        jobs: list[Job] = []
        batches: list[Batch] = []
        for part in sorted(parts, key=plan.reads_plan):
            with kit.problems.caught(part.spec.place):
                if plan.reads_plan(part):
                    kit.names["plan"] = plan.plan_view(kit, jobs)
                printout = imposer.printout(part)
                sides = list(printout.sides) if for_a_class else printout.sides
                name = plan.file_of(part) if part in wanted else None
                pages = self._write(part.name, part.title, name, sides, printout.flip)
                job = plan.job_for(kit, part, printout, pages)
                if pages and plan.reads_plan(part):
                    self.made.extras.append(job)
                elif pages:
                    jobs.append(job)
                    self.made.jobs += [job] * (part in wanted)
                    if for_a_class and not job.optional:
                        batches.append(Batch(job.title, list(sides), job.flip, job.copies))
        if batches:
            self._everything(batches, plan.common_flip(kit, jobs))

    def _everything(self, batches: list[Batch], flip: Flip | None) -> None:
        part, title, name = plan.EVERYTHING_PART, "Everything", plan.EVERYTHING_FILE
        pages = self._write(part, title, name, combined(batches, flip), flip)
        self.made.extras.append(Job(part, title, name, pages, 1, flip=flip, audience="teacher"))

    def _write(
        self, part: str, title: str, name: str | None, sides: Iterable[Face], flip: Flip | None
    ) -> int:
        """The number of pages. After an error they are still composed, to find every problem."""
        kit = self.kit
        sides = announced(sides, self.progress, f"{kit.name}/{part}")
        if self.output is None or name is None or kit.problems.failed:
            return sum(1 for _ in sides)
        from generator.pdf.writer import write_pdf

        with self.output.create(kit.name, name, {"part": part}) as file:
            return write_pdf(file, sides, f"{kit.spec.title}: {title}", kit.spec.language, flip)
