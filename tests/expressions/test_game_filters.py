"""What the filters for grids and for picking promise, over seeded random cases."""

import random
from collections import Counter

import pytest

from generator.expressions.sandbox import Meter, Sandbox
from generator.problems import TooMuch

SEEDS = range(25)


def value_of(expression, seed=0, steps=None, **names):
    meter = Meter()
    meter.steps = steps or meter.steps
    return Sandbox(meter, seed).compile_expression(expression)(**names)


def first_lines(squares, side):
    """The call on which play first gives a line, and the lines that it gives."""
    lines = [[row * side + n for n in range(side)] for row in range(side)]
    lines += [[n * side + column for n in range(side)] for column in range(side)]
    lines += [[n * side + n for n in range(side)], [(n + 1) * (side - 1) for n in range(side)]]
    for call in sorted(squares):
        if full := [line for line in lines if all(squares[spot] <= call for spot in line)]:
            return call, [[squares[spot] for spot in line if squares[spot]] for line in full]
    raise AssertionError("the grid never wins")


@pytest.mark.parametrize("seed", SEEDS)
def test_grids_hold_their_hands_differ_and_have_one_first_winner(seed):
    chance = random.Random(seed)
    side = chance.randint(3, 6)
    size = side * side - chance.randint(0, side % 2)
    calls = range(1, size + chance.choice([0, 1, 20, 150]) + 1)
    hands = [chance.sample(calls, size) for _ in range(chance.randint(1, 100))]
    grids = value_of(f"hands | call_grids({side}, {len(calls) * 2 // 5})", seed, hands=hands)
    for hand, grid in zip(hands, grids, strict=True):
        assert sorted(filter(None, grid["squares"])) == sorted(hand)
        assert len(grid["squares"]) == side * side
        assert (grid["squares"][side * side // 2] == 0) == (size < side * side)
        call, lines = first_lines(grid["squares"], side)
        assert grid["wins_on"] == call
        assert grid["line"] in lines
    wins = [grid["wins_on"] for grid in grids]
    assert wins.count(min(wins)) == 1
    assert len({tuple(grid["squares"]) for grid in grids}) == len(hands)


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_a_grid_waits_for_the_earliest_call_if_its_hand_can(seed):
    hands = [range(1, 26)] * 30
    grids = value_of("hands | call_grids(5, 15)", seed, hands=hands)
    assert min(grid["wins_on"] for grid in grids) >= 15
    assert value_of("hands | call_grids(5, 999)", seed, hands=hands[:1])[0]["wins_on"] <= 25


def test_the_seed_and_the_label_decide_the_grids():
    def grids(seed, label):
        return value_of(f"hands | call_grids(3, 0, '{label}')", seed, hands=[range(1, 10)] * 3)

    assert grids(2, "a") != grids(1, "a") == grids(1, "a") != grids(1, "b")


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("[[1]] | call_grids(1, 0)", "2 to 20"),
        ("[[1]] | call_grids(21, 0)", "2 to 20"),
        ("[[1, 2, 3]] | call_grids(2, 0)", "does not fill"),
        ("[[1, 2, 3, 3]] | call_grids(2, 0)", "each once"),
        ("[[0, 1, 2, 3]] | call_grids(2, 0)", "from 1"),
        ("['abcd'] | call_grids(2, 0)", "whole numbers"),
        # Any two squares of four make a line, so both must win on the second call.
        ("[[1, 2, 3, 4], [1, 2, 3, 4]] | call_grids(2, 0)", "hand 2"),
    ],
)
def test_impossible_grids_are_refused(expression, said):
    with pytest.raises(ValueError, match=said):
        value_of(expression)


@pytest.mark.parametrize(
    "expression",
    [
        "[hand] | call_grids(5, 999)",
        "texts | other_than('a')",
        "texts | tally(['a'])",
        "'a' | telling_words(1, texts)",
    ],
)
def test_the_work_is_metered(expression):
    with pytest.raises(TooMuch):
        value_of(expression, steps=1000, hand=range(1, 26), texts=["long " * 1000] * 20)


def test_the_length_of_a_long_list_costs_no_more_than_that_of_a_short_one():
    assert value_of("texts | length", steps=10, texts=["a"] * 20_000) == 20_000


def made_up_words(chance, count):
    return ["".join(chance.choices("abAB", k=chance.randint(1, 5))) for _ in range(count)]


@pytest.mark.parametrize("seed", SEEDS)
def test_telling_words_are_the_longest_that_are_not_common(seed):
    chance = random.Random(seed)
    words, common = made_up_words(chance, chance.randint(0, 30)), made_up_words(chance, 8)
    count = chance.randint(0, 6)
    told = value_of(f"text | telling_words({count}, common)", text=", ".join(words), common=common)
    allowed = set(map(str.lower, words)) - set(map(str.lower, common))
    assert set(told) <= set(words)
    assert len(allowed & set(map(str.lower, told))) == len(told)
    assert list(map(len, told)) == sorted(map(len, allowed), reverse=True)[:count]
    assert told == sorted(told, key=lambda word: (-len(word), words.index(word)))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("The well-known ditch of the keep", ["well-known", "ditch", "keep"]),
        ("本をたくさん集めている建物です", ["建物", "本", "集"]),
        ("收藏很多书供大家阅读的建筑物，图书", ["图书"]),
    ],
)
def test_telling_words_in_three_scripts(text, told):
    assert value_of("text | telling_words(4, 'of, the')", text=text) == told


@pytest.mark.parametrize("seed", SEEDS)
def test_choices_hold_the_right_answer_once_and_are_counted(seed):
    chance = random.Random(seed)
    words = made_up_words(chance, 20)
    names, spot = {"words": words, "right": chance.choice(words)}, chance.randint(0, 3)
    choices = value_of(f"words | other_than(right) | inserted(right, {spot})", **names)
    counts = Counter(map(str.lower, words))
    assert choices[spot] == names["right"]
    assert sorted(map(str.lower, choices)) == sorted(counts)
    tally = value_of("words | tally(among)", among=[*choices, "c"], **names)
    assert tally == [*(counts[choice.lower()] for choice in choices), 0]


def test_get_finds_a_number_among_a_files_keys_as_brackets_do():
    found = value_of("[rules.get(1), rules.get(2, 'none'), {2: 'two'}.get(2)]", rules={"1": "one"})
    assert found == ["one", "none", "two"]
    assert value_of("rules.get(none, 'no')", rules={"None": "a word"}) == "no"
