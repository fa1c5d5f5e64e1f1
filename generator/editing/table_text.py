"""Cells in CSV, tabbed text or a plain list, changed where they stand."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.editing.fields import Entry, Field, cannot
from generator.editing.text_file import BREAK, line_end, with_plain_line_ends
from generator.tables.splitting import separator_of


class _Row(NamedTuple):
    first_line: int
    last_line: int
    cells: list[re.Match[str]]


class TableText:
    def __init__(self, text: str, suffix: str, header_line: int | None) -> None:
        """`header_line` is None for a table with no header."""
        self._header_line = header_line
        self._is_list = suffix == ".txt" and not re.search(r"\S *\t+ *\S", text)
        self._separator = separator_of(with_plain_line_ends(text), suffix)
        self._is_list &= self._separator == "\t"
        sign = re.escape(self._separator)
        bare = rf"[^\r\n{sign}]*"
        in_quotes = rf' *"(?:[^"]|"")*+"(?![^\r\n{sign}])'
        self._cell = re.compile(r"[^\r\n]*" if self._is_list else f"{in_quotes}|{bare}")

    def entries(self, text: str) -> list[Entry]:
        rows = {
            n: row for n, row in enumerate(self._rows(text)) if any(map(self._value, row.cells))
        }
        header = next((row for row in rows.values() if row.first_line == self._header_line), None)
        if header:
            names = {n: name for n, cell in enumerate(header.cells) if (name := self._value(cell))}
        else:
            count = max((len(row.cells) for row in rows.values()), default=0)
            names = {n: f"column {n + 1}" if count > 1 else "text" for n in range(count)}
        return [
            Entry(
                row.first_line,
                row.last_line,
                [
                    Field(
                        f"{index} {n}",
                        name,
                        self._value(row.cells[n]) if n < len(row.cells) else "",
                    )
                    for n, name in names.items()
                ],
            )
            for index, row in rows.items()
            if row.first_line > (self._header_line or 0)
        ]

    def with_value(self, text: str, key: str, value: str) -> str:
        index, column = map(int, key.split())
        cells = list(self._rows(text))[index].cells
        if self._is_list and re.search("[\n\t]", value):
            raise cannot("a plain list has one line for each entry, with no tabs")
        if column < len(cells):
            (start, end), old = cells[column].span(), cells[column][0]
            lead = old[: len(old) - len(old.lstrip(" "))]
        else:
            start = end = cells[-1].end()
            old, lead = "", self._separator * (column + 1 - len(cells))
        # Any separator is put in quotes, or the file might be taken to use that one.
        has_sign = re.search('[\n",;\t]', value) or self._separator in value
        if not self._is_list and (self._is_quoted(old) or has_sign):
            value = '"' + value.replace('"', '""').replace("\n", line_end(text)) + '"'
        return text[:start] + lead + value + text[end:]

    def _rows(self, text: str) -> Iterator[_Row]:
        at, line = 0, 1
        while at < len(text):
            cells = []
            while cell := self._cell.match(text, at):
                cells.append(cell)
                at = cell.end() + 1
                if self._is_list or text[cell.end() : at] != self._separator:
                    break
            last = line + len(BREAK.findall(text, cells[0].start(), cells[-1].end()))
            yield _Row(line, last, cells)
            at, line = at + (text[at - 1 : at + 1] == "\r\n"), last + 1

    def _is_quoted(self, cell: str) -> bool:
        return not self._is_list and bool(re.fullmatch(r' *"(?:[^"]|"")*+"', cell))

    def _value(self, cell: re.Match[str]) -> str:
        text = cell[0].strip()
        return with_plain_line_ends(
            text[1:-1].replace('""', '"') if self._is_quoted(cell[0]) else text
        )
