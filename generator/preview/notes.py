"""Problems as the page shows them: with their lines for a designer, in a teacher's words."""

from pathlib import Path
from typing import Any

from generator.kit.folders import BUNDLE
from generator.problems import Place, Problem

# By code, in place of a hint that names an option or a file of the kit.
_FOR_TEACHERS = {
    "classes": "To play one game with everyone, tick “Keep everyone in one class”.",
    "class-size": "Check the names above: one student on each line.",
    "header": "Check the list above. You can strike out a row, or swap the columns.",
    "title": "Check the list above.",
    "other-sheets": "To use another sheet, drag it to the front of your workbook and save it.",
    "missing-glyph": "Type it another way, or leave that character out.",
    "overflow": "Make it shorter.",
    "too-few-regions": "Choose a larger map, or make the class smaller.",
    "too-large": "Choose larger paper.",
    "seam": "Other paper may avoid it.",
    "memory": "Close other programs, and try again.",
}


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


def for_teacher(folder: Path, problem: Problem, field: str, is_in_list: bool) -> dict[str, Any]:
    """A fault of the kit itself, which no field can mend, keeps its file and line."""
    note = for_designer(folder, problem) | {"field": field}
    if field:
        note["hint"] = _FOR_TEACHERS.get(problem.code, problem.hint)
    if field and not is_in_list:
        note |= {"where": "", "source": "", "line": None}
    return note
