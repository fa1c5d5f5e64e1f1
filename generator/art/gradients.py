"""Gradients as CSS writes them: linear-gradient() and radial-gradient()."""

import math
import re
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.drawing.geometry import Box, Matrix
from generator.drawing.items import Color, Gradient
from generator.problems import WrongValue, quoted
from generator.units import BLEED

GRADIENT = re.compile(r"\s*(linear|radial)-gradient\((.*)\)\s*", re.IGNORECASE | re.DOTALL)
_COMMA = re.compile(r",(?![^()]*\))")
_STOP = re.compile(r"(.+?)(?:\s+(\d{1,3}(?:\.\d+)?)%)?")
_ANGLE = re.compile(r"([-+]?\d{1,3}(?:\.\d+)?)(?:deg)?")
_SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
_MOST_STOPS = 50
_HINT = (
    'Write it as "linear-gradient(to bottom, gold, brown 80%)" or "radial-gradient(white, red)".'
)


class Blend(NamedTuple):
    """A gradient that has no place yet."""

    stops: tuple[tuple[float, Color], ...]
    is_radial: bool = False
    heading: tuple[float, float] = (0, 1)
    # The heading names a side or a corner, and so depends on the box.
    is_to_side: bool = True
    # A radial gradient is a circle, rather than an ellipse stretched to its box.
    is_circle: bool = False

    @property
    def mean(self) -> Color:
        colors = [color[:4] for _, color in self.stops]
        red, green, blue, alpha = (sum(each) / len(colors) for each in zip(*colors, strict=True))
        return Color(red, green, blue, alpha)

    def over(self, box: Box) -> Gradient:
        width, height = max(abs(box.width), 0.01), max(abs(box.height), 0.01)
        far = math.hypot(width, height) / 2 + 2 * BLEED
        if self.is_radial:
            # A radial gradient reaches its last colour at the box's corners.
            if self.is_circle:
                width = height = math.hypot(width, height) / math.sqrt(2)
            matrix = Matrix(width / math.sqrt(2), 0, 0, height / math.sqrt(2), *box.centre)
            return Gradient(self.stops, True, matrix, math.ceil(far / min(matrix.a, matrix.d)))
        x, y = self.heading
        x, y = (x * height, y * width) if self.is_to_side else (x, y)
        reach = (abs(width * x) + abs(height * y)) / (x * x + y * y)
        x, y, (centre_x, centre_y) = x * reach, y * reach, box.centre
        matrix = Matrix(x, y, -y, x, centre_x - x / 2, centre_y - y / 2)
        return Gradient(self.stops, False, matrix, math.ceil(0.5 + far / matrix.scale))


def parse_gradient(found: re.Match[str], color_of: Callable[[str], Color | None]) -> Blend:
    """`found` is a match of GRADIENT."""
    first, *rest = parts = [" ".join(part.split()) for part in _COMMA.split(found[2][:5000])]
    blend, words = Blend((), found[1].lower() == "radial"), first.lower().split()
    if not blend.is_radial and (angle := _ANGLE.fullmatch(first.lower())):
        turn, parts = math.radians(float(angle[1])), rest
        blend = Blend((), False, (math.sin(turn), -math.cos(turn)), False)
    elif not blend.is_radial and words[:1] == ["to"]:
        x, y = (sum(_SIDES.get(word, (0, 0))[axis] for word in words) for axis in (0, 1))
        if not (x or y) or not set(words[1:]) <= set(_SIDES):
            raise WrongValue(f"{quoted(first)} is not a direction", _HINT)
        blend, parts = Blend((), False, (x, y)), rest
    elif blend.is_radial and words[:1] in (["circle"], ["ellipse"], ["at"]):
        if not set(words) <= {"circle", "ellipse", "at", "center", "centre"}:
            hint = 'Write "circle" or "ellipse" alone, and move its box.'
            raise WrongValue("a radial gradient starts from the middle of its box", hint)
        blend, parts = blend._replace(is_circle="circle" in words), rest
    stops = [stop for part in parts if (stop := _STOP.fullmatch(part))]
    if not 2 <= len(stops) <= _MOST_STOPS:
        raise WrongValue(f"a gradient needs from 2 to {_MOST_STOPS} colours", _HINT)
    places = _spread([min(float(stop[2]) / 100, 1) if stop[2] else None for stop in stops])
    colors = [color_of(stop[1]) or Color(0, 0, 0, 0) for stop in stops]
    return blend._replace(stops=_without_grey_fringe(list(zip(places, colors, strict=True))))


def _spread(given: list[float | None]) -> list[float]:
    """Stops with no place of their own lie evenly between those that have one."""
    known = {0: 0.0, len(given) - 1: 1.0} | {n: at for n, at in enumerate(given) if at is not None}
    places = [
        known[start] + (known[end] - known[start]) * step / (end - start)
        for start, end in pairwise(sorted(known))
        for step in range(end - start)
    ]
    return list(accumulate([*places, known[len(given) - 1]], max))


def _without_grey_fringe(stops: list[tuple[float, Color]]) -> tuple[tuple[float, Color], ...]:
    """Gives a transparent stop its neighbours' colours, so the fade does not pass through black."""
    return tuple(
        (at, own if own.alpha else other._replace(alpha=0))
        for leg in pairwise(stops)
        for (at, own), (_, other) in (leg, leg[::-1])
    )
