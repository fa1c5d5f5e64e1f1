"""Questions that make sense only beside their own choices."""

import pytest

from tests.games.test_word_games import loaded, written

STATEMENTS = [("The Sun is a star.", "TRUE", ""), ("Ice is hot.", "False", "True")]
STATEMENTS += [("Is water wet?", "yes", ""), ("Can a fish sing?", "No", "Yes")]


@pytest.mark.parametrize("count", [0, 4, 9])
def test_a_statement_has_its_two_choices_and_lends_them_to_no_other(tmp_path, count):
    rows = [(f"What is the name of part {n}?", f"Part {'abcdefghi'[n]}", "") for n in range(count)]
    kit = loaded(written(tmp_path, rows + STATEMENTS, ("Question", "Answer", "Wrong")))
    answers = {question: answer.lower() for question, answer, _ in rows + STATEMENTS}
    quiz = zip(kit.parts["quiz"].data, kit.names["quiz_key"], strict=True)
    asked = [(card["asked"], card["choices"], key["letter"]) for card, key in quiz]
    chosen = [each for each in kit.names["test_questions"] if each["choices"]]
    asked += [(each["pair"]["clue"], each["choices"], each["right"]) for each in chosen]
    for question, choices, letter in asked:
        assert choices["ABCD".index(letter)].lower() == answers[question]
        if "part" in question:
            assert [choice[:4] for choice in choices] == ["Part"] * 4
        else:
            assert set(choices) in ({"True", "False"}, {"Yes", "No"})
    assert sum(len(choices) == 2 for _, choices, _ in asked) == 3 * len(STATEMENTS)
    dealt = {pair["term"] for hand in kit.names["hands"] for pair in hand["order"]}
    assert dealt == {call["entry"]["term"] for call in kit.names["calls"]} == {r[0] for r in rows}
    assert len(kit.names["match_up_lines"]) == len(kit.names["describe_cards"]) == count


def test_yes_and_true_are_ordinary_words_in_a_vocabulary(tmp_path):
    rows = [("sí", "yes"), ("verdadero", "true"), ("nunca", "never"), ("falso", "false")]
    kit = loaded(written(tmp_path, rows))
    assert kit.names["kin"] == [1, 2, 3, 4]
    assert [len(card["choices"]) for card in kit.parts["quiz"].data] == [4] * 4


@pytest.mark.parametrize("seed", range(3))
def test_a_question_that_points_at_its_choices_is_asked_only_with_them(tmp_path, seed):
    rows = [(f"What is the name of part {n}?", f"Part {n}", "") for n in "abcd"]
    rows += [("Which of these is renewable?", "Wind", "Coal; Oil; Gas")]
    rows += [("Which of the following floats?", "Cork", "Lead")]
    rows += [("What do plants need?", "All of the above", "Light; Water; Air")]
    rows += [("What is the unit of force?", "Newton", "None of the above; Joule; Watt")]
    kit = loaded(written(tmp_path, rows, ("Question", "Answer", "Wrong")), seed=seed)
    own = {question: {answer, *wrong.split("; ")} for question, answer, wrong in rows if wrong}
    asked = [(card["asked"], card["choices"]) for card in kit.parts["quiz"].data]
    asked += [(each["pair"]["clue"], each["choices"]) for each in kit.names["test_questions"]]
    for question, choices in (pair for pair in asked if pair[0] in own):
        assert set(choices) == own[question]
        assert not any("above" in choice for choice in choices[:-1])
    matched = {line["pair"]["answers"][0] for line in kit.names["match_up_lines"]}
    assert matched == {"Newton", *(f"Part {n}" for n in "abcd")}


def test_true_and_false_may_be_initials_or_have_a_reason(tmp_path):
    rows = [("Light is faster than sound.", "T"), ("Plants respire only at night.", "f")]
    rows += [("Sound travels in a vacuum.", "False - it needs particles")]
    rows += [("What is the symbol for fluorine?", "F"), ("Where does a map point?", "True north")]
    rows += [("Is the Sun a planet?", "No, a star"), ("Thymine", "T")]
    entries = loaded(written(tmp_path, rows)).names["entries"]
    rights = [each["options"][each["spot"]] if each["options"] else None for each in entries]
    assert rights == ["True", "False", "False", None, None, "No", None]


def test_y_and_n_answer_only_a_question_that_takes_yes_or_no(tmp_path):
    rows = [("Do plants respire?", "Y"), ("Is ice hot?", "n"), ("What stands for nitrogen?", "N")]
    entries = loaded(written(tmp_path, rows)).names["entries"]
    rights = [each["options"][each["spot"]] if each["options"] else None for each in entries]
    assert rights == ["Yes", "No", None]
