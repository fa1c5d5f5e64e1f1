"""The kinds of part that kit.yaml may have, each with its keys and its behaviour."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    WithJsonSchema,
)
from pydantic.json_schema import SkipJsonSchema

from generator.kit.models.base import WORDS, Choice, Condition, Model, OneOrMany, TwoWords, Words
from generator.kit.models.data import Expect, TableKeys
from generator.problems import WrongValue
from generator.units import PAPER_SIZES, Size, size

_SMALLEST_PAGE = 108


def _page_size(value: Any) -> Size:
    if min(found := size(value, PAPER_SIZES)) < _SMALLEST_PAGE:
        raise WrongValue(f"{found.in_mm()} is too small for a page", "Give a unit: 5.25x8.25in.")
    return found


class PartBase(Model):
    title: Words = ""
    audience: Choice[Literal["players", "teacher"]] = "players"
    when: Words | None = None
    why_not: Words = ""
    with_: OneOrMany[Words] = []
    tick: bool = False
    ticked: bool = True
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
    two_sided: Condition = False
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
    AnyPart = PartSpec
else:
    # Tagged so that a part is validated only against its own kind. An unknown kind is refused.
    AnyPart = Annotated[
        Annotated[Deck, Tag("<deck>")]
        | Annotated[Board, Tag("<board>")]
        | Annotated[GameBox, Tag("<box>")]
        | Annotated[Document, Tag("<document>")]
        | Annotated[SkipJsonSchema[_UnknownPart], Tag("<unknown>")],
        Discriminator(_kind_of_part),
    ]
