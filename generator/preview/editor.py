"""Editing a kit from the page: a file's fields, a draft drawn before it is saved, and saving."""

import time
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.walk import walk
from generator.drawing.items import Face
from generator.editing.edits import Edit, data_text, edited, entries_in
from generator.editing.saving import Saves, changed_elsewhere
from generator.editing.text_file import LINE, TextFile, version_of, with_plain_line_ends
from generator.kit.folders import BUNDLE, KIT_FILE
from generator.kit.loaded import Kit
from generator.kit.model import Deck
from generator.output.scaffold import new_kit
from generator.preview.gallery import Gallery
from generator.preview.notes import for_designer, path_within
from generator.preview.snapshots import Tile, record_lines, tiles_of
from generator.problems import Problems, Refusal
from generator.sources.files import NESTED_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES, as_if_saved

_MOST_FIELDS, _DRAFTS_KEPT = 1500, 24


class Request(BaseModel):
    file: str = ""
    # Of the file when it was opened.
    version: str = ""
    edit: Edit = Edit()
    as_utf8: bool = False
    # What to draw: a part, and for a document the page, from 1.
    part: str = ""
    page: int = 1


class Editor:
    def __init__(self, path: Path) -> None:
        self._path, self._saves = path, Saves()
        self.is_bundled = path.resolve().is_relative_to((BUNDLE / "content").resolve())
        self.drafts: dict[str, Face] = {}

    def files(self, gallery: Gallery) -> dict[str, Path]:
        """The kit's own data and documents: no layout, no kit.yaml, and nothing outside it."""
        folder, found = gallery.folder, {}
        for path in sorted(gallery.used):
            name, suffix = path_within(folder, path), path.suffix.lower()
            is_data = suffix in (*NESTED_SUFFIXES, *TEXT_SUFFIXES, *WORKBOOK_SUFFIXES)
            is_own = suffix == ".md" or (is_data and not name.startswith("templates/"))
            if is_own and name != KIT_FILE and path.resolve().is_relative_to(folder.resolve()):
                found[name] = path
        return found

    def state(self, gallery: Gallery) -> dict[str, Any]:
        return {
            "files": list(self.files(gallery)),
            "undo": len(self._saves),
            "bundled": self.is_bundled,
        }

    def open(self, gallery: Gallery, request: Request) -> dict[str, Any]:
        path = self._file(gallery, request)
        file, fields = TextFile.read(path), None
        with Problems().caught():
            if data := data_text(gallery.kit, path, file.text):
                entries = entries_in(data, file.text, request.edit.lines)
                fields = [each._asdict() for entry in entries for each in entry.fields]
        fields = fields if fields and len(fields) <= _MOST_FIELDS else None
        return {"version": file.version, "text": with_plain_line_ends(file.text), "fields": fields}

    def draft(self, gallery: Gallery, request: Request) -> dict[str, Any]:
        gallery.typed_at = time.monotonic()
        path, file, text = self._edited(gallery, request)
        problems, tile, lines = Problems(), None, request.edit.lines
        with (
            as_if_saved(path, file.encoded(text, as_utf8=True)),
            problems.caught_with_system_faults(),
        ):
            check_kits(kits := load_kits(self._path, gallery.options, problems))
            tile = _drawn(kits[0], request)
        found = [p for p in problems if p.place and p.place.origin.path == path]
        if lines and tile:
            found = [problem for problem in found if tile.holds(problem)]
        faces = tile.faces if tile and not any(p.code == "overflow" for p in found) else {}
        self.drafts = dict([*self.drafts.items(), *faces.items()][-_DRAFTS_KEPT:])
        gallery.typed_at = time.monotonic()
        return {"faces": list(faces), "problems": [for_designer(gallery.folder, p) for p in found]}

    def save(self, gallery: Gallery, request: Request) -> dict[str, Any]:
        if self.is_bundled:
            raise Refusal(
                "bundled", "a game that came with Woolpress is never changed", "Make a copy."
            )
        path, file, text = self._edited(gallery, request)
        if (data := file.encoded(text, request.as_utf8)) != file.data:
            self._saves.save(path, request.version, data)
        added = len(LINE.findall(text)) - len(LINE.findall(file.text))
        return self.state(gallery) | {"version": version_of(data), "added_lines": added}

    def undo(self, gallery: Gallery, _: Request) -> dict[str, Any]:
        return {"file": path_within(gallery.folder, self._saves.undo())} | self.state(gallery)

    def copy_of_kit(self) -> Path:
        """In the folder that Woolpress was started in."""
        names = (Path(f"my-{self._path.name}{f'-{n}' * (n > 1)}").absolute() for n in count(1))
        target = next(path for path in names if not path.exists())
        new_kit(target, self._path, Problems())
        return target

    def _file(self, gallery: Gallery, request: Request) -> Path:
        if (path := self.files(gallery).get(request.file)) is None:
            message = "this is not one of the kit's data files or documents"
            raise Refusal("read-only", message, "Change it in a text editor, and save it.")
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            hint = "Change it in your spreadsheet and save it, and the cards are redrawn."
            raise Refusal("read-only", "a workbook is read-only here", hint)
        return path

    def _edited(self, gallery: Gallery, request: Request) -> tuple[Path, TextFile, str]:
        path = self._file(gallery, request)
        if (file := TextFile.read(path)).version != request.version:
            raise changed_elsewhere()
        data = None if request.edit.text is not None else data_text(gallery.kit, path, file.text)
        return path, file, edited(file.text, data, request.edit)


def _drawn(kit: Kit, request: Request) -> Tile | None:
    """The one card or page that is being looked at."""
    part, lines, page = kit.parts.get(request.part), request.edit.lines, request.page
    if part is None or not part.readable or part.reads_plan:
        return None
    if isinstance(part.spec, Deck):
        spans = enumerate(map(record_lines, part.data))
        index = next((n for n, (_, last) in spans if lines and last >= lines[0]), page - 1)
        numbers = frozenset(part.numbers[index : index + 1])
        kit, page = replace(kit, options=replace(kit.options, cards=numbers)), 1
    for step in walk([kit], Plan([kit]), lambda _, each: each.name == request.part):
        return next(islice(tiles_of(step), max(page - 1, 0), None), None)
    return None
