"""SVG that is only shapes with paint attributes, as icons and flat art are.

This is several times as fast as svglib, and needs no compiled library. Anything else raises
NotPlain, and is left to svglib.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from generator.art.colors import parse_color
from generator.art.paths import NUMBER, operators, parse_path
from generator.drawing.geometry import IDENTITY, Box, Matrix, ellipse, rectangle, shift, turn
from generator.drawing.items import POINTS_A_PIXEL, Face, Group, Item, Shape

_PAINT = {
    "fill": "black",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-dasharray": "",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "fill-rule": "nonzero",
}
_KNOWN = {*_PAINT, *"id transform d points x y width height rx ry cx cy r x1 y1 x2 y2".split()}
_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")


class NotPlain(ValueError):
    pass


def read_plain_svg(root: Any) -> Face:
    try:
        x, y, width, height = map(float, NUMBER.findall(root.get("viewBox", "")))
        size = [float(root.get(key, own)) for key, own in (("width", width), ("height", height))]
        if (
            set(root.attrib) - _KNOWN - {"viewBox", "version"}
            or "transform" in root.attrib
            or not 0 < min(size) <= max(size) < 1e6
        ):
            raise NotPlain
        if abs(size[0] / size[1] - width / height) > 1e-6:
            raise NotPlain
        scale = size[0] / width * POINTS_A_PIXEL
        paint = {key: root.get(key, default) for key, default in _PAINT.items()}
        items = list(_items(root, paint, 2 if min(width, height) >= 20 else 5))
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        raise NotPlain from error
    return Face(width * scale, height * scale, [Group(items, shift(-x * scale, -y * scale, scale))])


def _items(parent: Any, inherited: dict[str, str], decimals: int) -> Iterator[Item]:
    for element in parent:
        tag, own = element.tag.rpartition("}")[2], dict(element.attrib)
        if not own.keys() <= _KNOWN or (len(element) and tag != "g"):
            raise NotPlain
        paint = {key: own.get(key, value) for key, value in inherited.items()}
        matrix = _matrix(own["transform"]) if "transform" in own else IDENTITY
        places = decimals if matrix.scale < 3 else 5
        if tag == "g":
            items = list(_items(element, paint, places))
        else:
            items = [Shape(_outline(tag, own, places), *_look(*paint.values()))]
        yield from items if matrix is IDENTITY else [Group(items, matrix)]


def _outline(tag: str, own: dict[str, str], decimals: int) -> str:
    def number(key: str) -> float:
        if not NUMBER.fullmatch(text := own.get(key, "0")):
            raise NotPlain
        return float(text)

    if tag in ("circle", "ellipse") and decimals == 2:
        rx, ry = (number("r" if tag == "circle" else key) for key in ("rx", "ry"))
        return ellipse(Box(number("cx") - rx, number("cy") - ry, 2 * rx, 2 * ry))
    if tag == "rect" and own.get("ry", own.get("rx")) == own.get("rx"):
        return rectangle(Box(*map(number, ("x", "y", "width", "height"))), number("rx"))
    if tag == "line":
        path = "M{} {} {} {}".format(*map(number, ("x1", "y1", "x2", "y2")))
    elif tag in ("polygon", "polyline"):
        path = f"M{own['points']}{'Z' * (tag == 'polygon')}"
    else:
        path = own["d"]
    return operators(parse_path.__wrapped__(path), decimals=decimals)


@lru_cache(maxsize=4096)
def _look(
    fill: str, stroke: str, width: str, dash: str, cap: str, join: str, rule: str
) -> tuple[Any, ...]:
    """A shape's fields after its path."""
    paints = [None if name == "none" else parse_color(name) for name in (fill, stroke)]
    lengths = [width, *dash.replace(",", " ").replace("none", "").split()]
    if not all(map(NUMBER.fullmatch, lengths)):
        raise NotPlain
    thickness, *dashes = map(float, lengths)
    ends = ("butt", "round", "square").index(cap), ("miter", "round", "bevel").index(join)
    return (
        paints[0],
        paints[1] if thickness > 0 else None,
        thickness,
        tuple(dashes),
        *ends,
        rule == "evenodd",
    )


def _matrix(text: str) -> Matrix:
    matrix = Matrix()
    for name, arguments in _TRANSFORM.findall(text):
        first, *rest = numbers = list(map(float, NUMBER.findall(arguments)))
        if name == "translate":
            step = shift(first, rest[0] if rest else 0)
        elif name == "scale":
            step = Matrix(first, 0, 0, rest[0] if rest else first)
        elif name == "rotate":
            step = turn(first, (rest[0], rest[1]) if rest else (0, 0))
        elif name == "matrix":
            step = Matrix(*numbers)
        else:
            raise NotPlain
        matrix = step.then(matrix)
    return matrix
