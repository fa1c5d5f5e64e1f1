"""Shape layers and art layers."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from generator import units
from generator.art.gradients import Blend
from generator.art.hatching import HATCHINGS, hatching
from generator.art.paths import flattened, operators, parse_path
from generator.compose.layout.contents import Drawer, Picture
from generator.compose.layout.properties import (
    DrawLayer,
    Properties,
    Surface,
    one_of,
    share,
)
from generator.drawing.effects import Swaps
from generator.drawing.geometry import Box, Matrix, polyline, rectangle, shift
from generator.drawing.ink import Ink
from generator.drawing.items import BLACK, ROUND, Color, Face, Gradient, Group, Item, Shape
from generator.drawing.outlines import Kind, Outline
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.models.layout import FITS, ArtLayer, ShapeLayer
from generator.options import DPI
from generator.problems import Refusal
from generator.sources.values import place_of
from generator.text.fitting import VERTICAL_ALIGNMENTS
from generator.text.paragraph import ALIGNMENTS

_OUTLINE_KINDS: dict[str, Kind] = {
    "rect": "rect",
    "ellipse": "round",
    "round": "round",
    "circle": "round",
    "hex": "hex",
    "hex-flat": "hex-flat",
}
# How much a picture's shape may differ from that of a print shop's template.
_TEMPLATE_TOLERANCE = 0.03


def read_path(props: Properties, value: Any) -> tuple[str, Box]:
    """A path's operators, and the box around it."""
    steps = parse_path(bare_text(value))
    if props.origin:
        steps = tuple((op, tuple(n - props.origin / props.unit for n in ns)) for op, ns in steps)
    props.resources.evaluator.meter.spend(len(steps))
    # Control points stand in for their curves, which they enclose.
    numbers = [number for _, numbers in steps for number in numbers]
    around = Box.around(zip(numbers[::2], numbers[1::2], strict=True))
    return operators(steps, props.unit), Box(*(side * props.unit for side in around))


def _path_within(props: Properties, value: Any, box: Box) -> tuple[str, Box]:
    """The path, as large as fits the box, in its middle."""
    steps = parse_path(bare_text(value))
    props.resources.evaluator.meter.spend(len(steps))
    around = Box.around(point for ring in flattened(steps) for point in ring)
    scale = min(box.width / (around.width or 1e-6), box.height / (around.height or 1e-6))
    move = shift(-around.centre[0], -around.centre[1]).then(shift(*box.centre, scale))
    moved = (
        (op, tuple(n for at in zip(ns[::2], ns[1::2], strict=True) for n in move.point(*at)))
        for op, ns in steps
    )
    return operators(moved), move.box(around)


def compile_shape(props: Properties, layer: ShapeLayer) -> DrawLayer:
    if (layer.shape == "path") != (layer.path is not None):
        message, hint = '"shape: path" and "path" go together', "Give both, or neither."
        raise Refusal("missing-key", message, hint, layer.place)
    color, ink = props.resources.color, props.ink
    box, radius = props.box(layer.box), props.get(layer.radius, props.length, 0.0)
    path = props.get(layer.path, lambda value: read_path(props, value), None)
    is_fitted = props.get(layer.fit, one_of({"contain": True}), False)
    typed_path = props.get(layer.path if layer.fit else None, bare_text, "")
    is_bare = layer.fill is None and layer.hatch is None
    fill = props.get(layer.fill, props.resources.paint, None)
    stroke = props.get(layer.stroke, color, color("ink") if is_bare else None)
    width = props.get(layer.stroke_width, lambda value: props.lengths(value)[0], 1.0)
    dash = props.get(layer.dash, props.lengths, ())
    opacity = props.get(layer.opacity, share, 1.0)
    hatch = props.get(layer.hatch, one_of({name: name for name in HATCHINGS} | {"none": ""}), "")
    hatch_color = props.get(layer.hatch_color, color, BLACK)
    spacing = props.get(layer.hatch_spacing, props.length, 8.0)
    join = ROUND if layer.shape == "path" else 0
    cap = ROUND if layer.shape == "path" or layer.dash is not None else 0

    def outline(scope: Scope, surface: Surface) -> tuple[str, Box]:
        if given := path(scope):
            if is_fitted(scope):
                return _path_within(props, typed_path(scope), box(scope, surface))
            return given
        frame = box(scope, surface)
        if layer.shape == "line":
            return polyline((frame.x, frame.y), (frame.right, frame.bottom)), frame
        kind = _OUTLINE_KINDS[layer.shape]
        is_whole = frame == surface.box and kind in ("rect", surface.kind)
        if is_whole and not (radius(scope) or stroke(scope) or surface.is_inset):
            # A colour that reaches the trim is meant to run past it.
            return rectangle(frame.grown(units.BLEED)), frame
        return _path_of(kind, frame, radius(scope)), frame

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        steps, frame = outline(scope, surface)
        color, gradient = placed_paint(fill(scope), frame)
        paints = [color, stroke(scope)]
        if (alpha := opacity(scope)) < 1:
            fade = partial(_fainter, alpha)
            paints = [paint and fade(paint) for paint in paints]
            gradient = gradient and gradient.recolored(fade)
        pen = width(scope), dash(scope), cap, join
        shape = Shape(steps, paints[0], paints[1], *pen, True, gradient)
        shape = ink.shape(shape, min(frame.width, frame.height))
        if not (name := hatch(scope)):
            return [shape]
        line = ink.shape(Shape("", stroke=hatch_color(scope)), 0).stroke or BLACK
        lines = hatching(name, frame, line, max(spacing(scope), 2))
        props.resources.evaluator.meter.spend(sum(len(each.path) for each in lines) // 20)
        edge = Shape(steps, None, shape.stroke, shape.width, shape.dash, cap, join)
        return [replace(shape, stroke=None), Group(lines, clip=steps), edge]

    return paint


@lru_cache(maxsize=1024)
def _path_of(kind: Kind, frame: Box, radius: float) -> str:
    return Outline(kind, frame, radius).path()


def _fainter(alpha: float, color: Color) -> Color:
    return color._replace(alpha=color.alpha * alpha)


def placed_paint(paint: Color | Blend | None, box: Box) -> tuple[Color | None, Gradient | None]:
    return (paint.mean, paint.over(box)) if isinstance(paint, Blend) else (paint, None)


def compile_art(props: Properties, layer: ArtLayer) -> Drawer:
    resources = props.resources

    def load(name: Any, recolor: Color | Swaps = ()) -> Face | None:
        if isinstance(name, Face):
            return name
        return resources.art(bare_text(name), props.ink, recolor) if bare_text(name) else None

    def load_recolored(pair: list[Any]) -> Face | None:
        try:
            return load(pair[0], resources.recoloring(pair[1]))
        except Refusal as refusal:
            raise refusal.at(place_of(pair[0])) from None

    if layer.recolor is None:
        art = props.get(layer.art, load, None)
    else:
        art = props.get([layer.art, layer.recolor], load_recolored, None)
    box, fit = props.box(layer.box), props.get(layer.fit, one_of({n: n for n in FITS}), "contain")
    align = props.get(layer.align, one_of(ALIGNMENTS), 0.5)
    valign = props.get(layer.valign, one_of(VERTICAL_ALIGNMENTS), 0.5)

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        face, frame = art(scope), box(scope, surface)
        if not face:
            return []
        if fit(scope) == "bleed":
            return [on_template(face, frame, surface)]
        if frame == surface.box and fit(scope) != "contain" and not surface.is_inset:
            frame = frame.grown(units.BLEED)
        return [fitted(face, frame, fit(scope), align(scope), valign(scope))]

    def on_template(face: Face, trim: Box, surface: Surface) -> Item:
        whole = trim.grown(units.SHOP_BLEED)
        if abs(face.width * whole.height / face.height / whole.width - 1) > _TEMPLATE_TOLERANCE:
            pixels = " x ".join(f"{side * DPI / units.INCH:.0f}" for side in whole[2:])
            message = "this picture's shape differs from its box with the bleed, so it is cropped"
            hint = f'Make it {pixels} pixels, or use "fit: cover".'
            resources.problems.warn("picture", message, hint, layer.place)
        covering = fitted(face, whole, "cover")
        has_bleed = trim == surface.box and not surface.is_inset
        return covering if has_bleed else Group([covering], clip=rectangle(trim))

    def measure(scope: Scope, surface: Surface) -> Picture | None:
        face = art(scope)
        return Picture(lambda _: (face.width, face.height)) if face else None

    return Drawer(paint, measure)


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


def ground(trim: Box, bleed: float, paint: Color | Blend, ink: Ink) -> Shape:
    color, gradient = placed_paint(paint, trim)
    return Shape(
        rectangle(trim.grown(bleed)),
        color and ink.ground(color),
        gradient=gradient and ink.gradient(gradient),
    )
