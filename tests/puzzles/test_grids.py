"""Each grid is read back square by square, as a pupil would."""

import random
import re
from pathlib import Path

import pytest

from generator import tables
from generator.puzzles.crossword import crosswords, holes
from generator.puzzles.spelling import spelling
from generator.puzzles.word_search import ALL_WAYS, EASY, word_searches

DICTIONARY = (Path(tables.__file__).parent / "dictionary" / "words.txt").read_text().upper().split()
ORDINARY = [word for word in DICTIONARY if 3 <= len(word) <= 11]


def runs_in(letters):
    """Every run of two letters or more, across and down."""
    xs, ys = (range(max(square[axis] for square in letters) + 1) for axis in (0, 1))
    lines = [[(x, y) for x in xs] for y in ys] + [[(x, y) for y in ys] for x in xs]
    text = " ".join("".join(letters.get(square, " ") for square in line) for line in lines)
    return sorted(re.findall(r"\S\S+", text))


def is_connected(squares):
    left, reached = set(squares), [next(iter(squares))]
    for x, y in reached:
        near = {(x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
        left -= near
        reached += near
    return not left


def times_in(rows, word):
    side = range(len(rows))
    found = set()
    for x, y, (dx, dy) in ((x, y, way) for x in side for y in side for way in ALL_WAYS):
        run = [(x + n * dx, y + n * dy) for n in range(len(word))]
        if all(
            a in side and b in side and rows[b][a] == c for (a, b), c in zip(run, word, strict=True)
        ):
            found.add(frozenset(run))
    return len(found)


def test_nine_lists_in_ten_fit_one_crossword_and_every_run_is_a_word():
    whole = 0
    for seed in range(10):
        chance = random.Random(seed)
        words = chance.sample(ORDINARY, 30)
        grids = crosswords(words, 25, 22, chance.random)
        assert sorted(each.number for grid in grids for each in grid) == list(range(30))
        for grid in grids:
            letters = {}
            for number, x, y, is_down in grid:
                for n, letter in enumerate(words[number]):
                    square = x + n * (not is_down), y + n * is_down
                    assert letters.setdefault(square, letter) == letter
            assert runs_in(letters) == sorted(words[each.number] for each in grid)
            assert is_connected(letters)
            assert all(0 <= x < 25 and 0 <= y < 22 for x, y in letters)
        whole += len(grids) == 1
    assert whole >= 9


def test_a_word_that_crosses_no_other_has_a_grid_of_its_own():
    grids = crosswords(["TEA", "ZULUS", "ATE", "EAT"], 9, 9, random.Random(1).random)
    assert [{each.number for each in grid} for grid in grids] == [{0, 2, 3}, {1}]


@pytest.mark.parametrize("steps", [EASY, ALL_WAYS])
@pytest.mark.parametrize(
    "words",
    [
        random.Random(3).sample(ORDINARY, 20),
        ["CAT", "CATCH", "DOG", "GOD", "LEVEL", "IR", "VIVIR"],
        ["SEA", "SAT", "TEAS", "EAST", "TEST", "ÁSA"],
    ],
)
def test_each_word_is_hidden_once_among_its_own_letters(words, steps):
    grids = word_searches(words, steps, ["ASS", "TAT"], random.Random(2).random)
    assert sorted(index for grid in grids for index in grid.runs) == list(range(len(words)))
    for rows, runs in grids:
        assert set("".join(rows)) <= set("".join(words))
        for index, run in runs.items():
            assert "".join(rows[y][x] for x, y in run) == words[index]
            assert (run[1][0] - run[0][0], run[1][1] - run[0][1]) in steps
            assert times_in(rows, words[index]) == 1
        plain = [row.replace("Á", "A") for row in rows]
        for rude in ("ASS", "TAT"):
            assert times_in(plain, rude) == sum(words[index].count(rude) for index in runs)


@pytest.mark.parametrize(
    ("term", "spelt"),
    [
        ("el gato", ("el", "GATO", "4")),
        ("to run", ("to", "RUN", "3")),
        ("l’eau (f)", ("l’", "EAU", "3")),
        ("¿Cómo estás?", ("", "CÓMOESTÁS", "4, 5")),
        ("Anglo-Saxon", ("", "ANGLOSAXON", "5, 5")),
        ("Straße", ("", "STRAßE", "6")),
        ("кошка", ("", "КОШКА", "5")),
        ("alto/a", ("", "ALTO", "4")),
        ("H2O", ("", "", "3")),
        ("قلم", ("", "", "3")),
    ],
)
def test_a_term_is_spelt_for_squares(term, spelt):
    found = spelling(term, {"el", "to", "l'"})
    assert (found.article, found.letters, found.lengths) == spelt


def test_a_narrow_gap_is_a_hole_only_if_it_is_closed_all_round():
    rows = ["#######.###", "#...#.#.#..", "#######.###", "#..#", "#..#", "####"]
    squares = {(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#"}
    assert holes(squares) == [(1, 1), (2, 1), (3, 1), (5, 1)]
    assert holes({(y, x) for x, y in squares}) == [(1, 1), (1, 2), (1, 3), (1, 5)]
