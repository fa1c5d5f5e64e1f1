"""The sheets to write on, proved again from their deals."""

import random
import re
from collections import Counter
from itertools import product

import pytest

from tests.games.test_word_games import KIT, by_set, first_line, loaded, written
from tests.puzzles.test_grids import ORDINARY, is_connected, runs_in, times_in

HEADER = ("Term", "Definition", "Example")


def list_of(count):
    """From ten entries on, some have one definition, and some one term."""
    terms = [word.lower() for word in random.Random(count).sample(ORDINARY, count)]
    rows = [
        [term, f"The meaning of d{n:03} alone", f"See {term} s{n:03}."]
        for n, term in enumerate(terms)
    ]
    for n in range(9, count, 10):
        rows[n][1] = rows[n - 1][1]
        rows[n - 2][0::2] = rows[n - 3][0], f"Or {rows[n - 3][0]} s{n - 2:03}."
    return rows


@pytest.fixture(scope="module", params=[4, 5, 7, 12, 20, 21, 47, 200])
def dealt(request, tmp_path_factory):
    """The kit's tables, the rows, and whether a term is a right answer to a definition."""
    rows = list_of(request.param)
    path = written(tmp_path_factory.mktemp("list"), rows, HEADER)
    right = {(term, definition) for term, definition, _ in rows}
    return loaded(path, students=9).names, rows, lambda term, clue: (term, clue) in right


def test_no_game_has_two_right_answers(dealt):
    names, rows, is_right = dealt
    for game in ("memory", "loop", "dominoes"):
        hands = [hand["order"] for hand in names["hands"] if hand["game"] == game]
        for hand in hands:
            assert all(sum(is_right(a["answer"], b["clue"]) for a in hand) == 1 for b in hand)
        assert {(p["answer"], p["clue"]) for h in hands for p in h} == {tuple(r[:2]) for r in rows}
    for card in names["quiz_cards"]:
        assert sum(is_right(choice, card["asked"]) for choice in set(card["choices"])) == 1
    calls = [call["entry"] for call in names["calls"]]
    assert all(sum(is_right(a["answer"], b["clue"]) for a in calls) == 1 for b in calls)


def test_a_match_up_has_one_right_letter_and_never_the_nearest(dealt):
    names, rows, is_right = dealt
    lines = [line | {"set": line["sheet"]} for line in names["match_up_lines"]]
    for sheet in by_set(lines).values():
        assert 3 <= len(sheet) <= 20
        for line in sheet:
            for term in line["pair"]["answers"]:
                fits = {
                    n["letter"]: [is_right(term, c) for c in n["beside"]["clues"]] for n in sheet
                }
                assert all(fits[line["right"]])
                assert [n for n in fits if any(fits[n])] == [line["right"]] != [line["letter"]]
    asked = {pair for n in lines for pair in product(n["pair"]["answers"], n["pair"]["clues"])}
    assert asked == {tuple(row[:2]) for row in rows}


def test_each_gap_has_one_answer_in_its_bank(dealt):
    names, rows, is_right = dealt
    meanings = {row[2]: row[1] for row in rows}
    sentences, seen = {row[2] for row in rows}, set()
    for sheet in names["gap_fills"]:
        for gap in sheet["gaps"]:
            meaning = meanings[gap["word"].join(gap["around"])]
            begun = (word for word in sheet["bank"] if word.startswith(gap["start"]))
            assert {word for word in begun if is_right(word, meaning)} == {gap["word"]}
            seen.add(gap["word"].join(gap["around"]))
    assert seen == sentences


def test_both_versions_ask_the_same_terms_and_never_share_an_answer(dealt):
    names, rows, is_right = dealt
    first, second = ([q for q in names["test_questions"] if q["version"] == v] for v in "AB")
    asked = [Counter((q["section"], q["pair"]["answer"]) for q in each) for each in (first, second)]
    assert asked[0] == asked[1]
    assert min(len(rows) * 0.8, 20) <= len(first) <= 20
    assert all(a["right"] != b["right"] for a, b in zip(first, second, strict=True))
    for version in (first, second):
        clues = {q["letter"]: q["beside"]["clue"] for q in version if q["section"] == "match"}
        for question in version:
            term, clue = question["pair"]["answer"], question["pair"]["clue"]
            choices = zip("ABCD", question["choices"], strict=question["section"] == "choose")
            right = {
                "match": [letter for letter in clues if is_right(term, clues[letter])],
                "choose": [letter for letter, choice in choices if is_right(choice, clue)],
                "write": [row[0] for row in rows if row[1] == clue],
            }[question["section"]]
            assert sorted(right) == sorted(question["right"])


def test_a_crosswords_numbers_match_its_clues(dealt):
    names, rows, is_right = dealt
    used = set()
    for grid in (row["grid"] for row in names["crossword_grids"]):
        letters = {(each["x"], each["y"]): each["letter"] for each in grid["squares"]}
        starts = {
            each["number"]: (each["x"], each["y"]) for each in grid["squares"] if each["number"]
        }
        assert list(starts) == list(range(1, len(starts) + 1))
        terms = []
        for clue in (*grid["across"], *grid["down"]):
            (x, y), down = starts[clue["number"]], clue in grid["down"]
            terms.append(term := clue["record"]["entry"]["term"].upper())
            assert [letters[x + n * (not down), y + n * down] for n in range(len(term))] == [*term]
        assert (runs_in(letters), is_connected(letters)) == (sorted(terms), True)
        for word in (clue["record"] for clue in grid["across"] + grid["down"]):
            begun = (term.lower() for term in terms if term.startswith(word["start"].upper()))
            fitting = (term for term in begun if len(term) == len(word["letters"]))
            right = {term for term in fitting if is_right(term, word["entry"]["clue"])}
            assert right == {word["entry"]["term"]}
        used |= set(terms)
    assert used == {row[0].upper() for row in rows}


def test_a_word_search_has_each_term_once_and_nothing_rude(dealt):
    names, rows, _ = dealt
    used = set()
    for grid in (row["grid"] for row in names["word_search_grids"]):
        terms = [word["record"]["entry"]["term"].upper() for word in grid["words"]]
        lines = ["".join(line) for line in (*grid["rows"], *zip(*grid["rows"], strict=True))]
        assert all(any(term in line for line in lines) for term in terms)
        assert [times_in(grid["rows"], term) for term in terms[:4]] == [1] * len(terms[:4])
        for rude in ("ASS", "POO", "TIT", "SEX"):
            own = sum(len(re.findall(f"(?={rude}|{rude[::-1]})", term)) for term in terms)
            assert times_in(grid["rows"], rude) == own
        used |= set(terms)
    assert used == {row[0].upper() for row in rows}


def test_another_list_of_the_same_length_has_another_winner(tmp_path):
    winners = set()
    for letter in "abcefg":
        rows = [(f"{letter}{n}", f"The meaning of d{n}") for n in range(24)]
        cards = loaded(written(tmp_path, rows), students=28, only=("bingo",)).names["bingo_cards"]
        order = range(1, 25)
        wins = [first_line([n or None for n in card["squares"]], order) for card in cards]
        winners.add(wins.index(min(wins)))
    assert len(winners) > 3


def test_each_sentence_that_the_gap_fill_leaves_out_is_named(shop):
    rows = [("pear", "I like a pear."), ("plum", "I like a plum."), ("go", "She went home.")]
    rows += [("Ohm's law", "Use Ohm’s law."), ("fig", "One fig fell.")]
    path = written(shop.folder, rows, ("Term", "Example"))
    run = shop.build("--data", f"words={path}", "--only=gap-fill", kit=KIT)
    assert [each["line"] for each in run.problems if "gap-fill" in each["message"]] == [3, 4]
    assert len(run.pdf("gap-fill")) == 1


def test_a_first_entry_that_holds_a_headers_word_is_kept(tmp_path):
    (path := tmp_path / "list.csv").write_text(
        "die Antwort;answer;die Antworten;Die Antwort ist richtig.\n"
        "der Gruß;greeting;die Grüße;Der Gruß war freundlich.\n",
        encoding="utf-8",
    )
    assert loaded(path).names["terms"] == ["die Antwort", "der Gruß"]


@pytest.mark.parametrize(
    "rows",
    [
        [("Days from 3/4 to 17/4", "14"), ("A week after 1/5", "8/5"), ("3 x 4", "12")],
        [("Halloween", "31/10"), ("Christmas", "25/12"), ("April Fool", "1/4")],
    ],
)
def test_a_date_with_no_year_stays_as_typed(shop, rows):
    path = written(shop.folder, rows)
    run = shop.build("--data", f"words={path}", "--only=study-list", kit=KIT)
    text = run.pdf("study-list").text()
    assert all(cell in text for row in rows for cell in row if "/" in cell)


def test_terms_may_be_the_names_of_methods(shop):
    rows = [(term, f"Word {n}") for n, term in enumerate(["get", "items", "keys", "values"])]
    run = shop.build("--data", f"words={written(shop.folder, rows)}", "--only=memory", kit=KIT)
    assert all(term in run.pdf("memory").text() for term, _ in rows)


def test_a_word_search_lists_french_as_it_is_typed(shop):
    rows = [("Ça va ?", "How are you?"), ("l'oiseau", "bird"), ("le chat", "cat"), ("où", "where")]
    run = shop.build("--data", f"words={written(shop.folder, rows)}", "--only=word-search", kit=KIT)
    text = run.pdf("word-search").text()
    assert "*" not in text
    assert re.search("l['’]oiseau", text) and "le chat" in text


def test_twenty_terms_with_shared_answers_take_one_side(shop):
    rows = [("coche", "car", "Mi coche es rojo."), ("carro", "car", "Su carro va bien.")]
    rows += [("banco", "bank", "El banco abre."), ("banco", "bench", "Hay un banco verde.")]
    sheets = ("match-up", "gap-fill", "crossword", "word-search")
    path = written(shop.folder, rows + list_of(16), HEADER)
    run = shop.build("--data", f"words={path}", *(f"--only={n}" for n in sheets), kit=KIT)
    assert [len(run.pdf(sheet)) for sheet in sheets] == [1] * 4
    assert re.search("(coche|carro) or (coche|carro)", run.pdf("match-up").text())
    assert re.search(r"Mi co\b", run.pdf("gap-fill").text())
    assert re.search(r"car – ca…\s\(5\)", run.pdf("crossword").text())
    assert run.pdf("word-search").text().count("banco") == 1


def test_entries_that_nothing_tells_apart_go_on_different_sheets(tmp_path):
    rows = [("shore", "coast", "Walk the shore."), ("bank", "coast", "A muddy bank.")]
    rows += [("bank", "lender", "My bank is shut."), ("bankside", "coast", "See the bankside.")]
    names = loaded(written(tmp_path, rows + list_of(5), HEADER)).names
    assert (len(names["match_ups"]), len(names["gap_fills"])) == (4, 4)
