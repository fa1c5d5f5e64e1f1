"""Records that must not meet: they have one value in a field, or lists there with one in common."""

from collections.abc import Iterable
from typing import Any

from generator.expressions.printing import bare_text

Marks = frozenset[Any]


def marks_of(items: list[Any], key: Any) -> list[Marks]:
    """With no key, each item is unlike every other."""
    values = range(len(items)) if key == "" else (item[key] for item in items)
    return [
        frozenset(map(bare_text, each if isinstance(each, list) else [each])) for each in values
    ]


def first_apart(order: Iterable[int], marks: list[Marks]) -> list[int]:
    """Each index whose marks no earlier one has taken."""
    taken, chosen = set[Any](), []
    for index in order:
        if taken.isdisjoint(marks[index]):
            taken |= marks[index]
            chosen.append(index)
    return chosen


def one_of_each(records: Iterable[Any], key: Any) -> list[Any]:
    items = list(records)
    return [items[index] for index in first_apart(range(len(items)), marks_of(items, key))]


def kept_apart(records: Iterable[Any], key: Any) -> list[Any]:
    """In their order. One with many marks gives way, so that more are kept."""
    marks = marks_of(items := list(records), key)
    chosen = first_apart(sorted(range(len(items)), key=lambda index: len(marks[index])), marks)
    return [items[index] for index in sorted(chosen)]


def topped_up(pile: list[Any], least: int, spare: Iterable[Any], apart: str) -> list[Any]:
    """A pile that is too small takes spare items of the kinds that it lacks."""
    return pile if len(pile) >= least else one_of_each([*pile, *spare], apart)[:least]
