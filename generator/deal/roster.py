"""Who is in the class. Only names and pinned choices are taken; a student's ID never is."""

import re
from collections.abc import Iterable
from pathlib import Path

from generator.kit.loaded import Kit
from generator.kit.model import ClassRules
from generator.problems import Origin, Place, Problems, Refusal, WrongCall, counted, quoted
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
_NUMBERING = re.compile(r"^(?:\d+[.)]|[-*•])\s+")


def read_class(kit: Kit) -> list[Record]:
    """One record for each student, or none if the kit is not for a class this time."""
    rules, options = kit.spec.class_, kit.options
    if options.roster is None and options.students is None:
        return []
    option = "--roster" if options.roster else "--students"
    if rules is None:
        raise WrongCall(option, f"{kit.name} has no rules for dealing to a class.")
    span = f"{kit.name} is for {rules.min} to {rules.max} students"
    if options.students is not None and not rules.min <= options.students <= rules.max:
        raise WrongCall("--students", f"{span}, not {options.students}.")
    if options.roster is None:
        return [placed_like(Record(name=""), None) for _ in range(options.students or 0)]
    students = _read_roster(options.roster.absolute(), rules, kit.problems)
    place = Place(Origin(options.roster.absolute()))
    listed = f"the roster lists {counted(len(students), 'student')}"
    if options.students not in (None, len(students)):
        hint = "Leave out --students: the roster gives the class size."
        raise Refusal("class-size", f"{listed}, but --students is {options.students}", hint, place)
    if not rules.min <= len(students) <= rules.max:
        hint = "List one student on each line. Split a large class, or join two small ones."
        raise Refusal("class-size", f"{listed}, and {span}", hint, place)
    return students


def _read_roster(path: Path, rules: ClassRules, problems: Problems) -> list[Record]:
    pins = [step.field for step in rules.assign]
    rows = read_records(path, problems, "roster", (*_WHOLE, *_FIRST, *_LAST, *pins))
    if rows and not any(find_key(row, (*_WHOLE, *_FIRST, *_LAST)) for row in rows):
        raise Refusal(
            "header",
            "no column of the roster is called Name, First name or Last name",
            'Add a first row that names the columns, such as "First name,Last name".',
            place_of(next(iter(rows[0]), rows)),
        )
    students = []
    for row in rows:
        name = _name(row)
        if _HEADING.fullmatch(typed := " ".join(map(str, leaves(row)))) or _HEADING.fullmatch(
            name or ""
        ):
            message = f"{quoted(typed)} is taken as a heading, not a student"
            problems.notice("title", message, "If it is a name, retype it.", place_of(row))
        elif name:
            cells = {pin: row[key] for pin in pins if (key := find_key(row, [pin]))}
            pinned = {pin: cell for pin, cell in cells.items() if folded(cell) not in _NO_PIN}
            for flag, aliases in rules.flags.items():
                key = find_key(row, [flag, *aliases])
                pinned[flag] = key is not None and folded(row[key]) not in ("", "-", "no", "n")
            students.append(placed_like(Record(pinned, name=name), row))
        else:
            hint = "Type the name, or remove the row. An ID or an address is never printed."
            problems.error("missing-key", "this student has no name", hint, place_of(row))
    return students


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
