"""Words into glyphs, split by script and font, and shaped once each."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from generator.drawing.items import Glyph, Run
from generator.problems import Unplaced
from generator.text.fonts import Font

# Joiners, direction marks and variation selectors need no glyph of their own.
_UNSEEN = frozenset("\u200b\u200c\u200d\u200e\u200f\u061c\u2060\ufe0e\ufe0f\ufeff")


class MissingGlyph(Unplaced):
    def __init__(self, character: str, font: Font) -> None:
        shown = f'"{character}" ' if character.isprintable() else ""
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        super().__init__(
            "missing-glyph",
            f"no font has the character {shown}({name}): not {font.family}, nor any fallback",
            "Replace it, or add a font: put a .ttf file that has it, such as a Noto font, in a"
            " folder called fonts: Woolpress's own, or one beside this file or the kit.yaml.",
            character,
        )


class Shaper:
    """Shapes words in one font, with its fallbacks and features, and remembers each result."""

    def __init__(self, fonts: tuple[Font, ...], features: tuple[str, ...], tracking: float) -> None:
        self.fonts, self._tracking = fonts, tracking
        self._features = {name.lstrip("-"): not name.startswith("-") for name in features}
        if tracking:
            self._features["liga"] = False
        self._shaped: dict[tuple[str, bool], tuple[Run, ...]] = {("", False): ()}
        self._glyphs: dict[Font, dict[object, Glyph]] = {font: {} for font in fonts}
        self._buffer = hb.Buffer()
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS

    def shape(self, text: str, right_to_left: bool = False) -> tuple[Run, ...]:
        """The runs of a word, in reading order."""
        runs = self._shaped.get((text, right_to_left))
        if runs is None:
            if text.isascii() and self.fonts[0].characters.issuperset(text):
                runs = (self._run(self.fonts[0], text, right_to_left),)
            else:
                runs = tuple([self._run(f, part, right_to_left) for f, part in self._by_font(text)])
            self._shaped[text, right_to_left] = runs
        return runs

    def _by_font(self, text: str) -> Iterator[tuple[Font, str]]:
        for part in _by_script(text):
            # One font for all the letters of a word looks better, and lets them join.
            whole = self._font_for("".join(filter(str.isalpha, part)))
            chosen = (
                (self._font_for(c, whole) or self._refuse(c), c) for c in graphemes(part, True)
            )
            for font, clusters in groupby(chosen, key=lambda pair: pair[0]):
                yield font, "".join(cluster for _, cluster in clusters)

    def _font_for(self, text: str, preferred: Font | None = None) -> Font | None:
        needed = set(text) - _UNSEEN
        fonts = (preferred, *self.fonts) if preferred else self.fonts
        return next((font for font in fonts if needed <= font.characters), None)

    def _refuse(self, cluster: str) -> Font:
        character = next((c for c in cluster if not self._font_for(c)), cluster[0])
        raise MissingGlyph(character, self.fonts[0])

    def _run(self, font: Font, text: str, right_to_left: bool) -> Run:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        # The machine's locale must not choose the glyphs.
        buffer.language = "und"
        buffer.guess_segment_properties()
        hb.shape(font.harfbuzz, buffer, self._features)
        infos, known = buffer.glyph_infos, self._glyphs[font]
        sources = _sources(text, [info.cluster for info in infos])
        glyphs, width = [], 0.0
        for info, at, source in zip(infos, buffer.glyph_positions, sources, strict=True):
            # A reader turns a right-to-left line back letter by letter, ligatures too.
            key = info.codepoint, source[::-1] if right_to_left else source, at.position
            if (glyph := known.get(key)) is None:
                right, up, advance, _ = (length / font.em for length in at.position)
                glyph = known[key] = Glyph(
                    *key[:2], advance and advance + self._tracking, right, up
                )
            glyphs.append(glyph)
            width += glyph.advance
        return Run(font, text, tuple(glyphs), width)


def _sources(text: str, clusters: list[int]) -> Sequence[str]:
    """The text that each glyph stands for. Of several for one letter, the first takes it."""
    if clusters == list(range(len(text))):
        return text
    starts = sorted(set(clusters))
    unspent = {a: text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)}
    return [unspent.pop(cluster, "") for cluster in clusters]


def _by_script(text: str) -> Iterator[str]:
    """Signs and digits stay with the letters before them."""
    start, current = 0, ""
    for index, character in enumerate(text):
        if unicodedata.category(character) in ("Lu", "Ll", "Lo"):
            script = unicodedata.name(character, "?").partition(" ")[0]
            if current and script != current:
                yield text[start:index]
                start = index
            current = script
    yield text[start:]
