"""Other words for one thing are never a right answer and a wrong one."""

import pytest

from generator.expressions.meanings import families
from generator.expressions.thesaurus import senses_of
from tests.games.test_word_answers import shared_lines
from tests.games.test_word_choices import HEADER, choices_in
from tests.games.test_word_games import loaded, written

ANIMALS = [("le chat", "cat"), ("le chien", "dog"), ("la vache", "cow"), ("la poule", "hen")]


def family_count(*texts):
    return max(families(texts, articles=["a", "the", "to"], remarks=True, synonyms=True))


@pytest.mark.parametrize(
    "texts",
    [
        ("to start", "to begin"),
        ("big", "large"),
        ("dad", "father"),
        ("the shop", "store"),
        ("CO2", "Carbon dioxide."),
        ("walk", "the walk"),
        ("to open (v.t.)", "to open, to become open"),
        ("there, over there", "beyond, over there"),
    ],
)
def test_these_mean_the_same(texts):
    assert family_count(*texts) == 1


@pytest.mark.parametrize(
    "texts",
    [
        ("cat", "cats"),
        ("to store", "the shop"),
        ("A-level", "degree"),
        ("dog (male)", "dog (female)"),
        ("alto/a", "bajo/a"),
        ("der Tag, -e", "der Hund, -e"),
        ("he/she is", "he/she has"),
        ("older brother/sister", "younger brother/sister"),
        ("postman / woman", "fireman / woman"),
        ("Feuerwehrmann/frau", "Geschäftsmann/frau"),
        ("servus, -i, m.", "dominus, -i, m."),
    ],
)
def test_these_do_not(texts):
    assert family_count(*texts) == 2


def test_every_word_of_the_thesaurus_is_in_reach():
    assert all(map(senses_of, ["aardvark", "T-shirt", "U.S.A.", "zygote"]))
    assert not any(map(senses_of, ["", "zzzz", "雨", "to aardvark"]))


def test_synonyms_share_a_line_and_a_key_but_no_set(tmp_path):
    rows = [("commencer", "to begin"), ("débuter", "to start"), *ANIMALS]
    kits = [loaded(written(tmp_path, rows), seed=seed) for seed in range(4)]
    assert shared_lines(kits[0]) == [(["commencer", "débuter"], ["to begin", "to start"])]
    assert not any({1, 2} <= set(hand["entry_rows"]) for hand in kits[0].names["hands"])
    asked = [each for kit in kits for each in kit.names["test_questions"]]
    keys = [q["right"] for q in asked if q["section"] == "write" and "to " in q["pair"]["clue"]]
    assert {frozenset(key) for key in keys} == {frozenset(["commencer", "débuter"])}


def test_a_glossary_tells_its_own_synonyms_apart(tmp_path):
    rows = [("speed", "How far a thing goes in a second"), ("mass", "How much matter there is")]
    rows += [("velocity", "How fast a thing goes, and which way")]
    assert loaded(written(tmp_path, rows)).names["kin"] == [1, 2, 3]


@pytest.mark.parametrize(
    ("asked", "rival"),
    [
        (("un costume", "suit"), ("un tailleur", "lady's suit")),
        (("jouer", "to play"), ("sonner", "to play a bell")),
        (("un studio", "flat"), ("un logis", "apartment")),
        (("content", "glad"), ("heureux", "happy")),
        (("épuisé", "exhausted"), ("fatigué", "tired")),
        (("heureux", "happy"), ("joyeux", "joyful")),
    ],
)
def test_a_word_that_may_fit_the_clue_is_not_offered_as_wrong(tmp_path, asked, rival):
    path = written(tmp_path, [asked, rival, *ANIMALS[:3]])
    quiz, test = choices_in(loaded(path, settings={"answers": "terms"}))
    assert set(dict(quiz)[asked[1]]) == {asked[0], "le chat", "le chien", "la vache"}
    assert rival[0] not in dict(test).get(asked[1], [])
    quiz, _ = choices_in(loaded(path, settings={"answers": "definitions"}))
    assert set(dict(quiz)[rival[0]]) == {rival[1], "cat", "dog", "cow"}


def test_a_question_is_offered_things_of_its_own_kind(tmp_path):
    gases = [("Which gas burns with a pop?", "Hydrogen"), ("Which gas is most of air?", "Nitrogen")]
    gases += [("Which gas do plants use?", "Carbon dioxide"), ("What relights a splint?", "Oxygen")]
    cities = [("What has the Prado?", "Madrid"), ("What has the Louvre?", "Paris")]
    quiz = dict(choices_in(loaded(written(tmp_path, gases + cities, HEADER)))[0])
    assert quiz.keys() == dict(gases).keys()
    assert all(set(choices) == set(dict(gases).values()) for choices in quiz.values())


def test_only_definitions_with_nothing_in_common_are_lent_as_explanations(tmp_path):
    rows = [
        ("What is galvanising?", "Coating iron with a layer of zinc"),
        ("What is the barrier method?", "Keeping water away from iron with paint"),
        ("What is an ore?", "A rock that is worth mining"),
        ("What is an alloy?", "A mixture of two or more metals"),
        ("What is smelting?", "Heating in a furnace to free an element"),
        ("What are the ways to prevent rust?", "Paint, oil or a more reactive metal"),
    ]
    quiz = dict(choices_in(loaded(written(tmp_path, rows, HEADER)))[0])
    assert quiz.keys() == dict(rows[:5]).keys()
    assert set(quiz[rows[0][0]]) == {rows[n][1] for n in (0, 2, 3, 4)}


def test_a_german_noun_is_not_its_verb(tmp_path):
    rows = [("die Frage, die Fragen", "the question(s)"), ("fragen", "to ask"), *ANIMALS[:2]]
    rows += [("das Essen", "the food"), ("essen", "to eat")]
    assert loaded(written(tmp_path, rows)).names["kin"] == [1, 2, 3, 4, 5, 6]


def test_a_question_is_not_offered_what_the_list_calls_its_answer(tmp_path):
    rows = [("Who leads a ship?", "The captain"), ("Who is the captain of the Pequod?", "Ahab")]
    rows += [(f"Who wrote book {n}?", f"Author {n}{n}") for n in "xyz"]
    quiz = dict(choices_in(loaded(written(tmp_path, rows, HEADER)))[0])
    assert set(quiz[rows[0][0]]) == {"The captain", "Author xx", "Author yy", "Author zz"}


def test_a_chain_of_meanings_is_not_put_on_one_line(tmp_path):
    rows = [("chaud", "hot, warm"), ("gentil", "warm, kind"), ("sorte", "kind, sort"), *ANIMALS]
    kit = loaded(written(tmp_path, rows))
    assert (shared_lines(kit), len(kit.names["match_ups"])) == ([], 3)


def test_mixed_trivia_offers_no_choice_of_another_kind(tmp_path):
    names = ["Mars", "Venus", "Mercury", "Saturn"]
    planets = [(f"Which planet is number {n}?", name) for n, name in enumerate(names)]
    people = [("Who painted it?", "Vincent van Gogh"), ("Who wrote it?", "Shakespeare")]
    people += [("Which scientist saw it?", "Isaac Newton"), ("Which artist hewed it?", "Rodin")]
    others = [("What is the longest river?", "Nile"), ("What is Brazil's capital?", "Brasília")]
    others += [("What is a baby sheep?", "Lamb"), ("Which novel is Lee's?", "To Kill a King")]
    quiz = dict(choices_in(loaded(written(tmp_path, planets + people + others, HEADER)))[0])
    expected = {asked: set(dict(rows).values()) for rows in (planets, people) for asked, _ in rows}
    assert {asked: set(choices) for asked, choices in quiz.items()} == expected


def test_a_name_is_not_offered_a_plain_phrase(tmp_path):
    rows = [("Who signs laws?", "the President"), ("Who leads the House?", "the Speaker")]
    rows += [("Who leads a state?", "the Governor"), ("Who leads a city?", "the Mayor")]
    others = [("Who does a senator speak for?", "all citizens")]
    quiz = dict(choices_in(loaded(written(tmp_path, rows + others, HEADER)))[0])
    assert {asked: set(choices) for asked, choices in quiz.items()} == {
        asked: set(dict(rows).values()) for asked, _ in rows
    }
