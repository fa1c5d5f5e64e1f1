"""Crosswords and word searches, in the shape in which a layout draws them."""

from collections.abc import Callable, Iterable
from typing import Any

from generator.expressions.chance import Chance
from generator.expressions.printing import bare_text
from generator.puzzles import crossword, word_search
from generator.puzzles.spelling import spelling

_MOST_WORDS, _LONGEST, _STEPS_PER_WORD = 60, 40, 300
Record = dict[str, Any]


class PuzzleGrids:
    """Each record that is given has its `letters`."""

    def __init__(self, chance: Chance, spend: Callable[[int], None]) -> None:
        self._chance, self._spend = chance, spend

    @staticmethod
    def spelling(term: Any, articles: Iterable[Any] = (), after: Iterable[Any] = ()) -> Record:
        leading, following = set(map(bare_text, articles)), set(map(bare_text, after))
        return spelling(bare_text(term), leading, following)._asdict()

    def crosswords(
        self, records: Iterable[Record], width: int, height: int, *label: Any
    ) -> list[Record]:
        words = self._letters(records := list(records))
        grids = crossword.crosswords(words, width, height, self._chance.fractions(*label))
        return [_numbered(grid, words, records) for grid in grids]

    def word_searches(
        self, records: Iterable[Record], is_easy: bool, unwanted: Iterable[Any], *label: Any
    ) -> list[Record]:
        words = self._letters(records := list(records))
        steps = word_search.EASY if is_easy else word_search.ALL_WAYS
        rude = [bare_text(word).upper() for word in unwanted if word]
        return [
            {
                "side": len(rows),
                "rows": [list(row) for row in rows],
                "words": [
                    {"record": records[n], "start": list(runs[n][0]), "end": list(runs[n][-1])}
                    for n in sorted(runs, key=words.__getitem__)
                ],
            }
            for rows, runs in word_search.word_searches(
                words, steps, rude, self._chance.fractions(*label)
            )
        ]

    def _letters(self, records: list[Record]) -> list[str]:
        words = [bare_text(record["letters"]) for record in records]
        if len(words) > _MOST_WORDS or not all(1 < len(word) <= _LONGEST for word in words):
            raise ValueError(f"a puzzle has up to {_MOST_WORDS} words of 2 to {_LONGEST} letters")
        self._spend(_STEPS_PER_WORD * len(words))
        return words


def _numbered(grid: list[crossword.Placed], words: list[str], records: list[Record]) -> Record:
    numbers = {start: n for n, start in enumerate(sorted({(p.y, p.x) for p in grid}), 1)}
    letters = {
        (each.y + n * each.is_down, each.x + n * (not each.is_down)): letter
        for each in grid
        for n, letter in enumerate(words[each.number])
    }
    clues = [
        {"number": numbers[y, x], "x": x, "y": y, "is_down": is_down, "record": records[index]}
        for index, x, y, is_down in sorted(grid, key=lambda each: (each.y, each.x))
    ]
    return {
        "width": max(x for _, x in letters) + 1,
        "height": max(y for y, _ in letters) + 1,
        "squares": [
            {"x": x, "y": y, "letter": letter, "number": numbers.get((y, x), "")}
            for (y, x), letter in sorted(letters.items())
        ],
        "holes": [{"x": x, "y": y} for y, x in crossword.holes(letters)],
        "across": [clue for clue in clues if not clue["is_down"]],
        "down": [clue for clue in clues if clue["is_down"]],
    }
