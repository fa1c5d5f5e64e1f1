"""Each game as finished PDFs, and the part of the page that offers them with no script."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import groupby, product
from typing import NamedTuple
from urllib.parse import quote

from generator.build import pipeline
from generator.build.plan import EVERYTHING_FILE, EVERYTHING_PART
from generator.build.result import Progress
from generator.kit.loaded import Kit
from generator.options import read_options
from generator.problems import counted
from generator.site.archives import zipped
from generator.site.languages import languages_of, names_of

_PAPERS, _INKS = ("Letter", "A4"), {"color": "colour", "bw": "black"}


class ReadyMade(NamedTuple):
    """One game on one paper in one ink. The zip also has the parts that are optional."""

    title: str
    # Empty if the kit has only one.
    language: str
    label: str
    stem: str
    pdf: bytes
    zipped: bytes
    how_to_print: str


def ready_made(kit: Kit, progress: Progress) -> Iterator[ReadyMade]:
    problems, languages = kit.problems, languages_of(kit)
    names = {code: names_of(code) if len(languages) > 1 else ("", "") for code in languages}
    for code, paper, ink in product(languages, _PAPERS, _INKS):
        options = read_options(
            {"paper": paper, "ink": ink, "one_file": True, "set": languages[code]}
        )
        result = pipeline.build(kit.path, replace(options, on_page=True), progress)
        for problem in result.problems:
            problems.add(problem)
        if result.problems.failed:
            return
        files, how = result.files.contents, ""
        for job in (job for job in result.extras if job.part == EVERYTHING_PART):
            sides = f"two-sided, {job.flip} edge" if job.flip else "one-sided"
            how = f"{counted(job.sheets, 'sheet')}, {sides}"
        (english, own), pdf = names[code], files.pop(EVERYTHING_FILE, b"")
        stem = "-".join(
            [result.name, *re.findall(r"\w+", f"{english} {paper}".lower()), _INKS[ink]]
        )
        language = own if own == english else f"{own} ({english})"
        label = f"{paper}, {_INKS[ink]}"
        yield ReadyMade(result.title, language, label, f"ready/{stem}", pdf, zipped(files), how)


def as_html(games: list[list[ReadyMade]]) -> str:
    def cell(each: ReadyMade) -> str:
        link = f'<a download href="{quote(each.stem)}'
        pdf = f'{link}.pdf" class="button">{each.label}</a>' if each.pdf else each.label
        files = f'{link}.zip" aria-label="{each.label}, separate files">Separate files</a>'
        return f'<li>{pdf} <span class="help">{each.how_to_print}</span> {files}</li>'

    def section(number: int, game: list[ReadyMade]) -> str:
        lists = "".join(
            f"<h4>{escape(language)}</h4>" * bool(language) + f"<ul>{''.join(map(cell, own))}</ul>"
            for language, own in groupby(game, lambda each: each.language)
        )
        title = f"<summary><h3>{escape(game[0].title)}</h3></summary>"
        return f'<details id="{anchor(number)}" open>{title}{lists}</details>'

    return "\n".join(section(number, game) for number, game in enumerate(games))


def anchor(number: int) -> str:
    return f"ready-{number + 1}"
