"""Any part of one kit as pieces, with the fonts, art and layouts that its parts share."""

from collections.abc import Iterator
from typing import Any

from generator import units
from generator.compose.boards import compose_board
from generator.compose.decks import DeckComposer
from generator.compose.layout.layouts import Layouts
from generator.compose.pieces import Piece, in_large_print
from generator.compose.resources import Resources
from generator.drawing.items import Face
from generator.expressions.evaluator import Scope, with_functions
from generator.kit.loaded import Kit, Part
from generator.kit.model import Board, Deck, Document
from generator.problems import AlreadyReported, Refusal, quoted, suggest
from generator.sources.values import place_of


class Composer:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.resources = kit, Resources(kit)
        self.layouts = Layouts(self.resources)
        self._boards: dict[str, Face] = {}

    def scope(self, part: Part) -> Scope:
        """The kit's own names, over those that composing adds."""
        view = self.kit.names["parts"].get(part.name, {"name": part.name, "title": part.title})
        return with_functions({"part": view, **self.kit.names}, {"along": self.resources.along})

    def compose(self, part: Part, **names: Any) -> Iterator[Piece]:
        """`names` are what a document has asked to be given, such as the plan."""
        options = self.kit.options
        if isinstance(part.spec, Document):
            # Markdown's parser is slow to import, and a deck does without it.
            from generator.compose.document.documents import DocumentComposer

            scope = self.scope(part) | names
            pages = DocumentComposer(self.layouts, part, self._page(part.spec), scope, self._face)
            return pages.records()
        if isinstance(part.spec, Deck):
            pieces = DeckComposer(self.layouts, part, self.scope(part)).cards(options.cards)
        else:
            pieces = iter([Piece(1, None, (self._board(part),))])
        return iter(in_large_print(list(pieces))) if options.large_print else pieces

    def _page(self, spec: Document) -> units.Size:
        if spec.screen:
            return units.SCREEN
        paper = self.kit.paper.size
        return paper.folded() if spec.booklet and self.kit.options.booklet else paper

    def _board(self, part: Part) -> Face:
        if part.name not in self._boards:
            self._boards[part.name] = compose_board(self.layouts, part, self.scope(part))
        return self._boards[part.name]

    def _face(self, name: str, number: int, side: str) -> Face:
        """A board, or one side of a card, for a document to show."""
        known = {n: p for n, p in self.kit.parts.items() if isinstance(p.spec, Deck | Board)}
        if (part := known.get(name)) is None:
            message = f"there is no deck or board called {quoted(name)}"
            raise Refusal("reference", message, suggest(name, known), place_of(name), name)
        if isinstance(part.spec, Board):
            return self._board(part)
        if not part.readable or not part.data:
            raise AlreadyReported
        if not 1 <= number <= len(part.data):
            message = f"{quoted(name)} has no card {number}"
            raise Refusal("reference", message, f"Use 1 to {len(part.data)}.")
        card = DeckComposer(self.layouts, part, self.scope(part)).card(number - 1)
        if (face := {"front": card.front, "back": card.back}.get(side)) is None:
            message = f"this card has no {quoted(side)} side"
            raise Refusal("reference", message, "Use 'front', or 'back' where the deck has one.")
        return face
