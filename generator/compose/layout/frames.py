"""A layout's size, and the outline that it is cut along."""

import re
from collections.abc import Callable
from typing import Any, get_args

from generator import units
from generator.art.paths import flattened, operators, parse_path
from generator.compose.layout.control import compile_let
from generator.compose.layout.properties import Getter, Properties, one_of
from generator.drawing.geometry import Box
from generator.drawing.items import Face
from generator.drawing.outlines import HEX_LENGTH, Kind, Outline
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.models.layout import LayoutSpec
from generator.problems import Refusal, WrongValue

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_KINDS |= {"circle": "round", "ellipse": "round", "rounded": "rect", "": "rect"}
_USUAL_RADIUS = 3 * units.MM


def has_auto_height(spec: LayoutSpec) -> bool:
    return isinstance(spec.size, list) and spec.size[1:] == ["auto"]


def compile_frame(props: Properties, spec: LayoutSpec) -> Callable[[Scope, float], Face]:
    """Gives an empty face, of the height that it is told if its own is "auto".

    `props.names` comes to hold all that it reads, through `let` too.
    """
    is_auto = has_auto_height(spec)
    kind = props.get(spec.shape, one_of(_KINDS), _KINDS["path" if spec.path else "rect"])
    radius = props.get(spec.radius, props.length, _USUAL_RADIUS * (spec.shape == "rounded"))
    path = props.get(spec.path, lambda value: parse_path(bare_text(value)), None)
    given = props.get(
        spec.size[:1] * 2 if is_auto else spec.size,
        lambda value: _size_or_width(value, props),
        None,
    )
    lets = _lets_read(props, spec)

    def frame(scope: Scope, height: float) -> Face:
        for name, let in lets:
            scope = scope if name in scope else let(scope)
        size, shape = given(scope), kind(scope)
        if size is None:
            raise Refusal("missing-key", "the layout has no size", 'Add "size: poker".', spec.place)
        if not isinstance(size, units.Size):
            size = units.Size(
                *(size * (HEX_LENGTH if shape == n else 1) for n in ("hex-flat", "hex"))
            )
        face, steps = Face(size.width, height if is_auto else size.height), path(scope)
        if (shape == "path") != bool(steps):
            message, hint = '"shape: path" and "path" go together', "Give both, or neither."
            raise Refusal("missing-key", message, hint, spec.place_of("shape"))
        if steps:
            rings = tuple(map(tuple, flattened(steps)))
            face.outline = Outline("path", face.box, 0, operators(steps, decimals=4), rings)
            face.outline = face.outline.scaled(props.unit)._replace(box=face.box)
            _check_inside(face.outline, spec)
        elif shape != "rect" or radius(scope) > 0:
            face.outline = Outline(shape, face.box, radius(scope))
        return face

    return frame


def _size_or_width(value: Any, props: Properties) -> units.Size | float:
    """The cut piece's size or width. Only a size given in numbers can include the bleed."""
    if isinstance(value, str) and value.strip().lower().partition(" ")[0] in units.CARD_SIZES:
        return units.size(value, units.CARD_SIZES)
    if isinstance(value, str) and (found := re.fullmatch(r"([\d.]+) *[x×] *([\d.]+) *px", value)):
        value = [f"{side}px" for side in found.groups()]
    if isinstance(value, list):
        value = [
            props.length(side) / props.unit if str(side).endswith("px") else side for side in value
        ]
    try:
        sides = [props.length(value)]
    except (ValueError, Refusal):
        sides = [*units.size(value, units.CARD_SIZES, props.unit)]
    sides = [side - 2 * props.origin for side in sides]
    if min(sides) < 1:
        raise WrongValue("a size must be 1 pt or more", "Change it.")
    return units.Size(*sides) if sides[1:] else sides[0]


def _lets_read(props: Properties, spec: LayoutSpec) -> list[tuple[str, Getter[Scope]]]:
    """The entries of `let` that the frame needs, in their order."""
    needed: list[tuple[str, Getter[Scope]]] = []
    for key, value in reversed(spec.let.items()):
        if (name := key.replace("-", "_")) in props.names:
            needed.insert(0, (name, compile_let(props, {key: value})))
    return needed


def _check_inside(outline: Outline, spec: LayoutSpec) -> None:
    if not outline.box.grown(0.5).holds(Box.around(p for ring in outline.rings for p in ring)):
        message, hint = (
            "the piece's path runs outside its size",
            "Enlarge the size, or move the path.",
        )
        raise Refusal("wrong-value", message, hint, spec.place_of("path"))
