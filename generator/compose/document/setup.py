"""A picture of real pieces on a table, all to one scale: placed, turned, stacked and fanned."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from generator import units
from generator.compose.document.badges import badge
from generator.compose.pictured import FaceOf, blank_of
from generator.compose.pieces import as_picture
from generator.compose.resources import Resources
from generator.drawing.geometry import Box, Matrix, shift, turn
from generator.drawing.items import Face, Group, Item
from generator.expressions.printing import bare_text
from generator.problems import Refusal, quoted, suggest
from generator.sources.values import place_of

_KEYS = ("part", "card", "id", "cards", "side", "at", "turn", "stack", "fan", "spread", "label")
_MOST_CARDS, _MOST_SHOWN_BELOW = 60, 6
# How far each piece of a stack shows below the one on it.
_STACK_STEP = 0.8 * units.MM
# The share of a label that lies clear of its pieces, so that it hides no card's name.
_LABEL_ABOVE = 0.85


class _Laid(NamedTuple):
    face: Face
    matrix: Matrix

    @property
    def box(self) -> Box:
        return self.matrix.box(self.face.box)


def setup_picture(
    resources: Resources, face_of: FaceOf, entries: Any
) -> Callable[[float, float], Face]:
    """The function that it gives takes the most that the picture's width and height may be."""
    if not (isinstance(entries, list) and entries and all(isinstance(e, dict) for e in entries)):
        hint = "Write setup([{'part': 'board'}, {'part': 'cards', 'at': [200, 0]}])."
        raise Refusal("wrong-type", "setup() needs a list of mappings", hint, place_of(entries))
    groups = []
    for entry in entries:
        try:
            groups.append(list(_laid(resources, face_of, entry)))
        except (ValueError, TypeError) as error:
            hint = "Write at: [x, y] and spread in millimetres, and the others as plain numbers."
            raise Refusal("wrong-value", f"in setup(), {error}", hint, place_of(entry)) from None
        except Refusal as refusal:
            raise refusal.at(place_of(entry)) from None
    boxes = [
        Box.around(corner for laid in group for corner in laid.box.corners) for group in groups
    ]
    whole = Box.around(corner for box in boxes for corner in box.corners)
    pieces: list[Item] = [Group(laid.face.items, laid.matrix) for group in groups for laid in group]
    labels = [
        (badge(resources, bare_text(entry["label"])), box)
        for entry, box in zip(entries, boxes, strict=True)
        if "label" in entry
    ]

    def draw(width: float, height: float) -> Face:
        above = max((label.height * _LABEL_ABOVE + 1 for label, _ in labels), default=0)
        scale = min(width / whole.width, max(height - above, 1) / whole.height)
        to_face = shift(-whole.x * scale, above - whole.y * scale, scale)
        face = Face(whole.width * scale, whole.height * scale + above, [Group(pieces, to_face)])
        # One card lies on another, so their words are shapes, which no search finds.
        face = as_picture(face, is_piece=True, smallest=math.inf)
        for label, box in labels:
            x, y = to_face.point(box.centre[0], box.y)
            x = min(max(x - label.width / 2, 0), face.width - label.width)
            face.items.append(Group(label.items, shift(x, y - label.height * _LABEL_ABOVE)))
        return face

    return draw


def _laid(resources: Resources, face_of: FaceOf, entry: dict[str, Any]) -> Iterator[_Laid]:
    for key in (key for key in entry if key not in _KEYS):
        message = f"setup() has no key {quoted(key)}"
        raise Refusal("unknown-key", message, suggest(key, _KEYS), place_of(key))
    if "part" not in entry:
        raise Refusal("missing-key", 'an entry of setup() has no "part"', "Name a deck or a board.")
    x, y = (units.length(each, units.MM) for each in entry.get("at", (0, 0)))
    fan, degrees = (units.length(entry.get(key, 0)) for key in ("fan", "turn"))
    faces = _faces(resources, face_of, entry)
    # Cards that are neither fanned nor spread lie in a row, with a little table between them.
    spread = units.length(entry["spread"], units.MM) if "spread" in entry else None
    spread = spread if spread is not None else 0 if fan else faces[0].width * 1.08
    on_table = turn(degrees, (0, 0)).then(shift(x, y))
    below = min(int(units.length(entry.get("stack", 1))) - 1, _MOST_SHOWN_BELOW)
    for index, face in enumerate(faces):
        share = index - (len(faces) - 1) / 2
        fanned = turn(fan * share / max(len(faces) - 1, 1), (0, face.height * 0.9))
        middle = shift(-face.width / 2, -face.height / 2)
        matrix = middle.then(fanned).then(shift(spread * share, 0)).then(on_table)
        for depth in range(below, 0, -1):
            yield _Laid(
                blank_of(face), matrix.then(shift(depth * _STACK_STEP, depth * _STACK_STEP))
            )
        yield _Laid(face, matrix)


def _faces(resources: Resources, face_of: FaceOf, entry: dict[str, Any]) -> list[Face]:
    """`cards` is a list, or how many to take from the top of the deck."""
    part, side, cards = entry["part"], entry.get("side", "front"), entry.get("cards")
    if cards is None:
        return [face_of(part, entry.get("card"), side, id=entry.get("id"))]
    if not isinstance(cards, list):
        deck = resources.kit.parts.get(bare_text(part))
        records = deck.printed if deck and isinstance(deck.data, list) else [None]
        cards = [records[n % len(records)] for n in range(min(int(cards), _MOST_CARDS + 1))]
    if not 0 < len(cards) <= _MOST_CARDS:
        raise ValueError(f'"cards" must give 1 to {_MOST_CARDS} cards')
    return [face_of(part, card, side) for card in cards]
