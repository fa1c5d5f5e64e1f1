"""Columns that a setting chooses among, such as name, name_de and name_fr."""

import re
from functools import lru_cache
from typing import Any

from generator.kit.loaded import Kit
from generator.problems import quoted
from generator.sources.values import (
    Items,
    Record,
    Text,
    all_fields,
    find_key,
    folded,
    place_of,
    placed_like,
)


def translated(kit: Kit, value: Any) -> Any:
    """The data with only the chosen columns, under their plain names."""
    for name, setting in kit.spec.settings.items():
        if setting.columns:
            choices = tuple(map(folded, setting.choices))
            value = _chosen(kit, value, choices, folded(kit.names["settings"][name]))
    return value


def _chosen(kit: Kit, value: Any, choices: tuple[str, ...], choice: str) -> Any:
    if isinstance(value, Items):
        return placed_like(Items(_chosen(kit, item, choices, choice) for item in value), value)
    if not isinstance(value, Record):
        return value
    record, place, value = placed_like(type(value)(), value), place_of(value), all_fields(value)
    plain = {key: value[key] for key in value if not _split(key, choices)}
    for key, inner in value.items():
        base, suffix = _split(key, choices) or (key, "")
        if not suffix:
            record.setdefault(key, inner)
        elif suffix == choice:
            own = find_key(plain, [base]) or placed_like(Text(base), key)
            others = (k for k in value if (_split(k, choices) or (k,))[0] in (own, base))
            filled = next((k for k in (own, *others) if value.get(k, "") != ""), None)
            if inner == "" and filled:
                message = f"{quoted(key)} is empty, so {quoted(filled)} prints in its place"
                kit.problems.warn("untranslated", message, "Fill it in.", place_of(inner) or place)
                inner = value[filled]
            record[own] = inner
    record.update({key: _chosen(kit, inner, choices, choice) for key, inner in record.items()})
    return record


@lru_cache(maxsize=1024)
def _split(key: str, choices: tuple[str, ...]) -> tuple[str, str] | None:
    """The plain name and the choice, of a key such as "name_de" or "Name (DE)"."""
    for choice in choices:
        if found := re.fullmatch(rf"(?i)(.+?)[ _-]+\(?{re.escape(choice)}\)?", str(key)):
            return found[1], choice
    return None
