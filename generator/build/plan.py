"""The print plan: how each file is printed, from what was really made."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from generator.expressions.printing import as_text
from generator.impose.printouts import Printout
from generator.kit.loaded import NO_CLASS, TEACHER_FOLDER, ClassName, Kit, Part
from generator.options import Flip
from generator.problems import Refusal, quoted
from generator.sources.values import place_of

EVERYTHING_PART = "print-everything"
# The all-in-one PDF includes the teacher's papers, so it goes in the teacher's folder.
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
    class_name: ClassName = NO_CLASS

    @property
    def sheets(self) -> int:
        if self.screen:
            return 0
        return self.copies * (-(-self.pages // 2) if self.flip else self.pages)

    def view(self) -> dict[str, Any]:
        fields = asdict(self)
        del fields["class_name"]
        return fields | {"sheets": self.sheets, "class": self.class_name.title}


def job_copies(kit: Kit, part: Part) -> int:
    spec, copies = part.spec, kit.evaluate(part.spec.copies)
    if not isinstance(copies, int) or not 1 <= copies <= _MOST_COPIES:
        message = f'"copies" gives {quoted(copies)}, not a whole number from 1 to {_MOST_COPIES}'
        raise Refusal("range", message, "Use |ceil and max(1, ...).", place_of(spec.copies))
    return int(copies)


def is_optional(kit: Kit, part: Part) -> bool:
    return part.spec.is_projected or bool(kit.evaluate(part.spec.optional))


def job_for(
    kit: Kit, part: Part, class_name: ClassName, file: str, printout: Printout, pages: int
) -> Job:
    spec = part.spec
    screen = spec.is_projected
    return Job(
        part.name,
        part.title,
        file,
        pages,
        printout.pieces,
        job_copies(kit, part),
        printout.flip if pages > 1 else None,
        printout.finish,
        as_text(kit.filled_in(spec.stock)),
        is_optional(kit, part),
        spec.audience,
        as_text(kit.filled_in(spec.note)),
        spec.shared,
        screen,
        class_name,
    )


def _needed(jobs: Iterable[Job]) -> list[Job]:
    return [job for job in jobs if not job.optional]


def total_sheets(jobs: list[Job]) -> int:
    return sum(job.sheets for job in _needed(jobs))


class Plan:
    """A kit's jobs for all its classes, gathered as the parts are made."""

    def __init__(self, kits: Sequence[Kit], jobs: list[Job] | None = None) -> None:
        self._kits, self._jobs = kits, [] if jobs is None else jobs

    def add(self, job: Job) -> None:
        self._jobs.append(job)

    @property
    def common_flip(self) -> Flip | None:
        """How the all-in-one PDF turns between its sides, or None if every job is one-sided."""
        is_two_sided = any(job.flip for job in _needed(self._jobs))
        return self._kits[0].options.flip if is_two_sided else None

    def view(self) -> dict[str, Any]:
        """The plan as a template reads it, with one row for each part."""
        first, everything = self._kits[0], {"file": EVERYTHING_FILE, "flip": self.common_flip}
        options = first.options
        by_part = ([job for job in self._jobs if job.part == name] for name in first.spec.parts)
        return {
            "jobs": [_summed(jobs) for jobs in by_part if jobs],
            "sheets": total_sheets(self._jobs),
            "everything": everything
            if replace(options, since=None).has_one_file(first.students)
            else None,
            "on_page": options.on_page,
            "classes": [self._class_view(kit) for kit in self._kits if kit.class_name.folder],
        }

    def _class_view(self, kit: Kit) -> dict[str, Any]:
        name = kit.class_name
        sheets = total_sheets([job for job in self._jobs if job.class_name == name])
        return {
            "name": name.title,
            "folder": name.folder,
            "students": kit.students,
            "sheets": sheets,
        }


def _summed(jobs: list[Job]) -> dict[str, Any]:
    """The jobs of one part, for all the classes that need it, as one."""
    jobs = _needed(jobs) or jobs
    file = jobs[0].file.removeprefix(f"{jobs[0].class_name.folder}/")
    sums = {key: sum(getattr(job, key) for job in jobs) for key in ("copies", "sheets")}
    return jobs[0].view() | sums | {"file": file}
