"""Rows of cells into records. One header finder serves text tables and workbooks."""

import re
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, TooMuch, quoted
from generator.sources.files import too_many_entries
from generator.sources.values import Items, Record, Text, folded_name, placed, scalar

TITLE_ROWS = 20
_FENCE = re.compile(r"```\w*")
_TOTAL = re.compile(r"(grand )?totals?\b[\s\d:]*", re.IGNORECASE)


class Row(NamedTuple):
    """The filled cells of a row, by column number."""

    line: int
    cells: dict[int, str]


def too_many_cells(place: Place) -> TooMuch:
    message = f"the table has more than {limits.TABLE_CELLS:,} cells"
    return TooMuch(message, "Copy the rows and columns that print to a new file.", place)


def filled_rows(lines: Iterable[tuple[int, list[str]]], origin: Origin) -> list[Row]:
    rows, seen = [], 0
    for line, cells in lines:
        seen += len(cells) or 1
        if filled := {n: text for n, cell in enumerate(cells, 1) if (text := cell.strip())}:
            rows.append(Row(line, filled))
        if len(rows) > limits.PIECES + TITLE_ROWS:
            raise too_many_entries(Place(origin, line))
        if seen > limits.TABLE_CELLS:
            raise too_many_cells(Place(origin, line))
    return rows


def records_from(
    rows: list[Row], origin: Origin, headers: Collection[str], problems: Problems
) -> Items:
    """`headers` are names that mark a row as the header. One column needs no header."""
    found = placed(Items(), origin, 1, 0)
    # A table copied from a chat or a wiki comes between fences.
    rows = [row for row in rows if not _FENCE.fullmatch("".join(row.cells.values()))]
    if rows and _TOTAL.fullmatch(next(iter(rows[-1].cells.values()))):
        message, hint = (
            "this looks like a row of totals, and will print",
            "If it is one, remove it.",
        )
        problems.warn("total-row", message, hint, Place(origin, rows[-1].line))
    known = {folded_name(name) for name in headers}
    start = _header_index(rows, known)
    if rows and origin.path.suffix.lower() != ".txt" and not _known_names(rows[start or 0], known):
        _announce_guess(rows[start or 0], start is not None, origin, problems)
    if start is None:
        found += (
            placed(scalar(text), origin, row.line, column)
            for row in rows
            for column, text in row.cells.items()
        )
        return found
    if start:
        problems.notice(
            "title",
            f"the header was found on line {rows[start].line}; what is above it is not printed",
            "If that is wrong, put the column names in the first row.",
            Place(origin, rows[0].line),
        )
    header = rows[start]
    names = _column_names(header, origin)
    if len(names) * len(rows) > limits.TABLE_CELLS:
        raise too_many_cells(Place(origin))
    for row in rows[start + 1 :]:
        if stray := row.cells.keys() - names.keys():
            if min(stray) < max(names):
                message = (
                    f"column {min(stray)} holds {quoted(row.cells[min(stray)])}, and has no name"
                )
                hint = "Name it in this row, or remove it."
                raise Refusal("header", message, hint, Place(origin, header.line))
            problems.error(
                "long-row",
                f"this row is longer than its header: {quoted(row.cells[min(stray)])} is in"
                f" column {min(stray)}, which has no name on line {header.line}",
                "Name that column, or put quotes around a text that holds the separator.",
                Place(origin, row.line, min(stray) if origin.sheet else None),
            )
        elif row.cells != header.cells:
            record = placed(Record(), origin, row.line, 0)
            for column, name in names.items():
                value = scalar(row.cells.get(column, ""))
                record[name] = placed(value, origin, row.line, column if origin.sheet else 0)
            found.append(record)
    return found


def _known_names(row: Row, headers: set[str]) -> int:
    return sum(folded_name(cell) in headers for cell in row.cells.values())


def _announce_guess(row: Row, is_header: bool, origin: Origin, problems: Problems) -> None:
    cells = ", ".join(map(quoted, list(row.cells.values())[:4]))
    if is_header:
        message, hint = f"{cells} are taken as the columns' names", "If not, add a row of names."
    else:
        message, hint = f"{cells} is taken as an entry", 'If it is a heading, change it to "Text".'
    problems.notice("header", message, hint, Place(origin, row.line))


def _header_index(rows: list[Row], headers: set[str]) -> int | None:
    top = rows[:TITLE_ROWS]
    widest = max((len(row.cells) for row in top), default=0)
    known = [_known_names(row, headers) for row in top]
    # A narrower row with a gap below it is a title, however many cells it has.
    titles = {
        a.line for a, b in pairwise(top) if len(a.cells) < len(b.cells) and b.line > a.line + 1
    }
    wide = next(
        (
            n
            for n, row in enumerate(top)
            if 2 * len(row.cells) > widest > 1 and row.line not in titles
        ),
        None,
    )
    # A known name below the first wide row is data, unless that row is a narrow title.
    for index, row in enumerate(top):
        if wide is None:
            could_be_header = index < 2 or row.line > top[index - 1].line + 1
        else:
            could_be_header = index <= wide or len(row.cells) > len(top[wide].cells)
        if known[index] and known[index] == max(known[: index + 3]) and could_be_header:
            return index
    return wide


def _column_names(header: Row, origin: Origin) -> dict[int, Text]:
    seen: dict[str, int] = {}
    for column, name in header.cells.items():
        if (first := seen.setdefault(folded_name(name), column)) != column:
            raise Refusal(
                "duplicate-key",
                f"columns {first} and {column} have the same header, {quoted(name)}",
                "Give each column its own name in the first row.",
                Place(origin, header.line, column if origin.sheet else None),
            )
    return {
        column: placed(Text(name), origin, header.line, column if origin.sheet else 0)
        for column, name in header.cells.items()
    }
