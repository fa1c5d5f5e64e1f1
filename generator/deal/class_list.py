"""The deal as a spreadsheet, which works as a roster that keeps everyone where they are."""

from string import ascii_uppercase
from typing import Any

from generator.expressions.printing import bare_text
from generator.kit.loaded import Kit
from generator.kit.models.kit import ClassRules
from generator.sources.spreadsheet_text import as_csv
from generator.sources.values import Record, at_path
from generator.tables.names import read_name, style_of
from generator.tables.roster import AS_TYPED


def class_rows(kit: Kit) -> list[dict[str, Any]]:
    """One row per student, ordered by group, with the cells keyed by header."""
    rules, deal = kit.spec.class_, kit.names["deal"]
    assert rules
    students = [s for group in deal["groups"] for s in group["members"]] or deal["students"]
    flags = [flag for flag in rules.flags if any(student[flag] for student in students)]
    return [_row(kit, rules, student, flags) for student in students]


def as_class_list(rows: list[dict[str, Any]]) -> bytes:
    # A name that a person has confirmed might be taken for a name and a note when it is read again.
    style, mark = style_of([row["Name"] for row in rows]), {AS_TYPED.capitalize(): "yes"}
    rows = [r | mark if read_name(r["Name"], style).sure != r["Name"] else r for r in rows]
    headers = list(dict.fromkeys(header for row in rows for header in row))
    return as_csv([headers, *([row.get(header, "") for header in headers] for row in rows)])


def _row(kit: Kit, rules: ClassRules, student: Record, flags: list[str]) -> dict[str, Any]:
    row: dict[str, Any] = {"Name": bare_text(student["name"])}
    for step in rules.assign:
        names = (name for key in ("name", "id") for name in at_path(student[step.field], key))
        row[step.field.capitalize()] = bare_text(next(names, ""))
    if rules.list_ and "group" in student:
        number = student["group"]["number"]
        is_letter = rules.list_.letters and number <= len(ascii_uppercase)
        row[rules.list_.group] = ascii_uppercase[number - 1] if is_letter else number
        if student["region"]:
            row[rules.list_.region] = bare_text(student["region"]["name"])
    row |= {flag.capitalize(): "yes" * student[flag] for flag in flags}
    return row | ({"Class": bare_text(kit.class_name.title)} if kit.class_name.title else {})
