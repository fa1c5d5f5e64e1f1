"""Where pieces lie on a sheet, and where each one's back must lie. Pure geometry."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.drawing.geometry import Box, Matrix, Point, shift, turn
from generator.drawing.outlines import Outline
from generator.options import Flip
from generator.units import LABEL_MARGIN, MM, PRINTER_MARGIN, Size

BACK_BLEED = 3 * MM
_ROUNDING = 1e-4
# With this many to a sheet, a row is given up to make room for the label.
_SMALL_PIECES = 16
# How a back mirrors its front. "across" keeps the artwork upright; "down" turns it 180 degrees.
Mirror = Literal["across", "down"]


@dataclass(frozen=True, eq=False)
class Grid:
    page: Size
    card: Box
    # For each slot, what puts a front there.
    places: Sequence[Matrix]
    mirror: Mirror
    # How far each piece's own bleed runs.
    bleed: float = 0
    # Of a block of rectangles that share their cuts; otherwise 0.
    columns: int = 0
    is_precut: bool = False

    @property
    def capacity(self) -> int:
        return len(self.places)

    @cached_property
    def margins(self) -> Point:
        """The left and top margins around the pieces and their bleed."""
        fronts = map(self.front, range(self.capacity))
        block = Box.around(corner for box in fronts for corner in box.corners).grown(self.bleed)
        return block.x, block.y

    def front(self, slot: int) -> Box:
        return self.places[slot].box(self.card)

    @cached_property
    def reflection(self) -> Matrix:
        """From the front of the paper to its back."""
        width, height = self.page
        return (
            Matrix(-1, 0, 0, 1, width, 0)
            if self.mirror == "across"
            else Matrix(1, 0, 0, -1, 0, height)
        )

    def with_bleed(self, slot: int, filled: int) -> Box:
        """A slot of a block, grown on each side where no card lies."""
        box, column = self.front(slot), slot % self.columns
        left = BACK_BLEED * (column == 0)
        top = BACK_BLEED * (slot < self.columns)
        right = BACK_BLEED * (column == self.columns - 1 or slot + 1 == filled)
        bottom = BACK_BLEED * (slot + self.columns >= filled)
        return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def how_many(room: float, length: float) -> int:
    return max(int(room / length + _ROUNDING), 0)


def mirror_for(page: Size, flip: Flip) -> Mirror:
    return "across" if (page.height >= page.width) == (flip == "long") else "down"


class _Block:
    """As many pieces as the room holds, with their bleed. Hexagons nest."""

    def __init__(self, edge: Outline, gap: float, room: Sequence[float]) -> None:
        self._edge, self._bleed = edge, min(gap / 2, BACK_BLEED)
        self._shares_cuts = edge.kind == "rect" and not gap
        pitch, piece = list(edge.bounds(gap / 2)[2:]), edge.bounds(self._bleed)
        # Lines of pieces run along this axis, and are stacked along the other.
        along, is_nested = int(edge.kind == "hex-flat"), edge.kind in ("hex", "hex-flat")
        pitch[not along] *= 0.75 if is_nested else 1
        spare = [room[axis] - piece[2 + axis] + pitch[axis] for axis in (0, 1)]
        self.counts = [how_many(spare[axis], pitch[axis]) for axis in (0, 1)]
        self.corners: list[Point] = []
        for line in range(self.counts[not along]):
            indent = pitch[along] / 2 * (is_nested and line % 2)
            for place in range(how_many(spare[along] - indent, pitch[along])):
                at = indent + place * pitch[along], line * pitch[not along]
                self.corners.append((at[along] - piece.x, at[not along] - piece.y))
        ends = [(x + piece.right, y + piece.bottom) for x, y in self.corners]
        self.size = [max((end[axis] for end in ends), default=0) for axis in (0, 1)]

    def centred(self, page: Size) -> list[float]:
        return [(side - own) / 2 for side, own in zip(page, self.size, strict=True)]

    def grid(self, page: Size, start: Sequence[float], mirror: Mirror) -> Grid:
        places = [shift(start[0] + x, start[1] + y) for x, y in self.corners]
        columns = self.counts[0] * self._shares_cuts
        return Grid(page, self._edge.box, places, mirror, self._bleed, columns)


def flat_grid(paper: Size, edge: Outline, gap: float, flip: Flip) -> Grid | None:
    """The centred grid that holds most, on upright paper where that is as good."""
    grids = []
    for page in (paper, paper.turned()):
        room = [side - 2 * PRINTER_MARGIN for side in page]
        block = _Block(edge, gap, room)
        if max(block.centred(page)) < LABEL_MARGIN and len(block.corners) > _SMALL_PIECES:
            axis = block.counts.index(max(block.counts))
            room[axis] = page[axis] - 2 * LABEL_MARGIN
            block = _Block(edge, gap, room)
        grids.append(block.grid(page, block.centred(page), mirror_for(page, flip)))
    return _fullest(grids)


def folded_grid(paper: Size, edge: Outline, gap: float) -> Grid | None:
    """Fronts on one half of the sheet, to be folded onto their backs on the other."""
    grids = []
    mirrors: tuple[Mirror, ...] = ("across", "down")
    for page in (paper, paper.turned()):
        for axis, mirror in enumerate(mirrors):
            room = [side - 2 * PRINTER_MARGIN for side in page]
            room[axis] = page[axis] / 2 - PRINTER_MARGIN - BACK_BLEED
            block = _Block(edge, gap, room)
            start = block.centred(page)
            start[axis] = page[axis] / 2 - BACK_BLEED - block.size[axis]
            grids.append(block.grid(page, start, mirror))
    return _fullest(grids)


def slot_grid(page: Size, slots: Sequence[Box], card: Box, flip: Flip) -> Grid:
    """Each piece in the middle of its slot, turned if the slot lies the other way."""
    is_turned = (card.width - card.height) * (slots[0].width - slots[0].height) < 0
    centred = shift(-card.width / 2, -card.height / 2).then(turn(-90 * is_turned, (0, 0)))
    places = [centred.then(shift(*slot.centre)) for slot in slots]
    boxes = [place.box(card) for place in places]
    gaps = (
        max(other.x - box.right, box.x - other.right, other.y - box.bottom, box.y - other.bottom)
        for index, box in enumerate(boxes)
        for other in boxes[:index]
    )
    bleed = min(max(min(gaps, default=2 * BACK_BLEED) / 2, 0), BACK_BLEED)
    return Grid(page, card, places, mirror_for(page, flip), bleed, is_precut=True)


def _fullest(grids: list[Grid]) -> Grid | None:
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None
