"""Pages two to a side, in the order that folds into a booklet."""

from collections.abc import Iterator

from generator.drawing.geometry import shift, turn
from generator.drawing.items import Face, Group, Item
from generator.units import Size


def spreads(count: int) -> list[tuple[int, int]]:
    """The pages, from 1, on the left and right of each side, for a multiple of 4."""
    return [
        side
        for sheet in range(count // 4)
        for side in ((count - 2 * sheet, 2 * sheet + 1), (2 * sheet + 2, count - 2 * sheet - 1))
    ]


def in_fours(pages: list[Face], blank: Face) -> list[Face]:
    """Padded to a multiple of four, with any back cover still last."""
    blanks, has_back_cover = [blank] * (-len(pages) % 4), len(pages) > 1 and pages[-1].is_cover
    return [*pages[:-1], *blanks, pages[-1]] if has_back_cover else [*pages, *blanks]


def booklet(pages: list[Face], half: Size) -> Iterator[Face]:
    """`half` is the size of a page."""
    padded = in_fours(pages, Face(*half))
    for left, right in spreads(len(padded)):
        items = [_placed(padded[left - 1], half, 0), _placed(padded[right - 1], half, half.width)]
        yield Face(2 * half.width, half.height, items)


def _placed(page: Face, half: Size, x: float) -> Item:
    if page.width > page.height and page.width != half.width:
        return Group(page.items, turn(-90, (0, 0)).then(shift(x, page.width)))
    return Group(page.items, shift(x, 0))
