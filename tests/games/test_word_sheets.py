"""The sheets to write on, and lists whose entries share answers, proved again from their deals."""

import random
import re
from collections import Counter

import pikepdf
import pytest
from PIL import Image, ImageStat

from generator.expressions.meanings import families
from generator.kit.data.list_pictures import give_pictures
from generator.problems import Problems
from tests.games.test_word_games import KIT, by_set, first_line, loaded, written
from tests.puzzles.test_grids import ORDINARY, is_connected, runs_in, times_in
from tests.support import SQUARE, where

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
            term = line["pair"]["answer"]
            letters = [each["letter"] for each in sheet if is_right(term, each["beside"]["clue"])]
            assert letters == [line["right"]] != [line["letter"]]
    assert {line["pair"]["answer"] for line in lines} == {row[0] for row in rows}


def test_each_gap_has_one_answer_in_its_bank(dealt):
    names, rows, _ = dealt
    sentences, seen = {row[2] for row in rows}, set()
    for sheet in names["gap_fills"]:
        for gap in sheet["gaps"]:
            fitting = [word for word in sheet["bank"] if word.join(gap["around"]) in sentences]
            assert fitting == [gap["word"]]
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
    names, rows, _ = dealt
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
        assert len({c["record"]["entry"]["clue"] for c in grid["across"] + grid["down"]}) == len(
            terms
        )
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


def test_two_answers_of_one_value_are_never_offered_together(tmp_path):
    rows = [("1/4 + 1/4", "1/2", "50%"), ("25% of 2", "0.5", ""), ("1 1/2 + 2 1/4", "3 3/4", "")]
    rows += [("11 x 3 / 4", "33/4", ""), ("2^3", "8", ""), ("2/3 × 3/5", "2/5", "")]
    kit = loaded(written(tmp_path, rows, ("Question", "Answer", "Wrong")))
    for card in kit.parts["quiz"].data:
        assert len({"1/2", "0.5", "50%"} & set(card["choices"])) <= 1
    assert len(set(kit.names["kin"])) == 5
    assert not {"describe-it", "gap-fill", "crossword", "word-search"} & set(kit.parts)


def test_a_word_with_and_without_its_article_is_one_answer(tmp_path):
    rows = [("el coche", "the car"), ("el carro", "car"), ("andar", "to walk"), ("caminar", "walk")]
    rows += [("el papa", "the pope"), ("la papa", "the potato"), ("a", "to"), ("ir", "to go")]
    assert loaded(written(tmp_path, rows)).names["kin"] == [1, 1, 2, 2, 3, 4, 5, 6]


def test_the_test_offers_a_teachers_own_wrong_answers(tmp_path):
    rows = [(f"{n} x 100", f"{n}00", f"{n}0; {n}000; 10{n}") for n in range(11, 17)]
    names = loaded(written(tmp_path, rows, ("Question", "Answer", "Wrong"))).names
    offered = [set(each["choices"]) for each in names["test_questions"] if each["choices"]]
    assert len(offered) == 8
    assert all(each in [{row[1], *row[2].split("; ")} for row in rows] for each in offered)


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


def test_a_picture_goes_to_the_word_that_is_spelt_as_it_is(tmp_path):
    entries = [("el papá", "dad"), ("la papa", "potato"), ("el limón", "lemon")]
    rows = loaded(written(tmp_path, entries)).names["words"]
    give_pictures(rows, ["papa.png", "limon.png"], Problems())
    assert [row["picture"] for row in rows] == ["", "papa.png", "limon.png"]


def test_wrong_answers_have_the_form_of_the_right_one(tmp_path):
    kinds = [
        ["el cuaderno", "la mesa", "el lápiz", "la silla", "el libro"],
        ["¿Cómo estás?", "¿Dónde vives?", "¿Qué hora es?", "¿Cuántos años tienes?"],
        ["si", "no", "pero", "con"],
    ]
    rows = [(term, f"meaning {'abcdefghijklm'[n]}") for n, term in enumerate(sum(kinds, []))]  # noqa: RUF017
    kit = loaded(written(tmp_path, rows))
    for card in kit.parts["quiz"].data:
        assert any(set(card["choices"]) <= set(kind) for kind in kinds)
    assert "describe-it" not in kit.parts


def test_a_picture_that_is_only_a_colour_is_left_out_in_black_ink(shop):
    pictures = dict(zip("abcdefghijkl", [*"🐱🐶🐷🐮🍊🚌🐟🎩🔴🍎🍏", "🇫🇷"], strict=True))
    path = written(shop.folder, pictures.items(), ("Word", "Picture"))
    run = shop.check("--data", f"words={path}", "--only=bingo", "--ink=bw", kit=KIT)
    assert [re.search("“(.)”", each["message"])[1] for each in run.warnings] == list("ijkl")
    assert shop.check("--data", f"words={path}", "--only=bingo", kit=KIT).problems == []


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_picture_files_that_only_colour_tells_apart_are_refused_in_black_ink(shop, kind):
    for name, left in (("red", 1), ("green", 1), ("blue", 4)):
        svg = f'<rect x="{left}" y="1" width="5" height="8" fill="{name}"/>'
        shop.write(f"{name}.svg", SQUARE.format(svg))
        picture = Image.new("RGB", (900, 900), "white")
        picture.paste(name, (90 * left, 90, 90 * left + 450, 810))
        picture.save(shop.kit / f"{name}.png")
    rows = [(name, f"{name}.{kind}") for name in ("red", "blue", "green")]
    options = "--data", f"words={written(shop.kit, rows, ('Word', 'Picture'))}", "--only=memory"
    assert where(shop.check(*options, "--ink=bw", kit=KIT).error) == ("list.csv", 4)
    assert shop.check(*options, kit=KIT).problems == []


def test_a_yellow_picture_shows_in_black_ink_and_a_fainter_one_is_refused(shop):
    shop.write("gold.svg", SQUARE.format('<circle cx="5" cy="5" r="4" fill="gold"/>'))
    for n, colour in enumerate(["yellow", "ivory", "navy"], 1):
        picture = Image.new("RGBA", (600, 600))
        picture.paste(colour, (0, 0, 200 * n, 600))
        picture.save(shop.kit / f"{colour}.png")
    rows = [("a", "yellow.png"), ("b", "navy.png"), ("c", "ivory.png"), ("d", "gold.svg")]

    def build(rows):
        path = written(shop.kit, rows, ("Word", "Picture"))
        return shop.build("--data", f"words={path}", "--only=flash-cards", "--ink=bw", kit=KIT)

    assert [where(each)[1] for each in build(rows).errors] == [4]
    with pikepdf.open(build(rows[:1]).pdf("flash-cards").path) as pdf:
        [image] = [n for n in pdf.objects if isinstance(n, pikepdf.Stream) and "/SMask" in n]
        yellow = pikepdf.PdfImage(image).as_pil_image().convert("L")
    yellow = yellow.crop((0, 0, yellow.width // 4, yellow.height))
    assert 0.2 < 1 - ImageStat.Stat(yellow).mean[0] / 255 < 0.3


def test_twenty_pale_drawings_are_large_and_have_edges_on_one_side_in_black_ink(shop):
    for n in range(20):
        shop.write(
            f"p{n}.svg",
            SQUARE.format(f'<rect x="1" y="1" width="{4 + n / 5}" height="8" fill="ivory"/>'),
        )
    path = written(shop.kit, [(f"w{n}", f"p{n}.svg") for n in range(20)], ("Word", "Picture"))
    run = shop.build(
        "--data", f"words={path}", "--only=match-up", "--only=test", "--ink=bw", kit=KIT
    )
    sheet = run.pdf("match-up")
    assert (len(sheet), len(run.pdf("test"))) == (1, 2)
    (left, top), right = sheet.at("A."), sheet.at("B.")[0]
    drawing = sheet.picture().convert("L").crop((left + 14, top - 10, right - 8, top + 60))
    _, upper, _, lower = drawing.point(lambda level: level < 160).getbbox()
    assert lower - upper > 50


def test_days_of_one_value_are_not_one_answer(shop):
    rows = [("New Year", "1/1"), ("Groundhog", "2/2"), ("Mayo", "5/5"), ("Halloween", "31/10")]
    run = shop.build("--data", f"words={written(shop.folder, rows)}", "--only=match-up", kit=KIT)
    assert len(run.pdf("match-up")) == 1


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


@pytest.mark.parametrize(
    "answers",
    [
        ("50p", "£0.50", "half a pound", "fifty pence"),
        ("8 oz", "half a pound"),
        ("€0.50", "50 cents"),
        ("30 mins", "half an hour", "thirty minutes"),
        ("3/4 of an hour", "three quarters of an hour", "45 minutes"),
        ("1h20", "80 min", "an hour and twenty minutes"),
        ("two and a half", "2.5"),
        ("a hundred and twenty-one", "121"),
        ("15:30", "3:30 pm", "half past three"),
        ("a quarter to two", "1:45"),
        ("1000 cm2", "0.1 m²"),
        ("100°C", "100 degrees Celsius"),
        ("newton", "Newtons"),
        ("carbon dioxide", "Carbon dioxide (CO2)", "CO2"),
    ],
)
def test_one_answer_in_other_words_is_one_family_and_no_more(answers):
    others = [
        "two hours",
        "4:30",
        "21",
        "3 cm",
        "oxygen (O2)",
        "half",
        "a cat",
        "(x+1)(x+2)",
        "x+1",
    ]
    found = families([*answers, *others], articles=["a", "an"], plurals=True)
    assert found == [1] * len(answers) + list(range(2, len(others) + 2))


def test_sums_in_words_are_asked_and_their_amounts_are_written(tmp_path):
    rows = [(f"Half of {n} kg", f"{n * 500} g") for n in range(1, 9)]
    kit = loaded(written(tmp_path, rows))
    assert {row["answer"] for row in kit.names["sheet_pairs"]} == {answer for _, answer in rows}
    assert "describe-it" in kit.left_out
    numbers = enumerate(["one", "two", "three", "four", "five"], 1)
    assert not loaded(written(tmp_path, list(numbers))).names["has_sums"]


def test_a_remark_in_a_clue_rules_out_the_other_word_in_the_key(tmp_path):
    rows = [(f"chien{n}", f"dog{n}") for n in "abcdefghijklmnopqrst"]
    rows += [(f"{term}ne", f"{clue} (female)") for term, clue in rows]
    asked = loaded(written(tmp_path, rows)).names["test_questions"]
    keys = [(q["pair"]["clue"], len(q["right"])) for q in asked if q["section"] == "write"]
    assert {count for clue, count in keys if "(" in clue} == {1}
    assert {count for clue, count in keys if "(" not in clue} == {2}


def test_a_word_search_lists_french_as_it_is_typed(shop):
    rows = [("Ça va ?", "How are you?"), ("l'oiseau", "bird"), ("le chat", "cat"), ("où", "where")]
    run = shop.build("--data", f"words={written(shop.folder, rows)}", "--only=word-search", kit=KIT)
    text = run.pdf("word-search").text()
    assert "*" not in text
    assert re.search("l['’]oiseau", text) and "le chat" in text
