"""Bytes and text from a file, within the size limit."""

import logging
import re
import unicodedata
from pathlib import Path

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, TooMuch, unreadable

ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
# A no-break space is meant after a number, and beside French punctuation.
_PASTED_SPACE = re.compile(r"(?<![\d«])\xa0(?![!?:;»])")
# Composing a letter's accents takes time by the square of their number.
_PILE_OF_MARKS = re.compile(rf"(?<![^\w\0-\x7f])[^\w\0-\x7f]{{{limits.SIGNS_IN_A_ROW + 1}}}")

# The decoder logs a complaint about an empty file, and only the front ends may print.
logging.getLogger("bs4").addHandler(logging.NullHandler())


def read_bytes(path: Path) -> bytes:
    place = Place(Origin(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise unreadable(error, path) from error
    if len(data) > limits.FILE_BYTES:
        raise TooMuch(
            f"the file is larger than {limits.FILE_BYTES // 10**6} MB",
            "Split it, or make it smaller.",
            place,
        )
    return data


def tidied(text: str, place: Place) -> str:
    """With accents composed, one kind of line end, and pasted spaces made ordinary."""
    if not text.isascii() and (found := _PILE_OF_MARKS.search(text)):
        message = f"there are more than {limits.SIGNS_IN_A_ROW:,} accents or symbols in a row"
        line = place.line or text.count("\n", 0, found.start()) + 1
        raise TooMuch(message, "Remove them.", place._replace(line=line))
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    return _PASTED_SPACE.sub(" ", text) if "\xa0" in text else text


def read_text(path: Path, problems: Problems) -> Origin:
    from bs4 import UnicodeDammit

    decoded = UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "cp1252"])
    origin = Origin(path, tidied(decoded.unicode_markup or "", Place(Origin(path))))
    if "\0" in origin.text:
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


def too_many_entries(place: Place | None) -> TooMuch:
    message = f"there are more than {limits.PIECES:,} entries"
    return TooMuch(message, "Split them into several decks.", place)
