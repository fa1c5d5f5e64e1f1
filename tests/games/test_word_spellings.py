"""How a term is spelt in a puzzle or a gap."""

import pytest

from generator.puzzles.spelling import spelling
from tests.games.test_word_games import loaded, written


@pytest.mark.parametrize(
    ("term", "article", "letters"),
    [
        ("el/la estudiante", "el/la", "ESTUDIANTE"),
        ("el profesor / la profesora", "el", "PROFESOR"),
        ("alto/a", "", "ALTO"),
        ("buenos días / buenas tardes", "", "BUENOSDÍAS"),
        ("gehen, ist gegangen", "", "GEHEN"),
        ("s'il vous plaît", "", "SILVOUSPLAÎT"),
        ("il y a", "", "ILYA"),
        ("s'appeler", "s'", "APPELER"),
        ("mi/tu casa", "", ""),
        ("jemanden / etwas kennen", "", ""),
    ],
)
def test_a_stroke_never_cuts_a_term_to_a_word_that_is_not_it(term, article, letters):
    spelt = spelling(term, {"el", "la", "il", "s'"})
    assert (spelt.article, spelt.letters) == (article, letters)


def test_a_gap_takes_the_form_of_its_term_that_the_sentence_has(tmp_path):
    rows = [("alto/a", "Mi padre es alto."), ("el/la artista", "Una artista pinta.")]
    rows += [("and/or", "Bring pens and/or pencils."), ("petit / petite", "Elle est petite.")]
    [sheet] = loaded(written(tmp_path, rows, ("Term", "Example"))).names["gap_fills"]
    assert sheet["bank"] == ["alto", "and/or", "artista", "petite"]


@pytest.mark.parametrize("seed", range(1, 5))
def test_words_of_two_letters_can_be_hidden(tmp_path, seed):
    words = ["He", "Li", "Be", "Ne", "Na", "Mg", "Al", "Si", "Cl", "Ar", "Ca", "As", "In", "Se"]
    kit = loaded(written(tmp_path, [(word,) for word in words], ("Term",)), seed=seed)
    hidden = [word for each in kit.names["word_search_grids"] for word in each["grid"]["words"]]
    assert sorted(word["record"]["letters"] for word in hidden) == sorted(map(str.upper, words))


@pytest.mark.parametrize(
    ("terms", "letters"),
    [
        (["nuage le", "orage l' (m)", "sœur, la", "le vent"], ["NUAGE", "ORAGE", "SOEUR", "VENT"]),
        (
            ["do or die", "belong to", "vitamin A", "to die"],
            ["DOORDIE", "BELONGTO", "VITAMINA", "DIE"],
        ),
    ],
)
def test_an_article_follows_its_word_only_in_a_list_with_that_habit(tmp_path, terms, letters):
    entries = loaded(written(tmp_path, [(term,) for term in terms], ("Term",))).names["entries"]
    assert [each["spelt"]["letters"] for each in entries] == letters


def test_an_answer_that_is_a_list_is_not_cut_to_fit_a_puzzle(tmp_path):
    rows = [("What is in steel?", "Iron, carbon"), ("What is Sn?", "Tin"), ("What is Pb?", "Lead")]
    spelt = loaded(written(tmp_path, rows)).names["spellable"]
    assert [each["entry"]["spelt"]["letters"] for each in spelt] == ["TIN", "LEAD"]


def test_a_stress_mark_takes_no_square():
    assert spelling("за\u0301мок", ()).letters == "ЗАМОК"
