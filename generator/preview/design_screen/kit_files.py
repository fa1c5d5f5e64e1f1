"""The files of a kit that the page may edit, in any of their versions."""

import time
from functools import lru_cache
from pathlib import Path

from generator.editing.data import Data
from generator.editing.edits import Edit, Edited, edited
from generator.editing.opening import data_of
from generator.kit.files.folders import KIT_FILE
from generator.kit.theme import THEME_FILE
from generator.preview.design_screen.gallery import Gallery
from generator.preview.notes import path_within
from generator.problems import Refusal
from generator.sources.files import NESTED_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES

_PATIENCE_SECONDS = 60


class KitFiles:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery, self.folder = gallery, gallery.folder
        self.data = lru_cache(maxsize=8)(self._data)

    def listed(self) -> dict[str, Path]:
        """The kit's own data and documents, and nothing outside it."""
        found = {}
        for path in sorted(self._gallery.used):
            name, suffix = path_within(self.folder, path), path.suffix.lower()
            is_data = suffix in (*NESTED_SUFFIXES, *TEXT_SUFFIXES, *WORKBOOK_SUFFIXES)
            is_own = suffix == ".md" or (is_data and not name.startswith("templates/"))
            if is_own and name != KIT_FILE and self._is_inside(path):
                found[name] = path
        return found

    def looks(self) -> dict[str, Path]:
        """kit.yaml, the layouts and the theme, even those that a mistake keeps from being read."""
        if self._gallery.path != self.folder:
            return {}
        paths = [self.folder / KIT_FILE, *sorted(self.folder.glob("templates/**/[!.]*.y*ml"))]
        return {path_within(self.folder, path): path for path in paths if self._is_inside(path)}

    def all_listed(self, enough: str = "") -> dict[str, Path]:
        """A gallery that has only just started does not yet know every file."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._gallery.is_new and enough not in self.listed() and time.monotonic() < deadline:
            time.sleep(0.05)
        return self.listed()

    def themes(self) -> dict[str, Path]:
        patterns = (f"{deep}{n}" for deep in ("", "*/") for n in (THEME_FILE, "theme/[!.]*.yaml"))
        paths = (path for each in patterns for path in self.folder.glob(f"templates/{each}"))
        return {path_within(self.folder, path): path for path in paths if self._is_inside(path)}

    def path(self, name: str) -> Path:
        if (path := self.looks().get(name) or self.all_listed(name).get(name)) is None:
            message = "this is not one of the files that the kit now reads"
            raise Refusal("read-only", message, "Mend any error above, or use a text editor.")
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            hint = "Change it in your spreadsheet and save it, and the cards are redrawn."
            raise Refusal("read-only", "a workbook is read-only here", hint)
        return path

    def edited(self, path: Path, text: str, edit: Edit) -> Edited:
        return edited(text, lambda version: self.data(path, version), edit)

    def _data(self, path: Path, text: str) -> Data | None:
        return data_of(self._gallery.kit, path, text)

    def _is_inside(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.folder.resolve())
