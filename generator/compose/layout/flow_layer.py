"""Rows, columns and grids: layers that are given their boxes, and shrink their texts together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from generator.compose.layout.arrangements import (
    SPREAD,
    Arrangement,
    Placed,
    Spacing,
    Stacking,
    as_column,
    as_grid,
    as_row,
    as_stacking,
)
from generator.compose.layout.contents import Contents, Drawer, Entries, Entry
from generator.compose.layout.extents import AUTO, SHARED, Extent, extent, length
from generator.compose.layout.graphic_layers import placed_paint
from generator.compose.layout.properties import Properties, Surface, number_between, one_of
from generator.drawing.geometry import Box, polyline, rectangle, shift
from generator.drawing.items import ROUND, Group, Item, Shape
from generator.expressions.evaluator import Scope
from generator.kit.models.layout import ArtLayer, FlowLayer, GroupLayer, Layer, LookKeys, TextLayer
from generator.problems import Refusal, WrongValue
from generator.text.fitting import VERTICAL_ALIGNMENTS
from generator.text.paragraph import ALIGNMENTS

_USUAL_SIZE, _MOST_COLUMNS = 10.0, 200
_SHRINK_STEP = 0.025
_STEPS_PER_ENTRY = 30
_LOOK = tuple(name for name in LookKeys.model_fields if name != "gap")


def with_look_of(flow: FlowLayer, layer: Layer) -> Layer:
    """The layer, with the flow's text style and alignment wherever it sets none of its own."""
    if isinstance(layer, GroupLayer):
        return layer.changed(layers=[with_look_of(flow, each) for each in layer.layers])
    names = (*_LOOK, "valign") if isinstance(layer, TextLayer | FlowLayer) else ()
    names = ("align", "valign") if isinstance(layer, ArtLayer) else names
    taken = {name: getattr(flow, name) for name in names if getattr(layer, name) is None}
    return layer.changed(**{n: v for n, v in taken.items() if v not in (None, "justify")})


def compile_flow(props: Properties, layer: FlowLayer, inner: Sequence[Entries]) -> Drawer:
    if sum(each is not None for each in (layer.row, layer.column, layer.grid)) > 1:
        hint = "Put one inside the other."
        raise Refusal("wrong-value", "a layer is a row, a column or a grid", hint, layer.place)
    arrange, panel = _compile_arrangement(props, layer), _compile_panel(props, layer)
    size = props.get(layer.size, number_between(1, 1000), _USUAL_SIZE)
    own_box = _compile_box(props, layer)

    def inside(scope: Scope, surface: Surface) -> Surface:
        least = surface.least_size or surface.least_in_flows
        em = max(size(scope), least)
        return replace(surface, least_size=least, em=em, outline=None, measured=None)

    def measure(scope: Scope, surface: Surface) -> Arrangement | Stacking | None:
        surface = inside(scope, surface)
        entries = [entry for each in inner for entry in each(scope, surface)]
        props.resources.evaluator.meter.spend(_STEPS_PER_ENTRY * len(entries))
        # With no layers at all it is a blank, or a box to write in.
        return arrange(scope, entries, surface.em) if entries or not inner else None

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        if not (contents := surface.measured or measure(scope, surface)):
            return []
        box, scale = _largest(contents, partial(own_box, scope, surface, contents), surface.scale)
        arrangement = contents.at(box.width) if isinstance(contents, Stacking) else contents
        if (excess := arrangement.excess(box)) > 0:
            message = f"the fixed sizes in this layer are {excess:.1f} pt too large for it"
            raise Refusal("overflow", message, 'Make some smaller, or "1fr".', layer.place)
        placed = list(arrangement.placed(scale, box))
        if arrangement.crowds_a_picture(placed, box):
            message = "the other layers here leave next to no room for a picture"
            hint = 'Give it a width or a height, or give the texts a lower "min-size".'
            props.resources.problems.warn("crowded", message, hint, surface.place or layer.place)
        ground, lines = panel(scope, box, placed)
        slot = replace(inside(scope, surface), is_inset=True, scale=scale, kind="rect")
        drawn = [
            Group(
                each.entry.draw(replace(slot, box=Box(0, 0, *each.box[2:]))), shift(*each.box[:2])
            )
            for each in placed
        ]
        return [*ground, *drawn, *lines]

    return Drawer(paint, measure)


def _largest(
    contents: Contents, box_at: Callable[[float], Box], largest: float
) -> tuple[Box, float]:
    """The box and the largest scale at which the contents fit, or else the smallest scale."""
    steps = int(max(largest - contents.smallest, 0) / _SHRINK_STEP + 0.999)
    too_few, enough, trial = -1, steps, 0
    while enough - too_few > 1:
        scale = largest - trial * _SHRINK_STEP
        if contents.fits(scale, *box_at(scale)[2:]):
            enough = trial
        else:
            too_few = trial
        trial = (too_few + enough + 1) // 2
    return box_at(scale := largest - enough * _SHRINK_STEP), scale


def _compile_box(
    props: Properties, layer: FlowLayer
) -> Callable[[Scope, Surface, Contents, float], Box]:
    """The flow's box, reduced to its own `width` and `height` if it has them."""
    box, sized = props.box(layer.box), partial(extent, props)
    # A nested flow has already been sized by its parent.
    width, height = (
        props.get(None if props.is_in_flow else each, sized, SHARED)
        for each in (layer.width, layer.height)
    )
    align = props.get(layer.align, one_of(ALIGNMENTS | {"justify": 0.0}), 0.0)
    valign = props.get(layer.valign, one_of(VERTICAL_ALIGNMENTS | {"justify": 0.0}), 0.0)

    def own(scope: Scope, surface: Surface, contents: Contents, scale: float) -> Box:
        room, (across, down) = (
            box(scope, surface),
            (f(scope).in_points(surface.em) for f in (width, height)),
        )
        tall = down.within(room.height) or room.height
        wide = contents.widths(scale, tall).wanted if across == AUTO else across.within(room.width)
        wide = min(wide or room.width, room.width)
        tall = min(contents.heights(scale, wide).wanted if down == AUTO else tall, room.height)
        x, y = (room.width - wide) * align(scope), (room.height - tall) * valign(scope)
        return Box(room.x + x, room.y + y, wide, tall)

    return own


def _compile_arrangement(
    props: Properties, layer: FlowLayer
) -> Callable[[Scope, list[Entry], float], Arrangement | Stacking]:
    def extents(value: Any, read: Callable[[Properties, Any], Extent] = extent) -> list[Extent]:
        values = value if isinstance(value, list) else [value]
        if not 0 < len(values) <= _MOST_COLUMNS:
            raise WrongValue("this list is empty or too long", f"Give 1 to {_MOST_COLUMNS} sizes.")
        return [read(props, each) for each in values]

    def lengths(value: Any) -> list[Extent]:
        return extents(value, length)

    def tracks(value: Any) -> list[Extent]:
        if isinstance(value, list):
            return extents(value)
        return [SHARED] * int(number_between(1, _MOST_COLUMNS)(value))

    if layer.grid is not None and layer.columns is None:
        raise Refusal("missing-key", "this grid has no columns", 'Add "columns: 3".', layer.place)
    none = [Extent("fixed")]
    columns, rows = props.get(layer.columns, tracks, none), props.get(layer.rows, extents, [AUTO])
    spaces = [
        props.get(each, lengths, none) for each in (layer.gap, layer.padding, layer.stack_below)
    ]
    align = props.get(layer.align, one_of(ALIGNMENTS | {"justify": SPREAD}), 0.0)
    valign = props.get(layer.valign, one_of(VERTICAL_ALIGNMENTS | {"justify": SPREAD}), 0.0)

    def arrange(scope: Scope, entries: list[Entry], em: float) -> Arrangement | Stacking:
        gap, sides, below = ([each.in_points(em).amount for each in f(scope)] for f in spaces)
        top, right = sides[0], sides[1 % len(sides)]
        padding = top, right, [*sides[2:], top][0], [*sides[3:], right][0]
        spacing = Spacing((gap[0], gap[-1]), padding, (align(scope), valign(scope)))
        if layer.grid is not None:
            across, down = ([each.in_points(em) for each in f(scope)] for f in (columns, rows))
            return as_grid(entries, across, down, spacing)
        if layer.row is None:
            return as_column(entries, spacing)
        return as_stacking(entries, spacing, below[0]) if below[0] else as_row(entries, spacing)

    return arrange


def _compile_panel(
    props: Properties, layer: FlowLayer
) -> Callable[[Scope, Box, Sequence[Placed]], tuple[list[Item], list[Item]]]:
    """What lies behind its layers, and the lines that lie over them."""
    color, ink = props.resources.color, props.ink
    fill = props.get(layer.fill, props.resources.paint, None)
    stroke, rule = (props.get(each, color, None) for each in (layer.stroke, layer.rule))
    width = props.get(layer.stroke_width, lambda value: props.lengths(value)[0], 1.0)
    radius, dash = (
        props.get(layer.radius, props.length, 0.0),
        props.get(layer.dash, props.lengths, ()),
    )

    def panel(scope: Scope, box: Box, placed: Sequence[Placed]) -> tuple[list[Item], list[Item]]:
        ground, lines, path = list[Item](), list[Item](), rectangle(box, radius(scope))
        paint, gradient = placed_paint(fill(scope), box)
        if paint:
            shape = Shape(path, paint, stroke(scope), width(scope), dash(scope), gradient=gradient)
            shape = ink.shape(shape, min(box.width, box.height))
            ground.append(replace(shape, stroke=None) if stroke(scope) else shape)
        if rule(scope) and (between := _between(box, [each.cell for each in placed])):
            lines.append(ink.shape(Shape(between, None, rule(scope), width(scope)), 0))
        if stroke(scope):
            edge = Shape(path, None, stroke(scope), width(scope), dash(scope))
            # A dash of no length is a dot only with round ends.
            lines.append(ink.shape(replace(edge, cap=ROUND) if 0 in edge.dash else edge, 0))
        return ground, lines

    return panel


def _between(box: Box, cells: Sequence[Box]) -> str:
    """A line at the left and the top of each cell that has a neighbour there."""
    if not cells:
        return ""
    whole, paths = Box.around(corner for cell in cells for corner in cell.corners), []
    for cell in cells:
        # The outer cells' lines run on through the padding, to the edge.
        left = box.x if cell.x <= whole.x else cell.x
        top = box.y if cell.y <= whole.y else cell.y
        right = box.right if cell.right >= whole.right - 0.01 else cell.right
        bottom = box.bottom if cell.bottom >= whole.bottom - 0.01 else cell.bottom
        paths += [polyline((left, top), (left, bottom))] * (cell.x > whole.x)
        paths += [polyline((left, top), (right, top))] * (cell.y > whole.y)
    return " ".join(paths)
