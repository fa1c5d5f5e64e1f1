"""What a layout file may say. docs/layouts.md explains each key.

Any value may be an expression, so values are converted when a layout is compiled or drawn.
"""

from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    WithJsonSchema,
)

from generator.art.hatching import HATCHINGS
from generator.drawing.outlines import Kind
from generator.kit.models.base import Choice, Model, Words
from generator.kit.models.json_schemas import EXPRESSION
from generator.problems import WrongValue

FITS = ("contain", "cover", "stretch", "bleed")
_LENGTH = {"type": ["number", "string"]}


def _list_of(least: int, most: int, *others: Any) -> WithJsonSchema:
    lengths = {"type": "array", "items": _LENGTH, "minItems": least, "maxItems": most}
    return WithJsonSchema({"anyOf": [lengths, EXPRESSION, *others]})


def _one_of(*choices: str) -> WithJsonSchema:
    return WithJsonSchema({"anyOf": [{"enum": list(choices)}, EXPRESSION]})


def _about(description: str, default: Any = None) -> Any:
    return Field(default, description=description)


def _needed(description: str) -> Any:
    return Field(description=description)


# The types are for an editor alone, by way of the JSON Schema.
Length = Annotated[Any, WithJsonSchema(_LENGTH)]
Number = Annotated[Any, WithJsonSchema({"anyOf": [{"type": "number"}, EXPRESSION]})]
Switch = Annotated[Any, WithJsonSchema({"anyOf": [{"type": "boolean"}, EXPRESSION]})]
Name = Annotated[Any, WithJsonSchema({"type": "string"})]
Pair = Annotated[Any, _list_of(2, 2)]
VerticalAlignment = Annotated[Any, _one_of("top", "middle", "bottom")]


class Repeatable(Model):
    if_: Words | None = _about("Draws it only where this expression holds.")
    for_: Words | None = _about('Draws it once for each item, as in "icon in card.icons".')
    let: dict[Words, Any] = _about("Names for values that are worked out first, in order.", {})


class LayerBase(Repeatable):
    box: Annotated[Any, _list_of(4, 4, {"const": "bleed"})] = _about(
        '[left, top, width, height], or "bleed". With none, it fills the face.'
    )
    step: Pair = _about('[across, down]: how far each round of "for" moves.')
    columns: Number = _about("How many rounds go in a row, before the next row starts.")
    at: Pair = _about("[across, down]: moves the layer.")
    center: Pair = _about("[across, down]: moves the layer, so that its box's middle is there.")
    scale: Number = _about("Enlarges or shrinks the layer; 1 is its own size.")
    rotate: Number = _about("Degrees clockwise, about the middle of its box.")
    mirror: Switch = _about("Flips the layer from left to right.")
    clip: Name = _about("SVG path data. Only what lies inside it is drawn.")
    area: Name = _about("Names the box, so that a document can show that part alone.")
    opacity: Length = _about("From 0 (unseen) to 1 (solid), or a percentage.")
    shadow: Annotated[Any, _list_of(2, 3)] = _about("[across, down, blur]: a drop shadow.")
    shadow_color: Name = _about("The shadow's colour. It is a translucent black by default.")
    width: Length = _about('In a row, column or grid: a length, "auto", "1fr" or "50%".')
    height: Length = _about('In a row, column or grid: a length, "auto", "1fr" or "50%".')
    min_width: Length = _about("In a row, column or grid: the least that its width may be.")
    min_height: Length = _about("In a row, column or grid: the least that its height may be.")
    span: Number = _about("In a grid: how many columns it takes.")
    keep_ink: bool = _about("Keeps the layer's own colours under --ink light and bw.", False)


class LookKeys(Model):
    font: Name = _about("A font of the theme, or a family's name.")
    size: Length = _about("The size of the type, in points.")
    min_size: Length = _about("The text may shrink to this size to fit its box.")
    color: Name = _about('A colour of the theme, or one such as "#0072b2".')
    bold: Switch = _about("Sets the text in bold.")
    italic: Switch = _about("Sets the text in italics.")
    align: Annotated[Any, _one_of("left", "center", "centre", "right", "justify")] = _about(
        "How lines stand across the box."
    )
    line_height: Number = _about("From one line to the next, as a multiple of the size.")
    tracking: Number = _about("Extra room after each letter, in ems.")
    balance: Switch = _about("Makes the lines about equally long.")
    hyphenate: Switch = _about("Divides long words between lines, by the kit's language.")
    outline: Name = _about("The colour of a halo around the letters.")
    outline_width: Length = _about("How far the halo reaches.")
    fine_print: Switch = _about("The text may stay small in large print.")
    markdown: Switch = _about("Reads **bold**, *italics*, :icons:, [colours]{red} and bullets.")
    gap: Length = _about("The room above each stacked text but the first.")


class StackedText(Repeatable, LookKeys):
    text: Words = _needed("The words. {{ }} puts in a value.")


class TextLayer(LayerBase, LookKeys):
    text: Words | None = _about("The words. {{ }} puts in a value.")
    stack: list[StackedText] = _about("Several texts, one below another, that shrink together.", [])
    valign: VerticalAlignment = _about("Where the text stands in the height of its box.")
    same_size: Words | None = _about("Texts that share this name are all set at one scale.")


class ShapeLayer(LayerBase):
    shape: Choice[
        Literal["rect", "ellipse", "round", "circle", "hex", "hex-flat", "line", "path"]
    ] = _needed("What is drawn in the box. A line runs from its top left to its bottom right.")
    path: Name = _about('SVG path data, for "shape: path".')
    fit: Annotated[Any, _one_of("contain")] = _about("Scales a path to fit the box.")
    radius: Length = _about("Rounds a rectangle's corners.")
    fill: Name = _about("A colour, or a linear-gradient() or radial-gradient() as in CSS.")
    stroke: Name = _about("The colour of its edge.")
    stroke_width: Length = _about("The thickness of its edge.")
    dash: Annotated[Any, _list_of(0, 20, _LENGTH)] = _about("[dash, gap]: breaks its edge.")
    hatch: Annotated[Any, _one_of(*HATCHINGS, "none")] = _about("Fills it with lines or dots.")
    hatch_color: Name = _about("The colour of the hatching.")
    hatch_spacing: Length = _about("From one line of the hatching to the next.")


class ArtLayer(LayerBase):
    art: Words = _needed('A picture\'s name, or "sheet#id" for one element of an SVG.')
    fit: Annotated[Any, _one_of(*FITS)] = _about(
        'How it fills its box. "bleed" is for art made on a print shop\'s template.'
    )
    align: Annotated[Any, _one_of("left", "center", "centre", "right")] = _about(
        "Where it stands across its box."
    )
    valign: VerticalAlignment = _about("Where it stands in the height of its box.")
    recolor: Annotated[Any, WithJsonSchema({"type": ["string", "object"]})] = _about(
        "One colour for the whole picture, or a mapping from old colours to new."
    )


class IncludeLayer(LayerBase):
    include: Words = _needed("Another layout, which is fitted into the box.")


class GroupLayer(LayerBase):
    layers: "list[AnyLayer]" = _needed("Layers that are repeated, moved or faded together.")


class ScatterLayer(LayerBase):
    scatter: Annotated[Any, WithJsonSchema({"type": ["array", "string"]})] = _needed(
        "Pictures to strew over the box, in turn. Each is a name, or [name, height]."
    )
    size: Length = _about("The height of a picture that gives none.")
    count: Number = _about("The most pictures. With none, as many as fit.")
    gap: Length = _about("The least room between two pictures.")
    margin: Length = _about("The least room between a picture and what it avoids.")
    avoid: Annotated[Any, WithJsonSchema({"type": ["array", "string"]})] = _about(
        "Areas by name, boxes and paths that no picture may touch."
    )
    inside: Name = _about("An area by name, or a path, that each picture must lie in.")
    seed: Number = _about("Another number gives another arrangement.")


_Lengths = Annotated[Any, _list_of(1, 4, _LENGTH)]
_Tracks = Annotated[Any, _list_of(1, 200, _LENGTH)]


class FlowLayer(LayerBase, LookKeys):
    """A row, a column or a grid. The texts in it take its look, unless they have their own."""

    row: "list[AnyLayer] | None" = _about("Layers that stand side by side.")
    column: "list[AnyLayer] | None" = _about("Layers that stand one below another.")
    grid: "list[AnyLayer] | None" = _about("Layers that fill the cells of a grid, row by row.")
    columns: _Tracks = _about("Of a grid: how many, or the width of each.")
    rows: _Tracks = _about("Of a grid: the height of each. The last goes for any more.")
    gap: _Lengths = _about("The room between its layers, or [across, down].")
    padding: _Lengths = _about("The room inside its edge: one to four lengths, as in CSS.")
    align: Annotated[Any, _one_of("left", "center", "centre", "right", "justify")] = _about(
        'Where its layers stand across it. "justify" spreads those of a row.'
    )
    valign: Annotated[Any, _one_of("top", "middle", "bottom", "justify")] = _about(
        'Where its layers stand in its height. "justify" spreads those of a column.'
    )
    stack_below: Length = _about("A row that is narrower than this becomes a column.")
    fill: Name = _about("A colour or a gradient behind it.")
    stroke: Name = _about("The colour of its edge.")
    stroke_width: Length = _about("The thickness of its edge and its rules.")
    radius: Length = _about("Rounds its corners.")
    dash: Annotated[Any, _list_of(0, 20, _LENGTH)] = _about("[dash, gap]: breaks its edge.")
    rule: Name = _about("The colour of lines between its layers.")

    @property
    def layers(self) -> "list[Layer]":
        return self.row or self.column or self.grid or []


_KINDS = {"text": "text", "stack": "text", "shape": "shape", "art": "art", "include": "include"}
_KINDS |= {
    "layers": "layers",
    "scatter": "scatter",
    "row": "flow",
    "column": "flow",
    "grid": "flow",
}


def _kind_of_layer(value: Any) -> str:
    """The layer's kind, in <> so that it cannot be mistaken for a key in an error's path."""
    for key in value if isinstance(value, dict) else ():
        if kind := _KINDS.get(str(key).lower()):
            return f"<{kind}>"
    raise WrongValue("this layer draws nothing", f"Give it one of: {', '.join(_KINDS)}.")


def _refuse_if_of_no_kind(value: Any) -> Any:
    """Checks the kind first, since an error raised inside a discriminator would not be reported."""
    _kind_of_layer(value)
    return value


Layer = TextLayer | ShapeLayer | ArtLayer | IncludeLayer | GroupLayer | ScatterLayer | FlowLayer
AnyLayer = Annotated[
    Annotated[TextLayer, Tag("<text>")]
    | Annotated[ShapeLayer, Tag("<shape>")]
    | Annotated[ArtLayer, Tag("<art>")]
    | Annotated[IncludeLayer, Tag("<include>")]
    | Annotated[GroupLayer, Tag("<layers>")]
    | Annotated[ScatterLayer, Tag("<scatter>")]
    | Annotated[FlowLayer, Tag("<flow>")],
    Discriminator(_kind_of_layer),
    BeforeValidator(_refuse_if_of_no_kind),
]


class LayoutSpec(Model):
    size: Annotated[Any, _list_of(2, 2, _LENGTH)] = _needed(
        "A name such as poker, [width, height], or one length. The height may be auto."
    )
    unit: Choice[Literal["pt", "mm", "cm", "in", "px"]] = _about("Of lengths that name none.", "pt")
    dpi: Annotated[float, Field(ge=36, le=2400)] = _about("How many px make an inch.", 300)
    measured_from: Choice[Literal["cut", "bleed"]] = _about(
        "With bleed, sizes and boxes include a shop's bleed.", "cut"
    )
    bleed: Length = _about('How wide that bleed is, for "measured-from: bleed". It is 1/8 in.')
    least_size: Length = _about("In large print, no text but fine print is smaller than this.")
    shape: Annotated[Any, _one_of(*get_args(Kind))] = _about("The shape that the piece is cut to.")
    radius: Length = _about("Rounds the corners of a rectangular piece.")
    path: Name = _about('SVG path data, for "shape: path".')
    background: Name = _about("A colour or a gradient that fills the face and its bleed.")
    let: dict[Words, Any] = _about("Names for values that are worked out first, in order.", {})
    layers: list[AnyLayer] = _needed("What is drawn, from the back to the front.")
