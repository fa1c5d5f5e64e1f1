import pikepdf
import pytest
from PIL import Image, ImageCms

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


def test_a_character_in_an_svg_that_no_font_has(shop):
    shop.write("a.svg", SQUARE.format("\n<text y='9'>Baa <tspan>ༀ</tspan></text>"))
    error = shop.layers("art: a").check().error
    assert (error["code"], where(error)) == ("missing-glyph", ("a.svg", 2))
    shop.edit("a.svg", "ༀ", "é")
    assert shop.check().problems == []


@pytest.mark.parametrize("path", ["M0 0L2e6 0", "M0 0L-2e6 0", "M0 0A2e6 2e6 0 0 1 10 10"])
def test_a_path_with_a_huge_number_is_refused(shop, path):
    error = shop.layers(f"{{shape: path, path: {path}}}").check().error
    assert (where(error), "is not a path" in error["message"]) == (("card.yaml", 3), True)


@pytest.mark.warns("low-dpi")
def test_a_photograph_is_turned_upright(shop):
    picture, exif = Image.new("RGB", (40, 40), "white"), Image.Exif()
    picture.paste("red", (0, 0, 20, 40))
    exif[0x0112] = 6
    picture.save(shop.write("a.jpg", b""), exif=exif, quality=100)
    pdf = drawn(shop, "a")
    assert pdf.pixel(LEFT + 85, TOP + 15) == pytest.approx(RED, abs=5)
    assert pdf.pixel(LEFT + 15, TOP + 85) == pytest.approx(WHITE, abs=5)


@pytest.mark.warns("low-dpi")
def test_a_picture_is_stored_once(shop):
    Image.new("RGB", (9, 9), "red").save(shop.write("a.png", b""))
    shop.layers("art: '{{ card.text }}'").write("cards.yaml", "- a\n" * 20)
    assert images(shop.build().pdf()) == 1


def test_a_missing_picture_is_reported_at_the_data_with_the_nearest(shop):
    shop.write("templates/art/beasts/wolf.svg", RED_SQUARE)
    shop.layers("art: 'beasts/{{ card.text }}'").write("cards.yaml", "- wolf\n- wofl\n")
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


@pytest.mark.parametrize(
    ("color", "seen"),
    [
        ("rgba(255,0,0,1)", (255, 0, 0)),
        ("rgba(0, 0, 0, 0.5)", (127, 127, 127)),
        ("RGB(0 0 255 / 50%)", (127, 127, 255)),
        ("hsla(120, 100%, 25%, 1)", (0, 128, 0)),
        ("hsl(0.5turn 100% 50%)", (0, 255, 255)),
        ("#0008", (119, 119, 119)),
        ("RebeccaPurple", (102, 51, 153)),
        ("transparent", (255, 255, 255)),
    ],
)
def test_colours_are_read_as_css_reads_them_everywhere(shop, color, seen):
    shop.layers(
        f"{{shape: rect, box: [0, 0, 50, 50], fill: '{color}'}}",
        "{art: plain, box: [60, 0, 50, 50]}",
        "{art: styled, box: [120, 0, 50, 50]}",
    )
    for name, paint in (("plain", f'fill="{color}"'), ("styled", f'style="fill: {color}"')):
        shop.write(f"{name}.svg", SQUARE.format(f'<rect width="10" height="10" {paint}/>'))
    pdf = shop.build().pdf()
    for x in (25, 85, 145):
        assert pdf.pixel(36 + x, 18 + 25) == pytest.approx(seen, abs=2)


@pytest.mark.parametrize(("flags", "inside"), [("0 1", (90, 70)), ("0 0", (90, 130))])
def test_an_arc_bends_the_way_its_flags_say(shop, flags, inside):
    pdf = (
        shop.layers(f"{{shape: path, path: M50 100A40 40 0 {flags} 130 100Z, fill: black}}")
        .build()
        .pdf()
    )
    x, y = inside
    assert (pdf.pixel(36 + x, 18 + y), pdf.pixel(36 + x, 218 - y)) == ((0, 0, 0), (255, 255, 255))


def embedded(pdf):
    with pikepdf.open(pdf.path) as file:
        found = (
            o
            for o in file.objects
            if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image"
        )
        return sorted((int(each.Width), str(each.Filter)) for each in found)


@pytest.mark.parametrize(
    ("options", "pixels"), [([], 417), (["--dpi", "72"], 100), (["--dpi", "1200"], 1600)]
)
def test_a_photo_is_a_jpeg_of_its_printed_size_with_no_metadata(shop, options, pixels):
    exif = Image.Exif()
    exif[0x010F] = "SECRET PLACE"
    Image.effect_noise((1600, 1200), 20).save(shop.write("a.jpg", b""), exif=exif, comment="SECRET")
    pdf = shop.layers("{art: a, box: [0, 0, 100, 100]}").build(*options).pdf()
    assert (embedded(pdf), b"SECRET" in pdf.path.read_bytes()) == ([(pixels, "/DCTDecode")], False)


@pytest.mark.warns("low-dpi")
def test_a_photo_cut_short_is_found_by_check_too(shop):
    Image.effect_noise((400, 400), 20).save(path := shop.write("a.jpg", b""))
    path.write_bytes(path.read_bytes()[:9000])
    assert (
        where(shop.layers("art: a").check().error) == where(shop.build().error) == ("a.jpg", None)
    )


@pytest.mark.warns("low-dpi")
def test_a_colour_profile_is_obeyed(shop):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    Image.new("RGB", (9, 9), "blue").save(shop.write("a.png", b""), icc_profile=swapped)
    assert drawn(shop, "a").pixel(LEFT + 50, TOP + 50) == pytest.approx(RED, abs=3)


def test_a_rendered_svg_is_made_for_its_printed_size(shop):
    shop.write("a.svg", SQUARE.format('<rect width="10" height="10" fill="red" filter="blur(0)"/>'))
    shop.layers(
        "{art: a, box: [0, 0, 36, 36]}", "{art: a, box: [0, 0, 504, 504]}", size="[510, 510]"
    )
    assert [width for width, _ in embedded(shop.build().pdf())] == [
        pytest.approx(150, abs=1),
        pytest.approx(2100, abs=1),
    ]


def test_an_svg_loses_no_label_and_swaps_no_font_silently(shop):
    label = '\n<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">Draw</div></foreignObject>'
    shop.layers("art: a").write("a.svg", SQUARE.format(label))
    assert where(shop.check().error) == ("a.svg", 2)
    shop.write(
        "a.svg", SQUARE.format("""<text style="font: bold 3px 'Arial', serif">Draw</text>""")
    )
    assert ['"Arial"' in warning["message"] for warning in shop.check().warnings] == [True]
    shop.edit("a.svg", "Arial", "Nunito")
    assert shop.check().problems == []


def test_a_name_with_an_accent_from_a_mac_is_found(shop):
    shop.write("e\u0301pe\u0301e.svg", RED_SQUARE)
    assert drawn(shop, "épée").pixel(LEFT + 50, TOP + 50) == RED


def test_a_colour_that_is_a_css_variable_is_pointed_out(shop):
    shapes = '<style>:root{--c:red}</style><rect width="9" height="9" fill="var(--c)"/>'
    shop.layers("art: a").write("a.svg", SQUARE.format(shapes))
    assert ["var(--c)" in warning["message"] for warning in shop.check().warnings] == [True]
