"""Whether enough of a picture is left in black ink to be seen."""

import zlib
from itertools import product

from generator.art.extents import shapes_in
from generator.art.printed_sizes import bitmap_of
from generator.drawing.items import WHITE, Face, Raster, Stamp

# A picture is faint if no patch of it, this many dots across, has even so many that are black.
_SIDE, _PATCH, _FEWEST = 300, 6, 5


def is_faint(face: Face) -> bool:
    """`face` is the picture in black ink."""
    if bitmap := bitmap_of(face):
        return _has_few_dots(bitmap.source.raster(_SIDE, _SIDE))
    items = [n for each in face.items for n in (each.items if isinstance(each, Stamp) else [each])]
    paints = {paint for n in shapes_in(items) for paint in (n.shape.fill, n.shape.stroke) if paint}
    return bool(paints) and all(paint[:3] == WHITE[:3] for paint in paints)


def _has_few_dots(raster: Raster) -> bool:
    (width, height), dots = raster.pixels, zlib.decompress(raster.data)
    if raster.alpha:
        cover = zlib.decompress(raster.alpha)
        dots = bytes(dot if share > 127 else 255 for dot, share in zip(dots, cover, strict=True))
    rows = [dots[n * width : (n + 1) * width] for n in range(height)]
    return min(width, height) >= _PATCH and all(
        sum(row.count(0, left, left + _PATCH) for row in rows[top : top + _PATCH]) < _FEWEST
        for left, top in product(range(0, width, _PATCH), range(0, height, _PATCH))
    )
