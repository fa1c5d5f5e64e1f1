"""The form's lists as they were read, for the page to show before anything is made."""

from collections import Counter
from dataclasses import replace
from typing import Any

from generator.deal.classes import classes_of
from generator.deal.roster import entries_of, roster_reading
from generator.kit.data.lists import REGION, list_request, roster_request
from generator.kit.loaded import Kit
from generator.kit.models.kit import ClassRules
from generator.kit.opening import open_kit
from generator.preview.print_screen.form import FilledForm
from generator.problems import Problems
from generator.sources.rows import Cell, Row
from generator.sources.values import folded
from generator.tables.names import without_notes
from generator.tables.reader import read
from generator.tables.reading import UNUSED, Doubt, Reading, Request
from generator.tables.records import as_table, open_table
from generator.tables.roster import GROUP, cell_of

_ROWS_SHOWN, _COLUMNS_SHOWN, _LETTERS_SHOWN, _SAMPLES = 600, 40, 80, 3
_LABELS = {
    "name": "Whole name",
    "surname-first": "Surname, then first name",
    "first": "First name",
    "preferred": "Known as",
    "middle": "Middle name",
    "particle": "Van, de and so on",
    "last": "Surname",
    "suffix": "Jr., III and so on",
}


def read_lists(form: FilledForm) -> dict[str, Any]:
    problems, answer = Problems(), dict[str, Any](names=None, words=None)
    asked: list[Doubt] = []
    with problems.caught_with_system_faults():
        kit = open_kit(form.kit, replace(form.options(), students=None), problems)
        with problems.caught():
            answer["words"] = _words(kit, form, asked)
        if (
            form.roster
            and kit.spec.class_
            and (reading := roster_reading(kit, form.roster, kit.spec.class_))
        ):
            asked += reading.doubts
            answer["names"] = _names(kit, reading, kit.spec.class_)
    # The page's table already shows these problems, so do not list them again.
    shown = {
        (d.problem.code, d.problem.line)
        for d in asked
        if d.question or d.problem.severity == "notice"
    }
    notes = (
        form.note(p)
        for p in problems
        if (p.code, p.line) not in shown or p.code in ("same-name", "surname")
    )
    return answer | {"problems": [note for note in notes if note["field"]]}


def _words(kit: Kit, form: FilledForm, asked: list[Doubt]) -> dict[str, Any] | None:
    source = kit.spec.tables.get(form.form.deck)
    if not form.words or source is None:
        return None
    request = list_request(kit, form.form.deck, source)
    reading = read(as_table(open_table(form.words, request, kit.problems), form.words), request)
    for doubt in reading.doubts:
        kit.problems.add(doubt.problem)
    asked += reading.doubts
    first = min(reading.roles, key=lambda n: reading.roles[n] not in request.required, default=0)
    return _view(reading, request, {}, {row: (row.text(first), "") for row in reading.body})


def _names(kit: Kit, reading: Reading, rules: ClassRules) -> dict[str, Any]:
    classes: dict[Row | None, str] = {}
    with kit.problems.caught():
        found = classes_of(kit, entries_of(reading, rules))
        classes = {entry.row: name.title for entries, name in found for entry in entries}
    labels = _LABELS | (
        {GROUP: rules.list_.group, REGION: rules.list_.region} if rules.list_ else {}
    )
    prints = {row: (name, classes.get(row, "")) for row, name in reading.names.items()}
    view = _view(reading, roster_request(kit, rules), labels, prints)
    with kit.problems.caught():
        is_seated = [bool(cell_of(reading, row, GROUP)) for row in reading.names]
        view["has_newcomers"] = len(is_seated) > sum(is_seated) > len(is_seated) / 2
    return view


def _view(
    reading: Reading, request: Request, labels: dict[str, str], prints: dict[Row, tuple[str, str]]
) -> dict[str, Any]:
    """`prints` has, for each row that is used, the words that it is known by and its class."""
    columns = sorted(reading.columns, key=lambda n: n not in reading.roles)[:_COLUMNS_SHOWN]
    columns.sort()
    repeats = Counter(map(folded, prints.values()))
    samples = [] if reading.header else reading.body[:_SAMPLES]

    def cell(row: Row, column: int) -> str:
        text = row.text(column)
        if isinstance(own := row.cells.get(column), Cell) and own.is_picture:
            return "(a picture)"
        # Somebody may be looking on, so a roster's other columns show no more than is needed.
        if request.is_roster:
            is_used = reading.roles.get(column, UNUSED) != UNUSED
            text = without_notes(text).partition(":")[0] * (
                is_used or row in samples or len(row.cells) == 1
            )
        return " ".join(text.split())[:_LETTERS_SHOWN]

    rows = [
        {
            "key": reading.keys[row],
            "line": row.line,
            "cells": [cell(row, column) for column in columns],
            "is_used": row in prints,
            "why_not": reading.passed_over.get(row, ""),
            "prints": prints.get(row, ("", ""))[0],
            "class": prints.get(row, ("", ""))[1],
            "is_twin": bool(prints.get(row, ("",))[0]) and repeats[folded(prints[row])] > 1,
        }
        for row in reading.table.rows[:_ROWS_SHOWN]
        if row is not reading.header
    ]
    return {
        "count": len(prints),
        "rows": rows,
        "has_more": len(reading.table.rows) > _ROWS_SHOWN,
        "columns": [
            {
                "number": n,
                "heading": reading.heading(n)[:_LETTERS_SHOWN],
                "role": reading.roles.get(n, UNUSED),
            }
            for n in columns
        ],
        "roles": [
            (UNUSED, "Not used"),
            *((r, labels.get(r, r.replace("-", " ").capitalize())) for r in request.roles),
        ],
        "questions": [
            {
                "text": doubt.question,
                "key": reading.keys[doubt.row],
                "line": doubt.row.line,
                "replies": list(doubt.replies.items()),
            }
            for doubt in reading.doubts
            if doubt.question and doubt.row
        ],
    }
