"""Boxes, transforms and the paths of simple shapes.

Lengths are points, measured from the top left, with y running down.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return [(x, y), (right, y), (right, bottom), (x, bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.x <= other.x and other.right <= self.right
        return across and self.y <= other.y and other.bottom <= self.bottom


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    @property
    def scale(self) -> float:
        return math.hypot(self.c, self.d)

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def box(self, box: Box) -> Box:
        return Box.around([self.point(*corner) for corner in box.corners])

    def inverse(self) -> "Matrix":
        a, b, c, d, x, y = self
        area = a * d - b * c or 1
        a, b, c, d = d / area, -b / area, -c / area, a / area
        return Matrix(a, b, c, d, -a * x - c * y, -b * x - d * y)

    def then(self, outer: "Matrix") -> "Matrix":
        return Matrix(
            self.a * outer.a + self.b * outer.c,
            self.a * outer.b + self.b * outer.d,
            self.c * outer.a + self.d * outer.c,
            self.c * outer.b + self.d * outer.d,
            *outer.point(self.x, self.y),
        )


IDENTITY = Matrix()


def shift(x: float, y: float, scale: float = 1) -> Matrix:
    """Scale about the origin, then move."""
    return Matrix(scale, 0, 0, scale, x, y)


def turn(degrees: float, about: Point) -> Matrix:
    """Clockwise, as seen on the page."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return shift(-about[0], -about[1]).then(Matrix(cos, sin, -sin, cos, *about))


@lru_cache(maxsize=1024)
def rectangle(box: Box, radius: float = 0) -> str:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        return f"{box.x:.3f} {box.y:.3f} {box.width:.3f} {box.height:.3f} re"
    return _rounded(box, radius, radius)


@lru_cache(maxsize=1024)
def ellipse(box: Box) -> str:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Box, across: float, down: float) -> str:
    # A quarter circle's control points lie this share of the radius from its corner.
    pull = 0.4477
    xs = (box.x, box.x + across * pull, box.x + across)
    xs_back = (box.right, box.right - across * pull, box.right - across)
    ys = (box.y, box.y + down * pull, box.y + down)
    ys_back = (box.bottom, box.bottom - down * pull, box.bottom - down)
    l0, l1, l2, r0, r1, r2, t0, t1, t2, b0, b1, b2 = (
        f"{value:.2f}" for value in (*xs, *xs_back, *ys, *ys_back)
    )
    return (
        f"{l2} {t0} m {r2} {t0} l {r1} {t0} {r0} {t1} {r0} {t2} c "
        f"{r0} {b2} l {r0} {b1} {r1} {b0} {r2} {b0} c "
        f"{l2} {b0} l {l1} {b0} {l0} {b1} {l0} {b2} c "
        f"{l0} {t2} l {l0} {t1} {l1} {t0} {l2} {t0} c h"
    )


@lru_cache(maxsize=1024)
def polyline(*points: Point) -> str:
    return " ".join(f"{x:.3f} {y:.3f} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
