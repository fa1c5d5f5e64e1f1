"""Cells in CSV, tabbed text or a plain list, changed where they stand."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from generator.editing.data import Data, Key, Node, Route, Splice, cannot, spliced
from generator.editing.text_file import BREAK, line_end, with_plain_line_ends
from generator.problems import quoted
from generator.tables.splitting import separator_of

_IN_QUOTES = r' *"(?:[^"]|"")*+"'


class _Row(NamedTuple):
    line: int
    last_line: int
    cells: list[re.Match[str]]


class TableText(Data):
    def __init__(self, text: str, suffix: str, header_line: int | None) -> None:
        """`header_line` is None for a table with no header."""
        self.text, self._suffix, self._header_line = text, suffix, header_line
        self._separator = separator_of(with_plain_line_ends(text), suffix)
        self._is_list = suffix == ".txt" and not re.search(r"\S *\t+ *\S", text)
        self._is_list &= self._separator == "\t"
        rows = [row for row in self._split() if any(map(self._value, row.cells))]
        self._header = next((row for row in rows if row.line == header_line), None)
        self._rows = [row for row in rows if row.line > (header_line or 0)]
        self.columns = self._columns()
        records: dict[Key, Node] = {n: self._record(row) for n, row in enumerate(self._rows)}
        self.root = Node(0, len(text), 1, 1, is_list=True, children=records)

    def with_values(self, values: Mapping[Route, str]) -> Self:
        by_row: dict[int, dict[int, str]] = defaultdict(dict)
        for route, value in values.items():
            if len(route) != 2 or route[1] not in self.columns or not self.find(route):
                raise cannot(f"the file has no column {quoted(route[-1])}")
            by_row[int(route[0])][self.columns[route[1]]] = value
        changed = self._spliced(n for row, own in by_row.items() for n in self._typed(row, own))
        if len(changed._rows) != len(self._rows):
            raise cannot("a card with nothing in it would no longer be a card")
        return changed

    def with_copies(self, place: Route, source: Data, routes: Sequence[Route]) -> Self:
        ending, index = line_end(self.text), int(place[-1])
        rows = ending.join(self._row_like(source, route) for route in routes)
        if above := self._rows[index - 1] if index else self._header:
            return self._spliced([(above.cells[-1].end(),) * 2 + (ending + rows,)])
        return self._spliced([(0, 0, rows + ending)])

    def without(self, routes: Iterable[Route]) -> Self:
        def whole_lines(node: Node) -> Splice:
            ending = BREAK.match(self.text, node.end)
            return node.start, ending.end() if ending else node.end, ""

        return self._spliced(whole_lines(self.at(route)) for route in routes)

    def _spliced(self, splices: Iterable[Splice]) -> Self:
        return type(self)(spliced(self.text, splices), self._suffix, self._header_line)

    def _typed(self, row: int, values: dict[int, str]) -> Iterator[Splice]:
        cells = self._rows[row].cells
        for column, cell in enumerate(cells):
            if column in values:
                lead = cell[0][: len(cell[0]) - len(cell[0].lstrip(" "))]
                yield *cell.span(), lead + self._spelt(values[column], self._is_quoted(cell[0]))
        more = (self._spelt(values.get(n, "")) for n in range(len(cells), max(values) + 1))
        yield cells[-1].end(), cells[-1].end(), "".join(self._separator + cell for cell in more)

    def _row_like(self, source: Data, route: Route) -> str:
        node = source.at(route)
        layout = self.columns, self._separator
        if isinstance(source, TableText) and (source.columns, source._separator) == layout:
            return source.text[node.start : node.end]
        if lacking := node.fields.keys() - self.columns.keys():
            raise cannot(f"the file has no column {quoted(min(lacking))}")
        cells = {n: self._spelt(node.fields.get(str(key), "")) for key, n in self.columns.items()}
        return self._separator.join(cells.get(n, "") for n in range(max(cells) + 1))

    def _spelt(self, value: str, is_quoted: bool = False) -> str:
        if self._is_list and re.search("[\n\t]", value):
            raise cannot("a plain list has one line for each entry, with no tabs")
        # Any separator is put in quotes, or the file might be taken to use that one.
        has_sign = re.search('[\n",;\t]', value) or self._separator in value
        if self._is_list or not (is_quoted or has_sign):
            return value
        return '"' + value.replace('"', '""').replace("\n", line_end(self.text)) + '"'

    def _columns(self) -> dict[Key, int]:
        """By name, so that a column that is moved is still found."""
        if not self._header:
            count = max((len(row.cells) for row in self._rows), default=1)
            return {f"column {n + 1}" if count > 1 else "text": n for n in range(count)}
        columns: dict[Key, int] = {}
        for index, name in enumerate(map(self._value, self._header.cells)):
            if name or any(any(map(self._value, row.cells[index:][:1])) for row in self._rows):
                is_spare = not name or name in columns
                columns[f"column {index + 1}" if is_spare else name] = index
        return columns

    def _record(self, row: _Row) -> Node:
        span = row.cells[0].start(), row.cells[-1].end(), row.line, row.last_line
        cells = {
            name: Node(*span, value=self._value(row.cells[n]) if n < len(row.cells) else "")
            for name, n in self.columns.items()
        }
        return Node(*span, children=cells)

    def _split(self) -> Iterator[_Row]:
        text, sign, at, line = self.text, re.escape(self._separator), 0, 1
        in_table = rf"{_IN_QUOTES}(?![^\r\n{sign}])|[^\r\n{sign}]*"
        pattern = re.compile(r"[^\r\n]*" if self._is_list else in_table)
        while at < len(text):
            cells = []
            while cell := pattern.match(text, at):
                cells.append(cell)
                at = cell.end() + 1
                if self._is_list or text[cell.end() : at] != self._separator:
                    break
            last = line + len(BREAK.findall(text, cells[0].start(), cells[-1].end()))
            yield _Row(line, last, cells)
            at, line = at + (text[at - 1 : at + 1] == "\r\n"), last + 1

    def _is_quoted(self, cell: str) -> bool:
        return '"' in cell and not self._is_list and bool(re.fullmatch(_IN_QUOTES, cell))

    def _value(self, cell: re.Match[str]) -> str:
        text = cell[0].strip()
        if not self._is_quoted(cell[0]):
            return text
        return with_plain_line_ends(text[1:-1].replace('""', '"'))
