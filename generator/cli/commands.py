"""The commands. Each imports the engine only when it runs, so that `--help` is quick."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator import units
from generator.cli import options as flags
from generator.export.targets import TARGETS
from generator.problems import Problems, WrongCall, short_path

if TYPE_CHECKING:
    from generator.build.result import Result
    from generator.cli.running import Maker, Outcome

_KITS = click.argument("kits", nargs=-1, metavar="[KIT]...")


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="woolpress")
def woolpress() -> None:
    """Turns YAML into print-and-play games, and refuses to print one that is incomplete.

    KIT is a kit's folder, a bundled game's name, or a lone data file. With no KIT, it is the kit
    in this folder, or else the bundled games that need no list of your own.
    """


def _sheet(typed: str) -> units.Size:
    return units.paper(typed).size


@contextmanager
def _calls_checked() -> Iterator[None]:
    try:
        yield
    except WrongCall as error:
        raise click.BadParameter(str(error), param_hint=error.option) from error


def _run(
    make: "Maker",
    kits: Sequence[str],
    choices: dict[str, Any],
    out: Path | None,
    share: bool = True,
    is_build: bool = False,
) -> "Outcome":
    from generator.cli.running import run

    with _calls_checked():
        return run(make, kits, choices, out, share, is_build)


def _written(
    outcome: "Outcome",
    out: Path,
    as_json: bool,
    since: bool = False,
    more: dict[str, Any] | None = None,
) -> "list[Result]":
    """Shows the problems of a command that writes files, and exits if there is no more to say."""
    from generator.cli import console, json_output

    results, problems = outcome
    console.show_problems(problems)
    console.show_names(results, to_stderr=as_json)
    if as_json:
        click.echo(
            json_output.as_json([] if problems.failed else results, problems, out, since, more)
        )
    elif problems.failed:
        click.echo(f"Found {console.tally(problems)}. Nothing was written.", err=True)
    if problems.failed or as_json:
        sys.exit(int(problems.failed))
    return results


@woolpress.command()
@flags.together(_KITS, flags.out, flags.group("sheets"), flags.group("content"), flags.as_json)
@flags.group("build")
def build(kits: tuple[str, ...], out: Path, as_json: bool, **choices: Any) -> None:
    """Check each kit, and write its PDFs if it is complete."""
    from generator.build.in_step import build_into
    from generator.cli import console

    since = choices["since"] is not None
    outcome = _run(partial(build_into, out), kits, choices, out, is_build=True)
    for result in _written(outcome, out, as_json, since):
        console.show_plan(result, out)
        if since:
            console.show_changes(result, out)
    if choices["draft"]:
        click.echo(f"\nThis is a draft, with {console.tally(outcome.problems)}.")


@woolpress.command()
@flags.together(_KITS, flags.group("sheets"), flags.group("content"), flags.as_json)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(kits: tuple[str, ...], as_json: bool, strict: bool, **choices: Any) -> None:
    """Report every problem in each kit, and write nothing."""
    from generator.build import pipeline
    from generator.cli import console, json_output

    results, problems = _run(partial(pipeline.build, with_pdfs=False), kits, choices, None)
    console.show_problems(problems)
    console.show_names(results, to_stderr=as_json)
    if as_json:
        click.echo(json_output.as_json([], problems, Path()))
    else:
        checked = ", ".join(f"{each.name} on {each.paper}" for each in results if each.paper)
        click.echo(f"Checked {checked or 'the kit'}: {console.tally(problems)}.")
    sys.exit(int(problems.failed or (strict and problems.warned)))


@woolpress.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from", "source", metavar="KIT", help='Copy this kit with its theme, or start from "frames".'
)
def new(folder: Path, source: str | None) -> None:
    """Start a kit of your own in a new folder."""
    from generator.cli.running import Outcome
    from generator.output.disk import scaffold

    problems = Problems()
    with _calls_checked(), problems.caught_with_system_faults():
        scaffold.new_kit(folder.absolute(), scaffold.starter_of(source or None), problems)
    _written(Outcome([], problems), folder, as_json=False)
    # run.py says how it was called, since its users have no `woolpress` command.
    command = os.environ.get("WOOLPRESS_COMMAND", "woolpress")
    click.echo(f'Made a kit in {folder}. To see it as you type: {command} preview "{folder}"')


@woolpress.command()
@click.argument("kit", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8642, help="0 takes any free port.")
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
def preview(kit: str | None, port: int, no_open: bool) -> None:
    """Print a kit, or watch it as you edit, in your browser."""
    from generator.kit.files.folders import locate_kits
    from generator.preview.server import listen, serve

    with _calls_checked():
        kits = locate_kits([kit] if kit else [], all_bundled=True)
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
@flags.together(flags.out, flags.named("paper"), flags.group("content"), flags.as_json)
@flags.two_columns("--plot", "Plot one column against another, as in cost,points.")
@flags.two_columns("--count", "Count the cards by two columns, as in type,cost.")
def report(kit: str | None, out: Path, as_json: bool, **choices: Any) -> None:
    """Write a designer's charts, and all the kit's text for an editor."""
    from generator.cli import console
    from generator.kit.models.parts import Charts
    from generator.report.reporter import report_on

    charts = Charts(plot=choices.pop("plot"), count=choices.pop("count"))
    outcome = _run(partial(report_on, charts), [kit] if kit else [], choices, out)
    console.show_files(_written(outcome, out, as_json), out)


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
    "--profile",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The press's ICC profile.",
)
@click.option(
    "--punchboard", type=_sheet, metavar="SIZE", help="Put shaped pieces on sheets of this size."
)
@flags.together(flags.out, flags.named("paper"), flags.group("content"), flags.as_json)
def export(
    kit: str | None,
    target: str,
    name_from: str | None,
    profile: Path | None,
    punchboard: units.Size | None,
    out: Path,
    as_json: bool,
    **choices: Any,
) -> None:
    """Write a kit for a printing works, a card shop or a virtual table."""
    from generator.cli import console
    from generator.export.exporter import export_kit
    from generator.export.part_files import Request

    with tempfile.TemporaryFile() as scratch:
        request = Request(TARGETS[target], out.absolute(), scratch, name_from, profile, punchboard)
        outcome = _run(
            partial(export_kit, request), [kit] if kit else [], choices, out, share=False
        )
    console.show_files(_written(outcome, out, as_json), out)


@woolpress.command()
@flags.together(_KITS, flags.as_json)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="out/site",
    metavar="DIR",
    help="Where the site goes.  [default: out/site]",
)
def site(kits: tuple[str, ...], out: Path, as_json: bool) -> None:
    """Write the print page as static files, for any web host. It needs npm."""
    from generator.cli import console
    from generator.cli.running import Outcome
    from generator.kit.files.folders import locate_kits
    from generator.output.disk.staging import write_out
    from generator.site.publishing import make_site

    problems = Problems()
    with _calls_checked(), problems.caught_with_system_faults():
        paths = locate_kits(kits, all_bundled=True)
        with console.progress_shown() as progress:
            files, published = make_site(paths, problems, progress)
        if not problems.failed:
            write_out(out, [files], paths, problems)
    listed = (
        [] if problems.failed else [{"kit": k, "path": n} for k in published for n in published[k]]
    )
    _written(Outcome([], problems), out, as_json, more={"published": listed})
    console.show_published(published)
    click.echo(f'Wrote the site. To try it: python3 -m http.server --directory "{out}"')


@woolpress.command()
@click.argument("kit", default=".")
@flags.together(flags.named("only"), flags.named("settings"), flags.as_json)
def pull(kit: str, only: tuple[str, ...], set: tuple[str, ...], as_json: bool) -> None:
    """Refresh a kit's data from Google Sheets, and show what changed."""
    from generator.cli import console, pulling
    from generator.kit.files.folders import locate_kits

    problems = Problems()
    with _calls_checked():
        pulled = pulling.pull_kit(locate_kits([kit])[0], only, set, problems)
    console.show_problems(problems)
    if as_json:
        click.echo(pulling.as_json(pulled, problems))
    else:
        pulling.show_pulled(pulled)
    sys.exit(int(problems.failed))


@woolpress.command()
@flags.together(flags.out, flags.named("paper"), flags.named("offset"), flags.as_json)
@click.option("--landscape", is_flag=True, help="For decks whose sheets are landscape.")
def calibrate(out: Path, as_json: bool, landscape: bool, **choices: Any) -> None:
    """Make a sheet that shows which --flip and --offset your printer needs."""
    from generator.build import pipeline
    from generator.kit.files.folders import CALIBRATION_KIT

    choices["set"] = {"landscape": landscape}
    (result,) = _written(_run(pipeline.build, [str(CALIBRATION_KIT)], choices, out), out, as_json)
    path = short_path(out.absolute() / result.files.folder / result.jobs[0].file)
    click.echo(f"Print {path} on both sides of one {result.paper} sheet, at actual size.")
