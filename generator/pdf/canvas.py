"""The one file that reaches into ReportLab's canvas, for what its public calls cannot do."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.geometry import Box

# Of zlib's nine levels, the next takes twice the time to save a twentieth of the bytes.
_EFFORT = 3


class Name(str):
    """A PDF name, where a plain str is a PDF string."""


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        # The usual preamble names Helvetica, which would not be embedded.
        self._preamble = ""


class _Stream(pdfdoc.PDFStream):  # type: ignore[misc]
    def format(self, document: Any) -> Any:
        """Lets go of the bytes as they are copied out, so that photos are not held a third time."""
        formatted, self.content = super().format(document), b""
        return formatted


class PdfCanvas:
    def __init__(self, title: str, language: str) -> None:
        self.canvas = _Canvas(None, invariant=1, pdfVersion=(1, 7), lang=language)
        self.canvas.setTitle(title)
        self.canvas.setCreator("Woolpress")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self._document = self.canvas._doc

    def dictionary(self) -> tuple[Any, Any]:
        """A reference to a dictionary that `fill` completes later, and that dictionary."""
        entries = pdfdoc.PDFDictionary({})
        return self._document.Reference(entries), entries

    def fill(self, dictionary: Any, entries: dict[str, Any]) -> None:
        dictionary.dict.update(_converted(entries).dict)

    def indirect(self, entries: dict[str, Any]) -> Any:
        return self._document.Reference(_converted(entries))

    def stream(self, data: bytes, entries: dict[str, Any] | None = None) -> Any:
        """Deflated now, unless the entries name its filter, so that memory stays small."""
        entries = entries or {}
        if "Filter" not in entries:
            data, entries = zlib.compress(data, _EFFORT), entries | {"Filter": Name("FlateDecode")}
        return self._document.Reference(_Stream(_converted(entries), data))

    def start_page(self, width: float, height: float) -> None:
        self.canvas.setPageSize((width, height))

    def end_page(self, content: bytes, resources: Any, boxes: dict[str, Box]) -> None:
        self.canvas.showPage()
        page = self._document.Pages.pages[-1]
        page.Contents, page.Resources = self.stream(content), resources
        page.Trans = page.stream = None
        for name, box in boxes.items():
            setattr(page, name, pdfdoc.PDFArray([box.x, box.y, box.right, box.bottom]))


def _converted(value: Any) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _converted(item) for key, item in value.items()})
    if isinstance(value, list):
        return pdfdoc.PDFArray([_converted(item) for item in value])
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return pdfdoc.PDFName(value) if isinstance(value, Name) else pdfdoc.PDFString(value)
    return value
