"""Where the lines of a text divide into cells."""

import csv
import io
import re
from collections import Counter
from dataclasses import replace
from itertools import product

from generator.problems import Origin, Place, Problems, Refusal, counted
from generator.sources.delimited import NO_SEPARATOR, split_lines
from generator.sources.rows import TITLE_ROWS, Row, Table, filled_rows, is_fence
from generator.tables.header import Counting
from generator.tables.reading import Request

_SAMPLE = 16_384
_STATED = re.compile(r'(?i)"?sep=([^"\n])"?[,;]* *$')
_LIST_MARK = re.compile(r"^(\d{1,3}[.)]|[-*•])\s+")
# Between two numbers, a dash, a colon or a comma is part of a sum, a time or a number.
_DASH = re.compile(r"(?<![\d ])(?: +[-–—]|- |[–—])|(?: [-–—]|[–—])(?! ?\d)")
_SPACED_DASH = re.compile(r"(?<![\d ]) +[-–—] | [-–—] (?!\d)")
_SIGNS = [
    re.compile(r"\|"),
    re.compile(r"(?<![<>])=(?!>)"),
    _DASH,
    re.compile(r"(?<!\d)[:：]|:(?!\d)"),
    re.compile(r"(?<!\d)[,，]|,(?!\d)"),
]
Lines = list[tuple[int, list[str]]]


def text_table(origin: Origin, request: Request, count: Counting, problems: Problems) -> Table:
    suffix, skip = origin.path.suffix.lower(), int(bool(_STATED.match(origin.lines[0])))
    separator = separator_of(origin.text, suffix) if skip else _separator(origin, request, count)
    typed = ((n, line.split(separator or NO_SEPARATOR)) for n, line in enumerate(origin.lines, 1))
    try:
        lines = list(split_lines(origin, separator, skip)) if separator else list(typed)
    except Refusal:
        # A spreadsheet puts quotes around some cells. In other text, quotes are just text.
        if suffix != ".txt":
            raise
        lines = list(typed)[skip:]
    # A kit's own .tsv may leave out the tabs of its empty cells.
    is_pasted = suffix == ".txt" or (suffix == ".tsv" and request.main)
    if separator == "\t" and is_pasted and not request.is_roster:
        lines = _joined(lines, origin, problems)
    return Table(origin, filled_rows(lines, origin), separator=separator)


def _separator(origin: Origin, request: Request, count: Counting) -> str:
    """The cell separator, or "" for a plain list, in which commas and quotes are text."""
    suffix, lines = origin.path.suffix.lower(), list(filter(str.strip, origin.lines[:_SAMPLE]))
    if suffix == ".tsv" or (suffix == ".txt" and any("\t" in line.strip() for line in lines)):
        return "\t"
    likeliest = separator_of(origin.text, suffix)
    for line, sign in product(lines[:TITLE_ROWS], (likeliest, *",;|")):
        # One known name is enough in "Name,Age", but not in "Student, Test" below the pupils.
        is_one_enough = request.is_roster and (line in lines[:2] or f"{sign} " not in line)
        if sign in line and count(line.split(sign)) > (not is_one_enough):
            return sign
    if suffix == ".txt":
        return ""
    # With no header, "Kim, Jo" is one name, and a comma in a few lines is punctuation.
    sign = ",(?! )" if request.is_roster and likeliest == "," else re.escape(likeliest)
    is_one_column = 2 * sum(bool(re.search(sign, line)) for line in lines) < len(lines)
    is_list = request.is_roster or (request.roles and request.main)
    return NO_SEPARATOR if is_list and is_one_column else likeliest


def separator_of(text: str, suffix: str) -> str:
    """The one that a first line such as "sep=|" states, or else the most regular."""
    if stated := _STATED.match(text.partition("\n")[0]):
        return stated[1]
    if suffix != ".csv":
        return "\t"
    sample = text if len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0]
    signs = "\t;," + "|" * all("|" in line for line in sample.split("\n")[1:] if line)
    scores = {sign: _regularity(sample, sign) for sign in signs}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best][0] else NO_SEPARATOR


def _regularity(sample: str, separator: str) -> tuple[float, bool]:
    rows = list(csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # Rows of one width count twice. A quote is left in a cell where the row was cut wrongly.
    score = widths.total() + max(widths.values(), default=0)
    score -= sum(any(cell.count('"') % 2 for cell in row) for row in rows if len(row) > 1)
    # A sign with a space after it is probably punctuation.
    return max(score, 0), sample.count(f"{separator} ") * 2 < sample.count(separator)


def _joined(lines: Lines, origin: Origin, problems: Problems) -> Lines:
    """A line that has no tab goes on from the cell above."""
    # A stray tab does not make a plain list into a table.
    if 5 * sum(len(cells) > 1 for _, cells in lines) < sum(bool(cells) for _, cells in lines):
        return lines
    kept, joined = Lines(), []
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


def split_at_a_sign(rows: list[Row]) -> list[Row]:
    """Splits one column in two at a sign on every line. With 4+ rows, the first may lack it."""
    if len(rows) < 2 or any(len(row.cells) > 1 for row in rows):
        return rows
    texts, first = [next(iter(row.cells.values())) for row in rows], len(rows) > 3
    if all(map(_LIST_MARK.match, texts[first:])):
        texts = [_LIST_MARK.sub("", text) for text in texts]
    ranks = {}
    for order, sign in enumerate(_SIGNS):
        if all(found := [sign.search(text[:-1], 1) for text in texts[first:]]):
            # A bar or an equals sign is seldom punctuation, and a comma often is.
            # Of a dash and a colon, the earlier divides the line.
            ranks[sign] = (0, 1, 2, 2, 3)[order], sum(each.start() for each in found if each)
    if not ranks:
        return rows
    sign = min(ranks, key=ranks.__getitem__)
    # In "die Katze, -n - cat", the first dash belongs to the ending.
    signs = (_SPACED_DASH if sign is _DASH and _SPACED_DASH.search(t) else sign for t in texts)
    most = 0 if sign is _SIGNS[0] else 1
    cells = (own.split(text.strip("| "), most) for own, text in zip(signs, texts, strict=True))
    return [
        replace(row, cells={n: cell.strip() for n, cell in enumerate(each, 1) if cell.strip()})
        for row, each in zip(rows, cells, strict=True)
    ]
