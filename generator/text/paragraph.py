"""A paragraph: its words wrapped into lines, and its lines set at a size."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from generator.drawing import Area, Box, Color, Face, Group, Item, Run, TextLine, shift
from generator.text.direction import seen_order
from generator.text.words import Piece, Span, Word, split_words

ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
_SLACK = 1e-4


class Line(NamedTuple):
    """Lengths are in ems."""

    words: Sequence[Word]
    width: float
    height: float


@dataclass
class Paragraph:
    spans: Sequence[Span]
    line_height: float = 1.2
    align: float = 0.0
    balance: bool = False
    fine_print: bool = False
    halo: tuple[Color, float] | None = None

    def __post_init__(self) -> None:
        self.words = split_words(self.spans)
        self._has_pictures = any(span.picture for span in self.spans)

    @cached_property
    def broken_words(self) -> list[Word]:
        """The words, broken after hyphens too."""
        return split_words(self.spans, keep_joined=False)

    def wrap(self, room: float, break_joined: bool = True) -> list[Line]:
        """Lines for a width in ems. One that is still wider holds a word that cannot fit."""
        words = self.words
        lines = self._greedy(words, room)
        if break_joined and any(line.width > room + _SLACK for line in lines):
            words = self.broken_words
            lines = self._greedy(words, room)
        if self.balance and len(lines) > 1:
            narrow = max(word.width for word in words)
            for _ in range(7):
                middle = (narrow + room) / 2
                if middle < room and len(tighter := self._greedy(words, middle)) == len(lines):
                    lines, room = tighter, middle
                else:
                    narrow = middle
        return lines

    def _greedy(self, words: list[Word], room: float) -> list[Line]:
        lines, start, width, gap = [], 0, 0.0, 0.0
        room += _SLACK
        for index, word in enumerate(words):
            if index > start and width + gap + word.width > room:
                lines.append(self._line(words[start:index], width))
                start, width, gap = index, 0.0, 0.0
            width += gap + word.width
            gap = word.space_width
            if word.ends_line:
                lines.append(self._line(words[start : index + 1], width))
                start, width, gap = index + 1, 0.0, 0.0
        if start < len(words):
            lines.append(self._line(words[start:], width))
        return lines

    def _line(self, words: list[Word], width: float) -> Line:
        height = self.line_height
        if self._has_pictures:
            contents = (piece.content for word in words for piece in word.pieces)
            height = max([height, *(c.height for c in contents if isinstance(c, Face))])
        return Line(words, width, height)

    def draw(self, line: Line, size: float, left: float, top: float, room: float) -> list[Item]:
        """Capitals and pictures are centred on the line, so text sits well in any shape."""
        pieces: list[Piece] = []
        for word in line.words[:-1]:
            pieces += word.pieces
            pieces += word.space
        pieces += line.words[-1].pieces
        if any(piece.level for piece in pieces):
            pieces = seen_order(pieces, [piece.level for piece in pieces])
        x = left + (room - line.width * size) * self.align
        middle = top + line.height * size / 2
        baseline = middle + self.spans[0].voice.fonts[0].cap_height * size / 2
        items: list[Item] = []
        for index, together in groupby(pieces, key=lambda piece: piece.span):
            span = self.spans[index]
            if span.picture:
                width = span.picture.width * size
                y = middle - span.picture.height * size / 2
                items.append(Group(span.picture.items, shift(x, y, size)))
            else:
                runs = [piece.content for piece in together if isinstance(piece.content, Run)]
                width = sum(run.width for run in runs) * size
                items.append(
                    TextLine(x, baseline, width, size, span.color, runs, self.fine_print, self.halo)
                )
            if span.link:
                items.append(Area(span.link, Box(x, top, width, line.height * size), is_link=True))
            x += width
        return items


def too_wide(lines: Sequence[Line], room: float) -> str | None:
    """The first word that sticks out of a width in ems."""
    return next((line.words[0].text for line in lines if line.width > room + _SLACK), None)
