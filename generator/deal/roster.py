"""Who is in the class. Only names and pinned choices are taken; a student's ID never is."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.deal.class_list import is_class_list, unguarded
from generator.kit.model import ClassRules
from generator.problems import Problems, Refusal, quoted
from generator.sources.records import PLAIN_KEY, read_records
from generator.sources.values import (
    Record,
    Text,
    find_key,
    folded,
    is_scalar,
    leaves,
    place_of,
    placed_like,
)

_WHOLE = (
    *("full name", "student name", "pupil name", "display name", "name", "names"),
    *("student", "students", "pupil", "pupils", PLAIN_KEY),
)
_FIRST = ("first name", "given name", "forename", "first", "student first name")
_PREFERRED = ("preferred name", "preferred first name", "known as")
_LAST = ("last name", "family name", "surname", "last", "student last name")
# A long number or an address in a name's cell is an ID.
_IDENTIFIER = re.compile(r"[(\[<]?(?:\S+@\S+|(?:ID:? *)?#?[A-Za-z]{0,3}-?\d{4,}[A-Za-z]?)[)\]>]?")
_HEADING = re.compile(
    r"(?i)(class|period|year|grade|form|room|group|section|total)\b:? *\d.*|.*:|points possible"
)
# A school's own export may have a Role column, in which everyone is a student.
_NO_PIN = ("", "-", "student", "pupil")
_UNTICKED = ("", "-", "no", "n", "false", "0")
# A form, a registration group or a homeroom is not among these: one class may draw on several.
_CLASS = ("class", "class name", "period", "class period", "section", "section name")
_NUMBERING = re.compile(r"^(?:\d+[.)]|[-*•])\s+")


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
    row: Record | None = None


def read_roster(path: Path, rules: ClassRules, problems: Problems) -> list[Entry]:
    fields = [step.field for step in rules.assign]
    rows = read_records(path, problems, "roster", (*_WHOLE, *_FIRST, *_LAST, *fields))
    if rows and not any(find_key(row, (*_WHOLE, *_FIRST, *_LAST)) for row in rows):
        raise Refusal(
            "header",
            "no column of the roster is called Name, First name or Last name",
            'Add a first row that names the columns, such as "First name,Last name".',
            place_of(next(iter(rows[0]), rows)),
        )
    entries = []
    for row in rows:
        entry = _entry(row, rules)
        cells = [str(cell) for cell in leaves(row)]
        if _HEADING.fullmatch(cells[0] if len(cells) == 1 else entry.name or " ".join(cells)):
            message = (
                f"{quoted(' '.join(map(str, leaves(row))))} is taken as a heading, not a student"
            )
            problems.notice("title", message, "If it is a name, retype it.", place_of(row))
        elif entry.name or entry.group != "":
            entries.append(entry)
        else:
            hint = "Type the name, or remove the row. An ID or an address is never printed."
            problems.error("missing-key", "this student has no name", hint, place_of(row))
    return entries


def _entry(row: Record, rules: ClassRules) -> Entry:
    def cell(*headers: str) -> Any:
        return row[key] if (key := find_key(row, headers)) else ""

    name, columns = _name(row) or "", rules.list_
    group, region = (cell(columns.group), cell(columns.region)) if columns else ("", "")
    if columns and group != "" and is_class_list(row, rules):
        name = placed_like(Text(unguarded(str(cell("name")))), cell("name"))
    pins = {step.field: cell(step.field) for step in rules.assign}
    return Entry(
        name,
        {pin: choice for pin, choice in pins.items() if folded(choice) not in _NO_PIN},
        frozenset(flag for flag, others in rules.flags.items() if _has(row, [flag, *others])),
        group,
        region,
        {key: row[key] for header in _CLASS if (key := find_key(row, [header]))},
        row,
    )


def _has(row: Record, names: list[str]) -> bool:
    """Whether a column with one of the names is ticked, or another column holds one of them."""
    if key := find_key(row, names):
        return folded(row[key]) not in _UNTICKED
    return not {*map(folded, names)}.isdisjoint(map(folded, list(row.values())[1:]))


def _cell(row: Record, headers: Iterable[str]) -> Text | None:
    for header in headers:
        if (key := find_key(row, [header])) is None:
            continue
        if not is_scalar(row[key]):
            message = f"{quoted(key)} should be text"
            raise Refusal("wrong-type", message, "Put the name in quotes.", place_of(row[key]))
        words = _IDENTIFIER.sub("", _NUMBERING.sub("", str(row[key]))).split()
        if any(map(str.isalpha, text := " ".join(words).strip(" ,;:-"))):
            return placed_like(Text(text), row[key])
    return None


def _name(row: Record) -> Text | None:
    first, last = _cell(row, (*_PREFERRED, *_FIRST)), _cell(row, _LAST)
    whole = _cell(row, _WHOLE)
    if whole and not (first and last):
        # "Name" beside "Surname" is a first name.
        if last and last not in whole:
            first = whole
        elif first and first not in whole and not _cell(row, _PREFERRED):
            last = whole
        else:
            family, comma, given = whole.partition(", ")
            is_turned = comma and not re.fullmatch(r"(Jr|Sr)\.?|I+|IV", given)
            return placed_like(Text(f"{given} {family}"), whole) if is_turned else whole
    if not (first or last):
        return None
    return placed_like(Text(" ".join(filter(None, (first, last)))), first or last)
