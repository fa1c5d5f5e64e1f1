"""A PDF file from faces, one to a page, with its bookmarks and links."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.drawing.items import Area, Bookmark, Face, walk
from generator.options import DPI, Flip
from generator.pdf.canvas import PdfCanvas
from generator.pdf.operators import OperatorWriter, Stream
from generator.units import INCH

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_BOOKMARK_LEVELS = 2


class Pdf(NamedTuple):
    data: bytes
    pages: int


def write_pdf(
    faces: Iterable[Face],
    title: str,
    language: str = "en",
    flip: Flip | None = None,
    dpi: float = DPI,
    bleed: float = 0,
) -> Pdf:
    """With `bleed`, each face includes that much outside its trim. No faces give no bytes."""
    pdf = PdfCanvas(title, language)
    pdf.canvas.setViewerPreference("Duplex", _DUPLEX[flip])
    operators, navigation, pages = OperatorWriter(pdf), _Navigation(pdf), 0
    for face in faces:
        pages += 1
        stream = Stream()
        stream.operators.append(f"1 0 0 -1 0 {face.height:.3f} cm")
        operators.write(face.items, stream, dpi / INCH, dpi / INCH)
        pdf.start_page(face.width, face.height)
        navigation.record += face.opens_record
        if stream.has_areas:
            navigation.add(face)
        boxes = {"BleedBox": face.box, "TrimBox": face.box.grown(-bleed)} if bleed else {}
        pdf.end_page(stream.content(), operators.resources_of(stream), boxes)
    if not pages:
        return Pdf(b"", 0)
    operators.finish()
    navigation.finish()
    return Pdf(pdf.canvas.getpdfdata(), pages)


class _Navigation:
    def __init__(self, pdf: PdfCanvas) -> None:
        self._canvas = pdf.canvas
        self._targets: set[str] = set()
        self.record = 0
        self._bookmarks: list[tuple[Bookmark, str]] = []

    def add(self, face: Face) -> None:
        for area, to_page in walk(face.items):
            if not isinstance(area, Area):
                continue
            box, name = to_page.box(area.box), f"{self.record}#{area.name.removeprefix('#')}"
            top, bottom = face.height - box.y, face.height - box.bottom
            if area.is_link and not area.name.startswith("#"):
                self._canvas.linkURL(area.name, (box.x, bottom, box.right, top), thickness=0)
            elif area.is_link:
                if name not in self._targets:
                    # Until its heading comes, if it does, a link leads to its own page.
                    self._canvas.bookmarkPage(name)
                self._canvas.linkRect("", name, (box.x, bottom, box.right, top), thickness=0)
            elif area.bookmark:
                # A heading may be drawn twice, and each bookmark needs a name of its own.
                name += f" {len(self._targets)}" * (name in self._targets)
                self._targets.add(name)
                self._canvas.bookmarkPage(name, fit="XYZ", left=0, top=top + 12)
                self._bookmarks.append((area.bookmark, name))

    def finish(self) -> None:
        depth = -1
        for bookmark, name in sorted(self._bookmarks):
            if bookmark.level <= _BOOKMARK_LEVELS and bookmark.words:
                depth = min(bookmark.level - 1, depth + 1)
                self._canvas.addOutlineEntry(bookmark.words, name, depth)
