"""Which of a kit's own files go on a site: those that a build reads, and their fonts' licences."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from math import prod
from pathlib import Path
from random import Random
from typing import Any

from generator.build import pipeline
from generator.build.result import Progress
from generator.kit.files.folders import is_bundled
from generator.kit.loaded import Kit
from generator.kit.models.kit import Setting
from generator.options import read_options
from generator.problems import Origin, Place, WrongCall
from generator.site.engine_files import files_in
from generator.site.workbooks import leaks_in
from generator.sources.files import WORKBOOK_SUFFIXES, files_read
from generator.sources.workbook import sheets_read
from generator.text.font_files import FONT_SUFFIXES

_MOST_MIXTURES, _MOST_NUMBERS = 64, 12
_PRINTING: dict[str, list[Any]] = {
    "large_print": [False, True],
    "ink": ["color", "bw", "light"],
    "backs": ["duplex", "none", "fold"],
    "booklet": [False, True],
    "paper": ["a4", "letter"],
}
_LICENCE = re.compile(
    r"(?i)(.*[-_. ])?(licen[cs]e|ofl|copying|notice|copyright)([-_ ].*)?(\.txt|\.md)?"
)


def published_files(kit: Kit, progress: Progress) -> dict[str, Path]:
    """The files to publish, by path. Files that no build reads may hold names, and are left out."""
    own = dict(files_in(kit.path))
    unread = {
        path for name, path in own.items() if name.partition("/")[0] not in ("out", "schemas")
    }
    unread -= set(font_licences(own).values())
    # A bundled game's art is public already, and a roster may call for any of it.
    public = {
        path for name, path in own.items() if name.startswith("templates/") and is_bundled(path)
    }
    unread -= public
    workbooks = [path for path in own.values() if path.suffix.lower() in WORKBOOK_SUFFIXES]
    with files_read() as read, sheets_read() as sheets:
        for choices in _forms(kit):
            with suppress(WrongCall):
                pipeline.build(kit.path, read_options(choices), progress, with_pdfs=False)
            # Another setting may read another sheet of a workbook.
            if not (unread := unread - read) and not workbooks:
                break
    for path in filter(read.__contains__, workbooks):
        for problem in leaks_in(path, sheets):
            kit.problems.add(problem)
    for path in sorted(unread):
        message = "the kit reads this under none of its settings, so it is left out of the site"
        kit.problems.notice(
            "site", message, "If it should be printed, name it in the kit.", Place(Origin(path))
        )
    return {name: path for name, path in own.items() if path in read or path in public}


def font_licences(files: dict[str, Path]) -> dict[str, Path]:
    """The licence files that are in the same folder as a font."""
    folders = {path.parent for path in files.values() if path.suffix.lower() in FONT_SUFFIXES}
    folders = {folder for folder in folders if "fonts" in folder.parts}
    return {n: p for n, p in files.items() if p.parent in folders and _LICENCE.fullmatch(p.name)}


def _forms(kit: Kit) -> Iterator[dict[str, Any]]:
    """Ways to fill in the form: as it starts, with each choice changed alone, and with several."""
    rules = kit.spec.class_
    others = _PRINTING | {"students": [None, rules.min, rules.max] if rules else [None]}
    settings = {name: _values(setting) for name, setting in kit.spec.settings.items()}
    usual = {name: _typed(value) for name, value in kit.names["settings"].items()}
    # The search ends when every file has been read, so the forms that read most come first.
    smallest = {"students": rules and rules.min}
    yield smallest
    for name, values in settings.items():
        yield from (smallest | {"set": {name: value}} for value in values if value != usual[name])
    yield {}
    for name, choices in others.items():
        yield from ({name: choice} for choice in choices[1:])
    for name, values in settings.items():
        yield from ({"set": {name: value}} for value in values)
    chance = Random(0)
    mixtures: Any = product(*settings.values())
    if prod(map(len, settings.values())) > _MOST_MIXTURES:
        mixtures = (map(chance.choice, settings.values()) for _ in range(_MOST_MIXTURES))
    for mixture in mixtures:
        chosen = {"set": dict(zip(settings, mixture, strict=True))}
        yield chosen
        yield chosen | {
            name: values[-1] if name in ("students", "large_print") else chance.choice(values)
            for name, values in others.items()
        }


def _typed(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def _values(setting: Setting) -> list[str]:
    if setting.type == "integer" and setting.min is not None and setting.max is not None:
        numbers = range(setting.min, setting.max + 1)
        return list(
            map(
                str,
                numbers
                if len(numbers) <= _MOST_NUMBERS
                else (setting.min, setting.default, setting.max),
            )
        )
    return (
        ["no", "yes"] if setting.type == "boolean" else list(setting.choices) or [setting.default]
    )
