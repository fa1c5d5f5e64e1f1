"""Words into glyphs, split by script and font, and shaped once each."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import accumulate, groupby
from operator import attrgetter
from typing import Any

import uharfbuzz as hb

from generator.drawing.items import Glyph, Run
from generator.on_demand import OnDemand
from generator.problems import Unplaced
from generator.text.clusters import clusters
from generator.text.fonts import Font
from generator.text.library import FontLibrary, FontStyle
from generator.text.system_fonts import system_font_with

# Joiners, direction marks and variation selectors need no glyph of their own.
_UNSEEN = frozenset(map(chr, range(0xE0020, 0xE0080))) | frozenset(
    "\u200b\u200c\u200d\u200e\u200f\u061c\u2060\ufe0e\ufe0f\ufeff"
)


_EMOJI_SIGNS = re.compile(
    "[\ufe0f\u20e3\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff\U0001fa70-\U0001faff]"
)
_NUMBER, _CLUSTER = attrgetter("codepoint"), attrgetter("cluster")
_POSITION, _ADVANCE = attrgetter("position"), attrgetter("advance")


class MissingGlyph(Unplaced):
    """One problem for each script, since one font mends them all."""

    def __init__(self, character: str) -> None:
        name = unicodedata.name(character, "")
        shown, code = f'"{character}" ' * character.isprintable(), f"U+{ord(character):04X} {name}"
        script = (
            name.partition(" ")[0]
            if character.isalnum() or unicodedata.category(character)[0] == "M"
            else code
        )
        found = system_font_with(character)
        example = (
            f'This computer has one: --font "{found}".' if found else "A Noto font will have it."
        )
        hint = f"Replace it, or add a .ttf or .otf with --font FILE, or to fonts/. {example}"
        message = f"no font has the character {shown}({code.strip()})"
        super().__init__("missing-glyph", message, hint, character)
        self.problem = replace(self.problem, subject=script, is_general=True)


class Shaper:
    """Shapes words in one font, with its fallbacks and features, and remembers each result."""

    def __init__(
        self,
        library: FontLibrary,
        style: FontStyle,
        features: Sequence[str],
        tracking: float,
        language: str,
    ) -> None:
        self._library, self._style, self._language = library, style, language
        self.font, self._tracking, self._feature_names = library.named(style), tracking, features
        self._features = {name.lstrip("-"): not name.startswith("-") for name in features}
        if tracking:
            self._features["liga"] = False
        # Left to right, and right to left.
        self._shaped = OnDemand(partial(self._runs, False)), OnDemand(partial(self._runs, True))
        self._glyphs = OnDemand(self._glyphs_of)
        # By span, the words that paragraphs have made with it.
        self.lexicons: dict[int, dict[str, Any]] = {}
        self._buffer = hb.Buffer()
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS

    @cached_property
    def for_japanese(self) -> "Shaper":
        return Shaper(self._library, self._style, self._feature_names, self._tracking, "ja")

    def shape(self, text: str, right_to_left: bool = False) -> tuple[Run, ...]:
        """The runs of a word, in reading order."""
        return self._shaped[right_to_left][text]

    def _runs(self, right_to_left: bool, text: str) -> tuple[Run, ...]:
        if text.isascii() and self.font.characters.issuperset(text):
            return (self._run(self.font, text, right_to_left),) if text else ()
        return tuple([self._run(font, part, right_to_left) for font, part in self._by_font(text)])

    def _by_font(self, text: str) -> Iterator[tuple[Font, str]]:
        for part in _by_script(text):
            # One font for all the letters of a word looks better, and lets them join.
            whole = self._font_for("".join(filter(str.isalpha, part)))
            chosen = ((self._font_for(c, whole) or self._refuse(c), c) for c in clusters(part))
            for font, together in groupby(chosen, key=lambda pair: pair[0]):
                yield font, "".join(cluster for _, cluster in together)

    def _font_for(self, text: str, preferred: Font | None = None) -> Font | None:
        needed = "".join(character for character in text if character not in _UNSEEN)
        return next(
            (
                f
                for f in self._candidates(text, needed, preferred)
                if f.characters.issuperset(needed)
            ),
            None,
        )

    def _candidates(self, text: str, needed: str, preferred: Font | None) -> Iterator[Font]:
        # The named font keeps a lone symbol that it has, as an icon font needs to.
        if _is_emoji(text) and (len(text) > 1 or text not in self.font.characters):
            yield self._library.emoji()
        yield from filter(None, (preferred, self.font))
        yield from self._library.fallbacks(self.font, self._style, needed, self._language)
        if not needed[0].isalnum():
            yield self._library.emoji()

    def _refuse(self, cluster: str) -> Font:
        raise MissingGlyph(next((c for c in cluster if not self._font_for(c)), cluster[0]))

    def _glyphs_of(self, font: Font) -> dict[Any, Glyph]:
        return OnDemand(partial(_glyph, font.em, self._tracking))

    def _run(self, font: Font, text: str, right_to_left: bool) -> Run:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        # The machine's locale must not choose the glyphs.
        buffer.language = "und"
        buffer.guess_segment_properties()
        hb.shape(font.harfbuzz, buffer, self._features)
        infos = buffer.glyph_infos
        indexes, positions = [*map(_CLUSTER, infos)], [*map(_POSITION, buffer.glyph_positions)]
        sources = (
            _reversed_sources(text, indexes, positions)
            if right_to_left
            else _sources(text, indexes)
        )
        keys = zip(map(_NUMBER, infos), sources, positions, strict=True)
        glyphs = tuple(map(self._glyphs[font].__getitem__, keys))
        return Run(font, text, glyphs, sum(map(_ADVANCE, glyphs), 0.0))


def _glyph(em: float, tracking: float, shaped: tuple[int, str | None, tuple[int, ...]]) -> Glyph:
    number, text, position = shaped
    right, up, advance, _ = (length / em for length in position)
    return Glyph(
        number, text or "", advance and advance + tracking, right, up, is_shape=text is None
    )


def _is_emoji(cluster: str) -> bool:
    """Whether it is meant as a picture. Symbols that are so by default are the wide ones."""
    if not cluster or "\ufe0e" in cluster:
        return False
    kind = unicodedata.category(cluster[0]), unicodedata.east_asian_width(cluster[0])
    return bool(_EMOJI_SIGNS.search(cluster)) or kind == ("So", "W")


def _sources(text: str, indexes: list[int]) -> Sequence[str]:
    """The text that each glyph stands for. If a letter has several glyphs, the first gets it."""
    if indexes == list(range(len(text))):
        return text
    starts = sorted(set(indexes))
    unspent = {a: text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=False)}
    return [unspent.pop(index, "") for index in indexes]


def _reversed_sources(
    text: str, indexes: list[int], positions: list[tuple[int, ...]]
) -> list[str | None]:
    """A reader turns a right-to-left line back letter by letter, so each text is reversed.

    Readers lose their way among vowel points, so a letter takes its points' text. They get None.
    """
    starts = [0, *accumulate(map(len, clusters(text)))]
    letters = [starts[bisect_right(starts, index) - 1] for index in indexes]
    moving = [letter for letter, position in zip(letters, positions, strict=True) if position[2]]
    if not moving:
        return [source[::-1] for source in _sources(text, indexes)]
    sources = iter(_sources(text, [0 if letter == min(moving) else letter for letter in moving]))
    return [next(sources)[::-1] if position[2] else None for position in positions]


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
