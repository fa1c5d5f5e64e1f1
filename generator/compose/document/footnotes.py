"""Footnotes, set at the width of whichever column or page their mark lands in."""

from dataclasses import replace
from functools import cache, partial

from generator.compose.document.context import Context, natural_width
from generator.compose.document.lists import entries
from generator.compose.document.strips import Strip, fixed, in_role, merged
from generator.compose.document.tags import Note
from generator.compose.markdown.tree import Block
from generator.drawing.geometry import Box

# The rule above the notes, as a share of their width, and the space below it.
_RULE, _BELOW_RULE = 0.3, 4


def footnote(page: Context, block: Block, number: int) -> Note:
    """A footnote inherits the page's style, not that of the box which holds its mark."""
    context = page.inside("footnote")
    lines, style = partial(_lines, context, block, number), context.style

    def at(width: float, is_first: bool) -> Strip:
        return replace(
            merged(lines(width, is_first)), before=style.before * is_first, after=style.after
        )

    return Note(cache(at), lines)


def _lines(
    context: Context, block: Block, number: int, width: float, is_first: bool
) -> list[Strip]:
    context, style = context.narrowed(width).alone(), context.style
    mark = context.paragraph(str(number), "left")
    line = merged(context.lines(mark))
    indent = max(natural_width(mark) + 0.4, 1) * context.size
    strips = entries(context, [block], [lambda _: line.paint(line.height)], indent, is_list=False)
    strips = in_role(strips, "Note")
    strips[0].before, strips[-1].after = 0, style.after
    # A note may have a note.
    inner = [tag for strip in strips for tag in strip.tags if isinstance(tag, Note)]
    strips += [replace(note.at(width, False), before=style.after) for note in inner]
    if is_first:
        rule = fixed(_BELOW_RULE, context.line(Box(0, 0, width * _RULE, 0), style.rule))
        strips.insert(0, replace(rule, before=style.before, keep_with_next=True))
    return [replace(s, tags=tuple(t for t in s.tags if not isinstance(t, Note))) for s in strips]
