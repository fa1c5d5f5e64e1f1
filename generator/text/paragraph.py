"""A paragraph: its words wrapped into lines, and its lines set at a size."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from generator.drawing.geometry import Box, shift
from generator.drawing.items import Area, Color, Face, Group, Item, Run, TextLine
from generator.text.direction import seen_order
from generator.text.words import Mark, Span, Word, split_words

ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
# For text: where a line stands, and whether it is stretched.
TEXT_ALIGNMENTS = {name: (at, False) for name, at in ALIGNMENTS.items()} | {"justify": (0.0, True)}
_SLACK = 1e-4
# In ems. A line whose spaces would grow by more than this is left ragged.
_WIDEST_STRETCH = 1.5


class ParagraphStyle(NamedTuple):
    line_height: float = 1.2
    align: float = 0.0
    balance: bool = False
    fine_print: bool = False
    halo: tuple[Color, float] | None = None
    justify: bool = False


@dataclass(slots=True)
class Line:
    """Lengths are in ems."""

    words: Sequence[Word]
    width: float
    height: float


class Paragraph:
    __slots__ = ("_is_plain", "spans", "style", "words")

    def __init__(self, spans: Sequence[Span], style: ParagraphStyle) -> None:
        self.spans, self.style = spans, style
        self.words, self._is_plain = split_words(spans)

    def wrap(self, room: float, break_joined: bool = True) -> list[Line]:
        """Lines for a width in ems. One that is still wider holds a word that cannot fit."""
        words = self.words
        lines = self._greedy(words, room)
        if break_joined and too_wide(lines, room) is not None:
            words, _ = split_words(self.spans, keep_joined=False)
            lines = self._greedy(words, room)
        if self.style.justify:
            lines[:-1] = (_justified(line, room) for line in lines[:-1])
        elif self.style.balance and len(lines) > 1:
            narrow = max(word.width for word in words)
            for _ in range(7):
                middle = (narrow + room) / 2
                if middle < room and len(tighter := self._greedy(words, middle)) == len(lines):
                    lines, room = tighter, middle
                else:
                    narrow = middle
        if not self._is_plain:
            for line in lines:
                fragments = (fragment for word in line.words for fragment in word.fragments)
                line.height = max([line.height, *(f.height for f in fragments if type(f) is Face)])
        return lines

    def _greedy(self, words: list[Word], room: float) -> list[Line]:
        line: list[Word] = []
        lines, width, gap, height = [], 0.0, 0.0, self.style.line_height
        room += _SLACK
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
        _, align, _, fine_print, halo, _ = self.style
        x, span = left + (room - line.width * size) * align, self.spans[0]
        middle = top + line.height * size / 2
        baseline = middle + span.shaper.font.cap_height * size / 2
        if self._is_plain:
            runs: list[Any] = []
            for word in line.words:
                runs += word.fragments
            if word.spaces:
                del runs[-word.spaces :]
            return [
                TextLine(x, baseline, line.width * size, size, span.color, runs, fine_print, halo)
            ]
        items: list[Item] = []
        for index, together in groupby(_fragments_as_seen(line), key=lambda pair: pair[1].span):
            span = self.spans[index]
            if span.picture:
                width = span.picture.width * size
                y = middle - span.picture.height * size / 2
                items.append(Group(span.picture.items, shift(x, y, size)))
            else:
                runs = [run for run, _ in together]
                width = sum([run.width for run in runs]) * size
                items.append(TextLine(x, baseline, width, size, span.color, runs, fine_print, halo))
            if span.link:
                items.append(Area(span.link, Box(x, top, width, line.height * size), is_link=True))
            x += width
        return items


def _justified(line: Line, room: float) -> Line:
    """With its spaces widened to fill the room, unless a line break was typed after it."""
    *inner, last = line.words
    gaps = sum(bool(word.spaces) for word in inner)
    if last.ends_line or not 0 < room - line.width <= gaps * _WIDEST_STRETCH:
        return line
    extra, words = (room - line.width) / gaps, []
    for word in inner:
        if word.spaces and isinstance(space := word.fragments[-1], Run):
            *glyphs, final = space.glyphs
            glyphs.append(replace(final, advance=final.advance + extra))
            wider = Run(space.font, space.text, tuple(glyphs), space.width + extra)
            word = replace(word, fragments=(*word.fragments[:-1], wider))
        words.append(word)
    return Line([*words, last], room, line.height)


def _fragments_as_seen(line: Line) -> list[tuple[Run | Face, Mark]]:
    fragments: list[Run | Face] = []
    marks: list[Mark] = []
    for word in line.words:
        fragments += word.fragments
        marks += word.marks
    del marks[len(marks) - word.spaces :]
    marked, levels = list(zip(fragments, marks, strict=False)), [mark.level for mark in marks]
    return seen_order(marked, levels) if any(levels) else marked


def too_wide(lines: Sequence[Line], room: float) -> str | None:
    """The first word that sticks out of a width in ems."""
    for line in lines:
        if line.width > room + _SLACK:
            return line.words[0].text
    return None
