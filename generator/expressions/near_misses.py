"""Wrong amounts that are made from the right one, and so have its unit and about its size."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from itertools import product
from math import gcd

from generator.maths.spoken import amounts_in
from generator.maths.typed import as_seen

# In "CO2", the digit is no number.
_NUMBER = re.compile(r"(?<![^\W_])(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+(?:[.,]\d+)?)(?!\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
# A clock, an ordinal or a date, any of which may go wrong with another number.
_FIXED = re.compile(r"\d:\d\d|\d(?:st|nd|rd|th)\b|\d([-/.])\d+\1\d|.[A-Z][a-z]{2}")
_FRACTION = re.compile(r"(?<![\d.,])(\d+)(/|\}\{| ?: ?)(\d+)(?![\d.,]?\d)")
# As in "About 28 days".
_COUNTED = re.compile(r"(?:[^\W\d]+ )?[\d.,]+(?: [a-z]+){1,2}\.?")
_YEAR = re.compile(r"(?:1\d|20)(?!00)\d\d")
_LONGEST = 30


@lru_cache(maxsize=1024)
def number_shape(text: str) -> str:
    """Alike for "£3.50" and "£12.25", but not for "3.5" or "£350". Empty if it has no number."""
    shape = _NUMBER.sub(_size, as_seen(text)).replace(" ", "").rstrip(".")
    return shape.lower() if _NUMBER.search(text) else ""


def _size(number: re.Match[str]) -> str:
    whole, point, _ = _plain(number[0]).partition(".")
    return "#" * min(max(len(whole), 2), 5) + ".#" * bool(point)


def _plain(typed: str) -> str:
    return typed.replace(",", "" if _THOUSANDS.fullmatch(typed) else ".")


def near_misses(text: str, count: int, random: Callable[[], float]) -> list[str]:
    """The text with other values for its last number, or none if it is not just an amount."""
    numbers = list(_NUMBER.finditer(text)) if len(text) <= _LONGEST else []
    has_words = bool(re.search(r"(?<![\\a-z])[a-z]{3}", text))
    if not numbers or _FIXED.search(text) or (has_words and not _is_counted(text)):
        return []
    if fraction := _FRACTION.search(text):
        return _other_fractions(fraction, random)[:count]
    last = numbers[-1]
    value, before, after = Decimal(_plain(last[0])), text[: last.start()], text[last.end() :]
    # A 1 would make "1 hours" or "1x", and "1 hour" would make "2 hour".
    least = int((has_words or after == "x") and last[0].isdecimal())
    if least and value == 1:
        return []
    step = Decimal(5) if _YEAR.fullmatch(last[0]) else _step(value)
    # Any number of them may lie below it, so that the right one is not always in the middle.
    lower = (value - step * n for n in range(1, int(random() * (count + 1)) + 1))
    below = [each for each in lower if each > least]
    above = [value + step * n for n in range(1, count - len(below) + 1)]
    return [before + _as_typed(each, last[0]) + after for each in (*below, *above)]


def _is_counted(text: str) -> bool:
    return bool(_COUNTED.fullmatch(text) or amounts_in(text.rstrip(".")))


def _other_fractions(found: re.Match[str], random: Callable[[], float]) -> list[str]:
    """Nearby ones in their lowest terms, that are under 1 only if it is. A ratio is the same."""
    top, sign, bottom = int(found[1]), found[2], int(found[3])
    near = product(range(max(top - 2, 1), top + 4), range(max(bottom - 3, 2), bottom + 5))
    kept = [(a, b) for a, b in near if gcd(a, b) == 1 and (a < b) == (top < bottom)]
    kept = sorted(
        (pair for pair in kept if pair[0] * bottom != pair[1] * top), key=lambda _: random()
    )
    before, after = found.string[: found.start()], found.string[found.end() :]
    return [f"{before}{a}{sign}{b}{after}" for a, b in kept]


def _step(value: Decimal) -> Decimal:
    """A round number, far enough that no neighbour is the same amount rounded another way."""
    step = Decimal(1).scaleb(int(value.as_tuple().exponent))
    while (larger := step * (5 if step.normalize().as_tuple().digits == (1,) else 2)) <= value / 4:
        step = larger
    return step


def _as_typed(value: Decimal, model: str) -> str:
    if _THOUSANDS.fullmatch(model):
        return f"{value:,f}"
    return f"{value:f}".replace(".", "," if "," in model else ".")
