"""Colours as CSS writes them: #rgb, #rrggbbaa, rgb(), hsl(), hwb() or a name. Also cmyk()."""

import colorsys
import math
import re
from functools import lru_cache
from itertools import product
from operator import mul

from tinycss2 import color4

from generator.drawing.items import Color

# CSS has no such function, but kits of format 1 may use it.
_HSV = re.compile(r"hs[vb]\(([\d.]+),([\d.]+)%,([\d.]+)%\)")

_CMYK = re.compile(r"(?:device-)?cmyk\(([^()]*)\)")
# How solid cyan, magenta and yellow look on coated paper, alone and on top of each other.
_OVERPRINTS = ("ffffff", "ffed00", "e5007d", "e3000b", "009ee3", "00963e", "2e2383", "2f2f2d")


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """Raises ValueError for anything else."""
    if found := _CMYK.fullmatch(text.strip().lower()):
        return _in_inks(found[1].replace(",", " ").split())
    if found := _HSV.fullmatch(text.replace(" ", "").lower()):
        hue, saturation, value = map(float, found.groups())
        parts, alpha = colorsys.hsv_to_rgb(hue / 360, saturation / 100, value / 100), 1.0
    else:
        color = color4.parse_color(text)
        if not isinstance(color, color4.Color) or color.space not in ("srgb", "hsl", "hwb"):
            raise ValueError(f"{text} is not a colour")
        parts, alpha = color.to("srgb").coordinates, color.alpha
    red, green, blue = (int(min(max(part or 0, 0), 1) * 255 + 0.5) / 255 for part in parts)
    return Color(red, green, blue, alpha or 0.0)


def _in_inks(typed: list[str]) -> Color:
    """On a screen it is the mix of the dots that the inks make, darkened by the black."""
    inks = tuple(float(each.removesuffix("%")) / 100 for each in typed)
    # cmyk(0, 1, 1, 0) is red to some, and all but white to others.
    is_doubtful = "%" not in "".join(typed) and 0 < max(inks, default=0) <= 0.01
    if len(inks) != 4 or is_doubtful or not all(0 <= ink <= 1 for ink in inks):
        raise ValueError("cmyk() takes four percentages")
    shares = [math.prod(each) for each in product(*((1 - ink, ink) for ink in inks[:3]))]
    levels = zip(*map(bytes.fromhex, _OVERPRINTS), strict=True)
    red, green, blue = (round(sum(map(mul, shares, each)) * (1 - inks[3])) / 255 for each in levels)
    return Color(red, green, blue, 1.0, inks)


def is_color(text: str) -> bool:
    try:
        return bool(parse_color(text))
    except ValueError:
        return False
