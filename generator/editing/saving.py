"""Writing an edited file: never over a change made elsewhere, and so that it can be undone."""

import shutil
import threading
from collections import deque
from pathlib import Path

from generator.editing.text_file import version_of
from generator.output.moving import writing
from generator.problems import Refusal
from generator.sources.files import read_bytes

_UNDO_STEPS = 100


def changed_elsewhere() -> Refusal:
    message = "the file has changed on disk since it was opened here, so nothing was saved"
    return Refusal("conflict", message, "Open the newer file. What you typed stays in its fields.")


class Saves:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        # Each save's file, the bytes that it replaced, and the version that it left.
        self._done: deque[tuple[Path, bytes, str]] = deque(maxlen=_UNDO_STEPS)

    def __len__(self) -> int:
        return len(self._done)

    def save(self, path: Path, version: str, data: bytes) -> None:
        with self._lock:
            self._done.append((path, _replace(path, version, data), version_of(data)))

    def undo(self) -> Path:
        with self._lock:
            if not self._done:
                raise Refusal(
                    "edit", "there is nothing to undo", "Only saves from this page can be."
                )
            path, before, version = self._done[-1]
            _replace(path, version, before)
            return self._done.pop()[0]


def _replace(path: Path, version: str, data: bytes) -> bytes:
    """Returns what the file held."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.saving")
    with writing(path):
        try:
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(data)
            shutil.copymode(path, draft)
            if version_of(before := read_bytes(path)) != version:
                raise changed_elsewhere()
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return before
