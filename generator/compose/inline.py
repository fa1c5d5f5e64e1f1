"""Markdown's inline part (bold, italics, colours, code, links, :icons:, pictures) as spans."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.compose.resources import Lettering, Resources
from generator.compose.stand_ins import stand_in_picture
from generator.compose.styled_words import STYLED, restyled, styled_rule, with_styles
from generator.drawing.ink import Ink
from generator.drawing.items import Color, Face
from generator.drawing.roles import described
from generator.maths.typed import LATEX, is_latex
from generator.problems import Refusal, Unplaced, nearest
from generator.sources.files import MARKDOWN_SUFFIXES
from generator.sources.styled import FORMULA, PLAIN, CellStyle, as_formula, formula_in, styled_runs
from generator.sources.values import place_of
from generator.text.library import FontStyle
from generator.text.words import Span

_LINE_BREAK = re.compile(r"<br ?/?>")
# Any :name: is an icon if the kit has its file. A name that matches _SURELY_AN_ICON is one even
# with no file, so that a typo is reported.
ICON = re.compile(r"(?!(?<=\d):\d+:\d):([\w-]+):")
_SURELY_AN_ICON = re.compile(r"(?<!\w):[a-z][a-z0-9-]*:")
_EMOJI = re.compile(r":(?:[a-z]\w*|[+-]1|100):")
# Asterisks that mean "times": beside a number, or between letters that stand alone.
_TIMES = re.compile(
    r"(?<=[0-9A-Za-z)])\*(?=\d)|(?<=\d)\*(?=[A-Za-z(])|(?<=\d)\*\*(?=\d)"
    r"|(?<=[A-Za-z])(?<![\w*][A-Za-z])\*(?=[A-Za-z]\b)"
)
# Data in a document comes escaped, and Markdown reads no escapes in code.
_ESCAPE = re.compile(r"&#\d{2,3};")
_ICON_HEIGHT = 1.15
# In ems above the baseline.
_STRIKE, _UNDERLINE = 0.31, -0.1
_MANNERS = ("strong", "em", "s", "u", "tt", "sub", "sup")
# By language: what opens and closes a quotation, and one inside it.
_QUOTES = {
    "en": "“”‘’",
    **dict.fromkeys(["de", "cs", "sk", "sl", "is"], "„“‚‘"),
    **dict.fromkeys(["pl", "hu", "ro"], "„”«»"),
    **dict.fromkeys(["es", "it", "el", "no", "nb", "ru", "uk"], "«»“”"),
    **dict.fromkeys(["sv", "fi"], "””’’"),
    "fr": ("«\xa0", "\xa0»", "“", "”"),
}
# Gives a placed picture or a Markdown image, measured in ems. If the second argument is true, the
# picture leaves room for words beside it.
PictureOf = Callable[[Token, bool], Face | None]


def _own_sign(state: StateInline, silent: bool) -> bool:
    text, start, end = state.src, state.pos, state.posMax
    if found := _LINE_BREAK.match(text, start, end):
        kind, content = "hardbreak", ""
    elif (found := ICON.match(text, start, end)) and (name := _icon_name(found, state)):
        kind, content = "icon", name
    elif (found := _EMOJI.match(text, start, end)) and (emoji := _emoji(found[0], state)):
        kind, content = "text", emoji
    elif found := _TIMES.match(text, start, end):
        kind, content = "text", found[0]
    else:
        return False
    if not silent:
        state.push(kind, "", 0).content = content
    state.pos = found.end()
    return True


def _maths(state: StateInline, silent: bool) -> bool:
    found = LATEX.match(state.src, state.pos, state.posMax)
    # A kit of format 1 could only have meant brackets by \(a\).
    if not (found and is_latex(found, needs_sign=not state.env["dialect"].is_github)):
        return False
    if not silent:
        state.push("text", "", 0).content = as_formula(*map(unescape, found.group(0, "latex")))
    state.pos = found.end()
    return True


def _icon_name(found: re.Match[str], state: StateInline) -> str | None:
    name, icons = found[1], state.env["dialect"].icons
    if name in icons:
        return name
    alike = (icon for icon in sorted(icons) if icon.casefold() == name.casefold())
    is_meant = _SURELY_AN_ICON.match(state.src, state.pos) and not state.env["dialect"].is_lone
    return next(alike, name if is_meant else None)


def _emoji(code: str, state: StateInline) -> str:
    """A lone file has no icons, so its :game_die: means what it does on GitHub."""
    if not state.env["dialect"].is_lone:
        return ""
    import emoji

    return "" if (found := emoji.emojize(code, language="alias")) == code else found


class Dialect(NamedTuple):
    """What a kit adds to Markdown."""

    icons: frozenset[str]
    quotes: tuple[str, ...]
    # False in format 1, whose documents must keep their lines.
    is_github: bool
    # A lone file, which was probably written for something else.
    is_lone: bool


def dialect_of(resources: Resources) -> Dialect:
    kit = resources.kit
    quotes = _QUOTES.get(kit.spec.language.lower().partition("-")[0], _QUOTES["en"])
    is_lone = kit.path.suffix.lower() in MARKDOWN_SUFFIXES and kit.path != kit.folders.kit
    return Dialect(resources.icons, tuple(quotes), kit.spec.format > 1, is_lone)


def new_parser(*rules: str, quotes: Sequence[str] = _QUOTES["en"]) -> MarkdownIt:
    """The "zero" preset leaves HTML as the text that it is."""
    parser = MarkdownIt("zero", {"typographer": True, "quotes": quotes})
    parser.enable(["emphasis", "escape", *rules])
    parser.inline.ruler.before("escape", "maths", _maths)
    parser.inline.ruler.before("emphasis", "own_sign", _own_sign)
    parser.inline.ruler.before("emphasis", "styled", styled_rule)
    return parser


def _icon(resources: Resources, name: str, ink: Ink, color: Color) -> Face:
    """Measured in ems. `color` is that of the words around it."""
    try:
        if named := resources.theme.icons.get(name):
            recolor = color if named.recolor == "text" else resources.recoloring(named.recolor)
            icon = resources.art(named.art, ink, recolor)
        elif name in resources.icons:
            icon = resources.art(f"icons/{name}")
        else:
            near = nearest(name, resources.icons)
            hint = f"Did you mean :{near}:?" if near else f"Add templates/art/icons/{name}.svg."
            message = f"there is no icon :{name}:"
            raise Unplaced("reference", message, hint, f":{name}:").at(place_of(name))
    except Refusal as refusal:
        if not resources.kit.options.draft:
            raise
        resources.problems.record(refusal, resources.evaluator.whereabouts(f":{name}:"))
        icon = stand_in_picture(resources, refusal, 4 * len(name) + 6, 11)
    words = named.alt if named and named.alt is not None else re.sub("[-_]", " ", name)
    return described(icon.scaled(_ICON_HEIGHT / icon.height), words)


def spans_of(
    resources: Resources, tokens: Sequence[Token], usual: Lettering, ink: Ink, picture: PictureOf
) -> list[Span]:
    """A "tag" token attaches to the next span, or to the end of the last if none follows."""
    depth, letterings, spans = dict.fromkeys(_MANNERS, 0), [usual], list[Span]()
    link, cell, tokens = "", PLAIN, list(with_styles(resources, tokens))
    tags: tuple[object, ...] = ()
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        lettering = letterings[-1]
        if token.tag in depth:
            depth[token.tag] += token.nesting
            continue
        if token.tag == "a":
            link = _link(str(token.attrs.get("href", "")))
            continue
        if token.type == "tag":
            tags += (token.meta["tag"],)
            continue
        if token.tag == STYLED:
            if token.nesting > 0:
                letterings.append(restyled(resources, lettering, token.info, ink))
            else:
                letterings.pop()
            continue
        text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
        face, is_code = None, token.type == "code_inline" or depth["tt"] > 0
        if token.type == "icon":
            face = _icon(resources, token.content, ink, lettering.color)
        elif token.type in ("picture", "image"):
            is_followed = bool(
                following and following.content[:1].strip() and following.type == "text"
            )
            face = picture(token, is_followed)
            text = f"@[{token.content}]" if face or token.type == "picture" else ""
        elif token.type == "code_inline":
            text = _ESCAPE.sub(lambda sign: unescape(sign[0]), text)
        rise = 1 if depth["sup"] else -1 if depth["sub"] else 0
        rule = _STRIKE if depth["s"] else _UNDERLINE if depth["u"] else None
        for words, style in styled_runs(text, cell):
            cell = style
            if words:
                style = style._replace(rise=rise) if rise else style
                font = _font(lettering, style, is_code, depth["em"], depth["strong"])
                shaper = resources.shaper(font, lettering.tracking)
                span = Span(words, shaper, lettering.color, face, link, is_code, rule, tags)
                spans += [span] if words.isascii() else _with_formulas(resources, span)
                tags = ()
    if tags and spans:
        spans[-1].end_tags = tags
    return spans


def _with_formulas(resources: Resources, span: Span) -> list[Span]:
    spans, start = [], 0
    for found in FORMULA.finditer(span.text):
        typed, latex = formula_in(found)
        face = resources.formula(typed, latex, span.shaper, span.color)
        spans.append(replace(span, text=span.text[start : found.start()], tags=()))
        spans.append(replace(span, text=typed, picture=face, tags=()))
        start = found.end()
    spans = [each for each in (*spans, replace(span, text=span.text[start:], tags=())) if each.text]
    spans[0].tags = span.tags
    return spans


@lru_cache(maxsize=512)
def _font(usual: Lettering, cell: CellStyle, is_code: bool, em: int, strong: int) -> FontStyle:
    """`em` and `strong` are the nesting depths of those tags around the text."""
    own = usual._replace(font="code" if is_code else usual.font, italic=em + usual.italic == 1)
    return own.style(cell._replace(bold=cell.bold or strong > 0))


def _link(target: str) -> str:
    """The target if it is an anchor or a web address. Links to other files give ""."""
    if target.startswith("#"):
        return unquote(target) if target[1:] else ""
    return target if re.match(r"(?i)https?://|mailto:", target) else ""
