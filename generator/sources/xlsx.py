"""The sheets of an .xlsx workbook, with each cell as it is shown."""

import io
import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from xml.etree.ElementTree import fromstring

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from generator.problems import Origin, Place, Problems, quoted
from generator.sources.cell_format import UnknownFormat, shown, unformatted
from generator.sources.files import tidied
from generator.sources.sheets import Merge, Sheet, Tab
from generator.sources.styled import CellStyle, marked

_MERGE = re.compile(rb"<(?:\w+:)?mergeCell [^>]*?ref=.([A-Z]+\d+:[A-Z]+\d+)")
_HIDDEN_ROW = re.compile(rb"<(?:\w+:)?row(?=[^>]* hidden=.(?:1|true))[^>]*? r=.(\d+)")


def xlsx_tabs(data: bytes, problems: Problems) -> dict[str, Tab]:
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved, rich_text=saved)
        for saved in (True, False)
    )
    return {
        sheet.title: Tab(
            sheet.sheet_state == "visible" and _holds_anything(formulas[sheet.title]),
            partial(_sheet, sheet, formulas[sheet.title], problems),
        )
        for sheet in values.worksheets
    }


def _holds_anything(sheet: Any) -> bool:
    sheet.reset_dimensions()
    return any(value is not None for row in sheet.iter_rows(values_only=True) for value in row)


def _sheet(sheet: Any, formulas: Any, problems: Problems, origin: Origin) -> Sheet:
    # The streaming reader tells nothing of merges and hidden rows; the other can fill memory.
    with sheet._get_source() as source:
        xml = source.read()
    boxes = (range_boundaries(found.decode()) for found in _MERGE.findall(xml))
    merges = [Merge(left or 0, top or 0, bottom or 0) for left, top, _, bottom in boxes]
    hidden = set(map(int, _HIDDEN_ROW.findall(xml)))
    return Sheet(
        _lines(sheet, formulas, _inline_rich_text(xml), hidden, origin, problems), merges, hidden
    )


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
    hidden: set[int],
    origin: Origin,
    problems: Problems,
) -> Iterator[tuple[int, list[str]]]:
    # A sheet may claim any size, so trust only its cells.
    sheet.reset_dimensions()
    formulas.reset_dimensions()
    for line, (cells, sources) in enumerate(zip(sheet.rows, formulas.rows, strict=True), 1):
        pairs, heard = zip(cells, sources, strict=True), Problems() if line in hidden else problems
        yield line, [_text(cell, source, rich, origin, heard) for cell, source in pairs]


def _style(font: Any) -> CellStyle:
    rise = {"superscript": 1, "subscript": -1}.get(font.vertAlign, 0)
    return CellStyle(bool(font.b), bool(font.i), rise)


def _text(
    cell: Any, source: Any, rich: dict[str, CellRichText], origin: Origin, problems: Problems
) -> str:
    # A formula that was worked out to "" is saved with the type of text.
    if cell.value is None and (source.data_type != "f" or cell.data_type in ("s", "str")):
        return ""
    place = Place(origin, cell.row, cell.column)
    if cell.value is None:
        message = f"the formula in cell {cell.coordinate} has no saved value"
        problems.error("formula", message, "Open the workbook in a spreadsheet and save it.", place)
        return ""
    if cell.data_type == "e":
        message = f"cell {cell.coordinate} shows the error {cell.value}"
        problems.error("formula", message, "Mend the formula.", place)
    if isinstance(value := rich.get(cell.coordinate, cell.value), CellRichText):
        runs = ((unescape(str(run)), _style(getattr(run, "font", cell.font))) for run in value)
        return tidied(marked(runs), place)
    try:
        text = shown(cell.value, cell.number_format)
    except UnknownFormat:
        text = unformatted(cell.value).removesuffix(" 00:00:00")
        problems.warn(
            "cell-format",
            f"cell {cell.coordinate} prints as {quoted(text)}, which may not be how it looks"
            f" in the format {quoted(cell.number_format)}",
            "Format the cell as Text, and type what should print.",
            place,
        )
    return tidied(marked([(unescape(text), _style(cell.font))]), place)
