"""Shuffles that a seed and a label decide, alike on every machine and in every Python."""

import hashlib
from collections.abc import Iterable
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

    def hands(self, values: Iterable[Any], count: int, size: int, *label: Any) -> list[list[Any]]:
        """No hand has an item twice, and all items are dealt equally often, to within one."""
        items = list(values)
        if not 0 <= size <= len(items):
            raise ValueError(f"a hand of {size} cannot be dealt from {len(items)}")
        check_length(count * len(items) * (limits.TEMPLATE_OUTPUT // 200_000))
        uses, hands = [0] * len(items), []
        for number in range(count):
            shuffled = self.shuffle(range(len(items)), *label, number)
            hand = sorted(shuffled, key=uses.__getitem__)[:size]
            for index in hand:
                uses[index] += 1
            hands.append([items[index] for index in self.shuffle(hand, *label, number, "order")])
        return hands
