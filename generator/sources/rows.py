"""The rows of a table, whatever file they came from, and what its reader is looking for."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator import limits
from generator.problems import Origin, Place, TooMuch
from generator.sources.files import too_many_entries
from generator.sources.styled import unmarked

TITLE_ROWS = 20
_FENCE = re.compile(r"```\w*")


class Row(NamedTuple):
    """The filled cells of a row, by column number. A cell's text may hold style marks."""

    line: int
    cells: dict[int, str]

    @property
    def texts(self) -> list[str]:
        return list(map(unmarked, self.cells.values()))


@dataclass(frozen=True)
class Wanted:
    """How a table is to be read."""

    # Of the part or the list. A workbook's sheet of that name is read.
    name: str
    # For each cell of a row, whether it is a usual or a declared name for a column.
    known: Callable[[Sequence[str]], Sequence[bool]]
    # Where there is no header, the first columns get these names. None: there must be a header.
    unnamed: Sequence[str] | None = None
    # The header's row, NO_HEADER, or None to find it.
    header: int | None = None
    sheet: str | None = None
    # The other parts that read the same file.
    rivals: Collection[str] = ()
    # Nobody is called "Name", and no line of a roster goes on from the one above.
    is_roster: bool = False


def too_many_cells(place: Place) -> TooMuch:
    message = f"the table has more than {limits.TABLE_CELLS:,} cells"
    return TooMuch(message, "Copy the rows and columns that print to a new file.", place)


def is_fence(cells: Iterable[str]) -> bool:
    """A table copied from a chat or a wiki comes between lines of backticks."""
    return bool(_FENCE.fullmatch("".join(cells).strip()))


def filled_rows(lines: Iterable[tuple[int, list[str]]], origin: Origin) -> list[Row]:
    rows, seen = [], 0
    for line, cells in lines:
        seen += len(cells) or 1
        if filled := {n: text for n, cell in enumerate(cells, 1) if (text := cell.strip())}:
            rows += [] if is_fence(filled.values()) else [Row(line, filled)]
        if len(rows) > limits.PIECES + TITLE_ROWS:
            raise too_many_entries(Place(origin, line))
        if seen > limits.TABLE_CELLS:
            raise too_many_cells(Place(origin, line))
    return rows
