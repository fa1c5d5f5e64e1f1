"""SVG is held to resvg's pixels, whichever way it is read."""

import io
from urllib.parse import quote

import pytest
import resvg_py
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from generator.art.svg import read_svg
from generator.drawing.ink import Ink
from generator.drawing.items import Stamp
from generator.pdf.raster import pictures
from generator.problems import Problems
from tests.support import SQUARE, unlike

ROOT = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SHAPES = [
    'path d="m5 5h20v20H5zm30 0c5-9 15 9 20 0s9 20 0 20q-9 9-10 0t-9 0V9zM70 9a12 8 30 1019 9z"',
    'path d="M10 40 80 50 10 60"',
    'path d="M10 10h80v80H10zM30 30h40v40H30z"',
    'circle cx="35" cy="55" r="20%"',
    'ellipse cx="45" cy="55" rx="34" ry="17"',
    'rect x="40" y="45" width="45" height="30" rx="9"',
    'rect x="10" y="15" width="50%" height="8mm" rx="9" ry="3"',
    'polygon points="5,95 20,45 65,95"',
    'polyline points="15 15 60 30 20 70"',
    'line x1="15" y1="80" x2="95" y2="35"',
]
PAINT = {
    "fill": ["gold", "none", "#08f", "currentColor", "rgba(200, 0, 0, .5)", "inherit"],
    "stroke": ["navy", "none", "rgb(0, 120, 0)"],
    "color": ["purple"],
    "stroke-width": ["3", "9px", "5%"],
    "stroke-linecap": ["round", "square"],
    "stroke-linejoin": ["round", "bevel"],
    "stroke-miterlimit": ["1", "20"],
    "stroke-dasharray": ["12 9", "none"],
    "fill-rule": ["evenodd"],
    "opacity": [".5"],
    "fill-opacity": [".4"],
    "stroke-opacity": ["50%"],
    "display": ["inline", "inline", "none"],
}
MOVES = ["rotate(18 50 50)", "translate(9, -6) scale(.8)", "skewX(15)", "matrix(-1 0 0 1 100 0)"]
paints = st.lists(
    st.sampled_from([(key, value) for key, values in PAINT.items() for value in values]), max_size=4
).map(dict)
rules = paints.map(lambda paint: ";".join(map(":".join, paint.items())))


@st.composite
def attributes(draw):
    said = draw(paints) | draw(
        st.fixed_dictionaries(
            {},
            optional={
                "style": rules,
                "class": st.sampled_from(["a", "b", "a b"]),
                "transform": st.sampled_from(MOVES),
            },
        )
    )
    return "".join(f' {key}="{value}"' for key, value in said.items())


shapes = st.builds("<{}{}/>".format, st.sampled_from(SHAPES), attributes())
uses = st.builds(
    "<use {}{}/>".format,
    st.sampled_from(['href="#g" x="9"', 'xlink:href="#s" y="20" width="60" height="50"']),
    attributes(),
)
parts = st.recursive(
    shapes | uses,
    lambda inner: st.builds("<g{}>{}{}</g>".format, attributes(), inner, inner),
    max_leaves=4,
)
drawings = st.builds(
    (
        ROOT + ' viewBox="-5 -5 110 110" stroke="black"><defs><g id="g">{}</g></defs>{}'
        '<symbol id="s" viewBox="0 0 80 80">{}</symbol>'
        "<style>.a {{{}}} rect, .b {{{}}} #g {{{}}}</style></svg>"
    ).format,
    *(shapes, parts, shapes, rules, rules, rules),
)


def by_resvg(source):
    png = resvg_py.svg_to_bytes(svg_string=source, width=330, height=330, dpi=96, background="#fff")
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


@settings(max_examples=150)
@given(drawings)
def test_flat_shapes_stay_vectors_and_are_drawn_as_resvg_draws_them(tmp_path_factory, source):
    path = tmp_path_factory.getbasetemp() / "drawing.svg"
    path.write_text(source)
    face = read_svg(path, Ink("color"), None, Problems())
    assert isinstance(face.items[0], Stamp)
    ours = Image.open(io.BytesIO(next(pictures([face], 330 / face.width)))).convert("RGB")
    assert unlike(ours, by_resvg(source), blur=6) < 0.004


DISC = '<circle cx="4" cy="4" r="3" fill="teal" {}/>'
INNER = SQUARE.format(DISC.format("")).replace('"', "'").replace("<", "%3C").replace(">", "%3E")


@pytest.mark.parametrize(
    "inside",
    [
        DISC.format('filter="drop-shadow(2 2 0 black)"'),
        DISC.format('style="clip-path: url(#c)"')
        + '<clipPath id="c"><path d="M0 0h9v4z"/></clipPath>',
        DISC.format('stroke="red" stroke-width="2" paint-order="stroke"'),
        DISC.format('transform="scale(.5)" transform-origin="10 10"'),
        f"<g>{DISC.format('')}</g><style>g > :first-child {{fill: gold}}</style>",
        f'<switch>{DISC.format("")}<rect width="9" height="9"/></switch>',
        f'<image width="10" height="10" href="data:image/svg+xml,{INNER}"/>',
    ],
)
def test_what_the_vector_reader_does_not_know_is_rendered(shop, inside):
    source = shop.write("a.svg", SQUARE.format(inside)).read_text()
    pdf = shop.layers("{art: a, box: [20, 20, 110, 110]}").build().pdf()
    ours = pdf.picture(scale=3).crop((56 * 3, 38 * 3, 166 * 3, 148 * 3))
    assert unlike(ours, Image.new("RGB", ours.size, "white")) > 0.02
    assert unlike(ours, by_resvg(source), blur=10) < 0.01


def test_only_a_font_that_text_uses_is_missed_and_only_once(shop):
    shapes = '<rect width="1" height="1" style="font-family: Unused"/>' * 9
    texts = '<text y="5" font-size="3" font-family="Lacking">Hi</text>' * 9
    shop.layers("art: a").write("a.svg", SQUARE.format(shapes + texts))
    (warning,) = shop.check().warnings
    assert "Lacking" in warning["message"]


def test_an_embedded_svg_cannot_refer_outside_either(shop):
    inner = INNER.replace("%3Ccircle", "%3Cimage href='../secret.png'/%3E%3Ccircle")
    shop.layers("art: a").write(
        "a.svg", SQUARE.format(f'<image href="data:image/svg+xml,{inner}"/>')
    )
    assert shop.check().error["code"] == "outside"


TEAL = DISC.format("")


@pytest.mark.parametrize(
    "inside",
    [
        DISC.format('style="fill: color(display-p3 0 .5 .5)"'),
        '<circle cx="4" cy="4" r="3" style="fill: light-dark(rgb(0 128 128), black)"/>',
        '<circle cx="4" cy="4" r="3"/><style>@media all {:root > circle {FILL: teal}}</style>',
        '<circle cx="2" cy="-4" '
        'style="fill: teal; r: 3; transform: rotate(.25turn) translateX(2px)"/>',
    ],
)
def test_css_that_resvg_lacks_is_worked_out_first(shop, inside):
    shop.write("a.svg", SQUARE.format(inside))
    pdf = shop.layers("{art: a, box: [20, 20, 110, 110]}").build().pdf()
    ours = pdf.picture(scale=3).crop((56 * 3, 38 * 3, 166 * 3, 148 * 3))
    assert unlike(ours, by_resvg(SQUARE.format(TEAL)), blur=10) < 0.01


@pytest.mark.parametrize("style", ["fill: oklch(.5 .1 190)", "vector-effect: non-scaling-stroke"])
def test_a_style_that_cannot_be_drawn_is_named(shop, style):
    shop.layers("art: a").write("a.svg", SQUARE.format(f'<circle r="3" style="{style}"/>'))
    (warning,) = shop.check().warnings
    assert style.split(": ")[1] in warning["message"]


def test_text_in_an_embedded_svg_is_drawn(shop):
    inner = quote(SQUARE.format('<text y="8" font-size="9">M</text>'))
    shop.write(
        "a.svg", SQUARE.format(f'<image width="10" height="10" href="data:image/svg+xml,{inner}"/>')
    )
    assert shop.layers("art: a").build().pdf().ink() > 0.01
