"""Page breaks. Platypus's Frame chooses them; nothing is drawn by it."""

from collections.abc import Iterator
from typing import Any

from reportlab.platypus import Flowable, Frame

from generator.compose.document.strips import Strip, total_height
from generator.problems import Refusal

# The end of a chapter takes at least this much with it onto a new page.
_SHORTEST_PAGE = 90


class _Run(Flowable):  # type: ignore[misc]
    """Strips that stay together, which note the page that they land on."""

    def __init__(self, strips: list[Strip], page: list[Strip], least: float = 0) -> None:
        super().__init__()
        self.strips, self.page, self.least = strips, page, least
        self.spaceBefore, self.spaceAfter = strips[0].before, strips[-1].after
        # Lets a spring end a full page. The frame then ignores the space before it.
        self._ZEROSIZE = not total_height(strips)

    def wrap(self, width: float, room: float) -> tuple[float, float]:
        return width, max(total_height(self.strips), self.least if self.least > room else 0)

    def drawOn(self, *_: Any, **__: Any) -> None:
        self.page += self.strips


def paginate(strips: list[Strip], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = []
    for section in _sections(strips):
        frame = None
        for run in _runs(section, height):
            if frame and frame.add(_Run(run, pages[-1], run[0].room_below), None):
                continue
            pages.append([])
            frame = Frame(0, 0, 1, height + 0.01, 0, 0, 0, 0)
            headed = [run[0].header, *run] if run[0].header else run
            if not any(frame.add(_Run(each, pages[-1]), None) for each in (headed, run)):
                message = "a picture or a table's row is taller than the page"
                raise Refusal("overflow", message, "Make it smaller, or use larger paper.")
    return pages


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
