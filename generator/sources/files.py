"""Bytes and text from a file, within the size limit."""

import logging
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, TooMuch, unreadable

MARKDOWN_SUFFIXES = (".md", ".markdown")
YAML_SUFFIXES = (".yaml", ".yml")
NESTED_SUFFIXES = (*YAML_SUFFIXES, ".json")
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
# A no-break space is meant after a number, and beside French punctuation.
_PASTED_SPACE = re.compile(r"(?<![\d«])\xa0(?![!?:;»])")
# Composing a letter's accents takes time by the square of their number.
_PILE_OF_MARKS = re.compile(rf"(?<![^\w\0-\x7f])[^\w\0-\x7f]{{{limits.SIGNS_IN_A_ROW + 1}}}")

_unsaved: ContextVar[tuple[Path, bytes] | None] = ContextVar("unsaved", default=None)
_reads: ContextVar[set[Path] | None] = ContextVar("reads", default=None)

# The decoder logs a complaint about an empty file, and only the front ends may print.
logging.getLogger("bs4").addHandler(logging.NullHandler())


@contextmanager
def as_if_saved(path: Path, data: bytes) -> Iterator[None]:
    """Within the block, this thread reads `data` for that file, so an edit can be tried unsaved."""
    token = _unsaved.set((path.resolve(), data))
    try:
        yield
    finally:
        _unsaved.reset(token)


@contextmanager
def files_read() -> Iterator[set[Path]]:
    """Gathers every file that this thread reads within the block."""
    token = _reads.set(paths := set[Path]())
    try:
        yield paths
    finally:
        _reads.reset(token)
        if (outer := _reads.get()) is not None:
            outer |= paths


def read_bytes(path: Path) -> bytes:
    if (unsaved := _unsaved.get()) and path.resolve() == unsaved[0]:
        return unsaved[1]
    place = Place(Origin(path))
    try:
        with path.open("rb") as file:
            # To ask for the limit sets that much memory aside, which is slow on Windows.
            is_small = 0 < os.fstat(file.fileno()).st_size <= limits.FILE_BYTES
            data = file.read(-1 if is_small else limits.FILE_BYTES + 1)
    except OSError as error:
        raise unreadable(error, path) from error
    if len(data) > limits.FILE_BYTES:
        raise TooMuch(
            f"the file is larger than {limits.FILE_BYTES // 10**6} MB",
            "Split it, or make it smaller.",
            place,
        )
    if (paths := _reads.get()) is not None:
        paths.add(path)
    return data


def tidied(text: str, place: Place) -> str:
    """With accents composed, one kind of line end, and pasted spaces made ordinary."""
    if not text.isascii() and (found := _PILE_OF_MARKS.search(text)):
        message = f"there are more than {limits.SIGNS_IN_A_ROW:,} accents or symbols in a row"
        line = place.line or text.count("\n", 0, found.start()) + 1
        raise TooMuch(message, "Remove them.", place._replace(line=line))
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    return _PASTED_SPACE.sub(" ", text) if "\xa0" in text else text


def decoded(data: bytes) -> tuple[str, str]:
    """The text without any byte-order mark, and its encoding."""
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"


def read_text(path: Path, problems: Problems) -> Origin:
    text, encoding = decoded(read_bytes(path))
    origin = Origin(path, tidied(text, Place(Origin(path))))
    if "\0" in origin.text:
        raise Refusal(
            "not-text",
            "this is not a text file, or it is UTF-16 with no byte-order mark",
            'Save it as "CSV UTF-8", as .xlsx, or as UTF-8 text.',
            Place(Origin(path)),
        )
    if not encoding.startswith("utf"):
        problems.notice(
            "encoding",
            f"the file is not Unicode, so it was read as {encoding}",
            'If accents look wrong, use "Save as CSV UTF-8".',
            Place(origin),
        )
    return origin


def too_many_entries(place: Place | None) -> TooMuch:
    message = f"there are more than {limits.PIECES:,} entries"
    return TooMuch(message, "Split them into several decks.", place)
