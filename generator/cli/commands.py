"""The commands. Each imports the engine only when it runs, so that `--help` is quick."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options as flags
from generator.problems import WrongCall

if TYPE_CHECKING:
    from generator.press import Outcome

_KITS = click.argument("kits", nargs=-1, metavar="[KIT]...")


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="woolpress")
def woolpress() -> None:
    """Turns YAML into print-and-play games, and refuses to print one that is incomplete.

    KIT is a kit's folder, a bundled game's name, or a lone data file. With no KIT, it is the kit
    in this folder, or else every bundled game.
    """


@contextmanager
def _calls_checked() -> Iterator[None]:
    try:
        yield
    except WrongCall as error:
        raise click.BadParameter(str(error), param_hint=error.option) from error


def _report(outcome: "Outcome", as_json: bool) -> None:
    """Shows the problems of a command that writes files, and exits if it wrote none."""
    from generator.cli import console

    failed = outcome.problems.failed
    console.show_problems(outcome.problems)
    if as_json:
        console.show_json(outcome, with_files=not failed)
    elif failed:
        click.echo(f"Found {console.tally(outcome.problems)}. Nothing was written.", err=True)
    if failed or as_json:
        sys.exit(int(failed))


@woolpress.command()
@flags.together(_KITS, flags.out, flags.printing, flags.content, flags.as_json)
def build(kits: tuple[str, ...], out: Path, as_json: bool, **choices: Any) -> None:
    """Check each kit, and write its PDFs if it is complete."""
    from generator import press
    from generator.cli import console
    from generator.kit.folders import locate_kits

    with _calls_checked(), console.progress_shown() as progress:
        outcome = press.build(locate_kits(kits), flags.chosen(choices), out, progress)
    _report(outcome, as_json)
    for made in outcome.made:
        console.show_plan(made)


@woolpress.command()
@flags.together(_KITS, flags.printing, flags.content, flags.as_json)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(kits: tuple[str, ...], as_json: bool, strict: bool, **choices: Any) -> None:
    """Report every problem in each kit, and write nothing."""
    from generator import press
    from generator.cli import console
    from generator.kit.folders import locate_kits

    with _calls_checked(), console.progress_shown() as progress:
        outcome = press.check(locate_kits(kits), flags.chosen(choices), progress)
    console.show_problems(outcome.problems)
    if as_json:
        console.show_json(outcome, with_files=False)
    else:
        kits_checked = (f"{made.kit.name} on {made.kit.paper.name}" for made in outcome.made)
        checked = ", ".join(kits_checked) or "the kit"
        click.echo(f"Checked {checked}: {console.tally(outcome.problems)}.")
    warned = any(problem.severity == "warning" for problem in outcome.problems)
    sys.exit(int(outcome.problems.failed or (strict and warned)))
