"""How much room a layer's contents need, before it is given a box to be drawn in."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.compose.layout.extents import Extent, Need
from generator.compose.layout.properties import DrawLayer, Surface
from generator.drawing.geometry import Box
from generator.drawing.items import Item
from generator.expressions.evaluator import Scope
from generator.on_demand import OnDemand
from generator.text.fitting import Fit, Sized, TextBox

_HAIR = 0.01


class Contents:
    """Base class for contents that need no room, as a shape. `scale` is how far text has shrunk."""

    # The scale below which nothing in it shrinks further.
    smallest = 1.0
    has_words = False

    def widths(self, scale: float, height: float | None) -> Need:
        return Need()

    def heights(self, scale: float, width: float) -> Need:
        return Need()

    def fits(self, scale: float, width: float, height: float) -> bool:
        return True


class Words(Contents):
    has_words = True

    def __init__(self, paragraphs: Sequence[Sized]) -> None:
        self.smallest = min(each.floor / each.size for each in paragraphs)
        # By scale and width.
        self._fits: dict[tuple[float, float], Fit] = OnDemand(
            lambda key: TextBox(paragraphs, Box(0, 0, key[1], math.inf), 0).at(key[0])
        )
        self._paragraphs = paragraphs

    def widths(self, scale: float, height: float | None) -> Need:
        fit, least, wanted = self._fits[scale, 1e6], 0.0, 0.0
        for each, size, lines in zip(self._paragraphs, fit.sizes, fit.lines, strict=True):
            words = (word.width for line in lines for word in line.words)
            least = max(least, (max(words, default=0) + each.indent) * size)
            wanted = max(wanted, (max((n.width for n in lines), default=0) + each.indent) * size)
        is_divisible = any(each.paragraph.style.hyphenator for each in self._paragraphs)
        return Need(least / (1 + is_divisible) + _HAIR, wanted + _HAIR)

    def heights(self, scale: float, width: float) -> Need:
        return Need(height := self._fits[scale, width].height, height)

    def fits(self, scale: float, width: float, height: float) -> bool:
        fit = self._fits[scale, width]
        return fit.long_word is None and fit.height <= height + _HAIR


@dataclass
class Picture(Contents):
    """Contents that keep their aspect ratio, and shrink to fit any room."""

    # Its size, given the width that it is offered, if that is known.
    size: Callable[[float | None], tuple[float, float]]
    # The picture contains text that sets its height, so it must not shrink.
    has_words: bool = False

    def widths(self, scale: float, height: float | None) -> Need:
        own_width, own_height = self.size(None)
        return Need(0, own_width if height is None else height * own_width / own_height)

    def heights(self, scale: float, width: float) -> Need:
        own_width, own_height = self.size(width)
        return Need((height := width * own_height / own_width) * self.has_words, height)


class Overlay(Contents):
    """Layers on top of each other. A picture behind words is a ground, and takes their size."""

    def __init__(self, layers: Sequence[Contents]) -> None:
        self.has_words = any(each.has_words for each in layers)
        self._layers = [each for each in layers if each.has_words == self.has_words]
        self.smallest = min((each.smallest for each in layers), default=1)

    def widths(self, scale: float, height: float | None) -> Need:
        return widest([each.widths(scale, height) for each in self._layers])

    def heights(self, scale: float, width: float) -> Need:
        return widest([each.heights(scale, width) for each in self._layers])

    def fits(self, scale: float, width: float, height: float) -> bool:
        return all(each.fits(scale, width, height) for each in self._layers)


def widest(needs: Sequence[Need]) -> Need:
    return needs[0] if len(needs) == 1 else Need(*map(max, zip(Need(), *needs, strict=True)))


# None for a layer with nothing in it, which takes no place.
Measure = Callable[[Scope, Surface], Contents | None]


def needs_no_room(scope: Scope, surface: Surface) -> Contents:
    return Contents()


class Drawer(NamedTuple):
    paint: DrawLayer
    measure: Measure = needs_no_room


class Entry(NamedTuple):
    """One round of a layer, in a row, column or grid. Its sizes are None unless they were typed."""

    contents: Contents
    draw: Callable[[Surface], list[Item]]
    width: Extent | None = None
    height: Extent | None = None
    span: int = 1
    # The least width and height.
    least: tuple[float, float] = (0, 0)


Entries = Callable[[Scope, Surface], list[Entry]]
