"""The commands. Each imports the engine only when it runs, so that `--help` is quick."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options as flags
from generator.export.targets import DPI, TARGETS
from generator.problems import WrongCall, short_path

if TYPE_CHECKING:
    from generator.kit.loaded import Kit
    from generator.outcome import Made, Outcome, Progress
    from generator.output import Output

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
@click.option(
    "--since",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Print only the cards that differ from this earlier output.",
)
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
        if made.kit.options.since:
            console.show_changes(made)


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


@woolpress.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "source", metavar="KIT", help="Copy this kit, with its theme.")
def new(folder: Path, source: str | None) -> None:
    """Start a kit of your own in a new folder."""
    from generator import scaffold
    from generator.kit.folders import locate_kits
    from generator.outcome import Outcome
    from generator.output import OutputFault

    outcome = Outcome()
    with _calls_checked(), outcome.problems.caught():
        kit = locate_kits([source])[0] if source else scaffold.STARTER
        try:
            scaffold.new_kit(folder.absolute(), kit, outcome.problems)
        except OutputFault as fault:
            raise fault.refusal from fault
    _report(outcome, as_json=False)
    click.echo(f'Made a kit in {folder}. To see it as you type: woolpress preview "{folder}"')


@woolpress.command()
@click.argument("kit", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8642, help="0 takes any free port.")
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
def preview(kit: str | None, port: int, no_open: bool) -> None:
    """Print a kit, or watch it as you edit, in your browser."""
    from generator.kit.folders import locate_kits
    from generator.preview.server import listen, serve

    with _calls_checked():
        kits = locate_kits([kit] if kit else [])
    try:
        listener = listen(port)
    except OSError as error:
        message = f"port {port} cannot be used: {error.strerror}. Choose another with --port."
        raise click.ClickException(message) from error
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    click.echo(f"Woolpress is at {address} (Ctrl-C stops it)")
    serve(listener, kits, open_at=None if no_open else address)


@woolpress.command()
@click.argument("kit", required=False)
@flags.together(flags.out, flags.paper, flags.content, flags.as_json)
def report(kit: str | None, out: Path, as_json: bool, **choices: Any) -> None:
    """Write a designer's charts, and all the kit's text for an editor."""
    from generator.report.reporter import report

    _publish(kit, out, as_json, choices, report)


@woolpress.command()
@click.argument("kit", required=False)
@click.option(
    "--for",
    "target",
    required=True,
    type=click.Choice(list(TARGETS), case_sensitive=False),
    help="Where the files are going.",
)
@click.option("--name-from", metavar="COLUMN", help="Name each card's picture after this column.")
@click.option(
    "--dpi", type=click.IntRange(36, 1200), default=DPI, help="Of the pictures.", show_default=True
)
@flags.together(flags.out, flags.content, flags.as_json)
def export(
    kit: str | None,
    target: str,
    name_from: str | None,
    dpi: int,
    out: Path,
    as_json: bool,
    **choices: Any,
) -> None:
    """Write decks and boards for a shop or a virtual table."""
    from generator.export.exporter import Exporter, Request

    request = Request(TARGETS[target], dpi, name_from)
    _publish(kit, out, as_json, choices, lambda k, o, p: Exporter(k, o, request, p).run())


@woolpress.command()
@flags.together(flags.out, flags.paper, flags.offset, flags.as_json)
@click.option("--landscape", is_flag=True, help="For decks whose sheets are landscape.")
def calibrate(out: Path, as_json: bool, landscape: bool, **choices: Any) -> None:
    """Make a sheet that shows which --flip and --offset your printer needs."""
    from generator.kit.folders import CALIBRATION_KIT
    from generator.print_run import PrintRun

    choices["settings"] = {"landscape": str(landscape)}
    made = _publish(
        str(CALIBRATION_KIT), out, as_json, choices, lambda *given: PrintRun(*given).run()
    )
    path = short_path(made.folder / made.jobs[0].file)
    click.echo(f"Print {path} on both sides of one {made.kit.paper.name} sheet, at actual size.")


def _publish(
    kit: str | None,
    out: Path,
    as_json: bool,
    choices: dict[str, Any],
    make: "Callable[[Kit, Output, Progress], Made]",
) -> "Made":
    from generator import press
    from generator.cli import console
    from generator.kit.folders import locate_kits

    with _calls_checked(), console.progress_shown() as progress:
        paths, options = locate_kits([kit] if kit else []), flags.chosen(choices)
        outcome = press.publish(paths, options, out, lambda k, output: make(k, output, progress))
    _report(outcome, as_json)
    for made in outcome.made:
        console.show_files(made)
    return outcome.made[0]
