"""SVG as vector shapes. What only a renderer gets right becomes a picture instead."""

import base64
import logging
import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from lxml import etree
from reportlab.graphics import shapes
from svglib.svglib import SvgRenderer

from generator import limits
from generator.art.paths import operators, steps_of
from generator.art.pictures import read_picture
from generator.drawing import (
    Box,
    Color,
    Face,
    Group,
    Item,
    Matrix,
    Shape,
    Stamp,
    ellipse,
    polyline,
    rectangle,
)
from generator.ink import Ink
from generator.problems import Origin, Place, Refusal, TooMuch, quoted

_NEEDS_RENDERER = re.compile(
    r"<(text|image|mask|pattern|filter|marker|clipPath|\w+Gradient)\b|blend-mode|paint-order"
)
_REFERENCE = re.compile(r"""url\(\s*['"]?\s*([^'"\s)]*)|(@import)""", re.IGNORECASE)
_EMBEDDED_PICTURE = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,")
_RENDERED_PIXELS = 1500

# svglib logs what it passes over, and only the front ends may print.
logging.getLogger("svglib").addHandler(logging.NullHandler())


@lru_cache(maxsize=512)
def read_svg(data: bytes, path: Path, fonts: tuple[Path, ...], ink: Ink) -> Face:
    origin = Origin(path)
    try:
        parser = etree.XMLParser(
            resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
        )
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        message, hint = f"the SVG cannot be read: {error.msg}", "Save it again as plain SVG."
        raise Refusal("picture", message, hint, Place(origin, error.lineno)) from error
    _check_contained(root, origin)
    text = etree.tostring(root, encoding="unicode")
    try:
        if etree.QName(root).localname != "svg":
            raise ValueError("it does not start with <svg>")
        if _NEEDS_RENDERER.search(re.sub(r"<\w+:", "<", text)):
            return _rendered(text, fonts, ink)
        drawing = SvgRenderer("").render(root)
        if not (0 < drawing.width < 1e6 and 0 < drawing.height < 1e6):
            raise ValueError("it has no viewBox")
        upright = Matrix(1, 0, 0, -1, 0, drawing.height)
        items = [Group(list(_items(drawing.contents, ink)), upright)]
    except Refusal:
        raise
    except Exception as error:  # both libraries fail in many ways on odd input
        message, hint = f"the SVG cannot be drawn: {error}", "Save it again as plain SVG."
        raise Refusal("picture", message, hint, Place(origin)) from error
    frame = rectangle(Box(0, 0, drawing.width, drawing.height).grown(drawing.width / 100))
    return Face(drawing.width, drawing.height, [Stamp([Group(items, clip=frame)], wordless=True)])


def _check_contained(root: Any, origin: Origin) -> None:
    """A drawing may refer to its own parts and to pictures inside it, and to nothing else."""
    for count, element in enumerate(root.iter(etree.Element)):
        place = Place(origin, element.sourceline)
        if count > limits.SVG_ELEMENTS:
            message = f"the SVG has more than {limits.SVG_ELEMENTS:,} elements"
            raise TooMuch(message, "Simplify it, or save it as PNG.", place)
        is_link = etree.QName(element).localname == "a"
        targets = [v for k, v in element.attrib.items() if k.endswith("href") and not is_link]
        for text in (element.text or "", *element.attrib.values()):
            targets += ("".join(found) for found in _REFERENCE.findall(text))
        for target in targets:
            if embedded := _EMBEDDED_PICTURE.match(target):
                read_picture(_decoded(target[embedded.end() :]), Ink("color"))
            elif not target.startswith("#"):
                message = f"the SVG refers to {quoted(target)}, which is outside it"
                raise Refusal("outside", message, "Embed it in the SVG, or remove it.", place)


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        return b""


def _rendered(text: str, fonts: Sequence[Path], ink: Ink) -> Face:
    import resvg_py

    png = resvg_py.svg_to_bytes(
        svg_string=text,
        width=_RENDERED_PIXELS,
        height=_RENDERED_PIXELS,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(path) for path in fonts],
        **{f"{kind}_family": "DejaVu Sans" for kind in ("font", "serif", "sans_serif")},  # type: ignore[arg-type]
    )
    return read_picture(bytes(png), ink)


def _items(nodes: Sequence[Any], ink: Ink) -> Iterator[Item]:
    for index, node in enumerate(nodes):
        if isinstance(node, shapes.Group):
            if not all(map(math.isfinite, node.transform)):
                raise ValueError("a transform is too large")
            inner = _items(node.contents, ink)
            matrix = Matrix(*node.transform)
            yield from inner if matrix == Matrix() else [Group(list(inner), matrix)]
        elif getattr(node, "isClipPath", False):
            yield Group(list(_items(nodes[index + 1 :], ink)), clip=_path(node))
            return
        elif (path := _path(node)) and (shape := _painted(path, node.getProperties())):
            yield ink.art(shape)


def _path(node: Any) -> str:
    if isinstance(node, shapes.Path):
        return operators(steps_of(node))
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
