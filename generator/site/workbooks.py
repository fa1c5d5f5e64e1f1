"""A workbook is published whole, so it may hold nothing that its author would not think of."""

from collections.abc import Collection, Iterator
from pathlib import Path

from generator.problems import Origin, Place, Problem, quoted
from generator.sources.rows import Cell, Row
from generator.sources.workbook import whole_workbook

_HINT = "Delete it from the kit's copy of the workbook, or save the kit's sheet as CSV."


def leaks_in(path: Path, read: Collection[tuple[Path, str]]) -> Iterator[Problem]:
    """`read` has each sheet that the kit reads, with its workbook."""
    sheets, has_comments = whole_workbook(path)
    if has_comments:
        message = "the comment on a cell would be public on the site"
        yield Problem("site", message, _HINT, Place(Origin(path)))
    for title, table in sheets.items():
        columns = {n for row in table.rows for n in row.cells}.intersection(table.hidden_columns)
        unseen = [f"the {look} {row.line}" for row in table.rows if (look := _look(row))]
        if table.rows and (path.resolve(), title) not in read:
            parts, hint = [f"the sheet {quoted(title)}, which the kit does not read,"], _HINT
        else:
            parts = [f"the hidden column {column}" for column in sorted(columns)[:1]]
            parts += unseen[:1]
            hint = f"{_HINT} If anyone may see it, show it plainly."
        for part in parts:
            message = f"{part} would be public on the site"
            yield Problem("site", message, hint, Place(Origin(path, sheet=title)))


def _look(row: Row) -> str:
    problems = (cell.problem for cell in row.cells.values() if isinstance(cell, Cell))
    is_struck = any(problem and problem.code == "struck-out" for problem in problems)
    return f"{row.look} row" if row.look else "struck-out text in row" * is_struck
