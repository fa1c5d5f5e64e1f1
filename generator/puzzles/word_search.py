"""Words hidden in a square of letters, each exactly once, in whichever way it is read."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

Square = tuple[int, int]
Run = tuple[Square, ...]
EASY = ((1, 0), (0, 1))
ALL_WAYS = tuple((x, y) for x, y in product((1, 0, -1), repeat=2) if x or y)
# The share of the squares that words may take.
_FULL, _SMALLEST = 0.55, 8
_TRIES, _REPAIRS = 6, 200


class Search(NamedTuple):
    rows: list[str]
    # By the word's index among those that were given.
    runs: dict[int, Run]


def word_searches(
    words: Sequence[str],
    steps: Sequence[Square],
    unwanted: Collection[str],
    random: Callable[[], float],
) -> list[Search]:
    """A word that another holds, as "cat" is in "catch", goes into a further grid."""
    alphabet, grids = "".join(words), []
    left = dict(sorted(enumerate(words), key=lambda pair: -len(pair[1])))
    while left:
        own: dict[int, str] = {}
        for index, word in left.items():
            if not any(word in other or word[::-1] in other for other in own.values()):
                own[index] = word
        least = math.ceil(math.sqrt(sum(map(len, own.values())) / _FULL))
        side = max(least, *map(len, own.values()), _SMALLEST)
        # Filler keeps spelling a two-letter word by chance, unless it lacks the first letter.
        starts = {word[0] for word in own.values() if len(word) == 2}
        tries = (
            _tried(own, side + n // 2, steps, filler, unwanted, random)
            for filler in filter(None, [alphabet, [s for s in alphabet if s not in starts]])
            for n in range(_TRIES)
        )
        if not (grid := next(filter(None, tries), None)):
            raise ValueError("these words have too few different letters to be hidden only once")
        grids.append(grid)
        left = {index: word for index, word in left.items() if index not in own}
    return grids


def _tried(
    words: dict[int, str],
    side: int,
    steps: Sequence[Square],
    alphabet: Sequence[str],
    unwanted: Collection[str],
    random: Callable[[], float],
) -> Search | None:
    letters: dict[Square, str] = {}
    runs: dict[int, Run] = {}
    sought = [*words.values(), *unwanted]

    def strays() -> Iterator[Run]:
        """What the grid spells that it should not, outside a word's own letters."""
        for run in _spelt(letters, sought):
            if not any(set(own).issuperset(run) for own in runs.values()):
                yield run

    for index, word in words.items():
        for run in _places(word, side, steps, letters, random):
            before, runs[index] = dict(letters), run
            letters.update(zip(run, word, strict=True))
            if not any(strays()):
                break
            letters = before
        else:
            return None
    fillers = spare = set(product(range(side), range(side))) - letters.keys()
    for _ in range(_REPAIRS):
        letters |= {square: alphabet[int(random() * len(alphabet))] for square in sorted(spare)}
        if not (spare := fillers.intersection(square for run in strays() for square in run)):
            return Search(["".join(letters[x, y] for x in range(side)) for y in range(side)], runs)
    return None


def _places(
    word: str,
    side: int,
    steps: Sequence[Square],
    letters: dict[Square, str],
    random: Callable[[], float],
) -> Iterator[Run]:
    """The way is drawn first, or the ways with most room would take nearly every word."""
    for dx, dy in sorted(steps, key=lambda _: random()):
        for x, y in sorted(product(range(side), repeat=2), key=lambda _: random()):
            run = tuple((x + n * dx, y + n * dy) for n in range(len(word)))
            is_inside = min(run[-1]) >= 0 and max(run[-1]) < side
            if is_inside and all(letters.get(s, c) == c for s, c in zip(run, word, strict=True)):
                yield run


def _spelt(letters: dict[Square, str], words: Sequence[str]) -> Iterator[Run]:
    """Every run that spells one of the words, in any direction. A reader may overlook accents."""
    lines = defaultdict[tuple[int, int], list[Square]](list)
    for x, y in sorted(letters):
        for line in enumerate((y, x, x - y, x + y)):
            lines[line].append((x, y))
    squares: list[Square | None] = []
    for line_squares in lines.values():
        for before, square in zip([None, *line_squares], line_squares, strict=False):
            is_next = before and max(abs(a - b) for a, b in zip(before, square, strict=True)) == 1
            squares += [square] if is_next else [None, square]
    text = "".join(letters[square] if square else " " for square in squares)
    for seen in {text, _without_accents(text)}:
        for word in {form for each in words for form in (each, each[::-1])}:
            start = -1
            while (start := seen.find(word, start + 1)) >= 0:
                yield tuple(filter(None, squares[start : start + len(word)]))


def _without_accents(text: str) -> str:
    return text if text.isascii() else "".join(unicodedata.normalize("NFD", c)[0] for c in text)
