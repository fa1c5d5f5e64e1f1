"""Writing edited files, all or none, so that each save can be undone and done again."""

import secrets
import shutil
import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from generator.editing.edits import Edit, Edited
from generator.editing.text_file import TextFile
from generator.problems import Origin, Place, Refusal
from generator.sources.files import decoded, read_bytes

_UNDO_STEPS = 100
# Carries an edit over to a file's present text.
Apply = Callable[[Path, str, Edit], Edited]


class Written(NamedTuple):
    before: bytes
    after: bytes
    # Undoes the save when the file has changed since, so that `before` cannot be restored.
    inverse: Edit


class Save(NamedTuple):
    key: str
    label: str
    files: Mapping[Path, Written]


class Saves:
    def __init__(self) -> None:
        # Held from reading a file to writing it, so that two tabs take turns.
        self.lock = threading.RLock()
        self.done: deque[Save] = deque(maxlen=_UNDO_STEPS)
        self.undone: deque[Save] = deque()

    def save(self, label: str, files: Mapping[Path, Written]) -> None:
        if changed := {path: each for path, each in files.items() if each.before != each.after}:
            _write_all(changed)
            self.done.append(Save(secrets.token_hex(4), label, changed))
            self.undone.clear()

    def reverse(self, key: str, apply: Apply, is_redo: bool) -> Save:
        """`key` names the save that the person was told of, which must still be the next."""
        source, target = (self.undone, self.done) if is_redo else (self.done, self.undone)
        with self.lock:
            if not source or source[-1].key != key:
                hint = "Another tab has saved, or Woolpress was started again. Nothing has changed."
                raise Refusal("edit", "that is no longer the last save", hint)
            files = {path: _reversed(path, each, apply) for path, each in source[-1].files.items()}
            _write_all(files)
            target.append(source.pop()._replace(files=files))
            return target[-1]


def _reversed(path: Path, written: Written, apply: Apply) -> Written:
    file = TextFile.read(path)
    try:
        result = apply(path, file.text, written.inverse)
    except Refusal as refusal:
        if file.data == written.after:
            return Written(
                file.data, written.before, Edit(decoded(written.before)[0], text=file.text)
            )
        message = "the same place has been changed since, so the file is left as it is"
        raise Refusal("edit", message, "Change it by hand.", Place(Origin(path))) from refusal
    data = written.before if file.data == written.after else file.encoded(result.text)
    return Written(file.data, data, result.inverse)


def _write_all(files: Mapping[Path, Written]) -> None:
    with ExitStack() as undo:
        for path, (before, after, _) in files.items():
            _replace(path, before, after)
            undo.callback(_replace, path, after, before)
        undo.pop_all()


def _replace(path: Path, expected: bytes, data: bytes) -> None:
    path = path.resolve()
    draft = path.with_name(f".{path.name}.saving")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(data)
        shutil.copymode(path, draft)
        if read_bytes(path) != expected:
            raise Refusal("edit", "the file changed just as it was being saved", "Save again.")
        draft.replace(path)
    except OSError as error:
        hint = (
            "If it is open in Excel or another program, close it there and save again here."
            if isinstance(error, PermissionError)
            else "Check that the disk has room, and save again."
        )
        message = f"this file cannot be saved: {error.strerror}. What you typed is kept"
        raise Refusal("held", message, hint, Place(Origin(path))) from error
    finally:
        draft.unlink(missing_ok=True)
