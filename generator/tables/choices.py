"""The choices in a quiz's export, whose answer may be only a choice's letter or number."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import TypeVar

from generator.tables.words import WORDS, bare, bare_set

K = TypeVar("K")
# Each row's answer, and its choices.
Answers = Sequence[tuple[str, Sequence[str]]]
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


def are_picks(labels: Sequence[str], rows: Answers) -> bool:
    """Whether half of the answers or more are one of their choices, or its letter or number."""
    names = {*labels, *map(str, range(len(labels) + 1))}
    picks = sum(bare(answer) in names.union(map(bare, choices)) for answer, choices in rows)
    return 2 * picks >= len(rows) > 0


def pointers(labels: Sequence[str], rows: Answers) -> list[str]:
    """How the answers name each choice in turn, or [] if they may be the choices' own words.

    Numbers count from 0 if one is 0.
    """
    # A few rows may have several right choices, as "2,3" has.
    single = [(bare(answer), choices) for answer, choices in rows if len(bare(answer)) == 1]
    said = {answer for answer, _ in single}
    if 2 * len(single) <= len(rows) or all(one in map(bare, own) for one, own in single):
        return []
    numbers = [str(number) for number in range(len(labels) + 1)]
    # With neither end among the answers, it is not known where a count starts.
    ways = [
        list(map(bare, labels)),
        numbers[:-1] * ("0" in said),
        numbers[1:] * (numbers[-1] in said),
    ]
    return next((names for names in ways if said <= set(names)), [])
