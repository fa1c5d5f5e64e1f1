"""The themes that format 1 was released with, which a kit of that format gets when it names one."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path
from zipfile import ZipFile

NAMES = ("frames", "sheep-game", "sheeple", "word-games")
# Each theme that has been asked for, in a folder that goes when the program ends.
UNPACKED: list[Path] = []


@cache
def released_theme(archive: Path, name: str) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="woolpress-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with ZipFile(archive) as themes:
        themes.extractall(
            folder, [each for each in themes.namelist() if each.startswith(f"{name}/")]
        )
    UNPACKED.append(folder)
    return folder / name
