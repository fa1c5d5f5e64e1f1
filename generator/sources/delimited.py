"""Text cut into rows and cells at a separator, with a spreadsheet's quotes."""

import csv
import io
from collections.abc import Iterator

from generator.problems import Origin, Place, Refusal

# For one column: a control character that text never holds.
NO_SEPARATOR = "\x1f"


def split_lines(origin: Origin, delimiter: str, skip: int = 0) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells, after the first `skip` lines."""
    text = io.StringIO("".join(origin.text.split("\n", skip)[skip:]))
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
