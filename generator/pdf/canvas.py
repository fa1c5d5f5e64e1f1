"""The one file that reaches into ReportLab's canvas, for what its public calls cannot do."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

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


class _Info(pdfdoc.PDFDictionary):  # type: ignore[misc]
    def digest(self, signature: Any) -> None:
        signature.update(self.format(pdfdoc.PDFDocument(invariant=1)))


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object in PDF's own syntax. A book has thousands of tags, and this is far quicker."""

    text = b"null"

    def format(self, document: Any) -> bytes:
        return self.text


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex().upper()}>"


class PdfCanvas:
    def __init__(self, info: dict[str, Any], language: str, version: tuple[int, int]) -> None:
        self.canvas = _Canvas(None, invariant=1, pdfVersion=version, lang=language)
        self._document = self.canvas._doc
        self._document.info = _Info(_converted(info).dict)
        self._reserved: dict[int, _Written] = {}
        self._page: Any = None

    def describe(self, entries: dict[str, Any], xmp: bytes = b"") -> None:
        """Adds to the file's catalogue."""
        if xmp:
            # Programs that know no PDF look for this packet, so it is not deflated.
            about = _converted({"Type": Name("Metadata"), "Subtype": Name("XML")})
            entries = entries | {"Metadata": self._document.Reference(_Stream(about, xmp, []))}
        _extend(self._document.Catalog, entries)

    def reserve(self) -> int:
        """The number of an object that `put` writes later."""
        self._document.Reference(written := _Written())
        self._reserved[number := int(self._document.objectcounter)] = written
        return number

    def put(self, number: int, text: str) -> None:
        self._reserved.pop(number).text = text.encode("ascii")

    def annotation(self) -> tuple[int, Any]:
        """The number of a new one on this page, and its dictionary, for `fill`."""
        reference, dictionary = self.dictionary()
        self._page.Annots.append(reference)
        return self._document.objectcounter, dictionary

    def destination(self, name: str) -> Any:
        return self.canvas._bookmarkReference(name)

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

    def start_page(self, width: float, height: float) -> int:
        """Gives the number of the page's object."""
        self._page = page = pdfdoc.PDFPage()
        page.pagewidth, page.pageheight, page.Annots = width, height, []
        self._document.Reference(page, self._document.thisPageName())
        return int(self._document.objectcounter)

    def end_page(self, content: bytes, resources: Any, entries: dict[str, Any]) -> None:
        self._page.Contents, self._page.Resources = self.stream(content), resources
        self._page.Annots = self._page.Annots or None
        _extend(self._page, entries)
        self._document.addPage(self._page)


def _extend(holder: Any, entries: dict[str, Any]) -> None:
    """A page or a catalogue writes only the keys that it has been told of."""
    holder.__dict__.update(_converted(entries).dict)
    holder.__NoDefault__ = list(dict.fromkeys([*holder.__NoDefault__, *entries]))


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
