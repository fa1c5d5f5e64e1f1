"""What each key of a layout or a style does to the paper. The first card's corner is at 36, 18."""

import pytest

from tests.support import RED_SQUARE

WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)


def seen(shop, *layers, options=()):
    pdf = shop.layers(*layers).build(*options).pdf()
    return lambda x, y: pdf.pixel(36 + x, 18 + y)


def test_balance_evens_out_the_lines(shop):
    layer = "{{text: one two three four five six seven end, box: [0, 0, 160, 60], balance: {}}}"
    for balance, first in (("no", "end"), ("yes", "five")):
        assert shop.layers(layer.format(balance)).build().pdf().find(first).left < 38


def test_tracking_spreads_the_letters(shop):
    pdf = shop.layers("{text: oooooA}", "{text: oooooB, at: [0, 20], tracking: 0.2}").build().pdf()
    assert pdf.find("B").left - pdf.find("A").left == pytest.approx(5 * 0.2 * 10, abs=1)


def test_an_outline_lies_around_the_letters(shop):
    pdf = (
        shop.layers("{text: I, size: 60, at: [40, 0], outline: red, outline-width: 4}")
        .build()
        .pdf()
    )
    letter = pdf.find("I")
    assert pdf.pixel(letter.right + 2, letter.centre[1]) == RED


def test_a_front_stops_at_its_cut_and_marks_show_where_that_is(shop):
    pixel = seen(shop, "{shape: rect, box: bleed, fill: red}")
    assert (pixel(177, 100), pixel(183, 100)) == (RED, WHITE)
    assert max(pixel(-6, 252)) < 200
    assert max(pixel(180, -6)) < 200


@pytest.mark.parametrize(
    ("change", "at"),
    [("mirror: yes", (90, 10)), ("rotate: 90", (90, 10)), ("rotate: -90", (10, 90))],
)
def test_a_mirror_and_a_turn_move_the_top_left_corner(shop, change, at):
    corner = "{shape: rect, box: [0, 0, 20, 20], fill: red}"
    pixel = seen(shop, f"{{box: [0, 0, 100, 100], {change}, layers: [{corner}]}}")
    assert (pixel(*at), pixel(10, 10)) == (RED, WHITE)


@pytest.mark.parametrize(("fit", "side"), [("contain", WHITE), ("cover", RED)])
def test_art_covers_its_box_or_fits_inside_it(shop, fit, side):
    shop.write("a.svg", RED_SQUARE)
    pixel = seen(shop, f"{{art: a, box: [20, 100, 140, 40], fit: {fit}}}")
    assert (pixel(90, 120), pixel(25, 120), pixel(90, 95)) == (RED, side, WHITE)


@pytest.mark.parametrize("ink", ["light", "bw"])
def test_pale_text_turns_dark_when_its_ground_is_spared(shop, ink):
    shop.layers("{shape: rect, fill: navy}", "{text: I, size: 90, at: [40, 0], color: white}")
    pdf = shop.build("--ink", ink).pdf()
    assert (pdf.pixel(*pdf.find("I").centre), min(pdf.pixel(180, 200)) > 210) == (BLACK, True)


def styled(shop, body, styles):
    shop.document(body).write("templates/theme.yaml", f"styles: {styles}")
    return shop.build().pdf("book")


def test_room_below_starts_a_page_unless_that_much_is_left(shop):
    pdf = styled(
        shop, "line<br>" * 33 + "\n\n## Late\n\n" + "text<br>" * 9, "{h2: {room-below: 400}}"
    )
    assert ("Late" in pdf.text(0), "Late" in pdf.text(1)) == (False, True)


def test_a_list_counts_on_from_its_first_number(shop):
    assert "7. a 8. b" in styled(shop, "7. a\n7. b", "{}").text()


def test_rows_stretch_to_fill_their_page(shop):
    pdf = styled(shop, "| h |\n|---|\n| Ash |\n| Elm |", "{table: {stretch: 200}}")
    assert pdf.find("Elm").top - pdf.find("Ash").top == pytest.approx(200, abs=1)


def test_a_tile_runs_on_under_the_next_one(shop):
    shop.write(
        "kit.yaml", "{format: 1, title: T, parts: {b: {kind: track, data: t.yaml, layout: b}}}"
    )
    shop.write("t.yaml", "{start: S, finish: F, length: 5}")
    shop.write("templates/b.yaml", "{size: [500, 1400], background: red, layers: []}")
    pdf = shop.build().pdf("b")
    edge = (792 + 700) / 2
    assert [pdf.pixel(300, edge + 3, page) for page in (0, 1)] == [RED, WHITE]
