"""Moving files into place, all or none, and saying why a file cannot be written."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from generator.problems import Origin, Place, Refusal


def cannot_write(path: Path, reason: str, hint: str) -> Refusal:
    return Refusal("output", f"this cannot be written: {reason}", hint, Place(Origin(path)))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = (
            "Close any viewer that has it open, and check that the folder can be written to and"
            " the disk has room; or choose another --out. The earlier files are as they were."
        )
        raise cannot_write(path, error.strerror or str(error), hint) from error


def move_in(files: dict[Path, Path], before_undoing: Callable[[], None] = lambda: None) -> None:
    """Each move is atomic, and if one fails the earlier ones are undone."""
    with ExitStack() as undo, ExitStack() as first:
        first.callback(before_undoing)
        for target, staged in files.items():
            with writing(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                kept = staged.with_suffix(".old")
                if target.exists():
                    _keep(target, kept)
                staged.replace(target)
            undo.callback(_put_back, kept, target)
        first.pop_all()
        undo.pop_all()


def _keep(path: Path, kept: Path) -> None:
    # A memory stick has no links, and Windows cannot remove a link to a file that a viewer holds.
    if os.name != "nt":
        with suppress(OSError):
            return os.link(path, kept)
    shutil.copyfile(path, kept)


def _put_back(kept: Path, target: Path) -> None:
    with suppress(OSError):
        kept.replace(target) if kept.exists() else target.unlink()
