"""A number or a word on a disc, which ties a place in a picture to the text."""

from generator import units
from generator.compose.resources import Resources
from generator.drawing.geometry import Box, rectangle
from generator.drawing.items import BLACK, WHITE, Face, Shape
from generator.text.library import FontStyle
from generator.text.paragraph import Paragraph, ParagraphStyle
from generator.text.words import Span

STYLE = "pointer"
# In ems.
_HEIGHT, _ENDS = 1.5, 0.8


def badge(resources: Resources, text: str) -> Face:
    style, ink = resources.theme.styles[STYLE], resources.ink
    size = units.LARGE_TYPE if resources.kit.options.large_print else style.size or 9
    shaper = resources.shaper(FontStyle(style.font or "body", bool(style.bold)))
    words = Span(
        text.strip() or "?", shaper, ink.text(resources.color(style.color or "ink") or BLACK)
    )
    paragraph = Paragraph([words], ParagraphStyle(_HEIGHT, 0.5))
    line = paragraph.wrap(1e6)[0]
    face = Face(max(_HEIGHT, line.width + _ENDS * (len(text) > 2)) * size, _HEIGHT * size)
    path = rectangle(Box(0, 0, face.width, face.height), face.height)
    disc = ink.shape(Shape(path, resources.color(style.fill)), face.height)
    face.items = [Shape(path, WHITE, WHITE, 2), disc, *paragraph.draw(line, size, 0, 0, face.width)]
    return face
