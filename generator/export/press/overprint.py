"""Small black text prints on top of its ground, so a plate out of line leaves no white edge."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from PIL import Image

from generator.drawing.geometry import Matrix
from generator.drawing.items import Face, TextLine, rewrite_text
from generator.export.press.inks import BLACK_INK, Inks
from generator.export.press.plates import colors_of

# In points. Larger letters would show what lies below them.
_LARGEST = 18
_BATCH, _SCALE = 50, 1.0
# Levels of 255 by which a ground may be heavier than its small picture shows.
_DOUBT = 12


def overprinted(faces: Iterable[Face], inks: Inks) -> Iterator[Face]:
    """Not where the ground and the black together would pass the ink limit."""
    stream = iter(faces)
    while batch := list(islice(stream, _BATCH)):
        bare = [replace(f, items=rewrite_text(f.items, partial(_if_ground, inks))) for f in batch]
        for face, ground in zip(batch, colors_of(bare, inks, _SCALE), strict=True):
            yield replace(face, items=rewrite_text(face.items, partial(_decided, inks, ground)))


def _is_small_black(inks: Inks, line: TextLine, matrix: Matrix) -> bool:
    is_black = line.color.alpha == 1 and inks.numbers(line.color, True) == BLACK_INK
    return is_black and line.size * matrix.scale <= _LARGEST


def _if_ground(inks: Inks, line: TextLine, matrix: Matrix) -> TextLine | None:
    return None if _is_small_black(inks, line, matrix) and not line.halo else line


def _decided(inks: Inks, ground: Image.Image, line: TextLine, matrix: Matrix) -> TextLine:
    if not _is_small_black(inks, line, matrix):
        return line
    box = matrix.box(line.box.grown(line.size / 4))
    left, top = (max(math.floor(side * _SCALE), 0) for side in (box.x, box.y))
    right, bottom = (
        min(box.right * _SCALE + 1, ground.width),
        min(box.bottom * _SCALE + 1, ground.height),
    )
    if right <= left or bottom <= top:
        return line
    thirds = ground.crop((left, top, right, bottom)).convert("L", (1 / 3, 1 / 3, 1 / 3, 0))
    heaviest = 3 * max(thirds.tobytes(), default=0) + _DOUBT
    return replace(line, overprints=heaviest <= (inks.limit - 1) * 255)
