"""Where the layers of a grid stand. A row is a grid of one row, and a column of one column."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from generator.compose.layout.contents import Contents, Entry, Picture, widest
from generator.compose.layout.extents import AUTO, SHARED, Extent, Need, shared_out, total_need
from generator.drawing.geometry import Box, Point
from generator.on_demand import OnDemand

# In place of an alignment: the spare room goes between the layers.
SPREAD = -1.0
_HAIR = 0.01
# In points.
_SPECK = 24


class Cell(NamedTuple):
    entry: Entry
    row: int
    column: int


class Spacing(NamedTuple):
    gap: Point
    # The top, right, bottom and left.
    padding: tuple[float, float, float, float]
    align: Point


class Placed(NamedTuple):
    entry: Entry
    box: Box
    # Its whole cell, out to the middle of each gap.
    cell: Box


@dataclass
class Arrangement(Contents):
    cells: Sequence[Cell]
    columns: Sequence[Extent]
    rows: Sequence[Extent]
    spacing: Spacing

    def __post_init__(self) -> None:
        inner = [cell.entry.contents for cell in self.cells]
        self.smallest = min((each.smallest for each in inner), default=1)
        self.has_words = True
        # Each flow around this one asks again, for each size that it tries.
        self._column_needs = _kept(self._find_column_needs)
        self._row_needs = _kept(self._find_row_needs)
        (across, down), (top, right, bottom, left) = self.spacing[:2]
        # What the padding and the gaps take.
        self._taken = (
            left + right + across * max(len(self.columns) - 1, 0),
            top + bottom + down * max(len(self.rows) - 1, 0),
        )

    def widths(self, scale: float, height: float | None) -> Need:
        need = total_need(self.columns, self._column_needs(scale, height))
        return Need(*(each + self._taken[0] for each in need))

    def heights(self, scale: float, width: float) -> Need:
        need = total_need(self.rows, self._row_needs(scale, self._widths(scale, width, None)))
        return Need(*(each + self._taken[1] for each in need))

    def fits(self, scale: float, width: float, height: float) -> bool:
        placed = list(self.placed(scale, box := Box(0, 0, width, height)))
        is_inside = all(each.entry.contents.fits(scale, *each.box[2:]) for each in placed)
        return is_inside and not self.crowds_a_picture(placed, box)

    def crowds_a_picture(self, placed: Sequence[Placed], box: Box) -> bool:
        """Whether a picture that takes what is left is left next to nothing."""
        return any(
            tracks[index].kind == "fr"
            and size < min(_SPECK, room / (4 * len(tracks))) * min(tracks[index].amount, 1)
            for cell, each in zip(self.cells, placed, strict=True)
            if isinstance(cell.entry.contents, Picture) and not cell.entry.contents.has_words
            for tracks, index, size, room in (
                (self.columns, cell.column, each.cell.width - self.spacing.gap[0], box.width),
                (self.rows, cell.row, each.cell.height - self.spacing.gap[1], box.height),
            )
            if tracks[1:]
        )

    def excess(self, box: Box) -> float:
        """How far the fixed sizes alone overflow the box."""
        sides = zip((self.columns, self.rows), box[2:], self._taken, strict=True)
        return max(
            sum(each.within(room - taken) or 0 for each in tracks) + taken - room - _HAIR
            for tracks, room, taken in sides
        )

    def placed(self, scale: float, box: Box) -> Iterator[Placed]:
        (top, _, _, left), (across, down) = self.spacing.padding, self.spacing.align
        room = box.width - self._taken[0], box.height - self._taken[1]
        widths = self._widths(scale, box.width, box.height)
        heights = _sized(self.rows, lambda: self._row_needs(scale, widths), room[1])
        lefts, gap_x = _starts(box.x + left, widths, room[0], self.spacing.gap[0], across)
        tops, gap_y = _starts(box.y + top, heights, room[1], self.spacing.gap[1], down)
        for entry, row, column in self.cells:
            wide = sum(widths[column : column + entry.span]) + gap_x * (entry.span - 1)
            cell = Box(lefts[column], tops[row], wide, heights[row])
            width = self._width_of(entry, scale, cell.width, cell.height)
            height = cell.height
            if entry.height and entry.height.kind != "fr":
                height = entry.height.within(height) or entry.contents.heights(scale, width).wanted
                height = min(max(height, entry.least[1]), cell.height)
            x = cell.x + (cell.width - width) * max(across, 0)
            y = cell.y + (cell.height - height) * max(down, 0)
            whole = Box(cell.x - gap_x / 2, cell.y - gap_y / 2, wide + gap_x, cell.height + gap_y)
            yield Placed(entry, Box(x, y, width, height), whole)

    def _widths(self, scale: float, width: float, height: float | None) -> tuple[float, ...]:
        return _sized(
            self.columns, lambda: self._column_needs(scale, height), width - self._taken[0]
        )

    def _width_of(self, entry: Entry, scale: float, room: float, height: float | None) -> float:
        if not entry.width or entry.width.kind == "fr":
            return room
        height = entry.height.within(height) or height if entry.height else height
        width = entry.width.within(room) or entry.contents.widths(scale, height).wanted
        return min(max(width, entry.least[0]), room)

    def _find_column_needs(self, scale: float, height: float | None) -> list[Need]:
        needs: list[list[Need]] = [[] for _ in self.columns]
        inner = None if height is None else height - self._taken[1]
        for entry, row, column in self.cells:
            known = inner if len(self.rows) == 1 and self.rows[0] == SHARED else None
            known = (entry.height or AUTO).within(known) or self.rows[row].within(inner) or known
            fixed = (entry.width or AUTO).within(None)
            need = entry.contents.widths(scale, known) if fixed is None else Need(fixed, fixed)
            if isinstance(entry.contents, Picture) and known is not None and fixed is None:
                # An icon beside words keeps its size, and the words wrap.
                need = Need(need.wanted * (self.columns[column] == AUTO), need.wanted)
            need = need.at_least(entry.least[0])
            for each in needs[column : column + entry.span]:
                each.append(Need(need.least / entry.span, need.wanted / entry.span))
        return list(map(widest, needs))

    def _find_row_needs(self, scale: float, widths: Sequence[float]) -> list[Need]:
        needs: list[list[Need]] = [[] for _ in self.rows]
        for entry, row, column in self.cells:
            room = sum(widths[column : column + entry.span])
            room += self.spacing.gap[0] * (entry.span - 1)
            fixed = (entry.height or AUTO).within(None)
            width = self._width_of(entry, scale, room, None)
            need = entry.contents.heights(scale, width) if fixed is None else Need(fixed, fixed)
            needs[row].append(need.at_least(entry.least[1]))
        return list(map(widest, needs))


def _kept(find: Callable[[float, Any], list[Need]]) -> Callable[[float, Any], list[Need]]:
    """As functools.cache, which takes longer to set up than most flows take to measure."""
    known: dict[tuple[float, Any], list[Need]] = OnDemand(lambda key: find(*key))
    return lambda scale, sizes: known[scale, sizes]


def _sized(
    tracks: Sequence[Extent], needs: Callable[[], Sequence[Need]], room: float
) -> tuple[float, ...]:
    """A lone shared track takes all the room, so its contents need not be measured."""
    if len(tracks) == 1 and tracks[0].kind == "fr":
        return (max(room, 0),)
    return tuple(shared_out(tracks, needs(), room))


def _starts(
    start: float, sizes: Sequence[float], room: float, gap: float, align: float
) -> tuple[list[float], float]:
    """Where each track starts, and the gap between them."""
    spare = max(room - sum(sizes), 0)
    if align == SPREAD:
        gap += spare / max(len(sizes) - 1, 1)
    return list(
        accumulate((size + gap for size in sizes), initial=start + spare * max(align, 0))
    ), gap


def as_row(entries: Sequence[Entry], spacing: Spacing) -> Arrangement:
    columns = [entry.width or _usual(entry, Picture) for entry in entries]
    cells = [Cell(entry._replace(width=None, span=1), 0, n) for n, entry in enumerate(entries)]
    return Arrangement(cells, columns, [SHARED], spacing)


def as_column(entries: Sequence[Entry], spacing: Spacing) -> Arrangement:
    # A picture that has a width has a height too.
    rows = [entry.height or _usual(entry, *[Picture] * bool(entry.width)) for entry in entries]
    cells = [Cell(entry._replace(height=None, span=1), n, 0) for n, entry in enumerate(entries)]
    return Arrangement(cells, [SHARED], rows, spacing)


def _usual(entry: Entry, *sized: type) -> Extent:
    """The default extent: "auto" for text and the `sized` types, otherwise a share of the rest."""
    return AUTO if entry.contents.has_words or isinstance(entry.contents, sized) else SHARED


def as_grid(
    entries: Sequence[Entry], columns: Sequence[Extent], rows: Sequence[Extent], spacing: Spacing
) -> Arrangement:
    cells, row, column = [], 0, 0
    for entry in entries:
        span = min(entry.span, len(columns))
        row, column = (row + 1, 0) if column + span > len(columns) else (row, column)
        cells.append(Cell(entry._replace(span=span), row, column))
        column += span
    return Arrangement(cells, columns, [*rows, *[rows[-1]] * (row + 1)][: row + 1], spacing)


@dataclass
class Stacking(Contents):
    """A row that becomes a column below a certain width."""

    row: Arrangement
    column: Arrangement
    narrowest: float

    def __post_init__(self) -> None:
        self.smallest, self.has_words = self.row.smallest, True

    def at(self, width: float) -> Arrangement:
        return self.column if width < self.narrowest - _HAIR else self.row

    def widths(self, scale: float, height: float | None) -> Need:
        wanted = max(self.row.widths(scale, height).wanted, self.narrowest)
        return Need(self.column.widths(scale, None).least, wanted)

    def heights(self, scale: float, width: float) -> Need:
        return self.at(width).heights(scale, width)

    def fits(self, scale: float, width: float, height: float) -> bool:
        return self.at(width).fits(scale, width, height)


def as_stacking(entries: Sequence[Entry], spacing: Spacing, narrowest: float) -> Stacking:
    """Once stacked, only a picture keeps the width that it had in the row."""
    stacked = [e if isinstance(e.contents, Picture) else e._replace(width=None) for e in entries]
    return Stacking(as_row(entries, spacing), as_column(stacked, spacing), narrowest)
