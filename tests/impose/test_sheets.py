import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator.drawing.geometry import Box
from generator.drawing.outlines import Outline
from generator.drawing.tiles import TILE_MARGIN, tile
from generator.impose.booklet import spreads
from generator.impose.grid import flat_grid, folded_grid
from generator.units import PAPER_SIZES, PRINTER_MARGIN, Size
from tests.support import MM, Run, Workshop

SIDE = """
    size: {size}
    background: {ground}
    layers:
      - {{text: "{letter}{{{{ number }}}}{letter}", align: center, valign: middle}}
"""
PAPERS = st.sampled_from(sorted(PAPER_SIZES))
LENGTHS = st.integers(50, 400)
FLIPS = st.sampled_from(["long", "short"])
BLUE, WHITE = (0, 0, 255), (255, 255, 255)


def two_sided(shop, count, size="poker"):
    """Each side's word is centred and symmetrical, so its middle is the card's."""
    front, back = (
        SIDE.format(size=size, letter=n, ground=g) for n, g in (("H", "none"), ("I", "blue"))
    )
    return shop.deck(["x"] * count, front, back=back)


@settings(max_examples=300)
@given(PAPERS, LENGTHS, LENGTHS, FLIPS, st.booleans())
def test_cards_and_backs_stay_printable_and_never_overlap(paper, width, height, flip, fold):
    paper, card = PAPER_SIZES[paper], Outline("rect", Box(0, 0, width, height))
    grid = folded_grid(paper, card, 0) if fold else flat_grid(paper, card, 0, flip)
    assume(grid)
    printable = Box(0, 0, *grid.page).grown(0.01 - PRINTER_MARGIN)
    fronts = [grid.front(slot) for slot in range(grid.capacity)]
    backs = [grid.reflection.box(box) for box in fronts]
    assert all(printable.holds(box) for box in fronts + backs)
    assert not (fold and any(fronts[-1].meets(box) for box in backs))
    for filled in {1, (grid.capacity + 1) // 2, grid.capacity}:
        for slot in {0, filled // 2, filled - 1}:
            bled = grid.with_bleed(slot, filled).grown(-0.01)
            assert [n for n in range(filled) if bled.meets(fronts[n])] == [slot]


@given(PAPERS, LENGTHS, LENGTHS, st.integers(1, 14), FLIPS)
def test_each_back_lies_behind_its_own_front(tmp_path_factory, paper, width, height, count, flip):
    shop = two_sided(Workshop(tmp_path_factory.mktemp("duplex")), count, [width, height])
    pdf = shop.build("--paper", paper, "--flip", flip).pdf()
    page_width, page_height = pdf.size()
    turns_sideways = (page_height > page_width) == (flip == "long")
    for number in range(1, count + 1):
        page = next(n for n in range(0, len(pdf), 2) if f"H{number}H" in pdf.text(n))
        (x, y), back = pdf.find(f"H{number}H", page).centre, pdf.find(f"I{number}I", page + 1)
        expected = (page_width - x, y) if turns_sideways else (x, page_height - y)
        assert back.centre == pytest.approx(expected, abs=0.25 * MM)
        assert back.angle == (0 if turns_sideways else 180)


def test_18_cards_are_2_pages(shop):
    pdf = shop.deck([f"n{n}." for n in range(18)]).build().pdf()
    assert len(pdf) == 2
    assert all(f"n{n}." in pdf.text(n // 9) for n in range(18))


def test_cards_that_exactly_fill_the_room_all_fit(shop):
    card = Outline("rect", Box(0, 0, 63.5 * MM, 88.9 * MM))
    assert flat_grid(Size(8 * 72, 11 * 72), card, 0, "long").capacity == 9
    assert len(shop.deck(["x"] * 9).build("--paper", "8x11in").pdf()) == 1


def test_four_cards_have_their_backs_and_the_block_bleeds(shop):
    pdf = two_sided(shop, 4).build().pdf()
    assert pdf.find("I4I", 1).centre == pytest.approx((612 - 36 - 90, 18 + 252 + 126), abs=0.3)
    inside = [
        (36 - 7, 100),
        (612 - 36 + 7, 400),
        (300, 18 - 7),
        (300, 270 + 7),
        (396 - 7, 400),
        (480, 522 + 7),
    ]
    outside = [(36 - 10, 100), (300, 270 + 10), (396 - 10, 400), (480, 522 + 10)]
    assert {pdf.pixel(*point, page=1) for point in inside} == {BLUE}
    assert {pdf.pixel(*point, page=1) for point in outside} == {WHITE}


def test_the_offset_moves_backs_alone(shop):
    two_sided(shop, 1)
    plain, moved = shop.build().pdf(), shop.build("--offset", "2,-0.1in").pdf()
    x, y = plain.find("I1I", 1).centre
    assert moved.find("I1I", 1).centre == pytest.approx((x + 2 * MM, y - 7.2), abs=0.01)
    assert moved.find("H1H").centre == plain.find("H1H").centre


def test_folded_backs_mirror_their_fronts_and_none_prints_fronts(shop):
    pdf = two_sided(shop, 5).build("--backs", "fold").pdf()
    x, y = pdf.find("H5H", 1).centre
    assert pdf.find("I5I", 1).centre == pytest.approx((pdf.size()[0] - x, y), abs=0.3)
    assert "I1I" not in shop.build("--backs", "none").pdf().text()


def test_each_card_may_have_its_own_back_layout(shop):
    shop.deck(["sun", "moon"], more='back: "{{ card.text }}"')
    for name in ("sun", "moon"):
        shop.write(f"templates/{name}.yaml", f"size: poker\nlayers: [{{text: {name.upper()}}}]")
    pdf = shop.build().pdf()
    assert pdf.find("SUN", 1).left - pdf.find("MOON", 1).left == pytest.approx(180, abs=1)


def test_lost_cards_are_reprinted_with_their_backs(shop):
    pdf = two_sided(shop, 20).build("--cards", "3,17-18").pdf()
    assert (len(pdf), sorted(pdf.text(1).split())) == (2, ["I17I", "I18I", "I3I"])
    assert [shop.build("--cards", cards).code for cards in ("21", "0", "5-2", "x")] == [2] * 4


def test_the_grid_turns_where_that_fits_more(shop):
    assert two_sided(shop, 9, "poker landscape").build().pdf().size() == (792, 612)


def test_a_piece_larger_than_the_paper_is_tiled_with_its_back(shop):
    run = two_sided(shop, 2, "[600, 700]").build()
    assert [problem["code"] for problem in run.problems] == ["tiled"]
    assert (len(run.pdf()), run.files["cards"]["flip"]) == (2 * 2 * 2 + 1, None)
    assert "piece 2 · back · sheet 2 of 2" in run.pdf().text(7)
    assert all(word in run.pdf().text() for word in ("H1H", "I1I", "H2H", "I2I"))


def test_a_piece_too_large_to_fold_is_refused(shop):
    assert two_sided(shop, 1, "[500, 700]").check("--backs=fold").error["code"] == "too-large"


@pytest.mark.parametrize(
    ("paper", "ruler", "length"), [("letter", "2 in", 144), ("a4", "50 mm", 50 * MM)]
)
def test_a_sheet_carries_a_true_ruler(shop, paper, ruler, length):
    pdf = shop.deck().build("--paper", paper).pdf()
    assert "Print at actual size" in pdf.text()
    label, picture = (
        pdf.find(ruler),
        pdf.picture(scale=4).convert("L").point(lambda v: v < 128 and 255),
    )
    strip = (
        (14 * 4, 0, 24 * 4, label.top * 4 - 4)
        if label.angle
        else (label.right * 4 + 4, 14 * 4, picture.width, 24 * 4)
    )
    left, top, right, bottom = picture.crop(strip).getbbox()
    assert max(right - left, bottom - top) / 4 == pytest.approx(length, abs=0.8)


def test_in_one_two_sided_file_a_deck_without_backs_puts_nothing_out_of_step(shop):
    two_sided(shop, 1).write("templates/bare.yaml", "size: poker\nlayers: [{text: Bare}]")
    shop.write("book.md", "Page one")
    shop.write(
        "kit.yaml",
        """
        format: 1
        title: Test
        class: {}
        parts:
          first: {kind: deck, data: cards.yaml, front: card, back: back}
          bare: {kind: deck, data: cards.yaml, front: bare, copies: students}
          book: {kind: document, body: book.md, two-sided: On}
          spare: {kind: document, body: book.md, optional: true}
          last: {kind: deck, data: cards.yaml, front: card, back: back}
    """,
    )
    run = shop.build("--students", "2")
    pdf = run.pdf("print-everything")
    assert [pdf.text(n)[:3] for n in range(len(pdf))] == [
        "H1H",
        "I1I",
        "Bar",
        "",
        "Bar",
        "",
        "Pag",
        "",
        "H1H",
        "I1I",
    ]
    assert "5 sheets in all" in Run("build", shop.kit, "--out", shop.out, "--students", "2").stdout


@given(PAPERS, st.integers(300, 2000), st.integers(300, 2000), st.randoms(use_true_random=False))
def test_tiles_cover_the_board_fit_the_paper_and_miss_the_words(paper, width, height, dice):
    words = [
        Box(dice.uniform(0, width - 50), dice.uniform(0, height - 12), 50, 12) for _ in range(5)
    ]
    tiling = tile(Size(width, height), words, PAPER_SIZES[paper])
    room = Box(0, 0, *tiling.page).grown(0.01 - TILE_MARGIN)
    assert sum(each.width * each.height for each in tiling.tiles) == pytest.approx(width * height)
    assert all(each.width <= room.width and each.height <= room.height for each in tiling.tiles)
    assert all(any(each.grown(0.01).holds(word) for each in tiling.tiles) for word in words)


def test_booklet_order():
    assert spreads(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]


def test_a_booklet_is_padded_before_its_back_cover(shop):
    shop.document(
        "{% for n in range(1, 5) %}P{{ n }}{{ page_break() }}{% endfor %}{{ whole_page('end') }}"
    )
    shop.write("templates/end.yaml", "size: [100, 100]\nlayers: [{text: End}]")
    run = shop.build("--booklet")
    pdf = run.pdf("book")
    assert (len(pdf), pdf.size(), run.files["book"]["flip"]) == (4, (792, 612), "short")
    places = [(0, "End"), (0, "P1"), (1, "P2"), (2, "P3"), (3, "P4")]
    assert [pdf.find(word, page).left > 396 for page, word in places] == [
        False,
        True,
        False,
        True,
        False,
    ]


@pytest.mark.parametrize("options", [[], ["--landscape"]])
def test_each_calibration_dash_is_as_far_from_the_fronts_line_as_it_says(shop, options):
    run = Run("calibrate", "--out", shop.out, "--json", "--paper", "letter", *options)
    pdf = run.pdf("calibration")
    width, height = pdf.size()
    front, back = (pdf.picture(n, 8).convert("L").point(lambda v: v < 99 and 255) for n in (0, 1))

    def ink_across(picture, y):
        left, _, right, _ = picture.crop(
            (width * 4 - 130, y * 8, width * 4 + 130, y * 8 + 1)
        ).getbbox()
        return ((left + right) / 2 - 130) / 8 / MM

    assert len(pdf) == 2
    assert ink_across(front, height / 2 - 99) == pytest.approx(0, abs=0.06)
    for label in ("+2.5", "-4.5"):
        assert ink_across(back, round(pdf.find(label, 1).centre[1])) == pytest.approx(
            float(label), abs=0.06
        )
    # The disc is at the front's top left; a sideways turn brings it to the right.
    assert pdf.find("--flip short" if options else "--flip long", 1).left > width / 2
