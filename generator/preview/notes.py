"""Problems as the page shows them: with their lines for a designer, in a teacher's words."""

from pathlib import Path
from typing import Any

from generator.kit.files.folders import BUNDLE
from generator.problems import Place, Problem, quoted

_TICK = "Check the ticks in the table above."
_ANSWER = "Answer the question under your list."
# By code, in place of a hint that names an option or a file of the kit.
_FOR_TEACHERS = {
    "classes": "To play one game with everyone, tick “Keep everyone in one class”.",
    "class-size": "Check the names above: one student on each line.",
    "header": "Check the menus and the ticks in the table above.",
    **dict.fromkeys(("title", "hidden-rows", "struck-out", "total-row"), _TICK),
    **dict.fromkeys(
        ("maybe-note", "maybe-heading", "name-order", "two-lists", "unclear-name", "which-column"),
        _ANSWER,
    ),
    "duplicate-key": "Choose what each column holds, in the menus above.",
    "spare-column": "To print it, choose what it holds in the menu above it.",
    "seats": "To choose seats, change the class list that comes with the kit.",
    "other-sheets": "To use another sheet, drag it to the front of your workbook and save it.",
    "file-kind": "Choose a spreadsheet or a text file, or paste the list.",
    "missing-glyph": "Type it another way, or leave that character out.",
    "overflow": "Make it shorter.",
    "large-print": "Make it shorter, and it will print larger.",
    "too-few-regions": "Choose a larger map, or make the class smaller.",
    "too-large": "Choose larger paper.",
    "seam": "Other paper may avoid it.",
    "memory": "Close other programs, and try again.",
}
_TOO_LONG = {"overflow": "is too long to fit", "large-print": "is too long for large print"}
_OF_THE_GAME = "This is a matter for the game's maker, whose Design screen shows where it is."


def path_within(folder: Path, path: Path) -> str:
    roots = (root for root in (folder, BUNDLE) if path.is_relative_to(root))
    return path.relative_to(next(roots, path.parent)).as_posix()


def where(folder: Path, place: Place | None) -> str:
    return (
        f"{path_within(folder, place.origin.path)}{f':{place.line}' * bool(place.line)}"
        if place
        else ""
    )


def for_designer(folder: Path, problem: Problem) -> dict[str, Any]:
    source = problem.place.source_line.strip()[:200] if problem.place else ""
    file = path_within(folder, problem.place.origin.path) if problem.place else None
    return problem.as_json() | {
        "where": where(folder, problem.place),
        "source": source,
        "path": file,
    }


def for_teacher(problem: Problem, field: str, line: int | None) -> dict[str, Any]:
    """With no file and no source: `line` is a line of the teacher's own list."""
    message, hint = problem.message, _FOR_TEACHERS.get(problem.code, problem.hint)
    if field and problem.code in _TOO_LONG and problem.subject:
        message = f"{quoted(problem.subject)} {_TOO_LONG[problem.code]}"
    if field == "joins" and hint == _ANSWER:
        hint = "To print it, tick “Every word is part of a name”."
    if problem.place and not field:
        hint = _OF_THE_GAME
    note = {"severity": problem.severity, "code": problem.code, "message": message, "hint": hint}
    return note | {"field": field, "line": line}
