"""SVG of flat shapes, as vectors.

It takes a drawing only if it knows every element, attribute and value that is drawn. Anything else
raises Unknown, and is left to the renderer.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from generator import limits
from generator.art import svg_lengths
from generator.art.colors import parse_color
from generator.art.paths import operators, parse_path
from generator.art.svg_styles import Properties, Styles, Unknown
from generator.art.svg_tree import SVG, XLINK_HREF
from generator.drawing.geometry import IDENTITY, Box, ellipse, rectangle, shift
from generator.drawing.items import POINTS_A_PIXEL, SVG_MITRE, Color, Face, Group, Item, Shape
from generator.problems import TooMuch

_INHERITED = {
    **{"fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "color": "black"},
    **{"stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-dasharray": "none"},
    **{"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-miterlimit": str(SVG_MITRE)},
    "visibility": "visible",
}
_OWN = ("opacity", "display", "overflow")
# Drawing programs write these out, although with such a value they do nothing.
_IDLE = {"none", "normal", "auto", "0", "0px", "inherit", "fill stroke markers", "isolate"}
_MAY_BE_IDLE = re.compile(
    r"marker(-\w+)?|filter|mask|clip-path|mix-blend-mode|isolation|paint-order|vector-effect"
    r"|stroke-dashoffset"
)
# These have no effect on a shape.
_INERT = re.compile(
    r"id|class|style|role|version|baseProfile|focusable|tabindex|lang|target|cursor|pointer-events"
    r"|(aria|data|font|text|stop|solid|color|image|shape|-\w+)-[\w-]+|font|line-height|direction"
    r"|(letter|word)-spacing|white-space|writing-mode|baseline-shift|dominant-baseline|clip-rule"
    r"|enable-background|block-progression|inline-size|\{(?!http://www.w3.org/1999/xlink\}href).*"
)
_PORT = ("x", "y", "width", "height")
_GEOMETRY = {
    **dict.fromkeys(("svg", "symbol"), (*_PORT, "viewBox", "preserveAspectRatio")),
    **dict.fromkeys(("polygon", "polyline"), ("points",)),
    **{"g": (), "a": ("href", XLINK_HREF), "use": (*_PORT, "href", XLINK_HREF), "path": ("d",)},
    **{"rect": (*_PORT, "rx", "ry"), "line": ("x1", "y1", "x2", "y2")},
    **{"circle": ("cx", "cy", "r"), "ellipse": ("cx", "cy", "rx", "ry")},
}
# These draw only where something refers to them.
_UNSEEN = re.compile(
    r"defs|title|desc|metadata|style|symbol|marker|mask|pattern|filter|clipPath|\w+Gradient"
)


class Within(NamedTuple):
    """What an element takes from those around it."""

    paint: Properties
    view: Box
    decimals: int
    depth: int = 0


DrawShape = Callable[[str, Properties, Within], list[Item]]


def read_vector_svg(root: Element, shape: DrawShape | None = None) -> Face:
    try:
        return _Reader(root, shape or shape_of).face()
    except (ValueError, LookupError, ArithmeticError, RecursionError) as error:
        raise Unknown from error


class _Reader:
    def __init__(self, root: Element, shape: DrawShape) -> None:
        self._root, self._shape, self._styles, self._drawn = root, shape, Styles(root), 0
        self._by_id = {each.get("id"): each for each in reversed(list(root.iter()))}

    def face(self) -> Face:
        root = self._root
        given = svg_lengths.view_box(root.attrib["viewBox"]) if "viewBox" in root.attrib else None
        width, height = (
            svg_lengths.length(root.get(key, "100%"), getattr(given, key, 0))
            for key in ("width", "height")
        )
        if not 0 < min(width, height) <= max(width, height) < 1e6 or "transform" in root.attrib:
            raise Unknown
        if given and ("width" in root.attrib) != ("height" in root.attrib):
            scale = width / given.width if "width" in root.attrib else height / given.height
            width, height = given.width * scale, given.height * scale
        view, port = given or Box(0, 0, width, height), Box(0, 0, width, height)
        around = Within(_INHERITED, view, 2 if min(view[2:]) >= 20 else 5)
        matrix = svg_lengths.viewed(view, port, root.get("preserveAspectRatio", "xMidYMid"))
        items = [
            Group(self._element(root, "svg", around), matrix.then(shift(0, 0, POINTS_A_PIXEL)))
        ]
        return Face(width * POINTS_A_PIXEL, height * POINTS_A_PIXEL, [*items])

    def _children(self, parent: Element, within: Within) -> Iterator[Item]:
        for child in parent:
            # An element of another namespace, such as a drawing program's own, draws nothing.
            tag = child.tag.removeprefix(SVG)
            if not (tag.startswith("{") or _UNSEEN.fullmatch(tag)):
                yield from self._element(child, tag, within)

    def _element(
        self, element: Element, tag: str, around: Within, user: Element | None = None
    ) -> list[Item]:
        """`user` is the <use> element that refers to `element`, if any."""
        self._drawn += 1
        if self._drawn > 5 * limits.SVG_ELEMENTS:
            message = f"the SVG repeats its parts over {5 * limits.SVG_ELEMENTS:,} times"
            raise TooMuch(message, "Simplify it, or save it as PNG.")
        said = element.attrib | (css := self._styles.of(element))
        if said.get("display") == "none" and tag != "symbol":
            return []
        _check_known(tag, said, css)
        own = {key: text for key, text in said.items() if key in _INHERITED and text != "inherit"}
        matrix = svg_lengths.transform(said["transform"]) if "transform" in said else IDENTITY
        decimals = around.decimals if matrix.scale < 3 else 5
        within = Within(around.paint | own, around.view, decimals, around.depth + 1)
        if within.depth > limits.NESTING or (tag == "symbol" and "transform" in said):
            raise Unknown
        if tag == "use":
            items = self._used(element, within)
        elif tag in ("svg", "symbol") and element is not self._root:
            items = self._in_viewport(element, said, within, user)
        elif tag in ("svg", "g", "a"):
            items = list(self._children(element, within))
        else:
            items = self._shape(tag, said, within)
        items = _faded(items, _share(said["opacity"])) if "opacity" in said else items
        return items if matrix is IDENTITY else [Group(items, matrix)]

    def _used(self, use: Element, within: Within) -> list[Item]:
        target = self._by_id[(use.get("href") or use.attrib[XLINK_HREF]).removeprefix("#")]
        if target is self._root:
            raise Unknown
        items = self._element(target, target.tag.removeprefix(SVG), within, use)
        x, y = (_measure(use.attrib, key, within.view) for key in "xy")
        return [Group(items, shift(x, y))] if x or y else items

    def _in_viewport(
        self, element: Element, said: Properties, within: Within, user: Element | None
    ) -> list[Item]:
        size = {
            key: text
            for key, text in (user.items() if user is not None else ())
            if key in _PORT[2:]
        }
        if element.tag.endswith("symbol") and not said.keys().isdisjoint(_PORT):
            raise Unknown
        sides = {"width": "100%", "height": "100%"} | said | size
        port = Box(*(_measure(sides, key, within.view) for key in _PORT))
        if min(port[2:]) <= 0:
            raise Unknown
        view = svg_lengths.view_box(said["viewBox"]) if "viewBox" in said else Box(0, 0, *port[2:])
        matrix = svg_lengths.viewed(view, port, said.get("preserveAspectRatio", "xMidYMid"))
        inner = within._replace(view=view, decimals=5)
        shown = Group(list(self._children(element, inner)), matrix)
        is_open = said.get("overflow") in ("visible", "auto")
        return [shown if is_open else Group([shown], clip=rectangle(port))]


def _check_known(tag: str, said: Properties, css: Properties) -> None:
    geometry = (*_GEOMETRY[tag], "transform")
    for key, text in said.items():
        is_known = key in _INHERITED or key in _OWN or (key in geometry and key not in css)
        if not (is_known or _is_idle(key, text.strip())):
            raise Unknown


@lru_cache(maxsize=1024)
def _is_idle(key: str, text: str) -> bool:
    return bool(_INERT.fullmatch(key) or (_MAY_BE_IDLE.fullmatch(key) and text in _IDLE))


def _measure(said: Properties, key: str, view: Box) -> float:
    is_across = key == "width" or "x" in key
    whole = _diagonal(view) if key == "r" else view.width if is_across else view.height
    return svg_lengths.length(said.get(key, "0"), whole)


def _diagonal(view: Box) -> float:
    return math.hypot(view.width, view.height) / math.sqrt(2)


def _share(text: str) -> float:
    if text.strip()[-1:].isalpha():
        raise Unknown
    return min(max(svg_lengths.length(text, 1), 0), 1)


def _faded(items: list[Item], opacity: float) -> list[Item]:
    """Fades a lone fill or stroke by its colour, since a transparency group is slow to print."""
    match items:
        case _ if opacity == 1:
            return items
        case [Shape(fill=Color() as fill, stroke=None) as shape]:
            shape.fill = fill._replace(alpha=fill.alpha * opacity)
        case [Shape(fill=None, stroke=Color() as stroke) as shape]:
            shape.stroke = stroke._replace(alpha=stroke.alpha * opacity)
        case _:
            return [Group(items, opacity=opacity)]
    return items


def shape_of(tag: str, said: Properties, within: Within) -> list[Item]:
    path = _outline(tag, said, within)
    if not path or within.paint["visibility"] in ("hidden", "collapse"):
        return []
    shape = Shape(path, *_look(_diagonal(within.view), *within.paint.values()))
    if shape.fill and shape.stroke and shape.stroke.alpha < 1:
        # In one PDF operator, a faint line would wipe out the fill beneath it.
        return [replace(shape, stroke=None), replace(shape, fill=None)]
    return [shape]


def _outline(tag: str, said: Properties, within: Within) -> str:
    def measured(*keys: str) -> list[float]:
        return [_measure(said, key, within.view) for key in keys]

    if tag in ("circle", "ellipse", "rect"):
        given = ["r"] if tag == "circle" else [key for key in ("rx", "ry") if key in said] or ["rx"]
        rx, ry = measured(given[0], given[-1])
        x, y = measured("cx", "cy")
        box = Box(*measured(*_PORT)) if tag == "rect" else Box(x - rx, y - ry, 2 * rx, 2 * ry)
        if min(rx, ry) < 0:
            raise Unknown
        if min(box[2:]) <= 0:
            return ""
        rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
        is_dashed = within.paint["stroke-dasharray"] != "none"
        if tag == "rect" and (not (rx and ry) or (rx == ry and within.decimals == 2)):
            return rectangle(box, min(rx, ry))
        if tag != "rect" and within.decimals == 2 and not is_dashed:
            return ellipse(box)
        path = _rounded(box, rx, ry, starts_at_top=tag == "rect")
    elif tag == "line":
        path = "M{} {} {} {}".format(*measured("x1", "y1", "x2", "y2"))
    elif tag in ("polygon", "polyline"):
        path = f"M{said['points']}{'Z' * (tag == 'polygon')}"
    else:
        path = said.get("d", "").strip()
    return operators(parse_path.__wrapped__(path), decimals=within.decimals) if path else ""


def _rounded(box: Box, rx: float, ry: float, starts_at_top: bool) -> str:
    """Dashes start where the path does: at a rectangle's top, and at an ellipse's right."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    legs = [(right - rx, top, right, top + ry), (right, bottom - ry, right - rx, bottom)]
    legs += [(left + rx, bottom, left, bottom - ry), (left, top + ry, left + rx, top)]
    legs = legs if starts_at_top else [*legs[1:], legs[0]]
    steps = "".join(f"L{a:f} {b:f}A{rx:f} {ry:f} 0 0 1 {x:f} {y:f}" for a, b, x, y in legs)
    return f"M{legs[-1][2]:f} {legs[-1][3]:f}{steps}Z"


@lru_cache(maxsize=4096)
def _look(whole: float, *values: str) -> tuple[Any, ...]:
    """A shape's fields after its path. The values are those of `_INHERITED`, in its order."""
    said = dict(zip(_INHERITED, map(str.strip, values), strict=True))

    def paint(key: str) -> Color | None:
        if said[key] == "none":
            return None
        color = parse_color(said["color"] if said[key] == "currentColor" else said[key])
        return color._replace(alpha=color.alpha * _share(said[f"{key}-opacity"]))

    lengths = [said["stroke-width"], *said["stroke-dasharray"].replace(",", " ").split()]
    width, *dashes = (svg_lengths.length(text, whole) for text in lengths if text != "none")
    mitre = float(said["stroke-miterlimit"])
    if min(width, *dashes, mitre - 1) < 0 or not math.isfinite(mitre):
        raise Unknown
    cap = ("butt", "round", "square").index(said["stroke-linecap"])
    join = ("miter", "round", "bevel").index(said["stroke-linejoin"])
    even_odd = bool(("nonzero", "evenodd").index(said["fill-rule"]))
    stroke = paint("stroke") if width > 0 else None
    return paint("fill"), stroke, width, tuple(dashes), cap, join, even_odd, None, mitre
