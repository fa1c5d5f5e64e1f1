"""A font on this computer that has a character, to name in a hint. It is never printed with."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from generator.problems import Refusal
from generator.text.font_files import FONT_SUFFIXES, faces_in

_FOLDERS = (
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    "$XDG_DATA_HOME/fonts",
)


def system_font_with(character: str) -> Path | None:
    return next((path for path in _font_files() if _has(path, character)), None)


@cache
def _font_files() -> list[Path]:
    folders = (os.path.expanduser(os.path.expandvars(name)) for name in _FOLDERS)  # noqa: PTH111
    files = (
        Path(root, n) for folder in folders for root, _, names in os.walk(folder) for n in names
    )
    return sorted(p for p in files if p.is_absolute() and p.suffix.lower() in FONT_SUFFIXES)


@cache
def _mapped(path: Path) -> Any:
    """Mapping a file is quick, and a deck may lack a thousand characters of one font."""
    return hb.Font(hb.Face(hb.Blob.from_file_path(path)))


def _has(path: Path, character: str) -> bool:
    with suppress(Refusal, hb.HarfBuzzError):
        if _mapped(path).get_nominal_glyph(ord(character)):
            return _is_usable(path)
    return False


@cache
def _is_usable(path: Path) -> bool:
    return not any(face.refusal for face in faces_in(path))
