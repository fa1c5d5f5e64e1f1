"""Where cards lie on a sheet, and where each one's back must lie. Pure geometry."""

from dataclasses import dataclass
from typing import Literal

from generator.drawing.geometry import Box
from generator.options import Flip
from generator.units import MM, PRINTER_MARGIN, Size

BACK_BLEED = 3 * MM
# A margin this wide has room for the label and the ruler, outside the cut marks.
LABEL_MARGIN = 33.0
_ROUNDING = 1e-4
# With this many to a sheet, a row is given up to make room for the label.
_SMALL_PIECES = 16

# Across: about an upright line, which leaves artwork upright. Down: it is turned 180 degrees.
Mirror = Literal["across", "down"]


@dataclass(frozen=True)
class Grid:
    page: Size
    card: Size
    columns: int
    rows: int
    left: float
    top: float
    mirror: Mirror

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def front(self, slot: int) -> Box:
        row, column = divmod(slot, self.columns)
        width, height = self.card
        return Box(self.left + column * width, self.top + row * height, width, height)

    def reflected(self, box: Box) -> Box:
        if self.mirror == "across":
            return box._replace(x=self.page.width - box.right)
        return box._replace(y=self.page.height - box.bottom)

    def with_bleed(self, slot: int, filled: int) -> Box:
        """The slot, grown on each side where no card lies."""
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


def flat_grid(paper: Size, card: Size, flip: Flip) -> Grid | None:
    """The centred grid that holds most, on upright paper where that is as good."""
    grids = []
    for page in (paper, paper.turned()):
        counts = [how_many(p - 2 * PRINTER_MARGIN, c) for p, c in zip(page, card, strict=True)]
        margins = _margins(page, card, counts)
        if max(margins) < LABEL_MARGIN and counts[0] * counts[1] > _SMALL_PIECES:
            axis = counts.index(max(counts))
            counts[axis] = how_many(page[axis] - 2 * LABEL_MARGIN, card[axis])
        left, top = _margins(page, card, counts)
        grids.append(Grid(page, card, counts[0], counts[1], left, top, mirror_for(page, flip)))
    return _fullest(grids)


def folded_grid(paper: Size, card: Size) -> Grid | None:
    """Fronts on one half of the sheet, to be folded onto their backs on the other."""
    grids = []
    mirrors: tuple[Mirror, ...] = ("across", "down")
    for page in (paper, paper.turned()):
        for axis, mirror in enumerate(mirrors):
            rooms = [length - 2 * PRINTER_MARGIN for length in page]
            rooms[axis] = page[axis] / 2 - PRINTER_MARGIN - BACK_BLEED
            counts = [how_many(room, length) for room, length in zip(rooms, card, strict=True)]
            starts = _margins(page, card, counts)
            starts[axis] = page[axis] / 2 - BACK_BLEED - counts[axis] * card[axis]
            grids.append(Grid(page, card, counts[0], counts[1], starts[0], starts[1], mirror))
    return _fullest(grids)


def _margins(page: Size, card: Size, counts: list[int]) -> list[float]:
    return [(page[axis] - counts[axis] * card[axis]) / 2 for axis in (0, 1)]


def _fullest(grids: list[Grid]) -> Grid | None:
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None
