"""Which row of a table names its columns. Where a row could be either, it is kept as an entry."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.sources.rows import TITLE_ROWS, Row, Wanted
from generator.sources.styled import is_bold, unmarked
from generator.sources.values import folded

_NUMBER = re.compile(r"[-+−$€£]?\d[\d.,]*\s?%?")
# How many rows are looked at, to see what a column is like.
_SAMPLE = 200


class Header(NamedTuple):
    # Among the rows, or None if there is no header.
    index_: int | None
    is_guess: bool


def find_header(rows: Sequence[Row], wanted: Wanted) -> Header:
    top = rows[:TITLE_ROWS]
    known = [sum(wanted.known(row.texts)) for row in top]
    if wanted.is_roster and any(known):
        return Header(known.index(max(known)), is_guess=False)
    if (wide := _first_wide(top)) is None:
        return _of_one_column(top, known)
    for index, row in enumerate(top):
        # Below the first wide row, a known name is data unless that row was only a title.
        is_whole = index <= wide + 2 and known[index] == len(row.cells) > 1
        is_whole = is_whole and not _is_lower_case(top[wide])
        is_placed = index <= wide or is_whole or len(row.cells) > len(top[wide].cells)
        is_best = 0 < known[index] == max(known[: index + 3])
        could_be_card = wanted.unnamed is not None and _is_definition(row, wanted)
        if is_best and is_placed and not could_be_card:
            # As "name" beside "nombre".
            is_half_known = known[index] < len(row.cells) == 2 and _is_lower_case(row)
            is_doubtful = is_half_known and not _stands_out(row, rows[index + 1 : _SAMPLE], wanted)
            return Header(index, is_guess=is_doubtful and wanted.unnamed is not None)
    is_header = wanted.unnamed is None or _stands_out(top[wide], rows[wide + 1 : _SAMPLE], wanted)
    return Header(wide if is_header else None, is_guess=True)


def _is_lower_case(row: Row) -> bool:
    return all(text.islower() for text in row.texts)


def _first_wide(top: Sequence[Row]) -> int | None:
    widest = max((len(row.cells) for row in top), default=0)
    # A narrower row with a gap below it is a title, however many cells it has.
    titles = {
        a.line for a, b in pairwise(top) if len(a.cells) < len(b.cells) and b.line > a.line + 1
    }
    wide = (n for n, r in enumerate(top) if 2 * len(r.cells) > widest > 1 and r.line not in titles)
    return next(wide, None)


def _of_one_column(top: Sequence[Row], known: Sequence[int]) -> Header:
    """In a list of words, "Word" is one of them unless it comes first or under a title."""
    for index in range(min(len(top), 4)):
        has_gap = index > 0 and top[index].line > top[index - 1].line + 1
        above = [row.texts[0] for row in top[:index]]
        are_titles = all(re.search(r"[\d:]", text) or (has_gap and " " in text) for text in above)
        if known[index] and (are_titles or (has_gap and index == 1)):
            return Header(index, is_guess=False)
    return Header(None, is_guess=True)


def _is_definition(row: Row, wanted: Wanted) -> bool:
    """As "title" beside "the name of a book"."""
    others = [
        text
        for text, is_known in zip(row.texts, wanted.known(row.texts), strict=True)
        if not is_known
    ]
    return len(row.cells) < 4 and any(_is_wordy(text) and text[-1] not in "?:)" for text in others)


def _is_wordy(text: str) -> bool:
    return len(text.split()) > 3


def _stands_out(row: Row, body: Sequence[Row], wanted: Wanted) -> bool:
    """Whether the row is unlike those below it in a way that only a header would be."""
    columns = [
        (unmarked(cell), [unmarked(each.cells[n]) for each in body if n in each.cells])
        for n, cell in row.cells.items()
    ]
    if not body or any(_NUMBER.fullmatch(top) or top in below for top, below in columns):
        return False
    if all(map(is_bold, row.cells.values())) and not all(map(is_bold, body[0].cells.values())):
        return True
    if any(_is_wordy(top) for top, _ in columns):
        return False
    is_capitalised = all(top[0].isupper() for top, _ in columns)
    has_kinds = any(_names_a_few_kinds(top, below) for top, below in columns if below)
    # Flash cards have two columns. A wider table has a header as a rule.
    if has_kinds if wanted.is_roster else len(columns) > 2 and (is_capitalised or has_kinds):
        return True
    return any(_is_unlike(top, below, is_capitalised) for top, below in columns if below)


def _names_a_few_kinds(top: str, below: list[str]) -> bool:
    """As "Gender" above F and M, but not 7A above 7B."""
    return top.isalpha() and len(top) > 2 and 2 * len(set(map(folded, below))) <= len(below)


def _is_unlike(top: str, below: list[str], is_capitalised: bool) -> bool:
    return (
        all(map(_NUMBER.fullmatch, below))
        or (is_capitalised and all(text[0].islower() for text in below))
        or (top.islower() and len(below) > 1 and all(text[0].isupper() for text in below))
        or (top.isascii() and not any(re.search("[A-Za-z]", text) for text in below))
        or (" " not in top and len(below) > 1 and all(len(text.split()) > 2 for text in below))
    )
