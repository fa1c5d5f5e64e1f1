"""What a layout file may say. docs/layouts.md explains each key.

Any value may be an expression, so values are converted when a layout is compiled or drawn.
"""

from typing import Annotated, Any, Literal, get_args

from generator.art.hatching import HATCHINGS
from generator.drawing.outlines import Kind
from generator.kit.schemas import EXPRESSION, Step, chosen_by, shown_as
from generator.kit.strict import REQUIRED, Choice, Described, Model, Words
from generator.problems import WrongValue

FITS = ("contain", "cover", "stretch", "bleed")
_LENGTH = {"type": ["number", "string"]}


def _list_of(least: int, most: int, *others: Any) -> Step:
    lengths = {"type": "array", "items": _LENGTH, "minItems": least, "maxItems": most}
    return shown_as({"anyOf": [lengths, EXPRESSION, *others]})


def _one_of(*choices: str) -> Step:
    return shown_as({"anyOf": [{"enum": list(choices)}, EXPRESSION]})


def _about(description: str, default: Any = None) -> Any:
    return Described(description, default)


def _needed(description: str) -> Any:
    return Described(description, REQUIRED)


# The types are for an editor alone, by way of the JSON Schema.
Length = Annotated[Any, shown_as(_LENGTH)]
Number = Annotated[Any, shown_as({"anyOf": [{"type": "number"}, EXPRESSION]})]
Switch = Annotated[Any, shown_as({"anyOf": [{"type": "boolean"}, EXPRESSION]})]
Name = Annotated[Any, shown_as({"type": "string"})]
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
    scale: Number = _about("Enlarges or shrinks the layer; 1 is its own size.")
    rotate: Number = _about("Degrees clockwise, about the middle of its box.")
    mirror: Switch = _about("Flips the layer from left to right.")
    clip: Name = _about("SVG path data. Only what lies inside it is drawn.")
    area: Name = _about("Names the box, so that a document can show that part alone.")
    opacity: Length = _about("From 0 (unseen) to 1 (solid), or a percentage.")
    shadow: Annotated[Any, _list_of(2, 3)] = _about("[across, down, blur]: a drop shadow.")
    shadow_color: Name = _about("The shadow's colour. It is a translucent black by default.")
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
    recolor: Annotated[Any, shown_as({"type": ["string", "object"]})] = _about(
        "One colour for the whole picture, or a mapping from old colours to new."
    )


class IncludeLayer(LayerBase):
    include: Words = _needed("Another layout, which is fitted into the box.")


class GroupLayer(LayerBase):
    layers: "list[AnyLayer]" = _needed("Layers that are repeated, moved or faded together.")


_KINDS = {
    "text": TextLayer,
    "stack": TextLayer,
    "shape": ShapeLayer,
    "art": ArtLayer,
    "include": IncludeLayer,
    "layers": GroupLayer,
}


def _layer_model(value: Any) -> type:
    for key in value if isinstance(value, dict) else ():
        if model := _KINDS.get(str(key).lower()):
            return model
    raise WrongValue("this layer draws nothing", f"Give it one of: {', '.join(_KINDS)}.")


Layer = TextLayer | ShapeLayer | ArtLayer | IncludeLayer | GroupLayer
AnyLayer = Annotated[Layer, chosen_by(_layer_model)]


class LayoutSpec(Model):
    size: Annotated[Any, _list_of(2, 2, _LENGTH)] = _needed(
        "A name such as poker, [width, height], or one length for a circle, a hex or a square."
    )
    unit: Choice[Literal["pt", "mm", "cm", "in"]] = _about("Of lengths that name none.", "pt")
    shape: Annotated[Any, _one_of(*get_args(Kind))] = _about("The shape that the piece is cut to.")
    radius: Length = _about("Rounds the corners of a rectangular piece.")
    path: Name = _about('SVG path data, for "shape: path".')
    background: Name = _about("A colour or a gradient that fills the face and its bleed.")
    let: dict[Words, Any] = _about("Names for values that are worked out first, in order.", {})
    layers: list[AnyLayer] = _needed("What is drawn, from the back to the front.")
