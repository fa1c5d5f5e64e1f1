"""The deal as a spreadsheet, which works as a roster that keeps everyone where they are."""

import csv
import io
import re
from string import ascii_uppercase
from typing import Any

from generator.expressions.printing import bare_text
from generator.kit.loaded import Kit
from generator.kit.model import ClassRules
from generator.sources.values import Record, at_path, find_key

# A spreadsheet takes these for a formula, a number or a truth, unless an apostrophe comes first.
_NOT_TEXT = re.compile(r"'*([-+=@\d]|(true|false)$)", re.IGNORECASE)


def class_list(kit: Kit) -> bytes:
    """In table order, and with the byte-order mark by which Excel knows UTF-8."""
    rules, deal = kit.spec.class_, kit.names["deal"]
    assert rules
    students = [s for group in deal["groups"] for s in group["members"]] or deal["students"]
    flags = [flag for flag in rules.flags if any(student[flag] for student in students)]
    rows = [_row(kit, rules, student, flags) for student in students]
    file = io.StringIO()
    csv.writer(file).writerows([map(_guarded, rows[0]), *(row.values() for row in rows)])
    return file.getvalue().encode("utf-8-sig")


def _row(kit: Kit, rules: ClassRules, student: Record, flags: list[str]) -> dict[str, Any]:
    row: dict[str, Any] = {"Name": _guarded(student["name"])}
    for step in rules.assign:
        names = (name for key in ("name", "id") for name in at_path(student[step.field], key))
        row[step.field.capitalize()] = _guarded(next(names, ""))
    if rules.list_ and "group" in student:
        number = student["group"]["number"]
        is_letter = rules.list_.letters and number <= len(ascii_uppercase)
        row[rules.list_.group] = ascii_uppercase[number - 1] if is_letter else number
        if student["region"]:
            row[rules.list_.region] = _guarded(student["region"]["name"])
    row |= {flag.capitalize(): "yes" * student[flag] for flag in flags}
    return row | ({"Class": _guarded(kit.class_name.title)} if kit.class_name.title else {})


def is_class_list(row: Record, rules: ClassRules) -> bool:
    """Whether a roster has the columns that `class_list` writes, so its names print as they are."""
    fields = [step.field for step in rules.assign]
    return list(row)[:1] == ["Name"] and all(find_key(row, [field]) for field in fields)


def _guarded(value: Any) -> str:
    text = bare_text(value)
    return f"'{text}" if _NOT_TEXT.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _NOT_TEXT.match(text) else text
