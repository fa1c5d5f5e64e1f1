"""Wrong amounts that are made from the right one, and so have its unit and about its size."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import lru_cache
from itertools import product
from math import gcd
from typing import NamedTuple

from generator.maths.typed import as_seen

_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?"
_FIGURES = rf"(?:{_THOUSANDS}|\d+(?:[.,]\d+)?)"
# In "CO2", the digit is no number.
_NUMBER = re.compile(rf"(?<![^\W_]){_FIGURES}(?!\d)")
# A word such as "About", or "x =", and then any sign.
_LEAD = r"(?:[^\W\d]+ (?=\d\S* )|[a-z] ?[=<>≤≥] ?)?[-−+$£€¥]{0,2}"
# Neither a month nor an ordinal's ending is a unit.
_UNIT = r"(?!(?:st|nd|rd|th)\b)(?: ?(?![A-Z][a-z]{2})[^\d\s]+){0,3}?"
_FRACTION = re.compile(r"(?:-?(?:\d+ )?|\\\(-?\d*\\[dt]?frac\{)(\d+)(/|\}\{| ?: ?)(\d+)(?:\}\\\))?")
_LONGEST = 30


class _Kind(NamedTuple):
    # The whole text, in which `n` is the number to change.
    pattern: str
    # With none, it depends on the number's size.
    step: int = 0
    # The number stays between these.
    above: int = 0
    below: int = 10**15


# Only these are made up. With other numbers, "1 < x < 4" or "1914-18" might be nonsense.
_KINDS = [
    _Kind(r"(?P<n>0?\d|1[0-2])(?::\d\d ?(?:[ap]\.?m\.?)?| ?[ap]\.?m\.?| o['’]clock)", 1, 0, 13),
    _Kind(r"(?P<n>1\d|2[0-3]):\d\d", 1, 12, 24),
    _Kind(r"(?:[Tt]he )?(?P<n>\d{3}0)['’]?s", 10),
    _Kind(r"(?:In )?(?P<n>(?:1\d|20)(?!00)\d\d)\.?", 5),
    _Kind(rf"{_LEAD}(?P<n>\d(?:\.\d+)?) ?[x×*] ?10(?:\^[-−]?\d+|[⁻⁰¹²³⁴-⁹]+){_UNIT}", 1, 1, 10),
    # A 1 would make "1 hours" or "1x".
    _Kind(rf"{_LEAD}(?P<n>\d+)(?=[a-oq-zπ](?![a-z])| [a-z]{{3}}){_UNIT}", above=1),
    _Kind(rf"{_LEAD}(?P<n>{_FIGURES}){_UNIT}"),
    _Kind(r"(?:[a-z] ?= ?)?[-−+ \d()a-z²³^]*[a-z²³] ?[-−+] ?(?P<n>\d+)\)?²?"),
]


@lru_cache(maxsize=1024)
def number_shape(text: str) -> str:
    """Alike for "£3.50" and "£7.25", but not for "3.5" or "£350". Empty if it has no number."""
    shape = _NUMBER.sub(_size, as_seen(text)).replace(" ", "").rstrip(".")
    return shape.lower() if _NUMBER.search(text) else ""


def _size(number: re.Match[str]) -> str:
    whole, point, _ = _plain(number[0]).partition(".")
    return "#" * min(len(whole), 5) + ".#" * bool(point)


def _plain(typed: str) -> str:
    return typed.replace(",", "" if re.fullmatch(_THOUSANDS, typed) else ".")


def near_misses(text: str, count: int, random: Callable[[], float]) -> list[str]:
    """The text with other values for its number, or none if it is not of a kind that is known."""
    for kind in _KINDS if len(text) <= _LONGEST else ():
        if found := re.fullmatch(kind.pattern, text):
            typed, (start, end) = found["n"], found.span("n")
            values = _neighbours(Decimal(_plain(typed)), kind, count, random)
            return [text[:start] + _as_typed(each, typed) + text[end:] for each in values]
    fraction = _FRACTION.fullmatch(text) if len(text) <= _LONGEST else None
    return _other_fractions(fraction, random)[:count] if fraction else []


def _neighbours(
    value: Decimal, kind: _Kind, count: int, random: Callable[[], float]
) -> Iterable[Decimal]:
    # "1 hour" would make "2 hour".
    if value == kind.above == 1 and not kind.step:
        return []
    steps = [(kind.step or _step(value)) * n for n in range(1, count + 1)]
    lower = [value - step for step in steps if value - step > kind.above]
    higher = [value + step for step in steps if value + step < kind.below]
    # Any number of them may lie below it, so that the right one is not always in the middle.
    lower = lower[: max(int(random() * (count + 1)), count - len(higher))]
    return [*lower, *higher][:count]


def _step(value: Decimal) -> Decimal:
    """A round number, far enough that no neighbour is the same amount rounded another way."""
    step = Decimal(1).scaleb(int(value.as_tuple().exponent))
    while (larger := step * (5 if step.normalize().as_tuple().digits == (1,) else 2)) <= value / 4:
        step = larger
    return step


def _other_fractions(found: re.Match[str], random: Callable[[], float]) -> list[str]:
    """Nearby ones in their lowest terms, that are under 1 only if it is. A ratio is the same."""
    top, sign, bottom = int(found[1]), found[2], int(found[3])
    near = product(range(max(top - 2, 1), top + 4), range(max(bottom - 3, 2), bottom + 5))
    kept = [(a, b) for a, b in near if gcd(a, b) == 1 and (a < b) == (top < bottom)]
    others = [(random(), a, b) for a, b in kept if a * bottom != b * top]
    before, after = found.string[: found.start(1)], found.string[found.end(3) :]
    return [f"{before}{a}{sign}{b}{after}" for _, a, b in sorted(others)]


def _as_typed(value: Decimal, model: str) -> str:
    if re.fullmatch(_THOUSANDS, model):
        return f"{value:,f}"
    text = f"{value:f}".replace(".", "," if "," in model else ".")
    return text.zfill(len(model)) if model.isdecimal() and model.startswith("0") else text
