"""CSV for a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable

# A spreadsheet takes these for a formula, a number or a truth, unless an apostrophe comes first.
_NOT_TEXT = re.compile(r"'*([-+=@\d]|(true|false)$)", re.IGNORECASE)


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    csv.writer(file := io.StringIO()).writerows(map(_guarded, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _guarded(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _NOT_TEXT.match(value) else value


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _NOT_TEXT.match(text) else text
