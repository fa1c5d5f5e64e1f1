"""Cells laid end to end along a path, such as the spaces of a race track."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from generator import limits
from generator.art.paths import flattened, parse_path
from generator.drawing.geometry import Box, Point
from generator.memo import remembered

_EDGE_SAMPLES = 12


class _Leg:
    def __init__(self, path: str) -> None:
        points = [point for ring in flattened(parse_path(path)) for point in ring]
        self.points = points[:1] + [b for a, b in pairwise(points) if math.dist(a, b) > 1e-6]
        self.distances = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.points))]
        self.length = self.distances[-1]
        if not self.length:
            raise ValueError("a leg of the route has no length")

    def point(self, distance: float) -> Point:
        distance = max(0, min(distance, self.length))
        end = min(bisect_right(self.distances, distance), len(self.points) - 1)
        (x, y), (next_x, next_y) = self.points[end - 1 : end + 1]
        before, after = self.distances[end - 1 : end + 1]
        share = (distance - before) / (after - before)
        return x + (next_x - x) * share, y + (next_y - y) * share

    def heading(self, distance: float) -> float:
        (x, y), (next_x, next_y) = self.point(distance - 3), self.point(distance + 3)
        return math.atan2(next_y - y, next_x - x)

    def beside(self, distance: float, offset: float) -> Point:
        (x, y), heading = self.point(distance), self.heading(distance)
        return x - offset * math.sin(heading), y + offset * math.cos(heading)


@remembered
def along(legs: str | Sequence[str], count: int, width: float) -> list[dict[str, Any]]:
    """`count` cells. Each leg gets a whole number of them, so a leg can end on a seam."""
    if not 0 <= count <= limits.TRACK_SPACES or len(legs) > limits.TEMPLATE_CHARACTERS:
        raise ValueError(f"a route has from 0 to {limits.TRACK_SPACES:,} cells")
    route = [
        _Leg(leg) for leg in (legs.split(";") if isinstance(legs, str) else legs) if leg.strip()
    ]
    shares = [0] * len(route)
    for _ in range(count):
        roomiest = max(range(len(route)), key=lambda n: route[n].length / (shares[n] + 0.5))
        shares[roomiest] += 1
    return [
        _cell(leg, leg.length * index / share, leg.length * (index + 1) / share, width)
        for leg, share in zip(route, shares, strict=True)
        for index in range(share)
    ]


def _cell(leg: _Leg, start: float, end: float, width: float) -> dict[str, Any]:
    stops = [start + (end - start) * n / _EDGE_SAMPLES for n in range(_EDGE_SAMPLES + 1)]
    left, right = ([leg.beside(at, side * width / 2) for at in stops] for side in (-1, 1))
    edge = left + right[::-1]
    x, y = leg.point((start + end) / 2)
    return {
        "x": x,
        "y": y,
        "angle": math.degrees(leg.heading((start + end) / 2)),
        "length": end - start,
        "outline": "M" + "L".join(f"{px:.2f} {py:.2f}" for px, py in edge) + "Z",
        "box": list(_inner_box(edge, x, y)),
    }


def _inner_box(edge: list[Point], x: float, y: float) -> Box:
    """A large upright box about the point that stays inside the edge."""
    rim = [
        (abs(a[0] + (b[0] - a[0]) * n / steps - x), abs(a[1] + (b[1] - a[1]) * n / steps - y))
        for a, b in pairwise([*edge, edge[0]])
        if (steps := min(int(math.dist(a, b) / 3) + 1, 40))
        for n in range(steps)
    ]
    boxes = []
    for aspect in (0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5, 1.75):
        half = min(max(across / aspect, down) for across, down in rim)
        boxes.append(Box(x - half * aspect, y - half, 2 * half * aspect, 2 * half))
    # Words need width more than height.
    return max(boxes, key=lambda box: box.width**1.2 * box.height)
