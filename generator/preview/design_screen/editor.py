"""Editing a kit from the page: opening a card, drawing a draft of it, saving, and undoing.

Each request carries the file as the page saw it, so nothing here has to outlive a restart.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.walk import walk
from generator.drawing.items import Face
from generator.editing.clashes import Clashes
from generator.editing.data import Moves, Route, label_of
from generator.editing.edits import Edit
from generator.editing.layers import LayerEdit, with_layer_edited
from generator.editing.replacing import Search
from generator.editing.saving import Saves, Written
from generator.editing.text_file import TextFile
from generator.kit.files.folders import is_bundled
from generator.kit.loaded import Kit
from generator.preview.design_screen import forms
from generator.preview.design_screen.card_sources import CardSources
from generator.preview.design_screen.gallery import Gallery
from generator.preview.design_screen.kit_files import KitFiles
from generator.preview.design_screen.layers import layers_of
from generator.preview.design_screen.new_deck import Upload, add_file
from generator.preview.design_screen.replacements import places_found, replaced_files
from generator.preview.design_screen.snapshots import Tile, tiles_of
from generator.preview.notes import for_designer, path_within
from generator.problems import Problems, Refusal, counted
from generator.sources.files import as_if_saved

_DRAFTS_KEPT = 24
Answer = dict[str, Any]


class Request(BaseModel):
    file: str = ""
    edit: Edit = Edit()
    # Of the file when a clash was shown. A choice between two texts holds for that version alone.
    version: str = ""
    as_utf8: bool = False
    # What is looked at: a part, and in it a card's key, a table's row, or a page from 1.
    part: str = ""
    key: str = ""
    row: Route = ()
    page: int = 1
    as_table: bool = False
    search: Search = Search()
    places: list[str] = []
    # For a layout: 1 for a card's back, the change to a layer, and a picture or a font to add.
    side: int = 0
    layer: LayerEdit = LayerEdit()
    upload: Upload = Upload()


class Editor:
    def __init__(self, path: Path) -> None:
        self._path, self._saves = path, Saves()
        self.drafts: dict[str, Face] = {}

    def state(self, gallery: Gallery) -> Answer:
        steps = {"undo": self._saves.done, "redo": self._saves.undone}
        return {
            # Answers may overtake each other on their way to the page.
            "as_of": time.time(),
            "files": [*KitFiles(gallery).listed(), *KitFiles(gallery).looks()],
            "bundled": is_bundled(self._path),
            **{
                verb: {"key": saves[-1].key, "label": saves[-1].label} if saves else None
                for verb, saves in steps.items()
            },
        }

    def open(self, gallery: Gallery, request: Request) -> Answer:
        """The card with that key or, once it has been opened, the one with those records."""
        files, snapshot, seen = KitFiles(gallery), gallery.snapshot(request.part), request.edit
        path = files.path(request.file)
        text = TextFile.read(path).text
        answer: Answer = {"base": text, "records": [], "fields": None, "key": request.key}
        if (now := files.data(path, text)) is None:
            if seen.records or request.as_table:
                raise Refusal("edit", "the file has a mistake in it", "Edit it as text.")
            return answer
        tiles = forms.tiles_by_record(snapshot, path, now)
        if request.as_table and snapshot:
            return answer | {"table": forms.table_of(snapshot, now, tiles)}
        records: Sequence[Route | None] = []
        if seen.records:
            records = list(map(Moves(files.data(path, seen.base) or now, now).of, seen.records))
        elif request.key and snapshot and snapshot.part.spec.has_cards:
            own = (r for r, found in tiles.items() if request.key in (t.key for t in found))
            records = [*own] or [None]
        if None in records:
            raise Refusal("gone", "this card is no longer in the file", "Choose another.")
        routes = [route for route in records if route]
        shared = tiles.get(routes[0], []) if routes else []
        tile = next((each for each in shared if each.key == request.key), next(iter(shared), None))
        return answer | {
            "records": routes,
            "fields": forms.fields_of(now, routes),
            "key": (tile and tile.key) if routes else request.key,
            "origin": snapshot and tile and snapshot.origin_of(tile),
            "is_own": bool(routes) and not (tile and tile.source.is_derived),
        }

    def draft(self, gallery: Gallery, request: Request) -> Answer:
        gallery.typed_at = time.monotonic()
        files, problems, tile = KitFiles(gallery), Problems(), None
        file = TextFile.read(path := files.path(request.file))
        result = files.edited(path, file.text, replace(request.edit, keep="mine"))
        records = result.records
        if request.row:
            versions = [files.data(path, text) for text in (request.edit.base, file.text)]
            records = [Moves(*filter(None, versions)).of(request.row) or ()]
        with (
            as_if_saved(path, file.encoded(result.text, as_utf8=True)),
            problems.caught_with_system_faults(),
        ):
            check_kits(kits := load_kits(self._path, gallery.options, problems))
            tile = _drawn(kits[0], request, records[:1])
        found = [p for p in problems if p.place and p.place.origin.path == path]
        if records and tile:
            found = [problem for problem in found if tile.holds(problem)]
        faces = tile.faces if tile and not any(p.code == "overflow" for p in found) else {}
        self.drafts = dict([*self.drafts.items(), *faces.items()][-_DRAFTS_KEPT:])
        gallery.typed_at = time.monotonic()
        return {"faces": list(faces), "problems": [for_designer(gallery.folder, p) for p in found]}

    def save(self, gallery: Gallery, request: Request) -> Answer:
        self._refuse_if_bundled()
        files, edit = KitFiles(gallery), request.edit
        path = files.path(request.file)
        with self._saves.lock:
            file = TextFile.read(path)
            edit = edit if request.version == file.version else replace(edit, keep=None)
            try:
                result = files.edited(path, file.text, edit)
            except Clashes as found:
                clashes = [clash._asdict() for clash in found.clashes]
                refused = [for_designer(gallery.folder, found.problem)]
                return {"refused": refused, "clashes": clashes, "version": file.version}
            data = file.encoded(result.text, request.as_utf8)
            label = _label(files, path, edit)
            self._saves.save(label, {path: Written(file.data, data, result.inverse)})
        # What is typed next starts from the file as the page believes it to be.
        own = files.edited(path, edit.base, replace(edit, action=None, rows=())).text
        saved = {"base": result.text, "records": result.records, "own": own}
        return self.state(gallery) | saved

    def layers(self, gallery: Gallery, request: Request) -> Answer:
        gallery.typed_at = time.monotonic()
        asked = request.part, max(request.page - 1, 0), request.side
        face, answer = layers_of(self._path, gallery.options, *asked)
        self.drafts = dict([*self.drafts.items(), (answer["look"], face)][-_DRAFTS_KEPT:])
        return answer

    def arrange(self, gallery: Gallery, request: Request) -> Answer:
        """The layout as it was seen is changed, and that is carried over like any typing."""
        self._refuse_if_bundled()
        text, route = with_layer_edited(request.layer)
        edit = Edit(request.layer.base, text=text, keep=request.edit.keep)
        answer = self.save(gallery, request.model_copy(update={"edit": edit}))
        is_merged = answer.get("base") != text
        return answer | {"route": None if is_merged else route}

    def upload(self, gallery: Gallery, request: Request) -> Answer:
        self._refuse_if_bundled()
        return {"name": add_file(gallery.folder, request.upload)}

    def undo(self, gallery: Gallery, request: Request, is_redo: bool = False) -> Answer:
        label = self._saves.reverse(request.key, KitFiles(gallery).edited, is_redo).label
        return self.state(gallery) | {"label": label}

    def find(self, gallery: Gallery, request: Request) -> Answer:
        return places_found(KitFiles(gallery), request.search)

    def replace(self, gallery: Gallery, request: Request) -> Answer:
        self._refuse_if_bundled()
        search, places = request.search, set(request.places)
        label = f"“{search.find}” replaced by “{search.replace}” in {counted(len(places), 'place')}"
        with self._saves.lock:
            files = replaced_files(KitFiles(gallery), search, places, request.as_utf8)
            self._saves.save(label, files)
        return self.state(gallery) | {"label": label}

    def _refuse_if_bundled(self) -> None:
        if is_bundled(self._path):
            message = "a game that came with Woolpress is never changed"
            raise Refusal("bundled", message, "Make a copy.")


def _label(files: KitFiles, path: Path, edit: Edit) -> str:
    """What Undo says that it will undo."""
    data = files.data(path, edit.base) if edit.text is None else None
    if data is None or not edit.records or edit.rows or (edit.values and len(edit.records) > 1):
        return f"the change to {path_within(files.folder, path)}"
    name, depth = f"“{data.name_at(edit.records[0])}”", len(edit.records[0])
    fields = ", ".join(label_of(route[depth:]) for route, _ in edit.values[:3])
    return {
        None: f"the change to {name} ({fields})",
        "add": f"the new card after {name}",
        "copy": f"the copy of {name}",
        "delete": f"the deletion of {name}",
        "restore": f"the return of {name}",
    }[edit.action]


def _drawn(kit: Kit, request: Request, records: Sequence[Route]) -> Tile | None:
    """The one card or page that is being looked at."""
    part, page = kit.parts.get(request.part), request.page
    if part is None or not part.readable or part.reads_plan:
        return None
    if part.spec.has_cards:
        sources, indexes = CardSources(kit, part), [page - 1, *range(len(part.data))]
        own = (
            index
            for index in indexes
            if 0 <= index < len(part.data) and {*records} <= {*sources.of(part.data[index]).records}
        )
        if (index := next(own, None)) is None:
            return None
        numbers = frozenset([part.numbers[index]])
        kit, page = replace(kit, options=replace(kit.options, cards=numbers)), 1
    for task in walk([kit], Plan([kit]), lambda _, each: each.name == request.part):
        return next(islice(tiles_of(task), max(page - 1, 0), None), None)
    return None
