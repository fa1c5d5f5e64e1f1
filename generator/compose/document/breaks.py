"""Page breaks: strips dealt onto pages, in runs that stay together."""

from collections.abc import Iterator

from generator.compose.document.strips import Strip, total_height
from generator.problems import Unplaced

# The end of a chapter takes at least this much with it onto a new page.
_SHORTEST_PAGE = 90
_SLACK = 0.01


def paginate(strips: list[Strip], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = []
    for section in _sections(strips):
        room: float | None = None
        for run in _runs(section, height):
            own = total_height(run)
            if room is not None:
                gap = max(pages[-1][-1].after, run[0].before if own else 0)
                if max(own, run[0].room_below) <= room - gap:
                    pages[-1] += run
                    room -= gap + own
                    continue
            pages.append(_opening(run, height + _SLACK))
            room = height + _SLACK - total_height(pages[-1])
    return pages


def _opening(run: list[Strip], height: float) -> list[Strip]:
    """A run at the top of a page, under its table's header if there is room for both."""
    for strips in ([run[0].header, *run] if run[0].header else run, run):
        if total_height(strips) <= height:
            return strips
    message = "a picture or a table's row is taller than the page"
    raise Unplaced("overflow", message, "Make it smaller, or use larger paper.", "").near(
        run[0].line or 0
    )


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


def _runs(section: list[Strip], height: float) -> Iterator[list[Strip]]:
    tail = len(section) - 1
    while tail and total_height(section[tail:]) < _SHORTEST_PAGE and section[tail - 1].height < 60:
        tail -= 1
    run: list[Strip] = []
    for index, strip in enumerate(section):
        if run and total_height([*run, strip]) > height:
            yield run
            run = []
        run.append(strip)
        if index == len(section) - 1 or not (strip.keep_with_next or index >= tail):
            yield run
            run = []
