"""What a font file holds: TrueType or OpenType, static or variable, a collection, or WOFF."""

import hashlib
import io
import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from generator.problems import Origin, Place, Refusal, needs_library
from generator.sources.files import read_bytes

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDE_FAMILY = 1, 4, 6, 16
_LARGEST_COLLECTION = 200
_WEIGHT_WORD = re.compile(r" (Thin|(Extra)?Light|Medium)$")


class FontFace:
    """One font of a file. A variable one has a range of weights."""

    def __init__(self, path: Path, data: bytes, index: int = 0) -> None:
        self.path, self._index = path, index
        self.is_packed = data.startswith(b"wOF")
        # HarfBuzz keeps its own copy of any other font.
        self._packed = data if self.is_packed else b""
        self.face = face = _unpacked(data) if self.is_packed else hb.Face(hb.Blob(data), index)
        if not face.glyph_count or not face.get_name(_FAMILY):
            raise _not_a_font(path)
        self.axes: dict[str, Any] = {axis.tag: axis for axis in face.axis_infos}
        named = face.get_name(_FAMILY)
        # A variable font cut down for the web may be named after its first weight.
        named = _WEIGHT_WORD.sub("", named) if "wght" in self.axes else named
        self.family: str = face.get_name(_WIDE_FAMILY) or named
        self.full_name: str = face.get_name(_FULL_NAME) or self.family
        self.postscript_name: str = face.get_name(_POSTSCRIPT_NAME) or "Font"
        style = hb.Font(face).get_style_value
        self.weight: float = style(hb.StyleTag.WEIGHT)
        self.width: float = style(hb.StyleTag.WIDTH)
        self.italic = bool(style(hb.StyleTag.ITALIC))

    def table(self, tag: str) -> bytes:
        return bytes(self.face.reference_table(tag).data or b"")

    def nearest_weight(self, wanted: float) -> float:
        axis = self.axes.get("wght")
        return min(max(wanted, axis.min_value), axis.max_value) if axis else self.weight

    def instances(self) -> Iterator[tuple[str, dict[str, float]]]:
        """A variable font's own names for its styles, each with its place on the axes."""
        for instance in self.face.named_instances if self.axes else ():
            name = f"{self.family} {self.face.get_name(instance.subfamily_name_id)}"
            yield name, dict(zip(self.axes, instance.design_coords, strict=False))

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.face.unicodes))

    @cached_property
    def digest(self) -> str:
        return f"{hashlib.sha256(self._packed or self.face.blob.data).hexdigest()} {self._index}"

    @cached_property
    def refusal(self) -> Refusal | None:
        """Why it cannot be printed with, if it cannot."""
        face, permissions = self.face, int.from_bytes(self.table("OS/2")[8:10])
        restricted, no_subset_or_outlines = permissions & 0xF == 2, permissions & 0x300
        only_pictures = face.has_color_png or (face.has_color_paint and not face.has_color_layers)
        if restricted or no_subset_or_outlines:
            message, hint = (
                f"the licence of {self.full_name} forbids embedding it",
                "Use an open font.",
            )
        elif only_pictures or not any(map(self.table, ("loca", "CFF ", "CFF2"))):
            message = f"{self.full_name} has pictures for glyphs, or none, and no outlines to print"
            hint = "Use a version with outlines. Emoji need no font of your own."
        else:
            return None
        return Refusal("font", message, hint, Place(Origin(self.path)))


def faces_in(path: Path) -> list[FontFace]:
    data = read_bytes(path)
    count = int.from_bytes(data[8:12]) if data.startswith(b"ttcf") else 1
    try:
        return [FontFace(path, data, index) for index in range(min(count, _LARGEST_COLLECTION))]
    except (Refusal, MemoryError):
        raise
    except ImportError:
        raise needs_library("this is a WOFF2 font", path) from None
    except Exception as error:  # fontTools fails in many ways on a damaged file
        raise _not_a_font(path) from error


def _not_a_font(path: Path) -> Refusal:
    hint = "Use a .ttf, .otf, .ttc or .woff2 file."
    return Refusal("font", "this is not a font file, or it is damaged", hint, Place(Origin(path)))


def _unpacked(data: bytes) -> Any:
    """A WOFF's tables, each unpacked when first read, since a font that is not used needs few."""
    from fontTools.ttLib.sfnt import SFNTReader

    reader = SFNTReader(io.BytesIO(data))

    @cache  # HarfBuzz borrows the bytes, so they must be kept.
    def table(tag: str) -> bytes:
        return bytes(reader[tag]) if tag in reader else b""

    return hb.Face.create_for_tables(lambda _, tag, __: table(tag), None)
