"""The kit's own numbers, under the house rules."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Self

import yaml

KIT = Path(__file__).parents[2] / "content" / "sheep-game"


@dataclass(frozen=True)
class Event:
    turn: int
    host: bool = False
    odds: int = 6
    crop: int = 0
    halve: bool = False
    levy: int = 0
    rate: int = 0
    grain_rate: int = 0
    scarce: bool = False


@dataclass(frozen=True)
class Rules:
    economy: Any
    events: list[Event]
    # The ids of each turn's options.
    motions: dict[int, list[str]]
    # The crop, and the price of a lot of wool, for each roll.
    crops: dict[int, int]
    wool: dict[int, int]

    @classmethod
    def read(cls, kit: Path = KIT) -> Self:
        economy = _read(kit / "economy.yaml")
        events = [
            Event(**{key: value for key, value in vars(e).items() if key in Event.__annotations__})
            for e in _read(kit / "events.yaml").turns
        ]
        motions = {
            council.turn: [option.id for option in council.motion.options]
            for council in _read(kit / "councils.yaml")
        }
        seed = economy.shire.most_seed
        crops = {n: seed * row.percent // 100 for row in economy.harvest.rows for n in _rolls(row)}
        wool = {n: row.gold for row in economy.wool.rows for n in _rolls(row)}
        return cls(economy, events, motions, crops, wool)


def nearest(number: float | Fraction) -> int:
    """Halves go up, as on the paper."""
    return int(number + 0.5)


def share(text: str) -> Fraction:
    return Fraction(text[:-1]) / 100 if text.endswith("%") else Fraction(text)


def _rolls(row: Any) -> range:
    ends = [int(end) for end in str(row.roll).split("-")]
    return range(ends[0], ends[-1] + 1)


def _read(path: Path) -> Any:
    return _house(yaml.safe_load(path.read_text(encoding="utf-8")))


def _house(value: Any) -> Any:
    if isinstance(value, list):
        return [_house(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "house" in value:
        return _house(value["house"])
    return SimpleNamespace(**{key.replace("-", "_"): _house(item) for key, item in value.items()})
