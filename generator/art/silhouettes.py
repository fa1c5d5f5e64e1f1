"""How far to the left and right a drawing reaches at each depth, for text to run round it."""

import math
import zlib
from collections.abc import Iterable, Sequence
from itertools import pairwise

from generator.art.extents import rings_of
from generator.drawing.geometry import IDENTITY, Box, Matrix, Point
from generator.drawing.items import Bitmap, Group, Item, Shape, Stamp, TextLine

# The height of a band, in points, and how finely a picture's clear pixels are looked at.
_BAND, _PIXELS = 2, 96
_NEARLY_CLEAR = bytes(level > 24 for level in range(256))
# By band, from the top: its leftmost and rightmost paint.
_Bands = dict[int, tuple[float, float]]


class Silhouette:
    def __init__(self, items: Sequence[Item], height: float) -> None:
        self._last = math.ceil(height / _BAND)
        self._bands: _Bands = {}
        self._add(items, IDENTITY, self._bands)

    def between(self, top: float, bottom: float) -> tuple[float, float] | None:
        found = [ends for band, ends in self._bands.items() if top - _BAND < band * _BAND < bottom]
        return (min(left for left, _ in found), max(right for _, right in found)) if found else None

    def _add(self, items: Iterable[Item], matrix: Matrix, bands: _Bands) -> None:
        for item in items:
            if isinstance(item, Group):
                self._add_group(item, item.matrix.then(matrix), bands)
            elif isinstance(item, Stamp) and not item.is_shadow:
                self._add(item.items, matrix, bands)
            elif isinstance(item, Shape) and any(c and c.alpha for c in (item.fill, item.stroke)):
                line = item.width * matrix.scale / 2 * bool(item.stroke)
                self._trace(rings_of(item.path), matrix, bands, line)
            elif isinstance(item, TextLine):
                self._trace([item.box.corners], matrix, bands)
            elif isinstance(item, Bitmap):
                self._trace([box.corners for box in _solid_rows(item)], matrix, bands)

    def _add_group(self, group: Group, matrix: Matrix, bands: _Bands) -> None:
        if not group.clip:
            return self._add(group.items, matrix, bands)
        inner, window = _Bands(), _Bands()
        self._add(group.items, matrix, inner)
        self._trace(rings_of(group.clip), matrix, window)
        for band in inner.keys() & window.keys():
            lefts, rights = zip(inner[band], window[band], strict=True)
            if max(lefts) <= min(rights):
                _widen(bands, band, max(lefts), min(rights))

    def _trace(
        self, rings: Iterable[Sequence[Point]], matrix: Matrix, bands: _Bands, line: float = 0
    ) -> None:
        for ring in rings:
            for one, other in pairwise([matrix.point(*point) for point in (*ring, ring[0])]):
                (x0, y0), (x1, y1) = sorted((one, other), key=lambda point: point[1])
                for band in range(max(int(y0 // _BAND), -1), min(int(y1 // _BAND), self._last) + 1):
                    ys = max(y0, band * _BAND), min(y1, (band + 1) * _BAND)
                    xs = (
                        [x0 + (x1 - x0) * (y - y0) / (y1 - y0) for y in ys] if y1 > y0 else [x0, x1]
                    )
                    _widen(bands, band, min(xs) - line, max(xs) + line)


def _widen(bands: _Bands, band: int, left: float, right: float) -> None:
    known = bands.get(band, (left, right))
    bands[band] = min(known[0], left), max(known[1], right)


def _solid_rows(bitmap: Bitmap) -> list[Box]:
    """A box around each row's opaque pixels, with the bitmap scaled to the unit square."""
    raster = bitmap.source.raster(_PIXELS, _PIXELS)
    if not raster.alpha:
        return [Box(0, 0, 1, 1)]
    (width, height), solid = raster.pixels, zlib.decompress(raster.alpha).translate(_NEARLY_CLEAR)
    rows = (solid[y * width : (y + 1) * width] for y in range(height))
    return [
        Box(row.find(1) / width, y / height, len(row.strip(b"\0")) / width, 1 / height)
        for y, row in enumerate(rows)
        if 1 in row
    ]
