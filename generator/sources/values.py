"""Plain values that remember where they were typed, and print as they were typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

from generator.problems import Origin, Place, Problem, Refusal

# Line and column share one integer, which keeps a large deck small in memory.
_COLUMN_BITS = 26
# 10² is not 102.
_RAISED = re.compile("[²³¹\u2070-\u207f]+")
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?")


class Located:
    __slots__ = ()
    origin: Origin | None
    spot: int


class Text(str, Located):
    __slots__ = ("origin", "spot")


class NoWord(Text):
    """A word that means no: it prints as typed, and fails an `if`."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


class Whole(int, Located):
    """Acts as a number, but prints as it was typed, such as 007 or +2."""

    typed: str

    def __str__(self) -> str:
        return self.typed

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


class Real(float, Located):
    typed: str

    def __str__(self) -> str:
        return self.typed


class Record(dict[str, Any], Located):
    __slots__ = ("origin", "spot")


class Heading(Text):
    """A key that heads a table's column. `role` is the one that a person chose for it, if any."""

    __slots__ = ("is_hidden", "role", "typed")
    is_hidden: bool
    role: str
    # The header in the file, which may be another name for the key.
    typed: str


class PartlyHidden(Record):
    """A row whose hidden columns can be looked up by name, but are skipped when iterating."""

    __slots__ = ()

    def __iter__(self) -> Iterator[str]:
        return (key for key in dict.__iter__(self) if not getattr(key, "is_hidden", False))

    def keys(self) -> Any:
        return list(iter(self))

    def values(self) -> Any:
        return [self[key] for key in self]

    def items(self) -> Any:
        return [(key, self[key]) for key in self]


def all_fields(record: dict[str, Any]) -> dict[str, Any]:
    """The record's fields, including hidden columns."""
    return dict(dict.items(record)) if type(record) is PartlyHidden else record


class Items(list[Any], Located):
    __slots__ = ("origin", "spot")


class Unavailable:
    """Stands for a value whose fault has been reported, so that using it reports nothing more."""


class Unreadable:
    """A cell with a fault, which is reported only if something uses the cell."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def refuse(self) -> NoReturn:
        raise Refusal(
            self.problem.code, self.problem.message, self.problem.hint, self.problem.place
        )

    __str__ = __bool__ = refuse


UNAVAILABLE = Unavailable()
L = TypeVar("L", bound=Located)


def placed(value: L, origin: Origin | None, line: int, column: int) -> L:
    value.origin, value.spot = origin, line << _COLUMN_BITS | column
    return value


def placed_like(value: L, other: object) -> L:
    known = isinstance(other, Located)
    value.origin, value.spot = (other.origin, other.spot) if known else (None, 0)  # type: ignore[attr-defined]
    return value


def place_of(value: object) -> Place | None:
    if not isinstance(value, Located) or value.origin is None:
        return None
    line, column = divmod(value.spot, 1 << _COLUMN_BITS)
    return Place(value.origin, line or None, column or None)


def scalar(typed: str) -> Text | Whole | Real:
    """The value of what was typed, still to be given its place."""
    if typed < ":" and (found := _NUMBER.fullmatch(typed)):
        number = Real(typed) if found[1] else Whole(typed)
        number.typed = typed
        return number
    return NoWord(typed) if typed in ("false", "False", "FALSE") else Text(typed)


def is_scalar(value: object) -> bool:
    return isinstance(value, str | int | float)


def folded(text: object) -> str:
    """Text without the case and spacing that people do not mean."""
    plain = str(text) if str(text).isascii() else _RAISED.sub(r"^\g<0>", str(text))
    return "".join(unicodedata.normalize("NFKC", plain).casefold().replace("’", "'").split())


def is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？", "؟"))


def folded_name(name: object) -> str:
    """A key or a header, so that "First Name", "first-name" and "first_name" are one."""
    return _folded_name(str(name))


@lru_cache(maxsize=4096)
def _folded_name(name: str) -> str:
    return folded(name).replace("_", "").replace("-", "")


def find_key(record: Mapping[str, Any], names: Iterable[str]) -> str | None:
    """The record's key for the first of the names that it has, however it is spelt."""
    keys = {
        folded_name(key): key
        for key in (all_fields(record) if isinstance(record, dict) else record)
    }
    return next((keys[name] for name in map(folded_name, names) if name in keys), None)


def at_path(value: object, path: str) -> Iterator[Any]:
    """Every value at a dotted path. Lists on the way are entered, and * stands for any key."""
    name, _, rest = path.partition(".")
    if isinstance(value, list):
        for item in value:
            yield from at_path(item, path)
    elif not path:
        if value is not UNAVAILABLE:
            yield value
    elif isinstance(value, dict):
        for key in value if name == "*" else filter(None, [find_key(value, [name])]):
            yield from at_path(value[key], rest)


def leaves(value: Any, around: tuple[int, ...] = ()) -> Iterator[Any]:
    """Every value inside that is not empty, however deep."""
    if not isinstance(value, dict | list):
        if value != "":
            yield value
    # A student holds their group, which holds the student, so the same record can come again.
    elif id(value) not in around:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from leaves(inner, (*around, id(value)))
