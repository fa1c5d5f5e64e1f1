"""The way through: sources -> kit -> checks -> compose -> impose -> pdf."""

from collections.abc import Callable, Sequence
from pathlib import Path

from generator.kit.loaded import Kit
from generator.options import Options
from generator.outcome import Made, Outcome, Progress
from generator.output import Output, OutputFault
from generator.preparation import prepare
from generator.print_run import PrintRun


def check(paths: Sequence[Path], options: Options, progress: Progress) -> Outcome:
    """All that `build` does, short of writing: a kit that passes builds."""
    outcome = Outcome()
    for kit in prepare(paths, options, outcome.problems):
        with outcome.problems.caught():
            outcome.made.append(PrintRun(kit, None, progress).run())
    return outcome


def build(paths: Sequence[Path], options: Options, out: Path, progress: Progress) -> Outcome:
    return publish(paths, options, out, lambda kit, output: PrintRun(kit, output, progress).run())


def publish(
    paths: Sequence[Path], options: Options, out: Path, make: Callable[[Kit, Output], Made]
) -> Outcome:
    """Loads, deals and checks each kit, stages what `make` writes, and keeps it if all is well."""
    outcome = Outcome()
    kits = prepare(paths, options, outcome.problems)
    try:
        with Output(out) as output:
            for kit in kits:
                with outcome.problems.caught():
                    outcome.made.append(make(kit, output))
            if not outcome.problems.failed:
                output.commit(is_whole=not (options.only or options.cards or options.since))
    except OutputFault as fault:
        outcome.problems.record(fault.refusal)
    return outcome
