"""What composing gives for any part: a card, a board, or one record's pages of a document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from operator import is_
from typing import Any

from generator import units
from generator.drawing.fingerprint import fingerprint
from generator.drawing.geometry import Matrix
from generator.drawing.items import Face, TextLine, rewrite_text, text_lines
from generator.kit.data.fields import ENGINE_KEYS
from generator.problems import Place
from generator.sources.files import ART_SUFFIXES
from generator.sources.values import all_fields, find_key, folded, folded_name, leaves

_UNSEEN_TYPE, _TEXTS_TRIED = 1.5, 20
_NAMES = ("name", "title")


@dataclass(frozen=True)
class Piece:
    number: int
    record: Any
    # A card's front and any back, a board, or pages.
    faces: tuple[Face, ...]
    copies: int = 1
    # For each page of a document, a function that finds where its words were typed.
    sources: Sequence[Callable[[], Place | None]] = ()
    # For a card from a data file: the fields that its layouts read, name first. Other fields may be
    # private and must not be written out.
    shown: dict[str, Any] | None = None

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
        """A label for the piece that a person will recognise: its name, or else its first text."""
        record = self.record if self.shown is None else self.shown
        texts = (v for v in leaves(record) if isinstance(v, str))
        if self.shown is None and self.record is not None:
            # With no list of shown fields, use only text that appears on the front.
            printed = folded("".join(line.text for line, _, _ in text_lines(self.front.items)))
            texts = (text for text in islice(texts, _TEXTS_TRIED) if folded(text[:60]) in printed)
        return " ".join(
            next((t for t in texts if not t.lower().endswith(ART_SUFFIXES)), "")[:60].split()
        )


def naming_key(shown: dict[str, Any], front: Face) -> str | None:
    """The field that is called its name, or else the one in the largest type."""
    if key := find_key(shown, _NAMES):
        return key
    texts = {key: folded(text) for key, text in shown.items() if isinstance(text, str)}
    lines = sorted(text_lines(front.items), key=lambda found: -found[2])
    starts = (folded(line.text) for line, _, _ in lines if any(map(str.isalpha, line.text)))
    return next(
        (k for start in starts for k, text in texts.items() if text.startswith(start)), None
    )


def fields_read(record: dict[str, Any], read: set[int]) -> dict[str, Any]:
    """`read` has the identities of values. A card's id and its copies count as read."""
    fields = all_fields(record)
    kept = {
        key: value if folded_name(key) in ENGINE_KEYS else _part_read(value, read)
        for key, value in fields.items()
    }
    if all(map(is_, kept.values(), fields.values())):
        return fields
    return {key: value for key, value in kept.items() if value is not None}


def _part_read(value: Any, read: set[int]) -> Any:
    """The parts of `value` that were read, or None. A list read only as a whole is kept whole."""
    inner: Any = None
    if isinstance(value, dict):
        inner = {k: part for k, v in value.items() if (part := _part_read(v, read)) is not None}
    elif isinstance(value, list) and any(parts := [_part_read(item, read) for item in value]):
        inner = ["" if part is None else part for part in parts]
    return inner or (value if id(value) in read or isinstance(value, bool) else None)


def in_large_print(pieces: list[Piece]) -> list[Piece]:
    """Scales all pieces alike, until all text on the fronts but fine print is large type."""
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
