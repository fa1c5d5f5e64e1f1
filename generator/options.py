"""What a person chooses for one run. Each option is declared here alone.

The command's flags, the API's keywords and what the page's form may send are all made from this.
"""

import locale
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from generator import option_values as read
from generator import units
from generator.option_values import ColumnChoice
from generator.problems import WrongCall, quoted, suggest
from generator.units import Paper

Backs = Literal["duplex", "fold", "none"]
Flip = Literal["long", "short"]
InkMode = Literal["color", "light", "bw"]

DPI = 300

LETTER_COUNTRIES = "US CA MX PH CL CO CR GT NI PA PR SV VE DO BZ".split()
# Windows spells a locale's country out.
_LETTER_LOCALE = rf"[_-]({'|'.join(LETTER_COUNTRIES)})\b|United States|Canada|Mexico|Philippines"


class Flag(NamedTuple):
    # "content" is for every command that makes something, "sheets" for those that print, and
    # "build" for that command alone.
    group: Literal["content", "sheets", "build"]
    read: Callable[[Any], Any]
    # What stands for its value in --help. A switch has none.
    metavar: str
    help: str
    # Its name on the command line and in the API, if that is not its field's.
    name: str = ""
    is_repeated: bool = False
    # Whether the option changes what the files say ("data") or only how they look ("look").
    changes: Literal["data", "look", ""] = ""
    # The print page's form sends it as it is.
    is_on_page: bool = False
    # Templates can read it, by the name of its field.
    is_in_templates: bool = False


def _option(default: Any, *about: Any, **more: Any) -> Any:
    """A default that is a function, such as `dict`, is called for each use."""
    make = default if callable(default) else lambda: default
    return field(default_factory=make, metadata={"flag": Flag(*about, **more)})


def _switch(group: str, about: str, **more: Any) -> Any:
    return _option(False, group, read.switch, "", about, **more)


def _choice(default: str, kind: Any, group: str, about: str) -> Any:
    metavar, about = f"[{'|'.join(get_args(kind))}]", f"{about}  [default: {default}]"
    return _option(default, group, partial(read.one_of, kind), metavar, about, **_LOOK)


_LOOK = {"changes": "look", "is_on_page": True, "is_in_templates": True}
_PAPERS = f"{', '.join(units.PAPER_SIZES)}, or WxH such as 200x280mm."


@dataclass(frozen=True)
class Options:
    # fmt: off
    paper: Paper | None = _option(None, "sheets", units.paper, "SIZE", _PAPERS, is_on_page=True)
    backs: Backs = _choice("duplex", Backs, "sheets", "How cards get backs.")
    flip: Flip = _choice("long", Flip, "sheets", "The edge that turns.")
    offset: tuple[float, float] = _option(
        (0.0, 0.0), "sheets", read.offset, "X,Y",
        "Move backs right and down, in mm. See the calibrate command.",
        changes="look", is_in_templates=True)
    gap: float | None = _option(
        None, "sheets", units.gap, "LENGTH",
        "Room between cut lines, for each piece's bleed.", changes="look")
    slots: str | Path | None = _option(
        None, "sheets", read.name_or_file, "NAME|FILE",
        "Print decks on a pre-cut sheet.", changes="look")
    booklet: bool = _switch("sheets", "Impose rulebooks for folding and stapling.", **_LOOK)
    one_file: bool = _switch("sheets", "Also put it all in one PDF, as for a class.")

    only: tuple[str, ...] = _option(
        (), "content", read.names, "PART", "Just this part.", is_repeated=True, is_on_page=True)
    cards: frozenset[int] = _option(
        frozenset, "content", read.card_numbers, "3,17-20", "Just these cards.")
    students: int | None = _option(
        None, "content", read.whole_number, "N", "Make a kit for a class of N.", changes="data")
    roster: Path | None = _option(
        None, "content", partial(read.existing, "file"), "FILE",
        "Make a kit for the class in this list of names.")
    one_class: bool = _switch(
        "content", "Do not split the roster by its Period or Class.",
        changes="data", is_on_page=True)
    seed: int = _option(
        1, "content", read.whole_number, "N", "Another number gives another deal.",
        changes="data", is_in_templates=True)
    settings: Mapping[str, str] = _option(
        dict, "content", read.settings, "NAME=VALUE", "Change one of the kit's settings.",
        name="set", is_repeated=True)
    data: Mapping[str, Path] = _option(
        dict, "content", read.named_files, "PART=FILE",
        "Print this file in place of a part's own data.", is_repeated=True)
    # By the name of a part or a list, or "roster"; "" stands for any file that the caller named.
    headers: Mapping[str, int] = _option(
        dict, "content", read.headers, "ROW|none", "Which row of your table names its columns.",
        name="header", is_repeated=True, changes="data")
    sheets: Mapping[str, str] = _option(
        dict, "content", read.by_table, "NAME", "Which sheet of your workbook to read.",
        name="sheet", is_repeated=True, changes="data")
    columns: tuple[ColumnChoice, ...] = _option(
        (), "content", read.columns, "ROLE=N",
        "What a column of your table holds, by its number or header.",
        name="column", is_repeated=True, changes="data")
    fonts: tuple[Path, ...] = _option(
        (), "content", read.files, "FILE", "Add a font.", name="font", is_repeated=True)
    chosen_dpi: int | None = _option(
        None, "content", read.dpi, "N", f"Of pictures.  [default: {DPI}]",
        name="dpi", changes="look")
    ink: InkMode = _choice("color", InkMode, "content", "light spares ink; bw is for a copier.")
    large_print: bool = _switch("content", "Set text at 16 pt or more.", **_LOOK)

    since: Path | None = _option(
        None, "build", partial(read.existing, "folder"), "DIR",
        "Print only the cards and sheets that differ from this earlier output.")
    draft: bool = _switch(
        "build", "Print despite errors, with DRAFT on each sheet.", changes="look")
    # fmt: on

    # By table and then by a row's key, what a person has said of it on the web page.
    answers: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # The pictures that a person has put beside their list on the web page.
    pictures: tuple[str, ...] = ()
    # Each layer leaves a mark on its face, by which the page can tell what was clicked.
    marks_layers: bool = False
    # The files are downloads from the web page, where they have titles and no folders.
    on_page: bool = False
    # Several kits share these options, so a part or a setting may be another kit's.
    for_several_kits: bool = False

    def has_one_file(self, students: int) -> bool:
        return self.one_file or (students > 0 and self.is_whole)

    @property
    def dpi(self) -> int:
        return self.chosen_dpi or DPI

    @property
    def given(self) -> list[str]:
        """What the caller has brought to the kit, as a command names it."""
        lists = [f"--data {name.lower()}" for name in sorted(self.data)]
        return lists + ["--roster or --students"] * bool(self.roster or self.students)

    @property
    def is_whole(self) -> bool:
        return not (self.only or self.cards or self.since)


# By the name of each one's field.
FLAGS: dict[str, Flag] = {
    each.name: flag._replace(name=flag.name or each.name)
    for each in fields(Options)
    if (flag := each.metadata.get("flag"))
}
IN_TEMPLATES = tuple(name for name, flag in FLAGS.items() if flag.is_in_templates)


def local_paper() -> Paper:
    """Letter where the locale uses it, else A4."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return units.paper("letter" if re.search(_LETTER_LOCALE, name) else "a4")


def read_options(given: Mapping[str, Any]) -> Options:
    """`given` is by the command line's names, with _ for -. None stands for the default."""
    values, known = {}, {flag.name: name for name, flag in FLAGS.items()}
    for name, value in given.items():
        typed = f"--{name.replace('_', '-')}"
        if name not in known:
            raise WrongCall(typed, f"there is no option {quoted(name)}. {suggest(name, known)}")
        try:
            if value is not None:
                values[known[name]] = FLAGS[known[name]].read(value)
        except ValueError as error:
            raise WrongCall(typed, str(error)) from error
        except TypeError as error:
            raise WrongCall(typed, f"{name} cannot be {value!r}.") from error
    options = Options(**values)
    if options.cards and options.since:
        raise WrongCall("--cards", "choose the cards by --cards or by --since, not both.")
    return options
