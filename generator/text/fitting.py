"""Paragraphs shrunk together until they fit a box, each no further than its floor."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing.geometry import Box
from generator.drawing.items import Item
from generator.text.paragraph import Line, Paragraph, too_wide

VERTICAL_ALIGNMENTS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_STEP = 0.25
_BULLET_EMS = 0.9


@dataclass(slots=True)
class Sized:
    paragraph: Paragraph
    size: float
    floor: float
    gap_before: float = 0.0
    # The bullet hangs before the first line, and every line is indented to clear it.
    bullet: Paragraph | None = None
    # For the page's editor: the entry of a stack that it comes from.
    entry: object = None

    @property
    def indent(self) -> float:
        """In ems."""
        return _BULLET_EMS if self.bullet else 0


@dataclass(slots=True)
class Fit:
    """The paragraphs at one scale: each one's size and lines."""

    scale: float
    sizes: list[float]
    lines: list[list[Line]]
    height: float
    long_word: str | None
    is_inside: bool


@dataclass(slots=True)
class TextBox:
    paragraphs: Sequence[Sized]
    box: Box
    valign: float

    def fit(self, largest: float = 1.0) -> Fit:
        """The fit at the largest scale that goes into the box, or else at the smallest allowed."""
        fit = self.at(largest)
        if fit.is_inside:
            return fit
        step = _STEP / max(each.size for each in self.paragraphs)
        smallest = min(each.floor / each.size for each in self.paragraphs)
        too_few, enough = 0, int(max(largest - smallest, 0) / step) + 1
        fit = self.at(largest - enough * step)
        if not fit.is_inside:
            return self.at(fit.scale, break_joined=True)
        while enough - too_few > 1:
            steps = (too_few + enough) // 2
            if (trial := self.at(largest - steps * step)).is_inside:
                enough, fit = steps, trial
            else:
                too_few = steps
        return fit

    def fullness(self) -> float:
        """At its smallest size, the text's share of the box, or its longest word's of the width."""
        fit = self.at(0)
        lines = [(line, size) for size, ls in zip(fit.sizes, fit.lines, strict=True) for line in ls]
        area = sum(line.width * line.height * size**2 for line, size in lines)
        longest = max((w.width * size for line, size in lines for w in line.words), default=0)
        return max(
            area / max(self.box.width * self.box.height, 1), longest / max(self.box.width, 1)
        )

    def boxes(self, fit: Fit) -> list[Box]:
        """Where each paragraph stands."""
        boxes, y = [], self.box.y + (self.box.height - fit.height) * self.valign
        for each, size, lines in zip(self.paragraphs, fit.sizes, fit.lines, strict=True):
            y += each.gap_before * size / each.size
            boxes.append(self.box._replace(y=y, height=sum(line.height * size for line in lines)))
            y = boxes[-1].bottom
        return boxes

    def draw(self, fit: Fit) -> list[Item]:
        box, items = self.box, []
        y = box.y + (box.height - fit.height) * self.valign
        for each, size, lines in zip(self.paragraphs, fit.sizes, fit.lines, strict=True):
            y += each.gap_before * size / each.size
            left, room = box.x, box.width
            if each.bullet and lines:
                left, room = left + _BULLET_EMS * size, room - _BULLET_EMS * size
                start = box.x + (room - lines[0].width * size) * each.paragraph.style.align
                (dot,) = each.bullet.wrap(_BULLET_EMS)
                dot.height = lines[0].height
                items += each.bullet.draw(dot, size, start, y, dot.width * size)
            for line in lines:
                items += each.paragraph.draw(line, size, left, y, room)
                y += line.height * size
        return items

    def at(self, scale: float, break_joined: bool = False) -> Fit:
        sizes, wrapped, height, long_word = [], [], 0.0, None
        for each in self.paragraphs:
            size = max(each.size * scale, each.floor)
            room = self.box.width / size - each.indent
            lines = each.paragraph.wrap(room, break_joined)
            sizes.append(size)
            wrapped.append(lines)
            height += each.gap_before / each.size * size
            for line in lines:
                height += line.height * size
            if long_word is None:
                long_word = too_wide(lines, room)
        is_inside = long_word is None and height <= self.box.height + 0.01
        return Fit(scale, sizes, wrapped, height, long_word, is_inside)
