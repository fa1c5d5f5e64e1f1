"""Files are staged inside the output folder, and moved in together only when all is well."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from generator.manifest import MANIFEST_FILE, Manifest, digest, read_manifest
from generator.problems import Origin, Place, Refusal

_LOCK_FILE, _STAGING = ".woolpress.lock", ".woolpress-stage"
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


@dataclass
class Stage:
    """Where one process's files wait. With no `place`, a run writes nothing."""

    root: Path
    place: Path | None
    # By the path that each will have.
    files: dict[Path, Path] = field(default_factory=dict)
    # By folder and name, what the manifests will say; None for a file that is no longer made.
    entries: dict[str, dict[str, dict[str, Any] | None]] = field(default_factory=dict)

    @contextmanager
    def create(self, folder: str, name: str, entry: dict[str, Any]) -> Iterator[BinaryIO]:
        """A file that will be `folder/name`. If it stays empty, there will be no such file."""
        target, staged = self.root / folder / name, Path(f"{self.place}-{len(self.files)}.new")
        with writing(target):
            with staged.open("wb") as file:
                yield file
            is_written = staged.stat().st_size > 0
            if is_written:
                self.files[target] = staged
            written = entry | {"sha256": digest(staged)} if is_written else None
            self.entries.setdefault(folder, {})[name] = written


class Output:
    """A context in which one run at a time writes to `root`, if there is one."""

    def __init__(self, root: Path | None) -> None:
        self._root = (root or Path()).absolute()
        self._staging = self._root / _STAGING if root else None
        self._exit = ExitStack()

    def __enter__(self) -> "Output":
        if self._staging:
            with writing(self._root), ExitStack() as stack:
                self._root.mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(self._root / _LOCK_FILE, timeout=_PATIENCE_SECONDS))
                # A run that was killed leaves its files behind.
                shutil.rmtree(self._staging, ignore_errors=True)
                self._staging.mkdir(exist_ok=True)
                stack.callback(shutil.rmtree, self._staging, ignore_errors=True)
                self._exit = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exit.close()

    def new_stage(self) -> Stage:
        # A killed run's second process may still be writing, so no name is used twice.
        return Stage(self._root, self._staging and self._staging / secrets.token_hex(4))

    def commit(self, stages: list[Stage], is_whole: bool) -> None:
        """After a whole run, what the last one wrote and this one did not is removed."""
        manifests, stale = self.new_stage(), []
        for name, entries in (item for stage in stages for item in stage.entries.items()):
            folder = self._root / name
            earlier = _earlier_files(folder)
            kept = {} if is_whole else earlier
            files = {path: e for path, e in kept.items() if path not in entries}
            # A reprint of a few cards still remembers the whole deck, for --since.
            files |= {path: kept.get(path, {}) | e for path, e in entries.items() if e}
            stale += [(folder / p, e["sha256"]) for p, e in earlier.items() if p not in files]
            if files or earlier:
                with manifests.create(name, MANIFEST_FILE, {}) as file:
                    file.write(Manifest(files).as_bytes())
        _move_in(
            {to: staged for stage in (*stages, manifests) for to, staged in stage.files.items()}
        )
        for path, sha256 in stale:
            # A file that someone has changed since is theirs now.
            with suppress(OSError):
                if path.resolve().is_relative_to(self._root.resolve()) and digest(path) == sha256:
                    path.unlink()


def _earlier_files(folder: Path) -> dict[str, dict[str, Any]]:
    with writing(folder / MANIFEST_FILE):
        manifest = read_manifest(folder)
    if manifest is None:
        reason = "a file that is not a Woolpress manifest has its name"
        raise OutputFault(folder / MANIFEST_FILE, reason, "Move that file away.")
    return manifest.files


def _move_in(files: dict[Path, Path]) -> None:
    """Each move is atomic, and if one fails the earlier ones are undone."""
    with ExitStack() as undo:
        for target, staged in files.items():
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
