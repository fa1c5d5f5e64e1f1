"""Each kind of part as the sheets of one file."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from generator import limits
from generator.compose.layout.layouts import Layouts
from generator.compose.pieces import Card, Pieces, as_picture, large_print_scale
from generator.compose.studio import Studio
from generator.drawing import Face, text_lines
from generator.fingerprint import fingerprint
from generator.impose.board_sheets import board_sheets
from generator.impose.booklet import booklet, half_page
from generator.impose.card_sheets import card_sheets
from generator.impose.grid import flat_grid, folded_grid
from generator.impose.marks import Labeller
from generator.impose.tiles import Tiling, tile, tile_count_at_least
from generator.kit.loaded import Kit, Part
from generator.kit.model import Board, Deck, Document
from generator.options import Flip
from generator.problems import Refusal, TooMuch, quoted
from generator.units import SCREEN, Size

if TYPE_CHECKING:
    from generator.compose.document.documents import Documents

_GUIDE_LAYOUT = "assembly-guide"


@dataclass
class Printout:
    """`sides` may be a stream, and `pieces` is final only once it has been read."""

    sides: Iterable[Face]
    pieces: int
    # How the paper turns between its two sides; None for one-sided.
    flip: Flip | None = None
    # What a person does with the paper: "cut", "fold", "tiles", "booklet" or nothing.
    finish: str = ""


class Imposer:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._options, self._paper = kit, kit.options, kit.paper
        self.studio = Studio(kit)
        self.pieces = Pieces(Layouts(self.studio))
        self._labeller = Labeller(self.studio.voice("label", False, False), kit.paper)

    @cached_property
    def documents(self) -> "Documents":
        from generator.compose.document.documents import Documents

        return Documents(self.pieces)

    def printout(self, part: Part) -> Printout:
        if isinstance(part.spec, Deck):
            return self.deck(part, self.cards(part))
        if isinstance(part.spec, Board):
            return self._board(part)
        return self._document(part, part.spec)

    def _label(self, part: Part) -> str:
        return f"{self._kit.spec.title} · {part.title}"

    def cards(self, part: Part) -> Iterator[Card]:
        cards = self.pieces.cards(part, self._options.cards)
        return _enlarged(list(cards)) if self._options.large_print else cards

    def board(self, part: Part) -> Face:
        board = self.pieces.board(part)
        return board.scaled(large_print_scale([board])) if self._options.large_print else board

    def deck(self, part: Part, cards: Iterator[Card]) -> Printout:
        spec, first = part.spec, next(cards, None)
        assert isinstance(spec, Deck)
        if first is None:
            return Printout([], 0)
        size = Size(first.front.width, first.front.height)
        backs, flip = self._options.backs if spec.back else "none", self._options.flip
        paper = self._paper.size
        grid = folded_grid(paper, size) if backs == "fold" else flat_grid(paper, size, flip)
        if grid is None:
            what = "a front beside its back" if backs == "fold" else "a piece"
            raise Refusal(
                "too-large",
                f"{what} of {quoted(part.name)}, {size.in_mm()}, is too large for"
                f" {self._paper.name} paper, less the printer's margins",
                "Use larger paper with --paper, or a smaller size.",
                spec.place_of("front"),
            )
        finish = "fold" if backs == "fold" else "cut"
        printout = Printout([], 0, flip if backs == "duplex" else None, finish)

        def counted() -> Iterator[Card]:
            for card in chain([first], cards):
                printout.pieces += card.copies
                yield card

        offset, label = self._options.offset, self._label(part)
        printout.sides = card_sheets(counted(), grid, backs, offset, self._labeller, label)
        return printout

    def _board(self, part: Part) -> Printout:
        board, paper = self.board(part), self._paper.size
        size = Size(board.width, board.height)
        if tile_count_at_least(size, paper) > limits.TILES:
            message = f"{quoted(part.name)} would take more than {limits.TILES} sheets"
            raise TooMuch(message, "Use larger paper, or a smaller board.", part.spec.place)
        words = {box: line.text for line, box, _ in text_lines(board.items)}
        tiling = tile(size, list(words), paper)
        for box in tiling.cut_words:
            self._kit.problems.warn(
                "seam",
                f"on {self._paper.name} paper, a seam cuts {quoted(words[box])}",
                "Move the words, or use other paper.",
                part.spec.place,
            )
        sides = list(board_sheets(board, tiling, self._labeller, self._label(part)))
        if len(sides) == 1:
            return Printout(sides, 1)
        assert isinstance(part.spec, Board)
        guides = [self._guide(part, board, tiling)] if part.spec.guide else []
        return Printout([*sides, *guides], 1, finish="tiles")

    def _guide(self, part: Part, board: Face, tiling: Tiling) -> Face:
        page = Face(*tiling.page).box
        scale = min(page.width * 0.62 / board.width, page.height * 0.42 / board.height)
        names = {
            "part": self._kit.names["parts"][part.name],
            "board": as_picture(board.scaled(scale), is_piece=True, smallest=math.inf),
            "picture": {"width": board.width * scale, "height": board.height * scale},
            "tiles": [[side * scale for side in each] for each in tiling.tiles],
        }
        return self.pieces.layouts[_GUIDE_LAYOUT].draw_page(self._kit.names | names, page)

    def _document(self, part: Part, spec: Document) -> Printout:
        paper, as_booklet = self._paper.size, spec.booklet and self._options.booklet
        paper = SCREEN if spec.screen else paper
        printout = Printout([], 0, "long" if spec.two_sided else None)
        if as_booklet:
            printout.flip, printout.finish = "short", "booklet"

        def sides() -> Iterator[Face]:
            blanks: list[Face] = []
            for pages in self.documents.compose(part, half_page(paper) if as_booklet else paper):
                printout.pieces += 1
                pages = list(booklet(pages, paper)) if as_booklet else pages
                yield from (*blanks, *pages)
                # Each record starts on fresh paper.
                blanks = [Face(*pages[-1].box[2:])] * (spec.two_sided and len(pages) % 2)

        printout.sides = sides()
        return printout


def _enlarged(cards: list[Card]) -> Iterator[Card]:
    scale = large_print_scale([card.front for card in cards])
    for card in cards:
        front, back = card.front.scaled(scale), card.back and card.back.scaled(scale)
        yield card._replace(front=front, back=back, look=fingerprint(front, back))
