import re

import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.text.direction import levels_of, seen_order
from generator.text.unicode_breaks import line_break_units
from tests.support import ROOT, where


def left_to_right(pdf, characters):
    letters = [letter for letter in pdf.letters() if letter.text in characters and not letter.angle]
    return "".join(letter.text for letter in sorted(letters, key=lambda letter: letter.left))


@pytest.mark.parametrize(
    "name",
    ["Thảo Nguyễn", "Çağla İnce", "Σοφία", "Ольга", "office waffle", "ليلى", "علاء", "שרה", "ٹیپو"],
)
def test_a_name_reads_back_whole(shop, name):
    assert name in shop.deck([name]).build().pdf().text()


def test_digits_keep_their_order_inside_hebrew(shop):
    assert left_to_right(shop.deck(["אב 12 גד"]).build().pdf(), "אבגד12") == "דג12בא"


def test_a_right_to_left_name_does_not_turn_its_sentence(shop):
    assert left_to_right(shop.deck(["אב גד, Xylophone Q"]).build().pdf(), "אבגדXQ") == "דגבאXQ"


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב f(x) גד", "דגf(x)בא"),
        ("אבגד sin(30)", "sin(30)דגבא"),
        ("אב \u2066x!\u2069 גד", "דגx!בא"),
    ],
)
def test_brackets_and_isolates_stay_with_their_words(shop, text, seen):
    letters = shop.deck([text]).build().pdf().letters()
    line = sorted((n for n in letters if n.size == pytest.approx(14)), key=lambda n: n.left)
    assert "".join(letter.text for letter in line) == seen


@settings(max_examples=500)
@given(st.text("aאב12 ()[]!,", min_size=1, max_size=14))
def test_the_order_is_that_of_a_compiled_library(text):
    text += "ב" * len(text)
    levels = levels_of(f"א{text}ב")
    # The library also mirrors brackets, which here is the shaper's work.
    ours, theirs = "".join(seen_order(f"א{text}ב", levels)), get_display(f"א{text}ב")
    assert ours.replace(")", "(").replace("]", "[") == theirs.replace(")", "(").replace("]", "[")


def test_pointed_hebrew_copies_out_in_order(shop):
    words = "בְּרֵאשִׁית בָּרָא"
    read = shop.deck([words]).build().pdf().text()
    assert re.sub("[^א-ת ]", "", words) in re.sub("[^א-ת ]", "", read)


def test_a_line_may_break_before_a_full_width_bracket():
    assert line_break_units("Sheep（羊）") == ["Sheep", "（羊）"]
    assert line_break_units("f(x)") == ["f(x)"]


def test_pasted_direction_controls_do_no_harm(shop):
    assert "שרה" in shop.deck(["\u2067שרה\u2069 \u200dok\u202c"]).build().pdf().text()


def test_text_wraps_then_shrinks_and_stays_in_its_box(shop):
    pdf = shop.deck(["short", "word " * 24 + "END"]).build().pdf()
    end = pdf.find("END")
    assert pdf.find("short").size == pytest.approx(14)
    assert 8 <= end.size < 14
    assert end.bottom <= 18 + 70
    assert max(n.right for n in pdf.letters() if n.text == "d" and not n.angle) <= 36 + 180 + 170


@pytest.mark.parametrize("text", ["word " * 60, "W" * 40])
def test_overflow_is_an_error_at_the_data(shop, text):
    error = shop.deck(["fine", text]).check().error
    assert (error["code"], where(error), error["column"]) == ("overflow", ("cards.yaml", 2), 9)
    assert "8 pt" in error["message"]


def test_a_hyphenated_word_stays_whole_while_it_can(shop):
    pdf = shop.deck(["Some words ahead E-lamb-entary"]).build().pdf()
    assert pdf.find("entary").top < pdf.find("E-lamb").bottom


def test_a_missing_character_is_blamed_on_the_field_that_holds_it(shop):
    shop.layers("text: '{{ card.a | upper }} {{ card.b | upper }}'")
    shop.write("cards.yaml", "- a: a much longer text\n  b: xༀ\n")
    error = shop.check().error
    assert (error["code"], where(error)) == ("missing-glyph", ("cards.yaml", 2))
    assert "U+0F00" in error["message"]
    assert ".ttf" in error["hint"]


def test_a_kit_can_bring_a_font_and_a_bad_one_is_refused(shop):
    font = (ROOT / "fonts" / "nunito" / "Nunito-Regular.ttf").read_bytes()
    renamed = font.replace("Nunito".encode("utf-16-be"), "Minito".encode("utf-16-be"))
    shop.layers("{text: Hello, font: Minito}")
    assert "Nunito" in shop.check().error["hint"]
    shop.write("fonts/mine.ttf", renamed)
    assert b"Minito" in shop.build().pdf().path.read_bytes()
    shop.write("fonts/mine.ttf", renamed.replace(b"loca", b"locb", 1))
    assert "no outlines" in shop.check().error["message"]
    assert shop.layers("text: Hello").check().problems == []


def test_pairs_of_letters_are_kerned(shop):
    pdf = shop.deck(["AVAVAV", "AAAVVV"]).build().pdf()
    kerned, plain = (word.right - word.left for word in map(pdf.find, ("AVAVAV", "AAAVVV")))
    assert kerned < plain - 1.5


def test_text_shrinks_no_further_than_it_must(shop):
    pdf = shop.deck(["m" * 15, "Short"]).build().pdf()
    word = pdf.find("m" * 15)
    assert pdf.find("Short").size == pytest.approx(14)
    assert (word.size < 14, word.right - word.left) == (True, pytest.approx(158, abs=3))
