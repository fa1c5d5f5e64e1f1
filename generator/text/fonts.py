"""Font files, and finding one by family and style. The system's fonts are never used."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

from generator.problems import Origin, Place, Problems, Refusal, quoted, suggest
from generator.sources.files import read_bytes
from generator.sources.values import folded_name

FONT_SUFFIXES = (".ttf", ".otf")
_REGULAR, _BOLD = 400, 700
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDE_FAMILY = 1, 4, 6, 16


class Font:
    """Lengths are in ems."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._face = hb.Face(hb.Blob(read_bytes(path)))
        if not self._face.glyph_count or not self._face.get_name(_FAMILY):
            raise self._refusal("this is not a font file", "Use a TrueType (.ttf) font.")
        self.harfbuzz = hb.Font(self._face)
        self.em: int = self._face.upem
        self.family: str = self._face.get_name(_WIDE_FAMILY) or self._face.get_name(_FAMILY)
        self.full_name: str = self._face.get_name(_FULL_NAME) or self.family
        self.name = re.sub(r"[^A-Za-z0-9-]", "", self._face.get_name(_POSTSCRIPT_NAME) or "Font")
        self.weight: float = self.harfbuzz.get_style_value(hb.StyleTag.WEIGHT)
        self.italic = bool(self.harfbuzz.get_style_value(hb.StyleTag.ITALIC))
        extents = self.harfbuzz.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.em
        self.descent: float = extents.descender / self.em
        cap_height = self.harfbuzz.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        self.cap_height: float = cap_height / self.em
        self._check_embeddable()

    def _refusal(self, message: str, hint: str) -> Refusal:
        return Refusal("font", message, hint, Place(Origin(self.path)))

    def _check_embeddable(self) -> None:
        if "glyf" not in self._face.table_tags:
            message = f"{self.full_name} has CFF or picture glyphs, which cannot be embedded"
            raise self._refusal(message, "Use the font's TrueType (.ttf) version.")
        permissions = int.from_bytes(self._face.reference_table("OS/2").data[8:10])
        restricted, no_subset_or_outlines = permissions & 0xF == 2, permissions & 0x300
        if restricted or no_subset_or_outlines:
            message = f"the licence of {self.full_name} forbids embedding it"
            raise self._refusal(message, "Use an open font.")

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._face.blob.data).hexdigest()

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self._face.unicodes))

    def advance(self, glyph: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.em)

    def outline(self, glyph: int) -> str:
        """The glyph as a path, a thousand units to the em, with y running up."""
        steps: list[str] = []

        def step(operator: str) -> object:
            return lambda *values: steps.append(
                "".join(f"{value * 1000 / self.em:.0f} " for value in values[:-1]) + operator
            )

        pen = hb.DrawFuncs()
        pen.set_move_to_func(step("m"))
        pen.set_line_to_func(step("l"))
        pen.set_cubic_to_func(step("c"))
        pen.set_close_path_func(step("h"))
        self.harfbuzz.draw_glyph(glyph, pen, None)
        return " ".join(steps)

    def subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        """A font file with only those glyphs, and their new numbers."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update({int.from_bytes(t) for t in (b"GSUB", b"GPOS", b"GDEF")})
        plan = hb.SubsetPlan(self._face, wanted)
        numbers = plan.old_to_new_glyph_mapping
        return plan.execute().blob.data, {glyph: numbers[glyph] for glyph in glyphs}


class FontLibrary:
    """The fonts that a kit may name. Any of them stands in for a character that another lacks."""

    def __init__(self, paths: Iterable[Path], fallback: Sequence[str], problems: Problems) -> None:
        self.fonts: list[Font] = []
        for path in paths:
            with problems.caught():
                self.fonts.append(Font(path))
        self._fallback = fallback

    def stack(self, name: str, bold: bool, italic: bool) -> tuple[Font, ...]:
        """The named font, then those to try for a character that it lacks."""
        first = self._find(name, _BOLD if bold else _REGULAR, italic)
        families = dict.fromkeys([*self._fallback, *(font.family for font in self.fonts)])
        others = (self._find(family, first.weight, italic) for family in families)
        return tuple(dict.fromkeys([first, *others]))

    def _find(self, name: str, weight: float, italic: bool) -> Font:
        wanted = folded_name(name)
        found = [font for font in self.fonts if folded_name(font.family) == wanted] or [
            font for font in self.fonts if folded_name(font.full_name) == wanted
        ]
        if not found:
            families = sorted({font.family for font in self.fonts})
            hint = f"{suggest(name, families)} To add a font, put its .ttf in the kit's fonts/."
            raise Refusal("reference", f"there is no font called {quoted(name)}", hint)
        return min(found, key=lambda font: (font.italic != italic, abs(font.weight - weight)))
