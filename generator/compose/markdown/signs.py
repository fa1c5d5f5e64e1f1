"""What a document adds to a line of Markdown: placeholders, {attributes} and footnotes' marks."""

import re
from html import unescape

from markdown_it.rules_inline import StateInline

from generator.art.colors import is_color

# `place` and its kin leave "@[3]" for the third picture. `Quoted` leaves a number and its anchor.
_PLACEHOLDER = re.compile(r"@\[(?:(\d{1,7})|((?:[0-7][\da-f])*)#((?:[\da-f]{2})*))\]")
_NAME = r"(?:[\w:.-]|&#\d+;)+"
_ATTRIBUTE = re.compile(
    rf"#(?P<id>{_NAME})|\.(?P<style>[^\W\d](?:[\w-]|&#\d+;)*)"
    r"""|(?P<key>area|index|width|height)=(?:"(?P<quoted>[^"\n]*)"|(?P<bare>[^\s"{}]+))"""
)
_ONE = re.sub(r"\?P<\w+>", "?:", _ATTRIBUTE.pattern)
ATTRIBUTES = re.compile(rf"\{{(?:{_ONE})(?: +(?:{_ONE}))* *\}}")
_NOTE = re.compile(r"\[\^([^\s\]]+)\]")


def without_placeholders(text: str) -> str:
    """A quoted number stays, and a picture leaves nothing."""
    return _PLACEHOLDER.sub(lambda found: bytes.fromhex(found[2] or "").decode(), text)


def with_numbers_plain(text: str) -> str:
    return _PLACEHOLDER.sub(lambda f: f[0] if f[1] else without_placeholders(f[0]), text)


def attributes_of(text: str) -> dict[str, str]:
    """Of "{#forts .wide width=50%}". Several styles are parted by spaces."""
    attributes: dict[str, str] = {}
    for found in _ATTRIBUTE.finditer(text):
        if found["style"]:
            attributes["class"] = f"{attributes.get('class', '')} {unescape(found['style'])}"
        else:
            value = found["id"] or found["quoted"] or found["bare"] or ""
            attributes[found["key"] or "id"] = unescape(value)
    return attributes


def placeholder_rule(state: StateInline, silent: bool) -> bool:
    if not (found := _PLACEHOLDER.match(state.src, state.pos, state.posMax)):
        return False
    if not silent and found[1]:
        state.push("picture", "", 0).content = found[1]
    elif not silent:
        token = state.push("quoted", "", 0)
        token.content, token.info = (
            bytes.fromhex(found[n]).decode(errors="ignore") for n in (2, 3)
        )
    state.pos = found.end()
    return True


def attributes_rule(state: StateInline, silent: bool) -> bool:
    if not (found := ATTRIBUTES.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        # It takes up no room, so one of the spaces around it goes.
        if not state.src[found.end() : found.end() + 1].strip():
            state.pending = state.pending.rstrip(" ")
        token = state.push("attributes", "", 0)
        token.attrs, token.markup = {**attributes_of(found[0])}, found[0]
    state.pos = found.end() + (not found.start() and state.src.startswith(" ", found.end()))
    return True


def marked_words_rule(state: StateInline, silent: bool) -> bool:
    """As in [barn]{.index}. A colour, as in [barn]{#a50}, is left to another rule."""
    start, limit = state.pos, state.posMax
    if state.src[start] != "[" or "]{" not in state.src:
        return False
    end = state.md.helpers.parseLinkLabel(state, start)
    found = ATTRIBUTES.match(state.src, end + 1, limit) if end >= 0 else None
    if not found or is_color(found[0][1:-1]):
        return False
    if not silent:
        token = state.push("attributes", "", 0)
        token.attrs, token.markup = {**attributes_of(found[0])}, found[0]
        token.content = unescape(re.sub(r"[*_`]", "", state.src[start + 1 : end]))
        state.pos, state.posMax = start + 1, end
        state.md.inline.tokenize(state)
    state.pos, state.posMax = found.end(), limit
    return True


def note_rule(state: StateInline, silent: bool) -> bool:
    found = _NOTE.match(state.src, state.pos, state.posMax)
    # A link looks silently for its own end, and gives up at any link that it finds inside it.
    if silent or not found or state.src.startswith("(", found.end()):
        return False
    token = state.push("note", "", 0)
    token.info, token.markup = unescape(found[1]).lower(), found[0]
    state.pos = found.end()
    return True
