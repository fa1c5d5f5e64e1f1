"""A kit once it is open: what every later stage is handed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from generator.expressions.evaluator import Evaluator, Scope
from generator.kit.files.folders import Folders
from generator.kit.models.kit import KitSpec
from generator.kit.models.parts import PartSpec
from generator.options import Options
from generator.problems import Problems
from generator.sources.values import UNAVAILABLE, Items, placed_like
from generator.units import Paper

TEACHER_FOLDER = "teacher"


class ClassName(NamedTuple):
    """For a cell "3" under "Period": "3", "Period 3" and "Period-3"."""

    typed: str = ""
    title: str = ""
    # Empty for a class that is built by itself.
    folder: str = ""


NO_CLASS = ClassName()


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    spec: PartSpec
    # A deck's records, a track or a map. UNAVAILABLE if it could not be read.
    data: Any = None
    file: Path | None = None
    # A deck's data was replaced or repacked, so the kit's own count does not apply.
    custom: bool = False
    # For each of a deck's records, its number and how many times it prints.
    numbers: Sequence[int] = ()
    copies: Sequence[int] = ()

    @property
    def title(self) -> str:
        return self.spec.title or self.name.replace("-", " ").replace("_", " ").capitalize()

    @property
    def reads_plan(self) -> bool:
        return self.spec.needs_plan

    @property
    def printed(self) -> list[Any]:
        """A deck's records, without those that have no copies."""
        if all(self.copies):
            return self.data  # type: ignore[no-any-return]
        kept = (record for record, copies in zip(self.data, self.copies, strict=True) if copies)
        return placed_like(Items(kept), self.data)

    @property
    def readable(self) -> bool:
        return self.data is not UNAVAILABLE


@dataclass(frozen=True, eq=False)
class Kit:
    """A loaded kit. Immutable: each step of loading returns a new `Kit`."""

    name: str
    path: Path
    spec: KitSpec
    folders: Folders
    options: Options
    paper: Paper
    evaluator: Evaluator
    problems: Problems
    # What every template and expression of the kit can name.
    names: Mapping[str, Any]
    parts: Mapping[str, Part] = field(default_factory=lambda: MappingProxyType({}))
    # The parts that `--only` asks for, whether or not their `when` holds.
    selected: Sequence[str] = ()
    # For each of those whose `when` does not hold, the reason that the kit gives.
    left_out: Mapping[str, str] = field(default_factory=lambda: MappingProxyType({}))
    students: int = 0
    # The class that it is dealt for, where the roster names one.
    class_name: ClassName = NO_CLASS

    def scope(self, **more: Any) -> Scope:
        return {**self.names, **more}

    def evaluate(self, expression: Any, **more: Any) -> Any:
        return self.evaluator.expression(expression).work(self.scope(**more))

    def holds(self, condition: bool | str) -> bool:
        return condition if isinstance(condition, bool) else bool(self.evaluate(condition))

    def filled_in(self, template: Any, **more: Any) -> Any:
        return self.evaluator.value(template).work(self.scope(**more))

    def with_names(self, names: Mapping[str, Any]) -> "Kit":
        return replace(self, names=MappingProxyType({**self.names, **names}))

    @property
    def in_color(self) -> "Kit":
        """For slides: a grey copier says nothing of the projector."""
        if self.options.ink == "color":
            return self
        return replace(self, options=replace(self.options, ink="color")).with_names(
            {"ink": "color"}
        )

    def with_part(self, part: Part, view: Any) -> "Kit":
        """`view` is the part as templates see it, under `parts`."""
        kit = replace(self, parts=MappingProxyType({**self.parts, part.name: part}))
        return kit.with_names({"parts": {**self.names["parts"], part.name: view}})
