"""Any part of one kit as pieces, with the fonts, art and layouts that its parts share."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from generator import units
from generator.art.grids import hex_grid, square_grid
from generator.compose.boards import compose_board
from generator.compose.decks import DeckComposer
from generator.compose.layout.layouts import Layouts
from generator.compose.pictured import as_cut, doubt_about, index_of
from generator.compose.pieces import Piece, in_large_print
from generator.compose.resources import Resources
from generator.compose.sharpness import blurred_pictures
from generator.compose.told_apart import look_for_pictures_lost_in_black
from generator.drawing.items import Face
from generator.expressions.evaluator import Scope, with_functions
from generator.expressions.printing import bare_text
from generator.kit.loaded import Kit, Part
from generator.kit.models.parts import Board, Deck, Document, GameBox
from generator.problems import AlreadyReported, Refusal, Severity, quoted, suggest
from generator.sources.values import place_of

if TYPE_CHECKING:
    from generator.compose.boxes import BoxComposer

_DEEPEST_PIECE, _STEPS_PER_PIECE = 3, 5_000


class Composer:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.resources = kit, Resources(kit)
        self.layouts = Layouts(self.resources)
        self._boards: dict[str, Face] = {}
        self._depth = 0
        if kit.options.ink == "bw" and kit.options.data and not kit.problems.failed:
            look_for_pictures_lost_in_black(self.resources)

    def scope(self, part: Part) -> Scope:
        """The kit's own names, over those that composing adds."""
        view = self.kit.names["parts"].get(part.name, {"name": part.name, "title": part.title})
        grids = {
            make.__name__: partial(self.resources.grid, make) for make in (hex_grid, square_grid)
        }
        functions: Scope = {"along": self.resources.along, **grids}
        if not part.spec.has_pages:
            functions["piece"] = self._piece
        return with_functions({"part": view, **self.kit.names}, functions)

    def compose(self, part: Part, **names: Any) -> Iterator[Piece]:
        """`names` are what a document has asked to be given, such as the plan."""
        return map(partial(self._reviewed, part), self._pieces(part, names))

    def _pieces(self, part: Part, names: Scope) -> Iterator[Piece]:
        match part.spec:
            case Deck():
                return self._cards(part, self.kit.options.cards)
            case Board():
                return self._enlarged(iter([Piece(1, None, (self._board(part),))]))
            case GameBox():
                return iter([Piece(1, None, self.box(part).for_paper(self.kit.paper.size))])
        # Markdown's parser is slow to import, and a deck does without it.
        from generator.compose.document.documents import DocumentComposer

        scope, page = self.scope(part) | names, self._page(part.spec)
        return DocumentComposer(self.layouts, part, page, scope, self._piece).records()

    def card(self, deck: Part, index: int) -> Piece:
        return DeckComposer(self.layouts, deck, self.scope(deck)).card(index)

    def _cards(self, deck: Part, numbers: frozenset[int] = frozenset()) -> Iterator[Piece]:
        return self._enlarged(DeckComposer(self.layouts, deck, self.scope(deck)).cards(numbers))

    def _enlarged(self, pieces: Iterator[Piece]) -> Iterator[Piece]:
        return iter(in_large_print(list(pieces))) if self.kit.options.large_print else pieces

    def _reviewed(self, part: Part, piece: Piece) -> Piece:
        if self.resources.has_pictures and not part.spec.is_projected:
            # A screenshot in a rulebook is no fault, but a blurred card is.
            severity: Severity = "notice" if part.spec.has_pages else "warning"
            for problem in (
                each for face in piece.faces for each in blurred_pictures(face, severity)
            ):
                self.kit.problems.add(problem)
        return piece

    def box(self, part: Part) -> "BoxComposer":
        from generator.compose.boxes import BoxComposer

        def first_card(deck: Part) -> Piece:
            for card in self._cards(deck):
                return card
            raise AlreadyReported

        return BoxComposer(self.layouts, part, self.scope(part), first_card)

    def _page(self, spec: Document) -> units.Size:
        if spec.screen:
            return units.SCREEN
        if spec.size:
            return units.Size(*spec.size)
        paper = self.kit.paper.size
        return paper.folded() if spec.folds and self.kit.options.booklet else paper

    def _board(self, part: Part) -> Face:
        if part.name not in self._boards:
            self._boards[part.name] = compose_board(self.layouts, part, self.scope(part))
        return self._boards[part.name]

    def _piece(
        self,
        part: Any,
        card: Any = None,
        side: str = "front",
        area: Any = None,
        *,
        id: Any = None,
        number: Any = None,
    ) -> Face:
        """A board, a box's front or one side of a card, for a document or a layout to show."""
        meter, name = self.kit.evaluator.meter, bare_text(part)
        if self._depth >= _DEEPEST_PIECE:
            message = f"the pictures of {quoted(name)} go on for ever, each inside the last"
            raise Refusal("limit", message, "Picture a piece that does not picture this one.")
        earlier, meter.reads, steps = meter.reads, [], meter.steps
        self._depth += 1
        try:
            face = self._face(name, number if card is None else card, id, side)
        finally:
            meter.reads, meter.steps, self._depth = earlier, steps, self._depth - 1
        meter.spend(_STEPS_PER_PIECE)
        return as_cut(face, area)

    def _face(self, name: str, which: Any, wanted_id: Any, side: str) -> Face:
        known = {n: p for n, p in self.kit.parts.items() if not p.spec.has_pages}
        if (part := known.get(name)) is None:
            message = f"there is no deck or board called {quoted(name)}"
            raise Refusal("reference", message, suggest(name, known), place_of(name), name)
        if isinstance(part.spec, Board):
            return self._board(part)
        if isinstance(part.spec, GameBox):
            return self.box(part).front()
        index = index_of(part, which, wanted_id)
        if doubt := doubt_about(part, which, index):
            place = self.kit.evaluator.running_line() or part.spec.place
            self.kit.problems.add(replace(doubt, place=place))
        card = self.card(part, index)
        if (face := {"front": card.front, "back": card.back}.get(side)) is None:
            message = f"this card has no {quoted(side)} side"
            raise Refusal("reference", message, "Use 'front', or 'back' where the deck has one.")
        return face
