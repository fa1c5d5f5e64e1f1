"""One command's work for each of its kits, and then the writing of their files."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.build.loading import shared_among
from generator.build.result import Progress, Result, unwatched
from generator.cli import console
from generator.cli.cache import cached
from generator.cli.second_process import in_second_process
from generator.cli.side_by_side import build_side_by_side, is_worth_sharing
from generator.kit.files.folders import locate_kits
from generator.options import Options, read_options
from generator.problems import Problems

# Makes one kit's files: a build, an export or a report.
Maker = Callable[[Path, Options, Progress], Result]


class Outcome(NamedTuple):
    results: list[Result]
    problems: Problems


def run(
    make: Maker,
    names: Sequence[str],
    given: dict[str, Any],
    out: Path | None,
    share: bool = True,
    is_build: bool = False,
) -> Outcome:
    """With `share`, a second process takes half of the work. Without `out`, nothing is written."""
    paths = locate_kits(names)
    options = shared_among(paths, read_options(given))
    if out and not options.is_whole:
        from generator.output.disk.staging import finish_killed_run

        finish_killed_run(out)
    is_shared = share and options.is_whole and (os.cpu_count() or 1) > 1
    away = paths[(len(paths) + 1) // 2 :] if is_shared else []
    if is_build and is_shared and not away and is_worth_sharing(options):
        make = build_side_by_side
    with console.progress_shown() as progress, ExitStack() as stack:
        if away:
            work = partial(_make_each, make, away, options, unwatched)
            finished = stack.enter_context(in_second_process(work))
        results = _make_each(make, paths[: len(paths) - len(away)], options, progress)
        results += finished() if away else []
    problems = Problems()
    for problem in (problem for result in results for problem in result.problems):
        problems.add(problem)
    if out and not problems.failed:
        from generator.output.disk.staging import write_out

        write_out(out, [result.files for result in results], paths, problems)
    return Outcome(results, problems)


def _make_each(
    make: Maker, paths: Sequence[Path], options: Options, progress: Progress
) -> list[Result]:
    results = []
    for path in paths:
        with cached(path):
            results.append(make(path, options, progress))
    return results
