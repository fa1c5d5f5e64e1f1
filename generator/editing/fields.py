"""What the editor needs of a data file, whatever its kind: its entries and their fields."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from generator.editing.text_file import LINE, line_end
from generator.problems import Refusal


class Field(NamedTuple):
    # Names it within the file, and stays the same when other values change.
    key: str
    label: str
    value: str


class Entry(NamedTuple):
    """A card's record, or a row. Lines count from 1."""

    first_line: int
    last_line: int
    fields: Sequence[Field]
    # It has its lines to itself, and so can be copied or deleted with them.
    stands_alone: bool = True


class DataText(Protocol):
    def entries(self, text: str) -> list[Entry]: ...
    def with_value(self, text: str, key: str, value: str) -> str: ...


def cannot(message: str) -> Refusal:
    return Refusal("edit", message, "Change it another way, or edit the file as text.")


def with_entries_copied(text: str, entries: Sequence[Entry]) -> str:
    lines, first, last = _lines_of(text, entries)
    copied = "".join(lines[first:last])
    gap = "" if copied.endswith(("\r", "\n")) else line_end(text)
    return "".join([*lines[:last], gap, copied, *lines[last:]])


def without_entries(text: str, entries: Sequence[Entry]) -> str:
    lines, first, last = _lines_of(text, entries)
    return "".join(lines[:first] + lines[last:])


def _lines_of(text: str, entries: Sequence[Entry]) -> tuple[list[str], int, int]:
    if not entries or not all(entry.stands_alone for entry in entries):
        raise cannot("this card shares its lines with something else")
    return LINE.findall(text), entries[0].first_line - 1, entries[-1].last_line
