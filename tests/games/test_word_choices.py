"""The wrong answers that the quiz and the test offer have the form of the right one."""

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
    rows = [(f"Why is {n} so?", f"Because of all the things that {n} does") for n in "abcdefgh"]
    path = written(shop.folder, rows, HEADER)
    names = loaded(path).names
    assert {card["asked"] for card in names["quiz_cards"]} == dict(rows).keys()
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
    rows = [("What is the Sun made of?", "Hydrogen"), ("What is our star?", "The Sun"), *TRIVIA[:4]]
    assert "The Sun" not in dict(choices_in(loaded(written(tmp_path, rows)))[0])[rows[0][0]]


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
    "text", ["CO2", "3:55", "1st", "31 December", "1/2/2020", "1 hour", "Henry 8"]
)
def test_what_is_not_just_an_amount_has_no_near_miss(text):
    assert near_misses(text, 3, random.Random(3).random) == []
