"""Boxes and pictures that text runs round. A float and the lines beside it become one strip."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from generator.art.silhouettes import Silhouette
from generator.compose.document.beside import NARROWEST_TEXT, Beside, Float, leaves_floats
from generator.compose.document.context import Context
from generator.compose.document.strips import (
    Strip,
    gaps,
    indented,
    merged,
    stacked,
    tags_of,
    total_height,
)
from generator.drawing.geometry import shift
from generator.drawing.items import Group
from generator.kit.models.theme import Style, width_in

FillIn = Callable[[Context], list[Strip]]
# With no width given: the share of the room that words take, and the most that a picture may.
_USUAL_SHARE, _WIDEST_SHARE = 0.42, 0.6
_LEAST_BELOW = 6
# A float leaves this share of a page for a heading above it.
_TALLEST = 0.85


def floated(context: Context, place: Style, fill_in: FillIn, is_picture: bool) -> Float | None:
    """None where it is too tall for a page, or too wide to leave room for text."""
    unfloated = partial(in_flow, context.at(None), fill_in, is_picture)
    context, room = context.alone(), context.width
    share = _WIDEST_SHARE if is_picture else _USUAL_SHARE
    most = room - place.gap - NARROWEST_TEXT * context.size
    width = width_in(room, place.width) if place.width else min(room * share, most)
    if not 0 < width <= most or not (is_picture or width >= 5 * context.size):
        return None
    if is_picture and not place.width:
        context = replace(context, whole=room)
    strips = fill_in(context.narrowed(width))
    if is_picture and not place.width and strips and (extent := strips[0].extent):
        strips = fill_in(context.narrowed(width := min(extent + 0.01, width)))
    strip = merged(strips)
    if not strips or strip.height > context.page_height * _TALLEST:
        return None
    strip.before, strip.line = strips[0].before, strips[0].line
    is_left, gap = place.float_ == "left", place.gap
    outline = Silhouette(strip.paint(strip.height), strip.height) if place.wrap == "shape" else None

    def reach(top: float, bottom: float) -> float:
        if not outline:
            return width + gap
        found = outline.between(top - gap / 2, bottom + gap / 2)
        return min(found[1] if is_left else width - found[0], width) + gap if found else 0

    bottom = strip.height + max(strips[-1].after, _LEAST_BELOW)
    return Float(strip, is_left, width, 0, bottom, reach, unfloated)


def in_flow(context: Context, fill_in: FillIn, is_picture: bool) -> list[Strip]:
    """With no text beside it, a picture stands in the middle and a box fills the line."""
    return rigid(context.looking({"align": "center"} if is_picture else {}), fill_in)


def rigid(context: Context, fill_in: FillIn) -> list[Strip]:
    """Sets a block that cannot wrap, such as a table, beside the float if it fits, or below."""
    if not (beside := context.beside):
        return fill_in(context)
    left, right = beside.insets(0, math.inf)
    room, alone = context.width - left - right, replace(context, beside=None)
    if room == context.width:
        return fill_in(alone)
    if room >= max(1.5 * NARROWEST_TEXT * context.size, context.width / 3):
        with context.desk.manuscript.trying() as faults:
            strips = fill_in(alone.narrowed(room))
        if (
            strips
            and not faults
            and beside.top + strips[0].height <= context.page_height * _TALLEST
        ):
            return [replace(indented(strip, left), inset=left) for strip in strips]
    strips = fill_in(alone)
    for strip in strips[:1]:
        strip.clears = True
    return strips


class Wrapping:
    """Gathers the strips of a row of blocks, some of which float."""

    def __init__(self, context: Context) -> None:
        self._context, self._done = context, list[Strip]()
        # The floats that text is running round, and the strips since the first of them.
        self._floats: list[Float] = []
        self._near: list[Strip] = []
        # Where a float of an outer box ends, if one is beside this box.
        self._outer = context.beside

    @property
    def context(self) -> Context:
        """The context for the next block."""
        beside = Beside(tuple(self._floats)).after(self._near) if self._floats else self._outer
        return self._context.at(beside)

    def add(self, strips: list[Strip]) -> None:
        if not self._floats:
            self._done += strips
            self._outer = self._outer and self._outer.after(strips)
            return
        self._near += strips
        if not Beside(tuple(self._floats)).after(self._near):
            self._close()

    def add_float(self, new: Float) -> None:
        """The new float goes opposite a current one, if text still fits between them."""
        beside, context = self.context.beside, self._context
        if self._floats and beside:
            sides = beside.insets(0, math.inf)
            room = context.width - sum(sides) - new.reach(0, math.inf)
            is_free = not sides[not new.is_left] and room >= NARROWEST_TEXT * context.size
            if is_free and beside.top + new.bottom <= context.page_height * _TALLEST:
                self._floats.append(new._replace(top=beside.top, bottom=beside.top + new.bottom))
                return
            self._close()
        new.strip.clears, self._outer = self._outer is not None, None
        self._floats = [new]

    def finish(self) -> list[Strip]:
        if self._floats:
            self._close()
        return self._done

    def _close(self) -> None:
        floats, strips, context = self._floats, self._near, self._context
        self._floats, self._near = [], []
        if strips and strips[0].clears and not floats[1:]:
            # Nothing fits beside the float, so to keep it at the side would leave a hole.
            own, first = floats[0].in_flow(), floats[0].strip
            for strip in own[:1]:
                strip.clears, strip.line = first.clears, first.line
            self._done += [*own, *strips]
            return
        bottom, y, count = max(each.bottom for each in floats), 0.0, 0
        for gap, strip in zip(gaps(strips), strips, strict=True):
            is_too_low = y + gap + strip.height > context.page_height
            if y + gap >= bottom or is_too_low or leaves_floats(strip):
                break
            y, count = y + gap + strip.height, count + 1
        near, first = strips[:count], floats[0].strip
        whole = Strip(
            max(y, bottom),
            lambda _: [
                *(_painted(each, context.width) for each in floats),
                *stacked(near, total_height(near)),
            ],
            before=max([first.before, *(strip.before for strip in near[:1])]),
            after=max(near[-1].after - max(bottom - y, 0), 0) if near else 0,
            keep_with_next=bool(near) and near[-1].keep_with_next,
            tags=tags_of([*(each.strip for each in floats), *near]),
            line=first.line,
            clears=first.clears,
        )
        self._done += [whole, *strips[count:]]


def _painted(each: Float, room: float) -> Group:
    left = 0 if each.is_left else room - each.width
    return Group(each.strip.paint(each.strip.height), shift(left, each.top))
