"""Words fitted into one connected grid, in which every run of letters is one of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import product
from typing import NamedTuple

# The search stops after the first number of grids if one holds every word.
_USUAL_TRIES, _MOST_TRIES = 30, 150
# What a crossing is worth, in squares. A row costs extra, since the clues go below the grid.
_CROSSING, _ROW = 60, 25
_SOONER = 3
Square = tuple[int, int]
_ACROSS, _DOWN = (1, 0), (0, 1)


class Placed(NamedTuple):
    # Of the word, among those that were given.
    number: int
    x: int
    y: int
    is_down: bool


def crosswords(
    words: Sequence[str], width: int, height: int, random: Callable[[], float]
) -> list[list[Placed]]:
    """Words that do not fit the first grid go into further ones. Each starts at 0, 0."""
    if longest := next((word for word in words if not 1 < len(word) <= width), None):
        raise ValueError(f'"{longest}" does not fit a grid of {width} squares')
    grids, left = [], dict(enumerate(words))
    while left:
        tried, urgency = list[_Grid](), Counter({n: len(word) for n, word in left.items()})
        while len(tried) < (_USUAL_TRIES if any(not g.left for g in tried) else _MOST_TRIES):
            tried.append(_Grid(left, urgency, (width, height), random))
            # A word that is hard to cross goes earlier next time, while there is room.
            urgency.update(dict.fromkeys(tried[-1].left, _SOONER))
        best = min(tried, key=lambda grid: (len(grid.left), grid.cost))
        x, y = best.bounds[:2]
        grids.append([each._replace(x=each.x - x, y=each.y - y) for each in best.placed])
        left = best.left
    return grids


def holes(squares: Collection[Square]) -> list[Square]:
    """Gaps one square thick, with squares all round. They look like somewhere to write."""
    found = set[Square]()
    for (x, y), (right, down) in product(squares, (_ACROSS, _DOWN)):
        run, x, y = [], x + right, y + down
        while (x, y) not in squares and all(
            side in squares for side in [(x + down, y + right), (x - down, y - right)]
        ):
            run.append((x, y))
            x, y = x + right, y + down
        found.update(run if (x, y) in squares else [])
    return sorted(found)


class _Grid:
    """One try: the long words first, each where it crosses most and takes least room."""

    def __init__(
        self,
        words: dict[int, str],
        urgency: Counter[int],
        most: Square,
        random: Callable[[], float],
    ) -> None:
        self._most, self._random = most, random
        self._letters: dict[Square, str] = {}
        # By letter: each square that lies in one word alone, and the way that another could cross.
        self._open: dict[str, dict[Square, Square]] = defaultdict(dict)
        self.placed: list[Placed] = []
        self.bounds, self._crossings = (0, 0, 0, 0), 0
        self.left = dict(sorted(words.items(), key=lambda pair: 5 * random() - urgency[pair[0]]))
        self._put(next(iter(self.left)), (0, 0), _ACROSS)
        while any([self._try(number) for number in list(self.left)]):  # noqa: C419 - all are tried
            pass

    @property
    def cost(self) -> float:
        return _size(self.bounds) - _CROSSING * self._crossings

    def _try(self, number: int) -> bool:
        word, ways = self.left[number], []
        for index, letter in enumerate(word):
            for (x, y), (dx, dy) in self._open[letter].items():
                start = x - index * dx, y - index * dy
                left, top, right, bottom = bounds = self._with(word, start, (dx, dy))
                if right - left >= self._most[0] or bottom - top >= self._most[1]:
                    continue
                if crossings := self._crossings_at(word, start, (dx, dy)):
                    cost = _size(bounds) / 3 - _CROSSING * (crossings + self._random())
                    ways.append((cost, start, (dx, dy)))
        if ways:
            self._put(number, *min(ways)[1:])
        return bool(ways)

    def _with(self, word: str, start: Square, step: Square) -> tuple[int, int, int, int]:
        (left, top, right, bottom), (x, y), last = self.bounds, start, len(word) - 1
        return (
            min(left, x),
            min(top, y),
            max(right, x + last * step[0]),
            max(bottom, y + last * step[1]),
        )

    def _crossings_at(self, word: str, start: Square, step: Square) -> int:
        """0 if the word cannot lie there."""
        (x, y), (dx, dy), letters, crossings = start, step, self._letters, 0
        if (x - dx, y - dy) in letters or (x + len(word) * dx, y + len(word) * dy) in letters:
            return 0
        for letter in word:
            if (x, y) in letters:
                if self._open[letter].get((x, y)) != step:
                    return 0
                crossings += 1
            elif (x + dy, y + dx) in letters or (x - dy, y - dx) in letters:
                return 0
            x, y = x + dx, y + dy
        return crossings

    def _put(self, number: int, start: Square, step: Square) -> None:
        word = self.left.pop(number)
        self.bounds = self._with(word, start, step)
        self.placed.append(Placed(number, *start, step == _DOWN))
        for index, letter in enumerate(word):
            square = start[0] + index * step[0], start[1] + index * step[1]
            if square in self._letters:
                del self._open[letter][square]
                self._crossings += 1
            else:
                self._letters[square], self._open[letter][square] = letter, (step[1], step[0])


def _size(bounds: tuple[int, int, int, int]) -> int:
    left, top, right, bottom = bounds
    return (right - left + 1 + _ROW) * (bottom - top + 1)
