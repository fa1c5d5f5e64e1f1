"""Where a line may break."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from generator.text.unicode_breaks import line_break_units

# Stands in a text for a picture.
PICTURE = "\ufffc"
# A line may break after these, but does only if the word is too long for any line.
_JOINERS = tuple("-–/")
_JOINED = re.compile("[-–/\ufffc]")
_THAI = re.compile("[\u0e01-\u0e5b]{4,}")
_ADDRESS = re.compile(r"\w://|www\.|\w@\w|\w\.[a-z]{2,}/")
_LONG = 10


def break_units(text: str, keep_joined: bool, code: str = "") -> list[str]:
    """The text in pieces, each with the space after it. Without `keep_joined`, in the smallest.

    `code` is the part of the text that is code.
    """
    units: list[str] = line_break_units(text) if text else []
    if not text.isascii() and _THAI.search(text):
        units = [word for unit in units for word in _thai_words(unit)]
    if not keep_joined:
        anywhere = [*code.split(), *filter(_ADDRESS.search, text.split())]
        return [piece for unit in units for piece in _last_resort(unit, anywhere)]
    return _joined(units) if _JOINED.search(text) else units


def _joined(units: list[str]) -> list[str]:
    joined: list[str] = []
    for unit in units:
        counts_a_picture = joined and unit[0] == PICTURE and joined[-1].strip().isdigit()
        if counts_a_picture or (
            joined and joined[-1].endswith((*_JOINERS, PICTURE, f"{PICTURE}\xa0"))
        ):
            joined[-1] += unit
        else:
            joined.append(unit)
    return joined


def _last_resort(unit: str, anywhere: list[str]) -> list[str]:
    """Splits further: a long address or code at any letter, other text around its pictures."""
    body = unit.rstrip(" \n")
    if len(body) > _LONG and any(
        body in word or (word in body and len(word) > _LONG) for word in anywhere
    ):
        return [*body[:-1], unit[len(body) - 1 :]]
    return [piece for piece in re.split(f"({PICTURE}[ \n]*)", unit) if piece]


def _thai_words(unit: str) -> Iterator[str]:
    """Thai puts no spaces between its words, so a small model finds them."""
    start = 0
    for stretch in _THAI.finditer(unit):
        end = stretch.start()
        for word in _thai_parser().parse(stretch[0])[:-1]:
            end += len(word)
            yield unit[start:end]
            start = end
    yield unit[start:]


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
