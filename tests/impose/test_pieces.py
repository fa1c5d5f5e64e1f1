"""Pieces of any shape, gutters, pre-cut sheets, grids and boxes."""

import math
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator.art.grids import hex_grid
from generator.drawing.geometry import Box
from generator.drawing.outlines import HEX_LENGTH, Outline
from generator.impose.grid import flat_grid
from generator.units import PAPER_SIZES, PRINTER_MARGIN
from tests.support import MM, ROOT, where

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SIDE = """
{frame}
background: {ground}
layers: [{{text: "{letter}{{{{ number }}}}{letter}", size: 6, align: center, valign: middle}}]
"""


def pieces(shop, frame, count=1, more=""):
    front, back = (
        SIDE.format(frame=frame, letter=n, ground=g) for n, g in (("H", "red"), ("I", "blue"))
    )
    return shop.deck(["x"] * count, front, more, back)


def around(pdf, word, page, degrees, mm):
    (x, y), turn = pdf.find(word, page).centre, math.radians(degrees)
    return pdf.pixel(x + mm * MM * math.cos(turn), y + mm * MM * math.sin(turn), page)


@pytest.mark.parametrize(
    ("shape", "edges"),
    [
        ("round", {0: 20, 45: 20, 200: 20}),
        ("hex", {0: 20, 60: 20, 90: 20 * HEX_LENGTH}),
        ("hex-flat", {90: 20, 30: 20, 0: 20 * HEX_LENGTH}),
    ],
)
def test_the_cut_line_and_the_bleed_follow_the_shape_on_both_sides(shop, shape, edges):
    pdf = pieces(shop, f"size: 40mm\nshape: {shape}").build().pdf()
    for degrees, edge in edges.items():
        for word, page, color in (("H1H", 0, RED), ("I1I", 1, BLUE)):
            assert around(pdf, word, page, degrees, edge + 1.4) == color
            assert around(pdf, word, page, degrees, edge + 2.8) == WHITE
        near = [around(pdf, "H1H", 0, degrees, edge + step / 10) for step in range(-3, 4)]
        assert min(red for red, _, _ in near) < 215


@pytest.mark.warns("off-card")
def test_a_paths_back_is_cut_as_its_mirror_image(shop):
    frame = "size: [60, 60]\nunit: mm\npath: M0 0 H60 L0 60 Z"
    pdf = pieces(shop, frame).build().pdf()
    assert [around(pdf, "H1H", 0, turn, 15) for turn in (225, 45)] == [RED, WHITE]
    assert [around(pdf, "H1H", 0, 45, mm) for mm in (1.4, 2.8)] == [RED, WHITE]
    assert [around(pdf, "I1I", 1, turn, 15) for turn in (315, 135)] == [BLUE, WHITE]
    assert where(pieces(shop, frame.replace("H60", "H70")).check().error) == ("card.yaml", 3)


def test_rounded_cards_still_share_their_cuts(shop):
    pdf = pieces(shop, "size: poker\nradius: 6mm", 9).build("--backs=none").pdf()
    corner = 6 * MM * (1 - math.sqrt(0.5))
    line = [pdf.pixel(36 + corner + step, 18 + corner + step)[0] for step in (-0.5, 0, 0.5)]
    assert len(pdf) == 1 and min(line) < 215


@settings(max_examples=100)
@given(
    st.sampled_from(sorted(PAPER_SIZES)), st.integers(60, 250), st.integers(0, 30), st.booleans()
)
def test_hexes_nest_one_gap_apart_inside_the_margins(paper, width, gap, is_flat):
    size = (width * HEX_LENGTH, width) if is_flat else (width, width * HEX_LENGTH)
    edge = Outline("hex-flat" if is_flat else "hex", Box(0, 0, *size))
    grid = flat_grid(PAPER_SIZES[paper], edge, gap, "long")
    assume(grid and grid.capacity > 2)
    boxes = [grid.front(slot) for slot in range(grid.capacity)]
    assert all(map(Box(0, 0, *grid.page).grown(0.1 - PRINTER_MARGIN).holds, boxes))
    apart = [math.dist(a.centre, b.centre) for a, b in combinations(boxes, 2)]
    assert min(apart) == pytest.approx(width + gap)
    assert sum(each == pytest.approx(width + gap) for each in apart) >= len(boxes) - 1


def test_a_gap_parts_the_cuts_and_the_option_wins(shop):
    pieces(shop, "size: poker", 2, "gap: 8mm")
    for options, gap in (([], 8), (["--gap", "0"], 0), (["--gap", "0.5in"], 12.7)):
        pdf = shop.build(*options).pdf()
        apart = pdf.find("H2H").centre[0] - pdf.find("H1H").centre[0]
        assert apart == pytest.approx(180 + gap * MM, abs=0.3)
    assert [around(pdf, "H1H", 0, 0, 31.75 + mm) for mm in (2.5, 4)] == [RED, WHITE]
    assert pdf.find("I2I", 1).centre[0] == pytest.approx(
        pdf.size()[0] - pdf.find("H2H").centre[0], abs=0.3
    )
    assert shop.build("--gap=-1").code == 2
    assert where(pieces(shop, "size: poker", 2, "gap: wide").check().error)[0] == "kit.yaml"


def test_cards_are_turned_into_the_slots_of_a_precut_sheet(shop):
    pdf = pieces(shop, "size: business", 11).build("--slots=avery-5371").pdf()
    front, back = pdf.find("H3H"), pdf.find("I3I", 1)
    assert front.centre == pytest.approx((2.5 * 72, 3.5 * 72), abs=0.4)
    assert back.centre == pytest.approx((6 * 72, 3.5 * 72), abs=0.4)
    assert (len(pdf), front.angle, back.angle) == (4, 90, 270)
    assert pdf.picture().crop((0, 40, 50, 750)).getcolors() == [(50 * 710, WHITE)]


def test_a_sheet_is_described_slot_by_slot(shop):
    pieces(shop, "size: 30mm\nshape: round", 2, "slots: mine")
    slots = "paper: a4\nsize: [30, 30]\nslots:\n  - [20, 40]\n  - [100, 200]\n"
    shop.write("templates/slots/mine.yaml", slots)
    run = shop.build()
    assert run.pdf().find("H2H").centre == pytest.approx((115 * MM, 215 * MM), abs=0.4)
    assert "A4, not Letter" in run.problems[0]["message"]
    shop.edit("templates/slots/mine.yaml", "100, 200", "30, 50")
    assert where(shop.check().error) == ("mine.yaml", 5)
    assert shop.check("--slots=none").code == 0
    assert shop.check("--slots=avery").code == 2
    assert shop.check("--slots=avery-5160").error["code"] == "too-large"


def test_every_bundled_sheet_takes_a_small_piece(shop):
    sheets = list((ROOT / "templates/plain/slots").glob("*.yaml"))
    pieces(shop, "size: [20mm, 20mm]")
    assert sheets and [shop.check("--slots", path.stem).code for path in sheets] == [0] * len(
        sheets
    )


@given(st.integers(1, 7), st.integers(1, 7), st.booleans(), st.booleans())
def test_hexes_are_as_far_apart_as_their_coordinates_say(columns, rows, is_flat, has_rings):
    counts = {"rings": rows // 2} if has_rings else {"columns": columns, "rows": rows}
    cells = hex_grid(10, flat=is_flat, **counts)["cells"]
    assert len(cells) == (1 + 3 * (rows // 2) * (rows // 2 + 1) if has_rings else columns * rows)
    assert len({cell["name"] for cell in cells}) == len(cells)
    for a, b in combinations(cells, 2):
        q, r = a["q"] - b["q"], a["r"] - b["r"]
        apart = math.dist((a["x"], a["y"]), (b["x"], b["y"]))
        assert apart == pytest.approx(10 * math.sqrt(q * q + q * r + r * r))


def test_a_board_needs_only_a_layout_whose_size_may_come_from_its_grid(shop):
    shop.write("kit.yaml", "format: 1\ntitle: T\nparts: {mat: {kind: board, layout: mat}}")
    shop.write(
        "templates/mat.yaml",
        """
        unit: mm
        let:
          cell: 40
          grid: "{{ square_grid(cell, 8, 3) }}"
          half: "{{ width / 2 }}"
        size: ["{{ grid.width }}", "{{ grid.height }}"]
        layers:
          - {for: c in grid.cells, text: "{{ c.name }}", box: "{{ c.box }}", align: center}
        """,
    )
    pdf = shop.build().pdf("mat")
    assert len(pdf) == 3 and "putting it together" in pdf.text(2)
    assert pdf.find("A2").top - pdf.find("A1").top == pytest.approx(40 * MM, abs=0.3)
    assert "H3" in pdf.text(1)


def boxed(shop, count):
    shop.deck(f"- {{text: x, copies: {count}}}")
    box = (
        "{kind: box, deck: cards, thickness: 0.4mm, front: lid, back: lid, side: lid, color: blue}"
    )
    shop.edit("kit.yaml", "parts:\n", f"parts:\n  box: {box}\n")
    words = '{text: "H{{ box.count }}:{{ (width / 72 * 25.4) | round(1) }}H", '
    words += "align: center, valign: middle}"
    shop.write(
        "templates/lid.yaml",
        f'size: ["{{{{ room }}}}", "{{{{ room_height }}}}"]\nlayers: [{words}]',
    )
    return shop


@pytest.mark.parametrize("count", [20, 60])
def test_a_box_is_as_deep_as_its_deck(shop, count):
    pdf = boxed(shop, count).build().pdf("box")
    back, side = pdf.find(f"H{count}:65.5H"), pdf.find(f"H{count}:90.9H")
    depth = count * 0.4 + 2
    assert side.centre[0] - back.centre[0] == pytest.approx((65.5 + depth) / 2 * MM, abs=1)
    assert (len(pdf), side.angle) == (1, 270)
    lid_end = 90.9 / 2 + depth + 15
    assert [around(pdf, back.text, 0, -90, lid_end + mm) for mm in (1, 3)] == [BLUE, WHITE]
    assert "Glue under the far side" in pdf.text() and "fold the broken" in pdf.text()


def test_a_deep_box_comes_in_halves_and_a_deeper_one_is_refused(shop):
    pdf = boxed(shop, 150).build().pdf("box")
    assert pdf.text().count("other half") == 2
    assert boxed(shop, 600).check().error["code"] == "too-large"
    line = shop.edit("kit.yaml", "deck: cards,", "deck: crads,")
    assert where(shop.check().error) == ("kit.yaml", line)
