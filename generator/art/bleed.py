"""Whatever touches a piece's cut goes on into its bleed: a shape stretched, a picture mirrored.

It is added only where the bleed shows, and so is no part of a piece's fingerprint.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

from generator.art.extents import frame_of, points_of
from generator.drawing.geometry import IDENTITY, Box, Matrix, Point, rectangle, shift
from generator.drawing.items import Bitmap, Face, Group, Item, Shape, Stamp
from generator.drawing.outlines import Outline
from generator.units import BLEED, MM

# In points: how near the cut counts as touching it, and how far past it is bleed enough.
_TOUCH, _ENOUGH = 0.3, 2.9 * MM
# A shape's last sliver, this wide, is stretched over the whole bleed.
_SLIVER = 0.2
# Cache by stamp, outline and placement: the stamp with bleed, or None if it needs none.
_stamps: WeakKeyDictionary[Stamp, dict[tuple[Outline, Matrix], Stamp | None]] = WeakKeyDictionary()


class _Reach(NamedTuple):
    """How one axis of an item goes on past the cut: a scale and a move, and the span it fills."""

    scale: float
    move: float
    start: float
    end: float


def bled(face: Face) -> Face:
    items = _with_bleed(face.items, IDENTITY, face.edge)
    return face if items is None else replace(face, items=items)


def _with_bleed(items: Iterable[Item], matrix: Matrix, edge: Outline) -> list[Item] | None:
    """The items with bleed added, or None if no item needs bleed."""
    result: list[Item] = []
    is_changed = False
    for item in items:
        new: Item | None = None
        if isinstance(item, Group) and not item.clip:
            inner = _with_bleed(item.items, item.matrix.then(matrix), edge)
            new = None if inner is None else replace(item, items=inner)
        elif isinstance(item, Stamp) and not item.wordless:
            known = _stamps.setdefault(item, {})
            if (edge, matrix) not in known:
                inner = _with_bleed(item.items, matrix, edge)
                known[edge, matrix] = None if inner is None else Stamp(inner)
            new = known[edge, matrix]
        elif isinstance(item, Shape | Bitmap | Group | Stamp):
            new = _continued(item, matrix, edge)
        result.append(new or item)
        is_changed |= new is not None
    return result if is_changed else None


def _continued(item: Shape | Bitmap | Group | Stamp, matrix: Matrix, edge: Outline) -> Item | None:
    if (
        (frame := frame_of(item))
        and edge.kind != "path"
        and edge.holds(matrix.box(frame).corners, -2 * _TOUCH)
    ):
        return None
    if not (points := [matrix.point(*point) for point in points_of(item)]):
        return None
    sliver, extent = _sliver(item, matrix), Box.around(points)
    placed = Group(_without_words([item]), matrix)
    under, over = (
        _enlarged(placed, points, edge),
        _past_the_box(placed, extent, edge.box, sliver, _is_faint(item)),
    )
    if not (under or over):
        return None
    back = matrix.inverse()
    return Group([Group(under, back), item, Group(over, back)])


def _is_faint(item: Item) -> bool:
    """Its bleed must not overlap it, since two layers of it would be darker than one."""
    if isinstance(item, Shape):
        colors = [color for _, color in item.gradient.stops] if item.gradient else [item.fill]
        return any(color and color.alpha < 1 for color in colors)
    return isinstance(item, Group) and item.opacity < 1


def _sliver(item: Item, matrix: Matrix) -> float:
    """How wide a strip of the item's edge to stretch. PDFium clips lines stretched too far."""
    if not isinstance(item, Shape):
        return BLEED + _TOUCH
    inside = item.width * matrix.scale / 2 - _TOUCH
    return min(max(inside, 3 * _SLIVER), BLEED) if item.stroke else _SLIVER


def _without_words(items: Iterable[Item]) -> list[Item]:
    """Drops text, which in the bleed would print mirrored and be found twice by a search."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group) or (isinstance(item, Stamp) and not item.wordless):
            kept.append(replace(item, items=_without_words(item.items)))
        elif isinstance(item, Shape | Bitmap | Stamp):
            kept.append(item)
    return kept


def _past_the_box(item: Item, extent: Box, box: Box, sliver: float, is_faint: bool) -> list[Item]:
    """The item's bleed: a strip for each side that it touches, and a square for each corner."""
    across = list(_reaches(extent.x, extent.right, box.width, sliver, is_faint))
    down = list(_reaches(extent.y, extent.bottom, box.height, sliver, is_faint))
    strips: list[Item] = []
    for x, y in list(product(across, down))[1:]:
        window = rectangle(Box(x.start, y.start, x.end - x.start, y.end - y.start))
        strips.append(
            Group([Group([item], Matrix(x.scale, 0, 0, y.scale, x.move, y.move))], clip=window)
        )
    return strips


def _reaches(
    start: float, end: float, length: float, sliver: float, is_faint: bool
) -> Iterator[_Reach]:
    """Yields the unchanged axis first, then a mirrored reach for each end that touches the cut."""
    yield _Reach(1, 0, -BLEED, length + BLEED)
    scale = -(BLEED + _TOUCH) / sliver
    # Mirror about a line just inside the cut, so no paper shows between the item and its bleed.
    if -_ENOUGH < start <= _TOUCH < end:
        yield _Reach(scale, _TOUCH * (1 - scale), -BLEED, start if is_faint else _TOUCH)
    if start < length - _TOUCH <= end < length + _ENOUGH:
        edge = length - _TOUCH
        yield _Reach(scale, edge * (1 - scale), end if is_faint else edge, length + BLEED)


def _enlarged(item: Item, points: list[Point], edge: Outline) -> list[Item]:
    """Bleed for a curved or slanted cut: a larger copy of the item, clipped to outside the cut."""
    box = edge.box
    if edge.kind == "rect" or edge.holds(points, -2 * _TOUCH):
        return []
    if Box.around(points).holds(box.grown(_ENOUGH)):
        return []
    (x, y), scale = box.centre, 1 + 2 * BLEED / min(box.width, box.height)
    outside = f"{rectangle(box.grown(2 * BLEED))} {edge.path(-_TOUCH * (edge.kind != 'path'))}"
    return [Group([Group([item], shift(x - x * scale, y - y * scale, scale))], clip=outside)]
