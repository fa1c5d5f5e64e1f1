"""Annotated cards, set-up pictures, and pages of a book's own size."""

import pytest
from PIL import Image, ImageStat

from tests.support import MM, SQUARE, where

CARD = """
    size: [100, 140]
    background: "#00f"
    layers:
      - {shape: rect, box: [10, %s, 20, 20], fill: "#f00", area: cost}
      - {shape: rect, box: [70, 60, 20, 20], fill: "#0f0", area: stars}
"""
KEY = "::: annotated\n{{ piece('cards') }}\n\n1. Pay {area=cost}\n2. Score {area=%s}\n:::"
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def with_cards(shop, body, cost_at=10):
    shop.book(body).edit(
        "kit.yaml", "parts:", "parts:\n  cards: {kind: deck, records: '[1, 2]', front: card}"
    )
    shop.write("templates/card.yaml", CARD % cost_at)
    return shop


@pytest.mark.parametrize("cost_at", [10, 100])
def test_a_number_stands_level_with_its_area_and_follows_it(shop, cost_at):
    pdf = with_cards(shop, KEY % "stars", cost_at).build().pdf("book")
    one, two = (next(each for each in pdf.letters() if each.text == n) for n in "12")
    assert one.centre == pytest.approx((56.7, 60 + cost_at), abs=1)
    assert two.centre == pytest.approx((180.3, 120), abs=1)
    assert pdf.at("Pay")[0] > two.right
    assert pdf.pixel(92, 55 + cost_at) == RED


def test_an_area_that_the_card_lacks_is_an_error_at_its_entry(shop):
    error = with_cards(shop, KEY % "star").check().error
    assert where(error) == ("book.md", 5)
    assert '"stars"' in error["hint"]


def test_pieces_are_placed_and_turned_to_one_scale(shop):
    pieces = f"[{{'part': 'cards'}}, {{'part': 'cards', 'at': [{200 / MM}, 0], 'turn': 90}}]"
    pdf = with_cards(shop, f"{{{{ setup({pieces}, width=160) }}}}").build().pdf("book")
    assert [pdf.pixel(60, 60), pdf.pixel(120, 85), pdf.pixel(200, 70)] == [RED, WHITE, RED]
    assert [pdf.pixel(143, 85), pdf.pixel(175, 55)] == [BLUE, WHITE]


def test_a_fan_and_a_stack_take_more_of_the_table(shop):
    def ink(keys):
        body = (
            f"{{{{ setup([{{'part': 'cards', {keys}}}, {{'part': 'cards', 'at': [150, 0]}}]) }}}}"
        )
        return with_cards(shop, body).build().pdf("book").ink()

    assert ink("'cards': 3, 'fan': 40") > ink("'cards': 1") * 1.1
    assert ink("'stack': 9") > ink("'stack': 1")


@pytest.mark.parametrize(
    "keys", ["'trun': 9", "'at': 5", "'cards': 999", "'card': 'Nope'", "'fan': 'x'"]
)
def test_a_slip_in_a_set_up_is_an_error_at_its_line(shop, keys):
    body = f"x\n\n{{{{ setup([{{'part': 'cards', {keys}}}]) }}}}"
    assert where(with_cards(shop, body).check().error) == ("book.md", 3)


OWN = "page: {margin: 20, margin-inner: 40, margin-outer: 25}"
PAGES = "{{ page_break() }}".join("abcd")


@pytest.mark.parametrize(("paper", "width", "height"), [("letter", 612, 792), ("a4", 595.3, 841.9)])
def test_a_book_keeps_its_size_on_any_paper_with_mirrored_margins(shop, paper, width, height):
    pdf = shop.book(PAGES, OWN, "size: 5x8in").build("--paper", paper).pdf("book")
    left, top = (width - 360) / 2, (height - 576) / 2
    assert pdf.at("a") == pytest.approx((left + 40, top + 29.6), abs=0.1)
    assert pdf.at("b", 1) == pytest.approx((left + 25, top + 29.6), abs=0.1)
    mark = pdf.picture(scale=4).crop(tuple(4 * n for n in (left - 1, top - 8, left + 1, top - 3)))
    assert mark.convert("L").getextrema()[0] < 100


def test_two_such_pages_make_a_booklet_where_they_fit(shop):
    pdf = shop.book(PAGES, OWN, "size: 5x8in").build("--booklet").pdf("book")
    assert (pdf.size(), pdf.at("a"), pdf.at("d")) == ((792, 612), (436, 47.6), (61, 47.6))
    run = shop.book(PAGES, OWN, "size: 7x7in").build("--booklet")
    assert (len(run.pdf("book")), run.problems[0]["code"]) == (4, "booklet")


def test_a_page_larger_than_the_paper_is_shrunk_with_a_warning(shop):
    (warning,) = shop.book("a", part="size: 11x11in").build().warnings
    assert "77%" in warning["message"]


def test_a_diagrams_dark_lines_stay_solid_in_black_ink_and_a_dark_ground_does_not(shop):
    shop.book("![](line.png){width=100}\n\n![](ground.png){width=100}")
    for name, height in (("line", 20), ("ground", 56)):
        picture = Image.new("RGB", (400, 400), "white")
        picture.paste("#3a3020", (0, 40, 400, 40 + height))
        picture.save(shop.kit / f"{name}.png")
    page = shop.build("--ink=bw").pdf("book").picture().convert("L")
    line, ground = (
        ImageStat.Stat(page.crop(box)).mean[0] for box in ((60, 61, 140, 64), (60, 168, 140, 177))
    )
    assert line < 10 and 130 < ground < 180


def test_a_pointer_ends_beside_the_words_of_a_roomy_area(shop):
    with_cards(shop, KEY % "stars").edit(
        "templates/card.yaml",
        '{shape: rect, box: [70, 60, 20, 20], fill: "#0f0",',
        '{text: I, box: [5, 60, 90, 20], size: 12, align: center, color: "#fff",',
    )
    pdf = shop.build().pdf("book")
    word = pdf.find("I")
    y = (word.top + word.bottom) / 2
    assert BLUE not in [pdf.pixel(word.left - 4, y), pdf.pixel(word.left - 20, y)]
    assert pdf.pixel(word.right + 4, y) == BLUE


def test_a_figures_pale_shape_has_an_edge_in_black_ink(shop):
    shop.write("a.svg", SQUARE.format('<rect x="2" y="2" width="6" height="6" fill="#bfe0e8"/>'))
    pdf = shop.book("![](a.svg){width=400}").build("--ink=bw").pdf("book")
    assert max(pdf.pixel(130, 250)) < 100
    assert pdf.pixel(250, 250) == WHITE
