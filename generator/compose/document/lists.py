"""Lists: bullets, numbers and tick boxes, each beside its entry."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from generator.compose.document.context import Context, natural_width
from generator.compose.document.strips import (
    Strip,
    fixed,
    in_role,
    indented,
    led_by,
    merged,
    without_strays,
)
from generator.compose.document.tags import Anchor, is_waiting, tagged
from generator.compose.markdown.html_inline import TICKS
from generator.compose.markdown.tree import Block
from generator.drawing.geometry import shift
from generator.drawing.items import Group, Item, Role

# Draws what stands before an entry, given the height of a line of its text.
Marker = Callable[[float], Sequence[Item]]


def listed(context: Context, block: Block) -> list[Strip]:
    style, is_numbered = context.style, block.kind == "numbers"
    look = {"color": style.marker_color or style.color, "bold": is_numbered, "align": "left"}
    marking = replace(context, style=style.changed(**look), beside=None)
    texts = [_marker(context, entry) for entry in block.children]
    markers = {text: marking.paragraph(text) for text in dict.fromkeys(texts)}
    indent = max(natural_width(marker) + 0.45 for marker in markers.values()) * context.size

    @cache
    def drawn(text: str, _: float) -> Sequence[Item]:
        line = merged(marking.lines(markers[text]))
        return line.paint(line.height)

    return entries(context, block.children, [partial(drawn, text) for text in texts], indent)


def _marker(context: Context, entry: Block) -> str:
    number = context.desk.manuscript.outline.numbers.get(entry, "")
    number += "." * bool(number and "." not in number)
    tick = TICKS[entry.about["checked"]] if "checked" in entry.about else ""
    return f"{number} {tick}".strip() or context.style.marker


def entries(
    context: Context,
    blocks: Sequence[Block],
    markers: Sequence[Marker],
    indent: float,
    is_list: bool = True,
) -> list[Strip]:
    strips: list[Strip] = []
    inner, beside = context.narrowed(context.width - indent), context.beside
    line_height = context.size * (context.style.line_height or 1.3)
    for marker, entry in zip(markers, blocks, strict=True):
        own = inner.at(beside).looking(entry.look).blocks(entry.children)
        if all(map(is_waiting, own)):
            # An empty entry is a line to write on.
            empty = fixed(line_height, [])
            empty.after, empty.clears = context.named("item").after, beside is not None
            own = tagged([empty], [tag for strip in own for tag in strip.tags])
        own = [indented(strip, indent) for strip in own]
        own = in_role(own, "LBody") if is_list else own
        items, inset = [Group(marker(line_height), role=Role("Lbl"))], own[0].inset
        own[0] = led_by(own[0], partial(list, [Group(items, shift(inset, 0))] if inset else items))
        own = in_role(own, "LI") if is_list else own
        anchor = entry.about.get("html_anchor")
        strips += tagged(own, [Anchor(anchor)] if anchor else [])
        beside = beside and beside.after(own)
    return without_strays(in_role(strips, "L") if is_list else strips)
