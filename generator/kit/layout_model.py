"""What a layout file may say. docs/layouts.md explains each key.

Any value may be an expression, so values are converted when a layout is compiled or drawn.
"""

from typing import Annotated, Any, Literal

from pydantic import Discriminator, Tag, model_validator
from pydantic.json_schema import SkipJsonSchema

from generator.kit.strict import Choice, Model, Words
from generator.problems import WrongValue


class Repeatable(Model):
    if_: Words | None = None
    for_: Words | None = None
    let: dict[Words, Any] = {}


class LayerBase(Repeatable):
    box: Any = None
    step: Any = None
    columns: Any = None
    at: Any = None
    scale: Any = None
    rotate: Any = None
    mirror: Any = None
    clip: Any = None
    area: Any = None
    keep_ink: bool = False


class LookKeys(Model):
    font: Any = None
    size: Any = None
    min_size: Any = None
    color: Any = None
    bold: Any = None
    italic: Any = None
    align: Any = None
    line_height: Any = None
    tracking: Any = None
    balance: Any = None
    outline: Any = None
    outline_width: Any = None
    fine_print: Any = None
    markdown: Any = None
    gap: Any = None


class StackedText(Repeatable, LookKeys):
    text: Words


class TextLayer(LayerBase, LookKeys):
    text: Words | None = None
    stack: list[StackedText] = []
    valign: Any = None
    same_size: Words | None = None


class ShapeLayer(LayerBase):
    shape: Choice[Literal["rect", "ellipse", "line", "path"]]
    path: Any = None
    radius: Any = None
    fill: Any = None
    stroke: Any = None
    stroke_width: Any = None
    dash: Any = None
    opacity: Any = None
    hatch: Any = None
    hatch_color: Any = None
    hatch_spacing: Any = None


class ArtLayer(LayerBase):
    art: Words
    fit: Any = None
    align: Any = None
    valign: Any = None


class IncludeLayer(LayerBase):
    include: Words


class GroupLayer(LayerBase):
    layers: "list[AnyLayer]"


class _UnknownLayer(Model, extra="ignore"):
    @model_validator(mode="before")
    @classmethod
    def _refuse(cls, value: Any) -> Any:
        raise WrongValue("this layer draws nothing", f"Give it one of: {', '.join(_KINDS)}.")


_KINDS = {
    "text": "Text",
    "stack": "Text",
    "shape": "Shape",
    "art": "Art",
    "include": "Include",
    "layers": "Group",
}


def _layer_tag(value: Any) -> str:
    keys = [str(key).lower() for key in value] if isinstance(value, dict) else []
    return next((f"{_KINDS[key]}Layer" for key in keys if key in _KINDS), "?")


Layer = TextLayer | ShapeLayer | ArtLayer | IncludeLayer | GroupLayer
AnyLayer = Annotated[
    Annotated[TextLayer, Tag("TextLayer")]
    | Annotated[ShapeLayer, Tag("ShapeLayer")]
    | Annotated[ArtLayer, Tag("ArtLayer")]
    | Annotated[IncludeLayer, Tag("IncludeLayer")]
    | Annotated[GroupLayer, Tag("GroupLayer")]
    | Annotated[_UnknownLayer, Tag("?"), SkipJsonSchema()],
    Discriminator(_layer_tag),
]


class LayoutSpec(Model):
    size: Any
    unit: Choice[Literal["pt", "mm", "cm", "in"]] = "pt"
    background: Any = None
    let: dict[Words, Any] = {}
    layers: list[AnyLayer]
