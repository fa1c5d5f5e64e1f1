"""The files that one kit gives, with what its manifest will say of them."""

import hashlib
import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from generator.output.disk.moving import writing
from generator.output.manifest import Entry
from generator.problems import Refusal, quoted


@dataclass
class FileSet:
    # Within the output folder, such as "my-game" or "my-game/png".
    folder: str
    # After a whole run, files of the last run that were not made again are removed.
    is_whole: bool
    # By path within `folder`.
    contents: dict[str, bytes] = field(default_factory=dict)
    # None for a file that is no longer made.
    entries: dict[str, Entry | None] = field(default_factory=dict)
    rounds: list[Entry] = field(default_factory=list)
    # For every entry: what a later build needs, to tell whether the file agrees with its own.
    made_with: Entry = field(default_factory=dict)
    _names: dict[str, str] = field(default_factory=dict)

    def add(self, name: str, data: bytes, entry: Entry) -> None:
        """Empty `data` records that the file is no longer made."""
        if (other := self._names.get(name.casefold())) is not None:
            message = f"{quoted(other)} and {quoted(name)} would be one file on Windows and macOS"
            raise Refusal("file-name", message, "Rename one of the parts.")
        self._names[name.casefold()] = name
        self.entries[name] = (
            entry | self.made_with | {"sha256": hashlib.sha256(data).hexdigest()} if data else None
        )
        if data:
            self.keep(name, data)

    def keep(self, name: str, data: bytes) -> None:
        self.contents[name] = data

    def read(self, name: str) -> bytes:
        return self.contents[name]


class SpooledFileSet(FileSet):
    """A FileSet that keeps its bytes in a scratch file, since pictures can outgrow memory."""

    def __init__(self, folder: str, is_whole: bool, scratch: BinaryIO) -> None:
        super().__init__(folder, is_whole)
        self._scratch, self._spans = scratch, dict[str, tuple[int, int]]()

    def keep(self, name: str, data: bytes) -> None:
        with writing(Path(tempfile.gettempdir())):
            self._spans[name] = self._scratch.seek(0, os.SEEK_END), self._scratch.write(data)

    def read(self, name: str) -> bytes:
        start, length = self._spans[name]
        self._scratch.seek(start)
        return self._scratch.read(length)
