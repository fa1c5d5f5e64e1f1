"""An elliptical arc of an SVG path as cubic curves, by the SVG specification's notes on arcs."""

import math
from collections.abc import Iterator

from generator.drawing.geometry import IDENTITY, Point, shift, turn


def arc_curves(
    start: Point, end: Point, radii: Point, tilt: float, is_large: bool, is_clockwise: bool
) -> Iterator[tuple[float, ...]]:
    """Each curve's two control points and its end. None spans more than a quarter turn."""
    to_page = IDENTITY
    if tilt:
        to_page = turn(tilt, (0, 0)).then(shift(*start))
        start, end = (0, 0), shift(-start[0], -start[1]).then(turn(-tilt, (0, 0))).point(*end)
    (x, y), (across, down), first, sweep = _about_centre(start, end, radii, is_large, is_clockwise)
    count = math.ceil(abs(sweep) / 90)
    before = math.radians(first)
    for index in range(count):
        step = math.radians(sweep / count)
        reach = 4 / 3 * (1 - math.cos(step / 2)) / math.sin(step / 2)
        after = math.radians(first) + step + index * step
        points = (
            (
                x + across * (math.cos(angle) - pull * math.sin(angle)),
                y + down * (math.sin(angle) + pull * math.cos(angle)),
            )
            for angle, pull in ((before, reach), (after, -reach), (after, 0))
        )
        yield tuple(number for point in points for number in to_page.point(*point))
        before = after


def _about_centre(
    start: Point, end: Point, radii: Point, is_large: bool, is_clockwise: bool
) -> tuple[Point, Point, float, float]:
    """The centre, the radii, and the degrees at which the arc starts and through which it turns."""
    (across, down), half_x, half_y = radii, (start[0] - end[0]) / 2, (start[1] - end[1]) / 2

    def span() -> float:
        return half_x * half_x / (across * across) + half_y * half_y / (down * down)

    if span() > 1:  # The radii are too short to join the ends, so they grow.
        across, down = across * math.sqrt(span()), down * math.sqrt(span())
    away = math.sqrt(max(1 / span() - 1, 0)) * (-1 if is_large == is_clockwise else 1)
    x, y = away * across * half_y / down, -away * down * half_x / across
    to_start, to_end = (((s * half_x - x) / across, (s * half_y - y) / down) for s in (1, -1))
    sweep = _degrees_between(to_start, to_end) % 360
    centre = x + (start[0] + end[0]) / 2, y + (start[1] + end[1]) / 2
    sweep = sweep if is_clockwise or not sweep else sweep - 360
    return centre, (across, down), _degrees_between((1, 0), to_start), sweep


def _degrees_between(one: Point, other: Point) -> float:
    cosine = (one[0] * other[0] + one[1] * other[1]) / (math.hypot(*one) * math.hypot(*other))
    side = one[0] * other[1] - one[1] * other[0]
    return math.degrees(math.copysign(math.acos(min(max(cosine, -1), 1)), side))
