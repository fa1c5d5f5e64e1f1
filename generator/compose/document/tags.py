"""What a strip carries to its page, so that the page can be quoted, indexed or given a footnote."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from generator.compose.document.strips import Strip, led_by
from generator.drawing.geometry import Box
from generator.drawing.items import Area, Bookmark, Item

_READING_ORDER = count()


class Anchor(NamedTuple):
    name: str
    # Only a heading's anchor has words and a level.
    words: str = ""
    level: int = 0


class Term(NamedTuple):
    """An entry of the index."""

    words: str


@dataclass(frozen=True)
class Note:
    """A footnote. `at(width, is_first)` sets it; the first on a page has a rule above it."""

    at: Callable[[float, bool], Strip]
    # Like `at`, but gives separate strips that a page break may divide.
    lines: Callable[[float, bool], list[Strip]]


def targets(tags: Sequence[object]) -> list[Item]:
    """What links and bookmarks lead to."""
    return [
        Area(tag.name, Box(0, 0, 0, 0), bookmark=Bookmark(next(_READING_ORDER), *tag[1:]))
        for tag in tags
        if isinstance(tag, Anchor)
    ]


def tagged(strips: list[Strip], tags: Sequence[object]) -> list[Strip]:
    """On the first strip that shows anything. With none, they wait in a strip of no height."""
    if not tags:
        return strips
    shown = (index for index, strip in enumerate(strips) if strip.height or strip.whole_page)
    if (index := next(shown, None)) is None:
        return [*strips, Strip(0, lambda _: [], tags=tuple(tags), keep_with_next=True)]
    areas = targets(tags)
    return [*strips[:index], led_by(strips[index], lambda: areas, *tags), *strips[index + 1 :]]


def is_waiting(strip: Strip) -> bool:
    return bool(strip.tags) and not (strip.height or strip.whole_page)
