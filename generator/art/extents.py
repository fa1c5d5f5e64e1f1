"""How far a drawing's shapes reach."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from generator.art.paths import Step, flattened
from generator.drawing.geometry import IDENTITY, Box, Matrix, Point
from generator.drawing.items import Bitmap, Group, Item, Shape, Stamp, TextLine

_OPERATOR = re.compile(r"([-\d. ]*)(re|[mlch])")
# A sharp corner's line reaches this many times its width.
_MITRE = 5
_stamps: WeakKeyDictionary[Stamp, Box] = WeakKeyDictionary()


class Placed(NamedTuple):
    shape: Shape
    # Around it and its line.
    box: Box
    scale: float


def shapes_in(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[Placed]:
    """Each shape that has any paint, from the back."""
    for item in items:
        if isinstance(item, Group):
            yield from shapes_in(item.items, item.matrix.then(matrix))
        elif isinstance(item, Shape) and (item.fill or item.stroke) and item.path:
            points = (matrix.point(*p) for ring in flattened(_steps(item.path)) for p in ring)
            line = item.width * matrix.scale * bool(item.stroke)
            yield Placed(item, Box.around(points).grown(line / 2), matrix.scale)


def extent_of(items: Iterable[Item]) -> Box:
    """A box that surely holds the items, with some room to spare."""
    corners: list[Point] = []
    for item in items:
        if isinstance(item, Group):
            corners += item.matrix.box(extent_of(item.items)).corners
        elif isinstance(item, Stamp):
            corners += (
                _stamps.get(item) or _stamps.setdefault(item, extent_of(item.items))
            ).corners
        elif isinstance(item, TextLine):
            corners += item.box.grown(item.size + (item.halo[1] if item.halo else 0)).corners
        elif isinstance(item, Shape) and item.path:
            numbers = [number for _, some in _steps(item.path) for number in some]
            around = Box.around(zip(numbers[::2], numbers[1::2], strict=True))
            corners += around.grown(_MITRE * item.width * bool(item.stroke)).corners
        elif isinstance(item, Bitmap):
            corners += [(0, 0), (1, 1)]
    return Box.around(corners or [(0, 0)])


def _steps(path: str) -> list[Step]:
    steps: list[Step] = []
    for typed, operator in _OPERATOR.findall(path):
        numbers = tuple(map(float, typed.split()))
        if operator == "re":
            steps += [("m", corner) for corner in Box(*numbers).corners]
        else:
            steps.append((operator, numbers))
    return steps
