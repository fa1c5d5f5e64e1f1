"""The table of contents."""

from collections.abc import Sequence

from generator.compose.document.context import Context
from generator.compose.document.strips import Strip, in_role, merged
from generator.compose.document.tags import Anchor
from generator.drawing.geometry import Box, shift
from generator.drawing.items import Area, Group, Item, Role


def contents(context: Context, depth: int) -> list[Strip]:
    """An entry is as tall whatever its page number, so its number can wait until it is painted."""
    headings = (anchors[0] for anchors in context.desk.manuscript.outline.headings.values())
    entries = [
        _entry(context.inside(f"contents{heading.level}"), heading)
        for heading in headings
        if heading.words and heading.level <= depth
    ]
    return in_role(entries, "TOC")


def _entry(context: Context, heading: Anchor) -> Strip:
    size, style = context.size, context.style
    indent, paragraph = (heading.level - 1) * size, context.paragraph(heading.words, "left")
    lines = context.narrowed(context.width - indent - 2.5 * size).lines(paragraph)
    title, last = merged(lines), lines[-1]
    start, end = indent + (last.extent or 0) + 0.5 * size, context.width - 1.6 * size

    def paint(height: float) -> Sequence[Item]:
        page = context.desk.references.pages.get(heading.name, "")
        leader = Box(start, height - last.height / 2 + size * 0.3, end - start, 0)
        number = merged(context.lines(context.paragraph(str(page), "right")))
        return [
            Group(title.paint(height), shift(indent, 0)),
            Group(number.paint(last.height), shift(0, height - last.height)),
            *context.line(leader, style.rule if start < end else None),
            Area(f"#{heading.name}", Box(0, 0, context.width, height), is_link=True),
        ]

    strips = [Strip(title.height, paint, style.before, style.after)]
    return in_role(in_role(strips, Role("Link", heading.words)), "TOCI")[0]
