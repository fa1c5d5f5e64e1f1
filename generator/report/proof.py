"""All of a kit's words as plain text, each with the line to change it at."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from generator.kit.fields import QUANTITY_KEYS
from generator.problems import Origin, Place
from generator.report.wording import columns
from generator.sources.identity import ID_KEY
from generator.sources.styled import unmarked
from generator.sources.values import place_of

_TAGS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}")
_PATH_DATA = re.compile(r"M[-\d\s.,MLHVCSQAZ]+")
_SHORTEST_CLUE = 4


class Proof:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._sections: dict[str, dict[str, None]] = {}

    def add(self, section: str, place: Place | None, text: str) -> None:
        where = ""
        if place:
            path = place.origin.path
            name = (
                path.relative_to(self._root).as_posix()
                if path.is_relative_to(self._root)
                else path.name
            )
            where = f"{name}:{place.line}: " if place.line else f"{name}: "
        self._sections.setdefault(section, {})[where + " / ".join(text.splitlines())] = None

    def add_data(self, section: str, data: Any) -> None:
        for path, value in columns(data):
            if (
                place_of(value)
                and path not in (ID_KEY, *QUANTITY_KEYS)
                and not _PATH_DATA.fullmatch(str(value))
            ):
                self.add(section, place_of(value), f"{value}  [{path}]" if path else str(value))

    def add_document(self, section: str, markdown: str, sources: Iterable[Origin]) -> None:
        """Each line as it is filled in, traced to the template line that shares most with it."""
        clues = sorted(_clues(sources), key=lambda clue: -len(clue[0]))
        for line in dict.fromkeys(markdown.splitlines()):
            words = unmarked(html.unescape(re.sub(r"@\[\d+\]", "", line))).strip()
            if any(map(str.isalnum, words)) and not words.startswith(":::"):
                self.add(
                    section, next((place for clue, place in clues if clue in line), None), words
                )

    def text(self) -> str:
        return "\n".join(
            "\n".join([title, "=" * len(title), *lines, ""])
            for title, lines in self._sections.items()
        )


def _clues(sources: Iterable[Origin]) -> Iterator[tuple[str, Place]]:
    for origin in sources:
        for number, line in enumerate(origin.lines, 1):
            for clue in (part.strip() for part in _TAGS.split(line)):
                if sum(map(str.isalpha, clue)) >= _SHORTEST_CLUE:
                    yield clue, Place(origin, number)
