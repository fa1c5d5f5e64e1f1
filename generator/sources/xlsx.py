"""The sheets of an .xlsx workbook, with each cell as it is shown."""

import io
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Any
from xml.etree.ElementTree import fromstring

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape

from generator.problems import Origin, Place, Problem
from generator.sources.date_formats import LocalDate, UnknownFormat
from generator.sources.files import tidied
from generator.sources.number_formats import shown, unformatted
from generator.sources.rows import Cell, bad_cell
from generator.sources.sheets import Merge, Sheet, Tab
from generator.sources.styled import CellStyle, marked
from generator.sources.xlsx_pictures import Package, pictures_in_cells, pictures_over_cells, tags

_RETYPE = "Format the cell as Text, and type what should print."
_LAST_COLUMN = 16_384
_ASIAN_DATES = (*range(27, 37), *range(50, 59), *range(71, 82))
# Strict Open XML differs from the usual kind in its namespaces alone, as far as cells go.
_STRICT = re.compile(rb'(?<=["\'])http://purl\.oclc\.org/ooxml/(\w+)/')
# A cell with a style and no value. A sheet may hold a million, and openpyxl is slow over each.
_EMPTY_CELL = re.compile(rb'<c r="\w+"[^<>]*(?:/>|></c>)')


def xlsx_tabs(files: Mapping[str, bytes]) -> dict[str, Tab]:
    package = Package({name: _simplified(name, data) for name, data in files.items()})
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in package.files.items():
            archive.writestr(name, data)
    values, formulas = (
        openpyxl.load_workbook(packed, read_only=True, data_only=saved, rich_text=saved)
        for saved in (True, False)
    )
    paths = package.sheets()
    return {
        sheet.title: Tab(
            sheet.sheet_state == "visible" and _holds_anything(formulas[sheet.title]),
            partial(_sheet, sheet, formulas[sheet.title], package, paths[sheet.title]),
        )
        for sheet in values.worksheets
    }


def _simplified(name: str, data: bytes) -> bytes:
    if not name.endswith((".xml", ".rels")):
        return data
    data = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", data)
    # Where some cells have no address, the empty ones keep the others in their columns.
    return _EMPTY_CELL.sub(b"", data) if data.count(b"<c r=") == data.count(b"<c ") else data


def _holds_anything(sheet: Any) -> bool:
    sheet.reset_dimensions()
    return any(value is not None for row in sheet.iter_rows(values_only=True) for value in row)


def _sheet(sheet: Any, formulas: Any, package: Package, path: str, origin: Origin) -> Sheet:
    # The streaming reader tells nothing of merges and hidden cells; the other can fill memory.
    xml = package.files[path]
    boxes = (range_boundaries(merge["ref"]) for merge in tags(xml, "mergeCell"))
    merges = [Merge(left or 0, top or 0, bottom or 0) for left, top, _, bottom in boxes]
    rows = {int(row["r"]) for row in tags(xml, "row", "hidden") if _is_hidden(row) and "r" in row}
    spans = {(int(c["min"]), int(c["max"])) for c in tags(xml, "col") if _is_hidden(c)}
    columns = {n for first, last in spans for n in range(first, min(last, _LAST_COLUMN) + 1)}
    inside = list(pictures_in_cells(package, path))
    taken = {(picture.line, picture.column) for picture in inside}
    lines = _lines(sheet, formulas, _inline_rich_text(xml), taken, origin)
    return Sheet(lines, merges, rows, columns, [*inside, *pictures_over_cells(package, path)])


def _is_hidden(said: Mapping[str, str]) -> bool:
    return said.get("hidden") in ("1", "true")


def _inline_rich_text(xml: bytes) -> dict[str, CellRichText]:
    """By cell. The streaming reader keeps styles only in the workbook's shared texts."""
    cells = fromstring(xml).iterfind(".//{*}c") if b"<is><r>" in xml else ()
    texts = ((cell.get("r", ""), cell.find("{*}is")) for cell in cells)
    return {
        name: CellRichText.from_tree(text)  # type: ignore[arg-type]
        for name, text in texts
        if text is not None and text.find("{*}r") is not None
    }


def _lines(
    sheet: Any,
    formulas: Any,
    rich: dict[str, CellRichText],
    pictures: Collection[tuple[int, int]],
    origin: Origin,
) -> Iterator[tuple[int, list[str]]]:
    # A sheet may claim any size, so trust only its cells.
    sheet.reset_dimensions()
    formulas.reset_dimensions()
    for line, (cells, sources) in enumerate(zip(sheet.rows, formulas.rows, strict=True), 1):
        pairs = enumerate(zip(cells, sources, strict=True), 1)
        yield (
            line,
            ["" if (line, n) in pictures else _text(*pair, rich, origin) for n, pair in pairs],
        )


def _style(font: Any) -> CellStyle:
    rise = {"superscript": 1, "subscript": -1}.get(font.vertAlign, 0)
    return CellStyle(bool(font.b), bool(font.i), rise, bool(font.strike))


def _format_of(cell: Any) -> str:
    """openpyxl misspells one built-in format, and takes those of other countries for General."""
    number = cell.style_array.numFmtId
    if (
        number < BUILTIN_FORMATS_MAX_SIZE
        and number not in BUILTIN_FORMATS
        and cell.data_type == "n"
    ):
        raise LocalDate if number in _ASIAN_DATES else UnknownFormat
    return "mm:ss.0" if cell.number_format == "mmss.0" else str(cell.number_format)


def _text(cell: Any, source: Any, rich: dict[str, CellRichText], origin: Origin) -> str:
    # A formula that was worked out to "" is saved with the type of text.
    if cell.value is None and (source.data_type != "f" or cell.data_type in ("s", "str")):
        return ""
    place, name = Place(origin, cell.row, cell.column), f"cell {cell.coordinate}"
    if source.data_type == "f" and re.match(r"(?i)=(_xlfn\.)?IMAGE\(", str(source.value)):
        message = f"{name} shows a picture from the web, which the workbook does not hold"
        return bad_cell("picture", message, "Insert the picture itself.", place)
    if cell.value is None:
        message = f"the formula in {name} has no saved value"
        return bad_cell(
            "formula", message, "Open the workbook in a spreadsheet and save it.", place
        )
    if cell.data_type == "e":
        message = f"{name} shows the error {cell.value}"
        return bad_cell("formula", message, "Mend the formula.", place)
    if isinstance(value := rich.get(cell.coordinate, cell.value), CellRichText):
        runs = ((unescape(str(run)), _style(getattr(run, "font", cell.font))) for run in value)
        return tidied(marked(runs), place)
    try:
        text = shown(cell.value, _format_of(cell))
    except LocalDate:
        moment = (
            from_excel(value, cell.parent.parent.epoch) if isinstance(value, int | float) else value
        )
        text = unformatted(moment).removesuffix(" 00:00:00")
        message = f"the date in {name} looks different on each computer, and prints as {text}"
        return Cell.of(text, problem=Problem("cell-format", message, _RETYPE, place, "warning"))
    except UnknownFormat:
        message = f"{name} has a number format that is not known"
        return bad_cell("cell-format", message, _RETYPE, place)
    return tidied(marked([(unescape(text), _style(cell.font))]), place)
