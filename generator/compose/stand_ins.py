"""What a draft prints in place of something that cannot be drawn."""

from collections.abc import Callable
from contextlib import suppress

from generator.compose.resources import Resources
from generator.drawing.geometry import Box, polyline, rectangle
from generator.drawing.items import WHITE, Color, Face, Item, Shape
from generator.problems import Refusal, Unplaced
from generator.text.fitting import Sized, TextBox
from generator.text.library import FontStyle
from generator.text.paragraph import Paragraph, ParagraphStyle
from generator.text.words import Span
from generator.units import SMALLEST_TYPE

_ALARM, _PALE = Color(0.85, 0, 0.45), Color(0.75, 0.75, 0.75)
_LONGEST_LABEL = 80
_PICTURE_SIZE = 120, 80


def outlined(resources: Resources, box: Box) -> Item:
    return resources.ink.shape(Shape(rectangle(box), None, _ALARM, 1, (3, 2)), 0)


def stand_in(resources: Resources, box: Box, refusal: Refusal) -> list[Item]:
    """A crossed box, labelled with what is missing or else with the fault."""
    one, two, three, four = box.corners
    cross = Shape(f"{polyline(one, three)} {polyline(two, four)}", None, _PALE, 0.4)
    items = [resources.ink.shape(cross, 0), outlined(resources, box)]
    is_missing = isinstance(refusal, Unplaced) and refusal.problem.code == "reference"
    label = refusal.problem.subject.strip(":") if is_missing else refusal.problem.message
    # The fault may be that no font has one of these very letters.
    for text in (label, label.encode("ascii", "replace").decode()):
        with suppress(Refusal):
            font, color = resources.shaper(FontStyle("label")), resources.ink.text(_ALARM)
            style = ParagraphStyle(1.1, 0.5, fine_print=True, halo=(WHITE, 1.5))
            words = Paragraph([Span(text[:_LONGEST_LABEL], font, color)], style)
            text_box = TextBox([Sized(words, 10, SMALLEST_TYPE)], box, 0.5)
            return [*items, *text_box.draw(text_box.fit())]
    return items


def stand_in_picture(resources: Resources, refusal: Refusal, width: float, height: float) -> Face:
    face = Face(width, height)
    face.items = stand_in(resources, face.box, refusal)
    return face


def or_stand_in(resources: Resources, load: Callable[[], Face]) -> Face:
    """Loads a document's picture or, if that fails in a draft, gives a stand-in."""
    try:
        return load()
    except Unplaced as refusal:
        if not resources.kit.options.draft:
            raise
        resources.problems.record(refusal, resources.evaluator.whereabouts(refusal.culprit))
        return stand_in_picture(resources, refusal, *_PICTURE_SIZE)
