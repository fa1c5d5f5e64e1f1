"""Markdown's inline part (bold, italics, links, :icons: and placed pictures) as spans of text."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.compose.resources import Lettering, Resources
from generator.drawing.items import Face
from generator.kit.folders import NoSuchFile
from generator.problems import Unplaced
from generator.text.words import Span

# `place` and its kin leave "@[3]" in the text, to stand for the third picture.
_OWN_SIGNS = re.compile(
    r"(?<!\w):(?P<icon>[a-z][a-z0-9-]*):|@\[(?P<picture>\d{1,7})\]|(?P<hardbreak><br>)"
)
_ICON_HEIGHT = 1.15


def _own_sign(state: StateInline, silent: bool) -> bool:
    found = _OWN_SIGNS.match(state.src, state.pos, state.posMax)
    if not found or not found.lastgroup:
        return False
    if not silent:
        state.push(found.lastgroup, "", 0).content = found[found.lastgroup]
    state.pos = found.end()
    return True


def new_parser(*rules: str) -> MarkdownIt:
    """The "zero" preset leaves HTML as the text that it is."""
    parser = MarkdownIt("zero", {"typographer": True}).enable(["emphasis", "escape", *rules])
    parser.inline.ruler.before("emphasis", "own_sign", _own_sign)
    return parser


@cache
def _card_parser() -> MarkdownIt:
    return new_parser()


def card_spans(resources: Resources, text: str, lettering: Lettering) -> list[Span]:
    tokens = _card_parser().parseInline(text)[0].children or []
    if any("**" in token.content for token in tokens):
        hint, place = "Put ** on both sides of bold words.", resources.evaluator.blame("**")
        resources.problems.warn("markdown", 'a "**" is not closed, and will print', hint, place)
    return list(spans_of(resources, tokens, lettering, lambda _: None))


def _icon(resources: Resources, name: str) -> Face:
    try:
        return resources.art(f"icons/{name}")
    except NoSuchFile as missing:
        near = missing.closest and missing.closest.removeprefix("icons/")
        hint = f"Did you mean :{near}:?" if near else f"Add templates/art/icons/{name}.svg."
        raise Unplaced("reference", f"there is no icon :{name}:", hint, f":{name}:") from None


def spans_of(
    resources: Resources,
    tokens: Sequence[Token],
    lettering: Lettering,
    picture: Callable[[int], Face | None],
) -> Iterator[Span]:
    """`picture` gives a placed picture, measured in ems."""
    depth = {"strong": int(lettering.bold), "em": int(lettering.italic)}
    link = ""
    for token in tokens:
        if token.tag in depth:
            depth[token.tag] += token.nesting
            continue
        if token.tag == "a":
            target = str(token.attrs.get("href", ""))
            link = unquote(target[1:]) if target.startswith("#") else ""
            continue
        shaper = resources.shaper(
            lettering.font, depth["strong"] > 0, depth["em"] == 1, lettering.tracking
        )
        text: Any = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
        face = None
        if token.type == "image":
            message, source = "Markdown's own pictures are not read", str(token.attrs["src"])
            raise Unplaced("template", message, f"Write {{{{ art('{source}') }}}}.", "![")
        if token.type == "icon":
            icon = _icon(resources, token.content)
            face = icon.scaled(_ICON_HEIGHT / icon.height)
        elif token.type == "picture":
            face, text = picture(int(token.content)), f"@[{token.content}]"
        if text:
            yield Span(text, shaper, lettering.color, face, link)
