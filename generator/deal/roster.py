"""Who is in the class. Only names and pinned choices are taken from a roster."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.kit.data.lists import REGION, roster_request
from generator.kit.loaded import Kit
from generator.kit.models.kit import ClassRules
from generator.problems import AlreadyReported, Problems
from generator.sources.rows import Row
from generator.sources.spreadsheet_text import unguarded
from generator.sources.values import Text, folded, placed, scalar
from generator.tables.names import NOTE_STARTS, without_notes
from generator.tables.reader import read
from generator.tables.reading import Reading
from generator.tables.records import as_table, open_table
from generator.tables.roster import GROUP, cell_of, is_ticked

# A school's own export may have a Role column, in which everyone is a student.
_NO_PIN = ("", "-", "student", "pupil")


@dataclass(frozen=True)
class Entry:
    """One student, as a roster gives them. Each value keeps its place in the file."""

    name: str = ""
    # By field, the choices that are not left to the lot.
    pins: Mapping[str, Any] = field(default_factory=dict)
    flags: frozenset[str] = frozenset()
    group: Any = ""
    region: Any = ""
    # By header, the cells that say which class the student is in.
    classes: Mapping[str, Any] = field(default_factory=dict)
    row: Row | None = None


def roster_reading(kit: Kit, path: Path, rules: ClassRules) -> Reading | None:
    """A roster's lines may hold notes on children, so no problem keeps the line that it is at."""
    request, problems, reading = roster_request(kit, rules), Problems(), None
    with problems.caught():
        reading = read(as_table(open_table(path, request, problems), path), request)
    for problem in (*problems, *(doubt.problem for doubt in (reading.doubts if reading else ()))):
        place = problem.place
        kit.problems.add(
            replace(problem, place=place and place._replace(origin=replace(place.origin, text="")))
        )
    return reading


def read_roster(kit: Kit, path: Path, rules: ClassRules) -> list[Entry]:
    reading = roster_reading(kit, path, rules)
    if reading is None:
        raise AlreadyReported
    return entries_of(reading, rules)


def entries_of(reading: Reading, rules: ClassRules) -> list[Entry]:
    if reading.is_refused:
        raise AlreadyReported
    origin = replace(reading.table.origin, text="")
    header_line = reading.header.line if reading.header else 1
    classes = {
        placed(Text(reading.heading(n).strip(" #") or "Class"), origin, header_line, 0): n
        for n, role in reading.roles.items()
        if role == "class"
    }

    titles = {n: _class_titles([row.text(n) for row in reading.names]) for n in classes.values()}

    heading = placed(Text("Class"), origin, header_line, 0)

    def entry(row: Row) -> Entry:
        def value(text: str) -> Any:
            return placed(scalar(text), origin, row.line, 0)

        def cell(role: str) -> Any:
            return value(" ".join(without_notes(cell_of(reading, row, role)).split()))

        own = {header: titles[n].get(row.text(n), "") for header, n in classes.items()}
        own = {heading: reading.sections[row]} if reading.sections else own
        pins = {step.field: cell(step.field) for step in rules.assign}
        return Entry(
            placed(Text(reading.names[row]), origin, row.line, 0),
            {pin: choice for pin, choice in pins.items() if folded(choice) not in _NO_PIN},
            frozenset(
                flag for flag, others in rules.flags.items() if _has(reading, row, flag, others)
            ),
            cell(GROUP),
            value(cell_of(reading, row, REGION)),
            {header: value(title) for header, title in own.items()},
            row,
        )

    return list(map(entry, reading.names))


def _class_titles(cells: list[str]) -> dict[str, str]:
    """Each class cell's title, without brackets unless they tell classes apart: "History (7A)"."""
    counts = Counter(cells)
    bare = {cell: re.sub(r"\s*[(\[].*?[)\]]", "", unguarded(cell)) for cell in counts}
    # What only a pupil or two have after a dash is about them, and not about their class.
    bare |= {cell: NOTE_STARTS.split(bare[cell])[0].strip() for cell in counts if counts[cell] < 3}
    classes = Counter(bare[cell] for cell, count in counts.items() if count > 2)
    is_needed = {
        cell
        for cell, count in counts.items()
        if count > 2 and (classes[bare[cell]] > 1 or not bare[cell])
    }
    return bare | {cell: unguarded(cell) for cell in is_needed}


def _has(reading: Reading, row: Row, flag: str, others: list[str]) -> bool:
    """Whether the flag's column is ticked, or a column with no role holds the flag's name."""
    if flag in reading.roles.values():
        return is_ticked(cell_of(reading, row, flag))
    spare = (row.text(column) for column in row.cells if column not in reading.roles)
    return not {*map(folded, [flag, *others])}.isdisjoint(map(folded, spare))
