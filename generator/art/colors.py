"""Colours as CSS writes them: #rgb, #rrggbbaa, rgb(), hsl(), hwb() or a name."""

import colorsys
import re
from functools import lru_cache

from tinycss2 import color4

from generator.drawing.items import Color

# CSS has no such function, but kits of format 1 may use it.
_HSV = re.compile(r"hs[vb]\(([\d.]+),([\d.]+)%,([\d.]+)%\)")


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """Raises ValueError for anything else."""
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


def is_color(text: str) -> bool:
    try:
        return bool(parse_color(text))
    except ValueError:
        return False
