"""Two entries of which one could pass for the other never meet, and all are still dealt."""

import random
import re
from itertools import combinations

import pytest

from generator.expressions.apart import kept_apart
from generator.expressions.chance import Chance
from generator.expressions.overlaps import overlaps
from tests.games.test_word_choices import HEADER
from tests.games.test_word_games import KIT, loaded, written
from tests.games.test_word_paper import build
from tests.games.test_word_synonyms import ANIMALS

MORE = [("le pain", "bread"), ("la lune", "moon"), ("le lait", "milk"), ("la neige", "snow")]
BOOKS = [(f"Who wrote book {n}?", f"Author {n}{n}") for n in "stuvwxyz"]
THINGS = list(zip("cat dog pig cow bus fish hat sun".split(), "🐱🐶🐷🐮🚌🐟🎩🌞", strict=True))


def do_overlap(one, other):
    found = overlaps(*zip(one, other, strict=True), [1, 2], common=["at", "be", "on"])
    return found[0]["group"] == found[1]["group"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("un costume", "suit"), ("un tailleur", "lady's suit")),
        (("jouer", "to play"), ("sonner", "to play a bell")),
        (("flat", "un studio"), ("apartment", "un logis")),
        (("content", "glad"), ("heureux", "happy")),
        (("What forms on wet iron?", "Rust"), ("What is rust?", "Iron oxide")),
        (("maman", "mum"), ("la mère", "mother")),
        (("blue", "🔵"), ("diamond", "🔷")),
        (("bird", "🐦"), ("duck", "🦆")),
        (("fruit", "bowl.png"), ("an apple", "apple.png")),
        (("car", "🚗"), ("police", "🚓")),
        (("blue", "🟦"), ("circle", "🔵")),
    ],
)
def test_these_overlap(one, other):
    assert do_overlap(one, other) and do_overlap(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("le frère", "brother"), ("le frère aîné", "older brother")),
        (("le chien", "dog"), ("la saucisse", "hot dog")),
        (("le collège", "school"), ("en cours", "at school")),
        (("le collège", "school"), ("le cartable", "school bag")),
        (("être", "to be"), ("naître", "to be born")),
        (("poser", "to put"), ("mettre", "to put on")),
        (("le rêve", "dream"), ("rêver", "to dream")),
        (("le cousin", "cousin (male)"), ("la cousine", "cousin (female)")),
        (("What is the capital of France?", "Paris"), ("Where is Lyon?", "France")),
        (("star", "⭐"), ("sun", "🌞")),
        (("red", "🔴"), ("apple", "🍎")),
        (("red", "🔴"), ("blue", "🔵")),
    ],
)
def test_these_do_not(one, other):
    assert not do_overlap(one, other)


@pytest.mark.parametrize(
    ("rows", "header"),
    [
        (
            [("un costume", "suit"), ("un tailleur", "lady's suit"), *ANIMALS, *MORE],
            ("Term", "Definition"),
        ),
        ([("Who leads a ship?", "The captain"), ("Who is the captain?", "Ahab"), *BOOKS], HEADER),
        ([("heart", "❤️"), ("pink", "🩷"), *THINGS], ("Word", "Picture")),
    ],
)
def test_they_meet_in_no_game_and_on_no_sheet(tmp_path, rows, header):
    names = loaded(written(tmp_path, rows, header), students=4).names
    answers = [entry["answer"] for entry in names["entries"]]
    shared = [[call["entry"]["answer"] for call in names["calls"]]]
    shared += [[question["pair"]["answer"] for question in names["test_questions"]]]
    shared += [card["choices"] for card in names["quiz_cards"]]
    shared += [[n["pair"]["answers"][0] for n in names["match_up_lines"] if not n["given"]]]
    games = [
        [hand["answers"] for hand in names["hands"] if hand["game"] == game]
        for game in ("memory", "loop", "dominoes")
    ]
    for sets in games:
        assert {answer for each in sets for answer in each} == set(answers)
        shared += sets
    assert [each for each in shared if set(answers[:2]) <= set(each)] == []
    assert len(names["calls"]) == len(rows) - 1


def test_a_match_up_keeps_to_one_side_by_giving_one_letter(shop):
    rows = [("un costume", "suit"), ("un tailleur", "lady's suit"), *ANIMALS, *MORE]
    pdf = build(shop, rows, ["match-up"]).pdf("match-up")
    ((letter, term),) = re.findall(r"\d ([A-J]) (un \w+)", text := pdf.text())
    assert f"{letter}. {dict(rows)[term]}" in text.replace("’", "'")
    assert (len(pdf), "One is done for you" in text) == (1, True)


def test_a_gap_in_another_language_says_which_word_it_wants(shop):
    rows = [(term, meaning, f"Voici {term} s{n}.") for n, (term, meaning) in enumerate(ANIMALS)]
    run = build(shop, [*rows, ("H2O", "water", "")], ["gap-fill", "word-search"])
    cues = dict(re.findall(r"s(\d)\. \[(\w+)\]", run.pdf("gap-fill").text()))
    assert cues == {"0": "cat", "1": "dog", "2": "cow", "3": "hen"}
    start = run.pdf("start-here").text()
    assert "Gap-fill has 4 of your 5 terms" in start and "puzzles have 4 of your 5 terms" in start


def test_short_words_beside_nouns_with_articles_are_translations(tmp_path):
    names = loaded(written(tmp_path, ANIMALS)).names
    assert [entry["written"] for entry in names["entries"]] == list(dict(ANIMALS))
    assert names["are_translations"] and "describe-it" not in [n["id"] for n in names["made"]]


def test_the_one_word_that_many_overlap_with_is_left_out(shop, tmp_path):
    discs = list(zip("red blue green yellow".split(), "🔴🔵🟢🟡", strict=True))
    path = written(tmp_path, [("circle", "⭕"), *discs, *THINGS], ("Word", "Picture"))
    for seed in range(3):
        left = loaded(path, seed=seed).names["uncalled"]
        assert [each["entry"]["term"] for each in left] == ["circle"]
    run = shop.build("--data", f"words={path}", "--only=loop", "--students=1", kit=KIT)
    assert run.files["loop"]["pieces"] == len(discs + THINGS)
    assert "circle" not in run.pdf("loop").text()
    assert "too many clues: circle." in run.pdf("start-here").text()


@pytest.mark.parametrize("seed", range(25))
def test_records_with_a_mark_in_common_never_meet(seed):
    chance = random.Random(seed)
    records = [{"id": n, "marks": [f"own {n}"]} for n in range(chance.randint(8, 40))]
    for mark in range(links := len(records) // 2):
        for record in chance.sample(records, 2):
            record["marks"].append(mark)
    size = chance.randint(1, len(records) - links)
    hands = Chance(seed).hands(records, 2, size, apart="marks", every=True)
    piles = Chance(seed).piles(records, size, apart="marks")
    for lot in (*hands, *piles, kept_apart(records, "marks")):
        assert all(set(a["marks"]).isdisjoint(b["marks"]) for a, b in combinations(lot, 2))
    assert {len(hand) for hand in hands} == {size} and max(map(len, piles)) <= size
    assert {each["id"] for hand in hands for each in hand} == set(range(len(records)))
    assert sorted(each["id"] for pile in piles for each in pile) == list(range(len(records)))
