"""How a deck's records differ from an earlier list of them, field by field."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from generator.sources.identity import Fields, name_of, paired
from generator.sources.values import Unreadable

CHANGE_LIST = "changes.txt"


class Change(NamedTuple):
    """`kind` is "added", "removed" or "changed". `fields` holds each one's old and new text."""

    part: str
    card: str
    kind: str
    fields: dict[str, tuple[str, str]]

    @property
    def former(self) -> str:
        """Its old name, if that has changed."""
        renamed = (old for old, new in self.fields.values() if name_of({"name": new}) == self.card)
        return next(renamed, "")

    def lines(self) -> list[str]:
        if self.kind != "changed":
            return [f"{self.card}: {self.kind}"]
        shown = {
            key: [f'"{t}"' if t else "nothing" for t in pair] for key, pair in self.fields.items()
        }
        return [self.card, *(f"  {key}: {old} -> {new}" for key, (old, new) in shown.items())]


def fields_of(value: Any, path: str = "") -> Fields:
    """A record's values as text, with "icons.2" for the second of its icons."""
    fields: Fields = {}
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
        name = f"{path}.{key}" if path else str(key)
        if isinstance(inner, dict | list):
            fields |= fields_of(inner, name)
        elif inner != "" and not isinstance(inner, Unreadable):
            # As a manifest holds it, where 007 is 7.
            is_number = isinstance(inner, int | float)
            fields[name] = json.dumps(inner) if is_number else str(inner)
    return fields


def differences(part: str, old: Sequence[Fields], new: Sequence[Fields]) -> Iterator[Change]:
    """Records are paired as a person would pair them, wherever they now stand."""
    pairs = paired(old, new)
    earlier = {now: old[was] for was, now in pairs.items()}
    for index, record in enumerate(new):
        before = earlier.get(index, {})
        fields = {key: (before.get(key, ""), record.get(key, "")) for key in before | record}
        if changed := {key: pair for key, pair in fields.items() if pair[0] != pair[1]}:
            yield Change(part, name_of(record), "changed" if before else "added", changed)
    for record in (record for index, record in enumerate(old) if index not in pairs):
        yield Change(part, name_of(record), "removed", {k: (v, "") for k, v in record.items()})


def change_list(title: str, changes: Sequence[Change]) -> str:
    lines = [f"{title}: what has changed"]
    for part, own in groupby(changes, key=lambda change: change.part):
        lines += ["", part, "=" * len(part), *(line for change in own for line in change.lines())]
    return "\n".join([*lines, ""])
