"""A part's pieces as the pages of a press file, each with its bleed and any line for a die."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from generator.art.bleed import bled
from generator.compose.pieces import Piece
from generator.drawing.geometry import IDENTITY, Box, Matrix, shift
from generator.drawing.items import ROUND, Color, Face, Group, Item, Shape
from generator.impose.booklet import in_fours
from generator.kit.models.parts import Document
from generator.pdf.raster import with_bleed
from generator.problems import WrongCall
from generator.units import MM, SHOP_BLEED, Size

BLEED = SHOP_BLEED
# A viewer shows the spot colours as magenta and cyan.
_CUT, _FOLD = Color(0.9, 0, 0.49, 1, (0, 1, 0, 0)), Color(0, 0.62, 0.89, 1, (1, 0, 0, 0))
_DIE_WIDTH = 0.5
# The frame that holds a punchboard together.
_FRAME = 8 * MM


@dataclass
class Pages:
    faces: list[Face]
    # Of cards, boards, sheets or books.
    count: int = 0
    sides: int = 1
    # What a printer calls it: "cards", "punchboard", "box", "book" or "sheets".
    form: str = "cards"
    has_die: bool = False


def _die(face: Face) -> list[Item]:
    lines = ("Cut", _CUT, face.outline and face.outline.path()), ("Fold", _FOLD, face.folds)
    return [
        Shape(path, None, color, _DIE_WIDTH, join=ROUND, spot=name)
        for name, color, path in lines
        if path
    ]


def _framed(face: Face, has_die: bool) -> Face:
    """A die cuts from the front, so a back has no line."""
    # A box's panels have their bleed already, and only its own shape is inked.
    art = [face.cut_out(BLEED)] if face.folds else bled(face).items
    layers = art, _die(face) if has_die else []
    return Face(*face.box.grown(BLEED)[2:], [Group(each, shift(BLEED, BLEED)) for each in layers])


def single(pieces: Sequence[Piece], backs_first: bool) -> Pages:
    """A page for each side of each copy. With `backs_first` they stand upright, and have no die."""
    has_backs = backs_first or any(piece.back for piece in pieces)
    faces: list[Face] = []
    for piece in pieces:
        front, back = piece.front, piece.back or Face(piece.front.width, piece.front.height)
        if backs_first and front.width > front.height:
            front, back = front.turned(-90), back.turned(90)
        sides = [_framed(front, not backs_first), _framed(back, False)][: 1 + has_backs]
        faces += (sides[::-1] if backs_first else sides) * piece.copies
    has_die = not backs_first and any(piece.front.outline for piece in pieces)
    return Pages(faces, sum(piece.copies for piece in pieces), 1 + has_backs, has_die=has_die)


def nets(faces: Sequence[Face]) -> Pages:
    return Pages([_framed(face, True) for face in faces], 1, form="box", has_die=True)


def book(spec: Document, records: Sequence[Piece], is_two_sided: bool) -> Pages:
    """Single pages in their order, which the printer imposes."""
    faces: list[Face] = []
    for pages in (list(record.faces) for record in records):
        blank = Face(pages[0].width, pages[0].height)
        is_book = spec.folds and len(pages) > 2
        faces += (
            in_fours(pages, blank)
            if is_book
            else pages + [blank] * (is_two_sided and len(pages) % 2)
        )
    is_book = spec.folds and any(len(record.faces) > 2 for record in records)
    sides, form = 1 + (is_book or is_two_sided), "book" if is_book else "sheets"
    return Pages([with_bleed(face, BLEED) for face in faces], len(records), sides, form)


def punchboards(pieces: Sequence[Piece], sheet: Size, name: str) -> Pages:
    """Each sheet's front, and then its back, which turns over its left edge."""
    cell = Size(
        *(
            max(sides)
            for sides in zip(*(p.front.edge.bounds(BLEED)[2:] for p in pieces), strict=True)
        )
    )
    columns, rows = (int((a - 2 * (_FRAME - BLEED)) // b) for a, b in zip(sheet, cell, strict=True))
    if min(columns, rows) < 1:
        least = Size(*(side + 2 * (_FRAME - BLEED) + MM for side in cell)).in_mm()
        raise WrongCall("--punchboard", f'a piece of "{name}" needs a sheet of {least} or more.')
    left, top = (sheet.width - columns * cell.width) / 2, (sheet.height - rows * cell.height) / 2
    cells = [
        Box(left + column * cell.width, top + row * cell.height, *cell)
        for row in range(rows)
        for column in range(columns)
    ]
    copies = (piece for piece in pieces for _ in range(piece.copies))
    has_backs, faces = any(piece.back for piece in pieces), list[Face]()
    while batch := list(islice(copies, len(cells))):
        faces += list(_punchboard(batch, cells, sheet))[: 1 + has_backs]
    return Pages(faces, len(faces) // (1 + has_backs), 1 + has_backs, "punchboard", True)


def _punchboard(pieces: list[Piece], cells: list[Box], sheet: Size) -> Iterator[Face]:
    for is_back in (False, True):
        art, dies = list[Item](), list[Item]()
        for piece, (x, y) in zip(pieces, (cell.centre for cell in cells), strict=False):
            if face := piece.back if is_back else piece.front:
                at = shift(
                    (sheet.width - x if is_back else x) - face.width / 2, y - face.height / 2
                )
                # The front's die cuts both sides, so from behind its outline is mirrored.
                flip = Matrix(-1, 0, 0, 1, face.width, 0) if is_back else IDENTITY
                inked = replace(piece.front, items=[Group(bled(face).items, flip)])
                art.append(Group([inked.cut_out(BLEED)], flip.then(at)))
                dies += [] if is_back else [Group(_die(face), at)]
        yield Face(
            sheet.width + 2 * BLEED,
            sheet.height + 2 * BLEED,
            [Group(art + dies, shift(BLEED, BLEED))],
        )
