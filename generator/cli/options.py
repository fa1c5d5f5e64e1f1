"""The flags that commands share. `build/choices.py` reads their values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from generator import units
from generator.options import DPI, Backs, Flip, InkMode

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def _choice(kind: Any) -> click.Choice[str]:
    return click.Choice(get_args(kind), case_sensitive=False)


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def two_columns(flag: str, about: str) -> Decorator:
    def split(context: click.Context, option: click.Parameter, given: list[str]) -> list[list[str]]:
        pairs = [[name.strip() for name in text.split(",")] for text in given]
        if any(len(pair) != 2 or not all(pair) for pair in pairs):
            raise click.BadParameter("name two columns, with a comma between them.")
        return pairs

    return click.option(flag, multiple=True, metavar="A,B", callback=split, help=about)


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
    metavar="SIZE",
    help=f"{', '.join(units.PAPER_SIZES)}, or WxH such as 200x280mm.",
)
offset = click.option(
    "--offset",
    metavar="X,Y",
    help="Move backs right and down, in mm. See the calibrate command.",
)
only = click.option("--only", multiple=True, metavar="PART", help="Just this part. Repeatable.")
settings = click.option(
    "--set",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change one of the kit's settings. Repeatable.",
)
content = together(
    only,
    click.option("--cards", metavar="3,17-20", help="Just these cards."),
    click.option("--students", type=int, metavar="N", help="Make a kit for a class of N."),
    click.option(
        "--roster",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        metavar="FILE",
        help="Make a kit for the class in this list of names.",
    ),
    click.option(
        "--one-class", is_flag=True, help="Do not split the roster by its Period or Class."
    ),
    click.option("--seed", type=int, metavar="N", help="Another number gives another deal."),
    settings,
    click.option(
        "--data",
        multiple=True,
        metavar="PART=FILE",
        help="Print this file in place of a part's own data. Repeatable.",
    ),
    click.option(
        "--header",
        multiple=True,
        metavar="ROW|none",
        help="Which row of your table names its columns.",
    ),
    click.option(
        "--sheet", multiple=True, metavar="NAME", help="Which sheet of your workbook to read."
    ),
    click.option(
        "--column",
        multiple=True,
        metavar="ROLE=N",
        help="What a column of your table holds, by its number or header. Repeatable.",
    ),
    click.option("--font", multiple=True, metavar="FILE", help="Add a font. Repeatable."),
    click.option("--dpi", type=int, metavar="N", help=f"Of pictures.  [default: {DPI}]"),
    click.option("--ink", type=_choice(InkMode), help="light spares ink; bw is for a photocopier."),
    click.option("--large-print", is_flag=True, help="Set text at 16 pt or more."),
)
printing = together(
    paper,
    click.option("--backs", type=_choice(Backs), help="How cards get backs.  [default: duplex]"),
    click.option("--flip", type=_choice(Flip), help="The edge that turns.  [default: long]"),
    offset,
    click.option("--gap", metavar="LENGTH", help="Room between cut lines, for each piece's bleed."),
    click.option("--slots", metavar="NAME|FILE", help="Print decks on a pre-cut sheet."),
    click.option("--booklet", is_flag=True, help="Impose rulebooks for folding and stapling."),
    click.option("--one-file", is_flag=True, help="Also put it all in one PDF, as for a class."),
)
