"""Fonts embedded as subsets, with a table by which a reader gets the text back exactly."""

import hashlib
from collections.abc import Iterable
from string import ascii_uppercase

from generator.drawing.items import Glyph, Run, Typeface
from generator.on_demand import OnDemand
from generator.pdf.canvas import Name, PdfCanvas

_ENTRIES_PER_BLOCK = 100
_SYMBOLIC = 4
# PDF/UA wants text for every glyph, even one whose letter has given its text to another.
_NOTHING = "\u2060"
_TABLE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


class NotPlain(Exception):
    """A run needs more than its glyphs' codes in this font."""


class EmbeddedFont:
    """A glyph has one code for each text that it stands for, so a ligature copies as letters."""

    def __init__(self, font: Typeface, name: str, pdf: PdfCanvas) -> None:
        self.name, self._font, self._pdf = name, font, pdf
        self.reference, self._dictionary = pdf.dictionary()
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._glyphs, self._runs = OnDemand(self._encode), OnDemand(self._plain)

    @property
    def has_all_glyphs(self) -> bool:
        """Whether it never had to show its sign for a missing glyph, which PDF/UA forbids."""
        return all(glyph for glyph, _ in list(self._codes)[1:])

    def show_plain(self, runs: Iterable[Run]) -> str:
        """As `show`, but faster. It raises NotPlain unless the runs are all plain and its own."""
        return "".join(map(self._runs.__getitem__, runs))

    def show(self, runs: Iterable[Run], size: float) -> str:
        """The runs as the inside of a TJ array."""
        return "".join([self._show(run, size) for run in runs])

    def _plain(self, run: Run) -> str:
        # A raised mark depends on the size, and an emoji needs more than its text.
        is_apart = any(glyph.up or glyph.is_shape for glyph in run.glyphs)
        if run.font is not self._font or run.font.is_colored or is_apart:
            raise NotPlain
        return _joined(run, map(self._glyphs.__getitem__, run.glyphs))

    def _show(self, run: Run, size: float) -> str:
        try:
            return self._runs[run]
        except NotPlain:
            glyphs = (glyph for glyph in run.glyphs if not glyph.is_shape)
            return _joined(run, (self._at_its_height(glyph, size) for glyph in glyphs))

    def _at_its_height(self, glyph: Glyph, size: float) -> str:
        code = self._glyphs[glyph]
        return f"]TJ {glyph.up * size:.2f} Ts[{code}]TJ 0 Ts[" if glyph.up else code

    def _encode(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.number, glyph.text), len(self._codes))
        before = round(-glyph.right * 1000, 1)
        after = round((self._font.advance(glyph.number) + glyph.right - glyph.advance) * 1000, 1)
        return f"{f' {before:g}' if before else ''}<{code:04X}>{f'{after:g} ' if after else ''}"

    def finish(self, is_tagged: bool) -> None:
        font, pdf = self._font, self._pdf
        data, numbers = font.subset({glyph for glyph, _ in self._codes})
        tag = "".join(ascii_uppercase[byte % 26] for byte in hashlib.sha256(data).digest()[:6])
        name = Name(f"{tag}+{font.name}")
        ascent, descent = round(font.ascent * 1000), round(font.descent * 1000)
        descriptor = {
            "Type": Name("FontDescriptor"),
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": [-1000, descent, 2000, ascent],
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": round(font.cap_height * 1000),
            "StemV": 80,
            "FontFile2": pdf.stream(data, {"Length1": len(data)}),
        }
        glyphs = {
            "Type": Name("Font"),
            "Subtype": Name("CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "Adobe", "Ordering": "Identity", "Supplement": 0},
            "FontDescriptor": pdf.indirect(descriptor),
            "CIDToGIDMap": pdf.stream(b"".join(numbers[g].to_bytes(2) for g, _ in self._codes)),
            "W": [0, [round(font.advance(glyph) * 1000, 2) for glyph, _ in self._codes]],
        }
        whole = {
            "Type": Name("Font"),
            "Subtype": Name("Type0"),
            "BaseFont": name,
            "Encoding": Name("Identity-H"),
            "DescendantFonts": [pdf.indirect(glyphs)],
            "ToUnicode": pdf.stream(self._text_table(_NOTHING * is_tagged).encode()),
        }
        pdf.fill(self._dictionary, whole)

    def _text_table(self, nothing: str) -> str:
        texts = (
            (code, text.replace("\ufeff", "") or nothing) for (_, text), code in self._codes.items()
        )
        entries = [f"<{code:04X}> <{_hex(text)}>\n" for code, text in texts if code and text]
        blocks = (
            entries[at : at + _ENTRIES_PER_BLOCK]
            for at in range(0, len(entries), _ENTRIES_PER_BLOCK)
        )
        return _TABLE.format(
            "".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks)
        )


def _joined(run: Run, codes: Iterable[str]) -> str:
    text = "".join(codes).replace("><", "")
    if all(glyph.text or glyph.is_shape for glyph in run.glyphs):
        return text
    # One letter became several glyphs, which the table cannot express.
    return f"]TJ/Span<</ActualText<FEFF{_hex(run.text)}>>>BDC[{text}]TJ EMC["


def _hex(text: str) -> str:
    # A search for "3 gold" must find it, whichever space holds the two together.
    return text.replace("\xa0", " ").encode("utf-16-be").hex().upper()
