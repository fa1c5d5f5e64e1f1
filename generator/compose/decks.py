"""A deck's records as cards."""

from collections.abc import Iterator

from generator import units
from generator.compose.cut import lines_off
from generator.compose.layout.layouts import Layouts
from generator.compose.layout.text_layer import refuse_if_too_long
from generator.compose.pieces import Piece, fields_read, naming_key
from generator.drawing.items import Stamp
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.loaded import Part
from generator.kit.models.parts import Deck
from generator.problems import AlreadyReported, Refusal, TooMuch, quoted
from generator.sources.values import leaves, place_of

# What can differ between two faces of one layout, which several decks may share.
_CARD_NAMES = frozenset(["card", "number", "part"])
_STEPS_PER_FACE = 30_000


class DeckComposer:
    def __init__(self, layouts: Layouts, part: Part, scope: Scope) -> None:
        assert isinstance(part.spec, Deck)
        if not part.readable:
            raise AlreadyReported
        self._layouts, self._part, self._scope = layouts, part, scope
        self._evaluator, self._problems = layouts.resources.evaluator, layouts.resources.problems
        self._is_draft = layouts.resources.kit.options.draft
        self._sides = [self._evaluator.value(name) for name in (part.spec.front, part.spec.back)]
        self._seen_stamps, self._faulty_spots = set[Stamp](), set[tuple[str, int]]()
        self._naming_keys: dict[tuple[str, ...], str | None] = {}

    def cards(self, numbers: frozenset[int]) -> Iterator[Piece]:
        """Yields the cards in `numbers`, or all, one at a time to keep memory use low."""
        part, meter, place, first = self._part, self._evaluator.meter, self._part.spec.place, None
        meter.allow()
        for index, number in enumerate(part.numbers):
            if not part.copies[index] or (numbers and number not in numbers):
                continue
            if self._problems.is_full and not self._is_draft:
                raise AlreadyReported
            meter.allow(_STEPS_PER_FACE)
            card = None
            with self._problems.caught(place, go_on_past_limits=False):
                card = self.card(index)
            if card:
                self._check_size(card, first := first or card)
                self._look_for_text_off_the_card(card)
                yield card

    def card(self, index: int) -> Piece:
        record, number = self._part.data[index], self._part.numbers[index]
        scope = self._scope | {"card": record, "number": number}
        try:
            with self._evaluator.meter.all_reads() as reads:
                front, back = (side.work(scope) for side in self._sides)
                if not front:
                    hint = 'Name a layout in the deck\'s "front".'
                    raise Refusal("missing-key", "this card has no front", hint, place_of(record))
                layouts = (self._layouts[bare_text(name)] for name in (front, back) if name)
                faces = tuple(each.draw(scope, _CARD_NAMES, place_of(record)) for each in layouts)
        except TooMuch:
            refuse_if_too_long(
                max((v for v in leaves(record) if isinstance(v, str)), key=len, default="")
            )
            raise
        shown = fields_read(record, set(map(id, reads))) if self._part.file else None
        if shown:
            # Cards with the same layout and fields share a naming field, so find it once.
            if (kind := (bare_text(front), *shown)) not in self._naming_keys:
                self._naming_keys[kind] = naming_key(shown, faces[0])
            shown = {key: shown[key]} | shown if (key := self._naming_keys[kind]) else shown
        return Piece(number, record, faces, self._part.copies[index], shown=shown)

    def _check_size(self, card: Piece, first: Piece) -> None:
        for side, face in zip(("front", "back"), card.faces, strict=False):
            if (face.width, face.height) != (first.front.width, first.front.height):
                own, usual = (units.Size(f.width, f.height).in_mm() for f in (face, first.front))
                message = f"card {card.number}'s {side} is {own}, but the first front is {usual}"
                hint = "Give its layouts one size, or each size a deck of its own."
                raise Refusal("size", message, hint, self._part.spec.place_of(side))
        if card.front.kind != first.front.kind:
            message = f"card {card.number} is not the same shape as the first"
            hint = "Give each shape a deck of its own."
            raise Refusal("size", message, hint, self._part.spec.place_of("front"))

    def _look_for_text_off_the_card(self, card: Piece) -> None:
        for side, face in zip(("front", "back"), card.faces, strict=False):
            for line, box in lines_off(face.items, face.edge, self._seen_stamps):
                # A misplaced box affects many cards, so report each position only once.
                if (spot := (side, round(box.y))) not in self._faulty_spots:
                    self._faulty_spots.add(spot)
                    message = f"{quoted(line.text)} runs off the edge of card {card.number}"
                    hint = f"Move its box in the layout of the {side}: [left, top, width, height]."
                    place = place_of(card.record) or self._part.spec.place_of(side)
                    self._problems.warn("off-card", message, hint, place)
