"""The wrong answers that the quiz and the test offer have the form of the right one."""

import json
import random
import re

import pytest

from generator.expressions.meanings import meaning
from generator.expressions.near_misses import near_misses
from tests.games.test_word_games import KIT, loaded, written

HEADER = ("Question", "Answer", "Wrong")
CAPITALS = [("Peru", "Lima"), ("Mali", "Bamako"), ("Chad", "Ndjamena"), ("Laos", "Vientiane")]
TRIVIA = [(f"What is the capital of {land}?", city) for land, city in CAPITALS]
TRIVIA += [
    (f"What is the word for a young {n}?", f"A {n}let") for n in ("pig", "owl", "eag", "hog")
]
TRIVIA += [("Who wrote Hamlet?", "Shakespeare"), ("Can penguins fly?", "No, they swim")]
TRIVIA += [("When was the Battle of Hastings?", "1066")]
TRIVIA += [("Why is the sky blue?", "Air scatters blue light more than it does red light")]


def choices_in(kit):
    quiz = [(card["asked"], card["choices"]) for card in kit.names["quiz_cards"]]
    test = [(q["pair"]["clue"], q["choices"]) for q in kit.names["test_questions"] if q["choices"]]
    return quiz, test


@pytest.mark.parametrize("seed", range(3))
def test_a_question_borrows_only_from_questions_like_it(tmp_path, seed):
    kit = loaded(written(tmp_path, TRIVIA, HEADER), seed=seed)
    quiz, test = choices_in(kit)
    assert {asked for asked, _ in TRIVIA} - dict(quiz).keys() == {TRIVIA[8][0], TRIVIA[11][0]}
    assert all(
        set(own) == {city for _, city in CAPITALS} for asked, own in quiz if "capital" in asked
    )
    for asked, choices in quiz + test:
        form = {"Can": "Yes|No", "When": r"10\d\d", "What": r"[BLNV]\w+|A \w+let"}[asked.split()[0]]
        assert all(re.fullmatch(form, choice) for choice in choices)
    assert len(kit.names["test_questions"]) == 2 * len(TRIVIA)


def test_a_question_that_is_left_out_is_named_until_it_has_a_wrong_answer(shop):
    def build(rows):
        return shop.build(
            "--data", f"words={written(shop.folder, rows, HEADER)}", "--only=quiz", kit=KIT
        )

    run = build(TRIVIA)
    assert [(p["line"], "not in the quiz" in p["message"]) for p in run.problems] == [
        (10, True),
        (13, True),
    ]
    assert "asks 10 of your 12 questions" in run.pdf("start-here").text()
    run = build([*TRIVIA[:8], (*TRIVIA[8], "Marlowe")])
    assert (run.problems, run.pdf("quiz").text().count("Marlowe")) == ([], 1)


def test_questions_that_are_all_unlike_make_no_quiz(tmp_path):
    rows = [TRIVIA[0], TRIVIA[8], TRIVIA[11], ("Where do bees live?", "In hives")]
    kit = loaded(written(tmp_path, rows, HEADER))
    assert "add a column called Wrong answers" in kit.left_out["quiz"]
    assert "loop" in kit.parts


def test_a_long_answer_is_still_the_answer(shop):
    rows = [(f"Why is {n} so?", f"Because of all that {n} does", "By luck") for n in "abcdefgh"]
    path = written(shop.folder, rows, HEADER)
    names = loaded(path).names
    assert {card["asked"] for card in names["quiz_cards"]} == {row[0] for row in rows}
    text = shop.build("--data", f"words={path}", "--only=test", kit=KIT).pdf("test").text(0)
    to_write = text.partition("Write the answer")[2]
    assert (to_write.count("Why is"), "Because" in to_write) == (2, False)


def test_a_short_answer_to_a_sum_stays_on_one_line(shop):
    rows = [(f"Expand {n}(x + 11)", f"{n}x + {n}{n}") for n in range(2, 8)]
    run = shop.build("--data", f"words={written(shop.folder, rows)}", "--only=dominoes", kit=KIT)
    assert all(answer in "\n".join(run.pdf("dominoes").lines()) for _, answer in rows)


def test_a_noun_does_not_stand_against_reflexive_verbs(tmp_path):
    nouns = ["le matin", "la nuit", "l'après-midi", "des heures"]
    verbs = ["se lever", "s'habiller", "se raser", "se réveiller", "s'endormir"]
    rows = [(term, f"meaning {'abcdefghi'[n]}") for n, term in enumerate(nouns + verbs)]
    quiz, _ = choices_in(loaded(written(tmp_path, rows)))
    assert [set(own) <= set(nouns) or set(own) <= set(verbs) for _, own in quiz] == [True] * 9


def test_a_question_is_not_offered_its_own_subject(tmp_path):
    rows = [("What is fifth from the Sun?", "Jupiter"), ("What is our star?", "The Sun")]
    rows += [("What is red?", "Mars"), ("What is hottest?", "Venus"), ("What has rings?", "Saturn")]
    assert "The Sun" not in dict(choices_in(loaded(written(tmp_path, rows)))[0])[rows[0][0]]


@pytest.mark.parametrize(
    ("header", "answers"),
    [
        (("Question", "A", "B", "C", "Answer"), ["b", "C)"]),
        (("Question", "Option 1", "Option 2", "Option 3", "Right"), ["2", "3"]),
        (("Question", "Choice 1", "Choice 2", "Choice 3", "Correct answer"), ["Lima", "paris"]),
    ],
)
def test_a_quiz_that_has_its_choices_keeps_them(tmp_path, header, answers):
    rows = [
        ("Peru's capital is", "Cali", "Lima", "Quito"),
        ("France's is", "Nice", "Lyon", "Paris"),
    ]
    rows = [
        (f"{n}. {row[0]}", *row[1:], answer)
        for n in "ab"
        for row, answer in zip(rows, answers, strict=True)
    ]
    names = loaded(written(tmp_path, rows, header)).names
    assert len(names["quiz_key"]) == 4
    assert {each["right"] for each in names["test_questions"]} == set("ABC")
    for card, key in zip(names["quiz_cards"], names["quiz_key"], strict=True):
        right = card["choices"]["ABCD".index(key["letter"])].title()
        own = next(row for row in rows if row[0] == card["asked"])
        assert right == ("Lima" if "Peru" in own[0] else "Paris")
        assert set(own[1:4]) == {choice.title() for choice in card["choices"]}


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([("1 + 1?", "2", "1", "1"), ("1 + 0?", "2", "1", "2")], "which choice is right"),
        (
            [("Peru?", "Lima", "Cali", "1,2"), ("Mali?", "Gao", "Bamako", "2")],
            "none of its choices",
        ),
    ],
)
def test_an_answer_that_may_point_at_another_choice_is_refused(shop, rows, said):
    path = written(shop.folder, rows, ("Question", "Option 1", "Option 2", "Answer"))
    problems = shop.check("--data", f"words={path}", kit=KIT).problems
    assert any(said in each["message"] for each in problems if each["severity"] == "error")


def test_choices_that_name_each_other_keep_their_order(tmp_path):
    rows = [(f"What floats {n}?", "Cork", "Ice", "Lead", "Both A and B", "D") for n in "abcd"]
    rows += [(f"What sinks {n}?", "Cork", "Ice", f"Lead {n}", "Oil", "C") for n in "wxyz"]
    kit = loaded(written(tmp_path, rows, ("Question", "A", "B", "C", "D", "Answer")))
    quiz, _ = choices_in(kit)
    assert [own for asked, own in quiz if "floats" in asked] == [list(rows[0][1:5])] * 4
    others = [*kit.names["test_questions"], *kit.names["match_up_lines"]]
    assert {each["pair"]["clues"][0][:10] for each in others} == {"What sinks"}


def test_wrong_answers_and_choices_may_be_lists_in_json(shop):
    rows = [
        {"question": f"Q{n}?", "answer": "Tin", "incorrect_answers": ["Ash", "Oak", "Elm"]}
        for n in "ab"
    ]
    rows += [
        {"question": f"Q{n}?", "answer": "Tin", "options": ["Ash", "Tin", "Oak", "Elm"]}
        for n in "cd"
    ]
    cards = loaded(shop.write("a.json", json.dumps(rows))).names["quiz_cards"]
    assert [sorted(card["choices"]) for card in cards] == [["Ash", "Elm", "Oak", "Tin"]] * 4


def test_a_sum_borrows_no_answer_of_another_sort(tmp_path):
    rows = [(f"{n} x 7", str(n * 7)) for n in range(2, 8)]
    rows += [("Quarter past three", "3:15"), ("50 + 25 minutes", "1 hour 15 minutes")]
    quiz = dict(choices_in(loaded(written(tmp_path, rows, HEADER)))[0])
    assert [choice[1:] for choice in quiz["Quarter past three"]] == [":15"] * 4
    assert len(quiz) == len(rows) - 1


@pytest.mark.parametrize("words", [5, 7, 13, 30])
@pytest.mark.parametrize("print_size", [[], ["--large-print"]])
def test_a_root_over_a_number_fits_a_loop_card(shop, words, print_size):
    rows = [(f"{'work ' * words}1/√{n}", f"√{n}/{n}") for n in (2, 3, 5)]
    run = shop.check(
        "--data", f"words={written(shop.folder, rows)}", "--only=loop", *print_size, kit=KIT
    )
    assert run.problems == []


def test_a_question_with_many_right_answers_is_given_no_wrong_ones(tmp_path):
    rows = [(f"What is {n} + 1?", str(n + 1)) for n in range(1, 6)] + [("Name a prime", "7")]
    quiz, test = choices_in(loaded(written(tmp_path, rows, HEADER)))
    assert {asked for asked, _ in quiz + test} == {asked for asked, _ in rows[:5]}


def test_a_lone_price_or_percentage_does_not_stand_out(tmp_path):
    rows = [(f"{n} x 7", str(n * 7)) for n in range(2, 8)]
    rows += [("£9 ÷ 2", "£4.50"), ("3/4 as a percentage", "75%")]
    quiz, test = choices_in(loaded(written(tmp_path, rows, HEADER)))
    assert len(quiz) == len(rows)
    for _, choices in quiz + test:
        assert len({re.sub(r"\d+", "", choice) for choice in choices}) == 1
        assert len(set(choices)) == 4


def test_a_made_up_amount_is_not_the_questions_other_answer(tmp_path):
    rows = [("Which length fits?", f"{n} cm") for n in (5, 6)]
    rows += [(f"What is {n} x 7?", str(n * 7)) for n in range(2, 8)]
    quiz, test = choices_in(loaded(written(tmp_path, rows, HEADER)))
    assert [len({"5 cm", "6 cm"} & set(own)) for asked, own in quiz if "length" in asked] == [1, 1]
    assert not any({"5 cm", "6 cm"} <= set(own) for _, own in test)


@pytest.mark.parametrize(
    ("right", "form"),
    [
        ("£4.50", r"£\d\.50"),
        ("300,000 km", r"\d\d0,000 km"),
        ("0,75", r"[01],\d5"),
        ("1945", r"19[3-6][05]"),
        ("-8", r"-\d+"),
        ("0", r"[1-3]"),
        ("2 hours", r"[3-5] hours"),
        ("About 28 days", r"About \d[38] days"),
        ("3:55", r"[1-6]:55"),
        ("23:00", r"2[0-2]:00"),
        ("09:30", r"\d\d:30"),
        ("1930s", r"19\d0s"),
        ("-1.6 × 10⁻¹⁹ C", r"-[2-4]\.6 × 10⁻¹⁹ C"),
        ("9 x 10^3", r"[6-8] x 10\^3"),
        ("About 330 m/s", r"About \d[38]0 m/s"),
        ("2π", r"[3-5]π"),
        ("(x + 2)(x - 5)", r"\(x \+ 2\)\(x - \d\)"),
        ("12:1", r"1\d:\d"),
        ("2x + 6", r"2x \+ \d"),
        ("1 1/2", r"1 \d/\d"),
        (r"\(\frac{5}{6}\)", r"\\\(\\frac\{\d\}\{\d+\}\\\)"),
    ],
)
def test_a_near_miss_has_the_form_but_not_the_value(right, form):
    chance = random.Random(1).random
    for misses in (near_misses(right, 3, chance) for _ in range(20)):
        assert all(re.fullmatch(form, each) for each in misses)
        assert len({meaning(each) for each in (right, *misses)}) == 4


def test_the_right_amount_is_at_any_place_among_its_near_misses():
    chance = random.Random(2).random
    drawn = (near_misses("56", 3, chance) for _ in range(60))
    assert {sum(int(each) < 56 for each in misses) for misses in drawn} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    "text",
    [
        "CO2",
        "1914-1918",
        "1642–51",
        "1 hour 15 minutes",
        "1 < x < 4",
        "5√2",
        "x = 1, x = 2",
        "1st",
        "31 December",
        "1/2/2020",
        "1 hour",
        "Henry 8",
    ],
)
def test_what_is_not_just_an_amount_has_no_near_miss(text):
    assert near_misses(text, 3, random.Random(3).random) == []


def test_a_colour_stands_only_against_colours(tmp_path):
    colours = {"rojo": "🔴", "azul": "🔵", "verde": "🟢", "morado": "🟣"}
    things = {"pez": "🐟", "pelota": "⚽", "tomate": "🍅", "rana": "🐸", "uvas": "🍇"}
    path = written(tmp_path, (colours | things).items(), ("Word", "Picture"))
    quiz, test = choices_in(loaded(path))
    assert len(quiz) == 9
    assert all(set(own) <= set(colours) or set(own) <= set(things) for _, own in quiz + test)


def test_instructions_are_questions_unless_they_are_translated(tmp_path):
    rows = [(f"Conjugate the verb 'être' for {n}.", n[::-1]) for n in ("nous", "vous", "elle")]
    kit = loaded(written(tmp_path, rows))
    assert (kit.names["clued_by"], "describe-it" in kit.left_out) == ("questions", True)
    rows = [("Open the door.", "Ouvre la porte."), ("Close the book.", "Ferme le livre.")]
    assert loaded(written(tmp_path, rows)).names["clued_by"] == "partners"


def test_questions_with_their_own_choices_share_a_test_though_they_share_answers(tmp_path):
    empires = ["Rome", "Egypt", "Greece", "Persia"]
    rows = [(f"Who built wonder {n}?", *empires, "ABCD"[n % 4]) for n in range(12)]
    names = loaded(written(tmp_path, rows, ("Question", "A", "B", "C", "D", "Answer"))).names
    assert len(names["test_questions"]) == 24
    for each in names["test_questions"]:
        number = int(re.search(r"\d+", each["pair"]["clue"])[0])
        assert each["choices"]["ABCD".index(each["right"])] == empires[number % 4]


def test_one_of_several_is_given_no_wrong_answers(tmp_path):
    rows = [*TRIVIA[:4], ("What is one city of Peru?", "Cusco")]
    assert rows[4][0] not in dict(choices_in(loaded(written(tmp_path, rows, HEADER)))[0])
