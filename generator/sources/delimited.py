"""Rows from CSV, TSV and plain lists."""

import csv
import io
from collections.abc import Iterator

from generator.problems import Origin, Place, Refusal


def split_lines(origin: Origin) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells."""
    text, suffix = origin.text, origin.path.suffix.lower()
    if suffix == ".txt" and not any("\t" in line.strip() for line in origin.lines):
        yield from ((number, [line]) for number, line in enumerate(origin.lines, 1))
        return
    delimiter = _sniffed(text) if suffix == ".csv" else "\t"
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(
            "csv",
            "a quote in this row is not closed, or text follows it, or a cell is far too long",
            'Put the whole cell in quotes, and double each quote inside: "Say ""baa"" twice".',
            Place(origin, line),
        ) from error


def _sniffed(text: str) -> str:
    import clevercsv

    dialect = clevercsv.Sniffer().sniff(text[:16384], delimiters=[",", ";", "\t"])
    # One column has no separator; a control character that text never holds stands in.
    return str(dialect.delimiter or "\x1f") if dialect else ","
