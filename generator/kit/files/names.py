"""File names from users' text: safe on every system, and never two alike."""

import re
import unicodedata

from generator.kit.models.kit import WINDOWS_DEVICES

_LONGEST_BYTES = 100


class FileNames:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._next: dict[str, int] = {}

    def claim(self, text: str, endings: tuple[str, ...] = ("",)) -> str:
        """Reserves a safe file stem for `text` that is unused with every one of `endings`."""
        kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "_" else " " for c in text)
        stem = "-".join(kept.split()).encode()[:_LONGEST_BYTES].decode(errors="ignore")
        stem = re.sub("-$", "", stem) or "card"
        if WINDOWS_DEVICES.fullmatch(stem):
            stem += "-card"
        name = stem
        # Windows and macOS take Ford and ford for one file.
        while any((name + ending).casefold() in self._taken for ending in endings):
            self._next[stem] = self._next.get(stem, 1) + 1
            name = f"{stem}-{self._next[stem]}"
        self._taken.update((name + ending).casefold() for ending in endings)
        return name
