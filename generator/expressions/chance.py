"""Shuffles that a seed and a label decide, alike on every machine and in every Python."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from generator import limits
from generator.expressions.printing import bare_text, check_length


class Chance:
    """The same label gives the same order, so a call sheet can agree with the cards."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def shuffle(self, values: Iterable[Any], *label: Any) -> list[Any]:
        items, start = list(values), "\n".join([str(self._seed), *map(bare_text, label)])
        lots = [
            hashlib.sha256(f"{start}\n{index}".encode()).digest() for index in range(len(items))
        ]
        return [items[index] for index in sorted(range(len(items)), key=lots.__getitem__)]

    def sample(self, values: Iterable[Any], count: int, *label: Any) -> list[Any]:
        return self.shuffle(values, *label)[: max(count, 0)]

    def fractions(self, *label: Any) -> Callable[[], float]:
        """Numbers from 0 to 1. Of Python's generator, these alone are promised never to change."""
        return Random(self.digest([self._seed, *label])).random

    @staticmethod
    def digest(values: Iterable[Any]) -> str:
        """A short label that any change to the values changes."""
        return hashlib.sha256("\n".join(map(bare_text, values)).encode()).hexdigest()[:16]

    def hands(
        self, values: Iterable[Any], count: int, size: int, *label: Any, apart: str = ""
    ) -> list[list[Any]]:
        """No hand has an item twice, and all items are dealt equally often, to within one.

        With `apart`, no hand has two that are alike in that field, and those are dealt less often.
        """
        items = list(values)
        kinds = _kinds(items, apart)
        if not 0 <= size <= len(set(kinds)):
            raise ValueError(f"a hand of {size} cannot be dealt from {len(set(kinds))}")
        check_length(count * len(items) * (limits.TEMPLATE_OUTPUT // 200_000))
        uses, hands = [0] * len(items), []
        for number in range(count):
            # A kind with many items still to deal goes first, or some would never be dealt.
            waiting = Counter(kind for kind, used in zip(kinds, uses, strict=True) if not used)
            shuffled = self.shuffle(range(len(items)), *label, number)
            firsts: dict[Any, int] = {}
            for index in sorted(shuffled, key=lambda n: (uses[n], -waiting[kinds[n]])):
                firsts.setdefault(kinds[index], index)
            hand = list(firsts.values())[:size]
            for index in hand:
                uses[index] += 1
            hands.append([items[index] for index in self.shuffle(hand, *label, number, "order")])
        return hands

    def piles(self, values: Iterable[Any], most: int, *label: Any, apart: str = "") -> list[Any]:
        """Every item once, in the fewest even piles in which no two are alike in `apart`."""
        items = self.shuffle(values, *label)
        kinds = _kinds(items, apart)
        count = max([-(-len(items) // max(most, 1)), *Counter(kinds).values()])
        firsts = {kind: index for index, kind in reversed(list(enumerate(kinds)))}
        order = sorted(range(len(items)), key=lambda index: firsts[kinds[index]])
        return [
            self.shuffle([items[index] for index in order[start::count]], *label, start)
            for start in range(count)
        ]

    def displaced(self, values: Iterable[Any], by: int, *label: Any) -> list[Any]:
        """Another order, with nothing in its own place, nor where another `by` puts it."""
        items = list(values)
        ring = self.shuffle(range(len(items)), *label)
        moved = dict(zip(ring, ring[by:] + ring[:by], strict=True))
        return [items[moved[index]] for index in range(len(items))]


def one_of_each(records: Iterable[Any], key: str) -> list[Any]:
    """The first of each kind."""
    items, firsts = list(records), dict[Any, Any]()
    for kind, item in zip(_kinds(items, key), items, strict=True):
        firsts.setdefault(kind, item)
    return list(firsts.values())


def topped_up(pile: list[Any], least: int, spare: Iterable[Any], apart: str) -> list[Any]:
    """A pile that is too small takes spare items of the kinds that it lacks."""
    return pile if len(pile) >= least else one_of_each([*pile, *spare], apart)[:least]


def _kinds(items: list[Any], key: str) -> list[Any]:
    return [bare_text(item[key]) for item in items] if key else list(range(len(items)))
