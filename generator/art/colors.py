"""Colours as people write them: #rgb, #rrggbb, #rrggbbaa, rgb(), hsl() or a CSS name."""

from functools import lru_cache

from PIL import ImageColor

from generator.drawing import Color


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """Raises ValueError for anything else."""
    return Color(*(min(part / 255, 1) for part in ImageColor.getrgb(text.strip())))
