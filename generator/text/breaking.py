"""Words dealt into lines, each of which may have a width of its own. Lengths are in ems."""

import math
from collections.abc import Callable, Sequence
from itertools import count, pairwise

from generator.text.hyphens import Divider
from generator.text.words import Word

SLACK = 1e-4
# Given a line's number, from 0.
Rooms = Callable[[int], float]
# Where a line starts: a word's index, and how many of its letters the line above took.
_Start = tuple[int, int]
# Where a line can end: the next one's start, then its own width and that of its spaces.
_End = tuple[int, int, float, float]
# One way to set the lines so far: its cost, and where they start.
_Way = tuple[float, tuple[_Start, ...]]
# A ragged line that falls short by less than this gets no hyphen.
_RAG = 2.5
# The shares of itself by which a space shrinks at most, and grows without being noticed.
_SHRINK, _STRETCH = 0.2, 0.5
# What a line costs, beside its looseness. The scale is that of Knuth and Plass.
_HYPHEN, _SECOND_HYPHEN, _LAST_HYPHEN = 8_000, 30_000, 1_000_000
# A last line that is shorter than this looks like a slip.
_SHORTEST_LAST, _RUNT = 2, 20_000
# How many ways to set the lines so far are followed further.
_WAYS = 6
# Drop a candidate that costs this much more than the best: the cost of one very loose line.
_HOPELESS = 10_000_000


def first_fit(words: Sequence[Word], rooms: Rooms, divider: Divider) -> list[list[Word]]:
    """Each line takes all that it can."""
    starts = [(0, 0)]
    while starts[-1][0] < len(words):
        (index, letters), room = starts[-1], rooms(len(starts) - 1)
        ends = _ends(words, starts[-1], room, divider, shrink=0)
        whole = [end for end in ends if not end[1]][-1:]
        if whole and room - whole[0][2] < _RAG:
            following = whole[0][0]
            if following == len(words) or not divider.typed_points(words[following]):
                ends = whole
        if not ends:
            # Not even a syllable fits, so the shortest sticks out.
            later = [at for at in divider.points(words[index]) if at > letters]
            ends = [(index, later[0], 0, 0) if later else (index + 1, 0, 0, 0)]
        starts.append(ends[-1][:2])
    return _lines(words, starts, divider)


def best_fit(words: Sequence[Word], rooms: Rooms, divider: Divider) -> list[list[Word]] | None:
    """The breaks that leave the whole paragraph's spaces most even. None if a word is too wide."""
    ways: list[_Way] = [(0, ((0, 0),))]
    best: _Way = (math.inf, ())
    length = len(words)
    for number in count():
        room = rooms(number)
        further: dict[_Start, _Way] = {}
        for cost, starts in ways:
            hyphen = _HYPHEN + _SECOND_HYPHEN * (starts[-1][1] > 0)
            for index, letters, width, spaces in _ends(words, starts[-1], room, divider, _SHRINK):
                end = index, letters
                if not letters and (index == length or words[index - 1].ends_line):
                    total = cost + _demerits(min(room - width, 0), spaces)
                    total += _RUNT * (width < _SHORTEST_LAST and number > 0)
                else:
                    total = cost + _demerits(room - width, spaces)
                if letters:
                    total += hyphen + _LAST_HYPHEN * (index == length - 1)
                if index == length:
                    best = best if best[0] <= total else (total, (*starts, end))
                elif end not in further or total < further[end][0]:
                    further[end] = total, (*starts, end)
        ways = sorted(further.values())[:_WAYS]
        most = min(best[0], ways[0][0] + _HOPELESS if ways else 0)
        if not (ways := [way for way in ways if way[0] < most]):
            break
    return _lines(words, best[1], divider) if best[1] else None


def _demerits(spare: float, spaces: float) -> float:
    give = (spaces or 0.2) * (_STRETCH if spare > 0 else _SHRINK)
    looseness = abs(spare / give)
    badness = 10 + 100 * looseness * looseness * looseness
    return badness * badness


def _ends(
    words: Sequence[Word], start: _Start, room: float, divider: Divider, shrink: float
) -> list[_End]:
    """The last few places where the line can end."""
    index, letters = start
    word = divider.part(words[index], letters, None) if letters else words[index]
    width, spaces, length, most = 0.0, 0.0, len(words), room + SLACK
    ends: list[_End] = []
    while (width_with := width + word.width) <= most + spaces * shrink:
        index, letters = index + 1, 0
        ends.append((index, 0, width_with, spaces))
        if word.ends_line or index == length:
            return ends[-2 if width_with > room else -1 :]
        width, spaces, word = width_with + word.space_width, spaces + word.space_width, words[index]
    ends, word = ends[-2:], words[index]
    for point in divider.points(word):
        if point > letters:
            if (full := width + divider.part(word, letters, point).width) > most + spaces * shrink:
                break
            ends.append((index, point, full, spaces))
    return ends


def _lines(words: Sequence[Word], starts: Sequence[_Start], divider: Divider) -> list[list[Word]]:
    lines = []
    for (first, taken), (last, letters) in pairwise(starts):
        line = list(words[first:last])
        if line:
            line[0] = divider.part(line[0], taken, None)
        if letters:
            line.append(divider.part(words[last], 0 if line else taken, letters))
        lines.append(line)
    return lines
