"""What composing gives for any part: a card, a board, or one record's pages of a document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from generator import units
from generator.drawing.fingerprint import fingerprint
from generator.drawing.geometry import Matrix
from generator.drawing.items import Face, TextLine, rewrite_text, text_lines
from generator.problems import Place
from generator.sources.values import leaves

_UNSEEN_TYPE = 1.5


@dataclass(frozen=True)
class Piece:
    number: int
    record: Any
    # A card's front and any back, a board, or pages.
    faces: tuple[Face, ...]
    copies: int = 1
    # For each page of a document, a function that finds where its words were typed.
    sources: Sequence[Callable[[], Place | None]] = ()

    @property
    def front(self) -> Face:
        return self.faces[0]

    @property
    def back(self) -> Face | None:
        return self.faces[1] if len(self.faces) > 1 else None

    @cached_property
    def look(self) -> str:
        return fingerprint(*self.faces)

    @property
    def words(self) -> str:
        """The record's first text, by which a person knows the piece."""
        texts = (value for value in leaves(self.record) if isinstance(value, str))
        return " ".join(next(texts, "")[:60].split())


def in_large_print(pieces: list[Piece]) -> list[Piece]:
    """All enlarged alike, until every front's text but the fine print is large type."""
    lines = (found for piece in pieces for found in text_lines(piece.front.items))
    smallest = min((size for line, _, size in lines if not line.fine_print), default=1e9)
    scale = max(1.0, units.LARGE_TYPE / smallest)
    return [replace(p, faces=tuple(face.scaled(scale) for face in p.faces)) for p in pieces]


def as_picture(face: Face, is_piece: bool, smallest: float = units.SMALLEST_TYPE) -> Face:
    """Text too small to read, or partly cropped, is kept as shapes; text out of sight goes."""

    def change(line: TextLine, matrix: Matrix) -> TextLine | None:
        box, size = matrix.box(line.box), line.size * matrix.scale
        if size < _UNSEEN_TYPE or not box.meets(face.box):
            return None
        is_shapes = size < smallest or not face.box.grown(1).holds(box)
        return replace(line, as_outlines=is_shapes, fine_print=is_piece or line.fine_print)

    return Face(face.width, face.height, rewrite_text(face.items, change))
