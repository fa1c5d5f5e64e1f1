"""A sheet of any workbook: which one is read, and its rows as a person sees them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, counted, quoted, suggest
from generator.sources.rows import Row, Wanted, filled_rows, too_many_cells
from generator.sources.values import folded_name


class Merge(NamedTuple):
    """A cell that also covers the rows below it."""

    column: int
    first: int
    last: int


class Sheet(NamedTuple):
    lines: Iterable[tuple[int, list[str]]]
    merges: Sequence[Merge]
    hidden: Collection[int]


class Tab(NamedTuple):
    # Visible, and not empty.
    is_offered: bool
    read: Callable[[Origin], Sheet]


def sheet_rows(
    path: Path, tabs: Mapping[str, Tab], wanted: Wanted, problems: Problems
) -> tuple[Origin, list[Row]]:
    if (title := _chosen(path, tabs, wanted, problems)) is None:
        return Origin(path), []
    origin = Origin(path, sheet=title)
    sheet = tabs[title].read(origin)
    rows = {row.line: row for row in filled_rows(sheet.lines, origin)}
    lowest = max(rows, default=0)
    if (
        sum(max(min(last, lowest) - first, 0) for _, first, last in sheet.merges)
        > limits.TABLE_CELLS
    ):
        raise too_many_cells(Place(origin))
    for column, first, last in sheet.merges:
        if first in rows and column in rows[first].cells:
            for line in filter(rows.__contains__, range(first + 1, min(last, lowest) + 1)):
                cells = rows[line].cells | {column: rows[first].cells[column]}
                rows[line] = Row(line, dict(sorted(cells.items())))
    shown = [row for row in rows.values() if row.line not in sheet.hidden]
    if hidden := [line for line in rows if line in sheet.hidden]:
        message = f"left out {counted(len(hidden), 'hidden row')}"
        hint = "To print them, clear the filter or unhide them, and save the workbook."
        problems.notice("hidden-rows", message, hint, Place(origin, hidden[0]))
    return replace(origin, text=_as_text(shown)), shown


def _chosen(path: Path, tabs: Mapping[str, Tab], wanted: Wanted, problems: Problems) -> str | None:
    offered = [title for title, tab in tabs.items() if tab.is_offered]
    if wanted.sheet is not None:
        named = (
            t
            for t in (wanted.sheet, *tabs)
            if t in tabs and folded_name(t) == folded_name(wanted.sheet)
        )
        if (title := next(named, None)) is None:
            message = f"the workbook has no sheet called {quoted(wanted.sheet)}"
            raise Refusal("reference", message, suggest(wanted.sheet, tabs), Place(Origin(path)))
        return title
    own = _named_like(wanted.name, tabs if wanted.rivals else offered)
    if (title := own or next(iter(offered), None)) is None:
        return None
    others, place = [each for each in offered if each != title], Place(Origin(path, sheet=title))
    hint = f'To choose, use --sheet NAME, or give {quoted(wanted.name)} "sheet: NAME" in kit.yaml.'
    if (
        not own
        and wanted.rivals
        and (others or any(_named_like(r, [title]) for r in wanted.rivals))
    ):
        message = f"{quoted(wanted.name)} shares this workbook, and no sheet has its name"
        if others and any(_named_like(rival, [title]) for rival in wanted.rivals):
            raise Refusal(
                "sheet",
                message,
                f"{hint} It has {', '.join(map(quoted, offered))}.",
                Place(Origin(path)),
            )
        problems.warn("sheet", f"{message}, so it reads the first", hint, place)
    elif others and not (own and wanted.rivals):
        message = f"read the sheet {quoted(title)}, and not {', '.join(map(quoted, others))}"
        problems.notice("other-sheets", message, hint, place)
    return title


def _named_like(name: str, titles: Iterable[str]) -> str | None:
    """The sheet with that name, or else with its plural or its singular."""
    word, by_name = folded_name(name), {folded_name(title): title for title in titles}
    forms = (word, f"{word}s", f"{word}es", f"{word[:-1]}ies", word.removesuffix("s"))
    return next((by_name[form] for form in forms if form in by_name), None)


def _as_text(rows: list[Row]) -> str:
    """The sheet as lines, for showing beside a problem."""
    lines = [""] * (rows[-1].line if rows else 0)
    for row in rows:
        lines[row.line - 1] = " | ".join(row.texts).replace("\n", " ")
    return "\n".join(lines)
