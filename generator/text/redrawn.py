"""A plain TrueType font from HarfBuzz's outlines, so that a PDF embeds every kind of font alike."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def redrawn_font(
    font: Any, name: str, parts: Mapping[int, Sequence[int]], rise: float
) -> tuple[bytes, dict[int, int]]:
    """The file, and each glyph's new number. `parts` are the outlines that make up each glyph."""
    em, order = font.face.upem, sorted(parts)
    names = [f"g{number}" if index else ".notdef" for index, number in enumerate(order)]
    outlines = {}
    for glyph_name, number in zip(names, order, strict=True):
        pen = TTGlyphPen(None)
        for part in parts[number]:
            font.draw_glyph_with_pen(
                part, Cu2QuPen(TransformPen(pen, (1, 0, 0, 1, 0, rise)), em / 2000)
            )
        outlines[glyph_name] = pen.glyph()
    builder = FontBuilder(em, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    advances = (max(font.get_glyph_h_advance(number), 0) for number in order)
    lefts = (getattr(outline, "xMin", 0) for outline in outlines.values())
    builder.setupHorizontalMetrics(dict(zip(names, zip(advances, lefts, strict=True), strict=True)))
    extents = font.get_font_extents("ltr")
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupNameTable({"psName": name})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue(), {number: index for index, number in enumerate(order)}
