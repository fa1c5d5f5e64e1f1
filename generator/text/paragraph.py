"""A paragraph: its words wrapped into lines, and its lines set at a size."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from generator.drawing.geometry import Box, rectangle, shift
from generator.drawing.items import (
    Area,
    Color,
    Face,
    Glyph,
    Group,
    Item,
    Role,
    Run,
    Shape,
    TextLine,
)
from generator.text.breaking import SLACK, Rooms, best_fit, first_fit
from generator.text.direction import seen_order
from generator.text.hyphens import Divider, Hyphenator
from generator.text.words import SOFT_HYPHEN, SPACES, Mark, Span, Word, split_words

ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
# For text: where a line stands, and whether it is stretched.
TEXT_ALIGNMENTS = {name: (at, False) for name, at in ALIGNMENTS.items()} | {"justify": (0.0, True)}
# In ems. A line whose spaces would grow by more than this is left ragged.
_WIDEST_STRETCH = 1.5
# Spaces grow in steps too fine to see, so that many lines share one space.
_STEP = 0.0005
_RULE_WIDTH = 0.06


class ParagraphStyle(NamedTuple):
    line_height: float = 1.2
    align: float = 0.0
    balance: bool = False
    fine_print: bool = False
    halo: tuple[Color, float] | None = None
    justify: bool = False
    hyphenator: Hyphenator | None = None
    # Justified lines are broken for the good of the whole paragraph, and not one by one.
    looks_ahead: bool = False


@dataclass(slots=True)
class Line:
    """Lengths are in ems."""

    words: Sequence[Word]
    width: float
    height: float
    # What is added to each space, to justify the line.
    stretch: float = 0


class Paragraph:
    __slots__ = ("_divider", "is_plain", "spans", "style", "words")

    def __init__(self, spans: Sequence[Span], style: ParagraphStyle) -> None:
        self.spans, self.style = spans, style
        self.words, is_plain = split_words(spans)
        self.is_plain = is_plain and not spans[0].link and spans[0].rule is None
        self._divider = None
        if style.hyphenator or style.looks_ahead or any(SOFT_HYPHEN in s.text for s in spans):
            self._divider = Divider(spans, style.hyphenator)

    def wrap(
        self, room: float, break_joined: bool = True, rooms: Rooms | None = None
    ) -> list[Line]:
        """Lines for a width in ems. One that is still wider holds a word that cannot fit.

        With `rooms`, each line asks for its own width, and `room` is the widest.
        """
        words = self.words
        lines = self._broken(words, room, rooms)
        if break_joined and too_wide(lines, room) is not None:
            words, _ = split_words(self.spans, keep_joined=False)
            lines = self._broken(words, room, rooms)
        if self.style.balance and len(lines) > 1 and not (self.style.justify or rooms):
            narrow = max(word.width for word in words)
            for _ in range(7):
                middle = (narrow + room) / 2
                if middle < room and len(tighter := self._greedy(words, middle)) == len(lines):
                    lines, room = tighter, middle
                else:
                    narrow = middle
        if not self.is_plain:
            for line in lines:
                fragments = (fragment for word in line.words for fragment in word.fragments)
                line.height = max([line.height, *(f.height for f in fragments if type(f) is Face)])
        return lines

    def _broken(self, words: list[Word], room: float, rooms: Rooms | None) -> list[Line]:
        rooms_or_room = rooms or (lambda _: room)
        if words and (rooms or self._divider):
            divider = self._divider or Divider(self.spans, None)
            best = best_fit(words, rooms_or_room, divider) if self.style.looks_ahead else None
            rows = best or first_fit(words, rooms_or_room, divider)
            lines = [Line(row, _natural_width(row), self.style.line_height) for row in rows]
        else:
            best, lines = None, self._greedy(words, room)
        for number, line in enumerate(lines if self.style.justify else ()):
            is_short = line is lines[-1] or line.words[-1].ends_line
            is_tight = line.width > rooms_or_room(number)
            # Only `best_fit` counts on shrinking. Any other line that is too wide must stay so.
            if (is_tight and best) or not (is_tight or is_short):
                lines[number] = _justified(line, rooms_or_room(number))
        return lines

    def _greedy(self, words: list[Word], room: float) -> list[Line]:
        """As `first_fit` with one width and no hyphens, but quick enough for a large deck."""
        line: list[Word] = []
        lines, width, gap, height = [], 0.0, 0.0, self.style.line_height
        room += SLACK
        for word in words:
            width_with = width + (gap + word.width)
            if width_with > room and line:
                lines.append(Line(line, width, height))
                line, width_with = [], word.width
            line.append(word)
            width, gap = width_with, word.space_width
            if word.ends_line:
                lines.append(Line(line, width, height))
                line, width, gap = [], 0.0, 0.0
        if line:
            lines.append(Line(line, width, height))
        return lines

    def draw(self, line: Line, size: float, left: float, top: float, room: float) -> list[Item]:
        """Capitals and pictures are centred on the line, so text sits well in any shape."""
        _, align, _, fine_print, halo = self.style[:5]
        x, span = left + (room - line.width * size) * align, self.spans[0]
        middle = top + line.height * size / 2
        baseline = middle + span.shaper.font.cap_height * size / 2
        if self.is_plain:
            runs = _fragments(line)
            return [
                TextLine(x, baseline, line.width * size, size, span.color, runs, fine_print, halo)
            ]
        items: list[Item] = []
        for index, together in groupby(_fragments_as_seen(line), key=lambda pair: pair[1].span):
            span, start = self.spans[index], len(items)
            if span.picture:
                width = span.picture.width * size
                y = middle - span.picture.height * size / 2
                items.append(Group(span.picture.items, shift(x, y, size)))
            else:
                runs = [run for run, _ in together]
                width = sum([run.width for run in runs]) * size
                items.append(TextLine(x, baseline, width, size, span.color, runs, fine_print, halo))
            if span.rule is not None:
                rule = Box(x, baseline - span.rule * size, width, _RULE_WIDTH * size)
                items.append(Shape(rectangle(rule), span.color))
            if span.link:
                items.append(Area(span.link, Box(x, top, width, line.height * size), is_link=True))
                words = None if span.picture else span.text
                items[start:] = [Group(items[start:], role=Role("Link", words))]
            x += width
        return items


def _natural_width(words: Sequence[Word]) -> float:
    return sum([word.width + word.space_width for word in words]) - words[-1].space_width


def _justified(line: Line, room: float) -> Line:
    """The line with its spaces resized to fill `room`, unless they would stretch too far."""
    gaps = sum([(word.spaces > 0) + word.inner_spaces for word in line.words])
    gaps -= line.words[-1].spaces > 0
    if not 0 < abs(room - line.width) <= gaps * _WIDEST_STRETCH:
        return line
    return Line(line.words, room, line.height, round((room - line.width) / gaps / _STEP) * _STEP)


def _fragments(line: Line) -> list[Any]:
    """With the spaces stretched, and none at the end."""
    fragments: list[Run | Face] = []
    space = wider = None
    for word in line.words:
        fragments += (
            _spread(word, line.stretch) if word.inner_spaces and line.stretch else word.fragments
        )
        if line.stretch and word.spaces and type(last := fragments[-1]) is Run:
            if last is not space or not wider:
                space, wider = last, _widened(last, line.stretch)
            fragments[-1] = wider
    del fragments[len(fragments) - word.spaces :]
    return fragments


def _spread(word: Word, extra: float) -> list[Run | Face]:
    """The word's fragments, with the spaces inside it widened."""
    fragments = list(word.fragments)
    for index, run in enumerate(fragments[: len(fragments) - word.spaces]):
        if type(run) is Run:
            glyphs = tuple(
                replace(g, advance=g.advance + extra * (g.text in SPACES)) for g in run.glyphs
            )
            fragments[index] = Run(run.font, run.text, glyphs, sum(g.advance for g in glyphs))
    return fragments


@lru_cache(maxsize=4096)
def _widened(space: Run, extra: float) -> Run:
    *glyphs, final = space.glyphs
    glyphs.append(Glyph(final.number, final.text, final.advance + extra, final.right, final.up))
    return Run(space.font, space.text, tuple(glyphs), space.width + extra)


def _fragments_as_seen(line: Line) -> list[tuple[Run | Face, Mark]]:
    marks = [mark for word in line.words for mark in word.marks]
    marked = list(zip(_fragments(line), marks, strict=False))
    levels = [mark.level for mark in marks[: len(marked)]]
    return seen_order(marked, levels) if any(levels) else marked


def too_wide(lines: Sequence[Line], room: float) -> str | None:
    """The first word that sticks out of a width in ems."""
    for line in lines:
        if line.width > room + SLACK:
            return line.words[0].text
    return None
