"""All of a kit's words as plain text, each with the line to change it at."""

import html
import re
from pathlib import Path
from typing import Any

from generator.compose.markdown.signs import without_placeholders
from generator.expressions.filled import Filled
from generator.kit.data.fields import QUANTITY_KEYS
from generator.problems import Place
from generator.report.wording import columns
from generator.sources.identity import ID_KEY
from generator.sources.styled import unmarked
from generator.sources.values import place_of

_PATH_DATA = re.compile(r"M[-\d\s.,MLHVCSQAZ]+")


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

    def add_document(self, section: str, filled: Filled) -> None:
        for number, line in enumerate(filled.text.split("\n")):
            words = unmarked(html.unescape(without_placeholders(line))).strip()
            if any(map(str.isalnum, words)) and not words.startswith(":::"):
                self.add(section, filled.typed_place(number), words)

    def text(self) -> str:
        return "\n".join(
            "\n".join([title, "=" * len(title), *lines, ""])
            for title, lines in self._sections.items()
        )
