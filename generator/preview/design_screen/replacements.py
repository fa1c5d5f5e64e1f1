"""Find and replace through a whole kit. Only a place that has been shown is changed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from generator.editing.data import Data
from generator.editing.replacing import (
    Found,
    Search,
    keywords_of,
    places_in,
    places_in_theme,
    replacement,
)
from generator.editing.saving import Written
from generator.editing.text_file import TextFile, version_of
from generator.preview.design_screen.kit_files import KitFiles
from generator.problems import Refusal
from generator.sources.files import WORKBOOK_SUFFIXES

_MOST_PLACES = 3000


class _Searched(NamedTuple):
    name: str
    path: Path
    file: TextFile
    data: Data | None
    # By a key that changes with the file's text, and with what would be written.
    places: dict[str, Found]


def places_found(files: KitFiles, search: Search) -> dict[str, Any]:
    places = [
        found._asdict() | {"key": key, "file": each.name}
        for each in _searched(files, search)
        for key, found in each.places.items()
    ]
    if len(places) > _MOST_PLACES:
        message = f"this is in more than {_MOST_PLACES:,} places"
        raise Refusal("limit", message, "Search for something longer.")
    workbooks = [name for name, path in files.listed().items() if _is_workbook(path)]
    return {"places": places, "workbooks": workbooks}


def replaced_files(
    files: KitFiles, search: Search, keys: set[str], as_utf8: bool
) -> dict[Path, Written]:
    searched, written = list(_searched(files, search)), {}
    if not keys <= {key for each in searched for key in each.places}:
        message = "a file has changed since these places were shown, so nothing was replaced"
        raise Refusal("changed", message, "Look at the places again.")
    for _, path, file, data, places in searched:
        if chosen := [found for key, found in places.items() if key in keys]:
            result = files.edited(path, file.text, replacement(file.text, data, chosen))
            is_changed = as_utf8 and not file.encoding.startswith("utf")
            written[path] = Written(
                file.data, file.encoded(result.text, is_changed), result.inverse
            )
    return written


def _searched(files: KitFiles, search: Search) -> Iterator[_Searched]:
    themes = files.themes()
    trees = (files.data(path, TextFile.read(path).text) for path in themes.values())
    keywords = {name for theme in trees for name in keywords_of(theme)}
    for name, path in (files.all_listed() | themes).items() if search.find.strip() else ():
        if path.is_file() and not _is_workbook(path):
            file = TextFile.read(path)
            data, version = files.data(path, file.text), file.version
            places = {
                version_of(ascii((name, version, found)).encode())[:16]: found
                for found in (
                    places_in_theme(search, data)
                    if name in themes
                    else places_in(search, file.text, data, keywords)
                )
            }
            yield _Searched(name, path, file, data, places)


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() in WORKBOOK_SUFFIXES
