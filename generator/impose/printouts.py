"""Each kind of part as the sheets of one file."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from generator import limits
from generator.compose.composer import Composer
from generator.compose.pieces import Piece, as_picture
from generator.drawing.items import Face, text_lines
from generator.impose.board_sheets import board_sheets
from generator.impose.booklet import booklet
from generator.impose.card_sheets import card_sheets
from generator.impose.grid import flat_grid, folded_grid
from generator.impose.marks import Labeller
from generator.impose.tiles import Tiling, tile, tile_count_at_least
from generator.kit.loaded import Kit, Part
from generator.kit.model import Board, Deck, Document
from generator.options import Flip
from generator.problems import Refusal, TooMuch, quoted
from generator.text.library import FontStyle
from generator.units import Size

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


def impose(composer: Composer, part: Part, pieces: Iterator[Piece], owner: str = "") -> Printout:
    """`owner` names the class whose paper this is, on every sheet."""
    kit = composer.kit
    labeller = Labeller(composer.resources.shaper(FontStyle("label")), kit.paper)
    label = " · ".join(filter(None, (owner, kit.spec.title, part.title)))
    if isinstance(part.spec, Deck):
        return _deck(kit, part, pieces, labeller, label)
    if isinstance(part.spec, Board):
        return _board(composer, part, next(pieces).front, labeller, label)
    headed = partial(labeller.heading, owner) if owner else lambda page: page
    return _document(kit, part.spec, (list(map(headed, piece.faces)) for piece in pieces))


def _deck(kit: Kit, part: Part, cards: Iterator[Piece], labeller: Labeller, label: str) -> Printout:
    spec, options, first = part.spec, kit.options, next(cards, None)
    assert isinstance(spec, Deck)
    if first is None:
        return Printout([], 0)
    size, paper = Size(first.front.width, first.front.height), kit.paper.size
    backs = options.backs if _has_backs(kit, spec, first) else "none"
    grid = folded_grid(paper, size) if backs == "fold" else flat_grid(paper, size, options.flip)
    if grid is None:
        what = "a front beside its back" if backs == "fold" else "a piece"
        raise Refusal(
            "too-large",
            f"{what} of {quoted(part.name)}, {size.in_mm()}, is too large for"
            f" {kit.paper.name} paper, less the printer's margins",
            "Use larger paper with --paper, or a smaller size.",
            spec.place_of("front"),
        )
    finish = "fold" if backs == "fold" else "cut"
    printout = Printout([], 0, options.flip if backs == "duplex" else None, finish)

    def counted() -> Iterator[Piece]:
        for card in chain([first], cards):
            printout.pieces += card.copies
            yield card

    printout.sides = card_sheets(counted(), grid, backs, options.offset, labeller, label)
    return printout


def _has_backs(kit: Kit, deck: Deck, first: Piece) -> bool:
    """In a kit, a later card may have a back although the first has none."""
    return first.back is not None if kit.path.is_file() else bool(deck.back)


def _board(composer: Composer, part: Part, board: Face, labeller: Labeller, label: str) -> Printout:
    spec, kit, size = part.spec, composer.kit, Size(board.width, board.height)
    assert isinstance(spec, Board)
    if tile_count_at_least(size, kit.paper.size) > limits.TILES:
        message = f"{quoted(part.name)} would take more than {limits.TILES} sheets"
        raise TooMuch(message, "Use larger paper, or a smaller board.", spec.place)
    words = {box: line.text for line, box, _ in text_lines(board.items)}
    tiling = tile(size, list(words), kit.paper.size)
    for box in tiling.cut_words:
        message = f"on {kit.paper.name} paper, a seam cuts {quoted(words[box])}"
        kit.problems.warn("seam", message, "Move the words, or use other paper.", spec.place)
    sides = list(board_sheets(board, tiling, labeller, label))
    if len(sides) == 1:
        return Printout(sides, 1)
    guides = [_guide(composer, part, board, tiling)] if kit.evaluate(spec.guide) else []
    return Printout([*sides, *guides], 1, finish="tiles")


def _guide(composer: Composer, part: Part, board: Face, tiling: Tiling) -> Face:
    page = Face(*tiling.page).box
    scale = min(page.width * 0.62 / board.width, page.height * 0.42 / board.height)
    names = {
        "part": composer.kit.names["parts"][part.name],
        "board": as_picture(board.scaled(scale), is_piece=True, smallest=math.inf),
        "picture": {"width": board.width * scale, "height": board.height * scale},
        "tiles": [[side * scale for side in each] for each in tiling.tiles],
    }
    return composer.layouts[_GUIDE_LAYOUT].draw_page(composer.scope(part) | names, page)


def _document(kit: Kit, spec: Document, records: Iterable[list[Face]]) -> Printout:
    as_booklet = spec.booklet and kit.options.booklet and not spec.screen
    printout = Printout([], 0, "long" if spec.two_sided else None)
    if as_booklet:
        printout.flip, printout.finish = "short", "booklet"

    def sides() -> Iterator[Face]:
        blanks: list[Face] = []
        for pages in records:
            printout.pieces += 1
            first, *others = booklet(pages, kit.paper.size) if as_booklet else pages
            yield from (*blanks, replace(first, opens_record=True), *others)
            # Each record starts on fresh paper.
            blanks = [Face(first.width, first.height)] * (spec.two_sided and not len(others) % 2)

    printout.sides = sides()
    return printout
