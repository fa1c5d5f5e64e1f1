"""Several printouts, each in its copies, as one job for the printer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.geometry import turn
from generator.drawing.items import Area, Bookmark, Face, Group, Item, Stamp
from generator.options import Flip


class Batch(NamedTuple):
    title: str
    sides: list[Face]
    flip: Flip | None
    copies: int


def combined(batches: Sequence[Batch], flip: Flip | None) -> Iterator[Face]:
    """In a two-sided job, everything starts on fresh paper, and one-sided pages get blank backs."""
    for order, batch in enumerate(batches):
        sides = list(_for_job(batch, flip))
        bookmark = Area(batch.title, sides[0].box, bookmark=Bookmark(order, batch.title, 1))
        yield Face(sides[0].width, sides[0].height, [bookmark, *sides[0].items])
        yield from (sides * batch.copies)[1:]


def _for_job(batch: Batch, flip: Flip | None) -> Iterator[Face]:
    for index, side in enumerate(batch.sides):
        # Its own bookmarks and links would lead astray among the copies.
        items: list[Item] = [Stamp(side.items, wordless=True)]
        if batch.flip and batch.flip != flip and index % 2:
            items = [Group(items, turn(180, side.box.centre))]
        yield Face(side.width, side.height, items)
        ends_on_a_front = index + 1 == len(batch.sides) and index % 2 == 0
        if flip and (not batch.flip or ends_on_a_front):
            yield Face(side.width, side.height)
