"""How colours change when ink is to be spared, or the paper is for a photocopier."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from generator.drawing.items import BLACK, ROUND, WHITE, Color, Gradient, Group, Item, Shape
from generator.options import InkMode

# The share of its ink that a filled area keeps in the light mode.
AREA_TINT, ART_TINT = 0.14, 0.5
# A shape no wider than this cannot carry text, so it may stay dark.
_MARK_WIDTH = 8.5
_NEAR_BLACK, _DARK, PALE, _WHITE = 0.23, 0.55, 0.72, 0.99


@dataclass(frozen=True)
class Ink:
    mode: InkMode
    # For colours that a template chose for this mode itself.
    keep: bool = False
    # In black, which shapes of a drawing get an edge, so that it can be recognised.
    outlines: Literal["none", "pale", "all"] = "none"

    def text(self, color: Color) -> Color:
        """Dark grounds turn pale, so the pale text on them must turn dark."""
        if self.mode == "color" or self.keep:
            return self._kept(color)
        return BLACK if self.mode == "bw" or color.lightness > _DARK else color

    def halo(self, color: Color) -> Color:
        return self._kept(color) if self.mode == "color" or self.keep else WHITE

    def shape(self, shape: Shape, thickness: float) -> Shape:
        """A shape of a layout or a document; `thickness` is its narrower side."""
        fill, stroke = shape.fill, shape.stroke
        if self.mode == "color":
            return shape
        if shape.gradient:
            # A mark stays dark, and a photocopier has no shades between black and white.
            is_flat = self.mode == "bw" if self.keep else thickness <= _MARK_WIDTH
            gradient = None if is_flat else self.gradient(shape.gradient)
            return replace(self.shape(replace(shape, gradient=None), thickness), gradient=gradient)
        if self.keep:
            return replace(
                shape, fill=fill and self._kept(fill), stroke=stroke and self._kept(stroke)
            )
        shape = replace(shape, stroke=self._line(stroke))
        if fill is None:
            return shape
        if thickness <= _MARK_WIDTH:
            return replace(shape, fill=self._line(fill))
        return self._emptied(shape, fill, AREA_TINT)

    def ground(self, color: Color) -> Color:
        """A colour that covers a whole face, and so needs no edge."""
        if self.mode == "color" or self.keep:
            return self._kept(color)
        return WHITE._replace(alpha=color.alpha) if self.mode == "bw" else tint(color, AREA_TINT)

    def gradient(self, gradient: Gradient) -> Gradient:
        """As a ground. On a photocopier it is white or clear, with a hard edge between."""
        if self.mode != "bw":
            return gradient.recolored(self.ground)
        stops = []
        for (start, one), (end, other) in pairwise(gradient.stops):
            sides = [WHITE._replace(alpha=round(color.alpha + 0.01)) for color in (one, other)]
            stops += [((start + end) / 2, side) for side in sides]
        return gradient._replace(stops=tuple(stops))

    @property
    def changes_art(self) -> bool:
        return self.mode == "bw" or (self.mode == "light" and not self.keep)

    def art(self, items: Sequence[Item]) -> Sequence[Item]:
        """A drawing, where dark details such as eyes must stay."""
        if not self.changes_art:
            return items
        inked: list[Item] = []
        stroked: set[str] = set()
        for item in items:
            if isinstance(item, Shape):
                inked.append(self._art_shape(item, is_retraced=item.path in stroked))
                stroked.add(item.path if item.stroke else "")
            else:
                inked.append(
                    replace(item, items=self.art(item.items)) if isinstance(item, Group) else item
                )
        return inked

    def _art_shape(self, shape: Shape, is_retraced: bool) -> Shape:
        fill, stroke = shape.fill, shape.stroke
        if self.mode == "bw" and stroke and not fill:
            # A coloured line drawn over a wider dark one is the inside of a limb or a stalk.
            is_inside = stroke.lightness > (_NEAR_BLACK if is_retraced else PALE)
            return replace(shape, stroke=WHITE if is_inside else BLACK)
        if self.keep or fill is None:
            return self.shape(shape, 0)
        if fill.lightness < (_NEAR_BLACK if shape.stroke else _DARK):
            return replace(shape, fill=self._line(fill), stroke=self._line(shape.stroke))
        return self._emptied(replace(shape, stroke=self._line(shape.stroke)), fill, ART_TINT)

    def _emptied(self, shape: Shape, fill: Color, share: float) -> Shape:
        pale = WHITE._replace(alpha=fill.alpha) if self.mode == "bw" else tint(fill, share)
        if shape.stroke or fill.lightness > PALE or fill.alpha < 1:
            return replace(shape, fill=pale)
        return replace(shape, fill=pale, stroke=self._line(fill), width=0.7)

    def _line(self, color: Color | None) -> Color | None:
        if color is None or self.mode == "light":
            return color
        return WHITE if color.lightness > 0.93 else BLACK

    def _kept(self, color: Color) -> Color:
        if self.mode != "bw":
            return color
        return BLACK if color.lightness < _DARK else WHITE


def outlined(items: Sequence[Item], width: float, pale_only: bool) -> list[Item]:
    """With a black edge on each solid shape that has none, unless the shape is dark already."""
    edged: list[Item] = []
    for item in items:
        if isinstance(item, Group) and item.opacity == 1:
            item = replace(
                item, items=outlined(item.items, width / (item.matrix.scale or 1), pale_only)
            )
        elif isinstance(item, Shape) and (fill := item.fill) and not item.stroke:
            is_light = (
                PALE < fill.lightness < _WHITE if pale_only else fill.lightness >= _NEAR_BLACK
            )
            is_lost = fill.alpha == 1 and is_light
            item = replace(item, stroke=BLACK, width=width, join=ROUND) if is_lost else item
        edged.append(item)
    return edged


def undarkened(color: Color) -> Color:
    """Just pale enough that `Ink.art` does not take it for a detail, which stays dark."""
    return tint(color, min(1, (0.99 - _DARK) / max(1 - color.lightness, 0.01)))


def tint(color: Color, share: float) -> Color:
    """The colour with only a share of its ink."""
    red, green, blue = (1 - (1 - part) * share for part in color[:3])
    return Color(red, green, blue, color.alpha)
