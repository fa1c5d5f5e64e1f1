"""HTML's tags within a line, as the tokens that Markdown would have given."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from html import unescape
from typing import Any

from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from generator.art.colors import is_color
from generator.compose.markdown.tree import text_token, within
from generator.compose.styled_words import STYLED

Attributes = Mapping[str, str]
_MANNERS = {
    **dict.fromkeys(["b", "strong"], "strong"),
    **dict.fromkeys(["i", "em", "cite", "dfn", "var"], "em"),
    **dict.fromkeys(["s", "del", "strike"], "s"),
    **dict.fromkeys(["u", "ins"], "u"),
    **dict.fromkeys(["code", "kbd", "samp", "tt"], "tt"),
    "sub": "sub",
    "sup": "sup",
}
VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
# A browser shows nothing of what these hold.
UNSEEN = frozenset("head iframe noembed noframes script style svg template title".split())
BLOCKS = frozenset([*block_names, "pre"])
_KNOWN = frozenset([*_MANNERS, *VOID, *UNSEEN, *BLOCKS, "a", "font", "span"])
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)(.*)>", re.DOTALL)
_ATTRIBUTE = re.compile(r"""([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?""")
# GitHub prints these tags as text. So do we, unless they have a closing tag.
_FILTERED = re.compile(
    r"(?i)<(?=(iframe|noembed|noframes|plaintext|script|style|textarea|title|xmp)\b)"
)
TICKS = {False: "☐", True: "☑"}


def is_tag(name: str, closed: Collection[str]) -> bool:
    """<your name> is more likely a blank to fill in, since nothing closes it."""
    return name.lower() in _KNOWN or name.lower() in closed


def filtered(html: str, closed: Collection[str]) -> str:
    return _FILTERED.sub(lambda found: "<" if found[1].lower() in closed else "&lt;", html)


def css_of(attributes: Attributes) -> dict[str, str]:
    pairs = (each.partition(":") for each in attributes.get("style", "").lower().split(";"))
    return {key.strip(): value.replace("!important", "").strip() for key, _, value in pairs}


def look_of(tag: str, attributes: Attributes) -> dict[str, Any]:
    """The tag's alignment, colour and other styling, as the keys of a style."""
    css, look = css_of(attributes), dict[str, Any]()
    align = "center" if tag == "center" else css.get("text-align", attributes.get("align", ""))
    if align.lower() in ("left", "center", "right", "justify"):
        look["align"] = align.lower()
    if is_color(color := css.get("color", attributes.get("color", ""))):
        look["color"] = color
    if _MANNERS.get(tag) == "strong" or re.fullmatch(
        r"bold\w*|[6-9]00", css.get("font-weight", "")
    ):
        look["bold"] = True
    if _MANNERS.get(tag) == "em" or css.get("font-style") == "italic":
        look["italic"] = True
    return look


def anchor_of(tag: str, attributes: Attributes) -> str:
    return attributes.get("id") or attributes.get("name", "") * (tag == "a")


class InlineTags:
    """Tags may close in any order, or never."""

    def __init__(self) -> None:
        # Each open tag, with the tokens that close it.
        self.open: list[tuple[str, list[Token]]] = []

    def start(self, tag: str, attributes: Attributes) -> list[Token]:
        anchor = anchor_of(tag, attributes)
        tokens = [Token("attributes", "", 0, {"id": anchor}, info="html")] * bool(anchor)
        if tag in VOID:
            return tokens + _void(tag, attributes)
        look, line = look_of(tag, attributes), css_of(attributes).get("text-decoration", "")
        manners = {_MANNERS.get(tag), "strong" * ("bold" in look), "em" * ("italic" in look)}
        manners |= {"u" * ("underline" in line), "s" * ("line-through" in line)}
        pairs = [within(manner) for manner in sorted(filter(None, manners))]
        if "color" in look:
            opening = Token("styled_open", STYLED, 1, info=look["color"])
            pairs.append([opening, Token("styled_close", STYLED, -1)])
        if tag == "a" and "href" in attributes:
            pairs.append(within("a", href=attributes["href"]))
        self.open.append((tag, [closing for _, closing in reversed(pairs)]))
        return tokens + [opening for opening, _ in pairs]

    def end(self, tag: str) -> list[Token]:
        found = [index for index, (name, _) in enumerate(self.open) if name == tag]
        return self.open.pop(found[-1])[1] if found else []

    def finish(self) -> list[Token]:
        still_open, self.open = self.open, []
        return [token for _, closings in reversed(still_open) for token in closings]


def _void(tag: str, attributes: Attributes) -> list[Token]:
    if tag == "br":
        return [Token("hardbreak", "br", 0)]
    if tag == "input" and attributes.get("type") == "checkbox":
        return [text_token(TICKS["checked" in attributes])]
    if tag != "img":
        return []
    css, own = css_of(attributes), {"src": attributes.get("src", "")}
    for side in ("width", "height"):
        if found := re.fullmatch(
            r"([\d.]+)(px|%|pt|mm|cm|in|)", css.get(side) or attributes.get(side, "")
        ):
            own[side] = found[1] + (found[2] or "px")
    if (side := css.get("float", attributes.get("align", "")).lower()) in ("left", "right"):
        own["float"] = side
    return [Token("image", "img", 0, {**own}, meta={"alt": attributes.get("alt")})]


def without_html(tokens: Sequence[Token], closed: Collection[str]) -> Iterator[Token]:
    """Turns inline HTML into tokens. Block tags, as of a list in a table cell, start new lines."""
    tags, hidden, numbers = InlineTags(), "", list[int | None]()
    has_words = needs_line = False
    for token in tokens:
        own = [token]
        if token.type == "html_inline" and filtered(token.content, closed) != token.content:
            own = [text_token(token.content)]
        elif token.type == "html_inline":
            if not (found := _TAG.fullmatch(token.content)):
                continue
            is_end, tag = bool(found[1]), found[2].lower()
            pairs = _ATTRIBUTE.findall(found[3])
            attributes = {key.lower(): unescape("".join(value)) for key, *value in pairs}
            if tag in UNSEEN and tag in closed:
                hidden = "" if is_end else tag
            own = tags.end(tag) if is_end else tags.start(tag, attributes)
            needs_line |= tag in BLOCKS and has_words
            if not is_tag(tag, closed):
                own = [Token("stray_tag", "", 0, content=token.content)]
            elif tag in ("ul", "ol"):
                numbers = numbers[:-1] if is_end else [*numbers, 0 if tag == "ol" else None]
            elif tag == "li" and not is_end:
                numbers[-1:] = [None if (n := [None, *numbers][-1]) is None else n + 1]
                own.append(text_token(f"{numbers[-1]}.\xa0" if numbers[-1] else "•\xa0"))
        for each in own:
            is_shown = bool(each.content.strip()) or each.type == "image"
            is_space = not (is_shown or each.nesting or each.attrs)
            if (hidden and not each.nesting) or (needs_line and is_space):
                continue
            if is_shown and needs_line:
                yield Token("hardbreak", "br", 0)
            has_words, needs_line = has_words or is_shown, needs_line and not is_shown
            yield each
    yield from tags.finish()
