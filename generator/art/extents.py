"""How far a drawing's shapes reach."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from generator.art.paths import Segment, flattened
from generator.drawing.geometry import IDENTITY, Box, Matrix, Point
from generator.drawing.items import Bitmap, Group, Item, Shape, Stamp, TextLine

_OPERATOR = re.compile(r"([-\d. ]*)(re|[mlch])")
# A sharp corner's line reaches this many times its width.
_MITRE = 5
_stamps: WeakKeyDictionary[Stamp, Box] = WeakKeyDictionary()
_outermost: WeakKeyDictionary[Stamp, list[Point]] = WeakKeyDictionary()
_HEADINGS = [(math.cos(n * math.pi / 6), math.sin(n * math.pi / 6)) for n in range(12)]


class Placed(NamedTuple):
    shape: Shape
    # The bounds of the shape, including its stroke.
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


def points_of(item: Item) -> Sequence[Point]:
    """Points around what an item paints, but for its words. Those of a shape follow its edge."""
    if isinstance(item, Shape):
        return (
            _edge_points(item.path, item.width / 2 * bool(item.stroke))
            if item.fill or item.stroke
            else ()
        )
    if isinstance(item, Bitmap):
        return Box(0, 0, 1, 1).corners
    if isinstance(item, Stamp):
        if item not in _outermost:
            _outermost[item] = _furthest([p for each in item.items for p in points_of(each)])
        return _outermost[item]
    if not isinstance(item, Group):
        return ()
    points = _furthest([point for each in item.items for point in points_of(each)])
    if item.clip and points:
        left, top, width, height = Box.around(_edge_points(item.clip, 0))
        points = [
            (min(max(x, left), left + width), min(max(y, top), top + height)) for x, y in points
        ]
    return [item.matrix.point(*point) for point in points]


@lru_cache(maxsize=1024)
def _edge_points(path: str, reach: float) -> Sequence[Point]:
    points = [point for ring in flattened(_steps(path)) for point in ring]
    if not (reach and points):
        return _furthest(points)
    return _furthest(
        [(x + reach * a, y + reach * b) for x, y in _furthest(points) for a, b in _HEADINGS]
    )


def _furthest(points: list[Point]) -> list[Point]:
    """Keeps only the outermost point in each of several directions."""
    if len(points) <= len(_HEADINGS):
        return points
    reaches = ([a * x + b * y for a, b in points] for x, y in _HEADINGS[: len(_HEADINGS) // 2])
    return [points[each.index(pick(each))] for each in reaches for pick in (max, min)]


def frame_of(item: Item) -> Box | None:
    """The bounds of a clip around the whole item, if any. Quick, as no shapes are measured."""
    if isinstance(item, Group) and item.clip:
        return item.matrix.box(Box.around(_edge_points(item.clip, 0) or [(0, 0)]))
    if not (isinstance(item, Group | Stamp) and len(item.items) == 1):
        return None
    inner = frame_of(item.items[0])
    return item.matrix.box(inner) if inner and isinstance(item, Group) else inner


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


def _steps(path: str) -> list[Segment]:
    steps: list[Segment] = []
    for typed, operator in _OPERATOR.findall(path):
        numbers = tuple(map(float, typed.split()))
        if operator == "re":
            steps += zip("mlll", Box(*numbers).corners, strict=True)
        else:
            steps.append((operator, numbers))
    return steps


def rings_of(path: str) -> list[list[Point]]:
    """Each of a path's closed parts, as points."""
    return flattened(_steps(path))
