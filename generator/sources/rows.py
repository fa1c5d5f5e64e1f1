"""A table as its file holds it, whatever kind of file that is. Nothing here says what it means."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from generator import limits
from generator.problems import Origin, Place, Problem, TooMuch
from generator.sources.files import too_many_entries
from generator.sources.styled import unmarked

TITLE_ROWS = 20
_FENCE = re.compile(r"```\w*|\|?( *:?-{3,}:? *\|)+( *:?-{3,}:?)?")


class Cell(str):
    """A cell that is more than its text. Any problem matters only if its column is used."""

    # What a record gets in place of the text, such as a list from a JSON file.
    value: Any = None
    problem: Problem | None = None
    is_picture = False

    @classmethod
    def of(cls, text: str, **more: Any) -> Self:
        vars(cell := cls(text)).update(more)
        return cell

    def strip(self, chars: str | None = None) -> Self:
        return self


def bad_cell(code: str, message: str, hint: str, place: Place) -> Cell:
    return Cell.of("#?", problem=Problem(code, message, hint, place))


@dataclass(eq=False, slots=True)
class Row:
    line: int
    # The filled cells, by column number. A cell's text may hold style marks.
    cells: dict[int, str]
    # With the empty cells, where the file writes those out.
    width: int = 0
    # "hidden" or "struck-out", where the workbook shows it so.
    look: str = ""

    @property
    def texts(self) -> list[str]:
        return list(map(unmarked, self.cells.values()))

    def text(self, column: int) -> str:
        return unmarked(self.cells.get(column, ""))


class Table(NamedTuple):
    origin: Origin
    rows: list[Row]
    hidden_columns: Collection[int] = ()
    # Whether the first row names the columns, where the file itself says.
    has_header: bool | None = None
    # Between the cells of a text file.
    separator: str = ""


def too_many_cells(place: Place) -> TooMuch:
    message = f"the table has more than {limits.TABLE_CELLS:,} cells"
    return TooMuch(message, "Copy the rows and columns that print to a new file.", place)


def is_fence(cells: Iterable[str]) -> bool:
    """A table copied from a chat or a wiki comes between backticks, or has a rule of dashes."""
    return bool(_FENCE.fullmatch("|".join(filter(None, cells)).strip()))


def filled_rows(lines: Iterable[tuple[int, list[str]]], origin: Origin) -> list[Row]:
    rows, seen, letters = [], 0, 0
    for line, cells in lines:
        seen, letters = seen + (len(cells) or 1), letters + sum(map(len, cells))
        # A workbook can repeat one long text in every cell, at no cost to its own size.
        if letters > limits.FILE_BYTES:
            message = f"the table holds more than {limits.FILE_BYTES:,} characters"
            raise TooMuch(message, "Remove the rows that repeat.", Place(origin, line))
        if filled := {n: text for n, cell in enumerate(cells, 1) if (text := cell.strip())}:
            rows += [] if is_fence(filled.values()) else [Row(line, filled, len(cells))]
        if len(rows) > limits.PIECES + TITLE_ROWS:
            raise too_many_entries(Place(origin, line))
        if seen > limits.TABLE_CELLS:
            raise too_many_cells(Place(origin, line))
    return rows
