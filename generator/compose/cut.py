"""Text and the cut: fitting it inside a piece's outline, and finding any that runs off."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from generator.drawing.geometry import IDENTITY, Box, Matrix, Point
from generator.drawing.items import Group, Item, Stamp, TextLine
from generator.drawing.outlines import Outline
from generator.text.fitting import Fit, TextBox

# A line's box is a little larger than its letters.
BOX_SLACK = 1.5
# Text that has to be moved is kept this far from the cut, which is never exact.
_CLEARANCE = 1.5
_WIDTHS = [1 - step / 16 for step in range(11)]
_HEIGHTS = [1 - step / 8 for step in range(6)]
_STEP_POINTS, _PROBE_POINTS = 0.5, 3


def lines_off(
    items: Iterable[Item],
    edge: Outline,
    seen: set[Stamp],
    slack: float = BOX_SLACK,
    matrix: Matrix = IDENTITY,
) -> Iterator[tuple[TextLine, Box]]:
    """Yields each text line that crosses the cut, with its box. Stamps in `seen` are skipped."""
    room = _upright_room(edge, slack, matrix)
    for item in items:
        if type(item) is TextLine:
            if room and room.holds(item.box):
                continue
            probes = (matrix.point(*at) for at in _probes(item.box, edge))
            if not (edge.holds(probes, slack) or item.as_outlines):
                yield item, matrix.box(item.box)
        elif type(item) is Group:
            inner = item.matrix if matrix is IDENTITY else item.matrix.then(matrix)
            yield from lines_off(item.items, edge, seen, slack, inner)
        elif type(item) is Stamp and not item.wordless and item not in seen:
            seen.add(item)
            yield from lines_off(item.items, edge, seen, slack, matrix)


@lru_cache(maxsize=256)
def _upright_room(edge: Outline, slack: float, matrix: Matrix) -> Box | None:
    """A plain card's box in the items' own space, which settles nearly every line at a glance."""
    is_plain = edge.kind == "rect" and not (edge.radius or matrix.b or matrix.c)
    return matrix.inverse().box(edge.box.grown(slack)) if is_plain else None


def _probes(box: Box, edge: Outline) -> Iterable[Point]:
    """Only a path can have a notch or a hole that a line's corners would miss."""
    if edge.kind != "path":
        return box.corners
    steps = math.ceil(box.width / _PROBE_POINTS) or 1
    across = (box.x + box.width * step / steps for step in range(steps + 1))
    return product(across, (box.y, box.centre[1], box.bottom))


def fitted_inside(text_box: TextBox, fit: Fit, edge: Outline) -> tuple[TextBox, Fit] | None:
    """The fit unchanged if it clears the cut, or else the largest fit in a smaller box."""
    # A box whose middle is on the cut was put there, and is reported where it lies.
    is_astride = not edge.holds([text_box.box.centre], -_CLEARANCE)
    if not fit.is_inside or is_astride or _is_clear(text_box, fit, edge, BOX_SLACK):
        return text_box, fit
    paragraphs = text_box.paragraphs
    step = max(_STEP_POINTS / max(each.size for each in paragraphs), 0.02)
    smallest = min(each.floor / each.size for each in paragraphs)
    # Text in the middle of its box is not moved by a lower top or a higher foot.
    heights = _HEIGHTS[:1] if text_box.valign == 0.5 else _HEIGHTS
    trials = [_middle(text_box, wide, high) for high, wide in product(heights, _WIDTHS)]
    scale = fit.scale
    while scale > smallest - step:
        for trial in trials:
            found = trial.at(scale)
            if found.is_inside and _is_clear(trial, found, edge, -_CLEARANCE):
                return trial, found
        scale -= step
    return None


def _middle(whole: TextBox, wide: float, high: float) -> TextBox:
    """The text box shrunk about its centre. `wide` and `high` are fractions of its size."""
    box = whole.box
    width, height = box.width * wide, box.height * high
    left, top = box.x + (box.width - width) / 2, box.y + (box.height - height) / 2
    return replace(whole, box=Box(left, top, width, height))


def _is_clear(text_box: TextBox, fit: Fit, edge: Outline, slack: float) -> bool:
    return not any(lines_off(text_box.draw(fit), edge, set(), slack))
