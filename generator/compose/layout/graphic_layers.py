"""Shape layers and art layers."""

from typing import Any

from generator import units
from generator.art.hatching import HATCHINGS, hatching
from generator.art.paths import operators, parse_path
from generator.compose.layout.properties import (
    DrawLayer,
    Properties,
    Surface,
    number_between,
    one_of,
)
from generator.drawing.geometry import Box, Matrix, ellipse, polyline, rectangle
from generator.drawing.items import BLACK, Color, Face, Group, Item, Shape
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.layout_model import ArtLayer, ShapeLayer
from generator.problems import Refusal
from generator.text.fitting import VERTICAL_ALIGNMENTS
from generator.text.paragraph import ALIGNMENTS

_ROUND = 1


def read_path(props: Properties, value: Any) -> tuple[str, Box]:
    """A path's operators, and the box around it."""
    steps = parse_path(bare_text(value))
    props.resources.evaluator.meter.spend(len(steps))
    # Control points stand in for their curves, which they enclose.
    numbers = [number for _, numbers in steps for number in numbers]
    around = Box.around(zip(numbers[::2], numbers[1::2], strict=True))
    return operators(steps, props.unit), Box(*(side * props.unit for side in around))


def compile_shape(props: Properties, layer: ShapeLayer) -> DrawLayer:
    if (layer.shape == "path") != (layer.path is not None):
        message, hint = '"shape: path" and "path" go together', "Give both, or neither."
        raise Refusal("missing-key", message, hint, layer.place)
    color, ink = props.resources.color, props.ink
    box, radius = props.box(layer.box), props.get(layer.radius, props.length, 0.0)
    path = props.get(layer.path, lambda value: read_path(props, value), None)
    is_bare = layer.fill is None and layer.hatch is None
    fill = props.get(layer.fill, color, None)
    stroke = props.get(layer.stroke, color, color("ink") if is_bare else None)
    width = props.get(layer.stroke_width, lambda value: props.lengths(value)[0], 1.0)
    dash = props.get(layer.dash, props.lengths, ())
    opacity = props.get(layer.opacity, number_between(0, 1), 1.0)
    hatch = props.get(layer.hatch, one_of({name: name for name in HATCHINGS} | {"none": ""}), "")
    hatch_color = props.get(layer.hatch_color, color, BLACK)
    spacing = props.get(layer.hatch_spacing, props.length, 8.0)
    join = _ROUND if layer.shape == "path" else 0
    cap = _ROUND if layer.shape == "path" or layer.dash is not None else 0

    def outline(scope: Scope, surface: Surface) -> tuple[str, Box]:
        if given := path(scope):
            return given
        frame = box(scope, surface)
        if layer.shape == "line":
            return polyline((frame.x, frame.y), (frame.right, frame.bottom)), frame
        if layer.shape == "ellipse":
            return ellipse(frame), frame
        if frame == surface.box and not (radius(scope) or stroke(scope) or surface.is_inset):
            # A colour that reaches the trim is meant to run past it.
            frame = frame.grown(units.BLEED)
        return rectangle(frame, radius(scope)), frame

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        steps, frame = outline(scope, surface)
        paints = [fill(scope), stroke(scope)]
        if (alpha := opacity(scope)) < 1:
            paints = [paint and paint._replace(alpha=paint.alpha * alpha) for paint in paints]
        shape = Shape(steps, paints[0], paints[1], width(scope), dash(scope), cap, join, True)
        shape = ink.shape(shape, min(frame.width, frame.height))
        if not (name := hatch(scope)):
            return [shape]
        line = ink.shape(Shape("", stroke=hatch_color(scope)), 0).stroke or BLACK
        lines = hatching(name, frame, line, max(spacing(scope), 2))
        props.resources.evaluator.meter.spend(sum(len(each.path) for each in lines) // 20)
        edge = Shape(steps, None, shape.stroke, shape.width, shape.dash, cap, join)
        return [Shape(steps, shape.fill, even_odd=True), Group(lines, clip=steps), edge]

    return paint


def compile_art(props: Properties, layer: ArtLayer) -> DrawLayer:
    def load(name: Any) -> Face | None:
        if isinstance(name, Face):
            return name
        return props.resources.art(bare_text(name), props.ink) if bare_text(name) else None

    art, box = props.get(layer.art, load, None), props.box(layer.box)
    fit = props.get(layer.fit, one_of({n: n for n in ("contain", "cover", "stretch")}), "contain")
    align = props.get(layer.align, one_of(ALIGNMENTS), 0.5)
    valign = props.get(layer.valign, one_of(VERTICAL_ALIGNMENTS), 0.5)

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        face, frame = art(scope), box(scope, surface)
        if frame == surface.box and fit(scope) != "contain" and not surface.is_inset:
            frame = frame.grown(units.BLEED)
        return [fitted(face, frame, fit(scope), align(scope), valign(scope))] if face else []

    return paint


def fitted(
    face: Face, box: Box, fit: str = "contain", align: float = 0.5, valign: float = 0.5
) -> Group:
    across, down = box.width / face.width, box.height / face.height
    if fit != "stretch":
        across = down = max(across, down) if fit == "cover" else min(across, down)
    x = box.x + (box.width - face.width * across) * align
    y = box.y + (box.height - face.height * down) * valign
    placed = Group(face.items, Matrix(across, 0, 0, down, x, y))
    return Group([placed], clip=rectangle(box)) if fit == "cover" else placed


def ground(box: Box, color: Color) -> Shape:
    return Shape(rectangle(box), color)
