"""Code, and diagrams drawn in it, which shrink to keep their lines."""

from dataclasses import replace

from markdown_it.token import Token

from generator import units
from generator.compose.document.context import Context, natural_width
from generator.compose.document.strips import Strip
from generator.compose.markdown.signs import with_numbers_plain

# Below this size, wrapped lines are the lesser evil.
_TINY = 4


def code(context: Context, text: str) -> list[Strip]:
    text = with_numbers_plain(text).rstrip("\n").expandtabs(4)
    tokens = [Token("code_inline", "", 0, content=text)]
    context = context.looking({"hyphenate": False})
    paragraph = context.paragraph(tokens)
    size = context.width / max(natural_width(paragraph), 1)
    if size >= context.size:
        return context.lines(paragraph)
    is_large_print = context.resources.kit.options.large_print
    if size < (units.LARGE_TYPE if is_large_print else units.SMALLEST_TYPE):
        outcome = f"is shrunk to {size:.1f} pt" if size >= _TINY else "is too wide, and wraps"
        hint = "Shorten its longest line, or use larger paper."
        context.desk.manuscript.say("notice", "wide-code", f"this code {outcome}", hint, "")
    if size < _TINY:
        return context.lines(paragraph)
    shrunk = replace(context, style=context.style.changed(size=size * 0.9999, fine_print=True))
    return shrunk.lines(shrunk.paragraph(tokens))
