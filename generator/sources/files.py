"""Bytes and text from a file, within the size limit."""

import unicodedata
from pathlib import Path

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, TooMuch


def read_bytes(path: Path) -> bytes:
    place = Place(Origin(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(
            "unreadable",
            f"the file cannot be read: {error.strerror}",
            "Check its name, and close any program that holds it.",
            place,
        ) from error
    if len(data) > limits.FILE_BYTES:
        raise TooMuch(
            f"the file is larger than {limits.FILE_BYTES // 10**6} MB",
            "Split it, or make it smaller.",
            place,
        )
    return data


def read_text(path: Path, problems: Problems) -> Origin:
    """The file's text, with accents composed and one kind of line end."""
    from bs4 import UnicodeDammit

    decoded = UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "cp1252"])
    text = unicodedata.normalize("NFC", decoded.unicode_markup or "")
    origin = Origin(path, text.replace("\r\n", "\n").replace("\r", "\n"))
    if "\0" in text:
        raise Refusal(
            "not-text",
            "this is not a text file, or it is UTF-16 with no byte-order mark",
            'Save it as "CSV UTF-8", as .xlsx, or as UTF-8 text.',
            Place(Origin(path)),
        )
    if not (decoded.original_encoding or "utf").startswith("utf"):
        problems.notice(
            "encoding",
            f"the file is not Unicode, so it was read as {decoded.original_encoding}",
            'If accents look wrong, use "Save as CSV UTF-8".',
            Place(origin),
        )
    return origin
