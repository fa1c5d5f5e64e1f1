"""A board, a track or a map as one face."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product

from generator import limits
from generator.compose.cut import BOX_SLACK, lines_off
from generator.compose.layout.layouts import Layouts
from generator.drawing.geometry import Box
from generator.drawing.items import Face, text_lines, with_stamps
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.loaded import Part
from generator.kit.models.parts import Board
from generator.problems import AlreadyReported, quoted

_SQUARE = 40


def compose_board(layouts: Layouts, part: Part, scope: Scope) -> Face:
    spec, evaluator = part.spec, layouts.resources.evaluator
    assert isinstance(spec, Board)
    if not part.readable:
        raise AlreadyReported
    evaluator.meter.allow()
    layout = layouts[bare_text(evaluator.value(spec.layout).work(scope))]
    face = layout.draw(scope | ({spec.kind: scope["parts"][part.name]} if part.file else {}))
    face.items = with_stamps(face.items)
    problems = layouts.resources.problems
    for line, _ in lines_off(face.items, face.edge, set()):
        message = f"{quoted(line.text)} runs off the edge of the board"
        problems.warn("off-card", message, "Move its box in the layout.", layout.place)
    for one, other in islice(_collisions(face), limits.PROBLEMS):
        message = f"on the board, {quoted(one)} runs into {quoted(other)}"
        problems.warn("collision", message, "Move one of them.", layout.place)
    return face


def _collisions(face: Face) -> Iterator[tuple[str, str]]:
    """Each line is compared only with those that lie in the same squares of the board."""
    squares: dict[tuple[int, ...], dict[tuple[str, Box], None]] = defaultdict(dict)
    for line, whole, _ in text_lines(face.items):
        text, box = line.text, whole.grown(-BOX_SLACK)
        if not whole.meets(face.box):
            continue
        spans = ((whole.x, min(whole.right, face.width)), (whole.y, min(whole.bottom, face.height)))
        for at in product(
            *(range(int(max(a, 0) // _SQUARE), int(b // _SQUARE) + 1) for a, b in spans)
        ):
            yield from (
                (other, text) for other, its in squares[at] if other != text and box.meets(its)
            )
            squares[at][text, box] = None
