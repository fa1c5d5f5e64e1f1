"""What a person sees: problems, progress and the print plan; and what a script sees: JSON."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby
from typing import Any

import click

from generator import plan
from generator.outcome import Made, Outcome, Progress
from generator.problems import Problem, Problems, counted, short_path

JSON_FORMAT = 1
_COLORS = {"error": "red", "warning": "yellow", "notice": "cyan"}
_LINE_WIDTH = 100
_QUIET_SECONDS = 2


def show_problems(problems: Problems) -> None:
    for problem in problems:
        click.echo("\n".join(_problem_lines(problem)), err=True)


def _plain(text: str) -> str:
    """A file's text must not steer the terminal."""
    return "".join(c if c.isprintable() else " " for c in text)


def _problem_lines(problem: Problem) -> Iterator[str]:
    place = problem.place
    sheet = f"sheet {place.origin.sheet}: " if place and place.origin.sheet else ""
    severity = click.style(f"{problem.severity}:", fg=_COLORS[problem.severity], bold=True)
    yield f"{_plain(str(place or 'woolpress'))}: {severity} {_plain(sheet + problem.message)}"
    if place and place.source_line.strip():
        column = 0 if sheet else place.column or 0
        start = max(column - _LINE_WIDTH // 2, 0) * (len(place.source_line) > _LINE_WIDTH)
        yield f"{place.line:>6} | {_plain(place.source_line[start : start + _LINE_WIDTH])}"
        if column:
            yield f"{'':>6} | {'^':>{column - start}}"
    yield f"  hint: {_plain(problem.hint)}"


def tally(problems: Problems) -> str:
    counts = Counter(problem.severity for problem in problems)
    found = [counted(counts[kind], kind) for kind in ("error", "warning") if counts[kind]]
    return " and ".join(found) or "no problems"


def show_json(outcome: Outcome, with_files: bool, with_discards: bool) -> None:
    files = [
        {
            "kit": made.name,
            "part": job.part,
            "path": short_path(made.folder / job.file),
            "pages": job.pages,
            "pieces": job.pieces,
            "copies": job.copies,
            "flip": job.flip,
            "sheets": job.sheets,
            "optional": job.optional,
            "paper": made.paper,
        }
        for made in outcome.made
        for job in (*made.jobs, *made.extras)
        if with_files
    ]
    problems = [problem.as_json() for problem in outcome.problems]
    answer = {"format": JSON_FORMAT, "files": files, "problems": problems}
    if with_files and with_discards:
        answer["discard"] = [
            {
                "kit": made.name,
                "part": part,
                "number": c.number,
                "text": c.words,
                "copies": c.copies,
            }
            for made in outcome.made
            for part, cards in made.discards.items()
            for c in cards
        ]
    click.echo(json.dumps(answer, indent=1))


def show_changes(made: Made) -> None:
    if not (made.jobs or made.discards):
        click.echo(f"No card of {made.name} has changed.")
    for part, cards in made.discards.items():
        click.echo(f"\nThrow away, from {made.name}/{part}:")
        for card in cards:
            copies = f" ({card.copies} of them)" * (card.copies > 1)
            click.echo(f"  card {card.number}: {_plain(card.words)}{copies}")
    if made.jobs or made.discards:
        click.echo("\nOnly decks are compared. If a document quotes these cards, build it again.")


def show_files(kits: list[Made]) -> None:
    """A line for each part."""
    for made in kits:
        for _, same_part in groupby(made.extras, key=lambda job: job.part):
            *others, last = same_part
            what = f"{len(others) + 1:,} files of {last.part} in " * bool(others)
            where = made.folder if others else made.folder / last.file
            click.echo(f"Wrote {what}{_plain(short_path(where))}")


def show_plan(made: Made) -> None:
    if not (made.jobs or made.extras):
        return
    students = f" for {made.students} students" * bool(made.students)
    heading = f"{made.title}{students}, on {made.paper} paper, in {short_path(made.folder)}"
    click.secho(f"\n{_plain(heading)}", bold=True)
    rows = [["File", "Pages", "Copies", "Sheets", "Sides", "On", ""]] + [
        [
            job.file,
            *map(str, (job.pages, job.copies, job.sheets)),
            f"two, {job.flip} edge" if job.flip else "one",
            _plain(job.stock),
            "optional" * job.optional,
        ]
        for job in made.jobs
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows if made.jobs else ():
        cells = (f"{c:{a}{w}}" for c, a, w in zip(row, "<>>><<<", widths, strict=True))
        click.echo(f"  {'  '.join(cells)}".rstrip())
    if sheets := plan.total_sheets(made.jobs):
        besides = ", without the optional files" * any(job.optional for job in made.jobs)
        click.echo(f"  {counted(sheets, 'sheet')} in all{besides}. Print at actual size.")
    for job in made.extras:
        if job.part == plan.EVERYTHING_PART:
            sides = f"two-sided, {job.flip} edge" if job.flip else "one-sided"
            click.echo(f"  To press Print once: {job.file}, one copy, {sides}.")
        else:
            click.echo(f"  Read {job.file} first.")


@contextmanager
def progress_shown() -> Iterator[Progress]:
    """Silent on a short run. On a long one, a live count, or a line now and then in a log."""
    next_word, done = time.monotonic() + _QUIET_SECONDS, Counter[str]()
    status: Any = None

    def step(name: str) -> None:
        nonlocal next_word, status
        done[name] += 1
        if time.monotonic() < next_word:
            return
        text = f"{_plain(name)}: {done[name]:,} so far"
        if not sys.stderr.isatty():
            if done[name] >= 50:
                click.echo(text, err=True)
                next_word = time.monotonic() + 2 * _QUIET_SECONDS
            return
        from rich.console import Console
        from rich.text import Text

        status = status or stack.enter_context(Console(stderr=True).status(""))
        status.update(Text(text))

    with ExitStack() as stack:
        yield step
