"""From a line of filled-in Markdown back to the line of the template that it came from."""

import re
from collections.abc import Iterator, Sequence

from generator.problems import Origin, Place, Refusal, Unplaced

_TAGS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}")
_FARTHEST = 200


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


def _template_lines(sources: Sequence[Origin]) -> Iterator[tuple[str, Place]]:
    for origin in sources:
        for number, text in enumerate(origin.lines, 1):
            yield text, Place(origin, number)


def _share(template: str, line: str) -> int:
    """How many of the line's characters the template's line typed."""
    typed = [part.strip() for part in _TAGS.split(template)]
    found = sum(len(part) for part in typed if part in line)
    return found + (template.strip() == line.strip() != "")
