"""A designer's own kits and copies of the bundled games, in the folder of the command."""

import hashlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from generator.kit.files.folders import KIT_FILE, is_bundled
from generator.problems import Problems


def kit_id(kit: Path) -> str:
    """Unlike its place in the list of kits, this is the same after a restart."""
    return "k" + hashlib.sha256(bytes(kit.resolve())).hexdigest()[:12]


def new_copy(kit: Path) -> Path:
    # The print screen of a site has this module too, but no need of the schemas.
    from generator.output.disk.scaffold import new_kit

    names = (Path(f"my-{kit.name}{f'-{n}' * (n > 1)}").absolute() for n in count(1))
    target = next(path for path in names if not path.exists())
    new_kit(target, kit, Problems())
    return target


def with_copies(kits: Sequence[Path]) -> list[Path]:
    """`kits`, plus the working folder's "my-*" kits if any of `kits` is a bundled game."""
    made = sorted(Path.cwd().glob(f"my-*/{KIT_FILE}")) if any(map(is_bundled, kits)) else []
    return [*kits, *(path.parent for path in made)]


def is_copy(kit: Path, kits: Sequence[Path]) -> bool:
    return not is_bundled(kit) and any(map(is_bundled, kits))
