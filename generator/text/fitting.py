"""Paragraphs shrunk together until they fit a box, each no further than its floor."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing import Box, Item
from generator.text.paragraph import Line, Paragraph, too_wide

VERTICAL_ALIGNMENTS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_STEP = 0.25


@dataclass(slots=True)
class Sized:
    paragraph: Paragraph
    size: float
    floor: float
    gap_before: float = 0.0


@dataclass(slots=True)
class Setting:
    """The paragraphs at one scale: each one's size and lines."""

    scale: float
    sizes: list[float]
    lines: list[list[Line]]
    height: float
    long_word: str | None
    fits: bool


@dataclass(slots=True)
class TextBox:
    paragraphs: Sequence[Sized]
    box: Box
    valign: float

    def fit(self, largest: float = 1.0) -> Setting:
        """The largest setting that fits, or else the smallest there is."""
        setting = self._set(largest)
        if setting.fits:
            return setting
        step = _STEP / max(each.size for each in self.paragraphs)
        smallest = min(each.floor / each.size for each in self.paragraphs)
        too_few, enough = 0, int(max(largest - smallest, 0) / step) + 1
        setting = self._set(largest - enough * step)
        if not setting.fits:
            return self._set(setting.scale, break_joined=True)
        while enough - too_few > 1:
            steps = (too_few + enough) // 2
            if (trial := self._set(largest - steps * step)).fits:
                enough, setting = steps, trial
            else:
                too_few = steps
        return setting

    def fullness(self) -> float:
        """At its smallest size, the text's share of the box, or its longest word's of the width."""
        setting = self._set(0)
        lines = [
            (line, size)
            for size, ls in zip(setting.sizes, setting.lines, strict=True)
            for line in ls
        ]
        area = sum(line.width * line.height * size**2 for line, size in lines)
        longest = max((w.width * size for line, size in lines for w in line.words), default=0)
        return max(
            area / max(self.box.width * self.box.height, 1), longest / max(self.box.width, 1)
        )

    def draw(self, setting: Setting) -> list[Item]:
        box, items = self.box, []
        y = box.y + (box.height - setting.height) * self.valign
        for each, size, lines in zip(self.paragraphs, setting.sizes, setting.lines, strict=True):
            y += each.gap_before * size / each.size
            for line in lines:
                items += each.paragraph.draw(line, size, box.x, y, box.width)
                y += line.height * size
        return items

    def _set(self, scale: float, break_joined: bool = False) -> Setting:
        sizes, wrapped, height, long_word = [], [], 0.0, None
        for each in self.paragraphs:
            size = max(each.size * scale, each.floor)
            room = self.box.width / size
            lines = each.paragraph.wrap(room, break_joined)
            sizes.append(size)
            wrapped.append(lines)
            height += each.gap_before / each.size * size
            for line in lines:
                height += line.height * size
            if long_word is None:
                long_word = too_wide(lines, room)
        fits = long_word is None and height <= self.box.height + 0.01
        return Setting(scale, sizes, wrapped, height, long_word, fits)
