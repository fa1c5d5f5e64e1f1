"""What an emoji shows, and which mean nothing without their colour."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from generator.expressions.printing import bare_text

_COLOURS = re.compile(r"\b(?:RED|ORANGE|YELLOW|GREEN|BLUE|PURPLE|BROWN|PINK|GREY|BLACK|WHITE) ")
_SWATCH = re.compile(r"(?:LARGE |MEDIUM |LIGHT )?(?:CIRCLE|SQUARE|HEART|DIAMOND)")
# Python 3.11 does not know these.
_NEWER = {"\U0001fa75": "LIGHT BLUE HEART", "\U0001fa76": "GREY HEART", "\U0001fa77": "PINK HEART"}
# In black, a flag is drawn as its country's two letters.
_FLAG = "REGIONAL INDICATOR"


def in_black(pictures: Iterable[Any], colours: Iterable[Any] = ()) -> list[Any]:
    """The pictures, with "" for each emoji that only its colour names, or tells from another.

    So it is for the pictures in `colours`, which are known to stand for a colour.
    """
    items, lost = list(pictures), set(map(bare_text, colours))
    names = [_name(bare_text(each)) for each in items]
    shapes = [_COLOURS.sub("", name) for name in names]
    twins = defaultdict(set)
    for name, shape in zip(names, shapes, strict=True):
        twins[shape].add(name)
    are_lost = [
        name.startswith(_FLAG) or is_swatch(each) or (name != shape and len(twins[shape]) > 1)
        for each, name, shape in zip(items, names, shapes, strict=True)
    ]
    return [
        "" if is_lost or bare_text(each) in lost else each
        for each, is_lost in zip(items, are_lost, strict=True)
    ]


def is_swatch(picture: Any) -> bool:
    """Whether it is an emoji of a plain shape in one colour."""
    shape, colours = _COLOURS.subn("", _name(bare_text(picture)))
    return bool(colours and _SWATCH.fullmatch(shape))


def words_for(picture: str) -> list[str]:
    """What its name says that an emoji is: a police car is a car, and a red disc is red too."""
    if unicodedata.category(picture[:1] or " ") not in ("So", "Cn"):
        return []
    name = _name(picture)
    colours = _COLOURS.findall(name) if is_swatch(picture) else []
    return [word.strip().lower() for word in (*colours, *name.split()[-1:])]


def _name(picture: str) -> str:
    sign = picture[:1] or " "
    return unicodedata.name(sign, _NEWER.get(sign, ""))
