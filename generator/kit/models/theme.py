"""What theme.yaml may say. docs/documents.md explains each key."""

import re
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
)

from generator import units
from generator.drawing.items import POINTS_A_PIXEL
from generator.kit.models.base import Choice, Model, OneOrMany, Words
from generator.kit.models.json_schemas import or_expressions
from generator.problems import WrongValue

Length = Annotated[
    float,
    BeforeValidator(units.length),
    Field(ge=0),
    WithJsonSchema({"type": ["number", "string"]}),
]


class Share(float):
    """Of the room, from 0 to 1."""


def length_or_share(value: Any) -> float:
    text = str(value).strip()
    if re.fullmatch(r"\d{1,3}(\.\d+)? *%", text):
        found: float = Share(min(float(text[:-1]) / 100, 1))
    elif re.fullmatch(r"\d{1,5}(\.\d+)?px", text):
        found = float(text[:-2]) * POINTS_A_PIXEL
    else:
        found = units.length(value)
    if found <= 0:
        raise ValueError("a width or a height must be more than 0")
    return found


def _ems(value: Any) -> str:
    if not (text := str(value).strip()).endswith("em"):
        raise WrongValue("this is a width in ems", "Write one such as 30em.")
    return text[:-2]


def width_in(room: float, width: float) -> float:
    return room * width if isinstance(width, Share) else min(width, room)


Width = Annotated[
    float, PlainValidator(length_or_share), WithJsonSchema({"type": ["number", "string"]})
]


class Style(Model):
    model_config = ConfigDict(json_schema_extra=or_expressions)
    # How text looks. What a style holds takes these over, unless it says otherwise.
    font: Words | None = None
    size: Annotated[Length, Field(ge=units.SMALLEST_TYPE)] | None = None
    color: Words | None = None
    bold: bool | None = None
    italic: bool | None = None
    align: Choice[Literal["left", "center", "right", "justify"]] | None = None
    line_height: Annotated[float | None, Field(ge=0.5, le=5)] = None
    tracking: Annotated[float | None, Field(ge=-0.2, le=2)] = None
    balance: bool | None = None
    fine_print: bool | None = None
    keywords: bool | None = None
    hyphenate: bool | None = None
    numbered: bool | None = None
    # The block itself.
    before: Length = 0
    after: Length = 0
    padding: Annotated[OneOrMany[Length], Field(min_length=1, max_length=4)] = [0]
    fill: Words | None = None
    stroke: Words | None = None
    stroke_width: Length = 0.75
    dash: OneOrMany[Length] = []
    radius: Length = 0
    rule: Words | None = None
    icon: Words | None = None
    icon_alt: Words = ""
    icon_size: Length = 24
    keep: bool = False
    new_page: bool = False
    room_below: Length = 0
    gap: Length = 14
    # Where it stands.
    columns: Annotated[int, Field(ge=1, le=8)] = 1
    span: bool = False
    float_: Choice[Literal["left", "right", "none"]] = "none"
    width: Width | None = None
    wrap: Choice[Literal["box", "shape"]] = "box"
    captioned: bool = False
    # In ems, so that it holds for large print too.
    stack_below: Annotated[
        float, BeforeValidator(_ems), Field(ge=0), WithJsonSchema({"type": "string"})
    ] = 0
    # Lists and tables.
    marker: Words = "•"
    marker_color: Words | None = None
    stripe: Words | None = None
    grid: Words | None = None
    row_height: Length = 0
    stretch: Length = 0
    valign: Choice[Literal["top", "middle", "bottom"]] = "middle"
    # Pages.
    margin: Annotated[OneOrMany[Length], Field(min_length=1, max_length=4)] = [50, 54, 56]
    margin_inner: Length | None = None
    margin_outer: Length | None = None
    landscape: bool = False
    decoration: Words | None = None
    # Changes to other styles, inside this one.
    styles: "dict[Words, Style]" = {}

    def changed_by(self, other: "Style") -> "Style":
        return self.changed(**other.given)


PLAIN_STYLE = Style.model_construct()
INHERITED = (
    *"font size color bold italic align line_height tracking balance fine_print".split(),
    *"keywords hyphenate numbered".split(),
)


class Keyword(Model):
    """How a word looks wherever a card's Markdown has it."""

    color: Words | None = None
    bold: bool = False
    italic: bool = False
    icon: Words | None = None
    # Its other forms, such as a plural or a translation.
    also: OneOrMany[Words] = []


class Icon(Model):
    art: Words
    # What a screen reader says, if not its name.
    alt: Words | None = None
    # As in a layout, or "text" for the colour of the words around it.
    recolor: Annotated[Any, WithJsonSchema({"type": ["string", "object"]})] = None


def _art_alone(value: Any) -> Any:
    return {"art": value} if isinstance(value, str) else value


class ThemeSpec(Model):
    colors: dict[Words, Words] = {}
    fonts: dict[Words, Words] = {}
    fallback: list[Words] = []
    features: list[Words] = []
    styles: dict[Words, Style] = {}
    keywords: dict[Words, Keyword] = {}
    icons: dict[Words, Annotated[Icon, BeforeValidator(_art_alone), WithJsonSchema({})]] = {}

    def changed_by(self, other: "ThemeSpec") -> "ThemeSpec":
        return self.changed(
            colors=self.colors | other.colors,
            fonts=self.fonts | other.fonts,
            fallback=other.fallback or self.fallback,
            features=other.features or self.features,
            styles=merged_styles(self.styles, other.styles),
            keywords=self.keywords | other.keywords,
            icons=self.icons | other.icons,
        )


def merged_styles(styles: dict[str, Style], changes: dict[str, Style]) -> dict[str, Style]:
    return styles | {
        name: styles[name].changed_by(style) if name in styles else style
        for name, style in changes.items()
    }
