"""Opening a workbook, .xlsx or .ods, within the limits."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, TooMuch
from generator.sources.files import read_bytes, too_many_entries
from generator.sources.rows import TITLE_ROWS, Table, too_many_cells
from generator.sources.sheets import SheetChoice, Tab, chosen_sheet, sheet_table

_TAGS_PER_CELL = 6
_COMMENT = re.compile(rb"<(?:\w+:)?(?:comment|threadedComment|annotation)[ >]")
_noted = ContextVar[set[tuple[Path, str]] | None]("sheets", default=None)


@contextmanager
def sheets_read() -> Iterator[set[tuple[Path, str]]]:
    """Gathers every sheet that this thread reads within the block, with its workbook."""
    token = _noted.set(sheets := set[tuple[Path, str]]())
    try:
        yield sheets
    finally:
        _noted.reset(token)


def read_workbook(path: Path, choice: SheetChoice, problems: Problems) -> Table:
    with _opened(path) as (tabs, files):
        if (title := chosen_sheet(path, tabs, choice, problems)) is None:
            return Table(Origin(path), [])
        if (sheets := _noted.get()) is not None:
            sheets.add((path.resolve(), title))
        return sheet_table(Origin(path, sheet=title), tabs[title], files)


def whole_workbook(path: Path) -> tuple[dict[str, Table], bool]:
    """Every sheet by its title, and whether any cell has a comment."""
    with _opened(path) as (tabs, files):
        sheets = {name: sheet_table(Origin(path, sheet=name), tabs[name], files) for name in tabs}
        return sheets, any(_COMMENT.search(files[name]) for name in files if name.endswith(".xml"))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[dict[str, Tab], dict[str, bytes]]]:
    data = read_bytes(path)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about charts and such, which are not read
            files = _unpacked(data, Place(Origin(path)))
            if path.suffix.lower() == ".ods":
                from generator.sources.ods import ods_tabs

                tabs = ods_tabs(files, Place(Origin(path)))
            else:
                from generator.sources.xlsx import xlsx_tabs

                tabs = xlsx_tabs(files)
            yield tabs, files
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise Refusal(
            "workbook",
            f"this is not an {path.suffix.lower()} workbook, or it is damaged or has a password",
            "Open it in a spreadsheet, and save it as .xlsx with no password.",
            Place(Origin(path)),
        ) from error


def _unpacked(data: bytes, place: Place) -> dict[str, bytes]:
    """The limits are checked by counting tags, since parsing would take minutes to reach one."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_WORKBOOK_BYTES:
        message = f"the workbook unpacks to over {limits.UNPACKED_WORKBOOK_BYTES // 10**6} MB"
        raise TooMuch(message, "Save the one sheet as CSV.", place)
    files = {name: archive.read(name) for name in archive.namelist()}
    # A file's ending need not say that it is XML.
    for xml in (each for each in files.values() if each.lstrip(b"\xef\xbb\xbf \r\n")[:1] == b"<"):
        cells = sum(map(xml.count, (b"<c ", b"<c/", b"<c>", b":c ", b"<row", b":row ")))
        if xml.count(b"<") > _TAGS_PER_CELL * limits.TABLE_CELLS or cells > limits.TABLE_CELLS:
            raise too_many_cells(place)
        filled = sum(b"<v" in row or b"<is" in row for row in xml.split(b"</row>"))
        if filled > limits.PIECES + TITLE_ROWS:
            raise too_many_entries(place)
    return files
