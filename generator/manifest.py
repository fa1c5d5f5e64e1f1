"""What a run wrote into a folder. Only files that it lists are ever removed."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

MANIFEST_FILE = "manifest.json"
FORMAT = 1


@dataclass
class Manifest:
    """Entries by path, relative to the folder. Each has at least a `part` and a `sha256`."""

    files: dict[str, dict[str, Any]] = field(default_factory=dict)

    def as_bytes(self) -> bytes:
        lines = ",\n".join(json.dumps({"path": p, **e}) for p, e in sorted(self.files.items()))
        return f'{{"format": {FORMAT}, "files": [\n{lines}\n]}}\n'.encode()


def read_manifest(folder: Path) -> Manifest | None:
    """Empty if the folder has none; None if the file there is not one of ours."""
    try:
        stored = json.loads((folder / MANIFEST_FILE).read_bytes())
        entries = {entry.pop("path"): entry for entry in stored["files"] if entry["sha256"]}
        safe = {path: entry for path, entry in entries.items() if _stays_inside(path)}
        return Manifest(safe) if stored["format"] == FORMAT else None
    except (FileNotFoundError, NotADirectoryError):
        return Manifest()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _stays_inside(path: str) -> bool:
    relative = PureWindowsPath(path)
    return not relative.anchor and ".." not in relative.parts and "\0" not in path


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
