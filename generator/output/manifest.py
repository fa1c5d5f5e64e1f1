"""What a run wrote into a folder. Only files that it lists are ever replaced or removed."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

MANIFEST_FILE = "manifest.json"
FORMAT = 1
Entry = dict[str, Any]


@dataclass
class Manifest:
    # By path within the folder. Each has at least a `part` and a `sha256`.
    files: dict[str, Entry] = field(default_factory=dict)
    # After `--since`, each part's pieces as they then stood, for the next round to compare with.
    rounds: list[Entry] = field(default_factory=list)
    # The digest of every listed file, whatever its path.
    digests: frozenset[str] = frozenset()

    def as_bytes(self) -> bytes:
        files = _lines([{"path": path, **entry} for path, entry in sorted(self.files.items())])
        rounds = b', "rounds": [\n%s\n]' % _lines(self.rounds) if self.rounds else b""
        return b'{"format": %d, "files": [\n%s\n]%s}\n' % (FORMAT, files, rounds)


def owner_of(entry: Entry) -> tuple[str, str]:
    """The class and the part that an entry belongs to."""
    return str(entry.get("class", "")), str(entry["part"])


def _lines(entries: list[Entry]) -> bytes:
    """A draft's records may hold a value that could not be read."""
    return b",\n".join(json.dumps(entry, default=lambda _: "").encode() for entry in entries)


def read_manifest(folder: Path) -> Manifest | None:
    """Empty if the folder has none; None if the file there is not one of ours."""
    try:
        stored = json.loads((folder / MANIFEST_FILE).read_bytes())
        entries = {entry.pop("path"): entry for entry in stored["files"] if entry["sha256"]}
        safe = {path: entry for path, entry in entries.items() if stays_inside(path)}
        rounds = [entry for entry in stored.get("rounds", []) if owner_of(entry)]
        digests = frozenset(entry["sha256"] for entry in entries.values())
        return Manifest(safe, rounds, digests) if stored["format"] == FORMAT else None
    except (FileNotFoundError, NotADirectoryError):
        return Manifest()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def stays_inside(path: str) -> bool:
    relative = PureWindowsPath(path)
    return not relative.anchor and ".." not in relative.parts and "\0" not in path


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
