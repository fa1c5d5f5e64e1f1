"""The one reader for any list of things: a deck's data, a word list, a roster."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, quoted
from generator.sources.delimited import split_lines
from generator.sources.files import read_text, too_many_entries
from generator.sources.table import filled_rows, records_from
from generator.sources.truths import mark_falsehoods
from generator.sources.values import Items, Record, Text, place_of, placed_like
from generator.sources.yaml_file import USE_QUOTES, read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
_SPREADSHEET_SUFFIXES = (".xls", ".ods", ".numbers", ".xlsb")
# The key under which a plain list's items are found.
PLAIN_KEY = "text"


def read_records(path: Path, problems: Problems, name: str, headers: Collection[str] = ()) -> Items:
    """`name` picks a workbook's sheet, and `headers` help to find a table's header."""
    suffix = path.suffix.lower()
    if suffix in YAML_SUFFIXES:
        entries = _listed(read_yaml(path, problems))
    elif suffix in TEXT_SUFFIXES:
        origin = read_text(path, problems)
        entries = records_from(filled_rows(split_lines(origin), origin), origin, headers, problems)
    elif suffix in (".xlsx", ".xlsm"):
        from generator.sources.workbook import read_workbook

        origin, rows = read_workbook(path, name, problems)
        entries = records_from(rows, origin, headers, problems)
    else:
        hint = "Use .yaml, .csv, .tsv, .xlsx or .txt."
        if suffix in _SPREADSHEET_SUFFIXES:
            hint = "Open it in a spreadsheet and save it as .xlsx."
        message = f"{quoted(suffix or path.name)} is not a kind of file that Woolpress reads"
        raise Refusal("file-kind", message, hint, Place(Origin(path)))
    if len(entries) > limits.PIECES:
        raise too_many_entries(place_of(entries))
    records = _as_records(entries, problems)
    mark_falsehoods(records)
    return records


def _listed(value: Any) -> Items:
    # People often put the list under one heading, such as "cards:".
    if isinstance(value, Record) and len(value) == 1:
        value = next(iter(value.values()))
    if not isinstance(value, Items):
        hint = 'Start each entry on a new line with "- ".'
        raise Refusal("not-a-list", "this file should hold a list", hint, place_of(value))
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
