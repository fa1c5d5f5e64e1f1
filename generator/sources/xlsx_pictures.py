"""The pictures of an .xlsx sheet, which openpyxl's streaming reader does not give."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from openpyxl.utils.cell import coordinate_to_tuple

from generator.sources.sheets import Picture, RowHeights

_ATTRIBUTE = re.compile(r"""([\w:]+)=["']([^"']*)""")
_UNITS_PER_POINT, _USUAL_ROW_POINTS = 12_700, 15
_WPS_CELL = re.compile(rb'<c r="(\w+)"[^<>]*><f[^<>]*>[^<]*DISPIMG\((?:"|&quot;)(\w+)')


class Package(NamedTuple):
    """A workbook's files, which refer to each other through links."""

    files: Mapping[str, bytes]

    def links(self, path: str) -> dict[str, str]:
        """By id, the path of each file that this one refers to."""
        folder, name = posixpath.split(path)
        return {
            link.get("Id", ""): posixpath.normpath(
                posixpath.join("/", folder, link.get("Target", ""))
            ).lstrip("/")
            for link in self.root(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def root(self, path: str) -> Element:
        return fromstring(self.files.get(path, b"<none/>"))

    def sheets(self) -> dict[str, str]:
        """By title, the path of each sheet."""
        book = next(link for link in self.root("_rels/.rels") if _is_main(link))
        path = self.links("")[book.get("Id", "")]
        links, sheets = self.links(path), self.root(path).iterfind("{*}sheets/{*}sheet")
        return {sheet.get("name", ""): links.get(_link_of(sheet), "") for sheet in sheets}


def _is_main(link: Element) -> bool:
    return link.get("Type", "").endswith("/officeDocument")


def _link_of(element: Element | None) -> str:
    said = element.items() if element is not None else ()
    return next((value for key, value in said if key.endswith(("}id", "}embed"))), "")


def tags(xml: bytes, name: str, having: str = "") -> Iterator[dict[str, str]]:
    """The attributes of each such tag. A sheet is too large to parse again for so little."""
    for found in re.findall(rf"<(?:\w+:)?{name} (?=[^>]*\b{having})[^>]*".encode(), xml):
        yield dict(_ATTRIBUTE.findall(found.decode()))


def pictures_over_cells(package: Package, path: str) -> Iterator[Picture]:
    """Assigns each picture to the row under its middle, since its corner is often in another."""
    xml, links = package.files[path], package.links(path)
    for drawing in tags(xml, "drawing"):
        file = links.get(next((v for k, v in drawing.items() if k.endswith(":id")), ""), "")
        usual = next(tags(xml, "sheetFormatPr"), {}).get("defaultRowHeight", _USUAL_ROW_POINTS)
        own = {int(row["r"]): float(row["ht"]) for row in tags(xml, "row", "ht=") if "r" in row}
        heights, pictures = RowHeights(own, float(usual)), package.links(file)
        for anchor in package.root(file).iterfind(".//{*}from/.."):
            line, top = _corner(anchor, "from", heights)
            if (size := anchor.find("{*}ext")) is None:
                bottom = _corner(anchor, "to", heights)[1]
            else:
                bottom = top + int(size.get("cy", 0)) / _UNITS_PER_POINT
            # A hidden row's picture is squeezed flat.
            if bottom - top < 1:
                continue
            # A program that sets no heights puts the corner exactly on the row that it means.
            is_exact = top == heights.top_of(line)
            line = line if is_exact and line not in own else heights.line_at((top + bottom) / 2)
            column = int(anchor.findtext("{*}from/{*}col", "0")) + 1
            for fill in anchor.iterfind(".//{*}pic/{*}blipFill/{*}blip"):
                yield Picture(line, column, pictures.get(_link_of(fill), ""))


def _corner(anchor: Element, which: str, heights: RowHeights) -> tuple[int, float]:
    line, down = (
        int(anchor.findtext(f"{{*}}{which}/{{*}}{tag}", "0")) for tag in ("row", "rowOff")
    )
    return line + 1, heights.top_of(line + 1) + down / _UNITS_PER_POINT


def pictures_in_cells(package: Package, path: str) -> Iterator[Picture]:
    """Excel's "Place in cell", and the same in WPS Office."""
    xml = package.files[path]
    if b" vm=" in xml:
        files = _rich_pictures(package)
        for cell in tags(xml, "c", "vm="):
            if file := files.get(int(cell["vm"])):
                yield Picture(*coordinate_to_tuple(cell["r"]), file)
    if b"DISPIMG(" in xml:
        links = package.links("xl/cellimages.xml")
        named = {
            about.get("name"): links.get(_link_of(picture.find(".//{*}blip")), "")
            for picture in package.root("xl/cellimages.xml").iterfind(".//{*}pic")
            for about in picture.iterfind(".//{*}cNvPr")
        }
        for address, name in _WPS_CELL.findall(xml):
            yield Picture(*coordinate_to_tuple(address.decode()), named.get(name.decode(), ""))


def _rich_pictures(package: Package) -> dict[int, str]:
    """Picture files by a cell's `vm` number, which Excel resolves through four tables."""
    metadata, linked = package.root("xl/metadata.xml"), "xl/richData/richValueRel.xml"
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    values = package.root("xl/richData/rdrichvalue.xml").findall("{*}rv")
    structures = list(package.root("xl/richData/rdrichvaluestructure.xml"))
    links = package.links(linked)
    files = [links.get(_link_of(each), "") for each in package.root(linked)]
    found = {}
    for number, entry in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        value = values[int(blocks[int(entry.get("v", 0))].get("i", 0))]
        for key, inner in zip(
            structures[int(value.get("s", 0))], value.findall("{*}v"), strict=False
        ):
            if key.get("n") == "_rvRel:LocalImageIdentifier":
                found[number] = files[int(inner.text or 0)]
    return found
