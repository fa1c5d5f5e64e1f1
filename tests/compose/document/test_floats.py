import pytest
from PIL import Image, ImageDraw

from tests.support import SQUARE

TOP, TEXT = 59.6, "word " * 200
BOX = "side: {float: %s, width: 100, gap: 10, fill: tint}"
SIDE = "::: side\nA<br>B<br>C\n:::\n"
TRIANGLE = SQUARE.format('<path d="M0 0L10 10H0Z"/>')


def starts(pdf, text="word"):
    """By baseline, where each line of the text begins."""
    rows = {}
    for word in pdf.words():
        if word.text == text:
            rows.setdefault(word.bottom, word.left)
    return list(rows.values())


def test_lines_are_shorter_beside_a_float_and_close_under_it(shop):
    pdf = shop.book(SIDE + TEXT, BOX % "left").build().pdf("book")
    assert (pdf.at("A"), pdf.at("word")) == ((50, TOP), (160, TOP))
    assert starts(pdf)[:6] == [160, 160, 160, 160, 50, 50]


def test_justified_lines_end_at_a_float_on_the_right(shop):
    pdf = shop.book(SIDE + TEXT, BOX % "right" + ", p: {align: justify}").build().pdf("book")
    ends = [
        max(w.right for w in pdf.words() if w.bottom == y and w.text == "word")
        for y in (TOP, TOP + 48)
    ]
    assert pdf.at("A") == (462, TOP)
    # The ink of a "d" ends a point before its margin.
    assert ends == pytest.approx([452 - 1, 562 - 1], abs=0.1)


def test_a_list_keeps_its_bullets_beside_a_float(shop):
    pdf = shop.book(SIDE + "- word\n" * 5, BOX % "left").build().pdf("book")
    assert starts(pdf, "•") == [160, 160, 160, 50, 50]
    assert starts(pdf) == [170.5, 170.5, 170.5, 60.5, 60.5]


def test_text_runs_between_two_floats(shop):
    styles = BOX % "left" + ", other: {float: right, width: 100, gap: 10}"
    pdf = shop.book(SIDE + "::: other\nZ\n:::\n" + TEXT, styles).build().pdf("book")
    assert (pdf.at("Z"), pdf.at("word")) == ((462, TOP), (160, TOP))
    assert max(w.right for w in pdf.words() if w.bottom == TOP and w.text == "word") < 452


def test_a_table_takes_the_room_beside_a_float(shop):
    pdf = shop.book(SIDE + "| h |\n|--|\n| word |", BOX % "left").build().pdf("book")
    assert starts(pdf) == [166]


@pytest.mark.parametrize("name", ["a.svg", "a.png"])
def test_lines_follow_a_pictures_outline(shop, name):
    shop.book(f"![]({name}){{.float-left width=120}}\n{TEXT}").write("a.svg", TRIANGLE)
    picture = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(picture).polygon([(0, 0), (600, 600), (0, 600)], "black")
    picture.save(shop.kit / "a.png")
    lefts = starts(shop.build().pdf("book"))
    assert lefts[:8] == pytest.approx([78 + 12 * n for n in range(8)], abs=2.5)
    assert lefts[11] == 50


def test_lines_follow_a_round_pieces_cut(shop):
    deck = "\n  coins: {kind: deck, records: '[1]', front: coin}"
    shop.book(f"{{{{ piece('coins') }}}}{{.float-left}}\n{TEXT}")
    shop.edit("kit.yaml", "parts:", f"parts:{deck}")
    shop.write("templates/coin.yaml", "size: [120, 120]\nshape: round\nbackground: red\nlayers: []")
    lefts = starts(shop.build().pdf("book"))
    assert lefts[0] < lefts[1] < lefts[4] > lefts[9]
    assert lefts[4] == pytest.approx(180, abs=1)


def test_a_float_goes_to_the_next_page_with_its_text(shop):
    body = "x<br>" * 55 + "x\n\n" + SIDE + TEXT
    pdf = shop.book(body, BOX % "left").build().pdf("book")
    assert (pdf.at("A", 1), pdf.at("word", 1)) == ((50, TOP), (160, TOP))


def test_a_float_that_leaves_no_room_stands_in_the_flow(shop):
    pdf = shop.book(SIDE + TEXT, "side: {float: left, width: 90%}").build().pdf("book")
    assert pdf.at("word") == (50, TOP + 42)


def test_an_unknown_key_is_not_taken_for_a_different_word(shop):
    error = shop.layers("{text: a, float: left}").check().error
    assert "Did you mean" not in error["hint"]


@pytest.mark.parametrize(("share", "width"), [("25%", 128), ("50%", 256), ("90%", 307.2)])
def test_a_floated_pictures_percentage_is_of_the_whole_line(shop, share, width):
    shop.write("templates/art/corner.svg", TRIANGLE)
    picture = f"{{{{ art('corner', width='{share}') }}}}{{.side}}\n\n"
    pdf = shop.book(picture + TEXT, "side: {float: left, gap: 10}").build().pdf("book")
    assert starts(pdf)[0] == pytest.approx(60 + width, abs=0.1)


def test_a_box_with_no_edge_runs_over_a_page(shop):
    text = "Before.\n\n" * 25 + "::: bare\n" + "Inside.\n\n" * 25 + ":::\n"
    assert "Inside." in shop.book(text, "bare: {stroke: none}").build().pdf("book").text(0)


def test_a_float_that_nothing_fits_beside_stands_in_the_flow(shop):
    styles = "side: {float: right, width: 415, gap: 10, fill: tint}"
    pdf = shop.book(SIDE + "1. " + TEXT, styles).build().pdf("book")
    assert pdf.at("A") == (50, TOP)
    assert pdf.at("word")[1] > pdf.at("C")[1]
