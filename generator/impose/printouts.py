"""Each kind of part as the sheets of one file."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from generator.compose.composer import Composer
from generator.compose.pieces import Piece
from generator.drawing.items import Face
from generator.impose.arranging import grid_for, too_large
from generator.impose.booklet import booklet
from generator.impose.card_sheets import card_sheets
from generator.impose.marks import Labeller
from generator.impose.tiled import tiled_sheets
from generator.impose.trimmed import on_paper, paper_for, scale_on
from generator.kit.loaded import Kit, Part
from generator.kit.models.parts import Board, Deck, Document, GameBox
from generator.options import Flip
from generator.problems import quoted
from generator.text.library import FontStyle
from generator.units import Size


@dataclass
class Printout:
    """`sides` may be a stream, and `pieces` is final only once it has been read."""

    sides: Iterable[Face]
    pieces: int
    # How the paper turns between its two sides; None for one-sided.
    flip: Flip | None = None
    # What a person does with the paper: "cut", "fold", "tiles", "booklet" or nothing.
    finish: str = ""
    # The blank paper at the left and right of its pieces.
    side_margin: float = math.inf


def impose(composer: Composer, part: Part, pieces: Iterator[Piece], owner: str = "") -> Printout:
    """`owner` names the class whose paper this is, on every sheet."""
    kit, resources = composer.kit, composer.resources
    labeller = Labeller(resources.shaper(FontStyle("label")), kit.paper, resources.sheet_words)
    label = " · ".join(filter(None, (owner, kit.spec.title, part.title)))
    if isinstance(part.spec, Deck):
        printout = _deck(composer, part, pieces, labeller, label)
    elif isinstance(part.spec, Board):
        board, has_guide = (label, next(pieces).front), bool(kit.evaluate(part.spec.guide))
        sides = tiled_sheets(composer, part, [board], labeller, has_guide)
        printout = Printout(sides, 1, finish="tiles" * (len(sides) > 1))
    elif isinstance(part.spec, GameBox):
        printout = _box(kit, part, next(pieces).faces, labeller, label)
    else:
        headed = partial(labeller.heading, owner) if owner else lambda page: page
        printout = _document(kit, part, (list(map(headed, piece.faces)) for piece in pieces))
    if kit.options.draft:
        printout.sides = (labeller.as_draft(side, printout.side_margin) for side in printout.sides)
    return printout


def _deck(
    composer: Composer, part: Part, cards: Iterator[Piece], labeller: Labeller, label: str
) -> Printout:
    kit, first = composer.kit, next(cards, None)
    if first is None:
        return Printout([], 0)
    options, cards = kit.options, chain([first], cards)
    backs = options.backs if _has_backs(kit, part, first) else "none"
    if not (grid := grid_for(kit, part, first.front, backs)):
        return _large_pieces(composer, part, list(cards), labeller, label)
    finish = "fold" if backs == "fold" else "" if grid.is_precut else "cut"
    printout = Printout([], 0, options.flip if backs == "duplex" else None, finish, grid.margins[0])

    def counted() -> Iterator[Piece]:
        for card in cards:
            printout.pieces += card.copies
            yield card

    printout.sides = card_sheets(counted(), grid, backs, options.offset, labeller, label)
    return printout


def _has_backs(kit: Kit, part: Part, first: Piece) -> bool:
    """In a kit, a later card may have a back although the first has none."""
    assert isinstance(part.spec, Deck)
    return first.back is not None if kit.path.is_file() else bool(part.spec.back)


def _large_pieces(
    composer: Composer, part: Part, cards: list[Piece], labeller: Labeller, label: str
) -> Printout:
    kit, say, size = composer.kit, labeller.say, Size(*cards[0].front.box[2:])
    if kit.options.large_print:
        raise too_large(kit, part, "a piece", size)
    message = f"each piece of {quoted(part.name)}, {size.in_mm()}, takes several sheets"
    hint = "To print each on one, use larger paper or a smaller size."
    kit.problems.notice("tiled", message, hint, part.spec.place_of("front"))
    faces = [
        (" · ".join([label, say("piece", number=card.number), *[say("back")] * index]), face)
        for card in cards
        for _ in range(card.copies)
        for index, face in enumerate(card.faces[: 1 if kit.options.backs == "none" else 2])
    ]
    sides = tiled_sheets(composer, part, faces, labeller, guide=True)
    return Printout(sides, sum(card.copies for card in cards), finish="tiles")


def _box(kit: Kit, part: Part, nets: Sequence[Face], labeller: Labeller, label: str) -> Printout:
    from generator.impose.box_sheets import box_sheets, row_size

    if not (sides := list(box_sheets(nets, kit.paper.size, labeller, label))):
        raise too_large(kit, part, "each half", row_size(nets[:1]))
    return Printout(sides, 1, finish="cut", side_margin=0)


def _document(kit: Kit, part: Part, records: Iterable[list[Face]]) -> Printout:
    spec, paper = part.spec, kit.paper.size
    assert isinstance(spec, Document)
    as_booklet = spec.folds and kit.options.booklet
    is_two_sided = kit.holds(spec.two_sided)
    if is_two_sided and spec.for_ and kit.spec.format > 1:
        is_two_sided, records = _any_runs_over(iter(records))
    printout = Printout([], 0, "long" if is_two_sided else None)
    own = None if spec.screen else spec.size
    if own:
        as_booklet = as_booklet and _two_fit(kit, part, own)
        paper = paper.turned() if as_booklet else _paper_for_pages(kit, part, own)
        printout.finish = "cut" * (scale_on(paper, own) < 1)
        printout.flip = printout.flip and ("short" if paper.width > paper.height else "long")
    if as_booklet:
        printout.flip, printout.finish = "short", "booklet"

    def sides() -> Iterator[Face]:
        blanks: list[Face] = []
        for pages in records:
            printout.pieces += 1
            faces = booklet(pages, own or paper.folded()) if as_booklet else pages
            first, *others = (on_paper(face, paper) for face in faces) if own else faces
            yield from (*blanks, replace(first, opens_record=True), *others)
            # Each record starts on fresh paper.
            blanks = [Face(first.width, first.height)] * (is_two_sided and not len(others) % 2)

    printout.sides = sides()
    return printout


def _any_runs_over(records: Iterator[list[Face]]) -> tuple[bool, Iterable[list[Face]]]:
    """Whether a record has a second page, and the records again. If none has, no back prints."""
    seen = []
    for pages in records:
        seen.append(pages)
        if pages[1:]:
            return True, chain(seen, records)
    return False, seen


def _two_fit(kit: Kit, part: Part, page: Size) -> bool:
    if scale_on(Size(2 * page.width, page.height), kit.paper.size.turned()) == 1:
        return True
    message = (
        f"two pages of {quoted(part.name)} do not fit on {kit.paper.name}, so it is no booklet"
    )
    kit.problems.notice("booklet", message, "Use larger paper.", part.spec.place_of("size"))
    return False


def _paper_for_pages(kit: Kit, part: Part, page: Size) -> Size:
    paper = paper_for(page, kit.paper.size)
    if (scale := scale_on(page, paper)) < 1:
        message = f"{quoted(part.name)} is larger than {kit.paper.name}, and prints at {scale:.0%}"
        hint = "For its true size, use larger paper."
        kit.problems.warn("too-large", message, hint, part.spec.place_of("size"))
    return paper
