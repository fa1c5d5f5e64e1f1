"""What a build was made from, in short, for its manifest."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from generator.kit.loaded import Kit
from generator.options import FLAGS
from generator.output.manifest import Entry
from generator.sources.files import read_bytes


def made_with(kit: Kit, loaded: Iterable[Path]) -> Entry:
    """`data` changes with anything that may change what is said, and `look` with how it prints."""
    options = kit.options
    files = sorted(hashlib.sha256(read_bytes(path)).hexdigest() for path in loaded)
    data, look = (
        [_steady(getattr(options, name)) for name, flag in FLAGS.items() if flag.changes == kind]
        for kind in ("data", "look")
    )
    entry: Entry = {
        "data": _digest(files, kit.names["settings"], data),
        "look": _digest(kit.paper.name, look),
    }
    return (
        entry
        | ({"given": options.given} if options.given else {})
        | ({"only": True} if options.only else {})
    )


def _steady(value: object) -> object:
    """The value in a form that depends on neither the kit's location nor the order of keys."""
    if isinstance(value, Path):
        return value.name
    return sorted(value.items()) if isinstance(value, dict) else value


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]
