"""A kit once it is open: what every later stage is handed."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.expressions.evaluator import Evaluator
from generator.kit.folders import Folders
from generator.kit.model import KitSpec, PartSpec
from generator.options import Options
from generator.problems import Problems
from generator.sources.values import UNAVAILABLE
from generator.units import Paper


@dataclass(eq=False)
class Part:
    name: str
    spec: PartSpec
    # A deck's records, a track or a map. UNAVAILABLE if it could not be read.
    data: Any = None
    file: Path | None = None
    # A deck's data was replaced or repacked, so the kit's own count does not apply.
    custom: bool = False
    # For each of a deck's records, its number and how many times it prints.
    numbers: list[int] = field(default_factory=list)
    copies: list[int] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.spec.title or self.name.replace("-", " ").replace("_", " ").capitalize()

    @property
    def readable(self) -> bool:
        return self.data is not UNAVAILABLE


@dataclass
class Kit:
    name: str
    path: Path
    spec: KitSpec
    folders: Folders
    options: Options
    paper: Paper
    evaluator: Evaluator
    problems: Problems
    parts: dict[str, Part] = field(default_factory=dict)

    @property
    def names(self) -> dict[str, Any]:
        """What every template and expression of the kit can name."""
        return self.evaluator.names
