"""Shuffles that a seed and a label decide, alike on every machine and in every Python."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from generator import limits
from generator.expressions.apart import first_apart, marks_of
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
        self,
        values: Iterable[Any],
        count: int,
        size: int,
        *label: Any,
        apart: str = "",
        every: bool = False,
    ) -> list[list[Any]]:
        """No hand has an item twice, and all items are dealt equally often, to within one.

        Items that are kept `apart` are dealt less often. With `every`, more hands follow until
        each item has been in one.
        """
        marks = marks_of(items := list(values), apart)
        uses, hands = [0] * len(items), list[list[Any]]()
        while (number := len(hands)) < count or (every and size and not all(uses)):
            check_length(max(count, number) * len(items) * (limits.TEMPLATE_OUTPUT // 200_000))
            # A kind with many items still to deal goes first, or some would never be dealt.
            waiting = Counter(
                mark for own, used in zip(marks, uses, strict=True) if not used for mark in own
            )
            order = self.shuffle(range(len(items)), *label, number)
            order.sort(key=lambda n: (uses[n], -sum(waiting[mark] for mark in marks[n])))
            hand = first_apart(order, marks)
            if not 0 <= size <= len(hand):
                raise ValueError(f"a hand of {size} cannot be dealt from {len(hand)}")
            for index in (hand := hand[:size]):
                uses[index] += 1
            hands.append([items[index] for index in self.shuffle(hand, *label, number, "order")])
        return hands

    def piles(self, values: Iterable[Any], most: int, *label: Any, apart: str = "") -> list[Any]:
        """Every item once, in few piles, which are as even as `apart` allows."""
        marks = marks_of(items := self.shuffle(values, *label), apart)
        firsts = {own: index for index, own in reversed(list(enumerate(marks)))}
        order = sorted(range(len(items)), key=lambda n: (-len(marks[n]), firsts[marks[n]]))
        sharing = Counter(mark for own in marks for mark in own)
        count = max([-(-len(items) // max(most, 1)), *sharing.values()])
        check_length(count * len(items) * (limits.TEMPLATE_OUTPUT // 200_000))
        piles = [(list[Any](), set[Any]()) for _ in range(count)]
        for index in order:
            free = [
                (pile, taken)
                for pile, taken in piles
                if len(pile) < max(most, 1) and taken.isdisjoint(marks[index])
            ]
            if not free:
                piles += (free := [([], set())])
            pile, taken = min(free, key=lambda each: len(each[0]))
            pile.append(items[index])
            taken |= marks[index]
        return [self.shuffle(pile, *label, number) for number, (pile, _) in enumerate(piles)]

    def displaced(self, values: Iterable[Any], by: int, *label: Any) -> list[Any]:
        """Another order, with nothing in its own place, nor where another `by` puts it."""
        items = list(values)
        ring = self.shuffle(range(len(items)), *label)
        moved = dict(zip(ring, ring[by:] + ring[:by], strict=True))
        return [items[moved[index]] for index in range(len(items))]
