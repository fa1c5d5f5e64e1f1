"""Paths written as in SVG's `d` attribute."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from generator.drawing import Point
from generator.problems import quoted

# A PDF operator (m, l, c or h) and its points.
Step = tuple[str, tuple[Point, ...]]
_PATH = re.compile(r"\s*[Mm][\s\d.,+\-eEMmLlHhVvCcSsQqTtAaZz]*")
_OPERATORS = (("m", 1), ("l", 1), ("c", 3), ("h", 0))
_CURVE_SAMPLES = 24


@lru_cache(maxsize=2048)
def parse_path(text: str) -> tuple[Step, ...]:
    """Raises ValueError for what is no path."""
    from lxml import etree
    from svglib.svglib import NodeTracker, Svg2RlgShapeConverter

    fault = ValueError(f'{quoted(text)} is not a path, such as "M0 0 L10 10"')
    if not _PATH.fullmatch(text):
        raise fault
    node = NodeTracker.from_xml_root(etree.Element("path", d=text))
    try:
        shape = Svg2RlgShapeConverter("").convertPath(node)
    except (IndexError, ValueError, ArithmeticError) as error:
        raise fault from error
    # An open path comes as a group: a closed copy for the fill, then the path itself.
    path = getattr(shape, "contents", [shape])[-1]
    if path is None or not all(abs(value) < 1e6 for value in path.points):
        raise fault
    return tuple(steps_of(path))


def steps_of(path: Any) -> Iterator[Step]:
    """The steps of a ReportLab path."""
    points = iter(zip(path.points[::2], path.points[1::2], strict=True))
    for code in path.operators:
        operator, count = _OPERATORS[code]
        yield operator, tuple(next(points) for _ in range(count))


def operators(steps: Iterable[Step], scale: float = 1) -> str:
    return " ".join(
        "".join(f"{_short(x * scale)} {_short(y * scale)} " for x, y in points) + operator
        for operator, points in steps
    )


def _short(value: float) -> str:
    return f"{value:.{2 if abs(value) > 10 else 4}f}".rstrip("0").removesuffix(".")


def flattened(steps: Sequence[Step]) -> list[list[Point]]:
    """Each subpath as points, close enough on a curve to stand for it."""
    rings: list[list[Point]] = []
    for operator, points in steps:
        if operator == "m":
            rings.append([points[0]])
        elif operator == "c":
            controls = (rings[-1][-1], *points)
            samples = range(1, _CURVE_SAMPLES + 1)
            rings[-1] += (_on_curve(controls, sample / _CURVE_SAMPLES) for sample in samples)
        else:
            rings[-1].append(points[0] if points else rings[-1][0])
    return rings


def _on_curve(controls: Sequence[Point], t: float) -> Point:
    weights = [math.comb(3, n) * t**n * (1 - t) ** (3 - n) for n in range(4)]
    x, y = (sum(w * p[axis] for w, p in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y
