"""Refreshing a kit's data files from the links that kit.yaml gives for them."""

import tempfile
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from generator.expressions.printing import as_text
from generator.kit.folders import NoSuchFile
from generator.kit.lists import read_list
from generator.kit.load import kit_data_file
from generator.kit.loaded import Kit
from generator.kit.model import DataFile, Deck
from generator.output.differences import Change, Fields, differences, fields_of
from generator.output.moving import move_in, writing
from generator.problems import Problems, Refusal, quoted
from generator.sources.files import as_if_saved, read_bytes
from generator.sources.values import place_of

# Given a link and the file's suffix, it gives the file.
Download = Callable[[str, str], bytes]


class Pulled(NamedTuple):
    part: str
    path: Path
    data: bytes
    changes: list[Change]
    is_new: bool

    @property
    def backup(self) -> Path:
        return self.path.with_name(f".{self.path.name}.before-pull")


def linked(kit: Kit) -> dict[str, Deck | DataFile]:
    sources = {**kit.spec.data, **kit.spec.parts}.items()
    return {name: each for name, each in sources if isinstance(each, Deck | DataFile) and each.pull}


def fetch(kit: Kit, name: str, download: Download, suffixes: Collection[str]) -> Pulled:
    """The new file, which is known to hold entries. Nothing is written yet."""
    source = linked(kit)[name]
    path = _own_file(kit, source.file if isinstance(source, DataFile) else source.data)
    if (suffix := path.suffix.lower()) not in suffixes:
        message = f"a sheet cannot be saved as {quoted(path.name)}"
        raise Refusal("pull", message, f"Use one of: {', '.join(suffixes)}.")
    data = download(source.pull or "", suffix)
    old = _records(kit, path, name, source, Problems()) if path.exists() else []
    problems = Problems()
    with as_if_saved(path, data):
        new = _records(kit, path, name, source, problems) if data.strip() else []
    if problems.failed or not new:
        fault = next((each for each in problems if each.severity == "error"), None)
        reason = f"cannot be read: {fault.message}" if fault else "is empty"
        hint = fault.hint if fault else "Check that the link is to the right tab."
        raise Refusal("pull", f"the sheet {reason}. The file is as it was", hint)
    is_new = not path.exists() or read_bytes(path) != data
    return Pulled(name, path, data, list(differences(name, old, new)), is_new)


def save(folder: Path, pulled: list[Pulled]) -> None:
    """All the files or none. What each held is kept beside it, since it may have been edited."""
    contents = {each.backup: read_bytes(each.path) for each in pulled if each.path.exists()}
    contents |= {each.path: each.data for each in pulled}
    with writing(folder), tempfile.TemporaryDirectory(prefix=".pull", dir=folder) as stage:
        staged = {path: Path(stage, f"{number}.new") for number, path in enumerate(contents)}
        for path, data in contents.items():
            staged[path].write_bytes(data)
        move_in(staged)


def _own_file(kit: Kit, name: str | None) -> Path:
    """It need not exist yet."""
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
    """With every language's columns."""
    as_typed = replace(kit, problems=problems, spec=kit.spec.changed(settings={}))
    with problems.caught():
        return list(map(fields_of, read_list(as_typed, path, name, source)))
    return []
