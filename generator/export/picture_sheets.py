"""Many pieces in one picture, as virtual tables take them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from generator.compose.pieces import Piece
from generator.drawing.geometry import Matrix, rectangle
from generator.drawing.items import Face, Group, Item
from generator.options import DPI
from generator.units import INCH

MOST_PIXELS = 4096
_COLUMNS, _ROWS = 10, 7
# Unless --dpi asks for more, sheets are kept full for as long as each piece is this sharp.
_ENOUGH_DPI = 150


class Sheet(NamedTuple):
    pieces: list[Piece]
    columns: int
    rows: int
    # Of each slot, in pixels.
    width: int
    height: int

    def picture(self, faces: Sequence[Face]) -> Face:
        """Measured in pixels."""
        items: list[Item] = []
        for slot, face in enumerate(faces):
            row, column = divmod(slot, self.columns)
            scale = self.width / face.width, self.height / face.height
            matrix = Matrix(scale[0], 0, 0, scale[1], column * self.width, row * self.height)
            items.append(Group(face.items, matrix, rectangle(face.box)))
        return Face(self.columns * self.width, self.rows * self.height, items)

    def alone(self, face: Face) -> Face:
        return self._replace(columns=1, rows=1).picture([face])


def in_pixels(face: Face, dpi: int) -> Face:
    return face.scaled(min(dpi / INCH, MOST_PIXELS / max(face.width, face.height)))


def sheets_of(pieces: Iterable[Piece], dpi: int | None, least: int) -> Iterator[Sheet]:
    """`least` is the fewest columns, and the fewest rows, that a sheet may have."""
    stream = iter(pieces)
    if not (first := list(islice(stream, _COLUMNS * _ROWS))):
        return
    width, height = first[0].front.width, first[0].front.height
    # The sharpest that one sheet can show them all.
    full = max(
        min(MOST_PIXELS / n / width, MOST_PIXELS / math.ceil(len(first) / n) / height, DPI / INCH)
        for n in range(math.ceil(len(first) / _ROWS), _COLUMNS + 1)
    )
    scale = dpi / INCH if dpi else max(full, _ENOUGH_DPI / INCH)
    scale = min(scale, MOST_PIXELS / least / max(width, height))
    # Whole pixels, so that every slot starts on one.
    across, down = (max(int(side * scale + 1e-6), 1) for side in (width, height))
    columns, rows = min(MOST_PIXELS // across, _COLUMNS), min(MOST_PIXELS // down, _ROWS)
    stream = chain(first, stream)
    while batch := list(islice(stream, columns * rows)):
        used = max(least, min(len(batch), columns))
        yield Sheet(batch, used, max(least, math.ceil(len(batch) / used)), across, down)
