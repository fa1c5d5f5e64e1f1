"""Styled text cut into the words between which a line may break. Lengths are in ems."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from generator.drawing.items import Color, Face, Run
from generator.on_demand import OnDemand
from generator.text.direction import CONTROLS, levels_of
from generator.text.line_breaks import PICTURE, break_units
from generator.text.shaping import Shaper
from generator.text.unicode_breaks import plain_units

_BREAKS = re.compile("[\v\f\x85\u2028\u2029]")
SOFT_HYPHEN = "\xad"
SPACES = (" ", "\xa0")
# None of these has a glyph. hyphens.py finds the soft hyphens in the spans.
_DROPPED = re.compile(f"[{SOFT_HYPHEN}\u202d\u202e\ufffc]")
_KANA = re.compile("[\u3041-\u30fa]")


@dataclass(slots=True)
class Span:
    """Text in one style, or a picture (measured in ems) that stands in the text."""

    text: str
    shaper: Shaper
    color: Color
    picture: Face | None = None
    # A heading's anchor after "#", or an address.
    link: str = ""
    is_code: bool = False
    # How far above the baseline a line runs through or under it.
    rule: float | None = None
    # What a document must know the page of, such as an anchor or a footnote.
    tags: tuple[object, ...] = ()
    # Those that stand after the last span of a paragraph.
    end_tags: tuple[object, ...] = ()


class Mark(NamedTuple):
    """The index of the span that a fragment comes from, and its bidi level."""

    span: int
    level: int


@dataclass(slots=True, eq=False)
class Word:
    """A fragment is a picture, or as much text as has one font, one style and one direction."""

    text: str
    fragments: tuple[Run | Face, ...]
    marks: tuple[Mark, ...]
    # How many of the last fragments are the space after it.
    spaces: int
    width: float
    space_width: float
    ends_line: bool
    # This is the first part of a hyphenated word.
    is_divided: bool = False
    # How many spaces it holds at which no line may break. They stretch like any other.
    inner_spaces: int = 0


def cleaned(text: str) -> str:
    text = text.replace("\t", " ")
    return text if text.isascii() else _DROPPED.sub("", _BREAKS.sub("\n", text))


def split_words(spans: Sequence[Span], keep_joined: bool = True) -> tuple[list[Word], bool]:
    """The words, and whether they are plain: in one style, and all left to right."""
    is_one_text = len(spans) == 1 and not spans[0].picture
    if is_one_text and keep_joined and (units := plain_units(spans[0].text)):
        return [*map(_lexicon(spans[0].shaper, 0).__getitem__, units)], True
    if any(not span.text.isascii() and _KANA.search(span.text) for span in spans):
        spans = [replace(span, shaper=span.shaper.for_japanese) for span in spans]
    texts = [PICTURE if span.picture else cleaned(span.text) for span in spans]
    levels = levels_of(text := "".join(texts))
    if not text.isascii() and CONTROLS.search(text):
        signs = zip(levels or (), text, strict=False)
        levels = [level for level, sign in signs if not CONTROLS.match(sign)]
        text = "".join(texts := [CONTROLS.sub("", part) for part in texts])
    if is_one_text and not levels:
        units = break_units(text, keep_joined, text * spans[0].is_code)
        return [*map(_lexicon(spans[0].shaper, 0).__getitem__, units)], True
    owners = [index for index, part in enumerate(texts) for _ in part]
    marks = list(zip(owners, levels or [0] * len(text), strict=True))
    words, start = [], 0
    code = " ".join(span.text for span in spans if span.is_code)
    for unit in break_units(text, keep_joined, code):
        owner = owners[start]
        if owner == owners[start + len(unit) - 1] and not levels and not spans[owner].picture:
            words.append(_lexicon(spans[owner].shaper, owner)[unit])
        else:
            body, end = unit.rstrip(" \n"), start + len(unit.rstrip("\n"))
            shown = list(_fragments(spans, text, marks, start, start + len(body)))
            space = list(_fragments(spans, text, marks, start + len(body), end))
            fragments, own = zip(*shown, *space, strict=True) if shown or space else ((), ())
            words.append(_word(unit, fragments, own, len(space)))
        start += len(unit)
    return words, False


def _lexicon(shaper: Shaper, span: int) -> dict[str, Word]:
    """The cache of one span's left-to-right words. It lives on the shaper, and is freed with it."""
    if span not in shaper.lexicons:
        shaper.lexicons[span] = _new_lexicon(shaper, span)
    return shaper.lexicons[span]


def _new_lexicon(shaper: Shaper, span: int) -> dict[str, Word]:
    marks = OnDemand[int, tuple[Mark, ...]](lambda count: (Mark(span, 0),) * count)

    def word(unit: str) -> Word:
        body = unit.rstrip(" \n")
        space = shaper.shape(unit[len(body) :].rstrip("\n"))
        runs = shaper.shape(body) + space
        return _word(unit, runs, marks[len(runs)], len(space))

    return OnDemand(word)


def _word(
    unit: str, fragments: tuple[Run | Face, ...], marks: tuple[Mark, ...], spaces: int
) -> Word:
    width = space_width = 0.0
    shown = len(fragments) - spaces
    for fragment in fragments[:shown]:
        width += fragment.width
    for fragment in fragments[shown:]:
        space_width += fragment.width
    word = Word(unit.strip(), fragments, marks, spaces, width, space_width, unit[-1] == "\n")
    if " " in word.text or "\xa0" in word.text:
        runs = (each for each in fragments[:shown] if type(each) is Run)
        word.inner_spaces = sum(glyph.text in SPACES for run in runs for glyph in run.glyphs)
    return word


def _fragments(
    spans: Sequence[Span], text: str, marks: list[tuple[int, int]], start: int, end: int
) -> Iterator[tuple[Run | Face, Mark]]:
    for (owner, level), stretch in groupby(range(start, end), key=marks.__getitem__):
        span, part = spans[owner], "".join(text[index] for index in stretch)
        if span.picture:
            yield span.picture, Mark(owner, level)
        else:
            for run in span.shaper.shape(part, level % 2 == 1):
                yield run, Mark(owner, level)
