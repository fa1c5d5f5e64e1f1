"""An SVG file as a tree whose elements know their lines, and which refers to nothing outside."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator import limits
from generator.problems import Origin, Place, Refusal, TooMuch, quoted

_REFERENCE = re.compile(r"""url\(\s*['"]?\s*([^'"\s)]*)|(@import)""", re.IGNORECASE)
_EMBEDDED_PICTURE = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,")


class SvgTree:
    def __init__(self, data: bytes, origin: Origin) -> None:
        self.origin = origin
        self._lines: dict[Element, int] = {}
        self.root = self._parsed(data)
        # The base64 text of each picture inside the drawing.
        self.pictures: list[str] = []
        for element in self._lines:
            for target in _targets(element):
                if embedded := _EMBEDDED_PICTURE.match(target):
                    self.pictures.append(target[embedded.end() :])
                elif not target.startswith("#"):
                    message = f"the SVG refers to {quoted(target)}, which is outside it"
                    hint = "Embed it in the SVG, or remove it."
                    raise Refusal("outside", message, hint, self.place_of(element))

    def place_of(self, element: Element) -> Place:
        return Place(self.origin, self._lines[element])

    def _parsed(self, data: bytes) -> Element:
        parser, builder = expat.ParserCreate(namespace_separator="}"), TreeBuilder()

        def start(tag: str, attributes: dict[str, str]) -> None:
            element = builder.start(_named(tag), {_named(k): v for k, v in attributes.items()})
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
    for text in (element.text or "", *element.attrib.values()):
        if "(" in text or "@" in text:
            yield from ("".join(found) for found in _REFERENCE.findall(text))
