"""A sheet of any workbook: which one is read, and its rows as a person sees them."""

import hashlib
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator import limits
from generator.problems import Origin, Place, Problem, Problems, Refusal, quoted, suggest
from generator.sources.files import ART_SUFFIXES
from generator.sources.rows import Cell, Row, Table, bad_cell, filled_rows, too_many_cells
from generator.sources.styled import STRUCK_WORDS
from generator.sources.values import folded_name


class SheetChoice(NamedTuple):
    # Of the part or the list. A sheet of that name is read, unless `title` names another.
    name: str
    title: str | None = None
    # The other parts that read the same workbook.
    sharers: Collection[str] = ()


class Merge(NamedTuple):
    """A cell that also covers the rows below it."""

    column: int
    first: int
    last: int


class Picture(NamedTuple):
    """A picture in or over a cell. `file` is its path within the workbook."""

    line: int
    column: int
    file: str


class RowHeights:
    """In points, to tell which row a picture lies over."""

    def __init__(self, own: Mapping[int, float], usual: float) -> None:
        self._lines, self._usual = sorted(own), max(usual, 1)
        self._extra = [0.0, *accumulate(own[line] - self._usual for line in self._lines)]

    def top_of(self, line: int) -> float:
        return (line - 1) * self._usual + self._extra[bisect_left(self._lines, line)]

    def line_at(self, down: float) -> int:
        return max(bisect_right(range(1, 2**20), down, key=self.top_of), 1)


class Sheet(NamedTuple):
    lines: Iterable[tuple[int, list[str]]]
    merges: Sequence[Merge]
    hidden_rows: Collection[int]
    hidden_columns: Collection[int]
    pictures: Sequence[Picture]


class Tab(NamedTuple):
    # Visible, and not empty.
    is_offered: bool
    read: Callable[[Origin], Sheet]


def sheet_table(origin: Origin, tab: Tab, files: Mapping[str, bytes]) -> Table:
    """`files` are those inside the workbook."""
    sheet = tab.read(origin)
    rows = {row.line: row for row in filled_rows(sheet.lines, origin)}
    for row in rows.values():
        _strike_out(row, origin)
    _fill_merges(rows, sheet.merges, origin)
    pictures = _add_pictures(rows, sheet.pictures, files, origin)
    for row in rows.values():
        row.look = "hidden" if row.line in sheet.hidden_rows else row.look
        row.cells = dict(sorted(row.cells.items()))
    ordered = [rows[line] for line in sorted(rows) if rows[line].cells]
    text = _as_text(ordered, sheet.hidden_columns)
    return Table(replace(origin, text=text, pictures=pictures), ordered, sheet.hidden_columns)


def _strike_out(row: Row, origin: Origin) -> None:
    """Marks the row struck-out if its first text is. Otherwise drops only the struck words."""
    struck = [
        n for n, text in row.cells.items() if not text.isascii() and STRUCK_WORDS.search(text)
    ]
    if not struck:
        return
    first = next((text for text in row.texts if any(map(str.isalpha, text))), row.texts[0])
    if not STRUCK_WORDS.sub("", first).strip():
        row.look = "struck-out"
    for column in struck:
        if row.look:
            row.cells[column] = STRUCK_WORDS.sub(r"\1 ", row.cells[column]).strip()
        else:
            message, hint = "struck-out words are left out", "To print them, remove the line."
            problem = Problem(
                "struck-out", message, hint, Place(origin, row.line, column), "notice"
            )
            text = STRUCK_WORDS.sub("", row.cells[column]).strip()
            row.cells[column] = Cell.of(text, problem=problem)


def _fill_merges(rows: dict[int, Row], merges: Sequence[Merge], origin: Origin) -> None:
    lowest = max(rows, default=0)
    if sum(max(min(last, lowest) - first, 0) for _, first, last in merges) > limits.TABLE_CELLS:
        raise too_many_cells(Place(origin))
    for column, first, last in merges:
        if first in rows and column in rows[first].cells:
            for line in filter(rows.__contains__, range(first + 1, min(last, lowest) + 1)):
                rows[line].cells[column] = rows[first].cells[column]


def _is_words(text: str) -> bool:
    """An emoji or a file's name belongs among pictures."""
    return any(map(str.isalnum, text)) and not text.lower().endswith(ART_SUFFIXES)


def _add_pictures(
    rows: dict[int, Row], pictures: Sequence[Picture], files: Mapping[str, bytes], origin: Origin
) -> dict[str, bytes]:
    """Makes each picture a cell that names its file. Those over or among words get a new column."""
    spare = max((max(row.cells) for row in rows.values()), default=0) + 1
    over_text = {p.column for p in pictures if p.line in rows and p.column in rows[p.line].cells}
    for column, count in Counter(picture.column for picture in pictures).items():
        if sum(_is_words(row.text(column)) for row in rows.values()) > count:
            over_text.add(column)
    named, over = {}, Counter((picture.line, picture.column) for picture in pictures)
    for line, column, file in pictures:
        suffix, row = PurePosixPath(file).suffix.lower(), rows.setdefault(line, Row(line, {}))
        if over[line, column] > 1:
            hint = "Move each into its own cell, or delete one. One may belong to a hidden row."
            place = Place(origin, line, column)
            cell = bad_cell("picture", "two pictures lie over this cell", hint, place)
        elif suffix in ART_SUFFIXES and file in files:
            cell = Cell(f"picture-{hashlib.sha256(files[file]).hexdigest()[:12]}{suffix}")
            named[str(cell)] = files[file]
        else:
            message = "this picture is only linked, or is of a kind that cannot be printed"
            hint = "Insert it again from a PNG or JPEG file."
            cell = bad_cell("picture", message, hint, Place(origin, line, column))
        column, cell.is_picture = spare if column in over_text else column, True
        while column in row.cells:
            column = max(column + 1, spare)
        row.cells[column] = cell
    return named


def chosen_sheet(
    path: Path, tabs: Mapping[str, Tab], wanted: SheetChoice, problems: Problems
) -> str | None:
    offered = [title for title, tab in tabs.items() if tab.is_offered]
    if wanted.title is not None:
        named = (
            t
            for t in (wanted.title, *tabs)
            if t in tabs and folded_name(t) == folded_name(wanted.title)
        )
        if (title := next(named, None)) is None:
            message = f"the workbook has no sheet called {quoted(wanted.title)}"
            raise Refusal("reference", message, suggest(wanted.title, tabs), Place(Origin(path)))
        return title
    own = _named_like(wanted.name, tabs if wanted.sharers else offered)
    if (title := own or next(iter(offered), None)) is None:
        return None
    others, place = [each for each in offered if each != title], Place(Origin(path, sheet=title))
    hint = f'To choose, use --sheet NAME, or give {quoted(wanted.name)} "sheet: NAME" in kit.yaml.'
    if (
        not own
        and wanted.sharers
        and (others or any(_named_like(r, [title]) for r in wanted.sharers))
    ):
        message = f"{quoted(wanted.name)} shares this workbook, and no sheet has its name"
        if others and any(_named_like(sharer, [title]) for sharer in wanted.sharers):
            raise Refusal(
                "sheet",
                message,
                f"{hint} It has {', '.join(map(quoted, offered))}.",
                Place(Origin(path)),
            )
        problems.warn("sheet", f"{message}, so it reads the first", hint, place)
    elif others and not (own and wanted.sharers):
        message = f"read the sheet {quoted(title)}, and not {', '.join(map(quoted, others))}"
        problems.notice("other-sheets", message, hint, place)
    return title


def _named_like(name: str, titles: Iterable[str]) -> str | None:
    """The sheet with that name, or else with its plural or its singular."""
    word, by_name = folded_name(name), {folded_name(title): title for title in titles}
    forms = (word, f"{word}s", f"{word}es", f"{word[:-1]}ies", word.removesuffix("s"))
    return next((by_name[form] for form in forms if form in by_name), None)


def _as_text(rows: list[Row], hidden: Collection[int]) -> str:
    """The sheet as lines, for showing beside a problem."""
    lines = [""] * (rows[-1].line if rows else 0)
    for row in rows:
        texts = (row.text(column) for column in row.cells if column not in hidden)
        lines[row.line - 1] = " | ".join(texts).replace("\n", " ")
    return "\n".join(lines)
