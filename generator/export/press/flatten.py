"""A face with no transparency, for PDF/X-1a. Only the patches that had some become pictures."""

import math
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from PIL import Image

from generator.art.extents import extent_of, points_of
from generator.drawing.geometry import IDENTITY, Box, Matrix
from generator.drawing.items import (
    Bitmap,
    Face,
    Group,
    Item,
    PixelSource,
    Raster,
    Shape,
    Stamp,
    TextLine,
    walk,
)
from generator.export.press.inks import Inks
from generator.export.press.plates import inks_of
from generator.units import INCH

# A patch that has to take in some words gets this many times the pixels.
_FOR_WORDS = 2


class _Layer(NamedTuple):
    """One thing on the face, inside copies of the groups that place and clip it."""

    item: Item
    box: Box
    is_clear: bool
    has_words: bool


@dataclass
class _Patch:
    image: Image.Image

    def raster(self, width: float, height: float, is_exact: bool = False) -> Raster:
        return Raster(self.image.size, zlib.compress(self.image.tobytes(), 1), cmyk=True)


def flattened(face: Face, inks: Inks, dpi: float) -> Face:
    if not _is_clear(face.items):
        return face
    layers = list(_layers(face.items, IDENTITY))
    end = max(index for index, layer in enumerate(layers) if layer.is_clear) + 1
    below, lifted = list[_Layer](), list[_Layer]()
    for layer in reversed(layers[:end]):
        # Words that nothing covers can as well be printed last, as text, over the patches.
        is_free = layer.has_words and not any(each.box.meets(layer.box) for each in below)
        (lifted if is_free and not layer.is_clear else below).append(layer)
    boxes = _merged(layer.box for layer in below if layer.is_clear and layer.box.meets(face.box))
    has_words = any(layer.has_words and box.meets(layer.box) for layer in below for box in boxes)
    whole = Face(face.width, face.height, [layer.item for layer in reversed(below)])
    (image,) = inks_of([whole], inks, dpi / INCH * (_FOR_WORDS if has_words else 1))
    items = [layer.item for layer in reversed(below) if not layer.is_clear]
    items += [_patch(image, box, face) for box in boxes]
    return replace(face, items=items + [layer.item for layer in (*lifted[::-1], *layers[end:])])


def _is_clear(items: Iterable[Item]) -> bool:
    return any(map(_shows_through, items))


def _shows_through(item: Item) -> bool:
    match item:
        case Shape(fill=fill, stroke=stroke, gradient=gradient):
            colors = [color for _, color in gradient.stops] if gradient else [fill]
            return any(color and color.alpha < 1 for color in (*colors, stroke))
        case TextLine(color=color, halo=halo, runs=runs):
            emoji = (r.font.layers(g.number) for r in runs if r.font.is_colored for g in r.glyphs)
            return color.alpha < 1 or bool(halo and halo[0].alpha < 1) or any(map(_is_clear, emoji))
        case Bitmap():
            return item.has_holes
        case Group():
            return item.opacity < 1 or _is_clear(item.items)
    return isinstance(item, Stamp) and _is_clear(item.items)


def _layers(items: Iterable[Item], matrix: Matrix) -> Iterator[_Layer]:
    for item in items:
        is_clear = _shows_through(item)
        has_words = any(isinstance(each, TextLine) for each, _ in walk([item]))
        if isinstance(item, Stamp) and (is_clear or has_words):
            yield from _layers(item.items, matrix)
        elif isinstance(item, Group) and item.opacity == 1 and (is_clear or has_words):
            for layer in _layers(item.items, item.matrix.then(matrix)):
                yield layer._replace(item=replace(item, items=[layer.item]))
        elif isinstance(item, TextLine):
            reach = item.size * 0.3 + (item.halo[1] if item.halo else 0)
            yield _Layer(item, matrix.box(item.box.grown(reach)), is_clear, True)
        elif is_clear or (points := points_of(item)):
            box = extent_of([item]) if is_clear else Box.around(points)
            yield _Layer(item, matrix.box(box), is_clear, has_words)


def _merged(boxes: Iterable[Box]) -> list[Box]:
    apart: list[Box] = []
    for box in (each.grown(1) for each in boxes):
        while met := [other for other in apart if other.meets(box)]:
            apart = [other for other in apart if other not in met]
            box = Box.around(corner for each in (box, *met) for corner in each.corners)
        apart.append(box)
    return apart


def _patch(image: Image.Image, box: Box, face: Face) -> Item:
    across, down = image.width / face.width, image.height / face.height
    left, top = max(math.floor(box.x * across), 0), max(math.floor(box.y * down), 0)
    right = min(math.ceil(box.right * across), image.width)
    part = image.crop((left, top, right, min(math.ceil(box.bottom * down), image.height)))
    at = Matrix(part.width / across, 0, 0, part.height / down, left / across, top / down)
    # Nothing recolours or checks a picture this late, so `raster` is all that it needs.
    return Group([Bitmap(part.size, cast(PixelSource, _Patch(part)), "")], at)
