"""Rows of cells into records."""

import re
from itertools import chain, count

from generator import limits
from generator.options import NO_HEADER
from generator.problems import Origin, Place, Problems, Refusal, quoted
from generator.sources.header import find_header
from generator.sources.rows import Row, Wanted, too_many_cells
from generator.sources.styled import cell_value, unmarked
from generator.sources.values import Items, Record, Text, folded_name, placed

_TOTAL = re.compile(r"(grand )?totals?\b[\s\d:]*", re.IGNORECASE)


def records_from(rows: list[Row], origin: Origin, wanted: Wanted, problems: Problems) -> Items:
    """One column with no header gives plain values."""
    found = placed(Items(), origin, 1, 0)
    if not rows:
        return found
    if _TOTAL.fullmatch(rows[-1].texts[0]) and not wanted.is_roster:
        message, hint = (
            "this looks like a row of totals, and will print",
            "If it is one, remove it.",
        )
        problems.warn("total-row", message, hint, Place(origin, rows[-1].line))
    start = _header_index(rows, origin, wanted, problems)
    if start is None and all(len(row.cells) == 1 for row in rows):
        cells = ((row.line, column, text) for row in rows for column, text in row.cells.items())
        found += (placed(cell_value(text), origin, line, column) for line, column, text in cells)
        return found
    header = _unnamed_header(rows, wanted) if start is None else rows[start]
    names, titles = _column_names(header, origin), header.texts
    if len(names) * len(rows) > limits.TABLE_CELLS:
        raise too_many_cells(Place(origin))
    for row in rows if start is None else rows[start + 1 :]:
        # A roster's other columns are never read, so they need no names.
        if (stray := row.cells.keys() - names.keys()) and not (
            wanted.is_roster and max(stray) < max(names)
        ):
            _report_stray(row, min(stray), header, origin, problems)
        elif start is None or row.texts != titles:
            record = placed(Record(), origin, row.line, 0)
            for column, name in names.items():
                value = cell_value(row.cells.get(column, ""))
                record[name] = placed(value, origin, row.line, column if origin.sheet else 0)
            found.append(record)
    return found


def _header_index(
    rows: list[Row], origin: Origin, wanted: Wanted, problems: Problems
) -> int | None:
    if wanted.header == NO_HEADER:
        return None
    if wanted.header is not None:
        lines = [row.line for row in rows]
        if wanted.header not in lines:
            message = f"row {wanted.header} is to be the header, but nothing starts there"
            raise Refusal("header", message, "Count the rows from 1.", Place(origin, wanted.header))
        return lines.index(wanted.header)
    start, is_guess = find_header(rows, wanted)
    row = rows[start or 0]
    cells, is_a_list = ", ".join(map(quoted, row.texts[:4])), len(row.cells) == 1
    # A text file's list has no heading as a rule, so there it is a heading that is worth a word.
    is_text = origin.path.suffix.lower() == ".txt" and is_a_list
    if start:
        message = f"the header was found on line {row.line}; what is above it is not printed"
        hint = "If that is wrong, give the right row with --header, or --header none."
        problems.notice("title", message, hint, Place(origin, rows[0].line))
    if wanted.is_roster or is_guess == is_text:
        return start
    if start is None:
        message = f"the first row is kept as an entry: {cells}"
        hint = f"If it names the columns, say so with --header {row.line}."
    else:
        message = f"this row is taken to name the columns, and is not printed: {cells}"
        hint = "If it is an entry, say so with --header none."
    problems.notice("header", message, hint, Place(origin, row.line))
    return start


def _unnamed_header(rows: list[Row], wanted: Wanted) -> Row:
    columns = sorted({column for row in rows for column in row.cells})
    named = list(wanted.unnamed or ())[: len(columns)]
    names = chain(named, (f"column {number}" for number in count(len(named) + 1)))
    return Row(rows[0].line, dict(zip(columns, names, strict=False)))


def _report_stray(row: Row, column: int, header: Row, origin: Origin, problems: Problems) -> None:
    text = quoted(unmarked(row.cells[column]))
    if column < max(header.cells):
        message, hint = (
            f"column {column} holds {text}, and has no name",
            "Name it in this row, or remove it.",
        )
        raise Refusal("header", message, hint, Place(origin, header.line))
    problems.error(
        "long-row",
        f"this row is longer than its header: {text} is in column {column}, which has no name on"
        f" line {header.line}",
        "Name that column, or put quotes around a text that holds the separator.",
        Place(origin, row.line, column if origin.sheet else None),
    )


def _column_names(header: Row, origin: Origin) -> dict[int, Text]:
    seen: dict[str, int] = {}
    names = dict(zip(header.cells, header.texts, strict=True))
    for column, name in names.items():
        if (first := seen.setdefault(folded_name(name), column)) != column:
            raise Refusal(
                "duplicate-key",
                f"columns {first} and {column} have the same header, {quoted(name)}",
                "Give each column its own name in the first row.",
                Place(origin, header.line, column if origin.sheet else None),
            )
    return {
        column: placed(Text(name), origin, header.line, column if origin.sheet else 0)
        for column, name in names.items()
    }
