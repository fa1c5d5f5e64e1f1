"""Files are staged inside the output folder, and moved in together only when all is well."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from generator.output.disk.journal import finish_moves, write_journal
from generator.output.disk.moving import cannot_write, move_in, writing
from generator.output.file_set import FileSet
from generator.output.manifest import MANIFEST_FILE, Manifest, digest, owner_of, read_manifest
from generator.problems import Origin, Place, Problems, Refusal, quoted

_LOCK_FILE, _STAGING = ".woolpress.lock", ".woolpress-stage"
_PATIENCE_SECONDS = 300


def write_out(out: Path, sets: Sequence[FileSet], kits: Sequence[Path], problems: Problems) -> None:
    """Writes all of the files or, with a problem, none. `kits` are the folders that made them."""
    out = out.absolute()
    with problems.caught():
        _refuse_links_in_kits(out, kits)
        with locked(out), _staging(out) as stage:
            folders = [_Folder(out, files, problems) for files in sets]
            staged: dict[Path, Path] = {}
            for target, data in (pair for folder in folders for pair in folder.to_write()):
                with writing(target):
                    staged.setdefault(target, stage / f"{len(staged)}.new").write_bytes(data)
            if not problems.failed:
                with writing(out):
                    gone = [path for folder in folders for path in folder.no_longer_made()]
                    journal = write_journal(out, stage, staged, gone)
                move_in(staged, before_undoing=journal.unlink)
                for folder in folders:
                    folder.tidy()


def finish_killed_run(out: Path) -> None:
    """Before a build reads the folder. Any fault is left for `write_out` to report."""
    with suppress(Refusal, OSError):
        if any(out.glob(f"{_STAGING}*")):
            with locked(out.absolute()):
                _clear_stages(out.absolute())


def _clear_stages(out: Path) -> None:
    """A run that was killed leaves its stage behind, and may have moved only some of it in."""
    for left in out.glob(f"{_STAGING}*"):
        finish_moves(out, left)
        shutil.rmtree(left, ignore_errors=True)


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """One run at a time writes to a folder."""
    with ExitStack() as stack:
        with writing(out):
            out.mkdir(parents=True, exist_ok=True)
            _refuse_links(out, out / _LOCK_FILE)
            try:
                stack.enter_context(FileLock(out / _LOCK_FILE, timeout=_PATIENCE_SECONDS))
            except Timeout:
                hint = "Wait for that one to end."
                raise cannot_write(out, "another build is using it", hint) from None
        yield


@contextmanager
def _staging(out: Path) -> Iterator[Path]:
    with writing(out):
        _clear_stages(out)
        folder = tempfile.TemporaryDirectory(prefix=_STAGING, dir=out, ignore_cleanup_errors=True)
    with folder as name:
        yield Path(name)


def _refuse_links_in_kits(out: Path, kits: Sequence[Path]) -> None:
    """A kit may come with its own `out`, and must not lead the files elsewhere."""
    with writing(out):
        for kit in filter(Path.is_dir, kits):
            for folder in out.parents:
                if folder.exists() and folder.samefile(kit):
                    _refuse_links(folder, out)


def _refuse_links(root: Path, path: Path) -> None:
    """Refuses a link at any step between `root` and `path`."""
    for step in (path, *path.parents[: len(path.relative_to(root).parts) - 1]):
        # A junction on Windows is no symlink, but resolves elsewhere too.
        if step.is_symlink() or (
            step.name != ".." and step.resolve() != step.parent.resolve() / step.name
        ):
            hint = "Remove the link, or give the folder that it leads to as --out."
            raise cannot_write(step, "it is a link to somewhere else", hint)


class _Folder:
    """One kit's folder: what it holds, and what it is to hold."""

    def __init__(self, out: Path, files: FileSet, problems: Problems) -> None:
        self._out, self._path, self._files = out, out / files.folder, files
        self._problems, self._remarks = problems, Problems()
        with writing(self._path / MANIFEST_FILE):
            _refuse_links(out, self._path / MANIFEST_FILE)
            earlier = read_manifest(self._path)
        if earlier is None:
            reason = "a file that is not a Woolpress manifest has its name"
            raise cannot_write(self._path / MANIFEST_FILE, reason, "Move that file away.")
        self._earlier, self._manifest = earlier, _updated(earlier, files)
        # Windows and macOS take Rules.pdf and rules.pdf for one file.
        self._listed = {name.casefold(): entry for name, entry in earlier.files.items()}

    def to_write(self) -> Iterator[tuple[Path, bytes]]:
        for name, entry in self._files.entries.items():
            if entry:
                with self._problems.caught(), writing(self._path / name):
                    yield from self._making_room(name, entry["sha256"], "partial" in entry)
                    yield self._path / name, self._files.read(name)
        if self._manifest.files or self._manifest.rounds or self._earlier.files:
            yield self._path / MANIFEST_FILE, self._manifest.as_bytes()

    def _making_room(
        self, name: str, sha256: str, is_partial: bool
    ) -> Iterator[tuple[Path, bytes]]:
        """Refuses to replace a stranger's file, and keeps a copy of one that has been edited."""
        target, listed = self._path / name, self._listed.get(name.casefold())
        _refuse_links(self._out, target)
        if not target.exists() or (found := digest(target)) == sha256:
            return
        is_as_built = found in self._earlier.digests
        if not (listed or is_as_built):
            hint = "Move it away, or choose another --out."
            raise cannot_write(target, "a file that Woolpress did not make has its name", hint)
        if not is_as_built:
            names = (target.with_stem(f"{target.stem}-edited{f'-{n}' * (n > 1)}") for n in count(1))
            copy = next(path for path in names if not (path.exists() or path.is_symlink()))
            message = f"this was edited after it was built, and is kept as {quoted(copy.name)}"
            hint = "Delete that copy if you do not need it."
            self._remarks.notice("edited", message, hint, Place(Origin(target)))
            yield copy, target.read_bytes()
        if is_partial and listed and "partial" not in listed:
            message = "this held the whole deck, and now holds only the cards that --cards chose"
            hint = "Build again for the whole deck. To keep both, give a reprint its own --out."
            self._remarks.notice("replaced", message, hint, Place(Origin(target)))

    def tidy(self) -> None:
        """After the move: says what was replaced, and removes what is no longer made."""
        for remark in self._remarks:
            self._problems.add(remark)
        for path in self.no_longer_made():
            with suppress(OSError):
                path.unlink()
                for folder in path.parents[: len(path.relative_to(self._path).parts) - 1]:
                    folder.rmdir()  # only if it is empty

    def no_longer_made(self) -> list[Path]:
        """The last run's files that this run did not make, and that nobody has edited since."""
        made = {name.casefold(): self._path / name for name in self._manifest.files}
        found = []
        for name in sorted(self._earlier.files.keys() - self._manifest.files.keys()):
            path, twin = self._path / name, made.get(name.casefold())
            with suppress(OSError):
                is_ours = digest(path) == self._earlier.files[name]["sha256"]
                is_inside = path.resolve().is_relative_to(self._path.resolve())
                if is_ours and is_inside and not (twin and twin.exists() and twin.samefile(path)):
                    found.append(path)
        return found


def _updated(earlier: Manifest, files: FileSet) -> Manifest:
    kept = Manifest() if files.is_whole else earlier
    entries = {name: entry for name, entry in kept.files.items() if name not in files.entries}
    for name, entry in files.entries.items():
        if entry:
            # A reprint of a few cards still remembers the whole deck, for --since.
            entries[name] = (kept.files.get(name, {}) if "partial" in entry else {}) | entry
    rounds = {owner_of(entry): entry for entry in (*kept.rounds, *files.rounds)}
    return Manifest(entries, list(rounds.values()))
