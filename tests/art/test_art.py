import pikepdf
import pytest
from PIL import Image

from generator.art.routes import along
from tests.support import RED_SQUARE, SQUARE, where

RED, WHITE = (255, 0, 0), (255, 255, 255)
# The art's box on the sheet: 100 points square, from the first card's corner.
LEFT, TOP = 36, 18


def drawn(shop, name):
    return shop.layers(f"{{art: {name}, box: [0, 0, 100, 100]}}").build().pdf()


def images(pdf):
    with pikepdf.open(pdf.path) as file:
        return sum(
            isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in file.objects
        )


def test_svg_stays_vector_and_the_right_way_up(shop):
    shop.write(
        "a.svg",
        SQUARE.format('<g transform="translate(5)"><path d="M0 0h5v5h-5z" fill="red"/></g>'),
    )
    pdf = drawn(shop, "a")
    assert (pdf.pixel(LEFT + 75, TOP + 25), pdf.pixel(LEFT + 75, TOP + 75)) == (RED, WHITE)
    assert images(pdf) == 0


def test_svg_opacity_and_holes(shop):
    ring = '<path d="M0 0h10v10H0zM3 3h4v4H3z" fill="red" fill-rule="evenodd" opacity=".5"/>'
    shop.write("a.svg", SQUARE.format(ring))
    pdf = drawn(shop, "a")
    assert pdf.pixel(LEFT + 15, TOP + 15) == pytest.approx((255, 128, 128), abs=2)
    assert pdf.pixel(LEFT + 50, TOP + 50) == WHITE


def test_a_masked_svg_is_rendered_right(shop):
    mask = '<mask id="m"><rect width="5" height="10" fill="#fff"/></mask>'
    shop.write(
        "a.svg", SQUARE.format(f'{mask}<rect width="10" height="10" fill="red" mask="url(#m)"/>')
    )
    pdf = drawn(shop, "a")
    assert (pdf.pixel(LEFT + 25, TOP + 50), pdf.pixel(LEFT + 75, TOP + 50)) == (RED, WHITE)


def test_a_photograph_is_turned_upright(shop):
    picture, exif = Image.new("RGB", (40, 40), "white"), Image.Exif()
    picture.paste("red", (0, 0, 20, 40))
    exif[0x0112] = 6
    picture.save(shop.write("a.jpg", b""), exif=exif, quality=100)
    pdf = drawn(shop, "a")
    assert pdf.pixel(LEFT + 85, TOP + 15) == pytest.approx(RED, abs=5)
    assert pdf.pixel(LEFT + 15, TOP + 85) == pytest.approx(WHITE, abs=5)


def test_a_picture_is_stored_once(shop):
    Image.new("RGB", (9, 9), "red").save(shop.write("a.png", b""))
    shop.layers("art: '{{ card.text }}'").write("cards.yaml", "- a\n" * 20)
    assert images(shop.build().pdf()) == 1


def test_a_missing_picture_is_reported_at_the_data_with_the_nearest(shop):
    shop.write("templates/art/wolf.svg", RED_SQUARE)
    shop.layers("art: '{{ card.text }}'").write("cards.yaml", "- wolf\n- wofl\n")
    error = shop.check().error
    assert (where(error), "wolf" in error["hint"]) == (("cards.yaml", 2), True)


@pytest.mark.parametrize(
    ("name", "data"), [("a.svg", b"<svg"), ("a.svg", b"<a/>"), ("a.png", b"\x89PNG")]
)
def test_a_damaged_picture_is_named(shop, name, data):
    shop.layers("art: a").write(name, data)
    assert where(shop.check().error)[0] == name


@pytest.mark.parametrize("count", [2, 7, 50])
def test_a_route_breaks_between_cells_where_its_legs_meet(count):
    cells = along(["M0 0 H300", "M300 0 H1000"], count, 40)
    assert len(cells) == count
    assert any(cell["x"] + cell["length"] / 2 == pytest.approx(300) for cell in cells)
    assert sum(cell["length"] for cell in cells) == pytest.approx(1000)
