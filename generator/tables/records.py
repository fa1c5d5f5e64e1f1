"""From a file to its table, and from a reading to records."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from generator import limits
from generator.problems import AlreadyReported, Origin, Place, Problem, Problems, Refusal, quoted
from generator.sources import files
from generator.sources.anki import anki_table, is_anki, point_out_html
from generator.sources.nested import as_records, read_entries
from generator.sources.rows import Cell, Row, Table, filled_rows, too_many_cells
from generator.sources.styled import cell_value
from generator.sources.truths import mark_no_words
from generator.sources.values import (
    Heading,
    Items,
    PartlyHidden,
    Record,
    Unreadable,
    folded_name,
    is_scalar,
    leaves,
    place_of,
    placed,
)
from generator.sources.workbook import read_workbook
from generator.tables.lists import heading_of, is_numbering, report_unused
from generator.tables.reader import counting_for, read
from generator.tables.reading import UNUSED, Reading, Request
from generator.tables.splitting import text_table


def open_table(path: Path, request: Request, problems: Problems) -> Table | Items:
    """YAML and JSON give records, whose keys leave nothing to guess."""
    suffix = path.suffix.lower()
    if suffix in files.WORKBOOK_SUFFIXES:
        return read_workbook(path, request.sheet, problems)
    if suffix in files.TEXT_SUFFIXES:
        if is_anki(origin := files.read_text(path, problems)):
            return anki_table(origin, problems)
        if not request.is_roster:
            point_out_html(origin, problems)
        return text_table(origin, request, counting_for(request), problems)
    if suffix not in files.NESTED_SUFFIXES:
        hint = "Use .csv, .xlsx, .ods, .txt, .tsv, .yaml or .json."
        if suffix in (".xls", ".numbers", ".xlsb"):
            hint = "Open it in a spreadsheet and save it as .xlsx."
        message = f"{quoted(suffix or path.name)} is not a kind of file that Woolpress reads"
        raise Refusal("file-kind", message, hint, Place(Origin(path)))
    entries = read_entries(path, request.sheet.name, problems)
    if (
        suffix == ".json"
        and entries.origin
        and entries
        and all(isinstance(e, Items) for e in entries)
    ):
        lines = ((_line_of(row), list(map(str, row))) for row in entries)
        return Table(entries.origin, filled_rows(lines, entries.origin))
    return as_records(entries, problems)


def as_table(found: Table | Items, path: Path) -> Table:
    """Records as rows under their keys, so that a person can choose among them too."""
    if isinstance(found, Table):
        return found
    keys = dict(enumerate(dict.fromkeys(key for record in found for key in record), 1))
    if len(keys) * len(found) > limits.TABLE_CELLS:
        raise too_many_cells(Place(Origin(path)))
    rows = [Row(_line_of(record), _cells(record, keys)) for record in found]
    header = [Row(_line_of(found[0]), keys)] if keys else []
    return Table(
        found.origin or Origin(path), header + [r for r in rows if r.cells], has_header=True
    )


def _cells(record: Record, keys: dict[int, str]) -> dict[int, str]:
    values = {column: record[key] for column, key in keys.items() if record.get(key, "") != ""}
    return {n: Cell.of(", ".join(map(str, leaves(v))), value=v) for n, v in values.items()}


def _line_of(value: object) -> int:
    return (place.line if (place := place_of(value)) else None) or 1


def read_records(
    path: Path, request: Request, problems: Problems, places: Collection[str] = ()
) -> Items:
    """A column with a role takes its name, unless the role is only one of a card's `places`."""
    found = open_table(path, request, problems)
    if isinstance(found, Table) or _needs_reading(found, path, request):
        reading = read(as_table(found, path), request)
        found = _records(reading, request, places)
        for problem in (*(doubt.problem for doubt in reading.doubts), *_remarks(reading, request)):
            problems.add(problem)
        if reading.is_refused:
            raise AlreadyReported
    if len(found) > limits.PIECES:
        raise files.too_many_entries(place_of(found))
    mark_no_words(found)
    return found


def _needs_reading(records: Items, path: Path, request: Request) -> bool:
    """Flat JSON is a table that a program wrote, whose keys are as loose as any header."""
    if request.columns or request.answers:
        return True
    is_loose = bool(request.roles) and path.suffix.lower() == ".json"
    return is_loose and all(is_scalar(value) for record in records for value in record.values())


def _remarks(reading: Reading, request: Request) -> list[Problem]:
    """The warnings and notices of the cells that are used."""
    hidden = reading.table.hidden_columns
    return [
        cell.problem
        for row in (reading.body if reading.table.origin.sheet else ())
        for column, cell in row.cells.items()
        if isinstance(cell, Cell) and cell.problem and cell.problem.severity != "error"
        if reading.roles.get(column, UNUSED if request.roles or column in hidden else "") != UNUSED
    ]


def _keys(reading: Reading, request: Request, places: Collection[str]) -> dict[int, Heading]:
    origin, top = reading.table.origin, reading.header or reading.body[0]
    keys: dict[int, Heading] = {}
    unnamed = iter(request.main)
    taken = {folded_name(role) for role in reading.roles.values() if role not in places}
    for order, column in enumerate(reading.columns, 1):
        role = reading.roles.get(column, UNUSED if request.roles else "")
        name = role if role not in ("", *places) else heading_of(reading, column)
        if role:
            name = name or f"column {column}"
        elif name and not reading.heading(column) and name in keys.values():
            name = f"{name} {column}"
        elif not (name or reading.header) and reading.columns[2:] and is_numbering(reading, column):
            name = "number"
        elif not (name or reading.header):
            name = next(unnamed, f"column {order}")
        if not name:
            report_unused(reading, column, "To print it, give it a name in this row.")
        elif role != UNUSED and (role or folded_name(name) not in taken):
            keys[column] = key = placed(
                Heading(name), origin, top.line, column * bool(origin.sheet)
            )
            key.typed, key.role = reading.heading(column), role if role in places else ""
            key.is_hidden = column in reading.table.hidden_columns and not role
    return keys


def _records(reading: Reading, request: Request, places: Collection[str]) -> Items:
    origin = reading.table.origin
    records, keys = (
        placed(Items(), origin, 1, 0),
        _keys(reading, request, places) if reading.body else {},
    )
    if len(keys) * len(reading.body) > limits.TABLE_CELLS:
        raise too_many_cells(Place(origin))
    seen: dict[str, int] = {}
    repeated: dict[str, Unreadable] = {}
    for column, key in sorted(keys.items(), key=lambda pair: pair[1].is_hidden):
        if (first := seen.setdefault(folded_name(key), column)) != column and not keys.pop(
            column
        ).is_hidden:
            message = f"columns {first} and {column} have the same header, {quoted(key)}"
            hint = f"Give each its own name, or leave one out with --column {UNUSED}={column}."
            repeated[keys[first]] = Unreadable(
                Problem("duplicate-key", message, hint, place_of(key))
            )
    kind = PartlyHidden if any(key.is_hidden for key in keys.values()) else Record
    for row in reading.body:
        if keys.keys().isdisjoint(row.cells):
            continue
        records.append(record := placed(kind(), origin, row.line, 0))
        for column, key in keys.items():
            source = reading.pointers.get((row, column), column)
            record[key] = _value(row.cells.get(source, ""), origin, row.line, source)
        record.update(repeated)
    return records


def _value(cell: str, origin: Origin, line: int, column: int) -> Any:
    if type(cell) is Cell:
        if cell.problem and cell.problem.severity == "error":
            return Unreadable(cell.problem)
        if cell.value is not None:
            return cell.value
    return placed(cell_value(cell), origin, line, column if origin.sheet else 0)
