"""What kit.yaml may say. docs/kit-format.md explains each key."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    WithJsonSchema,
)

from generator import limits
from generator.kit.models.base import Choice, Model, OneOrMany, Words
from generator.kit.models.data import DataFile, Rule
from generator.kit.models.parts import (
    AnyPart,
    Deck,
)
from generator.problems import WrongValue

FORMAT = 2
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def _file_stem(name: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,79}", name) or WINDOWS_DEVICES.fullmatch(name):
        raise WrongValue("this cannot name a file", "Use letters, digits and hyphens.")
    return name


def _known_format(number: int) -> int:
    if not 1 <= number <= FORMAT:
        message = f"this Woolpress reads formats up to {FORMAT}"
        raise WrongValue(message, f"Write {FORMAT}, or upgrade.")
    return number


def _not_empty(title: str) -> str:
    if not title.strip():
        raise WrongValue("it is empty", "Give the game a name.")
    return title


def _date(typed: str) -> str:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}(-[0-9]{2}){0,2}", typed):
            return date.fromisoformat(f"{typed}-01-01"[:10]).isoformat()[: len(typed)]
    raise WrongValue("this is no date", "Write 2026-03-14, 2026-03 or 2026.")


def _file_alone(value: Any) -> Any:
    return {"file": value} if isinstance(value, str) else value


class Setting(Model):
    type: Choice[Literal["choice", "boolean", "integer", "text"]] = "choice"
    choices: list[Words] = []
    default: Words
    min: int | None = None
    max: int | None = None
    label: Words = ""
    help: Words = ""
    variants: bool = False
    # A column named as "name_de" stands in for "name" where the choice is "de".
    columns: bool = False
    # Its text, unless empty, becomes the kit's title.
    is_title: bool = False
    marks: dict[Words, Words] = {}


class Assign(Model):
    """Gives each student one of `from`: as many as `counts` say, and `rest` to the others."""

    field: Words
    from_: Words
    counts: dict[Words, Words] = {}
    rest: Words


class Split(Model):
    """Seats the class in groups, which on a map hold neighbouring regions."""

    groups: Words | None = None
    leaders: Words | None = None
    map: Words | None = None


class ClassList(Model):
    """The headers of the class list's columns for a student's group and region."""

    group: Words = "Group"
    region: Words = "Region"
    # Groups are A, B, C, and not 1, 2, 3. A roster may give either.
    letters: bool = False


class ClassRules(Model):
    min: Annotated[int, Field(ge=1)] = 1
    max: Annotated[int, Field(le=1000)] = 200
    assign: OneOrMany[Assign] = []
    split: Split | None = None
    flags: dict[Words, OneOrMany[Words]] = {}
    list_: ClassList | None = None


class Derived(Model):
    """A table with one row for each round of the loops."""

    for_: Annotated[OneOrMany[Words], Field(min_length=1, max_length=limits.NESTING)]
    if_: Words | None = None
    until: Words | None = None
    columns: Annotated[dict[Words, Any], Field(min_length=1)]


class DerivedTables(Model):
    derive: dict[Words, Derived]


class KitSpec(Model):
    format: Annotated[int, AfterValidator(_known_format)]
    title: Annotated[Words, AfterValidator(_not_empty)]
    subtitle: Words = ""
    author: Words = ""
    date: Annotated[Words, AfterValidator(_date)] = ""
    language: Words = "en"
    theme: Words | None = None
    paper: Words | None = None
    sheet_words: Words | None = None
    settings: dict[Words, Setting] = {}
    data: dict[Words, Annotated[DataFile, BeforeValidator(_file_alone), WithJsonSchema({})]] = {}
    let: dict[Words, Any] = {}
    # Validated later, since the value may name the files that hold the tables.
    derive: Annotated[Any, WithJsonSchema({"type": ["string", "array", "object"]})] = {}
    class_: ClassRules | None = None
    rules: list[Rule] = []
    parts: Annotated[
        dict[Annotated[Words, AfterValidator(_file_stem)], AnyPart], Field(min_length=1)
    ]

    @property
    def decks(self) -> dict[str, Deck]:
        return {name: part for name, part in self.parts.items() if isinstance(part, Deck)}

    @property
    def tables(self) -> dict[str, Deck | DataFile]:
        """Whatever may be read from a spreadsheet."""
        return {**self.data, **self.decks}
