"""What a person sees: problems, progress and the print plan."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from generator.build import plan
from generator.build.result import Progress, Result
from generator.output.since.differences import CHANGE_LIST, Change
from generator.problems import Problem, Problems, counted, short_path

_COLORS = {"error": "red", "warning": "yellow", "notice": "cyan"}
_LINE_WIDTH = 100
_QUIET_SECONDS = 2
_NAMES_SHOWN, _CHANGES_SHOWN = 3, 200


def show_problems(problems: Problems) -> None:
    for problem in problems:
        click.echo("\n".join(_problem_lines(problem)), err=True)


def plain(text: str) -> str:
    """Without control characters, by which a file's text could command the terminal."""
    return "".join(c if c.isprintable() else " " for c in text)


def _problem_lines(problem: Problem) -> Iterator[str]:
    place = problem.place
    sheet = f"sheet {place.origin.sheet}: " if place and place.origin.sheet else ""
    severity = click.style(f"{problem.severity}:", fg=_COLORS[problem.severity], bold=True)
    yield f"{plain(str(place or 'woolpress'))}: {severity} {plain(sheet + problem.message)}"
    if place and place.source_line.strip():
        column = 0 if sheet else place.column or 0
        start = max(column - _LINE_WIDTH // 2, 0) * (len(place.source_line) > _LINE_WIDTH)
        yield f"{place.line:>6} | {plain(place.source_line[start : start + _LINE_WIDTH])}"
        if column:
            yield f"{'':>6} | {'^':>{column - start}}"
    yield f"  hint: {plain(problem.hint)}"


def tally(problems: Problems) -> str:
    counts = Counter(problem.severity for problem in problems)
    found = [counted(counts[kind], kind) for kind in ("error", "warning") if counts[kind]]
    return " and ".join(found) or "no problems"


def show_names(results: list[Result], to_stderr: bool) -> None:
    """So that a roster that was misread is seen at once."""
    rolls = {(r.name.title, tuple(r.students)): None for result in results for r in result.classes}
    for title, names in (printed_class for printed_class in rolls if any(printed_class[1])):
        first = "; ".join(names[:_NAMES_SHOWN]) + "; ..." * (len(names) > _NAMES_SHOWN)
        text = f"Read {counted(len(names), 'name')}{f' in {title}' * bool(title)}: {first}"
        click.echo(plain(text), err=to_stderr)


def show_differences(changes: list[Change]) -> None:
    lines = [line for change in changes for line in change.lines()]
    for line in lines[:_CHANGES_SHOWN]:
        click.echo(f"  {plain(line)}")
    if len(lines) > _CHANGES_SHOWN:
        click.echo(f"  and {counted(len(lines) - _CHANGES_SHOWN, 'more line')}")


def show_changes(result: Result, out: Path) -> None:
    if result.changes:
        path = short_path(out.absolute() / result.files.folder / CHANGE_LIST)
        click.echo(f"\nWhat has changed, as {plain(path)} lists it:")
        show_differences(result.changes)
    if not (result.jobs or result.extras or result.discards):
        click.echo(
            f"Nothing in {result.name} {'looks different' if result.changes else 'has changed'}."
        )
        return
    for job, noun, pieces in result.discards:
        source = "/".join(filter(None, (result.name, job.class_name.folder, job.part)))
        click.echo(f"\nThrow away, from {source}:")
        for piece in pieces:
            copies = f" ({piece.copies} of them)" * (piece.copies > 1)
            click.echo(f"  {noun} {piece.number}: {plain(piece.words)}{copies}")


def show_files(results: list[Result], out: Path) -> None:
    """A line for each part."""
    for result in results:
        folder = out.absolute() / result.files.folder
        for _, same_part in groupby(result.extras, key=lambda job: job.part):
            *others, last = same_part
            what = f"{len(others) + 1:,} files of {last.part} in " * bool(others)
            click.echo(f"Wrote {what}{plain(short_path(folder if others else folder / last.file))}")


def show_published(published: dict[str, list[str]]) -> None:
    for kit, names in published.items():
        click.echo(f"From {plain(kit)}, anyone can read {counted(len(names), 'file')} on the site:")
        click.echo(click.wrap_text(plain(", ".join(names)), _LINE_WIDTH, "  ", "  "))


def show_plan(result: Result, out: Path) -> None:
    if not (result.jobs or result.extras):
        return
    students = f" for {result.students} students" * bool(result.students)
    students += f" in {len(result.classes)} classes" * (len(result.classes) > 1)
    folder = short_path(out.absolute() / result.files.folder)
    heading = f"{result.title}{students}, on {result.paper} paper, in {folder}"
    click.secho(f"\n{plain(heading)}", bold=True)
    rows = [["File", "Pages", "Copies", "Sheets", "Sides", "On", ""]] + [
        [
            job.file,
            *map(str, (job.pages, job.copies)),
            # The sheets that are not in brackets add up to the total.
            f"({job.sheets})" if job.optional and job.sheets else str(job.sheets),
            f"two, {job.flip} edge" if job.flip else "one",
            plain(job.stock),
            "to project" if job.screen else "optional" * job.optional,
        ]
        for job in result.jobs
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows if result.jobs else ():
        cells = (f"{c:{a}{w}}" for c, a, w in zip(row, "<>>><<<", widths, strict=True))
        click.echo(f"  {'  '.join(cells)}".rstrip())
    if sheets := plan.total_sheets(result.jobs):
        besides = ", without the optional files" * any(job.optional for job in result.jobs)
        click.echo(f"  {counted(sheets, 'sheet')} in all{besides}. Print at actual size.")
    for job in result.extras:
        if job.part == plan.EVERYTHING_PART:
            sides = f"two-sided, {job.flip} edge" if job.flip else "one-sided"
            click.echo(f"  To press Print once: {job.file}, one copy, {sides}.")
        else:
            click.echo(f"  Read {job.file} first.")
    for printed_class in result.classes:
        if printed_class.file:
            click.echo(
                f"  To keep this deal when someone joins, use {printed_class.file} as the roster."
            )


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
        text = f"{plain(name)}: {done[name]:,} so far"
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
