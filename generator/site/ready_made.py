"""Each game as finished PDFs, and the part of the page that offers them with no script."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import product
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from generator.build import pipeline
from generator.build.plan import EVERYTHING_FILE, EVERYTHING_PART
from generator.build.result import Progress
from generator.options import read_options
from generator.problems import Problems, counted
from generator.site.archives import zipped

_PAPERS, _INKS = ("Letter", "A4"), {"color": "colour", "bw": "black"}


class ReadyMade(NamedTuple):
    """One game on one paper in one ink. The zip also has the parts that are optional."""

    title: str
    label: str
    stem: str
    pdf: bytes
    zipped: bytes
    how_to_print: str


def ready_made(kit: Path, problems: Problems, progress: Progress) -> Iterator[ReadyMade]:
    for paper, ink in product(_PAPERS, _INKS):
        options = read_options({"paper": paper, "ink": ink, "one_file": True})
        result = pipeline.build(kit, replace(options, on_page=True), progress)
        for problem in result.problems:
            problems.add(problem)
        if result.problems.failed:
            return
        files, how = result.files.contents, ""
        for job in (job for job in result.extras if job.part == EVERYTHING_PART):
            sides = f"two-sided, {job.flip} edge" if job.flip else "one-sided"
            how = f"{counted(job.sheets, 'sheet')}, {sides}"
        pdf, stem = files.pop(EVERYTHING_FILE, b""), f"{result.name}-{paper.lower()}-{_INKS[ink]}"
        label = f"{paper}, {_INKS[ink]}"
        yield ReadyMade(result.title, label, f"ready/{stem}", pdf, zipped(files), how)


def as_html(games: list[list[ReadyMade]]) -> str:
    def cell(each: ReadyMade) -> str:
        link = f'<a download href="{quote(each.stem)}'
        pdf = f'{link}.pdf" class="button">{each.label}</a>' if each.pdf else each.label
        files = f'{link}.zip" aria-label="{each.label}, separate files">Separate files</a>'
        return f'<li>{pdf} <span class="help">{each.how_to_print}</span> {files}</li>'

    return "\n".join(
        f"<h3>{escape(game[0].title)}</h3>\n<ul>{''.join(map(cell, game))}</ul>" for game in games
    )
