"""A board's tiles as sheets, each with its cut lines and glue tabs."""

from collections.abc import Iterator

from generator.drawing.fingerprint import fingerprint
from generator.drawing.geometry import Box, Matrix, rectangle, shift, turn
from generator.drawing.items import GREY, Face, Group, Item, Shape, TextLine, rewrite_text
from generator.drawing.tiles import TILE_MARGIN, Tiling
from generator.impose.marks import Labeller, cut_line, cut_marks, lines

# The picture runs this far under the next tile, so that a careless cut shows no white.
_UNDERLAP, _TAB = 5.0, 20.0


def board_sheets(board: Face, tiling: Tiling, labeller: Labeller, label: str) -> Iterator[Face]:
    """Each tile is cut along its top and left, and glued onto the tabs of the tiles there."""
    version = labeller.version(fingerprint(board))
    drawn: list[Item] = board.items
    if board.outline:
        drawn = [board.cut_out(_UNDERLAP), cut_line(board.outline)]
    for number, tile in enumerate(tiling.tiles, 1):
        below = [
            n
            for n, other in enumerate(tiling.tiles, 1)
            if abs(other.y - tile.bottom) < 0.01
            and other.x < tile.right - 1
            and other.right > tile.x + 1
        ]
        right = [number + 1] * (tile.right < board.width - 0.01)
        x, y = (tiling.page.width - tile.width) / 2, (tiling.page.height - tile.height) / 2
        on_page = Box(x, y, tile.width, tile.height)
        window = tile._replace(
            width=tile.width + _UNDERLAP * bool(right), height=tile.height + _UNDERLAP * bool(below)
        )

        def within(line: TextLine, matrix: Matrix, tile: Box = tile) -> TextLine | None:
            return line if matrix.box(line.box).meets(tile) else None

        picture = Group(
            rewrite_text(drawn, within), shift(x - tile.x, y - tile.y), rectangle(window)
        )
        items: list[Item] = [cut_marks([on_page], tiling.page)[0], picture]
        if right:
            items.append(
                _tab(labeller, right, on_page.height, (on_page.right, on_page.bottom), -90)
            )
        if below:
            items.append(_tab(labeller, below, on_page.width, (x, on_page.bottom), 0))
        if tile.x:
            items.append(_cut(labeller, on_page.height, (x, on_page.bottom), -90))
        if tile.y:
            items.append(_cut(labeller, on_page.width, (x, y), 0))
        which = labeller.say("sheet-of", number=number, count=len(tiling.tiles))
        text = f"{label} · {which} · {version}"
        yield Face(*tiling.page, items + labeller.label(text, tiling.page, (0, TILE_MARGIN)))


def _along(items: list[Item], start: tuple[float, float], degrees: float) -> Group:
    return Group(items, turn(degrees, (0, 0)).then(shift(*start)))


def _tab(
    labeller: Labeller,
    numbers: list[int],
    length: float,
    start: tuple[float, float],
    degrees: float,
) -> Group:
    say = labeller.say
    sheets = f" {say('and')} ".join(say("sheet", number=number) for number in numbers)
    words = [say("tab", sheets=sheets), say("glue")]
    edge = Shape(rectangle(Box(0, _UNDERLAP, length, _TAB - _UNDERLAP)), None, GREY, 0.4, (1, 2))
    return _along([edge, *labeller.words(words, Box(0, 8, length, 9), 0.5)], start, degrees)


def _cut(labeller: Labeller, length: float, start: tuple[float, float], degrees: float) -> Group:
    words = labeller.words([labeller.say("cut-margin")], Box(0, -11.5, length, 9), 0.5)
    return _along([lines([((0, -0.3), (length, -0.3))]), *words], start, degrees)
