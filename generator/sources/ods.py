"""The sheets of an OpenDocument spreadsheet, which saves each cell's text as it is shown."""

import zipfile
from collections.abc import Iterator
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from generator import limits
from generator.problems import Origin, Place, Problems
from generator.sources.files import tidied
from generator.sources.rows import too_many_cells
from generator.sources.sheets import Merge, Sheet, Tab
from generator.sources.styled import PLAIN, CellStyle, marked

# By name, what each style says of its text or its table.
_Styles = dict[str, dict[str, str]]
_LAST_ROW = 2**24


def ods_tabs(archive: zipfile.ZipFile, problems: Problems) -> dict[str, Tab]:
    root = fromstring(archive.read("content.xml"))
    styles = {
        _said(style).get("name", ""): {k: v for inner in style for k, v in _said(inner).items()}
        for style in root.iterfind("{*}automatic-styles/{*}style")
    }
    tabs = {}
    for table in root.iterfind("{*}body/{*}spreadsheet/{*}table"):
        is_visible = styles.get(_said(table).get("style-name", ""), {}).get("display") != "false"
        is_filled = table.find(".//{*}table-cell/{*}p") is not None
        tabs[_said(table)["name"]] = Tab(
            is_visible and is_filled, partial(_sheet, table, styles, problems)
        )
    return tabs


def _said(element: Element) -> dict[str, str]:
    """Its attributes, without their namespaces."""
    return {key.rpartition("}")[2]: value for key, value in element.items()}


def _sheet(table: Element, styles: _Styles, problems: Problems, origin: Origin) -> Sheet:
    lines, merges, hidden, line, size = [], [], set[int](), 1, 0
    for row in table.iterfind(".//{*}table-row"):
        said, cells, column = _said(row), list[str](), 1
        is_hidden, rows = (
            said.get("visibility", "visible") != "visible",
            int(said.get("number-rows-repeated", 1)),
        )
        for cell in row:
            own, place = _said(cell), Place(origin, line, column)
            columns = int(own.get("number-columns-repeated", 1))
            if cell.tag.endswith("}table-cell") and (text := _text(cell, styles, place)):
                size += rows * (column + columns - len(cells))
                if size > limits.TABLE_CELLS or line > _LAST_ROW:
                    raise too_many_cells(place)
                cells += [""] * (column - 1 - len(cells)) + [text] * columns
                merges.append(
                    Merge(column, line, line + int(own.get("number-rows-spanned", 1)) - 1)
                )
                if (
                    "error" in (v for k, v in cell.items() if k.endswith("value-type"))
                    and not is_hidden
                ):
                    problems.error(
                        "formula", f"this cell shows the error {text}", "Mend the formula.", place
                    )
            column += columns
        numbers = range(line, line + rows) if cells else ()
        lines += [(number, cells) for number in numbers]
        hidden.update(numbers if is_hidden else ())
        line += rows
    return Sheet(lines, [merge for merge in merges if merge.last > merge.first], hidden)


def _text(cell: Element, styles: _Styles, place: Place) -> str:
    style = _restyled(PLAIN, cell, styles)
    return tidied("\n".join(marked(_runs(p, style, styles)) for p in cell.iterfind("{*}p")), place)


def _runs(element: Element, style: CellStyle, styles: _Styles) -> Iterator[tuple[str, CellStyle]]:
    yield element.text or "", style
    for child in element:
        spaces = " " * min(int(_said(child).get("c", 1)), 99)
        yield (
            {"s": spaces, "tab": " ", "line-break": "\n"}.get(child.tag.rpartition("}")[2], ""),
            style,
        )
        yield from _runs(child, _restyled(style, child, styles), styles)
        yield child.tail or "", style


def _restyled(style: CellStyle, element: Element, styles: _Styles) -> CellStyle:
    said, changes = styles.get(_said(element).get("style-name", ""), {}), dict[str, Any]()
    if "font-weight" in said:
        changes["bold"] = said["font-weight"] in ("bold", "600", "700", "800", "900")
    if "font-style" in said:
        changes["italic"] = said["font-style"] != "normal"
    if position := said.get("text-position"):
        changes["rise"] = -1 if position.startswith(("sub", "-")) else int(position[0] != "0")
    return style._replace(**changes)
