"""What any layer may ask for: a clip, a mirror, a turn, a scale, a move, a name."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from generator.compose.layout.graphic_layers import read_path
from generator.compose.layout.properties import (
    DrawLayer,
    Getter,
    Properties,
    Surface,
    number_between,
    truth,
)
from generator.drawing.geometry import IDENTITY, Box, Matrix, Point, shift, turn
from generator.drawing.items import Area, Group, Item
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.models import layout as model

_KEYS = ("step", "at", "center", "scale", "rotate", "mirror", "clip", "area")


class _Placement(NamedTuple):
    step: Point
    at: Point
    center: Point | None
    columns: float
    scale: float
    rotate: float
    mirror: bool
    clip: str | None
    area: str


class LayerMark(NamedTuple):
    """One round of a layer as it was drawn, for the page's editor."""

    layer: model.Layer | model.StackedText
    props: Properties
    # From its box to the space that it is drawn in.
    matrix: Matrix


def placed(props: Properties, layer: model.Layer, paint: DrawLayer) -> DrawLayer:
    is_still = all(getattr(layer, key) is None for key in _KEYS)
    is_marked = props.resources.kit.options.marks_layers
    if is_still and not is_marked:
        return paint
    has_centre = (
        layer.box is not None
        or layer.center is not None
        or props.is_in_flow
        or not isinstance(layer, model.GroupLayer | model.ShapeLayer)
    )
    box, placement_of = props.box(layer.box), props.derived(partial(_compile, layer))
    is_fitted = getattr(layer, "fit", None) is not None
    typed_path = getattr(layer, "path", None) if is_marked and not is_fitted else None
    path = props.get(typed_path, partial(read_path, props), None)
    is_stepped = layer.for_ is not None and layer.step is not None

    def draw_placed(scope: Scope, surface: Surface) -> list[Item]:
        frame, placement = box(scope, surface), placement_of(scope)
        is_on_face = is_still or not surface.outline
        items = paint(scope, surface if is_on_face else replace(surface, outline=None))
        if placement.area:
            items = [*items, Area(placement.area, frame, content=items)]
        index = scope["loop"]["index0"] if is_stepped and isinstance(scope["loop"], dict) else 0
        matrix = _matrix(placement, frame if has_centre else None, index)
        items = items if is_still else [Group(items, matrix, placement.clip)]
        if not is_marked:
            return items
        around = path(scope)
        return [
            Area("", around[1] if around else frame, layer=LayerMark(layer, props, matrix)),
            *items,
        ]

    return draw_placed


def _compile(layer: model.Layer, props: Properties) -> Getter[_Placement]:
    step, at = (props.get(source, props.point, (0.0, 0.0)) for source in (layer.step, layer.at))
    center = props.get(layer.center, props.position, None)
    columns = props.get(
        None if isinstance(layer, model.FlowLayer) else layer.columns,
        number_between(1, 10_000),
        0.0,
    )
    scale = props.get(layer.scale, number_between(0.01, 100), 1.0)
    rotate = props.get(layer.rotate, number_between(-720, 720), 0.0)
    mirror, area = props.get(layer.mirror, truth, False), props.get(layer.area, bare_text, "")
    clip = props.get(layer.clip, lambda value: read_path(props, value)[0], None)
    return lambda s: _Placement(
        step(s), at(s), center(s), columns(s), scale(s), rotate(s), mirror(s), clip(s), area(s)
    )


@lru_cache(maxsize=1024)
def _matrix(placement: _Placement, frame: Box | None, index: int) -> Matrix:
    centre = frame.centre if frame else (0.0, 0.0)
    matrix = Matrix(-1, 0, 0, 1, 2 * centre[0], 0) if placement.mirror else IDENTITY
    if placement.rotate:
        matrix = matrix.then(turn(placement.rotate, centre))
    down, across = divmod(index, int(placement.columns)) if placement.columns else (index, index)
    (x, y), (step_x, step_y) = placement.at, placement.step
    if placement.center:
        x += placement.center[0] - centre[0] * placement.scale
        y += placement.center[1] - centre[1] * placement.scale
    return matrix.then(shift(x + across * step_x, y + down * step_y, placement.scale))
