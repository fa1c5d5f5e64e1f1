"""The fonts that a designer owns, and the scripts that a class brings."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from generator.text import system_fonts
from tests.support import RED_SQUARE, where


def bar_font(family, kind="ttf", character="I"):
    """Its one letter is a bar, 100 units wide, and 400 in the variable font's heaviest weight."""
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder([".notdef", "space", "bar"])
    builder.setupCharacterMap({32: "space", ord(character): "bar"})
    pens = {
        n: T2CharStringPen(600, None) if kind == "otf" else TTGlyphPen(None)
        for n in builder.font.getGlyphOrder()
    }
    pens["bar"].moveTo((100, 0))
    for point in ((100, 700), (200, 700), (200, 0)):
        pens["bar"].lineTo(point)
    pens["bar"].closePath()
    if kind == "otf":
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(fsType=0, sCapHeight=700)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        moves = [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    builder.font.flavor = "woff2" if kind == "woff2" else None
    return builder.font


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def bar_width(shop, look):
    pdf = shop.layers(f"{{text: I, size: 100, {look}}}").build().pdf()
    row = pdf.picture().crop((40, 78, 150, 79)).convert("L").tobytes()
    return sum(level < 128 for level in row)


@pytest.mark.parametrize("kind", ["otf", "woff2", "ttc"])
def test_any_kind_of_font_file_prints(shop, kind):
    font = bar_font("Bar", kind)
    if kind == "ttc":
        font = TTCollection()
        font.fonts = [bar_font("Other", character="X"), bar_font("Bar")]
    shop.write(f"fonts/a.{kind}", saved(font))
    assert bar_width(shop, "font: Bar") == pytest.approx(10, abs=1)
    first = shop.output()
    assert (shop.build().pdf().text()[0], shop.output()) == ("I", first)


@pytest.mark.parametrize(
    ("look", "width"),
    [
        ("font: Bar", 10),
        ("font: Bar, bold: yes", 40),
        ("font: Bar Medium", 20),
        ("font: Bar 600", 30),
    ],
)
def test_a_variable_font_has_the_weight_asked_for(shop, look, width):
    shop.write("fonts/a.ttf", saved(bar_font("Bar", "variable")))
    assert bar_width(shop, look) == pytest.approx(width, abs=1)


def test_a_missing_bold_or_italic_is_made_with_a_notice(shop):
    shop.write("fonts/a.ttf", saved(bar_font("Bar")))
    assert bar_width(shop, "font: Bar, bold: yes") >= 12
    run = shop.layers("{text: I, size: 100, font: Bar, italic: yes}").build()
    letter = run.pdf().find("I")
    assert (letter.right - letter.left > 20, [p["code"] for p in run.problems]) == (
        True,
        ["font-style"],
    )


@pytest.mark.parametrize(
    "name", ["王小明", "佐藤さくら", "김민준", "สมชาย", "রহিম", "அருண்", "አበበ", "👩🏽‍🔬🇬🇧"]
)
def test_a_name_in_a_bundled_script_prints(shop, name):
    run = shop.layers("{text: '{{ card.text }}', bold: yes}").deck([name]).build()
    assert (name in run.pdf().text(), run.problems) == (True, [])


@pytest.mark.parametrize(
    ("ink", "least", "most"), [("color", 150, 255), ("light", 50, 110), ("bw", 0, 0)]
)
def test_emoji_obey_the_ink(shop, ink, least, most):
    pdf = shop.layers("{text: 🍎, size: 100}").build("--ink", ink).pdf()
    red, green, _ = pdf.pixel(36 + 50, 18 + 75)
    assert least <= red - green <= most


def test_thai_wraps_between_words(shop):
    pdf = shop.deck(["แมวของฉันชอบนอนอยู่ใต้ต้นไม้ใหญ่หลังโรงเรียนทุกวันตอนบ่าย"]).build().pdf()
    assert pdf.find("ตอน").top > pdf.find("แมว").bottom
    assert all(word in pdf.text() for word in ("ของ", "ชอบ", "นอน", "โรง"))


def test_one_missing_font_is_one_error_that_names_a_font_to_add(shop, monkeypatch):
    font = shop.folder / "tibetan.otf"
    font.write_bytes(saved(bar_font("Bar", "otf", "ཀ")))
    monkeypatch.setattr(system_fonts, "_font_files", lambda: [font])
    error = shop.deck(["ཀ", "ཁ", "ག"] * 9).check().error
    assert (where(error), f'--font "{font}"' in error["hint"]) == (("cards.yaml", 1), True)
    assert "ཀ" in shop.deck(["ཀ"]).build("--font", font).pdf().text()


def test_any_icon_with_a_file_prints_and_sums_and_times_stay(shop):
    for name in ("R", "gold", "duct_tape", "30"):
        shop.write(f"templates/art/icons/{name}.svg", RED_SQUARE)
    kept = "2*3*4 a*b*c 2*X 2**3 10:30:00 Note:Pay:"
    card = "{size: poker, layers: [{text: '{{ card.text }}', markdown: yes}]}"
    run = shop.deck([f"<:R: :Gold: :duct_tape:+1:gold:> *it* {kept}"], card).build()
    assert (
        "".join(run.pdf().text().split()).startswith(f"<+1>it{kept}".replace(" ", "")),
        run.problems,
    ) == (True, [])
