"""The flags that commands share, and how their values are read."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from generator import limits, units
from generator.options import Backs, Flip, InkMode, Options
from generator.problems import quoted

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
_LARGEST_OFFSET = 25 * units.MM


def _read_with(read: Callable[[Any], Any]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    def callback(_: click.Context, __: click.Parameter, value: Any) -> Any:
        try:
            return None if value is None else read(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from error

    return callback


def _pairs(texts: tuple[str, ...]) -> dict[str, str]:
    if bad := [text for text in texts if not text.partition("=")[0] or "=" not in text]:
        raise ValueError(f'{quoted(bad[0])} needs a name, "=" and a value.')
    return {name.strip(): value for name, _, value in (text.partition("=") for text in texts)}


def _files(texts: tuple[str, ...]) -> dict[str, Path]:
    # A shell leaves the ~ alone after "=".
    existing = click.Path(exists=True, dir_okay=False, path_type=Path)
    return {part: existing(Path(name).expanduser()) for part, name in _pairs(texts).items()}


def _card_numbers(text: str) -> frozenset[int]:
    numbers: set[int] = set()
    for piece in text.split(","):
        found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", piece)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= limits.PIECES:
            raise ValueError(f"{quoted(piece)} is not a card's number or a range, as in 3,17-20.")
        numbers.update(range(first, last + 1))
    return frozenset(numbers)


def _offset(text: str) -> tuple[float, float]:
    if text.count(",") != 1:
        raise ValueError("give two lengths, right and down, such as 1.5,-0.5.")
    right, down = (units.length(part, units.MM) for part in text.split(","))
    if max(abs(right), abs(down)) > _LARGEST_OFFSET:
        raise ValueError("no printer drifts by more than 25 mm. The unit is millimetres.")
    return right, down


def _choice(kind: Any) -> click.Choice[str]:
    return click.Choice(get_args(kind), case_sensitive=False)


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


out = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="out",
    metavar="DIR",
    help="Where the files go.  [default: out]",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
paper = click.option(
    "--paper",
    callback=_read_with(units.paper),
    metavar="SIZE",
    help=f"{', '.join(units.PAPER_SIZES)}, or WxH such as 200x280mm.",
)
offset = click.option(
    "--offset",
    callback=_read_with(_offset),
    metavar="X,Y",
    help="Move backs right and down, in mm. See the calibrate command.",
)
content = together(
    click.option("--only", multiple=True, metavar="PART", help="Just this part. Repeatable."),
    click.option(
        "--cards", callback=_read_with(_card_numbers), metavar="3,17-20", help="Just these cards."
    ),
    click.option("--students", type=int, metavar="N", help="Make a kit for a class of N."),
    click.option(
        "--roster",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        metavar="FILE",
        help="Make a kit for the class in this list of names.",
    ),
    click.option("--seed", type=int, metavar="N", help="Another number gives another deal."),
    click.option(
        "--set",
        "settings",
        multiple=True,
        callback=_read_with(_pairs),
        metavar="NAME=VALUE",
        help="Change one of the kit's settings. Repeatable.",
    ),
    click.option(
        "--data",
        multiple=True,
        callback=_read_with(_files),
        metavar="PART=FILE",
        help="Print this file in place of a part's own data. Repeatable.",
    ),
    click.option("--ink", type=_choice(InkMode), help="light spares ink; bw is for a photocopier."),
    click.option("--large-print", is_flag=True, help="Set text at 16 pt or more."),
)
printing = together(
    paper,
    click.option("--backs", type=_choice(Backs), help="How cards get backs.  [default: duplex]"),
    click.option("--flip", type=_choice(Flip), help="The edge that turns.  [default: long]"),
    offset,
    click.option("--booklet", is_flag=True, help="Impose rulebooks for folding and stapling."),
)


def chosen(flags: dict[str, Any]) -> Options:
    return Options(**{name: value for name, value in flags.items() if value is not None})
