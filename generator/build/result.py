"""What a build, an export or a report hands back to a front end."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from generator.build.plan import Job
from generator.kit.loaded import ClassName, Kit
from generator.output.file_set import FileSet
from generator.output.since.changes import Printed
from generator.output.since.differences import Change
from generator.problems import Problems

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
