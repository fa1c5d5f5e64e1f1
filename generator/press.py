"""The way through: sources -> kit -> checks -> compose -> impose -> pdf."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from generator.kit.loaded import Kit
from generator.options import Options
from generator.outcome import Made, Outcome, Progress, unwatched
from generator.output import Output, OutputFault, Stage
from generator.preparation import prepare
from generator.sideline import on_the_side

# Makes one kit's files: `print_run.print_kit`, an export or a report.
Maker = Callable[[Kit, Stage, Progress], Made]


def run(
    make: Maker,
    paths: Sequence[Path],
    options: Options,
    out: Path | None,
    progress: Progress = unwatched,
) -> Outcome:
    """With no `out` nothing is written, but all else is done: a kit that passes builds."""
    outcome = Outcome()
    # Kits know nothing of each other, so a second processor can take half of them.
    away = paths[(len(paths) + 1) // 2 :] if options.is_whole and (os.cpu_count() or 1) > 1 else []
    kits = prepare(paths, options, outcome.problems, skip=away)
    try:
        with Output(out) as output, ExitStack() as stack:
            if away:
                work = partial(_run_apart, make, paths, away, options, output.new_stage())
                finished = stack.enter_context(on_the_side(work))
            _make_each(make, kits, output.new_stage(), progress, outcome)
            if away:
                outcome.join(finished())
            if not outcome.problems.failed:
                output.commit(outcome.stages, options.is_whole)
    except OutputFault as fault:
        outcome.problems.record(fault.refusal)
    return outcome


def _run_apart(
    make: Maker, paths: Sequence[Path], own: Sequence[Path], options: Options, stage: Stage
) -> Outcome:
    outcome = Outcome()
    kits = prepare(paths, options, outcome.problems, skip=[p for p in paths if p not in own])
    _make_each(make, kits, stage, unwatched, outcome)
    return outcome


def _make_each(
    make: Maker, kits: list[Kit], stage: Stage, progress: Progress, outcome: Outcome
) -> None:
    outcome.stages.append(stage)
    for kit in kits:
        with outcome.problems.caught():
            outcome.made.append(make(kit, stage, progress))
