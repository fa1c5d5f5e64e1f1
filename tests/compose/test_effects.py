"""Gradients, shadows, opacity, recoloured art and richer card text."""

import io
import json

import pikepdf
import pytest
from PIL import Image

from generator.kit.models.json_schemas import json_schema
from generator.kit.models.layout import LayoutSpec
from tests.support import RED_SQUARE, SQUARE, where

LEFT, TOP = 36, 18
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
SHEET = """<svg xmlns="http://www.w3.org/2000/svg" style="display: none">
  <symbol id="half" viewBox="0 0 512 512">
    <path d="M0 0h512v512H0z"/><path fill="#fff" d="M0 0h256v512H0z"/>
  </symbol>
  <g transform="translate(500 300)" fill="#00f"><rect id="bar" x="7" width="40" height="20"/></g>
</svg>"""


def at(pdf, x, y):
    return pdf.pixel(LEFT + x, TOP + y)


def colors_of(pdf, word):
    found = pdf.find(word)
    box = [4 * side for side in (found.left, found.top, found.right, found.bottom)]
    return {color for _, color in pdf.picture(0, 4).crop(box).getcolors(9999)}


def png(size, color="red", mode="RGB"):
    Image.new(mode, size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def markdown(shop, text, more="", theme=None):
    layer = (
        f'{{text: "{{{{ card.text }}}}", box: [10, 10, 160, 200], size: 14, markdown: true{more}}}'
    )
    shop.write("templates/theme.yaml", theme or "{}")
    return shop.deck([text], f"size: poker\nlayers: [{layer}]")


@pytest.mark.parametrize(
    ("gradient", "red", "blue"),
    [
        ("linear-gradient(red 10%, blue 90%)", (90, 5), (90, 247)),
        ("linear-gradient(to left, red 10%, blue 90%)", (175, 99), (5, 99)),
        ("Linear-Gradient(90deg, #f00 50%, rgb(0, 0, 255) 50%)", (88, 99), (92, 99)),
        ("linear-gradient(to bottom right, red 50%, blue 50%)", (170, 5), (10, 247)),
        ("radial-gradient(red 10%, blue 70%)", (90, 126), (8, 8)),
    ],
)
def test_a_gradient_is_a_vector_and_runs_as_in_css(shop, gradient, red, blue):
    pdf = shop.layers(f'{{shape: rect, fill: "{gradient}"}}').build().pdf()
    assert (at(pdf, *red), at(pdf, *blue)) == (RED, BLUE)
    with pikepdf.open(pdf.path) as file:
        kinds = [each.get("/Subtype") for each in file.objects if isinstance(each, pikepdf.Stream)]
    assert "/Image" not in kinds


def test_a_gradient_fades_out_without_turning_grey(shop):
    card = "size: poker\nbackground: fade\nlayers: []"
    shop.deck(card=card).write(
        "templates/theme.yaml", 'colors: {fade: "linear-gradient(transparent, red)"}'
    )
    assert at(shop.build().pdf(), 90, 126) == pytest.approx((255, 127, 127), abs=4)


@pytest.mark.parametrize(
    "fill",
    ["linear-gradient(red)", "linear-gradient(to there, red, blue)", "linear-gradient(red, bleu)"],
)
def test_a_bad_gradient_names_its_line(shop, fill):
    assert where(shop.layers(f'{{shape: rect, fill: "{fill}"}}').check().error) == ("card.yaml", 3)


def test_a_group_fades_as_one(shop):
    shop.write("templates/art/red.svg", RED_SQUARE)
    both = "[{shape: rect, fill: blue, box: [0, 0, 99, 99]}, {art: red, box: [0, 0, 50, 50]}]"
    pdf = shop.layers(f"{{opacity: 0.5, layers: {both}}}").build().pdf()
    assert at(pdf, 25, 25) == pytest.approx((255, 127, 127), abs=2)


@pytest.mark.parametrize("layer", ["shape: rect, fill: red", "art: red", "art: photo"])
def test_a_shadow_lies_behind_and_is_soft_at_its_edge(shop, layer):
    shop.write("templates/art/red.svg", RED_SQUARE)
    shop.write("templates/art/photo.png", png((200, 200), mode="RGBA"))
    shadow = 'shadow: [20, 20, 6], shadow-color: "#00000080"'
    pdf = shop.layers(f"{{{layer}, box: [20, 20, 60, 60], {shadow}}}").build().pdf()
    assert (at(pdf, 70, 70), at(pdf, 110, 70)) == (RED, WHITE)
    assert at(pdf, 90, 70)[0] == pytest.approx(127, abs=30)
    assert 150 < at(pdf, 100, 70)[0] < 230


def test_words_with_a_shadow_are_found_once(shop):
    look = "size: 60, bold: true, color: white, shadow: [3, 3], shadow-color: red"
    for more in ("", ", same-size: a"):
        pdf = shop.layers(f"{{text: Baa, {look}{more}}}").build().pdf()
        assert pdf.text().count("Baa") == 1
        assert any(green < 9 < red for red, green, _ in colors_of(pdf, "Baa"))


def test_effects_obey_the_ink(shop):
    shop.write("templates/art/red.svg", RED_SQUARE)
    shop.layers(
        '{shape: rect, fill: "linear-gradient(red, navy)", box: [20, 20, 90, 90], shadow: [9, 9]}',
        "{opacity: 0.2, art: red, box: [20, 150, 50, 50]}",
        "{opacity: 0.2, text: Faint, box: [9, 220, 99, 20]}",
    )
    light, bw = (shop.build("--ink", ink).pdf() for ink in ("light", "bw"))
    assert 200 < min(at(light, 60, 25)) < 250 and at(light, 60, 25) != at(light, 60, 105)
    assert {at(light, 115, 60), at(bw, 115, 60), at(bw, 60, 105), at(bw, 40, 170)} == {WHITE}
    assert BLACK in colors_of(bw, "Faint")


def test_a_dark_scene_is_no_blot_on_a_photocopier(shop):
    night = '<rect width="10" height="10" fill="#013"/><circle cx="5" cy="5" r="0.15"/>'
    shop.layers("{art: night, box: [0, 0, 180, 180]}").write("night.svg", SQUARE.format(night))
    pdf = shop.build("--ink=bw").pdf()
    assert (at(pdf, 40, 40), at(pdf, 90, 90)) == (WHITE, BLACK)


PAINTED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 180">
<rect width="180" height="180" fill="#235"/><rect y="20" width="180" height="160" fill="#246"/>
<path d="M40 60h60v60h-60" fill="#fed"/><circle cx="140" cy="140" r="3" fill="#0003"/></svg>"""


def test_a_painted_scene_becomes_outlines_without_its_shading(shop):
    shop.layers("{art: scene, box: [0, 0, 180, 180]}").write("scene.svg", PAINTED)
    page = shop.build("--ink=bw").pdf().picture(scale=8).convert("L")

    def darkest(x, y):
        left, top = (LEFT + x - 2) * 8, (TOP + y - 2) * 8
        return page.crop((left, top, left + 32, top + 32)).getextrema()[0]

    sleeve, its_open_side, sky_band, shadow = (70, 60), (40, 90), (90, 20), (140, 140)
    assert darkest(*sleeve) == darkest(*its_open_side) == 0
    assert darkest(*sky_band) == darkest(*shadow) == 255


def test_a_documents_style_may_ask_for_keywords(shop):
    theme = "keywords: {Flying: {color: blue, also: Flies}}\nstyles: {key: {keywords: true}}"
    shop.document("# Flies\n\n::: key\n# Flying\n:::").write("templates/theme.yaml", theme)
    pdf = shop.build().pdf("book")
    assert BLUE in colors_of(pdf, "Flying") - colors_of(pdf, "Flies")


def test_an_element_is_taken_by_its_id_and_recoloured(shop):
    shop.write("templates/art/sheet.svg", SHEET)
    pdf = (
        shop.layers(
            '{art: "sheet#half", recolor: red, box: [0, 0, 60, 60]}',
            '{art: "sheet.svg#half", recolor: {"#fff": blue, black: red}, box: [100, 0, 60, 60]}',
            '{art: "sheet#bar", box: [20, 100, 100, 100]}',
        )
        .build()
        .pdf()
    )
    assert [at(pdf, x, 30) for x in (15, 45, 115, 145)] == [RED, WHITE, BLUE, RED]
    assert [at(pdf, x, y) for x, y in ((22, 127), (118, 173), (70, 122))] == [BLUE, BLUE, WHITE]
    error = shop.layers('{art: "sheet#haff"}').check().error
    assert (where(error), error["hint"]) == (("card.yaml", 3), 'Did you mean "half"?')


def test_a_picture_in_one_colour_keeps_its_shape_and_is_inked_as_text_is(shop):
    picture = Image.new("RGBA", (400, 400))
    picture.paste("black", (0, 0, 200, 400))
    picture.save(file := io.BytesIO(), "PNG")
    shop.write("templates/art/icon.png", file.getvalue())
    shop.layers("{art: icon, recolor: yellow, box: [0, 0, 60, 60]}")
    assert [at(shop.build().pdf(), x, 30) for x in (15, 45)] == [(255, 255, 0), WHITE]
    assert at(shop.build("--ink=bw").pdf(), 15, 30) == BLACK


def test_art_for_a_shops_template_lines_up_with_the_trim(shop):
    trim = '<rect width="825" height="1125" fill="red"/>'
    trim += '<rect x="37.5" y="37.5" width="750" height="1050" fill="#00f"/>'
    shop.write("templates/art/face.svg", SQUARE.format(trim).replace("10 10", "825 1125"))
    run = shop.layers("{art: face, fit: bleed}").export("gamecrafter")
    with Image.open(run.files["cards"]["path"]) as picture:
        assert [picture.getpixel((n, n)) for n in (1, 35, 40)] == [RED, RED, BLUE]
    shop.write("templates/art/face.svg", RED_SQUARE)
    assert "825 x 1125" in shop.check().warnings[0]["hint"]


def test_a_blurred_picture_is_reported_once(shop):
    shop.layers("{art: tiny}").write("templates/art/tiny.png", png((60, 84)))
    (warning,) = shop.export("gamecrafter").warnings
    assert "24 dpi" in warning["message"] and warning["file"].endswith("tiny.png")
    assert shop.layers("{art: tiny, box: [0, 0, 21.6, 99]}").check().problems == []


def test_words_are_coloured_by_hand_or_as_keywords(shop):
    theme = """
        keywords: {Flying: {color: blue, also: [Fliegend], icon: wing}}
        icons: {wing: {art: "sheet#half", recolor: text}}
    """
    shop.write("templates/art/sheet.svg", SHEET)
    pdf = markdown(shop, "[Burn **it**]{red} Fliegend Flyingfish", theme=theme).build().pdf()
    assert RED in colors_of(pdf, "Burn") & colors_of(pdf, "it")
    assert BLUE in colors_of(pdf, "Fliegend") - colors_of(pdf, "Flyingfish")
    word = pdf.find("Fliegend")
    assert pdf.pixel(word.left - 17, word.centre[1]) == BLUE
    run = markdown(shop, "[Burn]{rde}").build()
    assert "[Burn]{rde}" in run.pdf().text() and where(run.warnings[0]) == ("cards.yaml", 1)


def test_bullets_hang(shop):
    pdf = markdown(shop, "Choose:\n- Alpha beta gamma epsilon\n* Omega\n-1 gold").build().pdf()
    assert pdf.text().count("•") == 2 and "-1 gold" in pdf.text()
    lefts = [pdf.find(word).left for word in ("Alpha", "epsilon", "Omega")]
    assert lefts == pytest.approx([LEFT + 10 + 0.9 * 14] * 3, abs=1.5)


@pytest.mark.parametrize(("language", "quoted"), [("en", "“It’s”"), ("de-CH", "„It’s“")])
def test_quotes_curl_as_the_kits_language_has_them(shop, language, quoted):
    markdown(shop, '"It\'s"').edit("kit.yaml", "parts:", f"language: {language}\nparts:")
    assert quoted in shop.build().pdf().text()


def test_justified_lines_reach_the_edge_but_for_the_last(shop):
    text = "Each of these short lines is **stretched out** to meet the far edge, but not the end."
    pdf = markdown(shop, text, ", align: justify").build().pdf()
    ends = {}
    for letter in (each for each in pdf.letters() if each.size > 13):
        ends[int((letter.centre[1] - TOP - 10) / 16.8)] = letter.right
    *full, last = ends.values()
    assert full == pytest.approx([LEFT + 170] * 3, abs=1.5) and last < LEFT + 160
    assert text.replace("*", "") in pdf.text()


def test_every_layout_key_has_a_type_and_a_description():
    schema = json.loads(json.dumps(json_schema(LayoutSpec)))
    keys = [
        each
        for model in (schema, *schema["$defs"].values())
        for each in model["properties"].items()
    ]
    assert len(keys) > 100
    assert [name for name, key in keys if not key.get("description")] == []
    assert [name for name, key in keys if not {"type", "anyOf"} & key.keys()] == []


def test_what_css_and_other_tools_spell_is_understood(shop):
    pdf = (
        shop.layers(
            "{shape: circle, box: [0, 0, 40, 40], fill: black, opacity: 50%}",
            "{shape: rect, box: [0, 100, 160, 60], fill: 'radial-gradient(circle, red, blue)'}",
        )
        .build()
        .pdf()
    )
    assert at(pdf, 20, 20) == pytest.approx((128,) * 3, abs=2) and at(pdf, 4, 4) == WHITE
    assert at(pdf, 80, 155) == pytest.approx(at(pdf, 105, 130), abs=4)


@pytest.mark.parametrize(
    ("layer", "words", "line"),
    [
        ("{text: a, color: dusk}", "only a fill or a background", ("card.yaml", 3)),
        ("{art: red, recolor: {blue: black}}", "none of the colours", ("card.yaml", 3)),
        ("{text: '[a]{gld}', markdown: true}", "no colour or keyword", ("card.yaml", 3)),
        ("{text: '**a', markdown: true}", "not closed", ("card.yaml", 3)),
        ("{text: Raid, markdown: true}", "no icon :swrod:", ("theme.yaml", 2)),
        ("{for: \"c in hex_grid('1cm', 2, 2).cells\", text: a}", "grid's cell", ("card.yaml", 3)),
        ("{for: 'c in hex_grid(9, rings=1.5).cells', text: a}", "cells", ("card.yaml", 3)),
        ("{for: 'c in hex_grid(9, cols=2).cells', text: a}", "these arguments", ("card.yaml", 3)),
    ],
)
def test_a_slip_in_a_look_is_named_where_it_was_typed(shop, layer, words, line):
    shop.write("templates/art/red.svg", RED_SQUARE)
    shop.write(
        "templates/theme.yaml",
        "colors: {dusk: 'linear-gradient(red, blue)'}\nkeywords: {Raid: {icon: swrod}}",
    )
    (problem,) = shop.layers(layer).check().problems
    assert words in problem["message"] and where(problem) == line
