"""The one reader for any list of things: a deck's data, a word list, a roster."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import limits
from generator.options import NO_HEADER
from generator.problems import Origin, Place, Problems, Refusal, quoted
from generator.sources.anki import anki_rows, is_anki
from generator.sources.delimited import text_rows
from generator.sources.files import read_text, too_many_entries
from generator.sources.json_file import read_json
from generator.sources.rows import Wanted, filled_rows
from generator.sources.table import records_from
from generator.sources.truths import mark_falsehoods
from generator.sources.values import Items, Record, Text, find_key, place_of, placed_like
from generator.sources.workbook import read_workbook
from generator.sources.yaml_file import USE_QUOTES, read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
NESTED_SUFFIXES = (*YAML_SUFFIXES, ".json")
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
# The key under which a plain list's items are found.
PLAIN_KEY = "text"


def read_nested(path: Path, problems: Problems) -> Any:
    return (read_json if path.suffix.lower() == ".json" else read_yaml)(path, problems)


def read_records(path: Path, problems: Problems, wanted: Wanted) -> Items:
    suffix = path.suffix.lower()
    if suffix in NESTED_SUFFIXES:
        entries = _listed(read_nested(path, problems), suffix == ".json", wanted, problems)
    elif suffix in TEXT_SUFFIXES:
        entries = _text_records(read_text(path, problems), wanted, problems)
    elif suffix in WORKBOOK_SUFFIXES:
        origin, rows = read_workbook(path, wanted, problems)
        entries = records_from(rows, origin, wanted, problems)
    else:
        hint = "Use .csv, .xlsx, .ods, .txt, .tsv, .yaml or .json."
        if suffix in (".xls", ".numbers", ".xlsb"):
            hint = "Open it in a spreadsheet and save it as .xlsx."
        message = f"{quoted(suffix or path.name)} is not a kind of file that Woolpress reads"
        raise Refusal("file-kind", message, hint, Place(Origin(path)))
    if len(entries) > limits.PIECES:
        raise too_many_entries(place_of(entries))
    records = _as_records(entries, problems)
    mark_falsehoods(records)
    return records


def _text_records(origin: Origin, wanted: Wanted, problems: Problems) -> Items:
    if is_anki(origin):
        rows, has_names = anki_rows(origin, problems)
        wanted = replace(wanted, header=wanted.header or (1 if has_names else NO_HEADER))
    else:
        rows = text_rows(origin, wanted, problems)
    return records_from(rows, origin, wanted, problems)


def _listed(value: Any, is_json: bool, wanted: Wanted, problems: Problems) -> Items:
    # People often put the list under one heading, such as "cards:", and programs add others.
    if isinstance(value, Record) and (len(value) == 1 or is_json):
        lists = [key for key, inner in value.items() if isinstance(inner, Items)]
        key = find_key(dict.fromkeys(lists), [wanted.name]) or (
            lists[0] if len(lists) == 1 else None
        )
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
    if is_json and value.origin and value and all(isinstance(row, Items) for row in value):
        lines = (
            ((place_of(row) or Place(value.origin)).line or 1, list(map(str, row))) for row in value
        )
        return records_from(filled_rows(lines, value.origin), value.origin, wanted, problems)
    return value


def _as_records(entries: Items, problems: Problems) -> Items:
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
