"""An option's value, from what a person gave. A wrong one raises ValueError or TypeError."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args

from generator import limits, units
from generator.problems import WrongValue, quoted, suggest

# For `--header none`.
NO_HEADER = 0
_LARGEST_OFFSET = 25 * units.MM


class ColumnChoice(NamedTuple):
    """From `--column words.definition=3`. The table is "" unless it is named."""

    table: str
    role: str
    column: str


def several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def pairs(value: Any) -> dict[str, Any]:
    """From a mapping, or from texts such as "name=value"."""
    if isinstance(value, Mapping):
        return {str(name): each for name, each in value.items()}
    texts = [str(text).partition("=") for text in several(value)]
    if bad := [text for text in texts if not (text[0] and text[1])]:
        raise ValueError(f'{quoted("".join(bad[0]))} needs a name, "=" and a value.')
    return {name.strip(): each for name, _, each in texts}


def by_table(value: Any) -> dict[str, str]:
    """From "3" or "cards=3", or a mapping. A bare value goes under "", for any table."""
    if isinstance(value, Mapping):
        return {str(name): str(each) for name, each in value.items()}
    texts = (re.fullmatch(r"(?:([\w-]+)=)?(.*)", str(text), re.DOTALL) for text in several(value))
    return {found[1] or "": found[2] for found in texts if found}


def columns(value: Any) -> tuple[ColumnChoice, ...]:
    """From texts such as "definition=3", or a mapping from a role to one column or several."""
    given = (
        value.items()
        if isinstance(value, Mapping)
        else (next(iter(pairs(t).items())) for t in several(value))
    )
    return tuple(
        ColumnChoice(*str(role).rpartition(".")[::2], str(column).strip())
        for role, named in given
        for column in several(named)
    )


def dpi(value: Any) -> int:
    if not 36 <= (number := whole_number(value)) <= 1200:
        raise ValueError(f"{number} is not from 36 to 1200.")
    return number


def existing(kind: str, value: Any) -> Path:
    # A shell leaves the ~ alone after "=".
    path = Path(os.path.expanduser(value))  # noqa: PTH111 - an unknown ~name stays as it is
    if not os.path.exists(path) or os.path.isdir(path) != (kind == "folder"):  # noqa: PTH110, PTH112
        raise ValueError(f"the {kind} {quoted(value, 200)} does not exist.")
    return path


def name_or_file(value: Any) -> str | Path:
    is_file = Path(value).suffix.lower() in (".yaml", ".yml")
    return existing("file", value).absolute() if is_file else str(value).lower()


def whole_number(value: Any) -> int:
    if not re.fullmatch(r"\s*[-+]?\d{1,300}\s*", str(value)):
        raise ValueError("Type a whole number, in digits.")
    return int(value)


def card_numbers(value: Any) -> frozenset[int]:
    numbers: set[int] = set()
    for piece in ",".join(map(str, several(value))).split(","):
        found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", piece)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= limits.PIECES:
            raise ValueError(f"{quoted(piece)} is not a card's number or a range, as in 3,17-20.")
        numbers.update(range(first, last + 1))
    return frozenset(numbers)


def offset(value: Any) -> tuple[float, float]:
    lengths = value.split(",") if isinstance(value, str) else list(value)
    if len(lengths) != 2:
        raise ValueError("give two lengths, right and down, such as 1.5,-0.5.")
    right, down = (units.length(each, units.MM) for each in lengths)
    if max(abs(right), abs(down)) > _LARGEST_OFFSET:
        raise ValueError("no printer drifts by more than 25 mm. The unit is millimetres.")
    return right, down


def one_of(kind: Any, value: Any) -> str:
    if (word := str(value).lower()) not in get_args(kind):
        raise ValueError(f"{quoted(value)} is not a choice. {suggest(value, get_args(kind))}")
    return word


def switch(value: Any) -> bool:
    if not isinstance(value, int):
        raise TypeError
    return bool(value)


def header_row(typed: object) -> int:
    text = str(typed).strip().lower()
    if text != "none" and not re.fullmatch(r"[1-9]\d{0,5}", text):
        raise WrongValue(f"{quoted(typed)} is not a row", 'Give its number, such as 3, or "none".')
    return NO_HEADER if text == "none" else int(text)


def names(value: Any) -> tuple[str, ...]:
    return tuple(map(str, several(value)))


def settings(value: Any) -> dict[str, str]:
    return {name: str(each) for name, each in pairs(value).items()}


def named_files(value: Any) -> dict[str, Path]:
    return {name: existing("file", each) for name, each in pairs(value).items()}


def files(value: Any) -> tuple[Path, ...]:
    return tuple(existing("file", each).absolute() for each in several(value))


def headers(value: Any) -> dict[str, int]:
    return {name: header_row(row) for name, row in by_table(value).items()}
