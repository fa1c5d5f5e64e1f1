"""A workbook is published whole, so it may hold nothing that its author would not think of."""

from collections.abc import Collection, Iterator
from pathlib import Path

from generator.problems import Origin, Place, Problem, quoted
from generator.sources.workbook import every_sheet

_HINT = "Delete it from the kit's copy of the workbook, or save the kit's sheet as CSV."


def leaks_in(path: Path, read: Collection[tuple[Path, str]]) -> Iterator[Problem]:
    """`read` has each sheet that the kit reads, with its workbook."""
    for title, table in every_sheet(path).items():
        columns = {n for row in table.rows for n in row.cells}.intersection(table.hidden_columns)
        lines = [row.line for row in table.rows if row.look == "hidden"]
        if table.rows and (path.resolve(), title) not in read:
            parts, hint = [f"the sheet {quoted(title)}, which the kit does not read,"], _HINT
        else:
            parts = [f"the hidden column {column}" for column in sorted(columns)[:1]]
            parts += [f"the hidden row {line}" for line in lines[:1]]
            hint = f"{_HINT} If anyone may see it, unhide it."
        for part in parts:
            message = f"{part} would be public on the site"
            yield Problem("site", message, hint, Place(Origin(path, sheet=title)))
