"""Which parts of a box are still free, on a fine grid. Each row of it is the bits of one number."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from generator.art.extents import frame_of, rings_of
from generator.drawing.geometry import IDENTITY, Box, Matrix, Point
from generator.drawing.items import Bitmap, Group, Item, Shape, Stamp, TextLine

_CELLS_ALONG, _FINEST = 720, 0.5


class Ground:
    def __init__(self, box: Box) -> None:
        self.box, self._cell = box, max(max(box.width, box.height) / _CELLS_ALONG, _FINEST)
        self._columns = math.ceil(box.width / self._cell)
        self._taken = [0] * math.ceil(box.height / self._cell)

    def is_free(self, box: Box) -> bool:
        bits = self._bits(box.x, box.right)
        rows = self._rows(box.y, box.bottom)
        return self.box.grown(0.01).holds(box) and not any(self._taken[row] & bits for row in rows)

    def take_box(self, box: Box) -> None:
        bits = self._bits(box.x, box.right)
        for row in self._rows(box.y, box.bottom):
            self._taken[row] |= bits

    def take(self, items: Iterable[Item], margin: float) -> None:
        for rings, is_filled, reach in _outlines(items, IDENTITY):
            if is_filled:
                self._fill(rings)
            for one, other in (side for ring in rings for side in pairwise(ring)):
                self._trace(one, other, reach + margin)

    def keep_within(self, items: Iterable[Item]) -> None:
        inner = Ground(self.box)
        inner.take(items, 0)
        self._taken = [own | ~room for own, room in zip(self._taken, inner._taken, strict=True)]

    def _trace(self, one: Point, other: Point, reach: float) -> None:
        if not Box.around([one, other]).grown(reach + self._cell).meets(self.box):
            return
        steps = min(int(math.dist(one, other) / max(reach / 2, self._cell)) + 1, 4 * _CELLS_ALONG)
        for step in range(steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(one, other, strict=True))
            # Two crossed boxes stand in for a disc.
            self.take_box(Box(x - reach, y - reach * 0.6, reach * 2, reach * 1.2))
            self.take_box(Box(x - reach * 0.6, y - reach, reach * 1.2, reach * 2))

    def _fill(self, rings: Sequence[Sequence[Point]]) -> None:
        crossings = defaultdict(list)
        for (x0, y0), (x1, y1) in (side for ring in rings for side in pairwise([*ring, ring[0]])):
            for row in self._rows(min(y0, y1), max(y0, y1)):
                y = self.box.y + (row + 0.5) * self._cell
                if (y0 > y) != (y1 > y):
                    crossings[row].append(x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        for row, xs in crossings.items():
            xs.sort()
            for left, right in zip(xs[::2], xs[1::2], strict=False):
                self._taken[row] |= self._bits(left, right)

    def _rows(self, top: float, bottom: float) -> range:
        first, last = (int((y - self.box.y) // self._cell) for y in (top, bottom))
        return range(max(first, 0), min(last + 1, len(self._taken)))

    def _bits(self, left: float, right: float) -> int:
        first, last = (int((x - self.box.x) // self._cell) for x in (left, right))
        first, end = max(first, 0), min(last + 1, self._columns)
        return (1 << end) - (1 << first) if first < end else 0


def _outlines(
    items: Iterable[Item], matrix: Matrix
) -> Iterator[tuple[list[list[Point]], bool, float]]:
    """Yields each item's rings, whether it is filled, and half its stroke. Pictures are boxes."""
    for item in items:
        box = item.box if isinstance(item, TextLine) else frame_of(item)
        if box := Box(0, 0, 1, 1) if isinstance(item, Bitmap) else box:
            yield [[matrix.point(*at) for at in (*box.corners, box.corners[0])]], True, 0
        elif isinstance(item, Group):
            yield from _outlines(item.items, item.matrix.then(matrix))
        elif isinstance(item, Stamp) and not item.is_shadow:
            yield from _outlines(item.items, matrix)
        elif isinstance(item, Shape) and (item.fill or item.stroke):
            rings = [[matrix.point(*at) for at in ring] for ring in rings_of(item.path)]
            rings = [[*ring, ring[0]] for ring in rings] if " re" in item.path else rings
            yield rings, bool(item.fill), item.width * matrix.scale / 2 * bool(item.stroke)
