"""The edge of a piece that is no plain rectangle, and that edge moved outwards for its bleed."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from generator.drawing.geometry import Box, Point, ellipse, polyline, rectangle

Kind = Literal["rect", "round", "hex", "hex-flat", "path"]
# A regular hexagon's length from point to point, for a width of 1 across its flats.
HEX_LENGTH = 2 / math.sqrt(3)
_DISC_CORNERS = 12
_NUMBER = re.compile(r"[\d.]+")


class Outline(NamedTuple):
    kind: Kind
    box: Box
    radius: float = 0
    # Of a path: its operators, and its subpaths as points.
    drawn: str = ""
    rings: tuple[tuple[Point, ...], ...] = ()

    def path(self, grown: float = 0) -> str:
        """A grown path overlaps itself, and must be filled by the nonzero rule."""
        if self.kind == "path":
            return _thickened(self.rings, grown) if grown else self.drawn
        if self.kind == "rect":
            return rectangle(self.bounds(grown), self.radius and self.radius + grown)
        if self.kind == "round":
            return ellipse(self.bounds(grown))
        return _closed(hexagon(self.bounds(grown), self.kind == "hex-flat"))

    def holds(self, points: Iterable[Point], slack: float = 0) -> bool:
        """Whether all lie inside it, or within `slack` of it. A negative slack keeps them clear."""
        if self.kind == "round":
            (x, y), (*_, width, height) = self.box.centre, self.bounds(slack)
            return all(math.hypot((a - x) / width, (b - y) / height) <= 0.5 for a, b in points)
        if self.kind == "rect":
            radius = min(self.radius, self.box.width / 2, self.box.height / 2)
            core = self.box.grown(-radius)
            aways = (
                (max(core.x - x, x - core.right), max(core.y - y, y - core.bottom))
                for x, y in points
            )
            return all(
                (math.hypot(*away) if min(away) > 0 else max(away)) <= radius + slack
                for away in aways
            )
        rings = self.rings or (tuple(hexagon(self.box, self.kind == "hex-flat")),)
        sides = [side for ring in rings for side in pairwise((*ring, ring[0]))]
        return all(_outside_by(point, sides) <= slack for point in points)

    def scaled(self, by: float) -> "Outline":
        drawn = _NUMBER.sub(lambda number: f"{float(number[0]) * by:.2f}", self.drawn)
        rings = tuple(tuple((x * by, y * by) for x, y in ring) for ring in self.rings)
        box = Box(*(side * by for side in self.box))
        return Outline(self.kind, box, self.radius * by, drawn, rings)

    def bounds(self, grown: float) -> Box:
        """A hexagon's points move further than its flats."""
        across = grown * (HEX_LENGTH if self.kind == "hex-flat" else 1)
        down = grown * (HEX_LENGTH if self.kind == "hex" else 1)
        x, y, width, height = self.box
        return Box(x - across, y - down, width + 2 * across, height + 2 * down)


def hexagon(box: Box, is_flat: bool) -> list[Point]:
    """Its corners. It has a point at the top, unless `is_flat`."""
    shares = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    shares = [(down, across) for across, down in shares] if is_flat else shares
    return [(box.x + across * box.width, box.y + down * box.height) for across, down in shares]


def _outside_by(point: Point, sides: list[tuple[Point, Point]]) -> float:
    """The distance to the nearest side, which is negative from inside."""
    (x, y), nearest, is_inside = point, math.inf, False
    for (x0, y0), (x1, y1) in sides:
        across, down = x1 - x0, y1 - y0
        along = ((x - x0) * across + (y - y0) * down) / (across * across + down * down or 1)
        along = min(max(along, 0), 1)
        nearest = min(nearest, math.hypot(x - x0 - along * across, y - y0 - along * down))
        is_inside ^= (y0 > y) != (y1 > y) and x < x0 + (y - y0) * across / down
    return -nearest if is_inside else nearest


def _closed(points: list[Point]) -> str:
    return f"{polyline(*points)} h"


@lru_cache(maxsize=32)
def _thickened(rings: tuple[tuple[Point, ...], ...], by: float) -> str:
    """Each ring, with a strip along each side and a disc on each sharp corner."""
    turns = [2 * math.pi * n / _DISC_CORNERS for n in range(_DISC_CORNERS)]
    polygons = [list(ring) for ring in rings]
    for ring in rings:
        sides = [(a, b) for a, b in pairwise((*ring, ring[0])) if a != b]
        headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in sides]
        for index, ((x, y), (end_x, end_y)) in enumerate(sides):
            before, heading = headings[index - 1], headings[index]
            if math.cos(heading - before) < 0.95:
                polygons.append([(x + by * math.cos(t), y + by * math.sin(t)) for t in turns])
            # It starts square to the side before, so that a curve's strips leave no wedge.
            ends = ((x, y, before), (x, y, heading), (end_x, end_y, heading))
            for out in (by, -by):
                edge = [(px - out * math.sin(t), py + out * math.cos(t)) for px, py, t in ends]
                polygons += [[(x, y), *edge[:2]], [(x, y), *edge[1:], (end_x, end_y)]]
    return " ".join(_closed(_clockwise(polygon)) for polygon in polygons)


def _clockwise(points: list[Point]) -> list[Point]:
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*points, points[0]]))
    return points if area >= 0 else points[::-1]
