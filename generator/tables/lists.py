"""Which column of a list gives which of a kit's fields."""

import re
from typing import Any

from generator.problems import nearest, quoted
from generator.sources.nested import PLAIN_KEY
from generator.sources.rows import Cell
from generator.tables.choices import are_picks, lettered, pointers
from generator.tables.header import LANGUAGES, NUMBER, has_few_kinds
from generator.tables.reading import UNUSED, Reading, Request
from generator.tables.words import WORDS, bare, bare_set, forms

_TOTALS = bare_set(WORDS["totals"])


def assign_fields(reading: Reading, request: Request) -> None:
    """Adds to the roles that a person has chosen: first by header, and then by place."""
    roles, skipped = reading.roles, reading.table.hidden_columns if request.skips_hidden else ()
    free = {n: heading_of(reading, n) for n in reading.columns if n not in (*roles, *skipped)}
    tongues = [n for n in free if forms(free[n])[1] in LANGUAGES]
    words = free
    if tongues[1:] and request.skips_hidden:
        # Beside two languages, columns of numbers are a learner's scores, though called "Correct".
        words = {n: free[n] for n in free if not "".join(reading.texts(n)).isdecimal()}
    runners_up = {role: _assign_by_header(reading, request, role, words) for role in request.roles}
    main = [n for n in free if roles.get(n) in request.main]
    # Two languages are the two sides, though a column of "Synonyms" could have been one.
    if tongues[1:] and len(main) == 1 and roles[main[0]] in request.main[1:]:
        del roles[main[0]]
    _assign_choices(reading, request, free)
    unassigned = [n for n in free if n not in roles]
    languages = [n for n in unassigned if n in tongues]
    if languages[1:] or any(reading.heading(n) for n in free if n in roles):
        # Once a header is recognised, assign by position only columns headed by a language or by a
        # synonym, as in "Term,Word".
        seconds = runners_up[request.main[0]] if request.main else []
        # Beside "Meaning", the only other column of words holds the terms, whatever its header.
        wordy = [n for n in unassigned if _is_wordy(reading, n) and not is_numbering(reading, n)]
        if len(wordy) == 1 and set(request.main) - set(roles.values()) == set(request.main[:1]):
            seconds = wordy * bool(request.main[1:])
        unassigned = [n for n in unassigned if n in seconds or n in languages]
    _assign_by_place(reading, request, unassigned)
    spare = {n: heading for n, heading in free.items() if n not in roles and reading.texts(n)}
    # A field may come in several languages, as name_en and name_de.
    given = {name for role in roles.values() for name in (role, role.rpartition("_")[0])}
    for role in (role for role in request.required if role not in given):
        close = nearest(role, spare.values())
        remedy = f"Rename {quoted(close)}" if close else "Put the columns' names in the first row"
        hint = f"{remedy}, or choose one with --column {role}=N."
        reading.doubt("error", "header", f"no column is called {quoted(role)}", hint)
    lacking = [role for role in request.main if role not in given]
    for column in spare if not reading.is_refused else ():
        if lacking and _is_wordy(reading, column):
            _offer(reading, column, lacking[0])
        else:
            known = ", ".join(request.roles)
            hint = f"To print it, use --column ROLE={column}. The roles are: {known}."
            report_unused(reading, column, hint)
    if lacking and len(reading.columns) == 1:
        _point_out_hyphens(reading, lacking[0])


def _offer(reading: Reading, column: int, role: str) -> None:
    report_unused(
        reading,
        column,
        f"If it holds the {role}, say so with --column {role}={column}.",
        question=f"Does column {column} hold the {role}?",
        replies={"Yes": {column: role}, "No, leave it out": {column: UNUSED}},
    )


def _point_out_hyphens(reading: Reading, role: str) -> None:
    """A pair such as "perro-dog" has the shape of "co-own", which a spelling list keeps whole."""
    if reading.body[1:] and all("-" in row.texts[0][1:-1] for row in reading.body):
        message = "every line has a hyphen, which is kept as part of its word"
        hint = f"If the {role} follows it, put a space on each side of it."
        reading.doubt("warning", "hyphens", message, hint, reading.body[0])


def _assign_choices(reading: Reading, request: Request, free: dict[int, str]) -> None:
    """Lettered columns are a quiz's choices if another column picks one of them in most rows."""
    left = {n: forms(heading)[1] for n, heading in free.items() if n not in reading.roles}
    if not (request.main[1:] and (order := lettered(left))):
        return
    role, labels = request.main[1], [left[column][-1] for column in order]
    given = [n for n, each in reading.roles.items() if each == role]
    for column in given or [n for n in left if n not in order and n > order[0]]:
        said = {row: row.text(column) for row in reading.body if column in row.cells}
        rows = [(text, list(map(row.text, order))) for row, text in said.items()]
        if not are_picks(labels, rows):
            continue
        unfilled = [name for name in request.roles if name not in reading.roles.values()]
        fields = [name for name in unfilled if re.fullmatch(r"choice.\w", name)]
        reading.roles |= {column: role, **dict(zip(order, fields, strict=False))}
        if names := pointers(labels, rows):
            places = dict(zip(names, order, strict=True))
            reading.pointers = {(r, column): places.get(bare(t), column) for r, t in said.items()}
        elif set(map(bare, said.values())) <= set(labels) and not request.columns:
            message = f"column {column} may be the {role}, or may say which choice is right"
            hint = f"Put the answers themselves in a column. Choose it with --column {role}=N."
            reading.doubt("error", "header", message, hint)
        return


def heading_of(reading: Reading, column: int) -> str:
    """The column's header, or else a name inferred from its cells."""
    cells = [row.cells[column] for row in reading.sample if column in row.cells]
    if reading.heading(column) or not cells:
        return reading.heading(column)
    if all(isinstance(cell, Cell) and cell.is_picture for cell in cells):
        return "picture"
    return PLAIN_KEY if reading.header is None and len(reading.columns) == 1 else ""


def report_unused(reading: Reading, column: int, hint: str, **asking: Any) -> None:
    heading = reading.heading(column)
    name = f"the column {quoted(heading)}" if heading else f"column {column}, which has no header,"
    reading.doubt("notice", "spare-column", f"{name} is not printed", hint, **asking)


def _assign_by_header(
    reading: Reading, request: Request, role: str, free: dict[int, str]
) -> list[int]:
    """Gives the role to the best-matching column, and returns the runners-up."""
    headers = [bare(header) for header in (role, *request.roles[role])]
    faults = {}
    for column, heading in free.items():
        exact, plain = forms(heading)
        if column not in reading.roles and (exact in headers or plain in headers):
            is_sparse = role in request.main and not _is_wordy(reading, column)
            rank = headers.index(exact if exact in headers else plain)
            faults[column] = is_sparse, not reading.texts(column), exact not in headers, rank
    if not faults or role in reading.roles.values():
        return []
    best, *others = sorted(faults, key=faults.__getitem__)
    reading.roles[best] = role
    if others and faults[others[0]] == faults[best] and reading.texts(best):
        message = f"columns {best} and {others[0]} have the same header, {quoted(free[best])}"
        hint = f"Rename one, or choose with --column {role}=N."
        reading.doubt("error", "duplicate-key", message, hint)
    return [column for column in others if _is_wordy(reading, column)]


def is_numbering(reading: Reading, column: int) -> bool:
    numbers = [text.rstrip(".)") for text in reading.texts(column)]
    return numbers == [str(number) for number in range(1, len(reading.sample) + 1)]


def _is_wordy(reading: Reading, column: int) -> bool:
    """Whether it could hold terms or definitions: most rows fill it, each in its own way."""
    texts = reading.texts(column)
    return 2 * len(texts) > len(reading.sample) and not (texts[2:] and has_few_kinds(texts))


def _assign_by_place(reading: Reading, request: Request, columns: list[int]) -> None:
    wanted = [role for role in request.main if role not in reading.roles.values()]
    if columns[len(wanted) :] and is_numbering(reading, columns[0]):
        columns = columns[1:]
    better = next((n for n in columns[len(wanted) :] if _is_wordy(reading, n)), None)
    for column, role in zip(columns, wanted, strict=False):
        reading.roles[column] = role
        if better and not _is_wordy(reading, column):
            samples = {n: "".join(reading.texts(n)[:1])[:30] for n in (column, better)}
            reading.doubt(
                "error",
                "which-column",
                f"column {column} stands where the {role} would, but {better} looks more like it",
                f"Choose with --column {role}={better}, or --column {role}={column}.",
                question=f"Which column has the {role}?",
                replies={f"Column {n}: {text}": {n: role} for n, text in samples.items()},
            )


def pass_over_total(reading: Reading) -> None:
    """A last row that says "Total", and has nothing else but numbers."""
    label, *others = reading.body[-1].texts
    is_sum = all(map(NUMBER.fullmatch, others)) and bool(others or ":" in label)
    if is_sum and bare(re.sub(r"\d", "", label)) in _TOTALS:
        reading.passed_over[row := reading.body.pop()] = "a total"
        message = "this is taken for a row of totals, and is not printed"
        reading.doubt("warning", "total-row", message, "If it is an entry, move it up.", row)
