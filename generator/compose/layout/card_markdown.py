"""A text layer's Markdown as paragraphs: its bullets, its keywords, and the slips in it."""

import re
from functools import cache

from markdown_it import MarkdownIt

from generator.compose.inline import ICON, dialect_of, new_parser, spans_of
from generator.compose.layout.properties import Properties
from generator.compose.layout.text_look import Look
from generator.compose.markdown.tree import text_token
from generator.compose.resources import Resources
from generator.compose.styled_words import keywords_in, with_keywords
from generator.problems import nearest
from generator.text.fitting import Sized
from generator.text.paragraph import Paragraph
from generator.text.words import Span

# A bullet's line, or all the lines up to the next one.
_BLOCK = re.compile(r"(?m)^[ \t]*[-*•] +(?P<item>\S.*)\n?|(?:^(?![ \t]*[-*•] +\S).*\n?)+")
_UNCLOSED_BOLD = re.compile(r"(?<!\d)\*\*|\*\*(?!\d)")


def card_paragraphs(props: Properties, text: str, look: Look) -> list[Sized]:
    paragraphs: list[Sized] = []
    for block in (block for block in _BLOCK.finditer(text) if block[0].strip()):
        spans = _spans(props, block["item"] or block[0].strip("\n"), look)
        sized = Sized(Paragraph(spans, look.style), look.size, look.floor)
        sized.gap_before = 0 if paragraphs else look.gap
        if block["item"]:
            sized.bullet = Paragraph([Span("•", look.shaper, look.lettering.color)], look.style)
        paragraphs.append(sized)
    return paragraphs


def marked_spans(props: Properties, text: str, look: Look) -> list[Span]:
    """For a text that is no Markdown, but has a cell's styles or a formula."""
    return spans_of(props.resources, [text_token(text)], look.lettering, props.ink, lambda *_: None)


@cache
def _parser(quotes: tuple[str, ...]) -> MarkdownIt:
    return new_parser("smartquotes", quotes=quotes)


def _spans(props: Properties, text: str, look: Look) -> list[Span]:
    resources, dialect = props.resources, dialect_of(props.resources)
    tokens = _parser(dialect.quotes).parseInline(text, {"dialect": dialect})[0].children or []
    for words in (token.content for token in tokens if token.type == "text"):
        _warn_of_slips(resources, words, dialect.icons)
    if resources.theme.keywords:
        tokens = list(with_keywords(resources, tokens))
        resources.keywords_on_cards.update(keywords_in(resources, tokens))
    return spans_of(resources, tokens, look.lettering, props.ink, lambda *_: None)


def _warn_of_slips(resources: Resources, words: str, icons: frozenset[str]) -> None:
    warn, blame = resources.problems.warn, resources.evaluator.whereabouts
    if _UNCLOSED_BOLD.search(words):
        hint = "Put ** on both sides of bold words."
        warn("markdown", 'a "**" is not closed, and will print', hint, blame("**"))
    for found in ICON.finditer(words):
        if near := nearest(found[1], icons):
            message, hint = f"{found[0]} is no icon, and will print", f"Did you mean :{near}:?"
            warn("markdown", message, hint, blame(found[0]))
