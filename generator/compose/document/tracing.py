"""From a line of filled-in Markdown back to the line of the template that it came from."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.problems import Origin, Place, Refusal, Unplaced

_TAGS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}")
_FARTHEST, _PAST_THE_LAST, _SHORTEST_CLUE = 200, 3, 6


def located(refusal: Refusal, line: int) -> Refusal:
    """The refusal, knowing the Markdown's line if it knows no better place."""
    if refusal.problem.place:
        return refusal
    if not isinstance(refusal, Unplaced):
        problem, refusal = refusal.problem, Unplaced("", "", "", "")
        refusal.problem = problem
    return refusal.near(line)


def traced(
    lines: Sequence[str], start: int, needle: str, sources: Sequence[Origin]
) -> Place | None:
    """For the first line from `start` on that holds the needle. An earlier source wins a tie."""
    window = range(min(start, len(lines) - 1), min(start + _FARTHEST, len(lines)))
    index = next((n for n in window if needle in lines[n]), window.start)
    scored = [(_share(text, lines[index]), place) for text, place in _template_lines(sources)]
    best = max((score for score, _ in scored), default=0)
    places = [place for score, place in scored if score == best > 0]
    if not places:
        return None
    # Where the same line is typed several times, the count of those above tells which.
    place = places[min(lines[:index].count(lines[index]), len(places) - 1)]
    return place._replace(column=place.source_line.find(needle) + 1 if needle else None)


def main_source(
    lines: Sequence[str], starts: Sequence[int], sources: Sequence[Origin]
) -> Place | None:
    """Where most of a page's words were typed. `starts` are the lines that its blocks begin on."""
    shown = "\n".join(lines[min(starts) : max(starts) + _PAST_THE_LAST]) if starts else ""
    weights, first = Counter[Origin](), dict[Origin, Place]()
    for text, place in _template_lines(sources):
        if weight := sum(
            len(part) for part in _typed(text) if len(part) >= _SHORTEST_CLUE and part in shown
        ):
            weights[place.origin] += weight
            first.setdefault(place.origin, place)
    return (
        first[max(weights, key=weights.__getitem__)]
        if weights
        else Place(sources[0], 1)
        if sources
        else None
    )


@lru_cache(maxsize=16384)
def _typed(template: str) -> list[str]:
    """What a template's line holds outside its tags."""
    return [part.strip() for part in _TAGS.split(template)]


def _template_lines(sources: Sequence[Origin]) -> Iterator[tuple[str, Place]]:
    for origin in sources:
        for number, text in enumerate(origin.lines, 1):
            yield text, Place(origin, number)


def _share(template: str, line: str) -> int:
    """How many of the line's characters the template's line typed."""
    found = sum(len(part) for part in _typed(template) if part in line)
    return found + (template.strip() == line.strip() != "")
