"""A list of the moves that a run is about to make, so that the next can finish them if it dies."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.output.manifest import digest, stays_inside

_JOURNAL = "moves.json"


def write_journal(
    out: Path, stage: Path, staged: Mapping[Path, Path], gone: Iterable[Path]
) -> Path:
    """`staged` has each target's new file, and `gone` are the files that are then to be removed."""
    moves = [(target, file.name) for target, file in staged.items()] + [(path, "") for path in gone]
    rows = [(path.relative_to(out).as_posix(), name, _digest(path)) for path, name in moves]
    # Half a journal must never be found.
    (unfinished := stage / f"{_JOURNAL}.part").write_text(json.dumps(rows), encoding="utf-8")
    return unfinished.replace(stage / _JOURNAL)


def finish_moves(out: Path, stage: Path) -> None:
    """Finishes a killed run's moves, but keeps any file edited since the journal was written."""
    rows = []
    with suppress(FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        stored = json.loads((stage / _JOURNAL).read_bytes())
        rows = [(str(path), str(name), was) for path, name, was in stored]
    for path, name, was in rows:
        target, staged = out / path, stage / name
        # The journal may have come with an untrusted kit, so check its paths.
        if not (stays_inside(path) and stays_inside(name)) or _digest(target) != was:
            continue
        if not all(each.resolve().is_relative_to(out.resolve()) for each in (target, staged)):
            continue
        if not name:
            target.unlink(missing_ok=True)
        elif staged.is_file():
            target.parent.mkdir(parents=True, exist_ok=True)
            staged.replace(target)


def _digest(path: Path) -> str:
    return digest(path) if path.is_file() else ""
