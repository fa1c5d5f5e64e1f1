"""How a deck's records differ from an earlier list of them, field by field."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from generator.kit.fields import ID_KEY
from generator.sources.values import Unreadable, find_key

CHANGE_LIST = "changes.txt"
Fields = dict[str, str]


class Change(NamedTuple):
    """`kind` is "added", "removed" or "changed". `fields` holds each one's old and new text."""

    part: str
    card: str
    kind: str
    fields: dict[str, tuple[str, str]]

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
    unpaired, pairs = dict(enumerate(old)), dict[int, Fields]()
    keys: list[Callable[[Fields], Hashable]] = [lambda r: frozenset(r.items()), _id, name_of, _rest]
    for key in keys:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, record in unpaired.items():
            waiting[key(record)].append(index)
        for index, record in enumerate(new):
            if index not in pairs and (own := key(record)) and waiting[own]:
                pairs[index] = unpaired.pop(waiting[own].popleft())
    for index, record in enumerate(new):
        before = pairs.get(index, {})
        fields = {key: (before.get(key, ""), record.get(key, "")) for key in before | record}
        if changed := {key: pair for key, pair in fields.items() if pair[0] != pair[1]}:
            yield Change(part, name_of(record), "changed" if before else "added", changed)
    for record in unpaired.values():
        yield Change(part, name_of(record), "removed", {k: (v, "") for k, v in record.items()})


def _id(record: Fields) -> str:
    return record.get(find_key(record, [ID_KEY]) or "", "")


def _name_key(record: Fields) -> str:
    worded = (key for key, text in record.items() if any(map(str.isalpha, text)))
    return find_key(record, ["name", "title"]) or next(worded, next(iter(record), ""))


def name_of(record: Fields) -> str:
    return " ".join(record.get(_name_key(record), "").split())[:60]


def _rest(record: Fields) -> Hashable:
    """All but its name, by which a card that was only renamed is known."""
    name = _name_key(record)
    return frozenset(pair for pair in record.items() if pair[0] != name)


def change_list(title: str, changes: Sequence[Change]) -> str:
    lines = [f"{title}: what has changed"]
    for part, own in groupby(changes, key=lambda change: change.part):
        lines += ["", part, "=" * len(part), *(line for change in own for line in change.lines())]
    return "\n".join([*lines, ""])
