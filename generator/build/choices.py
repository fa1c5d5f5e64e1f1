"""Options from what a person gave: on the command line, in a Python call or in the web form."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, get_args

from generator import limits, units
from generator.options import Backs, ColumnChoice, Flip, InkMode, Options, header_row
from generator.problems import WrongCall, quoted, suggest
from generator.sources.files import YAML_SUFFIXES

_FIELDS = {"set": "settings", "header": "headers", "sheet": "sheets", "font": "fonts"}
_FIELDS |= {"dpi": "chosen_dpi", "column": "columns"}
_LARGEST_OFFSET = 25 * units.MM


def read_options(given: Mapping[str, Any]) -> Options:
    """`given` is by the command line's names, with _ for -. None stands for the default."""
    values = {}
    for name, value in given.items():
        flag = f"--{name.replace('_', '-')}"
        if name not in _READERS:
            raise WrongCall(flag, f"there is no option {quoted(name)}. {suggest(name, _READERS)}")
        try:
            if value is not None:
                values[_FIELDS.get(name, name)] = _READERS[name](value)
        except ValueError as error:
            raise WrongCall(flag, str(error)) from error
        except TypeError as error:
            raise WrongCall(flag, f"{name} cannot be {value!r}.") from error
    options = Options(**values)
    if options.cards and options.since:
        raise WrongCall("--cards", "choose the cards by --cards or by --since, not both.")
    return options


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _pairs(value: Any) -> dict[str, Any]:
    """From a mapping, or from texts such as "name=value"."""
    if isinstance(value, Mapping):
        return {str(name): each for name, each in value.items()}
    texts = [str(text).partition("=") for text in _several(value)]
    if bad := [text for text in texts if not (text[0] and text[1])]:
        raise ValueError(f'{quoted("".join(bad[0]))} needs a name, "=" and a value.')
    return {name.strip(): each for name, _, each in texts}


def _by_table(value: Any) -> dict[str, str]:
    """From "3" or "cards=3", or a mapping. A bare value goes under "", for any table."""
    if isinstance(value, Mapping):
        return {str(name): str(each) for name, each in value.items()}
    texts = (re.fullmatch(r"(?:([\w-]+)=)?(.*)", str(text), re.DOTALL) for text in _several(value))
    return {found[1] or "": found[2] for found in texts if found}


def _columns(value: Any) -> tuple[ColumnChoice, ...]:
    """From texts such as "definition=3", or a mapping from a role to one column or several."""
    pairs = (
        value.items()
        if isinstance(value, Mapping)
        else (next(iter(_pairs(t).items())) for t in _several(value))
    )
    return tuple(
        ColumnChoice(*str(role).rpartition(".")[::2], str(column).strip())
        for role, columns in pairs
        for column in _several(columns)
    )


def _dpi(value: Any) -> int:
    if not 36 <= (number := _whole_number(value)) <= 1200:
        raise ValueError(f"{number} is not from 36 to 1200.")
    return number


def _existing(kind: str, value: Any) -> Path:
    # A shell leaves the ~ alone after "=".
    path = Path(os.path.expanduser(value))  # noqa: PTH111 - an unknown ~name stays as it is
    if not os.path.exists(path) or os.path.isdir(path) != (kind == "folder"):  # noqa: PTH110, PTH112
        raise ValueError(f"the {kind} {quoted(value, 200)} does not exist.")
    return path


def _name_or_file(value: Any) -> str | Path:
    is_file = Path(value).suffix.lower() in YAML_SUFFIXES
    return _existing("file", value).absolute() if is_file else str(value).lower()


def _whole_number(value: Any) -> int:
    if not re.fullmatch(r"\s*[-+]?\d{1,300}\s*", str(value)):
        raise ValueError("Type a whole number, in digits.")
    return int(value)


def _card_numbers(value: Any) -> frozenset[int]:
    numbers: set[int] = set()
    for piece in ",".join(map(str, _several(value))).split(","):
        found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", piece)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= limits.PIECES:
            raise ValueError(f"{quoted(piece)} is not a card's number or a range, as in 3,17-20.")
        numbers.update(range(first, last + 1))
    return frozenset(numbers)


def _offset(value: Any) -> tuple[float, float]:
    lengths = value.split(",") if isinstance(value, str) else list(value)
    if len(lengths) != 2:
        raise ValueError("give two lengths, right and down, such as 1.5,-0.5.")
    right, down = (units.length(each, units.MM) for each in lengths)
    if max(abs(right), abs(down)) > _LARGEST_OFFSET:
        raise ValueError("no printer drifts by more than 25 mm. The unit is millimetres.")
    return right, down


def _one_of(kind: Any, value: Any) -> str:
    if (word := str(value).lower()) not in get_args(kind):
        raise ValueError(f"{quoted(value)} is not a choice. {suggest(value, get_args(kind))}")
    return word


def _switch(value: Any) -> bool:
    if not isinstance(value, int):
        raise TypeError
    return bool(value)


_READERS: dict[str, Callable[[Any], Any]] = {
    "paper": units.paper,
    "only": lambda value: tuple(map(str, _several(value))),
    "set": lambda value: {name: str(each) for name, each in _pairs(value).items()},
    "data": lambda value: {name: _existing("file", each) for name, each in _pairs(value).items()},
    "header": lambda value: {name: header_row(row) for name, row in _by_table(value).items()},
    "sheet": _by_table,
    "column": _columns,
    "font": lambda value: tuple(_existing("file", each).absolute() for each in _several(value)),
    "dpi": _dpi,
    "students": _whole_number,
    "roster": partial(_existing, "file"),
    "one_class": _switch,
    "seed": _whole_number,
    "cards": _card_numbers,
    "since": partial(_existing, "folder"),
    "backs": partial(_one_of, Backs),
    "flip": partial(_one_of, Flip),
    "offset": _offset,
    "gap": units.gap,
    "slots": _name_or_file,
    "draft": _switch,
    "booklet": _switch,
    "one_file": _switch,
    "ink": partial(_one_of, InkMode),
    "large_print": _switch,
}
