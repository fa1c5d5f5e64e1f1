"""Any version of one of a kit's data files, as a tree."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.editing.data import Data
from generator.editing.table_text import TableText
from generator.editing.yaml_text import YamlText
from generator.kit.data.lists import read_list
from generator.kit.loaded import Kit
from generator.kit.models.data import DataFile
from generator.problems import Problems, Refusal
from generator.sources.files import NESTED_SUFFIXES, TEXT_SUFFIXES, as_if_saved
from generator.sources.values import place_of


def data_of(kit: Kit | None, path: Path, text: str, name: str = "") -> Data | None:
    """None for a file that can be edited only as text. `name` is its deck's, if that is known."""
    suffix = path.suffix.lower()
    if suffix in NESTED_SUFFIXES:
        with suppress(Refusal):
            return YamlText(text, is_json=suffix == ".json")
    if suffix not in TEXT_SUFFIXES or kit is None or text.startswith("#"):
        return None
    owners = [part.name for part in kit.parts.values() if part.file == path]
    owners += [key for key, each in kit.spec.data.items() if kit.path / each.file == path]
    name = name or next(iter(owners), "")
    source = kit.spec.tables.get(name) or DataFile(file="")
    problems, header = Problems(), 1
    with problems.caught(), as_if_saved(path, text.encode("utf-8-sig", "replace")):
        for record in read_list(replace(kit, problems=problems), path, name, source)[:1]:
            # A column's name was typed above the first record, unless the engine gave it.
            named, first = place_of(next(iter(record))), place_of(record)
            header = named.line or 0 if named and first and named.line != first.line else 0
    return TableText(text, suffix, header or None)
