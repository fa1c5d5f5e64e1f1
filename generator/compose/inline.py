"""Markdown's inline part (bold, italics, code, links, :icons: and pictures) as spans of text."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from html import unescape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.compose.resources import Lettering, Resources
from generator.drawing.items import Face
from generator.kit.folders import NoSuchFile
from generator.problems import Unplaced, nearest
from generator.sources.styled import PLAIN, styled_runs
from generator.text.words import Span

# `place` and its kin leave "@[3]" in the text, to stand for the third picture.
_OWN_SIGNS = re.compile(r"@\[(?P<picture>\d{1,7})\]|(?P<hardbreak><br ?/?>)")
# Any name is an icon if the kit has its file. This form is one anyway, so that a slip is found.
_ICON = re.compile(r"(?!(?<=\d):\d+:\d):([\w-]+):")
_SURELY_AN_ICON = re.compile(r"(?<!\w):[a-z][a-z0-9-]*:")
# Asterisks that mean "times": beside a number, or between letters that stand alone.
_TIMES = re.compile(
    r"(?<=[0-9A-Za-z)])\*(?=\d)|(?<=\d)\*(?=[A-Za-z(])|(?<=\d)\*\*(?=\d)"
    r"|(?<=[A-Za-z])(?<![\w*][A-Za-z])\*(?=[A-Za-z]\b)"
)
# Data in a document comes escaped, and Markdown reads no escapes in code.
_ESCAPE = re.compile(r"&#\d{2,3};")
_ICON_HEIGHT = 1.15
# Gives a placed picture or a Markdown image, measured in ems. True leaves room for words beside it.
PictureOf = Callable[[Token, bool], Face | None]


def _own_sign(state: StateInline, silent: bool) -> bool:
    text, start, end = state.src, state.pos, state.posMax
    if found := _OWN_SIGNS.match(text, start, end):
        kind, content = str(found.lastgroup), found[str(found.lastgroup)]
    elif (found := _ICON.match(text, start, end)) and (name := _icon_name(found, state)):
        kind, content = "icon", name
    elif found := _TIMES.match(text, start, end):
        kind, content = "text", found[0]
    else:
        return False
    if not silent:
        state.push(kind, "", 0).content = content
    state.pos = found.end()
    return True


def _icon_name(found: re.Match[str], state: StateInline) -> str | None:
    name, icons = found[1], state.env["icons"]
    if name in icons:
        return name
    alike = (icon for icon in sorted(icons) if icon.casefold() == name.casefold())
    is_meant = _SURELY_AN_ICON.match(state.src, state.pos)
    return next(alike, name if is_meant else None)


def new_parser(*rules: str) -> MarkdownIt:
    """The "zero" preset leaves HTML as the text that it is."""
    parser = MarkdownIt("zero", {"typographer": True}).enable(["emphasis", "escape", *rules])
    parser.inline.ruler.before("emphasis", "own_sign", _own_sign)
    return parser


@cache
def _card_parser() -> MarkdownIt:
    return new_parser()


def card_spans(resources: Resources, text: str, lettering: Lettering) -> list[Span]:
    icons = resources.kit.folders.icons
    tokens = _card_parser().parseInline(text, {"icons": icons})[0].children or []
    for words in (token.content for token in tokens if token.type == "text"):
        if re.search(r"(?<!\d)\*\*|\*\*(?!\d)", words):
            hint, place = "Put ** on both sides of bold words.", resources.evaluator.blame("**")
            resources.problems.warn("markdown", 'a "**" is not closed, and will print', hint, place)
        for found in _ICON.finditer(words):
            if near := nearest(found[1], icons):
                message, hint = f"{found[0]} is no icon, and will print", f"Did you mean :{near}:?"
                resources.problems.warn(
                    "markdown", message, hint, resources.evaluator.blame(found[0])
                )
    return list(spans_of(resources, tokens, lettering, lambda *_: None))


def _icon(resources: Resources, name: str) -> Face:
    try:
        return resources.art(f"icons/{name}")
    except NoSuchFile:
        near = nearest(name, resources.kit.folders.icons)
        hint = f"Did you mean :{near}:?" if near else f"Add templates/art/icons/{name}.svg."
        raise Unplaced("reference", f"there is no icon :{name}:", hint, f":{name}:") from None


def spans_of(
    resources: Resources, tokens: Sequence[Token], lettering: Lettering, picture: PictureOf
) -> Iterator[Span]:
    depth = {"strong": 0, "em": int(lettering.italic)}
    link, cell = "", PLAIN
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token.tag in depth:
            depth[token.tag] += token.nesting
            continue
        if token.tag == "a":
            link = _link(str(token.attrs.get("href", "")))
            continue
        text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
        face, is_code = None, token.type == "code_inline"
        if token.type == "icon":
            icon = _icon(resources, token.content)
            face = icon.scaled(_ICON_HEIGHT / icon.height)
        elif token.type in ("picture", "image"):
            is_followed = bool(
                following and following.content[:1].strip() and following.type == "text"
            )
            face, text = picture(token, is_followed), f"@[{token.content}]"
        elif is_code:
            text = _ESCAPE.sub(lambda sign: unescape(sign[0]), text)
        own = lettering._replace(
            font="code" if is_code else lettering.font, italic=depth["em"] == 1
        )
        for words, style in styled_runs(text, cell):
            cell = style
            if words:
                shaper = resources.shaper(
                    own.style(style._replace(bold=style.bold or depth["strong"] > 0)), own.tracking
                )
                yield Span(words, shaper, lettering.color, face, link, is_code)


def _link(target: str) -> str:
    """A heading of this document or a place on the web. Another file is nothing on paper."""
    if target.startswith("#"):
        return unquote(target) if target[1:] else ""
    return target if re.match(r"(?i)https?://|mailto:", target) else ""
