"""A layer's shadow and its opacity."""

from typing import Any

from generator.compose.layout.properties import DrawLayer, Properties, Surface, share
from generator.drawing.effects import faded, shadow_of
from generator.drawing.items import Color, Group, Item
from generator.expressions.evaluator import Scope
from generator.kit.models import layout as model
from generator.problems import WrongValue

_SHADOW = Color(0, 0, 0, 0.45)
_STEPS_PER_SHADOW = 200


def with_effects(props: Properties, layer: model.Layer, paint: DrawLayer) -> DrawLayer:
    # A shape fades its own colours, which needs no group.
    fades = None if isinstance(layer, model.ShapeLayer) else layer.opacity
    if fades is None and layer.shadow is None:
        return paint

    def lengths(value: Any) -> list[float]:
        if value != "" and (not isinstance(value, list) or len(value) not in (2, 3)):
            raise WrongValue("a shadow needs two lengths or three", "Write [across, down, blur].")
        return [*map(props.length, value), 0] if value else []

    opacity, ink = props.get(fades, share, 1.0), props.ink
    shadow = props.get(layer.shadow, lengths, None)
    color = props.get(layer.shadow_color, props.resources.color, _SHADOW)

    def draw(scope: Scope, surface: Surface) -> list[Item]:
        items, cast, dark = paint(scope, surface), shadow(scope), color(scope)
        alpha, holder = opacity(scope), Group([])
        props.resources.evaluator.meter.spend(_STEPS_PER_SHADOW * (1 + len(items)) * bool(cast))

        def finish() -> None:
            drawn = items
            if cast and dark and not ink.changes_art:
                drawn = [*shadow_of(items, (cast[0], cast[1]), abs(cast[2]), dark), *items]
            holder.items = faded(drawn, alpha, ink) if alpha < 1 else drawn

        finish()
        if surface.waiting:
            surface.after_waiting.append(finish)
        return [holder]

    return draw
