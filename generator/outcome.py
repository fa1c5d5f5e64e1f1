"""What a run hands back to a front end."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from generator.changes import Printed
from generator.kit.loaded import Kit
from generator.output import Stage
from generator.plan import Job
from generator.problems import Problems

T = TypeVar("T")
# Told of each page or picture as it is done, with the name of what it belongs to.
Progress = Callable[[str], None]


@dataclass
class Made:
    """One kit's files. `jobs` make up its print plan, and `extras` are the others."""

    name: str
    title: str
    paper: str
    students: int
    folder: Path
    jobs: list[Job] = field(default_factory=list)
    extras: list[Job] = field(default_factory=list)
    # After --since, each deck's cards that are no longer in it.
    discards: dict[str, list[Printed]] = field(default_factory=dict)

    @classmethod
    def of(cls, kit: Kit, folder: Path) -> "Made":
        return cls(kit.name, kit.spec.title, kit.paper.name, kit.names["students"], folder)


@dataclass
class Outcome:
    problems: Problems = field(default_factory=Problems)
    made: list[Made] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)

    def join(self, other: "Outcome") -> None:
        for problem in other.problems:
            self.problems.add(problem)
        self.made += other.made
        self.stages += other.stages


def unwatched(name: str) -> None:
    """Progress that nobody is shown."""


def announced(items: Iterable[T], progress: Progress, name: str) -> Iterator[T]:
    for item in items:
        yield item
        progress(name)
