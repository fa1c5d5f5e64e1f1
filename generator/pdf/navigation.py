"""A file's links and bookmarks."""

from typing import Any
from urllib.parse import quote

from generator.drawing.geometry import Box
from generator.drawing.items import Area, Bookmark, Face, areas
from generator.pdf.canvas import Name, PdfCanvas
from generator.pdf.structure import Structure

_BOOKMARK_LEVELS = 2


class Navigation:
    def __init__(self, pdf: PdfCanvas, structure: Structure | None) -> None:
        self._pdf, self._canvas, self._structure = pdf, pdf.canvas, structure
        self._targets: set[str] = set()
        self.record = 0
        self._bookmarks: list[tuple[Bookmark, str]] = []

    def add(self, face: Face) -> None:
        for area, to_page in areas(face.items):
            box, name = to_page.box(area.box), f"{self.record}#{area.name.removeprefix('#')}"
            box = box._replace(y=face.height - box.bottom)
            if area.is_link and not area.name.startswith("#"):
                address = quote(area.name, "".join(map(chr, range(33, 127))))
                self._link(area, box, {"A": {"S": Name("URI"), "URI": address}})
            elif area.is_link:
                if name not in self._targets:
                    # Until its heading comes, if it does, a link leads to its own page.
                    self._canvas.bookmarkPage(name)
                self._link(area, box, {"Dest": self._pdf.destination(name)})
            elif area.bookmark:
                # A heading may be drawn twice, and each bookmark needs a name of its own.
                name += f" {len(self._targets)}" * (name in self._targets)
                self._targets.add(name)
                self._canvas.bookmarkPage(name, fit="XYZ", left=0, top=box.bottom + 12)
                self._bookmarks.append((area.bookmark, name))

    def _link(self, area: Area, box: Box, entries: dict[str, Any]) -> None:
        number, dictionary = self._pdf.annotation()
        entries |= {"Type": Name("Annot"), "Subtype": Name("Link"), "Border": [0, 0, 0]}
        if self._structure:
            key, words = self._structure.own_link(area, number)
            entries |= {"StructParent": key, "Contents": words or area.name}
        self._pdf.fill(dictionary, entries | {"Rect": [box.x, box.y, box.right, box.bottom]})

    def finish(self) -> None:
        depth = -1
        for bookmark, name in sorted(self._bookmarks):
            if bookmark.level <= _BOOKMARK_LEVELS and bookmark.words:
                depth = min(bookmark.level - 1, depth + 1)
                self._canvas.addOutlineEntry(bookmark.words, name, depth)
