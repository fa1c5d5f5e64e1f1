"""What a build was made from, in short, for its manifest."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from generator.kit.loaded import Kit
from generator.output.manifest import Entry
from generator.sources.files import read_bytes


def made_with(kit: Kit, loaded: Iterable[Path]) -> Entry:
    """`data` changes with anything that may change what is said, and `look` with how it prints."""
    options = kit.options
    files = sorted(hashlib.sha256(read_bytes(path)).hexdigest() for path in loaded)
    readings = sorted(options.headers.items()), sorted(options.sheets.items()), options.columns
    choices = kit.names["settings"], options.students, options.one_class, options.seed
    sheets = (
        kit.paper.name,
        options.backs,
        options.flip,
        options.offset,
        options.gap,
        options.booklet,
    )
    inks = (
        options.ink,
        options.large_print,
        options.dpi,
        options.draft,
        Path(options.slots or "").name,
    )
    entry: Entry = {"data": _digest(files, readings, choices), "look": _digest(sheets, inks)}
    return (
        entry
        | ({"given": options.given} if options.given else {})
        | ({"only": True} if options.only else {})
    )


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]
