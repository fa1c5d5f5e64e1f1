"""Reading one of a kit's lists, or the file that replaces it, as the kit and the options ask."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

from generator.kit.fields import ID_KEY, QUANTITY_KEYS, field_names
from generator.kit.loaded import Kit
from generator.kit.model import DataFile, Deck, Fields
from generator.kit.translation import translated
from generator.options import ListChanges
from generator.sources.records import read_records
from generator.sources.rows import Wanted
from generator.sources.values import Items, find_key, folded_name, place_of, placed_like

T = TypeVar("T")
# Any of these marks a table's header row, whatever the kit declares.
_USUAL = "text name title category word term question prompt".split()
# These are less sure, and count only where a row has two of them.
_COMMON = (
    "front back definition meaning answer description translation clue guid words terms type cost"
    " effect suit rank value note notes example picture image tags english french spanish german"
    " italian latin chinese japanese korean arabic russian portuguese welsh polish dutch"
    " country capital"
).split()


def read_list(kit: Kit, path: Path, name: str, source: Deck | DataFile) -> Items:
    fields, is_given = source.expect.fields, find_key(kit.options.data, [name]) is not None
    known = {folded_name(each) for each in (*field_names(fields), *_USUAL, *QUANTITY_KEYS, ID_KEY)}
    wanted = Wanted(
        name,
        partial(_known_names, known),
        _unnamed(kit, fields) if is_given or source.header is not None else None,
        _choice(kit, kit.options.headers, name, is_given, source.header),
        _choice(kit, kit.options.sheets, name, is_given, source.sheet),
        _rivals(kit, name),
    )
    records: Items = translated(kit, read_records(path, kit.problems, wanted))
    changes = kit.options.list_changes.get(name, ListChanges())
    for record in records if changes.swapped else ():
        first, second = [*record, *record][:2]
        record[first], record[second] = record[second], record[first]
    return without_struck(records, changes)


def without_struck(records: Items, changes: ListChanges) -> Items:
    if not changes.struck_lines:
        return records
    kept = (r for r in records if not (at := place_of(r)) or at.line not in changes.struck_lines)
    return placed_like(Items(kept), records)


def _known_names(known: set[str], cells: Sequence[str]) -> list[bool]:
    names = list(map(folded_name, cells))
    has_two = sum(name in known or name in _COMMON for name in names) > 1
    return [name in known or (has_two and name in _COMMON) for name in names]


def _unnamed(kit: Kit, fields: Fields) -> list[str] | None:
    """With no header, columns are a card's two sides, or else the kit's first text fields."""
    if not fields:
        return ["front", "back"] if kit.path.is_file() else None
    texts = list(
        takewhile(lambda n: fields[n].type in ("text", "any") and not fields[n].choices, fields)
    )
    # A third column could be anything, and so is not guessed at.
    return texts[:2] if len(texts) > 1 else None


def _choice(kit: Kit, given: Mapping[str, T], name: str, is_given: bool, own: T | None) -> T | None:
    """An option with no name is for the file that the caller named or, if none, for every table."""
    if (key := find_key(given, [name])) is not None:
        return given[key]
    if "" in given and (is_given or not (kit.options.data or kit.options.roster)):
        return given[""]
    return None if is_given else own


def _rivals(kit: Kit, name: str) -> list[str]:
    files: dict[str, object] = {key: source.file for key, source in kit.spec.data.items()}
    files |= {key: spec.data for key, spec in kit.spec.parts.items() if isinstance(spec, Deck)}
    for key in files:
        if (given := find_key(kit.options.data, [key])) is not None:
            files[key] = kit.options.data[given]
    return [key for key, file in files.items() if key != name and file == files[name]]
