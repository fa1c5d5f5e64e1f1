"""How far a drawing's shapes reach."""

import re
from collections.abc import Iterable, Iterator

from generator.art.paths import Step, flattened
from generator.drawing.geometry import IDENTITY, Box, Matrix
from generator.drawing.items import Group, Item, Shape

_OPERATOR = re.compile(r"([-\d. ]*)(re|[mlch])")


def shapes_in(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Shape, Box]]:
    """Each shape that has any paint, from the back, with the box around it and its line."""
    for item in items:
        if isinstance(item, Group):
            yield from shapes_in(item.items, item.matrix.then(matrix))
        elif isinstance(item, Shape) and (item.fill or item.stroke) and item.path:
            points = (matrix.point(*p) for ring in flattened(_steps(item.path)) for p in ring)
            yield item, Box.around(points).grown(item.width * matrix.scale / 2 * bool(item.stroke))


def _steps(path: str) -> list[Step]:
    steps: list[Step] = []
    for typed, operator in _OPERATOR.findall(path):
        numbers = tuple(map(float, typed.split()))
        if operator == "re":
            steps += [("m", corner) for corner in Box(*numbers).corners]
        else:
            steps.append((operator, numbers))
    return steps
