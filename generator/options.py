"""What a person chooses for one run, whichever front end they use."""

import locale
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from generator.problems import WrongValue, quoted
from generator.units import Paper, paper

Backs = Literal["duplex", "fold", "none"]
Flip = Literal["long", "short"]
InkMode = Literal["color", "light", "bw"]

DPI = 300
# For `--header none`.
NO_HEADER = 0

LETTER_COUNTRIES = "US CA MX PH CL CO CR GT NI PA PR SV VE DO BZ".split()
# Windows spells a locale's country out.
_LETTER_LOCALE = rf"[_-]({'|'.join(LETTER_COUNTRIES)})\b|United States|Canada|Mexico|Philippines"


class ColumnChoice(NamedTuple):
    """From `--column words.definition=3`. The table is "" unless it is named."""

    table: str
    role: str
    column: str


@dataclass(frozen=True)
class Options:
    paper: Paper | None = None
    only: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)
    data: Mapping[str, Path] = field(default_factory=dict)
    # By the name of a part or a list, or "roster"; "" stands for any file that the caller named.
    headers: Mapping[str, int] = field(default_factory=dict)
    sheets: Mapping[str, str] = field(default_factory=dict)
    columns: tuple[ColumnChoice, ...] = ()
    # By table and then by a row's key, what a person has said of it on the web page.
    answers: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    fonts: tuple[Path, ...] = ()
    chosen_dpi: int | None = None
    students: int | None = None
    roster: Path | None = None
    # Keep a roster whole, although a column divides it into classes.
    one_class: bool = False
    seed: int = 1
    cards: frozenset[int] = frozenset()
    since: Path | None = None
    backs: Backs = "duplex"
    flip: Flip = "long"
    offset: tuple[float, float] = (0.0, 0.0)
    gap: float | None = None
    # A sheet of pre-cut pieces: its name, or its file.
    slots: str | Path | None = None
    booklet: bool = False
    # Also make the one PDF of everything where there is no class, or with `only`.
    one_file: bool = False
    ink: InkMode = "color"
    large_print: bool = False
    # Print whatever can be printed, despite errors.
    draft: bool = False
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


def local_paper() -> Paper:
    """Letter where the locale uses it, else A4."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return paper("letter" if re.search(_LETTER_LOCALE, name) else "a4")


def header_row(typed: object) -> int:
    text = str(typed).strip().lower()
    if text != "none" and not re.fullmatch(r"[1-9]\d{0,5}", text):
        raise WrongValue(f"{quoted(typed)} is not a row", 'Give its number, such as 3, or "none".')
    return NO_HEADER if text == "none" else int(text)
