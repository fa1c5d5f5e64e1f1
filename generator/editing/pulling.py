"""Refreshing a kit's data files from the links that kit.yaml gives for them."""

import tempfile
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from generator.editing.clashes import Clash, Clashes
from generator.editing.opening import data_of
from generator.editing.sheet_merge import with_own_changes
from generator.editing.text_file import TextFile
from generator.expressions.printing import as_text
from generator.kit.data.lists import read_list
from generator.kit.files.folders import NoSuchFile
from generator.kit.load import kit_data_file
from generator.kit.loaded import Kit
from generator.kit.models.data import DataFile
from generator.kit.models.parts import Deck
from generator.output.disk.moving import move_in, writing
from generator.output.since.differences import Change, differences, fields_of
from generator.problems import Problems, Refusal, quoted
from generator.sources.files import TEXT_SUFFIXES, as_if_saved, decoded, read_bytes
from generator.sources.identity import Fields, name_of, paired
from generator.sources.values import folded_name, place_of

# Given a link and the file's suffix, it gives the file.
Download = Callable[[str, str], bytes]
_LOADING = ("Loading...", "Loading…")
_FAULTS = ("#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!")
_CLASHES_SHOWN = 5
_RIGHT_TAB = "Check that the link is to the right tab."


class Pulled(NamedTuple):
    part: str
    path: Path
    data: bytes
    changes: list[Change]
    is_new: bool
    # The sheet as it came, without the changes that were made here.
    sheet: bytes

    @property
    def backup(self) -> Path:
        return self.path.with_name(f".{self.path.name}.before-pull")


def _last_pull(path: Path) -> Path:
    return path.with_name(f".{path.name}.last-pull")


def linked(kit: Kit) -> dict[str, Deck | DataFile]:
    return {name: each for name, each in kit.spec.tables.items() if each.pull}


def fetch(kit: Kit, name: str, download: Download, suffixes: Collection[str]) -> Pulled:
    """The new file, which is known to hold entries. Nothing is written yet."""
    source = linked(kit)[name]
    path = _own_file(kit, source.file if isinstance(source, DataFile) else source.data)
    if (suffix := path.suffix.lower()) not in suffixes:
        message = f"a sheet cannot be saved as {quoted(path.name)}"
        raise Refusal("pull", message, f"Use one of: {', '.join(suffixes)}.")
    sheet = download(source.pull or "", suffix)

    def records(data: bytes, problems: Problems) -> list[Fields]:
        with as_if_saved(path, data):
            return _records(kit, path, name, source, problems) if data.strip() else []

    own, last = (read_bytes(each) if each.exists() else b"" for each in (path, _last_pull(path)))
    old, new = records(own, Problems()), records(sheet, problems := Problems())
    if problems.failed or not new:
        fault = next((each for each in problems if each.severity == "error"), None)
        reason = f"cannot be read: {fault.message}" if fault else "is empty"
        raise _kept(reason, fault.hint if fault else _RIGHT_TAB)
    _check_same_deck(old, new)
    data, earlier = sheet, records(last, Problems())
    if old and old != earlier:
        try:
            data = own if new == earlier else _merged(kit, name, path, (last, own, sheet), old, new)
        except Clashes as found:
            raise _clashing(found.clashes) from None
    changes = list(differences(name, old, records(data, Problems())))
    return Pulled(name, path, data, changes, data != own, sheet)


def _check_same_deck(old: list[Fields], new: list[Fields]) -> None:
    if any(text in _LOADING for record in new for text in (*record, *record.values())):
        raise _kept("is still loading", "Wait until its cells are filled, and pull again.")
    known = {text for record in old for text in record.values()}
    for record in new:
        if fault := next((t for t in record.values() if t in _FAULTS and t not in known), None):
            raise _kept(f"has {fault} for {quoted(name_of(record))}", "Mend that cell's formula.")
    columns = {folded_name(key) for record in new for key in record}
    lacking = {key: None for record in old for key in record if folded_name(key) not in columns}
    if lacking:
        hint = f"{_RIGHT_TAB} If the column is meant to go, remove it from the file here too."
        raise _kept(f"has nothing in the column {quoted(next(iter(lacking)))}", hint)
    if len(old) > 1 and 2 * len(paired(old, new, is_strict=True)) < min(len(old), len(new)):
        hint = f"{_RIGHT_TAB} If it is, move the file here away, and pull again."
        raise _kept("has few or none of this file's cards", hint)


def _merged(
    kit: Kit,
    name: str,
    path: Path,
    versions: tuple[bytes, bytes, bytes],
    old: list[Fields],
    new: list[Fields],
) -> bytes:
    """`versions` are the last pull, the file here, and the sheet."""
    is_text = path.suffix.lower() in TEXT_SUFFIXES
    last, own, sheet = (
        data_of(kit, path, decoded(data)[0], name) if data and is_text else None
        for data in versions
    )
    if own and sheet:
        return TextFile(versions[2], *decoded(versions[2])).encoded(
            with_own_changes(last, own, sheet).text
        )
    if old == new or (not versions[0] and len(paired(old, new)) == len(old)):
        return versions[2]
    hint = "Make your changes in the sheet, move the file here away, and pull again."
    raise _kept("cannot be merged with the changes that were made to this file", hint)


def _clashing(clashes: list[Clash]) -> Refusal:
    shown = "; ".join(
        f"{label} is {quoted(mine)} here and {quoted(theirs)} there"
        for label, mine, theirs in clashes[:_CLASHES_SHOWN]
    )
    more = f"; and {len(clashes) - _CLASHES_SHOWN} more" * (len(clashes) > _CLASHES_SHOWN)
    return _kept(f"clashes with this file: {shown}{more}", "Make the two agree, and pull again.")


def _kept(reason: str, hint: str) -> Refusal:
    return Refusal("pull", f"the sheet {reason}. The file is as it was", hint)


def save(folder: Path, pulled: list[Pulled]) -> None:
    """All the files or none. What each held is kept beside it, since it may have been edited."""
    changed = [each for each in pulled if each.is_new]
    contents = {each.backup: read_bytes(each.path) for each in changed if each.path.exists()}
    contents |= {each.path: each.data for each in changed}
    contents |= {_last_pull(each.path): each.sheet for each in pulled}
    with writing(folder), tempfile.TemporaryDirectory(prefix=".pull", dir=folder) as stage:
        staged = {path: Path(stage, f"{number}.new") for number, path in enumerate(contents)}
        for path, data in contents.items():
            staged[path].write_bytes(data)
        move_in(staged)


def _own_file(kit: Kit, name: str | None) -> Path:
    """The path inside the kit to pull into. The file need not exist yet."""
    if name is None:
        raise Refusal("missing-key", "this deck has no file to pull into", 'Add "data: cards.csv".')
    try:
        path = kit_data_file(kit, name)
    except NoSuchFile:
        path = kit.path.joinpath(*PureWindowsPath(as_text(kit.filled_in(name))).parts)
    # Unlike a file that is only read, it may not be a link to a bundled one.
    if not path.resolve().is_relative_to(kit.path.resolve()):
        message, hint = f"{quoted(name)} is outside the kit", "Name a file in the kit's folder."
        raise Refusal("outside", message, hint, place_of(name))
    return path


def _records(
    kit: Kit, path: Path, name: str, source: Deck | DataFile, problems: Problems
) -> list[Fields]:
    """The file's records, keeping the columns of every language."""
    as_typed = replace(kit, problems=problems, spec=kit.spec.changed(settings={}))
    with problems.caught():
        return list(map(fields_of, read_list(as_typed, path, name, source)))
    return []
