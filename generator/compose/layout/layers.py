"""Any layer compiled: how to draw each of its rounds, and how to measure them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.compose.layout.contents import Contents, Drawer, Entries, Entry, Overlay
from generator.compose.layout.control import compile_rounds
from generator.compose.layout.effects import with_effects
from generator.compose.layout.extents import extent, length
from generator.compose.layout.flow_layer import compile_flow, with_look_of
from generator.compose.layout.graphic_layers import compile_art, compile_shape
from generator.compose.layout.placement import placed
from generator.compose.layout.properties import DrawLayer, Properties, Surface, number_between
from generator.compose.layout.scatter_layer import compile_scatter
from generator.compose.layout.text_layer import compile_text
from generator.compose.stand_ins import stand_in
from generator.drawing.items import Item
from generator.expressions.evaluator import Scope
from generator.kit.models import layout as model
from generator.problems import AlreadyReported, Refusal, TooMuch

# Added to the names that a layer reads when they cannot be known until the face is drawn.
READS_ANYTHING = "!anything"
_SIZE_NAMES = {"width", "height", READS_ANYTHING}
_STEPS_PER_LAYER = 10
CompileInclude = Callable[[Properties, model.IncludeLayer], Drawer]


class Compiled(NamedTuple):
    draw: DrawLayer
    entries: Entries


def compile_layer(props: Properties, layer: model.Layer, include: CompileInclude) -> Compiled:
    """A fault ends its own layer alone, so that one run finds the faults of all."""
    problems, meter = props.resources.problems, props.resources.evaluator.meter
    if layer.keep_ink:
        props = replace(props, ink=replace(props.ink, keep=True))
    try:
        _refuse_stray_sizes(props, layer)
        rounds, own = compile_rounds(props, layer), replace(props, names=set())
        paint, measure = _compile_kind(own, layer, include)
        props.names |= own.names
        paint = placed(props, layer, with_effects(props, layer, paint))
        sizes = [
            props.get(each, partial(extent, props), None) for each in (layer.width, layer.height)
        ]
        least = [
            props.get(each, partial(length, props), None)
            for each in (layer.min_width, layer.min_height)
        ]
        span = props.get(layer.span, number_between(1, 200), 1.0)
    except (Refusal, AlreadyReported) as failure:
        problems.record(failure, layer.place)
        return Compiled(partial(_in_place_of, props, layer, failure), lambda *_: [])

    # A flow that does not read its own size holds the same things in any box.
    is_measured_once = isinstance(layer, model.FlowLayer) and not own.names & _SIZE_NAMES

    def caught(work: DrawLayer, scope: Scope, surface: Surface) -> list[Item]:
        try:
            meter.spend(_STEPS_PER_LAYER)
            return work(scope, surface)
        except TooMuch as excess:
            raise excess.at(layer.place) from None
        except (Refusal, AlreadyReported) as failure:
            problems.record(failure, layer.place)
            return _in_place_of(props, layer, failure, scope, surface)

    def repeated(scope: Scope, surface: Surface) -> list[Item]:
        return [item for inner in rounds(scope) for item in caught(paint, inner, surface)]

    def in_its_box(scope: Scope, contents: Contents | None, surface: Surface) -> list[Item]:
        surface.measured = contents if is_measured_once and type(contents) is not Contents else None
        width, height = (side / props.unit for side in surface.box[2:])
        return caught(paint, scope | {"width": width, "height": height}, surface)

    def entry(scope: Scope, surface: Surface) -> Entry | None:
        try:
            contents = Contents() if layer.box else measure(scope, surface)
        except TooMuch:
            raise
        except (Refusal, AlreadyReported):
            # The fault is reported later, when the layer is drawn.
            contents = Contents()
        if contents is None and not props.is_in_grid:
            return None
        width, height = (own and own.in_points(surface.em) for own in (f(scope) for f in sizes))
        across, down = (n.in_points(surface.em).amount if (n := f(scope)) else 0 for f in least)
        draw = partial(in_its_box, scope, contents)
        return Entry(contents or Contents(), draw, width, height, int(span(scope)), (across, down))

    def entries(scope: Scope, surface: Surface) -> list[Entry]:
        with problems.caught(layer.place, go_on_past_limits=False):
            return [found for inner in rounds(scope) if (found := entry(inner, surface))]
        return []

    is_single = not (layer.for_ or layer.if_ or layer.let)
    return Compiled(partial(caught, paint if is_single else repeated), entries)


def _refuse_stray_sizes(props: Properties, layer: model.Layer) -> None:
    keys = ["min_width", "min_height"]
    keys += [] if isinstance(layer, model.FlowLayer) else ["width", "height", "span"]
    typed = [key.replace("_", "-") for key in keys if getattr(layer, key) is not None]
    if typed and not props.is_in_flow:
        message = f'"{typed[0]}" is for a layer in a row, a column or a grid'
        hint = "Here, write box: [left, top, width, height]."
        raise Refusal("unknown-key", message, hint, layer.place_of(typed[0]))


def _compile_kind(props: Properties, layer: model.Layer, include: CompileInclude) -> Drawer:
    match layer:
        case model.TextLayer():
            return compile_text(props, layer)
        case model.ShapeLayer():
            return Drawer(compile_shape(props, layer))
        case model.ArtLayer():
            return compile_art(props, layer)
        case model.IncludeLayer():
            props.names.add(READS_ANYTHING)
            return include(props, layer)
        case model.ScatterLayer():
            props.names.add(READS_ANYTHING)
            return Drawer(compile_scatter(props, layer))
        case model.FlowLayer():
            inner = replace(props, is_in_flow=True, is_in_grid=layer.grid is not None, origin=0)
            layers = (
                compile_layer(inner, with_look_of(layer, each), include) for each in layer.layers
            )
            return compile_flow(props, layer, [each.entries for each in layers])
    inner = replace(props, is_in_flow=False, is_in_grid=False)
    compiled = [compile_layer(inner, each, include) for each in layer.layers]
    return Drawer(partial(in_turn, [each.draw for each in compiled]), partial(overlaid, compiled))


def in_turn(layers: Sequence[DrawLayer], scope: Scope, surface: Surface) -> list[Item]:
    items: list[Item] = []
    for paint in layers:
        items += paint(scope, surface)
    return items


def overlaid(layers: Sequence[Compiled], scope: Scope, surface: Surface) -> Contents | None:
    found = [entry.contents for each in layers for entry in each.entries(scope, surface)]
    if not any(type(each) is not Contents for each in found):
        return Contents() if found or not layers else None
    return Overlay(found)


def _in_place_of(
    props: Properties, layer: model.Layer, failure: Exception, scope: Scope, on: Surface
) -> list[Item]:
    """In a draft, a stand-in for a layer that failed, if its box can be worked out."""
    if not (props.resources.kit.options.draft and isinstance(failure, Refusal)):
        return []
    props = replace(props, names=set())
    with suppress(Refusal, AlreadyReported):
        box = props.box(layer.box)
        draw = placed(props, layer, lambda *at: stand_in(props.resources, box(*at), failure))
        return draw(scope, on)
    return []
