"""Files are staged inside the output folder, and moved in together only when all is well."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from generator.manifest import MANIFEST_FILE, Manifest, digest, read_manifest
from generator.problems import Origin, Place, Refusal

_LOCK_FILE, _STAGE = ".woolpress.lock", ".woolpress-stage"
_PATIENCE_SECONDS = 300


class OutputFault(Exception):
    """Nothing more can be written, so the whole run ends."""

    def __init__(self, path: Path, reason: str, hint: str) -> None:
        super().__init__(reason)
        message = f"this cannot be written: {reason}"
        self.refusal = Refusal("output", message, hint, Place(Origin(path)))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise OutputFault(path, "another build is using it", "Wait for that one to end.") from error
    except OSError as error:
        hint = (
            "Close any viewer that has it open, and check that the folder can be written to and"
            " the disk has room; or choose another --out. The earlier files are as they were."
        )
        raise OutputFault(path, error.strerror or str(error), hint) from error


class Output:
    """A context in which one run at a time writes to `root`."""

    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        self._stage = self.root / _STAGE
        self._staged: dict[Path, Path] = {}
        self._entries: dict[str, dict[str, dict[str, Any] | None]] = {}
        self._exit = ExitStack()

    def __enter__(self) -> "Output":
        with writing(self.root), ExitStack() as stack:
            self.root.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(self.root / _LOCK_FILE, timeout=_PATIENCE_SECONDS))
            # A run that was killed leaves its stage behind.
            shutil.rmtree(self._stage, ignore_errors=True)
            self._stage.mkdir()
            stack.callback(shutil.rmtree, self._stage, ignore_errors=True)
            self._exit = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exit.close()

    @contextmanager
    def create(self, folder: str, name: str, entry: dict[str, Any]) -> Iterator[BinaryIO]:
        """A file that will be `folder/name`. If it stays empty, there will be no such file."""
        target, staged = self.root / folder / name, self._stage / f"{len(self._staged)}.new"
        with writing(target):
            with staged.open("wb") as file:
                yield file
            is_written = staged.stat().st_size > 0
            if is_written:
                self._staged[target] = staged
            written = entry | {"sha256": digest(staged)} if is_written else None
            self._entries.setdefault(folder, {})[name] = written

    def commit(self, is_whole: bool) -> None:
        """After a whole run, what the last one wrote and this one did not is removed."""
        stale = []
        for name, entries in self._entries.items():
            folder, manifest = self.root / name, self.root / name / MANIFEST_FILE
            with writing(manifest):
                earlier = read_manifest(folder)
                if earlier is None:
                    reason = "a file that is not a Woolpress manifest has its name"
                    raise OutputFault(manifest, reason, "Move that file away.")
                kept = {} if is_whole else earlier.files
                # A reprint of a few cards still remembers the whole deck, for --since.
                files = {path: e for path, e in kept.items() if path not in entries}
                files |= {path: kept.get(path, {}) | e for path, e in entries.items() if e}
                stale += [
                    (folder / p, e["sha256"]) for p, e in earlier.files.items() if p not in files
                ]
                if files or earlier.files:
                    self._staged[manifest] = self._stage / f"{len(self._staged)}.new"
                    self._staged[manifest].write_bytes(Manifest(files).as_bytes())
        self._move_in()
        for path, sha256 in stale:
            # A file that someone has changed since is theirs now.
            with suppress(OSError):
                if path.resolve().is_relative_to(self.root.resolve()) and digest(path) == sha256:
                    path.unlink()

    def _move_in(self) -> None:
        """Each move is atomic, and if one fails the earlier ones are undone."""
        with ExitStack() as undo:
            for target, staged in self._staged.items():
                with writing(target):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    kept = staged.with_suffix(".old")
                    if target.exists():
                        _keep(target, kept)
                    staged.replace(target)
                undo.callback(_put_back, kept, target)
            undo.pop_all()


def _keep(path: Path, kept: Path) -> None:
    try:
        os.link(path, kept)
    except OSError:  # a memory stick has no links
        shutil.copyfile(path, kept)


def _put_back(kept: Path, target: Path) -> None:
    with suppress(OSError):
        kept.replace(target) if kept.exists() else target.unlink()
