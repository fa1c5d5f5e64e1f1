"""Faces that may be larger than the paper, as sheets with a guide to joining them."""

import math
from collections.abc import Sequence

from generator import limits
from generator.compose.composer import Composer
from generator.compose.pieces import as_picture
from generator.drawing.items import Face, text_lines
from generator.drawing.tiles import Tiling, tile, tile_count_at_least
from generator.impose.board_sheets import board_sheets
from generator.impose.marks import Labeller
from generator.kit.loaded import Part
from generator.problems import TooMuch, quoted
from generator.units import Size

_GUIDE_LAYOUT, _GUIDE_STEPS = "assembly-guide", 5


def tiled_sheets(
    composer: Composer,
    part: Part,
    faces: Sequence[tuple[str, Face]],
    labeller: Labeller,
    guide: bool,
) -> list[Face]:
    """`faces` are (label, face) pairs. The joining guide shows only the first face."""
    kit, place = composer.kit, part.spec.place
    sizes = [Size(face.width, face.height) for _, face in faces]
    if sum(tile_count_at_least(size, kit.paper.size) for size in sizes) > limits.TILES:
        message = f"{quoted(part.name)} would take more than {limits.TILES} sheets"
        raise TooMuch(message, "Use larger paper, or a smaller board.", place)
    sheets, guides = list[Face](), list[Face]()
    for (label, face), size in zip(faces, sizes, strict=True):
        words = {box: line.text for line, box, _ in text_lines(face.items)}
        tiling = tile(size, list(words), kit.paper.size)
        for box in tiling.cut_words:
            message = f"on {kit.paper.name} paper, a seam cuts {quoted(words[box])}"
            kit.problems.warn("seam", message, "Move the words, or use other paper.", place)
        sheets += board_sheets(face, tiling, labeller, label)
        if guide and not guides and len(tiling.tiles) > 1:
            guides.append(_guide(composer, part, face, tiling))
    return sheets + guides


def _guide(composer: Composer, part: Part, board: Face, tiling: Tiling) -> Face:
    page, say = Face(*tiling.page).box, composer.resources.sheet_words
    scale = min(page.width * 0.62 / board.width, page.height * 0.42 / board.height)
    steps = [say(f"guide-{n + 1}", count=len(tiling.tiles)) for n in range(_GUIDE_STEPS)]
    whole = Face(board.width, board.height, [board.cut_out()]) if board.outline else board
    names = {
        "part": composer.kit.names["parts"][part.name],
        "guide": {"title": say("guide-title", title=part.title), "steps": steps},
        "board": as_picture(whole.scaled(scale), is_piece=True, smallest=math.inf),
        "picture": {"width": board.width * scale, "height": board.height * scale},
        "tiles": [[side * scale for side in each] for each in tiling.tiles],
    }
    return composer.layouts[_GUIDE_LAYOUT].draw_page(composer.scope(part) | names, page)
