"""A deck as sheets: fronts alone, fronts and backs on two sides, or both on one to be folded."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from generator.art.bleed import bled
from generator.compose.pieces import Piece
from generator.drawing.fingerprint import digest_of
from generator.drawing.geometry import Matrix, Point, rectangle, shift
from generator.drawing.items import Face, Group, Item, Stamp
from generator.drawing.outlines import Outline
from generator.impose.grid import Grid
from generator.impose.marks import Labeller, cut_line, cut_marks, fold_line
from generator.options import Backs

# Where two bleeds only met, a hairline of paper would show between them.
_OVERLAP = 0.2


def card_sheets(
    cards: Iterable[Piece], grid: Grid, backs: Backs, offset: Point, labeller: Labeller, label: str
) -> Iterator[Face]:
    """`label` is followed by each sheet's number."""
    pieces = (copy for card in cards for copy in _copies(card, grid, backs))
    batches = iter(lambda: list(islice(pieces, grid.capacity)), [])
    for number, batch in enumerate(batches, 1):
        sheet = Face(*grid.page, [*_fronts(batch, grid), *_marks(batch, grid)])
        version = labeller.version(digest_of(card.look for card in batch))
        text = f"{label} · {labeller.say('sheet', number=number)} · {version}"
        if backs == "fold":
            sheet.items += [*_backs(batch, grid), _fold(grid)]
            text += f" · {labeller.say('fold')}"
        sheet.items += labeller.label(text, grid.page, grid.margins)
        yield sheet
        if backs == "duplex":
            yield Face(*grid.page, [Group(list(_backs(batch, grid)), shift(*offset))])


class _Copy(NamedTuple):
    front: Sequence[Item]
    back: Face | None
    look: str
    outline: Outline | None


def _copies(card: Piece, grid: Grid, backs: Backs) -> list[_Copy]:
    """A repeated front is stored in the file once."""
    items = (bled(card.front) if grid.bleed else card.front).items
    front: list[Item] = [Stamp(items)] if card.copies > 1 else items
    back = bled(card.back) if card.back and backs != "none" else None
    return [_Copy(front, back, card.look, card.front.outline)] * card.copies


def _window(card: _Copy, grid: Grid) -> str:
    """The piece and its bleed. In a block of shared cuts, a rounded corner keeps its colour."""
    if card.outline and not grid.columns:
        return card.outline.path(grid.bleed and grid.bleed + _OVERLAP)
    return rectangle(grid.card.grown(grid.bleed))


def _fronts(batch: Sequence[_Copy], grid: Grid) -> Iterator[Item]:
    for card, place in zip(batch, grid.places, strict=False):
        yield Group(card.front, place, _window(card, grid), clips_even_odd=not grid.bleed)


def _backs(batch: Sequence[_Copy], grid: Grid) -> Iterator[Item]:
    """Mirrors the backs' positions for the reverse side, without mirroring their artwork."""
    turned_over = Matrix(-1, 0, 0, 1, grid.card.width, 0)
    for slot, card in enumerate(batch):
        if not card.back:
            continue
        behind = grid.places[slot].then(grid.reflection)
        if grid.columns:
            window = rectangle(grid.reflection.box(grid.with_bleed(slot, len(batch))))
            yield Group([Group(card.back.items, turned_over.then(behind))], clip=window)
        else:
            back = Group(card.back.items, turned_over)
            yield Group([back], behind, _window(card, grid), clips_even_odd=not grid.bleed)


def _marks(batch: Sequence[_Copy], grid: Grid) -> Iterator[Item]:
    if grid.is_precut:
        return
    if not batch[0].outline or batch[0].outline.kind == "rect":
        yield _straight_marks(grid, len(batch))
    for card, place in zip(batch, grid.places, strict=False):
        if card.outline:
            yield Group([cut_line(card.outline)], place)


@lru_cache(maxsize=8)
def _straight_marks(grid: Grid, filled: int) -> Stamp:
    boxes = [grid.front(slot) for slot in range(filled)]
    return Stamp(cut_marks(boxes, grid.page, grid.bleed), wordless=True)


def _fold(grid: Grid) -> Item:
    (width, height), inset = grid.page, 26
    if grid.mirror == "across":
        return fold_line((width / 2, inset), (width / 2, height - inset))
    return fold_line((inset, height / 2), (width - inset, height / 2))
