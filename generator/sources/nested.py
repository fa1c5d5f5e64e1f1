"""YAML and JSON files that hold a list of records."""

from pathlib import Path
from typing import Any

from generator.problems import Problems, Refusal, quoted
from generator.sources.json_file import read_json
from generator.sources.values import Items, Record, Text, find_key, place_of, placed_like
from generator.sources.yaml_file import USE_QUOTES, read_yaml

# The key under which a plain list's items are found.
PLAIN_KEY = "text"


def read_nested(path: Path, problems: Problems) -> Any:
    return (read_json if path.suffix.lower() == ".json" else read_yaml)(path, problems)


def read_entries(path: Path, name: str, problems: Problems) -> Items:
    """The file's list. Where it has several, the one called `name`."""
    value, is_json = read_nested(path, problems), path.suffix.lower() == ".json"
    # People often put the list under one heading, such as "cards:", and programs add others.
    if isinstance(value, Record) and (len(value) == 1 or is_json):
        lists = [key for key, inner in value.items() if isinstance(inner, Items)]
        key = find_key(dict.fromkeys(lists), [name]) or (lists[0] if len(lists) == 1 else None)
        if key and len(value) > 1:
            message, hint = f"only the list {quoted(key)} is read", "Put all that prints inside it."
            problems.notice("title", message, hint, place_of(key))
        value = value[key] if key else value
    if not isinstance(value, Items):
        hint = (
            "Put the entries in one [list]."
            if is_json
            else 'Start each entry on a new line with "- ".'
        )
        raise Refusal("not-a-list", "this file should hold a list", hint, place_of(value))
    return value


def as_records(entries: Items, problems: Problems) -> Items:
    records = placed_like(Items(), entries)
    has_plain_text = any(not isinstance(entry, Record | Items) and entry != "" for entry in entries)
    for entry in entries:
        if isinstance(entry, Items):
            message = 'YAML takes text that starts with "[" or "- " for a list'
            problems.error("cut-text", message, USE_QUOTES, place_of(entry))
        elif not isinstance(entry, Record):
            if entry != "":
                key = placed_like(Text(PLAIN_KEY), entry)
                records.append(placed_like(Record({key: entry}), entry))
        elif has_plain_text and len(entry) == 1 and PLAIN_KEY not in entry:
            message = f"a colon splits this text after {quoted(next(iter(entry)))}"
            problems.error("cut-text", message, USE_QUOTES, place_of(entry))
        else:
            records.append(entry)
    return records
