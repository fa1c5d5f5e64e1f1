"""The sheets of an OpenDocument spreadsheet, which saves each cell's text as it is shown."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from openpyxl.utils.cell import get_column_letter

from generator import limits, units
from generator.problems import Origin, Place
from generator.sources.files import tidied
from generator.sources.rows import bad_cell, too_many_cells
from generator.sources.sheets import Merge, Picture, RowHeights, Sheet, Tab
from generator.sources.styled import PLAIN, CellStyle, marked

# By name, what each style says of its text, its row or its table.
_Styles = dict[str, dict[str, str]]
_LAST_ROW, _LAST_COLUMN, _USUAL_ROW_POINTS = 2**24, 16_384, 12.8


def ods_tabs(files: Mapping[str, bytes], place: Place) -> dict[str, Tab]:
    if (
        len(re.findall(rb"<\w+:(?:covered-)?table-(?:cell|row)", files["content.xml"]))
        > limits.TABLE_CELLS
    ):
        raise too_many_cells(place)
    root, styles = fromstring(files["content.xml"]), _Styles()
    # A named style comes before those that are based on it.
    shared = fromstring(files.get("styles.xml", b"<none/>")).iterfind("{*}styles/{*}style")
    for style in (*shared, *root.iterfind("{*}automatic-styles/{*}style")):
        said, own = _said(style), {k: v for inner in style for k, v in _said(inner).items()}
        styles[said.get("name", "")] = styles.get(said.get("parent-style-name", ""), {}) | own
    tabs = {}
    for table in root.iterfind("{*}body/{*}spreadsheet/{*}table"):
        is_visible = styles.get(_said(table).get("style-name", ""), {}).get("display") != "false"
        is_filled = table.find(".//{*}table-cell/{*}p") is not None
        tabs[_said(table)["name"]] = Tab(is_visible and is_filled, partial(_sheet, table, styles))
    return tabs


def _said(element: Element) -> dict[str, str]:
    """The element's attributes, without their namespaces."""
    return {key.rpartition("}")[2]: value for key, value in element.items()}


def _sheet(table: Element, styles: _Styles, origin: Origin) -> Sheet:
    columns: list[dict[str, str]] = []
    for said in map(_said, table.iterfind(".//{*}table-column")):
        count = int(said.get("number-columns-repeated", 1))
        columns += [said] * min(count, _LAST_COLUMN - len(columns))
    lines, merges, pictures, hidden, heights = [], [], [], set[int](), dict[int, float]()
    line, size = 1, 0
    for row in table.iterfind(".//{*}table-row"):
        said, cells = _said(row), list[str]()
        rows = int(said.get("number-rows-repeated", 1))
        for cell, column, count in _filled_cells(row):
            place, own = Place(origin, line, column), _said(cell)
            pictures += [Picture(line, column, file) for file in _picture_files(cell)]
            size += rows * (column + count - len(cells))
            if size > limits.TABLE_CELLS or line > _LAST_ROW:
                raise too_many_cells(place)
            around = [own, said, *columns[column - 1 : column]]
            names = (
                each.get("style-name" if each is own else "default-cell-style-name")
                for each in around
            )
            text = _text(
                cell, _restyled(PLAIN, next(filter(None, names), ""), styles), styles, place
            )
            cells += [""] * (column - 1 - len(cells)) + [text] * count
            if (spanned := int(own.get("number-rows-spanned", 1))) > 1:
                merges.append(Merge(column, line, line + spanned - 1))
        numbers = range(line, line + rows) if cells else range(line, line + 1)
        lines += [(number, cells) for number in numbers if cells]
        hidden.update(numbers if _is_hidden(said) else ())
        if height := styles.get(said.get("style-name", ""), {}).get("row-height"):
            heights |= dict.fromkeys(numbers, units.length(height))
        line += rows
    pictures += _pictures_on_the_page(table, RowHeights(heights, _USUAL_ROW_POINTS))
    hidden_columns = {n for n, said in enumerate(columns, 1) if _is_hidden(said)}
    return Sheet(lines, merges, hidden, hidden_columns, pictures)


def _is_hidden(said: Mapping[str, str]) -> bool:
    return said.get("visibility", "visible") != "visible"


def _filled_cells(row: Element) -> Iterator[tuple[Element, int, int]]:
    """Yields each non-empty cell, its column, and how many columns it is repeated over."""
    column = 1
    for cell in row:
        own = _said(cell) if cell.attrib else {}
        count = int(own.get("number-columns-repeated", 1))
        if (len(cell) or "formula" in own) and cell.tag.endswith("}table-cell"):
            yield cell, column, count
        column += count


def _picture_files(holder: Element) -> Iterator[str]:
    """A frame may offer one picture in several forms, the best first."""
    frames = [holder] if holder.tag.endswith("}frame") else holder.iterfind(".//{*}frame")
    for frame in frames:
        # A hidden row's picture is squeezed flat.
        is_seen = (
            units.length(_said(frame).get("height", 1)) >= 1 and frame.find("{*}object") is None
        )
        if (picture := frame.find("{*}image")) is not None and is_seen:
            yield _said(picture).get("href", "")


def _pictures_on_the_page(table: Element, heights: RowHeights) -> Iterator[Picture]:
    for frame in table.iterfind("{*}shapes//{*}frame"):
        top, height = (units.length(_said(frame).get(key, 0)) for key in ("y", "height"))
        yield from (Picture(heights.line_at(top + height / 2), 1, f) for f in _picture_files(frame))


def _text(cell: Element, style: CellStyle, styles: _Styles, place: Place) -> str:
    paragraphs, own = cell.findall("{*}p"), _said(cell)
    text = tidied("\n".join(marked(_runs(p, style, styles)) for p in paragraphs), place)
    name = f"cell {get_column_letter(min(place.column or 1, _LAST_COLUMN))}{place.line}"
    if "error" in (value for key, value in cell.items() if key.endswith("value-type")):
        return bad_cell("formula", f"{name} shows the error {text}", "Mend the formula.", place)
    if "formula" in own and not paragraphs and own.get("value-type") != "string":
        message = f"the formula in {name} has no saved value"
        return bad_cell(
            "formula", message, "Open the workbook in a spreadsheet and save it.", place
        )
    return text


def _runs(element: Element, style: CellStyle, styles: _Styles) -> Iterator[tuple[str, CellStyle]]:
    yield element.text or "", style
    for child in element:
        said = _said(child)
        signs = {"s": " " * min(int(said.get("c", 1)), 99), "tab": " ", "line-break": "\n"}
        yield signs.get(child.tag.rpartition("}")[2], ""), style
        yield from _runs(child, _restyled(style, said.get("style-name", ""), styles), styles)
        yield child.tail or "", style


def _restyled(style: CellStyle, name: str, styles: _Styles) -> CellStyle:
    said, changes = styles.get(name, {}), dict[str, Any]()
    if "font-weight" in said:
        changes["bold"] = said["font-weight"] in ("bold", "600", "700", "800", "900")
    if "font-style" in said:
        changes["italic"] = said["font-style"] != "normal"
    if "text-line-through-style" in said:
        changes["struck"] = said["text-line-through-style"] != "none"
    if position := said.get("text-position"):
        changes["rise"] = -1 if position.startswith(("sub", "-")) else int(position[0] != "0")
    return style._replace(**changes)
