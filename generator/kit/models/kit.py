"""What kit.yaml may say. docs/kit-format.md explains each key."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    WithJsonSchema,
)
from pydantic.json_schema import SkipJsonSchema

from generator import limits
from generator.kit.models.base import WORDS, Choice, Model, OneOrMany, TwoWords, Words
from generator.option_values import header_row
from generator.problems import WrongValue
from generator.units import PAPER_SIZES, Size, size

FORMAT = 2
_SMALLEST_PAGE = 108
_ROW_OR_NONE = {"anyOf": [{"type": "integer"}, {"const": "none"}]}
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


def _page_size(value: Any) -> Size:
    if min(found := size(value, PAPER_SIZES)) < _SMALLEST_PAGE:
        raise WrongValue(f"{found.in_mm()} is too small for a page", "Give a unit: 5.25x8.25in.")
    return found


def _not_empty(title: str) -> str:
    if not title.strip():
        raise WrongValue("it is empty", "Give the game a name.")
    return title


def _date(typed: str) -> str:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}(-[0-9]{2}){0,2}", typed):
            return date.fromisoformat(f"{typed}-01-01"[:10]).isoformat()[: len(typed)]
    raise WrongValue("this is no date", "Write 2026-03-14, 2026-03 or 2026.")


def _type_alone(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


def _file_alone(value: Any) -> Any:
    return {"file": value} if isinstance(value, str) else value


class FieldRule(Model):
    """What one value must be."""

    type: Choice[Literal["any", "text", "integer", "number", "boolean", "list"]] = "any"
    choices: list[Words] = []
    refers_to: Words | None = None
    min: float | None = None
    max: float | None = None
    count: int | None = None
    optional: bool = False
    default: Any = None
    aliases: OneOrMany[Words] = []
    fields: "Fields" = {}
    each: "AnyField | None" = None


AnyField = Annotated[FieldRule, BeforeValidator(_type_alone), WithJsonSchema({})]
Fields = dict[Words, AnyField]


class Rule(Model):
    """What must hold: an expression about `each` record or one `check`, or how records relate."""

    each: Words | None = None
    check: Words | None = None
    # No two records have the same value at this path; or exactly two do.
    unique: Words | None = None
    pairs: Words | None = None
    # Two paths: each record's second value is the next one's first, in one closed loop.
    chain: TwoWords = []
    # The three checks above apply within each group of records that share a value at this path.
    within: Words | None = None
    when: Words | None = None
    message: Words
    hint: Words = "Change the data, or the rule in kit.yaml."
    severity: Choice[Literal["error", "warning", "notice"]] = "error"


class Expect(Model):
    count: int | None = None
    unique: OneOrMany[Words] = []
    fields: Fields = {}
    rules: list[Rule] = []
    dice: OneOrMany[Words] = []
    stride: Annotated[int, Field(ge=1, le=100)] = 6


class TableKeys(Model):
    """How to read a file of the kit's own, where it is a table."""

    header: Annotated[int, BeforeValidator(header_row), WithJsonSchema(_ROW_OR_NONE)] | None = None
    sheet: Words | None = None
    # The Google Sheets link that `woolpress pull` refreshes the file from.
    pull: Words | None = None


class DataFile(TableKeys):
    file: Words
    # With a label, the web page offers to replace the file with a list of the user's own.
    label: Words = ""
    expect: Expect = Field(default_factory=Expect)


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


class PartBase(Model):
    title: Words = ""
    audience: Choice[Literal["players", "teacher"]] = "players"
    when: Words | None = None
    why_not: Words = ""
    with_: OneOrMany[Words] = []
    tick: bool = False
    copies: Words = "1"
    optional: Words = "false"
    stock: Words = "paper"
    note: Words = ""
    shared: bool = False
    expect: Expect = Field(default_factory=Expect)

    # Later stages test these traits rather than the part's class. `noun` is what a person calls one
    # of the part's faces.
    noun: ClassVar[str] = "board"
    # The part has a card for each record.
    has_cards: ClassVar[bool] = False
    # The part is flowing text, so it cannot be shown as a picture.
    has_pages: ClassVar[bool] = False
    # The pieces are flat, so they can be exported for a print shop or a virtual table.
    lies_flat: ClassVar[bool] = True

    @property
    def data_name(self) -> str | None:
        """The name of the part's data file, if it has one."""
        return None

    @property
    def takes_data(self) -> bool:
        return False

    @property
    def is_worked_out(self) -> bool:
        """Whether the records come from an expression rather than a file."""
        return False

    @property
    def is_per_record(self) -> bool:
        """Whether each piece can be reprinted alone."""
        return self.has_cards

    @property
    def is_projected(self) -> bool:
        return False

    @property
    def needs_plan(self) -> bool:
        return False

    @property
    def folds(self) -> bool:
        return False

    def with_file_names(self, filled: Callable[[str], str]) -> Self:
        """With any file's name that depends on the settings worked out."""
        return self


class Pack(Model):
    into: Words
    size: Annotated[int, Field(ge=1, le=100)]
    keep: Words | None = None


def _pair_alone(value: Any) -> Any:
    return [value] if isinstance(value, list) and value and isinstance(value[0], str) else value


_PAIR = {"type": "array", "items": WORDS, "minItems": 2, "maxItems": 2}
Pairs = Annotated[
    list[TwoWords],
    BeforeValidator(_pair_alone),
    WithJsonSchema({"anyOf": [{"type": "array", "items": _PAIR}, _PAIR]}),
]


class Charts(Model):
    """What `report` shows of a deck, beyond the spread of each column."""

    plot: Pairs = []
    count: Pairs = []


class Deck(PartBase, TableKeys):
    kind: Choice[Literal["deck"]]
    data: Words | None = None
    records: Words | None = None
    pack: Pack | None = None
    repeat: Words | None = None
    front: Words
    back: Words | None = None
    gap: Words | None = None
    slots: Words | None = None
    tabletop: Choice[Literal["card", "tile", "token"]] | None = None
    report: Charts = Field(default_factory=Charts)

    noun: ClassVar[str] = "card"
    has_cards: ClassVar[bool] = True

    @property
    def data_name(self) -> str | None:
        return self.data

    @property
    def takes_data(self) -> bool:
        return True

    @property
    def is_worked_out(self) -> bool:
        return self.records is not None

    @property
    def takes_word_list(self) -> bool:
        """Whether plain text is all that a card, or an item packed on one, must have."""
        fields = self.expect.fields
        if self.pack and self.pack.into in fields:
            fields = fields[self.pack.into].fields
        required = [
            name for name, rule in fields.items() if not rule.optional and rule.default is None
        ]
        return self.data is not None and required == ["text"]


class Simulation(Model):
    """What `report` assumes of a game on a track."""

    players: Annotated[int, Field(ge=1, le=50)] = 4
    games: Annotated[int, Field(ge=1, le=20_000)] = 2000
    dice: Words = "1d6"
    # In place of dice: how often a player moves each number of spaces.
    moves: dict[Annotated[int, Field(ge=0, le=1000)], Annotated[float, Field(gt=0)]] = {}
    card_move: Words = "move"
    minutes_a_round: Annotated[float | None, Field(gt=0)] = None
    note: Words = ""


class Board(PartBase):
    kind: Choice[Literal["board", "track", "map"]]
    # Required for a track or a map.
    data: Words | None = None
    layout: Words
    guide: Words = "true"
    simulation: Simulation = Field(default_factory=Simulation)

    @property
    def data_name(self) -> str | None:
        return self.data

    @property
    def takes_data(self) -> bool:
        return self.kind != "board"


class GameBox(PartBase):
    kind: Choice[Literal["box"]]
    deck: Annotated[OneOrMany[Words], Field(min_length=1)]
    form: Choice[Literal["tuck", "two-piece"]] = "tuck"
    # Its width, height and depth, if it holds more than its decks.
    inside: list[Words] = []
    # The thickness of one card.
    thickness: Words = "0.3mm"
    color: Words = "white"
    front: Words
    back: Words | None = None
    side: Words | None = None
    top: Words | None = None

    lies_flat: ClassVar[bool] = False


class Document(PartBase):
    kind: Choice[Literal["document"]]
    body: Words
    for_: Words | None = None
    style: Words | None = None
    size: (
        Annotated[Any, PlainValidator(_page_size), WithJsonSchema({"type": ["string", "array"]})]
        | None
    ) = None
    pages: int | None = None
    two_sided: bool = False
    booklet: bool = False
    reads_plan: bool = False
    screen: bool = False

    noun: ClassVar[str] = "page"
    has_pages: ClassVar[bool] = True
    lies_flat: ClassVar[bool] = False

    @property
    def is_per_record(self) -> bool:
        return bool(self.for_) and not self.reads_plan

    @property
    def is_projected(self) -> bool:
        return self.screen

    @property
    def needs_plan(self) -> bool:
        return self.reads_plan

    @property
    def folds(self) -> bool:
        return self.booklet and not self.screen

    def with_file_names(self, filled: Callable[[str], str]) -> Self:
        return self.changed(body=filled(self.body))


class _UnknownPart(Model):
    has_other_keys = True
    kind: Choice[Literal["deck", "board", "track", "map", "box", "document"]]


_KINDS = {"deck": "deck", "box": "box", "document": "document"}
_KINDS |= dict.fromkeys(("board", "track", "map"), "board")


def _kind_of_part(value: Any) -> str:
    kind = str(value.get("kind", "")).strip().lower() if isinstance(value, dict) else ""
    return f"<{_KINDS.get(kind, 'unknown')}>"


PartSpec = Deck | Board | GameBox | Document
if TYPE_CHECKING:
    _AnyPart = PartSpec
else:
    # Tagged so that a part is validated only against its own kind. An unknown kind is refused.
    _AnyPart = Annotated[
        Annotated[Deck, Tag("<deck>")]
        | Annotated[Board, Tag("<board>")]
        | Annotated[GameBox, Tag("<box>")]
        | Annotated[Document, Tag("<document>")]
        | Annotated[SkipJsonSchema[_UnknownPart], Tag("<unknown>")],
        Discriminator(_kind_of_part),
    ]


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
    # Validated later, since the value may name a file that holds the tables.
    derive: Annotated[Any, WithJsonSchema({"type": ["string", "object"]})] = {}
    class_: ClassRules | None = None
    rules: list[Rule] = []
    parts: Annotated[
        dict[Annotated[Words, AfterValidator(_file_stem)], _AnyPart], Field(min_length=1)
    ]

    @property
    def decks(self) -> dict[str, Deck]:
        return {name: part for name, part in self.parts.items() if isinstance(part, Deck)}

    @property
    def tables(self) -> dict[str, Deck | DataFile]:
        """Whatever may be read from a spreadsheet."""
        return {**self.data, **self.decks}
