"""The print plan: how each file is printed, from what was really made."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from generator.expressions.printing import as_text
from generator.impose.printouts import Printout
from generator.kit.loaded import Kit, Part
from generator.kit.model import Document
from generator.options import Flip
from generator.problems import Refusal, quoted
from generator.sources.values import place_of

TEACHER_FOLDER = "teacher"
# It holds the teacher's papers too, so it lies with them.
EVERYTHING_PART = "print-everything"
EVERYTHING_FILE = f"{TEACHER_FOLDER}/{EVERYTHING_PART}.pdf"
_MOST_COPIES = 1000


@dataclass(frozen=True)
class Job:
    """One file, and what to do with it."""

    part: str
    title: str
    file: str
    pages: int
    pieces: int
    copies: int = 1
    flip: Flip | None = None
    finish: str = ""
    stock: str = "paper"
    optional: bool = False
    audience: str = "players"
    note: str = ""
    shared: bool = False
    # It is projected, and takes no paper.
    screen: bool = False

    @property
    def sheets(self) -> int:
        if self.screen:
            return 0
        return self.copies * (-(-self.pages // 2) if self.flip else self.pages)

    def view(self) -> dict[str, Any]:
        return asdict(self) | {"sheets": self.sheets}


def shelved(part: Part, name: str) -> str:
    return f"{TEACHER_FOLDER}/{name}" if part.spec.audience == "teacher" else name


def file_of(part: Part, suffix: str = "") -> str:
    return shelved(part, f"{part.name}{suffix}.pdf")


def reads_plan(part: Part) -> bool:
    return isinstance(part.spec, Document) and part.spec.reads_plan


def _job_for(kit: Kit, part: Part, printout: Printout, pages: int) -> Job:
    spec, evaluator = part.spec, kit.evaluator
    copies = evaluator.evaluate(spec.copies)
    if not isinstance(copies, int) or not 1 <= copies <= _MOST_COPIES:
        message = f'"copies" gives {quoted(copies)}, not a whole number from 1 to {_MOST_COPIES}'
        raise Refusal("range", message, "Use |ceil and max(1, ...).", place_of(spec.copies))
    screen = isinstance(spec, Document) and spec.screen
    return Job(
        part.name,
        part.title,
        file_of(part),
        pages,
        printout.pieces,
        int(copies),
        printout.flip if pages > 1 else None,
        printout.finish,
        as_text(evaluator.value(spec.stock).work(kit.names)),
        screen or bool(evaluator.evaluate(spec.optional)),
        spec.audience,
        as_text(evaluator.value(spec.note).work(kit.names)),
        spec.shared,
        screen,
    )


def _needed(jobs: Iterable[Job]) -> list[Job]:
    return [job for job in jobs if not job.optional]


def total_sheets(jobs: list[Job]) -> int:
    return sum(job.sheets for job in _needed(jobs))


class Plan:
    """A kit's jobs, gathered as its parts are made."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._jobs: dict[str, Job] = {}

    def each_of(self, parts: Iterable[Part]) -> Iterator[Part]:
        """A page that shows the plan needs the other parts' page counts, and so comes last."""
        for part in sorted(parts, key=reads_plan):
            if reads_plan(part):
                self._kit.names["plan"] = self._view()
            yield part

    def add(self, part: Part, printout: Printout, pages: int) -> Job:
        job = _job_for(self._kit, part, printout, pages)
        if pages and not reads_plan(part):
            self._jobs[part.name] = job
        return job

    @property
    def common_flip(self) -> Flip | None:
        """How the one file that holds everything is printed."""
        is_two_sided = any(job.flip for job in _needed(self._jobs.values()))
        return self._kit.options.flip if is_two_sided else None

    def _view(self) -> dict[str, Any]:
        jobs = [self._jobs[name] for name in self._kit.parts if name in self._jobs]
        everything = {"file": EVERYTHING_FILE, "flip": self.common_flip}
        return {
            "jobs": [job.view() for job in jobs],
            "sheets": total_sheets(jobs),
            "classes": [],
            "everything": everything if self._kit.names["students"] else None,
        }
