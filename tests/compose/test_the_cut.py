"""What touches the cut goes on past it, and text keeps inside it."""

import math

import pytest
from PIL import Image

from tests.support import MM, RED_SQUARE, where

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
LONG = "Lose two coins and then draw one card from the top of the pile"


def exported(shop):
    run = shop.export("gamecrafter")
    return Image.open(next(file["path"] for file in run.json["files"])).convert("RGB")


@pytest.mark.parametrize(
    "layer",
    [
        "{shape: rect, box: [0, 0, 180, 60], fill: red}",
        "{shape: path, path: M0 0 H180 V40 L0 80 Z, fill: red}",
        "{art: square, box: [0, 0, 180, 60], fit: cover}",
        "{art: photo, box: [0, 0, 180, 60], fit: stretch}",
        "{shape: rect, box: [60, -60, 60, 180], fill: red, rotate: 90}",
    ],
)
def test_what_touches_the_cut_fills_the_bleed_beside_it_and_no_more(shop, layer):
    Image.new("RGB", (900, 300), "red").save(shop.write("photo.png", b""))
    shop.write("square.svg", RED_SQUARE)
    picture = exported(shop.layers(layer))
    beside = [(1, 1), (400, 1), (823, 1), (1, 150), (823, 150), (37, 150), (400, 37)]
    assert {picture.getpixel(point) for point in beside} == {RED}
    assert {picture.getpixel(point) for point in [(1, 500), (823, 500), (400, 1123)]} == {WHITE}


def test_a_pictures_edge_is_mirrored(shop):
    photo = Image.new("RGB", (750, 1050), "red")
    photo.paste("blue", (20, 0, 750, 1050))
    photo.save(shop.write("photo.png", b""))
    picture = exported(shop.layers("art: photo"))
    assert [picture.getpixel((x, 500)) for x in (5, 28, 47, 70)] == [BLUE, RED, RED, BLUE]


def test_what_stops_short_of_the_cut_has_no_bleed(shop):
    picture = exported(shop.layers("{shape: rect, box: [3, 3, 174, 246], fill: red}"))
    assert [picture.getpixel((x, 500)) for x in (5, 40, 60)] == [WHITE, WHITE, RED]


def test_a_sheet_with_gaps_has_the_bleed_too(shop):
    shop.layers("{shape: rect, box: [0, 0, 180, 60], fill: red}", "{text: H, size: 4}")
    pdf = shop.build("--gap", "6mm").pdf()
    corner = pdf.find("H")
    assert pdf.pixel(corner.left - 2 * MM, corner.top + 30) == RED


def token(shop, shape, text, smallest):
    layer = f"{{text: '{text}', size: 14, min-size: {smallest}, align: center, valign: middle}}"
    return shop.deck(card=f"size: 25mm\nshape: {shape}\nlayers: [{layer}]")


@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_text_is_fitted_inside_the_outline(shop, shape):
    middle = token(shop, shape, "H", 4).build().pdf().find("H").centre
    pdf = token(shop, shape, LONG, 4).build().pdf()
    letters = pdf.letters()[: len(LONG.replace(" ", ""))]
    corners = [(x, y) for n in letters for x in (n.left, n.right) for y in (n.top, n.bottom)]
    assert LONG in pdf.text()
    assert 9 * MM < max(math.dist(middle, corner) for corner in corners) < 13.2 * MM


def test_text_that_fits_the_square_but_not_the_circle_is_refused(shop):
    assert "inside the cut" in token(shop, "circle", LONG, 9).check().error["message"]


def test_text_that_runs_off_any_card_is_reported_at_its_entry(shop):
    layer = "{text: '{{ card.text }}', box: ['{{ 150 if number == 3 else 9 }}', 9, 99, 40]}"
    shop.deck(["One", "Two", "Over the edge"], f"size: poker\nlayers: [{layer}]")
    (warning,) = shop.check().warnings
    assert (warning["code"], where(warning)) == ("off-card", ("cards.yaml", 3))


@pytest.mark.parametrize("margin", ["2mm", "6mm", "10mm"])
def test_a_pages_number_is_clear_of_its_text(shop, margin):
    shop.document("wordy " * 3000)
    shop.edit("kit.yaml", ", two-sided: true, booklet: true", "")
    shop.write("templates/theme.yaml", f"styles: {{page: {{margin: {margin}}}}}")
    pdf = shop.build().pdf("book")
    foot = max(letter.bottom for letter in pdf.letters() if letter.text == "y")
    assert foot < pdf.find("1").top < pdf.size()[1] - 3 * MM


def test_a_border_on_the_cut_fills_the_bleed_all_round(shop):
    picture = exported(shop.layers("{shape: rect, stroke: red, stroke-width: 10}"))
    assert {picture.getpixel((x, y)) for x in (2, 822) for y in range(2, 1125, 40)} == {RED}


def test_text_across_a_hole_is_reported(shop):
    frame = "size: [100, 100]\nshape: path\npath: M0 0H100V100H0Z M35 35H65V65H35Z"
    shop.deck(card=f"{frame}\nlayers: [{{text: Across the hole, align: center, valign: middle}}]")
    assert [warning["code"] for warning in shop.check().warnings] == ["off-card"]
