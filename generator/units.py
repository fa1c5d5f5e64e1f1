"""Lengths, and the named sizes of cards and paper. Inside the engine every length is in points."""

import re
from typing import NamedTuple

from generator import limits
from generator.problems import WrongValue, quoted, suggest

INCH = 72.0
MM = INCH / 25.4
UNITS = {"pt": 1.0, "mm": MM, "cm": 10 * MM, "in": INCH}

# Office printers leave this much blank at each edge.
PRINTER_MARGIN = INCH / 4
# A margin this wide has room for a sheet's label and ruler, outside the cut marks.
LABEL_MARGIN = 33.0
# Artwork runs this far past the trim; each output shows as much of it as it needs.
BLEED = 12.0
# A print shop's template has this much.
SHOP_BLEED = INCH / 8
# Pages are designed for paper at least this wide, as A4 and Letter are.
FULL_PAGE_WIDTH = 590
SMALLEST_TYPE = 6.0
LARGE_TYPE = 16.0


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def folded(self) -> "Size":
        """A page of a booklet on this paper."""
        return Size(self.height / 2, self.width)

    def in_mm(self, decimals: int = 1) -> str:
        return " x ".join(f"{round(side / MM, decimals):g}" for side in self) + " mm"


CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "jumbo": Size(3.5 * INCH, 5.5 * INCH),
    "square": Size(2.5 * INCH, 2.5 * INCH),
    "business": Size(2 * INCH, 3.5 * INCH),
    "euro": Size(59 * MM, 92 * MM),
    "mini-euro": Size(44 * MM, 68 * MM),
}
# A 16:9 slide, at the size that presentation programs use.
SCREEN = Size(960, 540)
PAPER_SIZES = {
    "letter": Size(8.5 * INCH, 11 * INCH),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
    "a5": Size(148 * MM, 210 * MM),
    "a4": Size(210 * MM, 297 * MM),
    "a3": Size(297 * MM, 420 * MM),
}

_LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*([a-z]*)\s*")


def length(value: object, unit: float = 1.0) -> float:
    """A number in `unit`, or a text such as "3mm", in points."""
    if isinstance(value, int | float):
        number = value
    elif (found := _LENGTH.fullmatch(str(value).lower())) and found[2] in ("", *UNITS):
        number, unit = float(found[1]), UNITS.get(found[2], unit)
    else:
        raise ValueError(f"{quoted(value)} is not a length, such as 12, 3mm or 0.5in")
    if not abs(number) <= limits.LENGTH_POINTS / unit:
        raise ValueError(f"{quoted(value)} is longer than a PDF page can be")
    return number * unit


def gap(value: object) -> float:
    """The room between two pieces' cut lines, in millimetres unless it names a unit."""
    if not 0 <= (points := length(value, MM)) <= 50 * MM:
        raise WrongValue(f"{quoted(value)} is no gap", "Use 0 to 50 mm, such as 6mm.")
    return points


def size(value: object, named: dict[str, Size], unit: float = 1.0) -> Size:
    """A size from a name ("poker", "poker landscape"), a pair of lengths, or "63x88mm"."""
    if not isinstance(value, list | tuple):
        text = str(value).strip().lower()
        name, _, turn = text.partition(" ")
        if name in named and turn in ("", "portrait", "landscape"):
            return named[name].turned() if turn == "landscape" else named[name]
        if not re.match(r"[\d.]", text):
            raise WrongValue(f"{quoted(value)} is not a known size", suggest(name, named))
        value, unit = re.split("[x×]", text), UNITS.get(text[-2:], unit)
    if len(value) != 2:
        raise ValueError("a size is a width and a height, such as 63x88mm")
    found = Size(length(value[0], unit), length(value[1], unit))
    if min(found) < 1:
        raise ValueError("a size needs a width and a height of 1 pt or more")
    return found


def page_for(piece: Size, paper: Size) -> Size | None:
    """The paper, upright or turned, that holds the piece in its middle with room for a label."""
    for page in (paper, paper.turned()):
        margins = [(side - own) / 2 for side, own in zip(page, piece, strict=True)]
        if min(margins) >= PRINTER_MARGIN and max(margins) >= LABEL_MARGIN:
            return page
    return None


class Paper(NamedTuple):
    name: str
    size: Size


def paper(text: str) -> Paper:
    """Paper by name, or as WxH in millimetres unless it names a unit. It is held upright."""
    found = Size(*sorted(size(text, PAPER_SIZES, MM)))
    if found.width < 2 * INCH:
        raise WrongValue(
            f"{found.in_mm()} is too small to print on", "A size with no unit is in mm."
        )
    names = (name.title() for name, known in PAPER_SIZES.items() if known == found)
    return Paper(next(names, found.in_mm(0)), found)
