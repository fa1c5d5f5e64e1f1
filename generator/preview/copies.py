"""A designer's own copies of the bundled games, in the folder that Woolpress was started in."""

import hashlib
import re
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
    names = "|".join(re.escape(kit.name) for kit in kits if is_bundled(kit))
    folders = (path.parent for path in sorted(Path.cwd().glob(f"my-*/{KIT_FILE}")))
    return [*kits, *(path for path in folders if re.fullmatch(rf"my-({names})(-\d+)?", path.name))]


def is_copy(kit: Path, kits: Sequence[Path]) -> bool:
    return not is_bundled(kit) and any(map(is_bundled, kits))
