"""The work of `woolpress pull`, and what it says."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from generator.cli import console, google_sheets, json_output
from generator.editing.pulling import Pulled, fetch, linked, save
from generator.kit.opening import open_kit
from generator.options import read_options
from generator.problems import Problems, Refusal, WrongCall, counted, quoted, short_path, suggest
from generator.sources.values import place_of


def pull_kit(
    path: Path, only: Sequence[str], settings: Sequence[str], problems: Problems
) -> list[Pulled]:
    """If any sheet fails, no file changes."""
    pulled: list[Pulled] = []
    with problems.caught_with_system_faults():
        kit = open_kit(path, read_options({"set": settings}), problems)
        if not (sources := linked(kit)):
            hint = 'Give a deck "pull: " and the link to its Google sheet.'
            raise Refusal("pull", "this kit has no sheet to pull", hint, kit.spec.place)
        for name in (name for name in only if name not in sources):
            raise WrongCall("--only", f"{quoted(name)} has no link. {suggest(name, sources)}")
        for name in only or sources:
            with problems.caught(place_of(sources[name].pull)):
                pulled.append(fetch(kit, name, google_sheets.download, google_sheets.FORMATS))
        if not problems.failed:
            save(path, pulled)
    return [] if problems.failed else pulled


def show_pulled(pulled: list[Pulled]) -> None:
    for each in pulled:
        file = console.plain(short_path(each.path))
        if not each.changes:
            click.echo(f"{file}: no entry has changed.")
            continue
        kept = f" The old file is {console.plain(each.backup.name)}." * each.backup.exists()
        click.echo(f"{file}: {counted(len(each.changes), 'change')}.{kept}")
        console.show_differences(each.changes)


def as_json(pulled: list[Pulled], problems: Problems) -> str:
    answer = {
        "format": json_output.FORMAT,
        "files": [
            {"part": each.part, "path": short_path(each.path)} for each in pulled if each.is_new
        ],
        "changes": [change._asdict() for each in pulled for change in each.changes],
        "problems": [problem.as_json() for problem in problems],
    }
    return json.dumps(answer, indent=1)
