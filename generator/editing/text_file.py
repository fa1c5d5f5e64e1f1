"""A text file exactly as it is on disk, so that it can be written back the same way."""

import codecs
import hashlib
import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from generator.problems import Refusal, quoted
from generator.sources.files import decoded, read_bytes

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
BREAK = re.compile(r"\r\n|\r|\n")
LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


@dataclass(frozen=True)
class TextFile:
    data: bytes
    # With its own line ends.
    text: str
    encoding: str

    @classmethod
    def read(cls, path: Path) -> "TextFile":
        data = read_bytes(path)
        return cls(data, *decoded(data))

    @property
    def version(self) -> str:
        return version_of(self.data)

    def encoded(self, text: str, as_utf8: bool = False) -> bytes:
        if as_utf8:
            # Excel needs the mark to know UTF-8.
            return text.encode("utf-8-sig", errors="replace")
        mark = next((mark for mark in _MARKS if self.data.startswith(mark)), b"")
        try:
            data = mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            message = (
                f"the file is saved as {self.encoding}, which has no {quoted(text[error.start])}"
            )
            raise Refusal(
                "encoding", message, "Save it as UTF-8, which has every character."
            ) from None
        if decoded(data)[0] != text:
            message = f"saved as {self.encoding}, this text would be read back wrongly"
            raise Refusal("encoding", message, "Save it as UTF-8.")
        return data


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def line_end(text: str) -> str:
    return found[0] if (found := BREAK.search(text)) else "\n"


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def retyped(text: str, typed: str) -> str:
    """`typed` comes from a browser, with plain line ends. Unchanged lines keep their own."""
    old, new = LINE.findall(text), LINE.findall(with_plain_line_ends(typed))
    changes = SequenceMatcher(None, list(map(with_plain_line_ends, old)), new).get_opcodes()
    return "".join(
        "".join(old[a:b]) if kind == "equal" else "".join(new[c:d]).replace("\n", line_end(text))
        for kind, a, b, c, d in changes
    )
