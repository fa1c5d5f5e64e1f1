"""Rows, columns and grids, in a font whose letters are 0.602 of its size wide."""

import pytest

from tests.support import RED_SQUARE, where

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
LOOK = "font: code, size: 10, line-height: 1.2"
# Where the first card's corner lies on the sheet, and a first line's baseline below its top.
LEFT, TOP, BASE = 36, 18, 9.6


def card(shop, *layers, head="size: poker", options=()):
    shop.deck(card=f"{head}\nlayers:\n" + "".join(f"  - {layer}\n" for layer in layers))
    shop.write("templates/art/red.svg", RED_SQUARE)
    return shop.build(*options)


def at(pdf, *words):
    return [(round(x - LEFT, 1), round(y - TOP - BASE, 1)) for x, y in map(pdf.at, words)]


def test_a_row_has_fixed_shared_and_natural_widths(shop):
    layers = "{text: A, width: 20}, {text: BBBBB}, {text: C, width: 1fr}, {text: D, width: 2fr}"
    pdf = card(shop, f"{{row: [{layers}], gap: 10, padding: [5, 4.9], {LOOK}}}").pdf()
    assert at(pdf, "A", "BBBBB", "C", "D") == [(4.9, 5), (34.9, 5), (75, 5), (115, 5)]


@pytest.mark.parametrize(
    ("align", "lefts"), [("center", [79, 95]), ("right", [158, 174]), ("justify", [0, 174])]
)
def test_a_row_closes_up_and_is_aligned(shop, align, lefts):
    layers = "{text: A}, {text: ''}, {art: ''}, {if: 'false', text: X}, {text: B}"
    pdf = card(shop, f"{{row: [{layers}], gap: 10, align: {align}, {LOOK}}}").pdf()
    assert [x for x, _ in at(pdf, "A", "B")] == pytest.approx(lefts, abs=0.1)


def test_icons_take_the_height_of_their_row(shop):
    layers = "{for: 'n in [1, 2]', art: red}, {text: A}"
    pdf = card(shop, f"{{row: [{layers}], box: [10, 10, 160, 20], gap: 5, {LOOK}}}").pdf()
    assert at(pdf, "A") == [(60, 10)]
    assert [pdf.pixel(LEFT + x, TOP + 20) for x in (12, 32, 37)] == [RED, WHITE, RED]


@pytest.mark.parametrize(("text", "top"), [("A", 220), ("A " * 20, 208)])
def test_a_panel_grows_with_its_text(shop, text, top):
    keys = "box: [10, 10, 160, 230], height: auto, valign: bottom, padding: 4, fill: '#00f'"
    pdf = card(shop, f"{{column: [{{text: {text}}}], {keys}, {LOOK}}}").pdf()
    assert [pdf.pixel(LEFT + 12, TOP + top + by) for by in (-1, 1)] == [WHITE, BLUE]


def test_a_picture_takes_what_the_texts_of_a_column_leave(shop):
    pdf = card(
        shop, f"{{column: [{{text: Aa}}, {{art: red, fit: cover}}, {{text: Bb}}], {LOOK}}}"
    ).pdf()
    assert at(pdf, "Aa", "Bb") == [(0, 0), (0, 240)]
    assert [pdf.pixel(LEFT + 90, TOP + y) for y in (11, 13, 239, 241)] == [WHITE, RED, RED, WHITE]


def test_nested_texts_shrink_together(shop):
    inner = f"{{row: [{{text: {'word ' * 9}}}]}}"
    keys = "box: [0, 0, 100, 48], font: code, min-size: 5, size: 10, line-height: 1.2"
    pdf = card(shop, f"{{column: [{{text: Big, size: 20}}, {inner}], {keys}}}").pdf()
    assert pdf.find("Big").size == 2 * pdf.find("word").size < 20
    assert pdf.find("word").size == 8


def test_a_grid_has_tracks_spans_and_rules(shop):
    cells = "{text: A, span: 2}, {text: B}, {for: 'n in range(3)', text: '{{ n }}'}"
    keys = "columns: [30, 1fr, 50], rows: [20, 1fr], rule: '#f00', stroke-width: 2"
    pdf = card(shop, f"{{grid: [{cells}], {keys}, {LOOK}}}").pdf()
    assert at(pdf, "A", "B", "0") == [(0, 0), (130, 0), (0, 20)]
    spots = (30, 10), (30, 99), (130, 10), (90, 20)
    assert [pdf.pixel(LEFT + x, TOP + y) for x, y in spots] == [WHITE, RED, RED, RED]


@pytest.mark.parametrize(("below", "second"), [(180, (90, 0)), (181, (0, 12))])
def test_a_row_stacks_below_a_stated_width(shop, below, second):
    layers = "{text: Aa, width: 1fr}, {text: Bb, width: 1fr}"
    pdf = card(shop, f"{{row: [{layers}], stack-below: {below}, {LOOK}}}").pdf()
    assert at(pdf, "Bb") == [second]


@pytest.mark.parametrize(("options", "size"), [([], 10), (["--large-print"], 16)])
def test_a_placed_layout_makes_room_for_large_print(shop, options, size):
    shop.book("{{ place('panel') }}\n\nBelow")
    layer = f"{{column: [{{text: A}}, {{art: red, height: 2em}}, {{text: B}}], {LOOK}}}"
    shop.write("templates/panel.yaml", f"size: ['{{{{ room }}}}', auto]\nlayers: [{layer}]")
    shop.write("templates/art/red.svg", RED_SQUARE)
    run = shop.build(*options)
    pdf = run.pdf("book")
    assert (run.problems, pdf.find("A").size) == ([], size)
    assert pdf.at("B")[1] - pdf.at("A")[1] == pytest.approx(3.2 * size, abs=0.1)
    assert pdf.at("Below")[1] > pdf.at("B")[1] + size


def test_a_least_size_spares_a_card_some_enlarging(shop):
    layers = "{text: Small, size: 8}", "{text: Big, size: 24, box: [0, 99, 99, 40]}"
    pdf = card(shop, *layers, head="size: poker\nleast-size: 12", options=["--large-print"]).pdf()
    assert (pdf.find("Small").size, pdf.find("Big").size) == pytest.approx((16, 32))


@pytest.mark.parametrize(
    ("head", "box"),
    [
        ("size: poker\nunit: px", "[150, 300, 300, 75]"),
        ("size: 750x1050px", "[150px, 300px, 300px, 75px]"),
        ("size: [1500, 2100]\nunit: px\ndpi: 600", "[300, 600, 600, 150]"),
        ("size: [825, 1125]\nunit: px\nmeasured-from: bleed", "[187.5, 337.5, 300, 75]"),
    ],
)
def test_pixels_are_measured_from_the_cut_or_the_bleed(shop, head, box):
    pdf = card(shop, f"{{text: A, box: {box}, {LOOK}}}", head=head).pdf()
    assert at(pdf, "A") == [(36, 72)]


@pytest.mark.parametrize(
    ("layer", "said"),
    [
        ("{row: [{text: A, width: 100}, {text: B, width: 100}]}", "20.0 pt too large"),
        ("{row: [{text: A, width: wide}]}", "no size"),
        ("{grid: [{text: A}]}", "no columns"),
        ("{text: A, width: 9}", "in a row"),
        ("{column: [{for: 'n in range(40)', text: A}]}", "does not fit"),
        ("{scatter: red, avoid: road}", 'no layer has the area "road"'),
    ],
)
def test_a_slip_is_an_error_at_its_layer(shop, layer, said):
    error = card(shop, layer).error
    assert said in error["message"]
    assert where(error) == ("card.yaml", 3)


def reds(pdf, box, page=0):
    picture = pdf.picture(page, 2).crop([2 * side for side in box])
    return dict(map(reversed, picture.getcolors(1 << 24))).get(RED, 0)


def test_scattered_pictures_keep_clear_and_follow_their_seed(shop):
    named = "{area: road, shape: line, box: [0, 100, 180, 0], stroke: '#0001', stroke-width: 30}"

    def strewn(seed):
        keys = f"size: 10, count: 40, seed: {seed}, avoid: [road, [0, 200, 180, 52]]"
        return card(shop, f"{{scatter: red, {keys}}}", named).pdf()

    first = strewn(1).picture().tobytes()
    pdf = strewn(2)
    assert reds(pdf, (LEFT, TOP + 5, LEFT + 180, TOP + 252)) > 30 * 19**2
    assert reds(pdf, (LEFT, TOP + 198, LEFT + 180, TOP + 252)) == 0
    assert (
        min(
            pdf.picture()
            .crop((LEFT + 4, TOP + 86, LEFT + 176, TOP + 114))
            .getchannel("G")
            .getextrema()
        )
        > 200
    )
    assert pdf.picture().tobytes() != first == strewn(1).picture().tobytes()


def test_no_scattered_picture_lies_on_a_seam(shop):
    parts = "parts: {map: {kind: board, layout: map, guide: false}}"
    shop.write("kit.yaml", f"format: 2\ntitle: T\n{parts}")
    shop.write("templates/map.yaml", "size: [1000, 700]\nlayers: [{scatter: red, size: 30}]")
    shop.write("templates/art/red.svg", RED_SQUARE)
    pdf = shop.build().pdf("map")
    squares = [reds(pdf, (0, 0, *pdf.size(n)), n) for n in range(2)]
    row = pdf.picture(1).crop((0, 60, 612, 700)).getchannel("G").point(lambda g: 255 * (g < 9))
    assert min(squares) > 50 * 59**2
    # The second sheet's picture starts at the seam, 56 pt in.
    assert row.getbbox()[0] >= 58


def test_text_shrinks_before_it_crowds_out_a_picture(shop):
    text = "{text: %s, min-size: %s}"
    column = "{column: [{art: red}, %s], " + LOOK + "}"
    words = "word " * 125
    pdf = card(shop, column % (text % (words, 6))).pdf()
    assert pdf.pixel(LEFT + 90, TOP + 20) == RED
    assert [each["code"] for each in card(shop, column % (text % (words, 10))).warnings] == [
        "crowded"
    ]


def test_a_scatter_with_no_room_says_so(shop):
    assert [each["code"] for each in card(shop, "{scatter: [red], size: 400}").warnings] == [
        "crowded"
    ]


def test_a_layer_has_a_least_size(shop):
    column = "{column: [{text: Aa, min-height: 3em}, {text: Bb, min-height: 2}, {text: Cc}]}"
    pdf = card(shop, f"{{row: [{{text: Dd, min-width: 40}}, {column}], {LOOK}}}").pdf()
    assert at(pdf, "Dd", "Aa", "Bb", "Cc") == [(0, 0), (40, 0), (40, 30), (40, 42)]


def test_a_layer_is_placed_by_its_middle(shop):
    square = "{shape: rect, fill: '#f00', box: [0, 0, 10, 10], scale: 2, center: [90, 100]}"
    pdf = card(shop, square).pdf()
    across = [pdf.pixel(LEFT + x, TOP + 100) for x in (79, 81, 99, 101)]
    down = [pdf.pixel(LEFT + 90, TOP + y) for y in (89, 91, 109, 111)]
    assert across == down == [WHITE, RED, RED, WHITE]


def test_a_path_is_fitted_to_its_box(shop):
    path = (
        "{shape: path, path: M500 500h2v1h-2Z, fit: contain, fill: '#f00', box: [20, 20, 40, 40]}"
    )
    pdf = card(shop, path).pdf()
    across = [pdf.pixel(LEFT + x, TOP + 40) for x in (19, 21, 59, 61)]
    down = [pdf.pixel(LEFT + 40, TOP + y) for y in (29, 31, 49, 51)]
    assert across == down == [WHITE, RED, RED, WHITE]
