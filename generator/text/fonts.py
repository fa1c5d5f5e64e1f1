"""A font at one weight and slant: its measures, its outlines and its subsets."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

import uharfbuzz as hb

from generator.drawing.ink import ART_TINT, Ink, tint
from generator.drawing.items import BLACK, Color, Item, Shape
from generator.text.font_files import FontFace

# In ems, and as a share of the height: what stands in for a bold or an italic that is missing.
_THICKENING, _SLANT = 0.03, 0.21
# The size of superscripts and subscripts, and how far each stands above the baseline.
_SMALL, _RISES = 0.65, {0: 0, 1: 0.36, -1: -0.14}


class Font:
    """Lengths are in ems."""

    def __init__(
        self,
        source: FontFace,
        axes: Mapping[str, float],
        thickened: bool,
        slanted: bool,
        rise: int,
        ink: Ink,
    ) -> None:
        self.source, self.family, self.em = source, source.family, int(source.face.upem)
        self.is_colored, self._ink = bool(source.face.has_color_layers), ink
        self.harfbuzz = font = hb.Font(source.face)
        font.set_variations(dict(axes))
        font.synthetic_bold = _THICKENING * thickened, _THICKENING * thickened / 2, False
        font.synthetic_slant = _SLANT * slanted
        self._rise = _RISES[rise] * self.em
        font.scale = (round(self.em * (_SMALL if rise else 1)),) * 2
        changes = [f"{tag}{value:g}" for tag, value in axes.items()]
        changes += ["Thickened"] * thickened + ["Slanted"] * slanted
        changes += ["Raised" if rise > 0 else "Lowered"] * bool(rise)
        self.name = re.sub(r"[^A-Za-z0-9-]", "", "-".join([source.postscript_name, *changes]))
        self._is_as_filed = not (changes or source.axes or source.is_packed or self.is_colored)
        extents = font.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.em
        self.descent: float = extents.descender / self.em
        cap_height = font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        self.cap_height: float = cap_height / font.scale[1]
        self.layers: Callable[[int], Sequence[Item]] = cache(self._layers)

    @cached_property
    def digest(self) -> str:
        return f"{self.source.digest} {self.name} {self._ink.mode * self.is_colored}"

    @cached_property
    def characters(self) -> frozenset[str]:
        return self.source.characters

    @property
    def space(self) -> int:
        return 0 if self.is_colored else self.harfbuzz.get_nominal_glyph(ord(" ")) or 0

    def advance(self, glyph: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.em)

    def outline(self, glyph: int) -> str:
        """The glyph as a path, a thousand units to the em, with y running up."""
        steps: list[str] = []

        def step(operator: str) -> object:
            def add(*values: Any) -> None:
                moved = (value + self._rise * (n % 2) for n, value in enumerate(values[:-1]))
                steps.append(
                    "".join(f"{value * 1000 / self.em:.0f} " for value in moved) + operator
                )

            return add

        pen = hb.DrawFuncs()
        pen.set_move_to_func(step("m"))
        pen.set_line_to_func(step("l"))
        pen.set_cubic_to_func(step("c"))
        pen.set_close_path_func(step("h"))
        self.harfbuzz.draw_glyph(glyph, pen, None)
        return " ".join(steps)

    def _layers(self, glyph: int) -> Sequence[Item]:
        """A coloured glyph as shapes, measured as its outline is."""
        share = ART_TINT if self._ink.mode == "light" else 1
        shapes = [Shape(self.outline(n), tint(color, share)) for n, color in self._painted(glyph)]
        return self._ink.art(shapes) if self._ink.mode == "bw" else shapes

    def _painted(self, glyph: int) -> list[tuple[int, Color]]:
        glyphs, colors = list[int](), list[Color]()

        def fill(color: Any, is_foreground: bool, _: object) -> None:
            parts = (color.red, color.green, color.blue, color.alpha)
            colors.append(BLACK if is_foreground else Color(*(part / 255 for part in parts)))

        brush = hb.PaintFuncs()
        brush.set_push_clip_glyph_func(lambda number, _: glyphs.append(number))
        brush.set_color_func(fill)
        self.harfbuzz.paint_glyph(glyph, brush)
        return list(zip(glyphs, colors, strict=False))

    def subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        """A TrueType file with only those glyphs, and their new numbers."""
        if not (self._is_as_filed and self.source.table("loca")):
            from generator.text.redrawn import redrawn_font

            parts = {
                n: [p for p, _ in self._painted(n)] if self.is_colored else [n] for n in glyphs
            }
            return redrawn_font(self.harfbuzz, self.name, parts, self._rise)
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update({int.from_bytes(t) for t in (b"GSUB", b"GPOS", b"GDEF")})
        plan = hb.SubsetPlan(self.source.face, wanted)
        numbers = plan.old_to_new_glyph_mapping
        return plan.execute().blob.data, {glyph: numbers[glyph] for glyph in glyphs}
