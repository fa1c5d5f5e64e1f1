"""What `:::` opens: styles one inside another, round columns, an annotated piece or a figure."""

from collections.abc import Sequence
from itertools import accumulate

from generator.compose.document.annotated import annotated, has_pointers
from generator.compose.document.columns import NARROWEST_COLUMN, side_by_side
from generator.compose.document.context import Context
from generator.compose.document.floats import rigid
from generator.compose.document.frames import boxed
from generator.compose.document.strips import Strip, in_role, spaced, without_strays
from generator.compose.markdown.tree import Block, text_token, within

_STEPS_PER_TRIAL = 200


def box(context: Context, block: Block, names: Sequence[str] | None = None) -> list[Strip]:
    names = block.styles if names is None else names
    if names:
        return boxed(context.inside(names[0]), lambda inner: box(inner, block, names[1:]))
    context = context.narrowed(context.width, block.about.get("weights") or None)
    context, outline = context.looking(block.look), context.desk.manuscript.outline
    if block not in outline.figures:
        return _inside(context, block, block.children)
    *shown, last = block.children or [block]
    has_caption = bool(shown) and last.kind == "paragraph"
    strips = _inside(context, block, shown if has_caption else block.children)
    for strip in strips[-1:]:
        strip.keep_with_next = True
    label = context.resources.sheet_words("figure", number=outline.numbers[block])
    words = context.desk.marker.marked(last) if has_caption else []
    tokens = [*within("strong", text_token(label)), text_token(" "), *words]
    caption = context.inside("caption")
    lines = boxed(caption, lambda c: without_strays(c.lines(c.paragraph(tokens))))
    return strips + in_role(lines, "Caption")


def _inside(context: Context, block: Block, children: Sequence[Block]) -> list[Strip]:
    if has_pointers(children):
        return rigid(context, lambda inner: annotated(inner.alone(), children))
    flows = any(context.named(name).columns > 1 for name in block.styles if name in context.styles)
    columns: list[list[Block]] = [[]]
    for child in children:
        columns.append([]) if child.kind == "column" and not flows else columns[-1].append(child)
    if not columns[1:]:
        return context.blocks(columns[0])
    return rigid(context, lambda inner: _columns(inner.alone(), columns))


def _columns(context: Context, columns: Sequence[Sequence[Block]]) -> list[Strip]:
    gap, weights = context.style.gap, context.weights
    weights = weights if len(weights) == len(columns) else (1,) * len(columns)
    context = context.narrowed(context.width, ())
    room = context.width - gap * (len(columns) - 1)
    widths = [room * weight / sum(weights) for weight in weights]
    is_wide = context.width >= context.style.stack_below * context.size
    if is_wide and max(widths) >= NARROWEST_COLUMN * context.size:
        context.resources.evaluator.meter.spend(_STEPS_PER_TRIAL)
        with context.desk.manuscript.trying() as faults:
            tried = [
                in_role(context.narrowed(w).blocks(own), "Div")
                for own, w in zip(columns, widths, strict=True)
            ]
        lefts = [0, *accumulate(width + gap for width in widths)]
        row = side_by_side(tried, lefts, widths, context.page_height)
        has_breaks = any(s.new_page or s.whole_page for strips in tried for s in strips)
        if not (faults or (row.divide and has_breaks)):
            return [row]
    return [strip for own in columns for strip in spaced(context.blocks(own), gap / 2, 0)]
