"""A style's padding, ground, border, rule and icon around the strips that it holds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from generator.compose.document.columns import flowing
from generator.compose.document.context import Context, edges
from generator.compose.document.floats import rigid
from generator.compose.document.strips import (
    Strip,
    changed,
    gaps,
    indented,
    merged,
    spaced,
    total_height,
)
from generator.compose.document.tags import is_waiting
from generator.compose.layout.graphic_layers import fitted
from generator.drawing.geometry import Box, rectangle, shift
from generator.drawing.ink import PALE
from generator.drawing.items import WHITE, Group, Item, Shape
from generator.drawing.roles import described

_ICON_GAP = 8
# Slices overlap by a hair, or a viewer shows seams between them.
_OVERLAP = 0.3


def boxed(context: Context, fill_in: Callable[[Context], list[Strip]]) -> list[Strip]:
    style = context.style
    padding = edges(style.padding)
    is_drawn = {style.fill, style.stroke, style.rule} - {None, "", "none"}
    is_one_piece = is_drawn or style.icon or style.keep or any(padding)
    if context.beside:
        context = context.at(None if style.new_page else context.beside.spaced(style.before))
        if context.beside and (is_one_piece or style.columns > 1):
            return rigid(context, lambda inner: boxed(inner, fill_in))
    left = padding.left + (style.icon_size + _ICON_GAP if style.icon else 0)
    inner = context.narrowed(context.width - left - padding.right)
    strips = flowing(inner.alone() if is_one_piece else inner, fill_in)
    if not strips or all(map(is_waiting, strips)):
        return strips
    if is_one_piece:
        room = context.page_height - padding.top - padding.bottom
        if total_height(strips) <= room and not any(strip.new_page for strip in strips):
            strips = [_whole(context, merged(strips), left, strips)]
        else:
            strips = _in_slices(context, strips, left)
    strips[0].new_page |= style.new_page
    strips[0].room_below = max(strips[0].room_below, style.room_below)
    return spaced(strips, style.before, style.after)


def _whole(context: Context, inner: Strip, left: float, strips: list[Strip]) -> Strip:
    style = context.style
    top, right, bottom, _ = edges(style.padding)
    icon = _icon(context, left, top)
    least = max(inner.height, style.icon_size if icon else 0)

    def paint(height: float) -> Sequence[Item]:
        box = Box(0, 0, context.width, height)
        items = context.panel(box, style.fill, style.stroke or _edge_for_a_tint(context))
        items += context.line(Box(0, height, box.width, 0), style.rule)
        moved = shift(left, top + (least - inner.height) / 2)
        return [*items, *icon, Group(inner.paint(height - top - bottom), moved)]

    extent = strips[0].extent and strips[0].extent + left + right
    height, keep = least + top + bottom, strips[-1].keep_with_next
    return replace(inner, height=height, paint=paint, keep_with_next=keep, extent=extent)


def _edge_for_a_tint(context: Context) -> str | None:
    """In black ink a pale ground is not printed, so a box that has nothing else is lost."""
    style, resources = context.style, context.resources
    is_lost = resources.ink.mode == "bw" and not style.rule and resources.kit.spec.format > 1
    fill = resources.color(style.fill) if is_lost else None
    return "ink" if fill and fill != WHITE and fill.lightness > PALE else None


def _in_slices(context: Context, strips: list[Strip], left: float) -> list[Strip]:
    """A box too tall for any page keeps its ground and its icon, and gives up its border."""
    color = context.resources.color(context.style.fill)

    def sliced(gap: float, strip: Strip) -> Strip:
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

    first, *others = (
        changed(strip, partial(sliced, gap), growth=gap)
        for strip, gap in zip(strips, gaps(strips), strict=True)
    )

    def with_icon(strip: Strip) -> Strip:
        return replace(strip, paint=lambda h: [*strip.paint(h), *_icon(context, left, 0)])

    return [changed(first, with_icon, top_alone=True), *others]


def _icon(context: Context, text_left: float, top: float) -> list[Item]:
    style = context.style
    box = Box(text_left - style.icon_size - _ICON_GAP, top, style.icon_size, style.icon_size)
    if not style.icon:
        return []
    return [fitted(described(context.resources.art(style.icon), style.icon_alt), box)]
