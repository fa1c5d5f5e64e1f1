"""A strip is the least that a page break cannot divide: a line, a table's row, a short box."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from generator.compose.document.outline import Heading
from generator.drawing.geometry import shift
from generator.drawing.items import Face, Group, Item


@dataclass
class Strip:
    height: float
    # Called with the final height, once every strip has its page.
    paint: Callable[[float], Sequence[Item]]
    before: float = 0
    after: float = 0
    keep_with_next: bool = False
    new_page: bool = False
    # A page must have this much left for the strip to start on it.
    room_below: float = 0
    # How much taller it may grow to fill its page.
    stretch: float = 0
    # A table's header, drawn again where this row opens a page.
    header: "Strip | None" = None
    headings: tuple[Heading, ...] = ()
    whole_page: Face | None = None
    # Where its block starts in the filled-in Markdown.
    line: int | None = None


def fixed(height: float, items: Sequence[Item]) -> Strip:
    return Strip(height, lambda _: items)


def indented(strip: Strip, by: float) -> Strip:
    header = strip.header and indented(strip.header, by)
    return replace(strip, paint=lambda h: [Group(strip.paint(h), shift(by, 0))], header=header)


def spaced(strips: list[Strip], before: float, after: float) -> list[Strip]:
    if strips:
        strips[0].before = max(strips[0].before, before)
        strips[-1].after = max(strips[-1].after, after)
    return strips


def without_strays(strips: list[Strip]) -> list[Strip]:
    """Neither the first nor the last is left alone on a page."""
    for strip in strips[:-1][:1] + strips[-2:-1]:
        strip.keep_with_next = True
    return strips


def gaps(strips: Sequence[Strip]) -> list[float]:
    """The space above each strip. Spaces that meet overlap."""
    return [0, *(max(upper.after, lower.before) for upper, lower in pairwise(strips))][
        : len(strips)
    ]


def total_height(strips: Sequence[Strip]) -> float:
    return sum(gaps(strips)) + sum(strip.height for strip in strips)


def stacked(strips: Sequence[Strip], room: float) -> list[Item]:
    """The strips one below another, those that may stretch sharing what is left of the room."""
    slack = sum(strip.stretch for strip in strips)
    share = min(max(room - total_height(strips), 0) / slack, 1) if slack else 0
    items: list[Item] = []
    y = 0.0
    for gap, strip in zip(gaps(strips), strips, strict=True):
        height = strip.height + strip.stretch * share
        items.append(Group(strip.paint(height), shift(0, y + gap)))
        y += gap + height
    return items


def merged(strips: Sequence[Strip]) -> Strip:
    return Strip(
        total_height(strips),
        lambda height: stacked(strips, height),
        stretch=sum(strip.stretch for strip in strips),
        headings=tuple(heading for strip in strips for heading in strip.headings),
    )
