"""The choices in a quiz's export, whose answer may be only a choice's letter or number."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import TypeVar

from generator.tables.words import WORDS, bare, bare_set

K = TypeVar("K")
CHOICES = bare_set(WORDS["cards"]["choices"])


def lettered(names: dict[K, str], stems: Collection[str] = CHOICES) -> list[K]:
    """The largest set of columns named alike but for a last letter or digit, as A, B and C are."""
    alike: dict[str, dict[K, str]] = defaultdict(dict)
    for key, name in names.items():
        if (found := re.fullmatch(r"(.*)([a-h\d])", name)) and found[1] in {"", *stems}:
            alike[found[1]][key] = found[2]
    runs = (each for each in alike.values() if _is_a_run("".join(sorted(each.values()))))
    return list(max(runs, key=len, default={}))


def _is_a_run(labels: str) -> bool:
    """The columns b and g of a deck's colours are not."""
    runs = ("abcdefgh", "012345678", "123456789")
    return len(labels) > 1 and any(run.startswith(labels) for run in runs)


def pointers(labels: Sequence[str], rows: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """How the answers name each choice in turn, or [] if they may be the choices' own words.

    Each row is an answer and its choices. Numbers count from 0 if one is 0.
    """
    said = {bare(answer) for answer, _ in rows}
    if all(bare(answer) in map(bare, choices) for answer, choices in rows):
        return []
    numbers = [str(number) for number in range(len(labels) + 1)]
    # With neither end among the answers, it is not known where a count starts.
    ways = [
        list(map(bare, labels)),
        numbers[:-1] * ("0" in said),
        numbers[1:] * (numbers[-1] in said),
    ]
    return next((names for names in ways if said <= set(names)), [])
