"""Page breaks: strips dealt into pages and columns, in runs that stay together."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.compose.document.strips import Hole, Room, Strip, tags_of, total_height
from generator.compose.document.tags import Anchor, Note
from generator.problems import Unplaced

# The end of a chapter takes at least this much with it onto a new page.
_SHORTEST_PAGE = 90
SLACK = 0.01
Run = list[Strip]


class Queue(NamedTuple):
    """The runs that still need a place. It never changes, so a break can be tried and dropped."""

    runs: Sequence[Run]
    start: int = 0
    # These come first: what is left of a run that was divided.
    remains: tuple[Run, ...] = ()

    @property
    def first(self) -> Run | None:
        if self.remains:
            return self.remains[0]
        return self.runs[self.start] if self.start < len(self.runs) else None

    def after_first(self, *remains: Run) -> "Queue":
        start = self.start + (not self.remains)
        return Queue(self.runs, start, (*remains, *self.remains[1:]))


class Column(NamedTuple):
    """What a page holds, or one of its columns."""

    strips: list[Strip]
    notes: list[Strip]
    rest: Queue
    hole: Hole


def paginate(strips: list[Strip], width: float, height: float) -> list[Column]:
    pages: list[Column] = []
    for section in _sections(strips):
        queue = queued(section, height, _SHORTEST_PAGE)
        while queue.first:
            pages.append(fill(queue, Room(width, height + SLACK)))
            queue = pages[-1].rest
    return pages


def fill(queue: Queue, room: Room, most: float = math.inf) -> Column:
    """Fills a column. Text and footnotes must fit `room`, and the text alone must fit `most`."""
    strips: list[Strip] = []
    notes: list[Strip] = []
    used, foot = 0.0, 0.0
    while run := queue.first:
        if run[0].new_column and strips:
            return Column(strips, notes, queue, Hole())
        divide, is_top = run[-1].divide, room.is_whole and not strips
        whole = run[:-1] if divide else run
        new = _notes_of(whole, room.width, not (notes or room.has_notes))
        below = total_height([*notes, *new]) + (notes or new)[0].before if new else foot
        left = min(room.height - below, most) - used
        if not strips and (header := run[0].header):
            # Rows go without their header only where no page has room for both.
            is_crowded = is_top and total_height([header, *whole]) > left
            whole = whole if is_crowded else [header, *whole]
        own = total_height(whole)
        gap = max(strips[-1].after, run[0].before if own or divide else 0) if strips else 0
        if max(own, 0 if is_top else run[0].room_below) > left - gap:
            whole, divide = [], None
        rest = None
        if divide:
            own += max(whole[-1].after, run[-1].before) if whole else 0
            space = Room(room.width, left - gap - own, is_top and not whole, bool(notes or new))
            top, rest = divide(space) or (None, None)
            whole = [*whole, top] if top else []
            if top:
                top.before, top.after = run[-1].before, run[-1].after
                own, new = own + top.height, [*new, *filter(None, [top.foot])]
        if not whole and is_top:
            queue = queue.after_first(*_broken_up(run, room.width))
            continue
        if not whole:
            opens_chapter = any(isinstance(t, Anchor) and t.level == 1 for t in run[0].tags)
            hole = Hole() if opens_chapter else Hole(room.height - foot - used, run[0].line or 0)
            return Column(strips, notes, queue, hole)
        strips += whole
        used += gap + own
        if new:
            notes += new
            foot = total_height(notes) + notes[0].before
        if rest:
            rest.after = run[-1].after
            return Column(strips, notes, queue.after_first([rest]), whole[-1].hole)
        queue = queue.after_first()
    return Column(strips, notes, queue, Hole())


def _notes_of(run: Run, width: float, is_first: bool) -> list[Strip]:
    notes = [tag for tag in tags_of(run) if isinstance(tag, Note)]
    return [note.at(width, is_first and not index) for index, note in enumerate(notes)]


def _broken_up(run: Run, width: float) -> list[Run]:
    """Splits a run that is too tall even for a page of its own."""
    if run[1:]:
        return [run[:-1], run[-1:]]
    if not run[0].divide and (notes := [tag for tag in run[0].tags if isinstance(tag, Note)]):
        # Put the footnotes after their line as ordinary text, which can run over the page.
        line = replace(run[0], tags=tuple(tag for tag in run[0].tags if tag not in notes))
        lines = [each for n, note in enumerate(notes) for each in note.lines(width, not n)]
        return [[line], *_runs(lines, math.inf, 0)]
    message = "a picture or a table's row is taller than the page"
    refusal = Unplaced("overflow", message, "Make it smaller, or use larger paper.", "")
    raise refusal.near(run[0].line or 0)


def _sections(strips: list[Strip]) -> list[list[Strip]]:
    """The stretches between forced breaks. A break with nothing after it makes no page."""
    sections: list[list[Strip]] = [[]]
    for strip in strips:
        if strip.new_page or strip.whole_page:
            sections.append([])
        if strip.height or not strip.new_page:
            sections[-1].append(strip)
        if strip.whole_page:
            sections.append([])
    return [section for section in sections if section]


def queued(strips: list[Strip], height: float, shortest_end: float = 0) -> Queue:
    return Queue(list(_runs(strips, height, shortest_end)))


def _runs(strips: list[Strip], height: float, shortest_end: float) -> Iterator[Run]:
    tail = len(strips) - 1
    while tail > 0 and total_height(strips[tail:]) < shortest_end and strips[tail - 1].height < 60:
        tail -= 1
    run: Run = []
    for index, strip in enumerate(strips):
        if run and (
            strip.new_column or (not strip.divide and total_height([*run, strip]) > height)
        ):
            yield run
            run = []
        if run and run[0].new_column and not (run[1:] or run[0].height or run[0].divide):
            # The break itself takes no room.
            run, strip = [], replace(strip, new_column=True)
        run.append(strip)
        if index == len(strips) - 1 or strip.divide or not (strip.keep_with_next or index >= tail):
            yield run
            run = []
