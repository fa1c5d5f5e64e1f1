"""A strip is the least that a page break cannot divide: a line, a table's row, a short box."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from generator.drawing.geometry import shift
from generator.drawing.items import Face, Group, Item, Role

Paint = Callable[[float], Sequence[Item]]


class Room(NamedTuple):
    width: float
    height: float
    # The room is a full page high, so content cannot wait for a larger one.
    is_whole: bool = True
    # There are already footnotes below the room.
    has_notes: bool = False


class Hole(NamedTuple):
    """Room that was left empty, and the line of what did not go in."""

    height: float = 0
    line: int = 0


@dataclass(slots=True)
class Strip:
    height: float
    # Called with the final height, once every strip has its page.
    paint: Paint
    before: float = 0
    after: float = 0
    keep_with_next: bool = False
    new_page: bool = False
    new_column: bool = False
    # A page must have this much left for the strip to start on it.
    room_below: float = 0
    # How much taller it may grow to fill its page.
    stretch: float = 0
    # A table's header, drawn again where this row opens a page.
    header: "Strip | None" = None
    # The headings, anchors, footnotes and index's words in it.
    tags: tuple[object, ...] = ()
    whole_page: Face | None = None
    # Where its block starts in the filled-in Markdown.
    line: int | None = None
    # The strip runs across all columns.
    spans: bool = False
    # Of a line: how far a float pushes it in, and how wide its words are.
    inset: float = 0
    extent: float | None = None
    # The strip did not fit beside a float, and is placed below the float.
    clears: bool = False
    # Only a strip of columns can be divided. Returns the part that fits a room and the rest, or
    # None if nothing fits.
    divide: "Callable[[Room], tuple[Strip, Strip | None] | None] | None" = None
    # For a divided part: its columns' footnotes, and the largest hole that a column leaves.
    foot: "Strip | None" = None
    hole: Hole = Hole()  # noqa: RUF009 - it never changes


_values_of = attrgetter(*(each.name for each in fields(Strip)))


def copied(strip: Strip) -> Strip:
    """Ten times as quick as `copy` or `replace`, which shows in a book's thousands of lines."""
    return Strip(*_values_of(strip))


def fixed(height: float, items: Sequence[Item]) -> Strip:
    return Strip(height, lambda _: items)


def changed(
    strip: Strip, change: Callable[[Strip], Strip], top_alone: bool = False, growth: float = 0
) -> Strip:
    """Applies `change` to the strip, or to its parts once divided. `growth` is the height added."""
    if not (divide := strip.divide):
        return change(strip)

    def divided(room: Room) -> tuple[Strip, Strip | None] | None:
        if not (parts := divide(room._replace(height=room.height - growth))):
            return None
        top, rest = parts
        return change(top), rest if top_alone or not rest else changed(rest, change, False, growth)

    return replace(change(strip), divide=divided)


def indented(strip: Strip, by: float) -> Strip:
    def moved(part: Strip) -> Strip:
        own = copied(part)
        own.paint = lambda height: [Group(part.paint(height), shift(by, 0))]
        own.header = part.header and indented(part.header, by)
        return own

    return changed(strip, moved)


def led_by(strip: Strip, items: Callable[[], Sequence[Item]], *tags: object) -> Strip:
    """The strip with `items`, such as a bullet, drawn at its top without taking room."""

    def led(part: Strip) -> Strip:
        own = copied(part)
        own.paint, own.tags = lambda h: [*items(), *part.paint(h)], (*tags, *part.tags)
        return own

    return changed(strip, led, top_alone=True)


def in_role(strips: list[Strip], role: Role | str) -> list[Strip]:
    """The same strips, as one thing for a screen reader, however the pages divide them."""
    own = Role(role) if isinstance(role, str) else role
    for index, strip in enumerate(strips):
        if strip.divide:
            strips[index] = changed(strip, lambda s: replace(s, paint=_painted_as(own, s.paint)))
        else:
            strip.paint = _painted_as(own, strip.paint)
    return strips


def _painted_as(role: Role, paint: Paint) -> Paint:
    return lambda height: [Group(paint(height), role=role)]


def spaced(strips: list[Strip], before: float, after: float) -> list[Strip]:
    if strips:
        strips[0].before = max(strips[0].before, before)
        strips[-1].after = max(strips[-1].after, after)
    return strips


def without_strays(strips: list[Strip]) -> list[Strip]:
    """Prevents widows and orphans: the first and last strips stay with their neighbours."""
    for strip in strips[:-1][:1] + strips[-2:-1]:
        strip.keep_with_next = True
    return strips


def gaps(strips: Sequence[Strip]) -> list[float]:
    """The space above each strip. Spaces that meet overlap."""
    return [0, *[max(upper.after, lower.before) for upper, lower in pairwise(strips)]][
        : len(strips)
    ]


def total_height(strips: Sequence[Strip]) -> float:
    """In one loop, since breaking pages asks it of every run, many times."""
    spaces, heights, after = 0.0, 0.0, None
    for strip in strips:
        if after is not None:
            spaces += after if after > strip.before else strip.before
        heights, after = heights + strip.height, strip.after
    return spaces + heights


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


def tags_of(strips: Sequence[Strip]) -> tuple[object, ...]:
    return tuple([tag for strip in strips for tag in strip.tags])


def merged(strips: Sequence[Strip]) -> Strip:
    return Strip(
        total_height(strips),
        lambda height: stacked(strips, height),
        stretch=sum(strip.stretch for strip in strips),
        tags=tags_of(strips),
    )


def in_a_row(columns: Sequence[Strip], lefts: Sequence[float]) -> Strip:
    tallest = max(column.height for column in columns)
    return Strip(
        tallest,
        lambda height: [
            Group(column.paint(height), shift(left, 0))
            for column, left in zip(columns, lefts, strict=False)
        ],
        stretch=max(max(column.height + column.stretch for column in columns) - tallest, 0),
        tags=tags_of(columns),
    )
