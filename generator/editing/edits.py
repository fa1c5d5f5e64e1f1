"""One change to one of a kit's files, as the text that the file would then hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from generator.editing.fields import DataText, Entry, cannot, with_entries_copied, without_entries
from generator.editing.table_text import TableText
from generator.editing.text_file import retyped, with_plain_line_ends
from generator.editing.yaml_text import YamlText
from generator.kit.fields import ID_KEY
from generator.kit.lists import read_list
from generator.kit.loaded import Kit
from generator.kit.model import DataFile, Deck
from generator.problems import Problems
from generator.sources.files import NESTED_SUFFIXES, TEXT_SUFFIXES
from generator.sources.values import folded_name, place_of

_NEW_CARD = "New card"


@dataclass(frozen=True)
class Edit:
    # The first and last line of the card that is meant; none for the whole file.
    lines: tuple[int, int] | None = None
    values: dict[str, str] = field(default_factory=dict)
    action: Literal["add", "copy", "delete"] | None = None
    # The whole file, typed anew.
    text: str | None = None


def data_text(kit: Kit | None, path: Path, text: str) -> DataText | None:
    """None for a file that can be edited only as text."""
    suffix = path.suffix.lower()
    if suffix in NESTED_SUFFIXES:
        return YamlText(is_json=suffix == ".json")
    if suffix not in TEXT_SUFFIXES or kit is None or text.startswith("#"):
        return None
    owners = [
        (p.name, p.spec) for p in kit.parts.values() if p.file == path and isinstance(p.spec, Deck)
    ]
    name, source = owners[0] if owners else ("", DataFile(file=""))
    records = read_list(replace(kit, problems=Problems()), path, name, source)
    # A column's name was typed above the first record, unless the engine gave it.
    named, first = (
        (place_of(next(iter(records[0]))), place_of(records[0])) if records else (None, None)
    )
    if named and first and named.line != first.line:
        return TableText(text, suffix, named.line)
    return TableText(text, suffix, None)


def entries_in(data: DataText, text: str, lines: tuple[int, int] | None) -> list[Entry]:
    entries = data.entries(text)
    return [
        e for e in entries if not lines or (e.first_line <= lines[1] and lines[0] <= e.last_line)
    ]


def edited(text: str, data: DataText | None, edit: Edit) -> str:
    if edit.text is not None:
        return retyped(text, edit.text)
    if data is None:
        raise cannot("this file has no fields")
    chosen = entries_in(data, text, edit.lines)
    if edit.action == "delete":
        return without_entries(text, chosen)
    if edit.action:
        return _with_new_card(text, data, chosen, is_blank=edit.action == "add")
    known = {each.key: each.value for entry in chosen for each in entry.fields}
    for key, typed in edit.values.items():
        if key not in known:
            raise cannot("the file has no such field")
        if (value := with_plain_line_ends(typed).rstrip("\n")) != known[key]:
            text = data.with_value(text, key, value)
    return text


def _with_new_card(text: str, data: DataText, chosen: Sequence[Entry], is_blank: bool) -> str:
    """A copy with its own id. A blank one keeps only what many cards share, such as a suit."""
    fields = [each for entry in data.entries(text) for each in entry.fields]
    uses = Counter(each.value for each in fields)
    ids = [int(f.value) for f in fields if folded_name(f.label) == ID_KEY and f.value.isdecimal()]
    text, first, last = (
        with_entries_copied(text, chosen),
        chosen[0].first_line,
        chosen[-1].last_line,
    )
    words = _NEW_CARD
    for entry in entries_in(data, text, (last + 1, 2 * last + 1 - first)):
        for each in entry.fields:
            if folded_name(each.label) == ID_KEY and ids:
                text = data.with_value(text, each.key, str(max(ids) + 1))
            elif (
                is_blank and any(map(str.isalpha, each.value)) and (uses[each.value] == 1 or words)
            ):
                text, words = data.with_value(text, each.key, words), ""
    return text
