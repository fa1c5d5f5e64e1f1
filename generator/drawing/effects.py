"""Changes to finished items: other colours, fading, and the shadow that they cast."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from generator.drawing.geometry import Point, shift
from generator.drawing.ink import Ink
from generator.drawing.items import Bitmap, Color, Group, Item, Shape, Stamp, TextLine, walk

# Each pair is a colour and the one that takes its place. None is no paint.
Swaps = tuple[tuple[Color, Color | None], ...]
_BLUR_COPIES = 12
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# On a photocopier, what is fainter than this is left out.
_FAINT = 0.5


def repainted(items: Iterable[Item], change: Callable[[Color], Color | None]) -> list[Item]:
    """A drawing with each of its colours changed."""

    def paint(color: Color | None) -> Color | None:
        new = color and change(color)
        return new._replace(alpha=new.alpha * color.alpha) if new and color else None

    return [
        replace(item, fill=paint(item.fill), stroke=paint(item.stroke))
        if isinstance(item, Shape)
        else replace(item, items=repainted(item.items, change))
        if isinstance(item, Group | Stamp)
        else item
        for item in items
    ]


def colors_in(items: Iterable[Item]) -> Iterator[Color]:
    for item in items:
        if isinstance(item, Shape):
            yield from filter(None, (item.fill, item.stroke))
        elif isinstance(item, Group | Stamp):
            yield from colors_in(item.items)


def faded(items: list[Item], opacity: float, ink: Ink) -> list[Item]:
    """Black ink cannot fade, so faint things go, all but their words."""
    if ink.mode != "bw":
        return [Group(items, opacity=opacity)]
    if opacity >= _FAINT:
        return items
    return [Group([item], matrix) for item, matrix in walk(items)] if opacity else []


def shadow_of(items: Sequence[Item], offset: Point, blur: float, color: Color) -> list[Item]:
    """Blurred by faint copies spread over a disc, so that it stays a vector drawing."""
    copies = _BLUR_COPIES if blur else 1
    alpha = 1 - (1 - min(color.alpha, 0.99)) ** (1 / copies)
    silhouette = _silhouette(items, color._replace(alpha=1))
    # Only overlapping parts need to fade as one, which is slow to print.
    match silhouette:
        case [Shape(stroke=None, gradient=None) | Shape(fill=None)]:
            faint = repainted(silhouette, lambda _: color._replace(alpha=alpha))
        case _:
            faint = [Group(silhouette, opacity=alpha)]
    stamp = Stamp(faint, wordless=True, is_shadow=True)
    spread = ((blur * math.sqrt((n + 0.5) / copies), n * _GOLDEN_ANGLE) for n in range(copies))
    return [
        Group([stamp], shift(offset[0] + far * math.cos(turn), offset[1] + far * math.sin(turn)))
        for far, turn in spread
    ]


def _silhouette(items: Iterable[Item], color: Color) -> list[Item]:
    dark: list[Item] = []
    for item in items:
        if isinstance(item, Shape):
            gradient = item.gradient and item.gradient.recolored(
                lambda own: color._replace(alpha=own.alpha)
            )
            dark += repainted([replace(item, gradient=gradient)], lambda _: color)
        elif isinstance(item, TextLine):
            # As outlines, so that the words are found once when the PDF is searched.
            halo = item.halo and (color, item.halo[1])
            dark.append(replace(item, color=color, halo=halo, as_outlines=True))
        elif isinstance(item, Bitmap):
            dark.append(in_one_color(item, color) if item.has_holes else Shape("0 0 1 1 re", color))
        elif isinstance(item, Group) or (isinstance(item, Stamp) and not item.is_shadow):
            dark.append(replace(item, items=_silhouette(item.items, color)))
    return dark


def in_one_color(picture: Bitmap, color: Color) -> Bitmap:
    source = picture.source.in_one_color(color)
    return replace(
        picture, source=source, digest=f"{picture.digest} {color if color.inks else color[:4]}"
    )
