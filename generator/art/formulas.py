"""A formula as shapes, laid out by ziamath, whose nodes this file alone reads.

Its digits and signs are those of the text around it, so that no number stands out from the others.
"""

import re
import warnings
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import fromstring

from generator.art.extents import extent_of
from generator.art.vector_svg import read_vector_svg
from generator.drawing.geometry import Matrix, shift
from generator.drawing.items import POINTS_A_PIXEL, ROUND, Color, Face, Group, Item, Shape
from generator.maths.typed import as_meant
from generator.problems import Unplaced, quoted
from generator.text.shaping import Shaper

with warnings.catch_warnings():
    # It finds its font by a call that Python 3.11 and 3.12 warn of.
    warnings.simplefilter("ignore", DeprecationWarning)
    from ziamath.config import config
    from ziamath.drawable import Glyph
    from ziamath.zmath import Latex, loadedfonts

# In ems of the maths font: the width of a digit, and the thickness of a bar.
_DIGIT, _BAR = 0.495, 0.068
_SIZE, _MOST_ENLARGED, _MARGIN = 1000, 1.15, 0.05
_SIGNS = "0123456789+−=×÷%.,<>"
config.svg2 = False
# A full-size fraction is closed up, since it stands in a line of a card and not on one of its own.
_constants = loadedfonts["default"].math.consts
_constants.fractionNumeratorDisplayStyleShiftUp = (
    _constants.fractionDenominatorDisplayStyleShiftDown
) = 0
_constants.fractionNumDisplayStyleGapMin = _constants.fractionDenomDisplayStyleGapMin = 100


def formula(typed: str, latex: str, shaper: Shaper, color: Color) -> Face:
    """In ems, with its middle where that of a capital is."""
    laid_out = _laid_out(typed, as_meant(latex))
    digit = sum(run.width for run in shaper.shape("0"))
    scale, own = min(digit / _DIGIT, _MOST_ENLARGED), list[Item]()
    # Letters are italic in LaTeX, but in a typed sum the ones beside it are not.
    has_own_letters = not typed.startswith("\\(")
    for glyph, x, y in _glyphs(laid_out.node, 0, 0):
        if not (glyph.glyph.index or glyph.char.isspace()):
            message = f"{quoted(glyph.char)} cannot be printed in a formula"
            raise Unplaced("maths", message, "Put it outside the \\( \\).", typed)
        is_own = glyph.char in _SIGNS or (has_own_letters and re.fullmatch("[a-zA-Z]", glyph.char))
        if is_own and not glyph.phantom:
            glyph.phantom, size = True, glyph.size * _DIGIT / digit
            own += _centred(glyph.char, shaper, color, x + glyph.xadvance() / 2, y, size)
    bounds, drawn = laid_out.node.bbox, read_vector_svg(fromstring(laid_out.svg()))
    weight = max(_bar_of(shaper) / scale - _BAR, 0) * _SIZE * 0.6
    placed = shift(bounds.xmin, -bounds.ymax, 1 / POINTS_A_PIXEL)
    lines = _inked([Group(drawn.items, placed)], color, weight)
    scale, middle = scale / _SIZE, shaper.font.cap_height / 2
    half = max(bounds.ymax * scale - middle, middle - bounds.ymin * scale) + 2 * _MARGIN
    # The library's box has space after a fraction, and none before it.
    ink = extent_of(items := [*lines, *own])
    moved = shift(_MARGIN - ink.x * scale, half + middle, scale)
    return Face(ink.width * scale + 2 * _MARGIN, 2 * half, [Group(items, moved)])


def _laid_out(typed: str, latex: str) -> Any:
    hint = r"Check its braces and commands, as in \(\frac{1}{2}\)."
    try:
        laid_out = Latex(latex, size=_SIZE, inline=True, margin=0)
        is_drawn = laid_out.node.bbox.xmax > laid_out.node.bbox.xmin
    except Exception as error:  # the library fails in many ways on odd input
        raise Unplaced("maths", f"{quoted(typed)} cannot be set as maths", hint, typed) from error
    # The library would print a command that it does not know as letters, and close an open brace.
    unknown = re.search(r"\\[a-zA-Z]+", " ".join(laid_out.mathml.itertext()))
    bare = re.sub(r"\\[{}]", "", latex)
    if unknown or not is_drawn or bare.count("{") != bare.count("}"):
        raise Unplaced("maths", f"{quoted(typed)} cannot be set as maths", hint, typed)
    return laid_out


def _glyphs(node: Any, x: float, y: float) -> Iterator[tuple[Any, float, float]]:
    if isinstance(node, Glyph):
        yield node, x, y
    for (across, down), inner in zip(getattr(node, "nodexy", ()), node.nodes, strict=False):
        yield from _glyphs(inner, x + across, y + down)


def _centred(
    sign: str, shaper: Shaper, color: Color, x: float, baseline: float, size: float
) -> Iterator[Item]:
    for run in shaper.shape(sign):
        matrix = Matrix(size / 1000, 0, 0, -size / 1000, x - run.width * size / 2, baseline)
        yield Group([Shape(run.font.outline(each.number), color) for each in run.glyphs], matrix)


def _bar_of(shaper: Shaper) -> float:
    """How thick the font's lines are, by its hyphen."""
    run = shaper.shape("-")[0]
    path = run.font.outline(run.glyphs[0].number)
    return min(extent_of([Shape(path, Color(0, 0, 0))]).height / 1000, 0.16) if path else _BAR


def _inked(items: Any, color: Color, weight: float) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group):
            yield Group(list(_inked(item.items, color, weight / item.matrix.scale)), item.matrix)
        else:
            width = weight + item.width * bool(item.stroke)
            yield Shape(item.path, item.fill and color, color if width else None, width, join=ROUND)
