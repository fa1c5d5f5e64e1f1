"""Each kit's memo as a file in the user's cache folder. A fault there costs nothing but time."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import jinja2
import tinycss2
from platformdirs import user_cache_path

from generator.kit.files.folders import PACKAGE
from generator.memo import Memo, remembering

_SUFFIX, _MOST_FILES, _SEAL_BYTES = ".woolpress-memo", 30, 32
# The folders whose code a remembered result may depend on.
_REMEMBERED_CODE = (".", "art", "drawing", "expressions", "sources")


@contextmanager
def cached(kit: Path) -> Iterator[None]:
    chosen = os.environ.get("WOOLPRESS_CACHE", "")
    if chosen.lower() == "off":
        yield
        return
    folder = Path(chosen) if chosen else user_cache_path("woolpress", appauthor=False)
    path = folder / f"{hashlib.sha256(os.fsencode(kit.absolute())).hexdigest()[:16]}{_SUFFIX}"
    with remembering(memo := Memo(_read(path))):
        yield
    if memo.has_grown:
        with suppress(OSError):
            _write(path, memo.saved(meanwhile=_read(path)))


def _read(path: Path) -> bytes:
    with suppress(OSError):
        data = path.read_bytes()
        if data[:_SEAL_BYTES] == _seal(saved := data[_SEAL_BYTES:]):
            return saved
    return b""


def _write(path: Path, saved: bytes) -> None:
    """Replaces the file atomically, so that another build never reads half of it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(_SUFFIX, dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(_seal(saved) + saved)
        Path(draft).replace(path)
    finally:
        # Windows refuses to replace a file that another build is reading.
        Path(draft).unlink(missing_ok=True)
    oldest_first = sorted(path.parent.glob(f"*{_SUFFIX}"), key=lambda each: each.stat().st_mtime)
    for old in oldest_first[:-_MOST_FILES]:
        old.unlink()


def _seal(saved: bytes) -> bytes:
    """A checksum of the data and the engine's code, to detect a damaged or outdated cache."""
    seal = hashlib.sha256(_code_digest())
    seal.update(saved)
    return seal.digest()


@cache
def _code_digest() -> bytes:
    digest = hashlib.sha256(f"{sys.version} {jinja2.__version__} {tinycss2.__version__}".encode())
    for folder in _REMEMBERED_CODE:
        for path in sorted((PACKAGE / folder).glob("*.py"), key=str):
            digest.update(path.read_bytes())
    return digest.digest()
