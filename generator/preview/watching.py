"""Noticing that a kit's files have changed, however they were saved, renamed or replaced."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.sources.files import ART_SUFFIXES, NESTED_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from generator.text.font_files import FONT_SUFFIXES

_WATCHED = (
    *NESTED_SUFFIXES,
    *TEXT_SUFFIXES,
    *WORKBOOK_SUFFIXES,
    *ART_SUFFIXES,
    *FONT_SUFFIXES,
    ".md",
)
_PAUSE_SECONDS = 0.04
# Looking may take this share of the time, so that a kit of many pictures is looked at less often.
_DUTY = 0.1
_Stamps = dict[str, tuple[int, ...]]


def changes(kit: Path, themes: Path, is_over: Callable[[float], bool]) -> Iterator[set[Path]]:
    """The files that differ, each time that they have stopped changing; at first, none.

    `is_over` first waits for the seconds that it is given. This compares what is there, since the
    system's own reports end when a folder is replaced.
    """
    reported = latest = _stamps(kit, themes)
    yield set()
    pause = _PAUSE_SECONDS
    while not is_over(pause):
        started, before = time.thread_time(), latest
        latest = _stamps(kit, themes)
        pause = max((time.thread_time() - started) / _DUTY, _PAUSE_SECONDS)
        if latest != before:
            pause = _PAUSE_SECONDS
        elif latest != reported:
            yield {Path(name) for name, _ in latest.items() ^ reported.items()}
            reported = latest


def stamp_of(kit: Path) -> str:
    """A digest that changes whenever one of the kit's own files does."""
    return hashlib.sha256(ascii(sorted(_stamps(kit).items())).encode()).hexdigest()[:16]


def _stamps(kit: Path, *themes: Path) -> _Stamps:
    stamps: _Stamps = {}
    is_lone_file = os.path.isfile(kit)  # noqa: PTH113 - it must not raise
    _look(str(kit.parent if is_lone_file else kit), not is_lone_file, stamps)
    for folder in themes:
        _look(str(folder), True, stamps)
    return stamps


def _look(folder: str, is_deep: bool, stamps: _Stamps) -> None:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            # Excel's lock files, editors' scratch files, and a build's own output.
            if entry.name.startswith(("~", ".")) or entry.name == "out":
                continue
            if entry.is_dir(follow_symlinks=False):
                if is_deep or entry.name == "fonts":
                    _look(entry.path, True, stamps)
            elif entry.name.lower().endswith(_WATCHED):
                with suppress(OSError):
                    about = entry.stat()
                    stamps[entry.path] = (
                        about.st_mtime_ns,
                        about.st_ctime_ns,
                        about.st_size,
                        about.st_ino,
                    )
