"""Columns of yes and no, in which "no" must fail an `if` as "false" does."""

from collections.abc import Collection, Iterable
from itertools import chain
from typing import Any

from generator.sources.values import NoWord, all_fields, folded_name, placed_like

TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
# A card's own words are never a switch, even in a deck of Yes and No cards.
_WORDING = ("text", "name", "title", "word", "term", "label", "front", "back")


def says_no(value: Any, column: Collection[Any]) -> bool:
    return isinstance(value, str) and _truths_for(column).get(value.lower()) is False


def _truths_for(column: Iterable[Any]) -> dict[str, bool]:
    """The words by which to read a column, or none if it holds anything else."""
    words = set()
    for value in column:
        word = str(value).lower() if isinstance(value, str | int) else None
        if word not in TRUTHS and word not in ("y", "n", "", "-"):
            return {}
        words.add(word)
    # A column of N alone may as well mean north.
    return TRUTHS | {"y": True, "n": False} if "y" in words else TRUTHS


def mark_no_words(*values: Any) -> None:
    """Wraps "no" cells of yes/no columns in NoWord. `values` are siblings at one data path."""
    if items := [item for value in values if isinstance(value, list) for item in value]:
        mark_no_words(*items)
    records = [value for value in values if isinstance(value, dict)]
    for key in dict.fromkeys(chain.from_iterable(map(all_fields, records))):
        column = [record[key] for record in records if key in record]
        if folded_name(key) not in _WORDING and (truths := _truths_for(column)):
            for record in records:
                if isinstance(cell := record.get(key), str) and truths.get(cell.lower()) is False:
                    record[key] = placed_like(NoWord(cell), cell)
        elif any(issubclass(kind, list | dict) for kind in set(map(type, column))):
            mark_no_words(*column)
