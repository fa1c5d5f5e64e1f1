"""A board cut into tiles that fit the paper, along seams that miss its words. Pure geometry."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.geometry import Box
from generator.units import Size

TILE_MARGIN = 36.0
_CLEARANCE = 1.0
# To miss a word, a tile may be cut down to this share of the most that the paper holds.
_SHORTEST = 0.45
_Span = tuple[float, float]


class Tiling(NamedTuple):
    page: Size
    tiles: list[Box]
    cut_words: list[Box]


def tile_count_at_least(board: Size, paper: Size) -> float:
    return board.width * board.height / math.prod(side - 2 * TILE_MARGIN for side in paper)


def tile(board: Size, words: Sequence[Box], paper: Size) -> Tiling:
    """Rows first, then each row's own upright seams, which need not line up with the next's."""
    choices = []
    for page in (paper, paper.turned()):
        across, down = (side - 2 * TILE_MARGIN for side in page)
        tiles = []
        for top, bottom in pairwise(_seams(board.height, down, [(w.y, w.bottom) for w in words])):
            in_row = [(w.x, w.right) for w in words if w.y < bottom and w.bottom > top]
            lefts = pairwise(_seams(board.width, across, in_row))
            tiles += [Box(left, top, right - left, bottom - top) for left, right in lefts]
        cut = [word for word in words if sum(each.meets(word) for each in tiles) > 1]
        choices.append(Tiling(page, tiles, cut))
    return min(choices, key=lambda choice: (bool(choice.cut_words), len(choice.tiles)))


def _seams(length: float, room: float, words: Sequence[_Span]) -> list[float]:
    starts = sorted(start - _CLEARANCE / 2 for start, _ in words)
    ends = sorted(end + _CLEARANCE / 2 for _, end in words)

    def crossings(at: float) -> int:
        return bisect_left(starts, at) - bisect_right(ends, at)

    count = math.ceil(length / room - 1e-6)
    even = [length * index / count for index in range(count + 1)]
    if not any(map(crossings, even[1:-1])):
        return even
    beside_words = [at for start, end in words for at in (start - _CLEARANCE, end + _CLEARANCE)]
    seams = [0.0]
    while (left := length - seams[-1]) > room + 1e-6:
        near, far = seams[-1] + room * _SHORTEST, seams[-1] + room
        fair = seams[-1] + left / math.ceil(left / room - 1e-6)
        candidates = [at for at in (fair, far, *beside_words) if near <= at <= far]

        def cost(at: float, fair: float = fair) -> tuple[int, int, float]:
            return crossings(at), math.ceil((length - at) / room - 1e-6), abs(at - fair)

        seams.append(min(candidates, key=cost))
    return [*seams, length]
