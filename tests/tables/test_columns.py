"""Roles that a person chooses, and a lone file's cards."""

import re

import openpyxl
import pytest
from PIL import Image

import woolpress
from tests.support import RED_SQUARE, Pdf

WORDS = "otter;n;nutria\nwade;v;vadear\nheron;n;garza\ndive;v;bucear"


def backs(shop, source, *options):
    words = shop.write("a.csv", source)
    run = shop.build("--data", f"words={words}", "--only=flash-cards", *options, kit="word-games")
    return sorted(run.pdf("flash-cards").text(1).split())


def test_a_doubtful_column_stops_the_build_until_it_is_chosen(shop):
    words = shop.write("a.csv", WORDS)
    error = shop.check("--data", f"words={words}", kit="word-games").error
    assert "--column definition=3" in error["hint"]
    right = ["bucear", "garza", "nutria", "vadear"]
    assert backs(shop, WORDS, "--column", "definition=3") == right
    assert backs(shop, f"Word;Meaning;Other\n{WORDS}", "--column", "words.Meaning=other") == right
    assert woolpress.check("word-games", data={"words": words}, column={"definition": 3}).ok


@pytest.mark.parametrize(
    ("choice", "said"), [("colour=3", "no role"), ("term=9", "no column"), ("term", "a value")]
)
def test_a_wrong_choice_of_column_is_a_wrong_call(shop, choice, said):
    words = shop.write("a.csv", WORDS)
    run = shop.check("--data", f"words={words}", "--column", choice, kit="word-games")
    assert (run.code, said in run.stderr) == (2, True)


def test_the_columns_of_a_roster_can_be_swapped(shop):
    roster = shop.write("a.txt", "".join(f"Smith{n}\tMary{n} Jane\n" for n in "abcdef"))
    run = shop.check("--roster", roster, "--column=surname=1", "--column=first=2", kit="sheeple")
    assert (run.problems, "Marya Jane Smitha; " in run.stderr) == ([], True)


def test_a_decks_own_column_can_be_renamed_and_a_repeated_one_matters_only_if_it_is_read(shop):
    path = shop.write("a.csv", "Words,T,T\nImp,1,2\n")
    shop.deck()
    assert shop.build("--data", f"cards={path}", "--column", "text=1").pdf().text()[:3] == "Imp"
    shop.layers("text: '{{ card.t }}'")
    assert shop.check("--data", f"cards={path}").error["code"] == "duplicate-key"


def sides(shop, source, *options, name="a.csv"):
    pdf = shop.build(*options, kit=shop.write(name, source)).pdf()
    return [pdf.text(page).partition(" a · ")[0] for page in range(len(pdf))]


@pytest.mark.warns("rule")
def test_a_questions_front_has_its_choices_and_nothing_else(shop):
    source = "Topic,Question,Answer 1,Answer 2,Time,Correct answer(s),Why\n"
    source += "Maps,Peru?,Cali,Lima,20,2,It is"
    assert sides(shop, source) == ["Peru? 1 Cali 2 Lima", "2. Lima Topic Maps Time 20 Why It is"]
    assert sides(shop, source, "--backs=none") == ["Peru? 1 Cali 2 Lima"]


def test_a_question_is_found_beside_its_number_and_in_any_language(shop):
    source = "Question #,Question Text,A,B,Correct\n1,Peru is ruled from,Cali,Lima,B"
    assert sides(shop, source)[0] == "Peru is ruled from A Cali B Lima"
    source = "Frage;Antwort A;Antwort B;Richtige Antwort\nPeru?;Cali;Lima;Lima"
    assert sides(shop, source) == ["Peru? A Cali B Lima", "Richtige Antwort Lima"]
    front, back = sides(shop, "Frage;Antwort;Erklärung\nPeru?;Lima;Am Meer")
    assert (front, "Lima" in back, "Am Meer" in back) == ("Peru?", True, True)


def test_the_right_answer_takes_each_place_among_the_wrong_ones(shop):
    rows = "".join(f"Q{n}?,Right,One,Two,Three\n" for n in range(4))
    front, back = sides(shop, f"Question,Correct answer,Wrong 1,Wrong 2,Wrong 3\n{rows}")
    letters = [card.partition(" Right")[0][-1] for card in front.split("?")[1:]]
    assert sorted(letters) == list("ABCD")
    assert sorted(back.replace(". Right", "").split()) == list("ABCD")


def test_a_lone_files_columns_can_be_placed(shop):
    source = "Animal,Home,Note\nOtter,River,x\n"
    assert sides(shop, source, "--column=back=Home", "--column=none=3") == ["Otter", "River"]


def test_nested_values_keep_their_keys(shop):
    card = '{"name": "Troll", "cost": {"wood": 2, "stone": 1}, "does": [%s, %s]}'
    card %= '{"name": "Stomp", "text": "Deal 2."}', '{"name": "Rest", "heal": 1}'
    pdf = shop.build(kit=shop.write("a.json", f"[{card}]")).pdf()
    assert pdf.text().startswith("Troll cost wood 2, stone 1 does Stomp: Deal 2. Rest: heal 1")
    assert pdf.find("Rest").top > pdf.find("Stomp").bottom


def test_a_column_of_picture_files_prints_the_pictures(shop):
    shop.write("imp.svg", RED_SQUARE)
    Image.new("RGB", (900, 900), "blue").save(shop.kit / "bat.png")
    pdf = shop.build(kit=shop.write("a.csv", "Name,Art\nImp,imp.svg\nBat,bat.png")).pdf()
    colors = [
        pdf.pixel(pdf.find(name).centre[0], pdf.find(name).top + 110) for name in ("Imp", "Bat")
    ]
    assert (colors, ".png" in pdf.text()) == ([(255, 0, 0), (0, 0, 255)], False)


def test_a_text_that_will_not_fit_gets_a_larger_card(shop):
    run = shop.build(kit=shop.write("a.csv", "Name,Text\nImp,Short\nOgre," + "word " * 400))
    assert [(p["code"], p["line"]) for p in run.problems] == [("card-size", 3)]
    assert run.pdf().text().count("word") == 400


def test_clozes_give_their_answers_however_they_nest(shop):
    notes = ["{{c1::Lima was {{c2::founded::a verb}}}} here", "{{c1,2::x^{2}::hint}}"]
    notes += ["<table><tr><td>ich</td><td>bin</td></tr></table>"]
    front = sides(shop, "\n".join(["#html:true", *notes]), name="a.txt")[0]
    assert front == "Lima was founded here x^{2} ich bin"


def test_a_numbered_list_in_a_note_keeps_its_numbers(shop):
    source = "#html:true\n<ol><li>mix</li><li>bake</li></ol>"
    assert sides(shop, source, name="a.txt")[0] == "1. mix 2. bake"


def test_choices_typed_with_their_letters_show_each_once(shop):
    source = 'Question,Choices,Answer\nPeru?,"a. Quito\nb. Lima",b'
    assert sides(shop, source) == ["Peru? A Quito B Lima", "B. Lima"]


def test_the_second_of_two_languages_goes_on_the_back(shop):
    assert sides(shop, "French,English\nchien,dog") == ["chien", "dog"]
    assert sides(shop, "Category,French,English\nPets,chien,dog") == ["chien", "dog Category Pets"]


def test_answers_count_from_0_if_one_is_0(shop):
    source = "Question,Option 1,Option 2,Answer\nPeru?,Cali,Lima,1\nMali?,Bamako,Gao,0"
    assert sorted(re.findall(r"\d\. \w+", sides(shop, source)[1])) == ["1. Bamako", "2. Lima"]
    assert backs(shop, source) == ["Bamako", "Lima"]


def test_a_number_is_a_choices_place_if_it_is_so_in_other_rows(shop):
    source = "Question,Option 1,Option 2,Answer\n2 + 1?,3,1,1\nPeru?,Cali,Lima,2"
    assert "1. 3" in sides(shop, source)[1]
    assert backs(shop, source) == ["3", "Lima"]


def test_columns_for_colours_are_no_choices(shop):
    assert len(sides(shop, "Name,r,g,b\nMine,1,2,3")) == 1


@pytest.mark.parametrize(("header", "other"), [("Note", "a tree"), ("Picture", "🌳")])
def test_a_picture_among_words_or_emoji_prints_as_a_picture(shop, header, other):
    book = openpyxl.Workbook()
    for row in [("Name", header), ("Ash", other), ("Owl", None), ("Elm", other)]:
        book.active.append(row)
    Image.new("RGB", (600, 600), "red").save(shop.folder / "owl.png")
    book.active.add_image(openpyxl.drawing.image.Image(shop.folder / "owl.png"), "B3")
    book.save(shop.folder / "a.xlsx")
    pdf = shop.build(kit=shop.folder / "a.xlsx").pdf()
    assert ".png" not in pdf.text()
    assert (255, 0, 0) in (color for _, color in pdf.picture().getcolors(10**6))


def test_choices_may_be_keyed_by_their_letters(shop):
    source = '[{"question": "Peru?", "options": {"A": "Cali", "B": "Lima"}, "answer": "B"}]'
    assert sides(shop, source, name="a.json") == ["Peru? A Cali B Lima", "B. Lima"]


def test_headings_divide_a_roster_into_classes(shop):
    names = ["Ada Byron", "Ben Cole", "Eli Fox", "Jo Kim"]
    roster = shop.write(
        "all.txt", "\n".join(["1st Period", *names, "", "Period 2 Honors", *names[:3]])
    )
    shop.build("--roster", roster, "--only=bingo", kit="word-games")
    texts = [Pdf(path).text() for path in sorted(shop.out.rglob("bingo.pdf"))]
    assert [[name for name in names if name in text] for text in texts] == [names, names[:3]]


def test_choices_that_say_which_is_right_keep_that_for_the_back(shop):
    options = '[{"text": "Cali", "isCorrect": false}, {"text": "Lima", "isCorrect": true}]'
    source = f'[{{"question": "Peru?", "options": {options}}}]'
    assert sides(shop, source, name="a.json") == ["Peru? A Cali B Lima", "B. Lima"]
    assert sides(shop, "MCQ,Choices,Correct\nPeru?,Cali | Lima,b") == [
        "Peru? A Cali B Lima",
        "B. Lima",
    ]
