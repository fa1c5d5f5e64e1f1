"""The one reader of any table: a deck's data, a word list or a roster."""

import re
from itertools import pairwise

from generator.option_values import NO_HEADER
from generator.problems import Place, Refusal, WrongCall, counted, quoted, suggest
from generator.sources.rows import TITLE_ROWS, Row, Table
from generator.tables import lists, roster, roster_columns
from generator.tables.header import Counting, find_header, header_words
from generator.tables.reading import A_TITLE, HEADING, KEEP, LEAVE_OUT, UNTICKED, Reading, Request
from generator.tables.splitting import split_at_a_sign
from generator.tables.words import bare

# By how a row looks in its workbook: a problem's code, and how to bring the row back.
_LOOKS = {
    "hidden": ("hidden-rows", "clear the filter or unhide them"),
    "struck-out": ("struck-out", "remove the line through them"),
}


def counting_for(request: Request) -> Counting:
    return (roster_columns.roster_header_words if request.is_roster else header_words)(request)


def read(table: Table, request: Request) -> Reading:
    reading = _read(table, request)
    reading.doubts.sort(key=lambda doubt: doubt.problem.line or 0)
    return reading


def _read(table: Table, request: Request) -> Reading:
    if request.roles and request.main and table.has_header is None:
        table = table._replace(rows=split_at_a_sign(table.rows))
    reading = Reading(table)
    _divide(reading, request, _rows_in_sight(reading, request))
    if not reading.body:
        return reading
    reading.roles = {_column(reading, where): role for role, where in request.columns}
    if request.is_roster:
        roster_columns.assign_roles(reading, request)
    elif request.roles:
        lists.assign_fields(reading, request)
    _refuse_long_rows(reading, request)
    if request.is_roster and set(reading.roles.values()) & set(roster_columns.NAME_PARTS):
        roster.read_pupils(reading, request)
    elif not request.is_roster and reading.answer(request, reading.body[-1]) != KEEP:
        lists.pass_over_total(reading)
    return reading


def _rows_in_sight(reading: Reading, request: Request) -> list[Row]:
    rows = reading.table.rows
    for look, (code, remedy) in _LOOKS.items():
        if gone := [r for r in rows if r.look == look and reading.answer(request, r) != KEEP]:
            reading.passed_over |= dict.fromkeys(gone, look)
            message = f"left out {counted(len(gone), f'{look} row')}"
            hint = f"To print them, {remedy}, and save the workbook."
            reading.doubt("notice", code, message, hint, gone[0])
    return [row for row in rows if row not in reading.passed_over]


def _divide(reading: Reading, request: Request, rows: list[Row]) -> None:
    """Divides the rows into titles, the header and the body."""
    start, has_header = _top(reading, request, rows) if rows else (0, False)
    reading.header = header = rows[start] if has_header else None
    titles = header.texts if header else []
    if start and request.header is None:
        message = f"the table starts on line {rows[start].line}; what is above it is not printed"
        hint = "If that is wrong, give the header's row with --header, or --header none."
        reading.doubt("notice", "title", message, hint, rows[0])
    for index, row in enumerate(rows):
        answer = reading.answer(request, row)
        if row is header:
            continue
        if index < start and answer != KEEP:
            reading.passed_over[row] = A_TITLE
        elif answer == LEAVE_OUT:
            reading.passed_over[row] = UNTICKED
        elif len(row.cells) == len(titles) and row.texts == titles:
            reading.passed_over[row] = "the header again"
        else:
            reading.body.append(row)


def _top(reading: Reading, request: Request, rows: list[Row]) -> tuple[int, bool]:
    """The place of the table's first row, and whether that row is a header."""
    origin, lines = reading.table.origin, [row.line for row in rows]
    if request.header not in (None, NO_HEADER, *lines):
        message = f"row {request.header} is to be the header, but nothing starts there"
        raise Refusal("header", message, "Count the rows from 1.", Place(origin, request.header))
    if request.header is not None:
        return (lines.index(request.header), True) if request.header else (0, False)
    if reading.table.has_header is not None:
        return 0, reading.table.has_header
    said = [reading.answer(request, row) for row in rows[:TITLE_ROWS]]
    if HEADING in said:
        return said.index(HEADING), True
    found, is_sure = find_header(rows, counting_for(request), request)
    start = int(_has_a_title(rows) and not request.is_roster) if found is None else found
    if said[start] == KEEP and not (is_sure and request.is_roster):
        return start, False
    # A .txt list rarely has a header, so there we ask when one is found, not when none is.
    is_plain = origin.path.suffix.lower() == ".txt" and len(rows[start].cells) == 1
    if (found is not None and not is_sure) if request.is_roster else is_sure == is_plain:
        _ask_about_the_top(reading, request, rows[start], found is not None)
    return start, found is not None


def _has_a_title(rows: list[Row]) -> bool:
    """Whether the first row is words alone, and is set apart or numbered as no other is."""
    top, *others = rows
    if len(top.cells) > 1 or len(others) < 2:
        return False
    is_apart, *gaps = (b.line > a.line + 1 for a, b in pairwise(rows))
    is_numbered, *numbers = (bool(re.search(r"\w \d|:$", row.texts[0])) for row in rows)
    if all(len(row.cells) > 1 for row in others):
        return is_apart or is_numbered
    # Above words in lower case, as in a spelling list, a title has a capital.
    are_words = 4 * sum(row.texts[0].islower() for row in others) > 3 * len(others)
    return (
        are_words
        and top.texts[0][0].isupper()
        and (is_apart > any(gaps) or is_numbered > any(numbers))
    )


def _ask_about_the_top(reading: Reading, request: Request, row: Row, is_header: bool) -> None:
    message = "the first row is kept as an entry"
    hint = f"If it names the columns, say so with --header {row.line}."
    if is_header:
        message = "this row is taken to name the columns, and is not printed"
        hint = "If it is an entry, say so with --header none."
    cells = ", ".join(map(quoted, row.texts[: 1 if request.is_roster else 4]))
    message += "" if request.is_roster else f": {cells}"
    question = f"This is read as {'a heading' if is_header else 'one of the list'}. Is that right?"
    replies = {"It is a heading": HEADING, "It is one of the list": KEEP}
    reading.doubt("notice", "header", message, hint, row, question=question, replies=replies)


def _refuse_long_rows(reading: Reading, request: Request) -> None:
    """A spreadsheet makes all rows as long as the header, so a longer one has a stray comma."""
    header, (origin, *_, separator) = reading.header, reading.table
    if header is None or separator in ("", "\t") or header.width > max(header.cells):
        return
    extra = header.width + 1
    is_a_column = len(reading.body) > 1 and all(row.width >= extra for row in reading.body)
    whole_names = [n for n, role in reading.roles.items() if role in roster_columns.WHOLE]
    for row in (row for row in reading.body if extra in row.cells):
        if request.is_roster:
            # In a roster, a stray comma matters only if it split a name such as "Kim, Jo".
            is_cut = any(" " not in row.text(column) for column in whole_names)
        else:
            line = Place(origin, row.line).source_line
            is_cut = not is_a_column or f"{separator} {row.text(extra)[:3]}" in line
        if is_cut:
            message = f"this row is longer than its header, which has no name for column {extra}"
            hint = "Name that column, or put quotes around a text that holds the separator."
            reading.doubt("error", "long-row", message, hint, row)


def _column(reading: Reading, where: str) -> int:
    """The column that `where` names, by number or by header."""
    headings = {n: reading.heading(n) for n in reading.columns}
    found = [n for n in headings if str(n) == where]
    found += [n for n, heading in headings.items() if heading and bare(heading) == bare(where)]
    if not found:
        hint = suggest(where, [heading or str(n) for n, heading in headings.items()])
        name = reading.table.origin.path.name
        raise WrongCall("--column", f"{name} has no column {quoted(where)}. {hint}")
    return found[0]
