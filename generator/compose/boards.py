"""A board, a track or a map as one face."""

from itertools import combinations

from generator.compose.decks import BOX_SLACK
from generator.compose.layout.layouts import Layouts
from generator.drawing.items import Face, text_lines, with_stamps
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.loaded import Part
from generator.kit.model import Board
from generator.problems import AlreadyReported, quoted

_LINES_COMPARED = 2000


def compose_board(layouts: Layouts, part: Part, scope: Scope) -> Face:
    spec, evaluator = part.spec, layouts.resources.evaluator
    assert isinstance(spec, Board)
    if not part.readable:
        raise AlreadyReported
    evaluator.meter.allow()
    layout = layouts[bare_text(evaluator.value(spec.layout).work(scope))]
    face = layout.draw(scope | ({spec.kind: scope["parts"][part.name]} if part.file else {}))
    face.items = with_stamps(face.items)
    lines = [(line, box.grown(-BOX_SLACK)) for line, box, _ in text_lines(face.items)]
    for (one, box), (other, other_box) in combinations(lines[:_LINES_COMPARED], 2):
        if box.meets(other_box) and one.text != other.text:
            message = f"on the board, {quoted(one.text)} runs into {quoted(other.text)}"
            layouts.resources.problems.warn("collision", message, "Move one of them.", layout.place)
    return face
