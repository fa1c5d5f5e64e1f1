"""A style's padding, ground, border, rule and icon around the strips that it holds."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.compose.document.context import Context, edges
from generator.compose.document.strips import Strip, gaps, indented, merged, spaced, total_height
from generator.compose.layout.graphic_layers import fitted
from generator.drawing.geometry import Box, rectangle, shift
from generator.drawing.items import Group, Item, Shape

_ICON_GAP = 8
# Slices overlap by a hair, or a viewer shows seams between them.
_OVERLAP = 0.3


def boxed(context: Context, fill_in: Callable[[Context], list[Strip]]) -> list[Strip]:
    style = context.style
    padding = edges(style.padding)
    left = padding.left + (style.icon_size + _ICON_GAP if style.icon else 0)
    strips = fill_in(context.narrowed(context.width - left - padding.right))
    if not strips:
        return []
    if style.fill or style.stroke or style.rule or style.icon or style.keep or any(padding):
        room = context.page_height - padding.top - padding.bottom
        if total_height(strips) <= room and not any(strip.new_page for strip in strips):
            strips = [_whole(context, merged(strips), left, strips[-1].keep_with_next)]
        else:
            strips = _in_slices(context, strips, left)
    strips[0].new_page |= style.new_page
    strips[0].room_below = max(strips[0].room_below, style.room_below)
    return spaced(strips, style.before, style.after)


def _whole(context: Context, inner: Strip, left: float, keep_with_next: bool) -> Strip:
    style = context.style
    top, _, bottom, _ = edges(style.padding)
    icon = _icon(context, left, top)
    least = max(inner.height, style.icon_size if icon else 0)

    def paint(height: float) -> Sequence[Item]:
        box = Box(0, 0, context.width, height)
        items = context.panel(box, style.fill, style.stroke)
        items += context.line(Box(0, height, box.width, 0), style.rule)
        moved = shift(left, top + (least - inner.height) / 2)
        return [*items, *icon, Group(inner.paint(height - top - bottom), moved)]

    return replace(inner, height=least + top + bottom, paint=paint, keep_with_next=keep_with_next)


def _in_slices(context: Context, strips: list[Strip], left: float) -> list[Strip]:
    """A box too tall for any page keeps its ground and its icon, and gives up its border."""
    color = context.resources.color(context.style.fill)

    def sliced(strip: Strip, gap: float) -> Strip:
        def paint(height: float) -> Sequence[Item]:
            area = Box(0, 0, context.width, height + _OVERLAP)
            items: list[Item] = (
                [Shape(rectangle(area), context.resources.ink.ground(color))] if color else []
            )
            return [*items, Group(strip.paint(height - gap), shift(left, gap))]

        header = strip.header and indented(strip.header, left)
        return replace(
            strip, height=strip.height + gap, paint=paint, before=0, after=0, header=header
        )

    first, *others = (sliced(strip, gap) for strip, gap in zip(strips, gaps(strips), strict=True))
    return [replace(first, paint=lambda h: [*first.paint(h), *_icon(context, left, 0)]), *others]


def _icon(context: Context, text_left: float, top: float) -> list[Item]:
    style = context.style
    box = Box(text_left - style.icon_size - _ICON_GAP, top, style.icon_size, style.icon_size)
    return [fitted(context.resources.art(style.icon), box)] if style.icon else []
