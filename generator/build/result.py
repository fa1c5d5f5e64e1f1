"""What a build, an export or a report hands back to a front end."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from generator.build.plan import Job
from generator.kit.loaded import ClassName, Kit
from generator.output.file_set import FileSet
from generator.output.since.changes import Printed
from generator.output.since.differences import Change
from generator.problems import Place, Problems

T = TypeVar("T")
# Told of each page or picture as it is done, with the name of what it belongs to.
Progress = Callable[[str], None]


class PrintedClass(NamedTuple):
    """A class, with the names as they print, and the file that lists its deal."""

    name: ClassName
    students: list[str]
    file: str = ""


class Discards(NamedTuple):
    """After `--since`, the pieces that are no longer in a part."""

    job: Job
    noun: str
    pieces: list[Printed]


@dataclass
class Result:
    """One kit's files and problems. `jobs` make up its print plan, and `extras` are the others."""

    name: str
    files: FileSet
    problems: Problems = field(default_factory=Problems)
    # These three are empty for a kit that could not be loaded.
    title: str = ""
    paper: str = ""
    classes: list[PrintedClass] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    extras: list[Job] = field(default_factory=list)
    discards: list[Discards] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    # The rows of every class's list.
    class_rows: list[dict[str, Any]] = field(default_factory=list)
    # Every job in the plan, with those that `--only` counts and does not make.
    planned: list[Job] = field(default_factory=list)
    # By name, the titles of the parts that were left for another build to make.
    unmade: dict[str, str] = field(default_factory=dict)
    keywords_on_cards: set[str] = field(default_factory=set)
    # Each with the first place where it is used.
    keywords_in_documents: dict[str, Place | None] = field(default_factory=dict)

    def join(self, other: "Result") -> None:
        """Takes in what another build made of the same kit."""
        for problem in other.problems:
            self.problems.add(problem)
        for name, entry in other.files.entries.items():
            self.files.add(name, other.files.contents.get(name, b""), entry or {})
        self.jobs += other.jobs
        self.planned += other.planned
        self.extras += other.extras
        self.class_rows = self.class_rows or other.class_rows
        if any(each.file for each in other.classes):
            self.classes = other.classes
        self.keywords_on_cards |= other.keywords_on_cards
        self.keywords_in_documents |= other.keywords_in_documents

    @property
    def students(self) -> int:
        return sum(len(printed_class.students) for printed_class in self.classes)

    def describe(self, kits: Sequence[Kit]) -> None:
        self.title, self.paper = kits[0].spec.title, kits[0].paper.name
        self.classes = [
            PrintedClass(kit.class_name, [str(student["name"]) for student in deal["students"]])
            for kit in kits
            if kit.students and isinstance(deal := kit.names["deal"], dict)
        ]


def unwatched(name: str) -> None:
    """Progress that nobody is shown."""


def announced(items: Iterable[T], progress: Progress, name: str) -> Iterator[T]:
    for item in items:
        yield item
        progress(name)
