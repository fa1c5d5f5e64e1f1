"""Dice such as 3d6, rolls such as 10-15, and the odds of one on the other."""

import re
from collections import Counter
from functools import lru_cache

from generator.problems import quoted


@lru_cache(maxsize=64)
def totals(dice: str) -> dict[int, int]:
    """For each total, the number of ways to throw it."""
    found = re.fullmatch(r"([1-9]|10|)d([1-9]\d?|100)", dice.strip().lower())
    if not found:
        raise ValueError(f"{quoted(dice)} is not dice, such as 2d6 (10d100 at most)")
    ways = Counter({0: 1})
    for _ in range(int(found[1] or 1)):
        before, ways = ways, Counter()
        for total, count in before.items():
            for pips in range(1, int(found[2]) + 1):
                ways[total + pips] += count
    return dict(ways)


def rolls(roll: object) -> range:
    found = re.fullmatch(r"(\d{1,4})(?:\s*[-–]\s*(\d{1,4}))?", str(roll).strip())
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise ValueError(f"{quoted(roll)} is not a roll, such as 7 or 10-15")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def odds(dice: object, roll: object) -> float:
    """The chance, from 0 to 1, that the dice show the roll."""
    ways = totals(str(dice))
    return sum(ways.get(total, 0) for total in rolls(roll)) / sum(ways.values())
