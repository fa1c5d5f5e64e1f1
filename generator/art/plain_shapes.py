"""A picture's shape without its colours, which is all that is left of it in black ink."""

import zlib
from collections import Counter

from generator.art.extents import shapes_in
from generator.art.printed_sizes import bitmap_of
from generator.drawing.items import Bitmap, Face, Stamp

_SIDE = 40
# Colours are counted in steps this wide. A picture is plain if this share of it is one colour.
_STEP, _PLAIN = 32, 0.7
# Two shapes are one if they differ by less than this share, which allows for their soft edges.
_ALIKE = 0.06
PlainShape = frozenset[object]


def plain_shape(face: Face) -> PlainShape:
    """Empty for a photo, or any other picture of several colours."""
    if bitmap := bitmap_of(face):
        return _plain_pixels(bitmap)
    items = [n for each in face.items for n in (each.items if isinstance(each, Stamp) else [each])]
    return frozenset((each.box, each.shape.path) for each in shapes_in(items))


def are_alike(one: PlainShape, other: PlainShape) -> bool:
    return len(one ^ other) < _ALIKE * len(one)


def _plain_pixels(bitmap: Bitmap) -> PlainShape:
    raster = bitmap.source.raster(_SIDE, _SIDE, is_exact=True)
    if raster.jpeg or raster.cmyk:
        return frozenset()
    data, depth = zlib.decompress(raster.data), 1 if raster.grey else 3
    alpha = zlib.decompress(raster.alpha) if raster.alpha else b"\xff" * (len(data) // depth)
    # How much of each ink lies on white paper.
    inks = [
        [(255 - level) * cover / 255 for level in data[n * depth : (n + 1) * depth]]
        for n, cover in enumerate(alpha)
    ]
    counts = Counter(tuple(level // _STEP for level in ink) for ink in inks if max(ink) >= _STEP)
    if not counts or (main := counts.most_common(1)[0])[1] < _PLAIN * counts.total():
        return frozenset()
    half = (max(main[0]) + 0.5) * _STEP / 2
    return frozenset((raster.pixels, n) for n, ink in enumerate(inks) if max(ink) > half)
