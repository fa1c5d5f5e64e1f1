"""Which answers of a word list are one answer, and which may stand against which."""

import re

import pytest

from generator.expressions.emoji_colours import in_black
from generator.expressions.meanings import families
from tests.games.test_word_games import KIT, loaded, written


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


def test_days_of_one_value_are_not_one_answer(shop):
    rows = [("New Year", "1/1"), ("Groundhog", "2/2"), ("Mayo", "5/5"), ("Halloween", "31/10")]
    run = shop.build("--data", f"words={written(shop.folder, rows)}", "--only=match-up", kit=KIT)
    assert len(run.pdf("match-up")) == 1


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
        ("100°C", "100 degrees Celsius", "212 °F"),
        ("What's your name?", "What is your name?", "what’s your name"),
        ("1945", "8 May 1945", "1944-45", "September 2, 1945"),
        ("√2/2", "1/√2", "sqrt(2)/2"),
        ("Jupiter or Saturn", "Saturn", "Jupiter"),
        ("I can't swim", "I cannot swim"),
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


def test_each_form_of_one_value_stays_with_its_question(shop):
    rows = [("Write 1/2 as a decimal", "0.5", ""), ("Simplify 4/8", "1/2", "2/4")]
    rows += [(f"{n} x 7", str(n * 7), "") for n in range(2, 6)]
    path = written(shop.folder, rows, ("Question", "Answer", "Wrong"))
    pairs = [line["pair"] for line in loaded(path).names["match_up_lines"]]
    asked = [each for pair in pairs for each in zip(pair["clues"], pair["answers"], strict=True)]
    assert (len(pairs), sorted(asked)) == (5, sorted(row[:2] for row in rows))
    [notice] = shop.check("--data", f"words={path}", "--only=quiz", kit=KIT).problems
    assert (notice["line"], "same value" in notice["message"]) == (3, True)


def test_the_key_gives_each_meaning_of_a_term_its_own_memory_set(shop):
    rows = [("bank", "lender"), ("bank", "shore"), ("ash", "tree"), ("owl", "bird")]
    options = "--data", f"words={written(shop.folder, rows)}", "--students=8", "--only=memory"
    key = shop.build(*options, kit=KIT).pdf("answer-key").text()
    assert sorted(re.findall(r"(?:lender|shore) \((.*?)\)", key)) == ["1", "2"]


def shared_lines(kit):
    pairs = [line["pair"] for line in kit.names["match_up_lines"]]
    return sorted((pair["answers"], pair["clues"]) for pair in pairs if pair["answers"][1:])


def test_a_full_stop_makes_no_second_answer(tmp_path):
    rows = [("Which gas do plants make?", "Oxygen"), ("Which gas relights a splint?", "oxygen.")]
    rows += [(f"What is the name of part {n}?", f"Part {n}") for n in "abcd"]
    kit = loaded(written(tmp_path, rows))
    assert kit.names["kin"] == [1, 1, 2, 3, 4, 5]
    assert shared_lines(kit) == [(["Oxygen", "oxygen."], [rows[0][0], rows[1][0]])]


def test_a_remark_in_a_translation_is_no_other_word_for_it(tmp_path):
    rows = [("jugar", "to play (a sport)"), ("el deporte", "sport"), ("caliente", "hot (food)")]
    rows += [("la comida", "food"), ("caluroso", "hot")]
    assert loaded(written(tmp_path, rows)).names["kin"] == [1, 2, 3, 4, 3]


def test_a_verb_and_its_noun_keep_their_own_clues(tmp_path):
    rows = [(f"cocinar{n}", f"to cook{n}") for n in "abcdefghijklmnopqrst"]
    rows += [(f"cocinero{n}", f"cook{n}") for n in "abcdefghijklmnopqrst"]
    kit, clues = loaded(written(tmp_path, rows)), dict(rows)
    lines = shared_lines(kit)
    assert len(lines) == 20
    assert all([clues[answer] for answer in answers] == own for answers, own in lines)
    asked = [each for each in kit.names["test_questions"] if each["section"] == "write"]
    assert {len(each["right"]) for each in asked if "to " in each["pair"]["clue"]} == {1}


def test_symbols_are_the_clues_of_a_sheet_and_keep_their_capitals(tmp_path):
    rows = [("Cobalt", "Co"), ("Carbon monoxide", "CO"), ("Helium", "He"), ("Carbon", "C")]
    kit = loaded(written(tmp_path, [*rows, ("Sodium", "Na")]))
    assert (kit.names["kin"], shared_lines(kit)) == ([1, 2, 3, 4, 5], [])
    assert {"HELIUM", "CARBON"} < {word["letters"] for word in kit.names["puzzle_words"]}
    assert "describe-it" in kit.left_out


def test_symbols_that_differ_in_case_or_after_a_stroke_are_all_called(tmp_path):
    symbols = ["m", "M", "s", "S", "K", "k", "m/s", "N", "n", "W"]
    rows = [(symbol, f"unit {'abcdefghij'[n]}") for n, symbol in enumerate(symbols)]
    names = loaded(written(tmp_path, rows)).names
    assert sorted(call["entry"]["term"] for call in names["calls"]) == sorted(symbols)
    assert len(names["match_ups"]) == 1


@pytest.mark.parametrize(
    ("rows", "is_made"),
    [
        ([("雨", "rain, a shower"), ("開ける", "to open (v.t.)"), ("朝", "early morning")], False),
        (
            [("Vacuole", "A space filled with sap"), ("Enzyme", "It speeds up a reaction"),
             ("Animal cells have a cell wall, as all the cells of a plant do.", "False")],
            True,
        ),
    ],
)  # fmt: skip
def test_describe_it_goes_by_the_usual_row(tmp_path, rows, is_made):
    assert ("describe-it" in loaded(written(tmp_path, rows)).parts) == is_made


@pytest.mark.parametrize(
    "answers",
    [
        ("How are you?", "how are you"),
        ("¡Hola!", "hola"),
        ("180°", "180"),
        ("Charles Dickens", "Dickens"),
    ],
)
def test_an_answer_goes_with_its_short_form(answers):
    assert families([*answers, "5!", "5", "5x", "Marie Curie"], plurals=True) == [1, 1, 2, 3, 4, 5]


def test_a_measure_goes_with_its_own_figures_and_no_other_form_of_them():
    assert families(["0.75 kg", "3/4", "75%", "2 cm", "2"]) == [1, 2, 2, 3, 3]


def test_two_days_of_one_year_are_two_answers():
    assert families(["8 May 1945", "2 September 1945", "May 1945"]) == [1, 2, 1]


def test_dates_are_matched_and_not_described(tmp_path):
    kit = loaded(
        written(tmp_path, [(1600 + n, f"The founding of town {'abcde'[n]}") for n in range(5)])
    )
    assert (kit.names["clued_by"], "describe-it" in kit.left_out) == ("partners", True)


def test_an_article_makes_a_noun_another_word_than_its_verb(tmp_path):
    rows = [("le livre", "book"), ("réserver", "to book"), ("l'eau", "water")]
    rows += [("arroser", "to water"), ("marcher", "to walk"), ("se promener", "walk")]
    assert loaded(written(tmp_path, rows)).names["kin"] == [1, 2, 3, 4, 5, 5]


def test_meanings_that_overlap_are_not_called_equal(tmp_path):
    rows = [(f"tu{n}", f"you{n}") for n in "abcdefghijklmnopqrst"]
    rows += [(f"on{n}", f"we{n}, you{n}") for n in "abcdefghijklmnopqrst"]
    kit, clues = loaded(written(tmp_path, rows)), dict(rows)
    assert [[clues[answer] for answer in answers] for answers, _ in shared_lines(kit)] == [
        own for _, own in shared_lines(kit)
    ]
    asked = [each for each in kit.names["test_questions"] if each["section"] == "write"]
    counts = {("," in each["pair"]["clue"], len(each["right"])) for each in asked}
    assert counts == {(True, 1), (False, 2)}


def test_nouns_with_no_definition_are_not_alike_for_their_article(tmp_path):
    rows = [("le chat",), ("le chien",), ("la vache",), ("la poule",)]
    assert loaded(written(tmp_path, rows, ("Term",))).names["kin"] == [1, 2, 3, 4]


def test_opposites_are_not_called_meanings(shop):
    rows = [("old", "new"), ("young", "old"), ("hard", "soft"), ("difficult", "easy")]
    path = written(shop.folder, [*rows, ("wet", "dry"), ("rich", "poor")], ("Word", "Antonym"))
    kit = loaded(path)
    assert (kit.names["kin"], shared_lines(kit)) == ([1, 1, 2, 2, 3, 4], [])
    run = shop.build("--data", f"words={path}", "--only=match-up", "--only=loop", kit=KIT)
    sheet = run.pdf("match-up").text()
    assert ("goes with its opposite" in sheet, "meaning" in sheet) == (True, False)
    assert "Opposites" in run.pdf("loop").text()


def test_a_range_is_no_subtraction():
    ranges = ["96-98°F", "97-99°F", "10-20", "20–30", "£1-£3", "£2-£4", "2-3 days", "3-4 days"]
    assert families([*ranges, "9-2", "7", "3 - 5", "-2"]) == [*range(1, 9), 9, 9, 10, 10]


def test_a_heart_that_is_known_by_its_colour_is_left_out_in_black():
    assert in_black(["💙", "\U0001fa77", "🐟"]) == ["", "", "🐟"]
