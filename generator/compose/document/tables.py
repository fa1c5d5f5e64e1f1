"""Tables: one strip for each row, or for the rows that a cell spans."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from generator.compose.document.columns import side_by_side
from generator.compose.document.context import Context, edges
from generator.compose.document.strips import (
    Strip,
    in_role,
    led_by,
    merged,
    spaced,
    tags_of,
    total_height,
    without_strays,
)
from generator.compose.document.table_grid import Cell, cells_of, column_widths
from generator.compose.markdown.tree import Block, text_token, within
from generator.drawing.geometry import Box, shift
from generator.drawing.items import Group, Item, Role
from generator.drawing.roles import DECORATION
from generator.problems import Unplaced, quoted
from generator.text.fitting import VERTICAL_ALIGNMENTS

# A table no taller than this share of a page is not divided.
_SHORT = 0.3
# In ems. A row this tall looks no stray by itself in a column, and two would leave a hole.
_TALL_ROW = 5
_Rows = list[list[Cell]]


def fits(context: Context, block: Block) -> bool:
    return _arranged(context.inside("table"), block)[1] is not None


def table(context: Context, block: Block, is_in_columns: bool) -> list[Strip]:
    if block.about.get("is_markdown"):
        _look_for_long_rows(context, block)
    context = context.inside("table").looking(block.look)
    rows, widths = _arranged(context, block)
    is_headed = all(cell.styles == ["th"] for cell in block.children[0].children)
    bands = list(_bands(rows))
    head = bands.pop(0) if is_headed else []
    has_header = any(cell.tokens or cell.blocks for row in head for cell in row)
    if widths is None:
        body = [row for band in bands for row in band] or head
        strips = [
            s for row in body for s in _as_list(context, head[-1] if head and bands else [], row)
        ]
    else:
        strips = [
            _band(context, band, widths, context.style.stripe if index % 2 == has_header else None)
            for index, band in enumerate(bands)
        ]
        for strip in strips:
            strip.stretch = max(context.style.stretch - strip.height, 0)
        without_strays(strips)
        for strip in strips if is_in_columns else ():
            strip.keep_with_next &= strip.height < _TALL_ROW * context.size
        if has_header:
            top = _band(context, head, widths, context.inside("th").style.fill, is_header=True)
            for strip in strips:
                strip.header = in_role([Strip(top.height, top.paint)], DECORATION)[0]
            strips.insert(
                0, Strip(top.height, top.paint, keep_with_next=bool(strips), tags=top.tags)
            )
        strips = in_role(strips, "Table")
    if total_height(strips) < context.page_height * (1 if context.style.keep else _SHORT):
        for strip in strips[:-1]:
            strip.keep_with_next = True
    return spaced(strips, context.style.before, context.style.after)


def _arranged(context: Context, block: Block) -> tuple[_Rows, list[float] | None]:
    """Pictures shrink to their share of the width, if that lets the columns stand side by side."""
    rows = cells_of(context, block, context.width)
    if (widths := column_widths(context, rows)) or not context.desk.manuscript.dialect.is_github:
        return rows, widths
    padding = edges(context.named("td").padding)
    share = context.width / max(map(len, rows)) - padding.left - padding.right - 1
    smaller = cells_of(context, block, share)
    return (smaller, widths) if (widths := column_widths(context, smaller)) else (rows, None)


def _look_for_long_rows(context: Context, block: Block) -> None:
    """Reports cells beyond the header's width, which Markdown would drop silently."""
    manuscript, columns = context.desk.manuscript, len(block.children[0].children)
    for line in manuscript.lines[block.line + 2 : block.end]:
        cells = re.split(r"(?<!\\)\|", line.lstrip("> \t").removeprefix("|"))
        if extra := next(filter(None, map(str.strip, cells[columns:])), None):
            message = f"{quoted(extra)} is in a cell beyond the table's header"
            refusal = Unplaced("template", message, "Add a column, or write \\| for a bar.", extra)
            return manuscript.excuse_if_lone(refusal, "so it is not printed", "warning")


def _bands(rows: _Rows) -> Iterator[_Rows]:
    """Rows that a cell joins cannot be parted."""
    band, reach = _Rows(), 0
    for index, row in enumerate(rows):
        band.append(row)
        reach = max(reach, *(index + cell.rows for cell in row))
        if reach <= index + 1:
            yield band
            band = []


def _band(
    context: Context, band: _Rows, widths: list[float], fill: str | None, is_header: bool = False
) -> Strip:
    cells, style, lefts = (
        [cell for row in band for cell in row],
        context.style,
        [0, *accumulate(widths)],
    )
    first, padding = cells[0], edges(cells[0].context.style.padding)
    rooms = [sum(widths[cell.column : cell.column + cell.columns]) for cell in cells]
    lines = [cell.strips(room) for cell, room in zip(cells, rooms, strict=True)]
    row_roles = [Role("TR") for _ in band]
    roles = [(row_roles[cell.row - first.row], _role(cell, is_header)) for cell in cells]
    lines = [
        in_role(in_role(own, cell), row) for own, (row, cell) in zip(lines, roles, strict=True)
    ]
    # Every cell is announced at once, so that an empty one keeps its place in the row.
    announced = [Group([Group([], role=cell)], role=row) for row, cell in roles]
    texts = list(map(merged, lines))
    least = first.context.size * 1.2 + padding.top + padding.bottom
    heights = [least if is_header else max(least, style.row_height)] * len(band)
    for cell, text in sorted(zip(cells, texts, strict=True), key=lambda pair: pair[0].rows):
        last = cell.row - first.row + cell.rows - 1
        above = sum(heights[cell.row - first.row : last])
        heights[last] = max(heights[last], text.height + padding.top + padding.bottom - above)
    if sum(heights) > context.page_height and len(band) == 1 and not is_header:
        starts = [lefts[cell.column] + padding.left for cell in cells]
        tall = led_by(side_by_side(lines, starts, rooms, 0), lambda: announced)
        return spaced([tall], padding.top, padding.bottom)[0]
    rule = (first.context.style.rule if is_header else None) or style.grid or style.rule

    def paint(height: float) -> Sequence[Item]:
        tops = [0, *accumulate(heights[:-1]), height]
        # The rule above is drawn already, and half of it lies in this row.
        inset = style.stroke_width / 2 if rule and not is_header else 0
        items = context.panel(Box(0, inset, context.width, height - inset), fill)
        items += context.line(Box(0, height, context.width, 0), rule)
        items += context.line(Box(0, 0, context.width, 0), style.grid)
        items += _inner_lines(context, cells, lefts, tops, rule)
        items += announced
        for cell, text in zip(cells, texts, strict=True):
            row = cell.row - first.row
            spare = tops[row + cell.rows] - tops[row] - padding.top - padding.bottom - text.height
            top = tops[row] + padding.top + spare * VERTICAL_ALIGNMENTS[style.valign]
            items.append(
                Group(text.paint(text.height), shift(lefts[cell.column] + padding.left, top))
            )
        return items

    return Strip(sum(heights), paint, tags=tags_of(texts))


def _role(cell: Cell, is_header: bool) -> Role:
    spans = cell.rows, cell.columns
    if not cell.is_heading:
        return Role("TD", spans=spans)
    return Role("TH", spans=spans, heads="Column" if is_header else "Row")


def _inner_lines(
    context: Context, cells: list[Cell], lefts: list[float], tops: list[float], rule: str | None
) -> list[Item]:
    """The grid lines between a band's cells and along its two sides."""
    items: list[Item] = []
    for cell in cells:
        top, bottom = (tops[cell.row - cells[0].row + n] for n in (0, cell.rows))
        left, right = lefts[cell.column], lefts[cell.column + cell.columns]
        items += context.line(Box(left, top, 0, bottom - top), context.style.grid)
        items += context.line(Box(left, top, right - left, 0), rule if top else None)
    return items + context.line(Box(lefts[-1], 0, 0, tops[-1]), context.style.grid)


def _as_list(context: Context, header: list[Cell], row: list[Cell]) -> list[Strip]:
    """On a page too narrow for the table, each row is a few lines of "header: value"."""
    names, strips = {cell.column: cell.tokens for cell in header}, list[Strip]()
    for cell in row:
        # A header's footnote or anchor goes with the first row alone.
        name = [
            t
            for t in names.get(cell.column, ())
            if t.type != "tag" or cell.row == header[0].row + 1
        ]
        label = within("strong", *name, text_token(": ")) if name else []
        value = cell.tokens or [text_token("________" if label and not cell.blocks else "")]
        inner = cell.context.narrowed(context.width)
        strips += in_role(inner.lines(inner.paragraph([*label, *value], "left")), "P")
        strips += inner.blocks(cell.blocks)
    for strip in strips[:-1]:
        strip.keep_with_next = True
    return spaced(strips, context.size * 0.7, 0)
