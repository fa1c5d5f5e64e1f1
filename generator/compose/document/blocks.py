"""Blocks as strips, each in its place: in the flow, across the columns, or floating."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from markdown_it.token import Token

from generator.compose.document.boxes import box
from generator.compose.document.code import code
from generator.compose.document.contents import contents
from generator.compose.document.context import Context
from generator.compose.document.floats import Wrapping, floated, in_flow, rigid
from generator.compose.document.frames import boxed
from generator.compose.document.index import index
from generator.compose.document.lists import listed
from generator.compose.document.strips import (
    Strip,
    copied,
    fixed,
    in_role,
    indented,
    without_strays,
)
from generator.compose.document.tables import fits, table
from generator.compose.document.tags import Anchor, is_waiting, tagged
from generator.compose.markdown.tree import Block, text_token, walk
from generator.kit.models.theme import PLAIN_STYLE, Style, length_or_share, width_in
from generator.problems import AlreadyReported, Refusal, TooMuch, Unplaced, quoted

_SHAREABLE = ("paragraph", "table", "bullets", "numbers")
# Markup whose result depends on the rest of the document, such as footnotes and references.
_DEPENDENT = re.compile(r"@\[\w*#|\[\^|!\[|\]\(#|\]\[|\{|<(?!br)|#+ |:::")
# PDF's tags for blocks. Tables and lists have tags of their own.
_ROLES = {"paragraph": "P", "code": "P", "quote": "BlockQuote"}
_ROLES |= dict.fromkeys(("box", "figure", "alert", "table", "bullets", "numbers"), "Div")
_PLACING = ("span", "float_", "width", "wrap", "gap")


def set_blocks(context: Context, blocks: Sequence[Block]) -> list[Strip]:
    manuscript, wrapping = context.desk.manuscript, Wrapping(context)
    outer, waiting = manuscript.in_hand, list[object]()
    for block in blocks:
        manuscript.in_hand = block
        try:
            strips = _placed(wrapping, block)
        except TooMuch as excess:
            raise manuscript.placed(excess, block) from None
        except Refusal as refusal:
            manuscript.report(refusal, block)
        except AlreadyReported:
            pass
        else:
            for strip in strips:
                is_own = strip.line is None or block.kind in _SHAREABLE
                strip.line = block.line if is_own else strip.line
            # An anchor on a line of its own belongs to whatever comes next.
            strips = tagged(strips, waiting)
            waiting = [tag for strip in strips if is_waiting(strip) for tag in strip.tags]
            wrapping.add(
                [strip for strip in strips if not is_waiting(strip)] if waiting else strips
            )
    manuscript.in_hand = outer
    strips = wrapping.finish()
    return [*strips[:-1], *tagged(strips[-1:], waiting)] if waiting else strips


def _placed(wrapping: Wrapping, block: Block) -> list[Strip]:
    context = wrapping.context
    place, fill_in = _placing(context, block), partial(_anchored, block)
    if place.float_ != "none":
        shown = (
            t for b in walk(block.children[:1]) for t in b.words if t.content.strip() or t.attrs
        )
        kinds = {token.type for token in shown} - {"a_open", "link_open"}
        is_picture = bool(kinds) and kinds <= {"image", "picture"}
        if found := floated(context, place, fill_in, is_picture):
            found.strip.line = block.line
            wrapping.add_float(found)
            return []
        return in_flow(context, fill_in, is_picture)
    is_too_wide = block.kind == "table" and context.spare and not fits(context, block)
    is_too_wide = is_too_wide and fits(context.across(), block)
    spans = bool(context.spare and (place.span or is_too_wide))
    context = context.across() if spans else context
    strips = (
        rigid(context, partial(_centred, block, place.width)) if place.width else fill_in(context)
    )
    for strip in strips if spans else ():
        strip.spans = True
    return strips


def _placing(context: Context, block: Block) -> Style:
    """The placement keys from all of a block's styles, merged to apply to the whole block."""
    is_styled_command = block.kind == "command" and block.text.startswith(("contents", "index"))
    names = block.text.split()[:1] if is_styled_command else block.styles
    styles = [context.styles.get(name) for name in (*names, *block.about.get("classes", ()))]
    keys = {k: v for s in styles if s for k, v in s.given.items() if k in _PLACING}
    if "float_" in block.look:
        keys["float_"] = block.look["float_"]
    if width := block.about.get("width"):
        try:
            keys["width"] = length_or_share(width)
        except ValueError as error:
            raise Unplaced("wrong-value", str(error), "Write 120, 4cm or 50%.", width) from None
    return PLAIN_STYLE.changed(**keys) if keys else PLAIN_STYLE


def _centred(block: Block, width: float, context: Context) -> list[Strip]:
    inner = context.alone().narrowed(width_in(context.width, width))
    return [indented(s, (context.width - inner.width) / 2) for s in _anchored(block, inner)]


def _anchored(block: Block, context: Context) -> list[Strip]:
    names = filter(None, [*block.anchors, block.about.get("html_anchor")])
    strips = _reused(context, block)
    if role := block.styles[0].upper() if block.kind == "heading" else _ROLES.get(block.kind):
        strips = in_role(strips, role)
    return tagged(strips, [Anchor(name) for name in names])


def _reused(context: Context, block: Block) -> list[Strip]:
    """A paragraph, list or table that an earlier record or pass had too is not set again."""
    if not context.desk.repeats:
        return _block(context, block)
    manuscript = context.desk.manuscript
    source = "\n".join(manuscript.lines[block.line : block.end]) if block.kind in _SHAREABLE else ""
    is_typed = block.read or block.children
    if not (source and is_typed) or block.styles == ["item"] or _DEPENDENT.search(source):
        return _block(context, block)
    numbers = map(
        manuscript.outline.numbers.get, walk(block.children) if block.kind != "table" else ()
    )
    key = source, block.kind, *filter(None, numbers), context.desk.references.index_words is None
    if key not in context.made:
        faults = manuscript.faults
        strips = _block(context, block)
        if faults != manuscript.faults:
            return strips
        context.made[key] = [replace(strip, paint=cache(strip.paint)) for strip in strips]
    return list(map(copied, context.made[key]))


def _block(context: Context, block: Block) -> list[Strip]:
    if block.kind in ("box", "figure"):
        return box(context, block)
    if block.kind == "table":
        return rigid(context, lambda inner: table(inner.alone(), block, context.columns > 1))
    own = _styled(context, block)
    match block.kind:
        case "paragraph":
            return _paragraph(own, block)
        case "heading":
            return _heading(own, block)
        case "bullets" | "numbers":
            return boxed(own, lambda inner: listed(inner, block))
        case "quote":
            return boxed(own, lambda inner: inner.blocks(block.children))
        case "alert":
            return boxed(own, lambda inner: _alert(inner, block))
        case "hr":
            return boxed(own, lambda _: [fixed(0, [])])
        case "code":
            if fence := block.about.get("open_fence"):
                message = "this code is never closed, so the headings below it print as code"
                hint = f'End it with a line of "{fence}".'
                context.desk.manuscript.say("warning", "markdown", message, hint, fence)
            return rigid(own, lambda alone: boxed(alone, lambda inner: code(inner, block.text)))
        case "command":
            return _command(context, *block.text.split())
        case "column" if context.desk.manuscript.dialect.is_lone:
            return in_role(context.lines(context.paragraph("+++")), "P")
        case "column" if not context.columns:
            message = '"+++" is outside any box'
            raise Unplaced("template", message, 'Open "::: columns" first.', "+++")
        case "column" if context.columns > 1:
            return [Strip(0, lambda _: [], new_column=True, keep_with_next=True)]
    return []


def _styled(context: Context, block: Block) -> Context:
    """A style after a heading's or a paragraph's words, as in {.wide}, changes its own."""
    for name in block.styles:
        context = context.inside(name)
    for name in block.about.get("classes", ()):
        context = replace(context, style=context.style.changed_by(context.named(name)))
    return context.looking(block.look)


def _lines(context: Context, tokens: Sequence[Token]) -> list[Strip]:
    strips = context.lines(context.paragraph(tokens))
    return strips or tagged([], [token.meta["tag"] for token in tokens if token.type == "tag"])


def _paragraph(context: Context, block: Block) -> list[Strip]:
    tokens = context.desk.marker.marked(block)
    strips = boxed(context, lambda inner: without_strays(_lines(inner, tokens)))
    if strips and (tokens[-1].content.endswith(":") or _is_label(context, tokens, strips)):
        strips[-1].keep_with_next = True
    return strips


def _is_label(context: Context, tokens: Sequence[Token], strips: Sequence[Strip]) -> bool:
    """One line that is all bold is typed as a heading would be."""
    marks = [token.type for token in tokens if token.type != "text" or token.content]
    is_bold = marks == ["strong_open", "text", "strong_close"]
    return is_bold and not strips[1:] and context.desk.manuscript.dialect.is_github


def _heading(context: Context, block: Block) -> list[Strip]:
    outline, tokens = context.desk.manuscript.outline, context.desk.marker.marked(block)
    if number := outline.numbers.get(block):
        tokens = [text_token(f"{number}\xa0 "), *tokens]
    if context.style.hyphenate or context.style.align == "justify":
        # Headings do not inherit hyphenation or justification; their own style must ask for them.
        own = context.named(block.styles[0])
        align = own.align or ("left" if context.style.align == "justify" else context.style.align)
        context = context.looking({"hyphenate": own.hyphenate, "align": align})
    strips = boxed(context, lambda inner: _lines(inner, tokens))
    for strip in strips:
        strip.keep_with_next = True
    return tagged(strips, outline.headings[block]) if strips else []


def _alert(context: Context, block: Block) -> list[Strip]:
    title = context.inside("alert-title")
    words = context.resources.sheet_words(block.text)
    heading = boxed(title, lambda inner: inner.lines(inner.paragraph(words)))
    return in_role(heading, "P") + context.blocks(block.children)


def _command(context: Context, name: str = "", number: str = "", *_: str) -> list[Strip]:
    value = int(number) if number.isdecimal() and len(number) < 9 else 0
    if name == "break":
        return [Strip(0, lambda _: [], new_page=True, keep_with_next=True)]
    if name == "space":
        return [Strip(0, lambda _: [], stretch=context.page_height)]
    if name == "page" and value < len(pages := context.desk.figures.whole_pages):
        return [Strip(0, lambda _: [], whole_page=pages[value])]
    if name == "contents":
        return rigid(context, lambda c: boxed(c.inside(name), lambda inner: contents(inner, value)))
    if name == "index":
        own = context.inside(name)
        if context.columns > 1:  # It has columns already.
            own = replace(own, style=own.style.changed(columns=1))
        return rigid(own, lambda inner: boxed(inner, index))
    message, hint = f"there is no command {quoted(name)}", 'Write "::: name" with no "!".'
    raise Unplaced("template", message, hint, f":::! {name}")
