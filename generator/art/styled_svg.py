"""SVG with style sheets, reuse or opacity, as vector shapes by way of svglib."""

import logging
import math
from collections.abc import Iterator, Sequence
from typing import Any

from lxml import etree
from reportlab.graphics import shapes
from svglib.svglib import SvgRenderer

from generator.art.paths import Step, operators
from generator.drawing.geometry import Box, Matrix, ellipse, polyline, rectangle
from generator.drawing.items import Color, Face, Group, Item, Shape

_OPERATORS = (("m", 2), ("l", 2), ("c", 6), ("h", 0))

# svglib logs what it passes over, and only the front ends may print.
logging.getLogger("svglib").addHandler(logging.NullHandler())


def read_styled_svg(text: str) -> Face:
    drawing = SvgRenderer("").render(etree.fromstring(text))
    if not (0 < drawing.width < 1e6 and 0 < drawing.height < 1e6):
        raise ValueError("it has no viewBox")
    upright = Matrix(1, 0, 0, -1, 0, drawing.height)
    return Face(drawing.width, drawing.height, [Group(list(_items(drawing.contents)), upright)])


def _steps(path: Any) -> Iterator[Step]:
    numbers = iter(path.points)
    for code in path.operators:
        operator, count = _OPERATORS[code]
        yield operator, tuple(next(numbers) for _ in range(count))


def _items(nodes: Sequence[Any]) -> Iterator[Item]:
    for index, node in enumerate(nodes):
        if isinstance(node, shapes.Group):
            if not all(map(math.isfinite, node.transform)):
                raise ValueError("a transform is too large")
            inner = _items(node.contents)
            matrix = Matrix(*node.transform)
            yield from inner if matrix == Matrix() else [Group(list(inner), matrix)]
        elif getattr(node, "isClipPath", False):
            yield Group(list(_items(nodes[index + 1 :])), clip=_path(node))
            return
        elif (path := _path(node)) and (shape := _painted(path, node.getProperties())):
            yield shape


def _path(node: Any) -> str:
    if isinstance(node, shapes.Path):
        return operators(_steps(node), decimals=4)
    if isinstance(node, shapes.Rect):
        return rectangle(Box(node.x, node.y, node.width, node.height), node.rx)
    if isinstance(node, shapes.Circle | shapes.Ellipse):
        rx, ry = (node.r, node.r) if isinstance(node, shapes.Circle) else (node.rx, node.ry)
        return ellipse(Box(node.cx - rx, node.cy - ry, 2 * rx, 2 * ry))
    if isinstance(node, shapes.Line):
        return polyline((node.x1, node.y1), (node.x2, node.y2))
    line = polyline(*zip(node.points[::2], node.points[1::2], strict=True))
    return f"{line} h" if isinstance(node, shapes.Polygon) else line


def _painted(path: str, style: dict[str, Any]) -> Shape | None:
    fill, stroke = (_color(style, paint) for paint in ("fill", "stroke"))
    width = style.get("strokeWidth") or 0
    if not fill and not (stroke and width):
        return None
    dash = style.get("strokeDashArray") or ()
    return Shape(
        path,
        fill,
        stroke if width else None,
        width,
        tuple(dash[1] if dash and isinstance(dash[-1], list | tuple) else dash),
        style.get("strokeLineCap", 0),
        style.get("strokeLineJoin", 0),
        even_odd=style.get("fillMode", style.get("_fillRule")) == shapes.FILL_EVEN_ODD,
    )


def _color(style: dict[str, Any], paint: str) -> Color | None:
    color, opacity = style.get(f"{paint}Color"), style.get(f"{paint}Opacity")
    if color is None:
        return None
    return Color(color.red, color.green, color.blue, color.alpha if opacity is None else opacity)
