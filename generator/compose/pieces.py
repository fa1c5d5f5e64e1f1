"""Decks and boards as faces."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from generator import units
from generator.compose.layout.layouts import Layout, Layouts
from generator.compose.layout.text_layer import refuse_if_too_long
from generator.drawing import Face, Stamp, TextLine, rewrite_text, text_lines, with_stamps
from generator.expressions.evaluator import Formula, Scope
from generator.expressions.printing import bare_text
from generator.fingerprint import fingerprint
from generator.geometry import Matrix
from generator.kit.loaded import Part
from generator.kit.model import Board, Deck
from generator.problems import AlreadyReported, Refusal, TooMuch, quoted
from generator.sources.values import leaves, place_of

# What can differ between two faces of one layout, which several decks may share.
_CARD_NAMES = frozenset(["card", "number", "part"])
_STEPS_PER_FACE = 30_000
# Lines of text may come this much closer than their boxes before letters touch.
_BOX_SLACK = 1.5
_UNSEEN_TYPE = 1.5


class Card(NamedTuple):
    number: int
    record: Any
    front: Face
    back: Face | None
    copies: int
    # The fingerprint of both sides.
    look: str

    @property
    def words(self) -> str:
        """The record's first text, by which a person knows the card."""
        texts = (value for value in leaves(self.record) if isinstance(value, str))
        return " ".join(next(texts, "")[:60].split())


class Pieces:
    def __init__(self, layouts: Layouts) -> None:
        self.layouts, self._kit = layouts, layouts.studio.kit
        self._boards: dict[str, Face] = {}
        self._sides: dict[str, list[Formula]] = {}

    def cards(self, part: Part, numbers: frozenset[int] = frozenset()) -> Iterator[Card]:
        """One at a time, so that a large deck is never in memory whole."""
        if not part.readable:
            raise AlreadyReported
        meter, place, size = self._kit.evaluator.meter, part.spec.place, None
        meter.allow()
        for index, number in enumerate(part.numbers):
            if not part.copies[index] or (numbers and number not in numbers):
                continue
            if self._kit.problems.is_full:
                raise AlreadyReported
            meter.allow(_STEPS_PER_FACE)
            card = None
            with self._kit.problems.caught(place, go_on_past_limits=False):
                card = self.card(part, index)
            if card:
                if size is None:
                    size = card.front.box
                    self._look_for_text_off_the_card(part, card)
                for side, face in (("front", card.front), ("back", card.back)):
                    if face and face.box != size:
                        own, first = (units.Size(*box[2:]).in_mm() for box in (face.box, size))
                        message = f"card {number}'s {side} is {own}, but the first front is {first}"
                        hint = "Give its layouts one size, or each size a deck of its own."
                        raise Refusal("size", message, hint, part.spec.place_of(side))
                yield card

    def card(self, part: Part, index: int) -> Card:
        deck, record, number = part.spec, part.data[index], part.numbers[index]
        assert isinstance(deck, Deck)
        if part.name not in self._sides:
            self._sides[part.name] = [self._kit.evaluator.value(n) for n in (deck.front, deck.back)]
        scope = self._scope(part) | {"card": record, "number": number}
        names = (side.work(scope) for side in self._sides[part.name])
        try:
            front, back = (
                self._layout(name).draw(scope, _CARD_NAMES, place_of(record)) if name else None
                for name in names
            )
        except TooMuch:
            refuse_if_too_long(max(leaves(record), key=lambda value: len(str(value)), default=""))
            raise
        if front is None:
            hint = 'Name a layout in the deck\'s "front".'
            raise Refusal("missing-key", "this card has no front", hint, place_of(record))
        look = fingerprint(front, back)
        if part.copies[index] > 1:
            front.items = [Stamp(front.items)]
        return Card(number, record, front, back, part.copies[index], look)

    def _look_for_text_off_the_card(self, part: Part, card: Card) -> None:
        """A box in the wrong place is wrong on every card, so the first is enough to look at."""
        for side, face in (("front", card.front), ("back", card.back)):
            for line, box, _ in text_lines(face.items) if face else ():
                if not card.front.box.grown(_BOX_SLACK).holds(box):
                    message = f"{quoted(line.text)} runs off the edge of the card"
                    hint = "Move its box in the layout: [left, top, width, height]."
                    self._kit.problems.warn("off-card", message, hint, part.spec.place_of(side))

    def _layout(self, name: Any) -> Layout:
        return self.layouts[bare_text(name)]

    def _scope(self, part: Part) -> Scope:
        return self._kit.names | {"part": self._kit.names["parts"][part.name]}

    def board(self, part: Part) -> Face:
        spec = part.spec
        assert isinstance(spec, Board)
        if not part.readable:
            raise AlreadyReported
        if part.name not in self._boards:
            self._kit.evaluator.meter.allow()
            scope = self._scope(part)
            layout = self._layout(self._kit.evaluator.value(spec.layout).work(scope))
            face = self._boards[part.name] = layout.draw(scope | {spec.kind: scope["part"]})
            face.items = with_stamps(face.items)
            self._look_for_collisions(face, layout)
        return self._boards[part.name]

    def _look_for_collisions(self, face: Face, layout: Layout) -> None:
        lines = [(line, box.grown(-_BOX_SLACK)) for line, box, _ in text_lines(face.items)]
        for (one, box), (other, other_box) in combinations(lines[:2000], 2):
            if box.meets(other_box) and one.text != other.text:
                message = f"on the board, {quoted(one.text)} runs into {quoted(other.text)}"
                self._kit.problems.warn("collision", message, "Move one of them.", layout.place)


def large_print_scale(faces: list[Face]) -> float:
    """The enlargement that brings all but the fine print up to large type."""
    sizes = (
        size for face in faces for line, _, size in text_lines(face.items) if not line.fine_print
    )
    return max(1.0, units.LARGE_TYPE / min(sizes, default=units.LARGE_TYPE))


def as_picture(face: Face, is_piece: bool, smallest: float = units.SMALLEST_TYPE) -> Face:
    """Text too small to read, or partly cropped, is kept as shapes; text out of sight goes."""

    def change(line: TextLine, matrix: Matrix) -> TextLine | None:
        box, size = matrix.box(line.box), line.size * matrix.scale
        if size < _UNSEEN_TYPE or not box.meets(face.box):
            return None
        is_shapes = size < smallest or not face.box.grown(1).holds(box)
        return replace(line, as_outlines=is_shapes, fine_print=is_piece or line.fine_print)

    return Face(face.width, face.height, rewrite_text(face.items, change))
