"""Columns that go on over a page: those that text flows through, and those typed side by side."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise

from generator.compose.document.breaks import SLACK, Column, Queue, fill, queued
from generator.compose.document.context import Context
from generator.compose.document.strips import (
    Hole,
    Room,
    Strip,
    in_a_row,
    merged,
    tags_of,
    total_height,
)
from generator.compose.document.tags import Note
from generator.drawing.geometry import shift
from generator.drawing.items import Group

# In ems. Narrower columns are not made.
NARROWEST_COLUMN, _NARROWEST_IN_LARGE_PRINT = 7, 12
# Fills each column, to a height of at most the second argument.
_Deal = Callable[[Room, float], list[Column]]
_Parts = tuple[Strip, Strip | None] | None


def flowing(context: Context, fill_in: Callable[[Context], list[Strip]]) -> list[Strip]:
    """In the columns that the context's style asks for, or in as many as there is room for."""
    style, is_large = context.style, context.resources.kit.options.large_print
    if style.columns == 1:
        return fill_in(context)
    least = context.size * (
        _NARROWEST_IN_LARGE_PRINT if is_large and not style.stack_below else NARROWEST_COLUMN
    )
    count = min(style.columns, int((context.width + style.gap) // (least + style.gap)))
    if count < 2 or context.width < style.stack_below * context.size:
        return fill_in(replace(context, columns=1))
    width = (context.width + style.gap) / count - style.gap
    strips = fill_in(context.column(count, width))
    lefts, height = [n * (width + style.gap) for n in range(count)], context.page_height
    found: list[Strip] = []
    for lower, upper in pairwise(reversed(strips)):
        # A heading goes with the table or the picture that it leads to.
        upper.spans |= (
            lower.spans and upper.keep_with_next and upper.height > 0 and not lower.new_page
        )
    for is_across, together in groupby(strips, _is_across):
        for part in _at_new_pages(list(together)):
            if is_across:
                found += [replace(strip, spans=False) for strip in part]
            else:
                found.append(_as_one(part, lefts, width, height))
    return found


def _is_across(strip: Strip) -> bool:
    is_command = not strip.height and (strip.new_page or strip.stretch > 0)
    return strip.spans or is_command or strip.whole_page is not None


def _at_new_pages(strips: list[Strip]) -> list[list[Strip]]:
    starts = [index for index, strip in enumerate(strips) if strip.new_page or not index]
    return [strips[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]


def _as_one(strips: list[Strip], lefts: list[float], width: float, page_height: float) -> Strip:
    """The columns as one strip. A box draws it whole; a page splits it with `divide`."""
    queue, total = queued(strips, page_height), total_height(strips)
    whole = merged(strips)
    if total <= page_height * len(lefts):
        columns = _balanced(partial(_in_turn, queue, len(lefts)), Room(width, math.inf, False))
        if not columns[-1].rest.first:
            row = in_a_row([merged(column.strips) for column in columns], lefts)
            whole = replace(row, tags=whole.tags)
    first, last = strips[0], strips[-1]
    whole.before, whole.after, whole.line = first.before, last.after, first.line
    whole.new_page, whole.room_below = first.new_page, first.room_below
    whole.divide = partial(_divide_flow, queue, lefts, width)
    return whole


def _in_turn(queue: Queue, count: int, room: Room, most: float) -> list[Column]:
    columns = []
    for _ in range(count):
        columns.append(fill(queue, room, most))
        queue = columns[-1].rest
    return columns


def _balanced(deal: _Deal, room: Room) -> list[Column]:
    """The columns at the smallest height that holds all the strips."""
    too_little, best = 0.0, deal(room, math.inf)
    enough = max(total_height(column.strips) for column in best)
    while enough - too_little > 1:
        middle = (too_little + enough) / 2
        if (trial := deal(room._replace(is_whole=False), middle))[-1].rest.first:
            too_little = middle
        else:
            best, enough = trial, middle
    return best


def _divide_flow(queue: Queue, lefts: list[float], width: float, room: Room) -> _Parts:
    deal, room = partial(_in_turn, queue, len(lefts)), room._replace(width=width)
    columns = _clear_of_notes(deal, room)
    if not (columns[-1].rest.first or (room.has_notes and any(c.notes for c in columns))):
        columns = _balanced(deal, room)
    if not columns[0].strips:
        return None
    rest = columns[-1].rest
    return _top(columns, lefts, room), _later(
        _divide_flow, rest, lefts, width
    ) if rest.first else None


def side_by_side(
    columns: Sequence[list[Strip]], lefts: Sequence[float], widths: Sequence[float], height: float
) -> Strip:
    """Each column goes on below itself, on the next page."""
    whole = in_a_row([merged(strips) for strips in columns], lefts)
    if whole.height > height:
        queues = [queued(strips, height) for strips in columns]
        whole.divide = partial(_divide_row, queues, lefts, widths)
    return whole


def _divide_row(
    queues: list[Queue], lefts: Sequence[float], widths: Sequence[float], room: Room
) -> _Parts:
    def deal(room: Room, most: float) -> list[Column]:
        pairs = zip(queues, widths, strict=True)
        return [fill(queue, room._replace(width=width), most) for queue, width in pairs]

    columns = _clear_of_notes(deal, room)
    if any(column.rest.first and not column.strips for column in columns):
        return None
    rests = [column.rest for column in columns]
    later = _later(_divide_row, rests, lefts, widths) if any(r.first for r in rests) else None
    return _top(columns, lefts, room), later


def _later(divide: Callable[..., _Parts], *arguments: object) -> Strip:
    return Strip(0, lambda _: [], divide=partial(divide, *arguments))


def _clear_of_notes(deal: _Deal, room: Room) -> list[Column]:
    """A column may run down beside its neighbour's footnotes, but not into earlier ones."""
    columns = deal(room, math.inf)
    while room.has_notes and (most := room.height - max(map(_foot_height, columns))) > 0:
        tallest = max(total_height(column.strips) for column in columns)
        if tallest <= most + SLACK:
            break
        columns = deal(room._replace(is_whole=False), max(most, tallest - 12))
    return columns


def _foot_height(column: Column) -> float:
    return total_height(column.notes) + column.notes[0].before if column.notes else 0


def _top(columns: list[Column], lefts: Sequence[float], room: Room) -> Strip:
    texts, foot = [merged(column.strips) for column in columns], max(map(_foot_height, columns))
    row = in_a_row(texts, lefts)
    top = Strip(
        min(row.height, room.height - foot),
        lambda _: [
            Group(t.paint(t.height), shift(x, 0)) for t, x in zip(texts, lefts, strict=False)
        ],
        tags=tuple(tag for tag in row.tags if not isinstance(tag, Note)),
        line=next(
            (s.line for column in columns for s in column.strips if s.line is not None), None
        ),
        hole=max([Hole(), *(column.hole for column in columns)]),
    )
    if foot:
        notes = [merged(column.notes) for column in columns]
        top.foot = Strip(
            foot,
            lambda _: [
                Group(each.paint(each.height), shift(left, foot - each.height))
                for each, left in zip(notes, lefts, strict=False)
            ],
            tags=tags_of(notes),
        )
    return top
