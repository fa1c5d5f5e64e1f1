"""A table's cells in their rows and columns, and the widths that their words ask for."""

import re
from typing import NamedTuple

from markdown_it.token import Token

from generator.compose.document.context import Context, edges, natural_width
from generator.compose.document.strips import Strip
from generator.compose.markdown.tree import Block, walk
from generator.drawing.items import POINTS_A_PIXEL
from generator.text.paragraph import Paragraph

# In ems. A longer word, such as an address, is broken before it widens its column.
_LONG_WORD = 16
_MOST_COLUMNS = 100


class Cell(NamedTuple):
    context: Context
    tokens: list[Token]
    paragraph: Paragraph
    # HTML's cell may hold blocks, in place of words.
    blocks: list[Block]
    row: int
    column: int
    rows: int
    columns: int
    is_heading: bool
    # In points, where HTML gives one.
    typed_width: float

    def widths(self) -> tuple[float, float]:
        """The cell's minimum width, and the width at which its text needs no wrapping."""
        padding, size = edges(self.context.style.padding), self.context.size
        inner = [self.context.paragraph(b.words) for b in walk(self.blocks) if b.words]
        narrowest = max(map(_longest_word, inner or [self.paragraph]))
        widest = max(map(natural_width, inner or [self.paragraph])) or (not self.paragraph.words)
        indent = 1.5 * any(block.kind == "item" for block in walk(self.blocks))
        spare = padding.left + padding.right + 0.1
        return (narrowest + indent) * size + spare, (widest + indent) * size + spare

    def strips(self, width: float) -> list[Strip]:
        padding = edges(self.context.style.padding)
        inner = self.context.narrowed(width - padding.left - padding.right)
        return inner.blocks(self.blocks) if self.blocks else inner.lines(self.paragraph)


def _longest_word(paragraph: Paragraph) -> float:
    words = paragraph.words
    if any(word.width > _LONG_WORD for word in words):
        words = [word for line in paragraph.wrap(0) for word in line.words]
    return max((word.width for word in words), default=1)


def _typed_width(text: str, room: float) -> float:
    if not (found := re.fullmatch(r"(\d{1,4}(?:\.\d+)?) *(%|px)?", text.strip())):
        return 0
    return float(found[1]) * (room / 100 if found[2] == "%" else POINTS_A_PIXEL)


def cells_of(context: Context, table: Block, picture_room: float) -> list[list[Cell]]:
    """By the row that each starts in. No picture is wider than `picture_room`."""
    rows: list[list[Cell]] = []
    taken: set[tuple[int, int]] = set()
    marker, room = context.desk.marker, context.narrowed(picture_room)
    for index, row in enumerate(table.children):
        rows.append([])
        column = 0
        for block in row.children:
            while (index, column) in taken:
                column += 1
            down = min(block.about.get("rowspan", 1) or _MOST_COLUMNS, len(table.children) - index)
            across = min(block.about.get("colspan", 1) or 1, _MOST_COLUMNS)
            own, look = room.inside(block.styles[0]), row.look | block.look
            align = look.pop("align", None) if not block.children else None
            # A narrow cell would show every stretched space.
            align = align or (
                "left" if own.style.align == "justify" != own.named(block.styles[0]).align else None
            )
            own, tokens = own.looking(look), marker.marked(block)
            paragraph = own.paragraph(tokens, align)
            rows[-1].append(
                Cell(
                    own,
                    tokens,
                    paragraph,
                    block.children,
                    index,
                    column,
                    down,
                    across,
                    block.styles == ["th"],
                    _typed_width(block.about.get("cell_width") or "", context.width),
                )
            )
            taken |= {(index + n, column + m) for n in range(1, down) for m in range(across)}
            column += across
    return rows


def column_widths(context: Context, rows: list[list[Cell]]) -> list[float] | None:
    """None if the words cannot stand side by side."""
    cells = sorted((cell for row in rows for cell in row), key=lambda cell: cell.columns)
    count, room = max(cell.column + cell.columns for cell in cells), context.width
    least, most = [0.0] * count, [0.0] * count
    for cell in cells:
        spanned = range(cell.column, cell.column + cell.columns)
        for widths, own in zip((least, most), cell.widths(), strict=True):
            lacking = max(own - sum(widths[n] for n in spanned), 0) / cell.columns
            for n in spanned:
                widths[n] = max(widths[n], own) if cell.columns == 1 else widths[n] + lacking
    if sum(least) > room:
        return None
    most = [max(pair) for pair in zip(least, most, strict=True)]
    weights = context.weights or _typed_weights(cells, most, room)
    if len(weights) == count:
        shares = [room * weight / sum(weights) for weight in weights]
        most = [max(pair) for pair in zip(shares, least, strict=True)]
    if sum(most) <= room:
        return [width * room / sum(most) for width in most]
    if not weights:
        # A short column is not wrapped for the sake of a long one.
        unwrapped = [m if m < room / count * 0.8 else n for n, m in zip(least, most, strict=True)]
        least = unwrapped if sum(unwrapped) < room else least
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _typed_weights(cells: list[Cell], wanted: list[float], room: float) -> tuple[float, ...]:
    """The columns that have no typed width share the rest, by how much they hold."""
    typed = {
        cell.column: cell.typed_width for cell in cells if cell.typed_width and cell.columns == 1
    }
    others = sum(width for column, width in enumerate(wanted) if column not in typed) or 1
    rest = max(room - sum(typed.values()), 0)
    return tuple(typed.get(n, rest * each / others) for n, each in enumerate(wanted) if typed)
