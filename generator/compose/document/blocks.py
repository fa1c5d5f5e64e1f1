"""Markdown's blocks as strips: paragraphs, headings, lists, boxes, columns and the contents."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import accumulate, count

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from generator.compose.document.boxes import boxed
from generator.compose.document.context import Context
from generator.compose.document.markdown import first_line, inline_tokens, parse
from generator.compose.document.outline import broken_links, heading_nodes, outline
from generator.compose.document.strips import (
    Strip,
    fixed,
    indented,
    merged,
    spaced,
    without_strays,
)
from generator.compose.document.tables import refuse_long_rows, table
from generator.compose.document.tracing import located
from generator.compose.inline import Dialect
from generator.drawing.geometry import Box, shift
from generator.drawing.items import Area, Bookmark, Face, Group, Item
from generator.problems import AlreadyReported, Refusal, TooMuch, Unplaced, quoted
from generator.text.paragraph import Paragraph

# Columns narrower than this many ems are set one below the other.
_NARROWEST_COLUMN = 7
_SHAREABLE = ("paragraph", "table", "bullet_list", "ordered_list")
_LINK = re.compile(r"\][(:] *#")
_READING_ORDER = count()
_Nodes = Sequence[SyntaxTreeNode]


class Typesetter:
    def __init__(
        self,
        text: str,
        dialect: Dialect,
        whole_pages: list[Face],
        report: Callable[[Refusal], None],
    ) -> None:
        self.nodes = parse(text, dialect)
        self._lines, self._faults = text.split("\n"), 0
        self._whole_pages, self._report = whole_pages, report
        self._headings = outline(self.nodes)
        for refusal in (
            broken_links(self.nodes, self._headings.values()) if _LINK.search(text) else ()
        ):
            report(refusal)
        # Each heading's page, filled in before any strip is painted.
        self.page_numbers: dict[str, int] = {}

    def blocks(self, context: Context, nodes: _Nodes) -> list[Strip]:
        strips: list[Strip] = []
        for node in nodes:
            try:
                own = self._reused(context, node)
                for strip in own:
                    strip.line = (
                        first_line(node)
                        if strip.line is None or node.type in _SHAREABLE
                        else strip.line
                    )
                strips += own
            except TooMuch:
                raise
            except Refusal as refusal:
                self._faults += 1
                self._report(located(refusal, first_line(node)))
            except AlreadyReported:
                pass
        return strips

    def _reused(self, context: Context, node: SyntaxTreeNode) -> list[Strip]:
        """A paragraph, list or table that an earlier record had too is not set again."""
        if node.type not in _SHAREABLE or node.hidden or not node.map or heading_nodes([node]):
            return self._block(context, node)
        source = "\n".join(self._lines[slice(*node.map)])
        if source not in context.made:
            faults = self._faults
            strips = self._block(context, node)
            if faults != self._faults:
                return strips
            context.made[source] = [replace(strip, paint=cache(strip.paint)) for strip in strips]
        return list(map(copy, context.made[source]))

    def _block(self, context: Context, node: SyntaxTreeNode) -> list[Strip]:
        match node.type:
            case "paragraph":
                return self._paragraph(context.inside("item" if node.hidden else "p"), node)
            case "heading":
                return self._heading(context.inside(node.tag), node)
            case "bullet_list" | "ordered_list":
                return boxed(context.inside("list"), lambda inner: self._list(inner, node))
            case "table":
                refuse_long_rows(self._lines[slice(*node.map or (0, 0))])
                return table(context, node)
            case "blockquote":
                return boxed(
                    context.inside("quote"), lambda inner: self.blocks(inner, node.children)
                )
            case "hr":
                return boxed(context.inside("hr"), lambda _: [fixed(0, [])])
            case "fence":
                code = [
                    Token("code_inline", "", 0, content=node.content.rstrip("\n").expandtabs(4))
                ]
                return boxed(
                    context.inside("code"), lambda inner: inner.lines(inner.paragraph(code))
                )
            case "box":
                return self._box(context, node)
            case "command":
                return self._command(context, *node.info.split())
        raise Unplaced("template", '"+++" is outside any box', 'Open "::: columns" first.', "+++")

    def _paragraph(self, context: Context, node: SyntaxTreeNode) -> list[Strip]:
        tokens = inline_tokens(node)
        strips = boxed(context, lambda inner: without_strays(inner.lines(inner.paragraph(tokens))))
        if strips and tokens[-1].content.endswith(":"):
            strips[-1].keep_with_next = True
        return strips

    def _heading(self, context: Context, node: SyntaxTreeNode) -> list[Strip]:
        anchor, words, level, alias = heading = self._headings[node]
        strips = boxed(context, lambda inner: inner.lines(inner.paragraph(inline_tokens(node))))
        for strip in strips:
            strip.keep_with_next = True
        if strips:
            first, order, corner = strips[0], next(_READING_ORDER), Box(0, 0, 0, 0)
            areas = [Area(anchor, corner, bookmark=Bookmark(order, words, level))]
            areas += [Area(alias, corner, bookmark=Bookmark(order, "", level))] * (alias != anchor)
            strips[0] = replace(
                first, paint=lambda h: [*areas, *first.paint(h)], headings=(heading,)
            )
        return strips

    def _list(self, context: Context, node: SyntaxTreeNode) -> list[Strip]:
        style, start = context.style, int(node.attrs.get("start", 1))
        is_numbered = node.type == "ordered_list"
        look = {"color": style.marker_color or style.color, "bold": is_numbered, "align": "left"}
        marking = replace(context, style=style.changed(**look))
        markers = [
            marking.paragraph(f"{start + index}." if is_numbered else style.marker)
            for index in range(len(node.children))
        ]
        indent = max(_width(marker) + 0.45 for marker in markers) * context.size
        strips: list[Strip] = []
        for marker, entry in zip(markers, node.children, strict=True):
            inner = self.blocks(context.narrowed(context.width - indent), entry.children)
            moved = [indented(strip, indent) for strip in inner]
            if moved:
                moved[0] = _beside(merged(marking.lines(marker)), moved[0])
            strips += moved
        return without_strays(strips)

    def _box(self, context: Context, node: SyntaxTreeNode) -> list[Strip]:
        """ "::: note wide 2 1" applies two styles, and shares the width two to one."""
        words = node.info.split()
        numbers = [word for word in words if re.fullmatch(r"\d{1,4}(\.\d+)?", word) and float(word)]
        names = [word for word in words if word not in numbers] or ["columns"]
        columns: list[list[SyntaxTreeNode]] = [[]]
        for child in node.children:
            columns.append([]) if child.type == "column" else columns[-1].append(child)

        def fill_in(inner: Context, names: list[str]) -> list[Strip]:
            if names:
                return boxed(inner.inside(names[0]), lambda deeper: fill_in(deeper, names[1:]))
            inner = inner.narrowed(inner.width, tuple(map(float, numbers)) or None)
            return self._columns(inner, columns) if columns[1:] else self.blocks(inner, columns[0])

        return fill_in(context, names)

    def _columns(self, context: Context, columns: Sequence[_Nodes]) -> list[Strip]:
        gap, weights = context.style.gap, context.weights
        weights = weights if len(weights) == len(columns) else (1,) * len(columns)
        context = context.narrowed(context.width, ())
        room = context.width - gap * (len(columns) - 1)
        widths = [room * weight / sum(weights) for weight in weights]
        if max(widths) >= _NARROWEST_COLUMN * context.size:
            side_by_side = self._tried(context, columns, widths)
            if side_by_side and max(each.height for each in side_by_side) <= context.page_height:
                return [_in_a_row(side_by_side, [0, *accumulate(width + gap for width in widths)])]
        return [s for column in columns for s in spaced(self.blocks(context, column), gap / 2, 0)]

    def _tried(
        self, context: Context, columns: Sequence[_Nodes], widths: list[float]
    ) -> list[Strip] | None:
        """The columns at their widths, or None if something in one does not go in."""
        faults: list[Refusal] = []
        report, self._report = self._report, faults.append
        try:
            context.resources.evaluator.meter.spend(200)
            pairs = zip(columns, widths, strict=True)
            found = [merged(self.blocks(context.narrowed(width), nodes)) for nodes, width in pairs]
        finally:
            self._report = report
        return None if faults else found

    def _command(self, context: Context, name: str = "", number: str = "", *_: str) -> list[Strip]:
        index = int(number) if number.isdecimal() and len(number) < 9 else 0
        if name == "break":
            return [Strip(0, lambda _: [], new_page=True, keep_with_next=True)]
        if name == "space":
            return [Strip(0, lambda _: [], stretch=context.page_height)]
        if name == "page" and index < len(self._whole_pages):
            return [Strip(0, lambda _: [], whole_page=self._whole_pages[index])]
        if name == "contents":
            return boxed(context.inside("contents"), lambda inner: self._contents(inner, index))
        message, hint = f"there is no command {quoted(name)}", 'Write "::: name" with no "!".'
        raise Unplaced("template", message, hint, f":::! {name}")

    def _contents(self, context: Context, depth: int) -> list[Strip]:
        """An entry is as tall whatever its page number, so one pass settles them all."""
        headings = [each for each in self._headings.values() if each.words and each.level <= depth]
        return [
            self._entry(context.inside(f"contents{level}"), anchor, words, level)
            for anchor, words, level, _ in headings
        ]

    def _entry(self, context: Context, anchor: str, words: str, level: int) -> Strip:
        size, style = context.size, context.style
        indent, paragraph = (level - 1) * size, context.paragraph(words, "left")
        title = merged(context.narrowed(context.width - indent - 2.5 * size).lines(paragraph))
        start, end = indent + (_width(paragraph) + 0.5) * size, context.width - 1.6 * size

        def paint(height: float) -> Sequence[Item]:
            number = context.paragraph(str(self.page_numbers.get(anchor, "")), "right")
            leader = Box(start, height / 2 + size * 0.3, end - start, 0)
            return [
                Group(title.paint(height), shift(indent, 0)),
                *merged(context.lines(number)).paint(height),
                *context.line(leader, style.rule if start < end else None),
                Area(f"#{anchor}", Box(0, 0, context.width, height), is_link=True),
            ]

        return Strip(title.height, paint, style.before, style.after)


def _width(paragraph: Paragraph) -> float:
    return max((line.width for line in paragraph.wrap(1e6)), default=0)


def _beside(marker: Strip, first: Strip) -> Strip:
    return replace(first, paint=lambda height: [*marker.paint(marker.height), *first.paint(height)])


def _in_a_row(columns: list[Strip], lefts: list[float]) -> Strip:
    tallest = max(column.height for column in columns)
    return replace(
        merged(columns),
        height=tallest,
        stretch=max(max(column.height + column.stretch for column in columns) - tallest, 0),
        paint=lambda height: [
            Group(column.paint(height), shift(left, 0))
            for column, left in zip(columns, lefts, strict=False)
        ],
    )
