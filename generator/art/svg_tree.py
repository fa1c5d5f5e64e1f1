"""An SVG file as a tree whose elements know their lines, and which refers to nothing outside."""

import base64
import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator import limits
from generator.problems import Origin, Place, Refusal, TooMuch, quoted

_REFERENCE = re.compile(r"""url\(\s*['"]?\s*([^'"\s)]*)|(@import)""", re.IGNORECASE)
SVG, XLINK_HREF = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
_DEEPEST = 4


class SvgTree:
    def __init__(self, data: bytes, origin: Origin, depth: int = 0) -> None:
        """`depth` is how many drawings it is embedded in."""
        self.origin, self._depth = origin, depth
        self._lines: dict[Element, int] = {}
        self.root = self._parsed(data)
        # The photos and the drawings that are embedded in it.
        self.pictures: list[bytes] = []
        self.drawings: dict[Element, SvgTree] = {}
        for element in self._lines:
            for target in _targets(element):
                if target.lstrip().startswith("data:"):
                    self._take_in(target, element)
                elif not target.startswith("#"):
                    message = f"the SVG refers to {quoted(target)}, which is outside it"
                    hint = "Embed it in the SVG, or remove it."
                    raise Refusal("outside", message, hint, self.place_of(element))

    def _take_in(self, address: str, element: Element) -> None:
        kind, _, text = address.partition(",")
        if local_name(element) not in ("image", "feImage"):
            return  # The renderer takes no font or style from such an address.
        data = unquote_to_bytes(text)
        data = base64.b64decode(data + b"==") if kind.endswith(";base64") else data
        if "svg" not in kind and not data.lstrip().startswith(b"<"):
            self.pictures.append(data)
            return
        try:
            if self._depth == _DEEPEST:
                raise TooMuch(f"drawings are embedded over {_DEEPEST} deep", "Save it as PNG.")
            inner = SvgTree(data, self.origin, self._depth + 1)
        except Refusal as refusal:
            refusal.problem = replace(refusal.problem, place=self.place_of(element))
            raise
        inner._put_at(self._lines[element])
        self.drawings[element] = inner

    def _put_at(self, line: int) -> None:
        self._lines = dict.fromkeys(self._lines, line)
        for inner in self.drawings.values():
            inner._put_at(line)

    def place_of(self, element: Element) -> Place:
        return Place(self.origin, self._lines[element])

    def _parsed(self, data: bytes) -> Element:
        parser, builder = expat.ParserCreate(namespace_separator="}"), TreeBuilder()

        def start(tag: str, attributes: dict[str, str]) -> None:
            # A drawing that names no namespace is SVG all the same.
            element = builder.start(
                _named(tag) if "}" in tag else SVG + tag,
                {_named(k): v for k, v in attributes.items()},
            )
            self._lines[element] = parser.CurrentLineNumber
            if len(self._lines) > limits.SVG_ELEMENTS:
                message = f"the SVG has more than {limits.SVG_ELEMENTS:,} elements"
                raise TooMuch(message, "Simplify it, or save it as PNG.", self.place_of(element))

        parser.StartElementHandler, parser.EndElementHandler = start, builder.end
        parser.CharacterDataHandler = builder.data
        # An entity that names a file is an error.
        parser.ExternalEntityRefHandler = lambda *_: 0
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            message, hint = f"the SVG cannot be read: {error}", "Save it again as plain SVG."
            place = Place(self.origin, parser.CurrentLineNumber)
            raise Refusal("picture", message, hint, place) from error
        return builder.close()


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _named(name: str) -> str:
    """From expat's "namespace}name" to ElementTree's "{namespace}name"."""
    return f"{{{name}" if "}" in name else name


def _targets(element: Element) -> Iterator[str]:
    """All that an element would have a renderer fetch."""
    if local_name(element) != "a":
        yield from (value for key, value in element.items() if key.endswith("href"))
    css = element.text or "" if local_name(element) == "style" else ""
    for text in (css, *(value for key, value in element.items() if not key.endswith("href"))):
        if "(" in text or "@" in text:
            yield from ("".join(found) for found in _REFERENCE.findall(text))
