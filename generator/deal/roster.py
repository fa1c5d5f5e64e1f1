"""Who is in the class. Only names and pinned choices are taken; a student's ID never is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.deal.class_list import is_class_list
from generator.deal.name_columns import Kind, kind_of, likely_columns, name_columns
from generator.deal.names import DATE, IDENTIFIER, name_in, turned
from generator.kit.lists import without_struck
from generator.kit.loaded import Kit
from generator.kit.model import ClassRules
from generator.options import ListChanges
from generator.problems import Problems, Refusal, quoted
from generator.sources.records import read_records
from generator.sources.rows import Wanted
from generator.sources.spreadsheet_text import unguarded
from generator.sources.values import (
    Record,
    Text,
    find_key,
    folded,
    folded_name,
    leaves,
    place_of,
    placed_like,
)

_DATED = "printed|generated|exported|created|updated|run|as of|report"
_COUNTED = r"class|period|year|grade|form|room|group|section|page|term|semester|total|count"
# What a school's system puts above and below the names, and its accounts that are nobody.
_NOT_A_STUDENT = re.compile(
    rf"(?i).*:(\s.*)?|({_DATED})\b.*(\d|\bby\b).*|({_COUNTED}|number of)\b( \w+)?:? *\d.*"
    rf"|\W*({DATE})(?!\w)[\W\d]*|\d+ (students|pupils|records|children)\b.*|(grand )?totals?"
    r"|.*\b(school|academy|class (list|register|roster)|(autumn|spring|summer|fall) term)\b.*"
    rf"|\w+ 20\d\d([-/]\d+)?|\w+day,? ({DATE})|(class )?average|end of \w+|.*['’]s class"
    r"|date|points|boys|girls"
    rf"|\d\d?[a-z]{{1,2}}\d? (?![^,]*,)\w+|points possible|test student|student,? test|\W+"
)
# A school's own export may have a Role column, in which everyone is a student.
_NO_PIN = ("", "-", "student", "pupil")
_UNTICKED = ("", "-", "no", "n", "false", "0")
# A form, a registration group or a homeroom is not among these: one class may draw on several.
_CLASS = ("class", "class name", "period", "class period", "section", "section name")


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


def read_roster(kit: Kit, path: Path, rules: ClassRules) -> list[Entry]:
    fields, problems = {folded_name(step.field) for step in rules.assign}, kit.problems
    wanted = Wanted(
        "roster",
        lambda cells: [bool(kind_of(cell)) or folded_name(cell) in fields for cell in cells],
        unnamed=(),
        header=kit.options.headers.get("roster", kit.options.headers.get("")),
        sheet=kit.options.sheets.get("roster", kit.options.sheets.get("")),
        is_roster=True,
    )
    changes = kit.options.list_changes.get("roster", ListChanges())
    rows = without_struck(read_records(path, problems, wanted), changes)
    columns = name_columns(rows) or (_guessed_columns(rows, problems) if rows else {})
    if columns.keys() <= {"last", "suffix"} and "last" in columns:
        message = "no column of first names is known, so students are printed by surname alone"
        hint = 'Call the column that holds them "First name".'
        problems.warn("header", message, hint, place_of(rows[0]))
    if changes.swapped and "first" in columns and "last" in columns:
        columns["first"], columns["last"] = columns["last"], columns["first"]
    entries = []
    for row in rows:
        entry, cells = _entry(row, rules, columns), [str(cell) for cell in leaves(row)]
        named = [str(row.get(key, "")) for keys in columns.values() for key in keys]
        is_nobody = _is_nobody(entry.name, cells, named)
        if entry.group != "" or (entry.name and not is_nobody):
            is_turned = changes.swapped and "last" not in columns
            entries.append(replace(entry, name=turned(entry.name)) if is_turned else entry)
        elif is_nobody or not any(map(IDENTIFIER.search, cells)):
            message = f"{quoted(' '.join(cells))} is passed over, as it is no student"
            hint = "If it is one, type the name alone."
            problems.notice("title", message, hint, place_of(row))
        else:
            hint = "Type the name, or remove the row. An ID or an address is never printed."
            problems.error("missing-key", "this student has no name", hint, place_of(row))
    return entries


def _is_nobody(name: str, cells: list[str], name_cells: list[str]) -> bool:
    # Under two columns of names, a sentence alone in one of them is a remark.
    if len(cells) == 1 and len(name_cells) > 1 and len(cells[0].split()) > 3:
        return True
    texts = cells if len(cells) == 1 else [name, *name_cells[:1]]
    return any(_NOT_A_STUDENT.fullmatch(text) for text in texts if text)


def _guessed_columns(rows: list[Record], problems: Problems) -> dict[Kind, list[str]]:
    keys, hint = (
        likely_columns(rows),
        'add a first row that names the columns: "Last name" and then "First name".',
    )
    if not keys:
        message = "no column of the roster is called Name, First name or Last name, or holds names"
        raise Refusal("header", message, f"Check the file, or {hint}", place_of(rows[0]))
    kinds: list[Kind] = ["first", "last"] if keys[1:] else ["whole"]
    columns = {kind: [key] for kind, key in zip(kinds, keys, strict=True)}
    message = (
        f"with no header to go by, the first name is read as {quoted(name_in(rows[0], columns))}"
    )
    problems.notice(
        "header", message, f"To swap the columns or choose others, {hint}", place_of(rows[0])
    )
    return columns


def _entry(row: Record, rules: ClassRules, named: Mapping[Kind, list[str]]) -> Entry:
    def cell(*headers: str) -> Any:
        return row[key] if (key := find_key(row, headers)) else ""

    name, columns = name_in(row, named) or "", rules.list_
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
