"""SVG's lengths, transforms and viewports."""

import math
import re

from generator.art.paths import NUMBER
from generator.art.svg_styles import Unknown
from generator.drawing.geometry import Box, Matrix, shift, turn

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(rf"\s*({NUMBER.pattern})(%|{'|'.join(_PIXELS)})\s*")
_TRANSFORM = re.compile(r"[\s,]*(\w+)\s*\(([^)]*)\)[\s,]*")
_ASPECT = re.compile(r"x(Min|Mid|Max)Y(Min|Mid|Max)(?: +(meet|slice))?")
_SHARES = {"Min": 0, "Mid": 0.5, "Max": 1}


def length(text: str, whole: float) -> float:
    """In pixels. A percentage is of `whole`."""
    if not (found := _LENGTH.fullmatch(text)) or abs(number := float(found[1])) > 1e6:
        raise Unknown
    return number * (whole / 100 if found[2] == "%" else _PIXELS[found[2]])


def numbers(text: str) -> list[float]:
    if NUMBER.sub("", text).strip(", \t\r\n"):
        raise Unknown
    return list(map(float, NUMBER.findall(text)))


def transform(text: str) -> Matrix:
    if _TRANSFORM.sub("", text).strip():
        raise Unknown
    matrix = Matrix()
    for name, arguments in _TRANSFORM.findall(text):
        matrix = _step(name, numbers(arguments)).then(matrix)
    if not 1e-12 < abs(matrix.a * matrix.d - matrix.b * matrix.c) < 1e12:
        raise Unknown
    return matrix


def _step(name: str, given: list[float]) -> Matrix:
    match name, given:
        case "translate", [x, *rest] if len(rest) < 2:
            return shift(x, rest[0] if rest else 0)
        case "scale", [x, *rest] if len(rest) < 2:
            return Matrix(x, 0, 0, rest[0] if rest else x)
        case "rotate", [angle, *rest] if len(rest) in (0, 2):
            return turn(angle, (rest[0], rest[1]) if rest else (0, 0))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*given)
    raise Unknown


def view_box(text: str) -> Box:
    if len(given := numbers(text)) != 4 or min(given[2:]) <= 0:
        raise Unknown
    return Box(*given)


def viewed(view: Box, port: Box, aspect: str = "xMidYMid") -> Matrix:
    """What puts a viewBox in its viewport."""
    across, down = port.width / view.width, port.height / view.height
    x, y = port.x, port.y
    if aspect.strip() != "none":
        if not (found := _ASPECT.fullmatch(aspect.strip())):
            raise Unknown
        across = down = (max if found[3] == "slice" else min)(across, down)
        x += (port.width - view.width * across) * _SHARES[found[1]]
        y += (port.height - view.height * down) * _SHARES[found[2]]
    return Matrix(across, 0, 0, down, x - view.x * across, y - view.y * down)
