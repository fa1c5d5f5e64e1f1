"""Rows from CSV, tabbed text and plain lists."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from generator.problems import Origin, Place, Problems, Refusal, counted
from generator.sources.rows import Row, Wanted, filled_rows, is_fence

_SAMPLE = 16_384


def text_rows(origin: Origin, wanted: Wanted, problems: Problems) -> list[Row]:
    suffix = ".csv" if _is_pasted_csv(origin, wanted) else origin.path.suffix.lower()
    # A kit's own .tsv may leave out the tabs of its empty cells.
    joins_lines = not wanted.is_roster and (wanted.unnamed is not None or suffix == ".txt")
    if suffix == ".txt" and not any("\t" in line.strip() for line in origin.lines):
        lines = [(number, [line]) for number, line in enumerate(origin.lines, 1)]
    elif suffix == ".csv":
        lines = list(split_lines(origin, sniffed(origin.text)))
    else:
        lines = _tabbed(origin)
    if joins_lines and suffix != ".csv":
        lines = _joined(lines, origin, problems)
    return filled_rows(lines, origin)


def _is_pasted_csv(origin: Origin, wanted: Wanted) -> bool:
    """Commas in a text file are text, unless its first line is as "Term,Definition"."""
    names = re.split("[,;]", origin.text.lstrip().partition("\n")[0])
    return origin.path.suffix.lower() == ".txt" and len(names) > 1 and all(wanted.known(names))


def split_lines(origin: Origin, delimiter: str, skip: int = 0) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells, after the first `skip` lines."""
    text = io.StringIO(origin.text.split("\n", skip)[-1])
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    line = skip + 1
    try:
        for cells in reader:
            yield line, cells
            line = skip + reader.line_num + 1
    except csv.Error as error:
        raise Refusal(
            "csv",
            "a quote in this row is not closed, or text follows it, or a cell is far too long",
            'Put the whole cell in quotes, and double each quote inside: "Say ""baa"" twice".',
            Place(origin, line),
        ) from error


def _tabbed(origin: Origin) -> list[tuple[int, list[str]]]:
    """A spreadsheet puts quotes around some cells. In other tabbed text, quotes are just text."""
    try:
        return list(split_lines(origin, "\t"))
    except Refusal:
        if origin.path.suffix.lower() != ".txt":
            raise
        return [(number, line.split("\t")) for number, line in enumerate(origin.lines, 1)]


def _joined(
    lines: list[tuple[int, list[str]]], origin: Origin, problems: Problems
) -> list[tuple[int, list[str]]]:
    """A line that has no tab goes on from the cell above."""
    # A stray tab does not make a plain list into a table.
    if 5 * sum(len(cells) > 1 for _, cells in lines) < sum(bool(cells) for _, cells in lines):
        return lines
    kept: list[tuple[int, list[str]]] = []
    joined = []
    for number, cells in (line for line in lines if not is_fence(line[1])):
        above = kept[-1][1] if kept else []
        if len(cells) == 1 and cells[0].strip() and len(above) > 1 and not above[-1].isdigit():
            above[-1] += f"\n{cells[0].strip()}"
            joined.append(number)
        elif cells:
            kept.append((number, cells))
    if joined:
        message = (
            f"{counted(len(joined), 'line')} with no tab went on the entry above, from here on"
        )
        hint = "To make such a line an entry of its own, end it with a tab."
        problems.notice("continued", message, hint, Place(origin, joined[0]))
    return kept


def sniffed(text: str) -> str:
    """The separator that makes the most regular table."""
    sample = text if len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0]
    scores = {separator: _regularity(sample, separator) for separator in "\t;,"}
    best = max(scores, key=scores.__getitem__)
    # One column has no separator; a control character that text never holds stands in.
    return best if scores[best][0] else "\x1f"


def _regularity(sample: str, separator: str) -> tuple[float, bool]:
    """How well it divides the rows, and whether it stands as no comma in a sentence does."""
    rows = list(csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # Rows of one width count twice. A quote is left in a cell where the row was cut wrongly.
    score = widths.total() + max(widths.values(), default=0)
    score -= sum(any(cell.count('"') % 2 for cell in row) for row in rows if len(row) > 1)
    return max(score, 0), sample.count(f"{separator} ") * 2 < sample.count(separator)
