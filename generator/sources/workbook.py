"""Opening a workbook, .xlsx or .ods, within the limits."""

import io
import warnings
import zipfile
from pathlib import Path

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, TooMuch
from generator.sources.files import read_bytes, too_many_entries
from generator.sources.rows import TITLE_ROWS, Row, Wanted, too_many_cells
from generator.sources.sheets import sheet_rows

_TAGS_PER_CELL = 6


def read_workbook(path: Path, wanted: Wanted, problems: Problems) -> tuple[Origin, list[Row]]:
    data = read_bytes(path)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about charts and such, which are not read
            _check_size(archive := zipfile.ZipFile(io.BytesIO(data)), Place(Origin(path)))
            if path.suffix.lower() == ".ods":
                from generator.sources.ods import ods_tabs

                tabs = ods_tabs(archive, problems)
            else:
                from generator.sources.xlsx import xlsx_tabs

                tabs = xlsx_tabs(data, problems)
            return sheet_rows(path, tabs, wanted, problems)
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise Refusal(
            "workbook",
            f"this is not an {path.suffix.lower()} workbook, or it is damaged or has a password",
            "Open it in a spreadsheet, and save it as .xlsx with no password.",
            Place(Origin(path)),
        ) from error


def _check_size(archive: zipfile.ZipFile, place: Place) -> None:
    """By counting tags, since openpyxl would take minutes to reach a limit."""
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_WORKBOOK_BYTES:
        message = f"the workbook unpacks to over {limits.UNPACKED_WORKBOOK_BYTES // 10**6} MB"
        raise TooMuch(message, "Save the one sheet as CSV.", place)
    for xml in map(archive.read, archive.namelist()):
        if (
            xml.count(b"<") > _TAGS_PER_CELL * limits.TABLE_CELLS
            or xml.count(b"<c ") + xml.count(b"<row") > limits.TABLE_CELLS
        ):
            raise too_many_cells(place)
        filled = sum(b"<v" in row or b"<is" in row for row in xml.split(b"</row>"))
        if filled > limits.PIECES + TITLE_ROWS:
            raise too_many_entries(place)
