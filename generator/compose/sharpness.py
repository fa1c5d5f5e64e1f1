"""Pictures that have too few pixels for the size at which they print."""

import math
from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from generator.drawing.geometry import IDENTITY, Matrix
from generator.drawing.items import Bitmap, Face, Group, Item, Stamp
from generator.problems import Problem, Severity
from generator.units import INCH

LEAST_DPI = 200
_in_stamps: WeakKeyDictionary[Stamp, list[tuple[Bitmap, Matrix]]] = WeakKeyDictionary()


def blurred_pictures(
    face: Face, severity: Severity, least: int = LEAST_DPI, known: int = 0
) -> Iterator[Problem]:
    """Those below `known` dpi have been reported already."""
    for picture, matrix in _pictures(face.items, IDENTITY):
        inches = math.hypot(matrix.a, matrix.b) / INCH, math.hypot(matrix.c, matrix.d) / INCH
        dpi = min(pixels / max(n, 1e-6) for pixels, n in zip(picture.pixels, inches, strict=True))
        if known <= round(dpi) < least:
            has = " x ".join(map(str, picture.pixels))
            needs = " x ".join(str(math.ceil(n * least / dpi)) for n in picture.pixels)
            message = f"this picture of {has} pixels prints at {dpi:.0f} dpi, and will look blurred"
            hint = f"Use one of {needs} pixels or more, or print it smaller."
            yield Problem("low-dpi", message, hint, picture.place, severity, f"{least} dpi")


def _pictures(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Bitmap, Matrix]]:
    for item in items:
        if isinstance(item, Group):
            yield from _pictures(item.items, item.matrix.then(matrix))
        elif isinstance(item, Stamp):
            if item not in _in_stamps:
                _in_stamps[item] = list(_pictures(item.items, IDENTITY))
            yield from ((picture, own.then(matrix)) for picture, own in _in_stamps[item])
        elif isinstance(item, Bitmap) and not item.is_scalable:
            yield item, matrix
