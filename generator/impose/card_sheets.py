"""A deck as sheets: fronts alone, fronts and backs on two sides, or both on one to be folded."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from generator.compose.pieces import Piece
from generator.drawing.fingerprint import digest_of
from generator.drawing.geometry import Box, Point, rectangle, shift, turn
from generator.drawing.items import Face, Group, Item, Stamp
from generator.impose.grid import Grid
from generator.impose.marks import Labeller, cut_marks, fold_line, version_mark
from generator.options import Backs


def card_sheets(
    cards: Iterable[Piece], grid: Grid, backs: Backs, offset: Point, labeller: Labeller, label: str
) -> Iterator[Face]:
    """`label` is followed by each sheet's number."""
    pieces = (copy for card in cards for copy in _copies(card))
    batches = iter(lambda: list(islice(pieces, grid.capacity)), [])
    for number, batch in enumerate(batches, 1):
        sheet = Face(*grid.page, [*_fronts(batch, grid), _marks(grid, len(batch))])
        text = f"{label} · sheet {number} · {version_mark(digest_of(card.look for card in batch))}"
        if backs == "fold":
            sheet.items += [*_backs(batch, grid), _fold(grid)]
            text += " · Fold on the broken line, glue, then cut"
        sheet.items += labeller.label(text, grid.page, (grid.left, grid.top))
        yield sheet
        if backs == "duplex":
            yield Face(*grid.page, [Group(list(_backs(batch, grid)), shift(*offset))])


class _Copy(NamedTuple):
    front: Sequence[Item]
    back: Face | None
    look: str


def _copies(card: Piece) -> list[_Copy]:
    """A repeated front is stored in the file once."""
    front: list[Item] = [Stamp(card.front.items)] if card.copies > 1 else card.front.items
    return [_Copy(front, card.back, card.look)] * card.copies


def _fronts(batch: Sequence[_Copy], grid: Grid) -> Iterator[Item]:
    trim = rectangle(Box(0, 0, *grid.card))
    for slot, card in enumerate(batch):
        box = grid.front(slot)
        yield Group(card.front, shift(box.x, box.y), trim)


def _backs(batch: Sequence[_Copy], grid: Grid) -> Iterator[Item]:
    for slot, card in enumerate(batch):
        if card.back:
            box = grid.reflected(grid.front(slot))
            matrix = shift(box.x, box.y)
            if grid.mirror == "down":
                matrix = matrix.then(turn(180, box.centre))
            window = grid.reflected(grid.with_bleed(slot, len(batch)))
            yield Group([Group(card.back.items, matrix)], clip=rectangle(window))


@lru_cache(maxsize=8)
def _marks(grid: Grid, filled: int) -> Stamp:
    return Stamp(cut_marks([grid.front(slot) for slot in range(filled)], grid.page), wordless=True)


def _fold(grid: Grid) -> Item:
    (width, height), inset = grid.page, 26
    if grid.mirror == "across":
        return fold_line((width / 2, inset), (width / 2, height - inset))
    return fold_line((inset, height / 2), (width - inset, height / 2))
