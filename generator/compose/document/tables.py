"""Tables: column widths from their words, and one strip for each row."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from generator.compose.document.context import Context, edges
from generator.compose.document.markdown import inline_tokens
from generator.compose.document.strips import (
    Strip,
    merged,
    spaced,
    total_height,
    without_strays,
)
from generator.drawing.geometry import Box, shift
from generator.drawing.items import Group, Item
from generator.problems import Unplaced, quoted
from generator.text.fitting import VERTICAL_ALIGNMENTS
from generator.text.paragraph import Paragraph

# A table no taller than this share of a page is not divided.
_SHORT = 0.3
# In ems. A longer word, such as an address, is broken before it widens its column.
_LONG_WORD = 16


class _Cell(NamedTuple):
    context: Context
    tokens: list[Token]
    paragraph: Paragraph

    def widths(self) -> tuple[float, float]:
        """The narrowest that it can be, and the width at which it needs no wrapping."""
        padding, size = edges(self.context.style.padding), self.context.size
        words = self.paragraph.words
        if any(word.width > _LONG_WORD for word in words):
            words = [word for line in self.paragraph.wrap(0) for word in line.words]
        narrowest = max((word.width for word in words), default=1)
        widest = max((line.width for line in self.paragraph.wrap(1e6)), default=1)
        spare = padding.left + padding.right + 0.1
        return narrowest * size + spare, widest * size + spare


def refuse_long_rows(lines: list[str]) -> None:
    """Markdown would drop the extra cells without a word."""
    rows = [re.split(r"(?<!\\)\|", line.lstrip("> \t").removeprefix("|")) for line in lines]
    columns = sum("-" in cell for cell in rows[1])
    if extra := next(
        (cell.strip() for row in rows for cell in row[columns:] if cell.strip()), None
    ):
        message = f"{quoted(extra)} is in a cell beyond the table's header"
        raise Unplaced("template", message, "Add a column, or write \\| for a bar.", extra)


def table(context: Context, node: SyntaxTreeNode) -> list[Strip]:
    context = context.inside("table")
    styled = {"th": context.inside("th"), "td": context.inside("td")}
    header, *body = (
        [_cell(styled[cell.type], cell) for cell in row.children]
        for section in node.children
        for row in section.children
    )
    has_header = any(cell.tokens for cell in header)
    widths = _column_widths(context, [header, *body])
    if widths is None:
        strips = [strip for row in body for strip in _as_list(context, header, row)]
    else:
        strips = [
            _row(context, row, widths, context.style.stripe if index % 2 == has_header else None)
            for index, row in enumerate(body)
        ]
        for strip in strips:
            strip.stretch = max(context.style.stretch - strip.height, 0)
        without_strays(strips)
        if has_header:
            top = _row(context, header, widths, styled["th"].style.fill, is_header=True)
            for strip in strips:
                strip.header = top
            strips.insert(0, Strip(top.height, top.paint, keep_with_next=True))
    if total_height(strips) < context.page_height * (1 if context.style.keep else _SHORT):
        for strip in strips[:-1]:
            strip.keep_with_next = True
    return spaced(strips, context.style.before, context.style.after)


def _cell(context: Context, node: SyntaxTreeNode) -> _Cell:
    tokens = inline_tokens(node)
    align = str(node.attrs.get("style", "")).partition(":")[2] or None
    return _Cell(context, tokens, context.paragraph(tokens, align))


def _column_widths(context: Context, rows: list[list[_Cell]]) -> list[float] | None:
    """None if the words cannot stand side by side."""
    columns = [[cell.widths() for cell in column] for column in zip(*rows, strict=True)]
    least, most = ([max(pair[end] for pair in column) for column in columns] for end in (0, 1))
    room = context.width
    if sum(least) > room:
        return None
    if len(context.weights) == len(columns):
        shares = [room * weight / sum(context.weights) for weight in context.weights]
        most = [max(pair) for pair in zip(shares, least, strict=True)]
    if sum(most) <= room:
        return [width * room / sum(most) for width in most]
    if not context.weights:
        # A short column is not wrapped for the sake of a long one.
        unwrapped = [
            m if m < room / len(most) * 0.8 else n for n, m in zip(least, most, strict=True)
        ]
        least = unwrapped if sum(unwrapped) < room else least
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _row(
    context: Context,
    row: list[_Cell],
    widths: list[float],
    fill: str | None,
    is_header: bool = False,
) -> Strip:
    style, padding = context.style, edges(row[0].context.style.padding)
    texts = [
        merged(cell.context.narrowed(width - padding.left - padding.right).lines(cell.paragraph))
        for cell, width in zip(row, widths, strict=True)
    ]
    lefts = [0, *accumulate(widths)]
    tallest = max(row[0].context.size * 1.2, *(text.height for text in texts))
    rule = (row[0].context.style.rule if is_header else None) or style.grid or style.rule

    def paint(height: float) -> Sequence[Item]:
        # The rule above is drawn already, and half of it lies in this row.
        inset = style.stroke_width / 2 if rule and not is_header else 0
        items = context.panel(Box(0, inset, context.width, height - inset), fill)
        items += context.line(Box(0, height, context.width, 0), rule)
        items += context.line(Box(0, 0, context.width, 0), style.grid)
        for left in lefts:
            items += context.line(Box(left, 0, 0, height), style.grid)
        for left, text in zip(lefts, texts, strict=False):
            spare = height - padding.top - padding.bottom - text.height
            top = padding.top + spare * VERTICAL_ALIGNMENTS[style.valign]
            items.append(Group(text.paint(text.height), shift(left + padding.left, top)))
        return items

    height = tallest + padding.top + padding.bottom
    return Strip(height if is_header else max(height, style.row_height), paint)


def _as_list(context: Context, header: list[_Cell], row: list[_Cell]) -> list[Strip]:
    """On a page too narrow for the table, each row is a few lines of "header: value"."""
    bold = [Token("strong_open", "strong", 1), Token("strong_close", "strong", -1)]
    strips = []
    for name, cell in zip(header, row, strict=True):
        colon = Token("text", "", 0, content=": ")
        label = [bold[0], *name.tokens, colon, bold[1]] if name.tokens else []
        value = cell.tokens or [Token("text", "", 0, content="________" if label else "")]
        strips += cell.context.lines(cell.context.paragraph([*label, *value], "left"))
    for strip in strips[:-1]:
        strip.keep_with_next = True
    return spaced(strips, context.size * 0.7, 0)
