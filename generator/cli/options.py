"""The flags that commands share, made from `Options`, which also reads their values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator.options import FLAGS

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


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


def named(*fields: str) -> Decorator:
    return together(*map(_flag, fields))


def group(name: str) -> Decorator:
    return named(*(field for field, flag in FLAGS.items() if flag.group == name))


def _flag(field: str) -> Decorator:
    flag = FLAGS[field]
    kind: dict[str, Any] = {"metavar": flag.metavar} if flag.metavar else {"is_flag": True}
    about = flag.help + " Repeatable." * flag.is_repeated
    return click.option(
        f"--{flag.name.replace('_', '-')}", multiple=flag.is_repeated, help=about, **kind
    )
