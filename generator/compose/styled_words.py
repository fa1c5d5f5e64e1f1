"""Words in a colour or as a keyword: typed as [words]{name}, or found in the theme."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.compose.resources import Lettering, Resources
from generator.drawing.ink import Ink
from generator.kit.models.theme import Keyword
from generator.problems import Refusal, suggest

# The tag of [words]{name}, where the name is a colour or a keyword.
STYLED = "span"
_STYLE_NAME = re.compile(r"\{([#\w][\w -]{0,60})\}")


def styled_rule(state: StateInline, silent: bool) -> bool:
    start, limit = state.pos, state.posMax
    if state.src[start] != "[" or "]{" not in state.src:
        return False
    end = state.md.helpers.parseLinkLabel(state, start)
    if end < 0 or not (name := _STYLE_NAME.match(state.src, end + 1, limit)):
        return False
    if not silent:
        state.push("styled_open", STYLED, 1).info = name[1]
        state.pos, state.posMax = start + 1, end
        state.md.inline.tokenize(state)
        state.push("styled_close", STYLED, -1)
    state.pos, state.posMax = name.end(), limit
    return True


def with_styles(resources: Resources, tokens: Sequence[Token]) -> Iterator[Token]:
    """A keyword gets its icon. A name that is neither keyword nor colour prints as typed."""
    unknown: list[str] = []
    for token in tokens:
        if token.type == "styled_open":
            unknown.append("" if _is_style(resources, token.info) else token.info)
            yield Token("text", "", 0, content="[") if unknown[-1] else token
            if (keyword := resources.theme.keywords.get(token.info)) and keyword.icon:
                yield Token("icon", "", 0, content=keyword.icon)
                yield Token("text", "", 0, content="\xa0")
        elif token.type == "styled_close" and (name := unknown.pop()):
            yield Token("text", "", 0, content=f"]{{{name}}}")
        else:
            yield token


def _is_style(resources: Resources, name: str) -> bool:
    try:
        return name in resources.theme.keywords or bool(resources.color(name))
    except Refusal:
        message = f"{{{name}}} is no colour or keyword, and will print"
        hint = suggest(name, [*resources.theme.colors, *resources.theme.keywords])
        place = resources.evaluator.whereabouts(f"]{{{name}}}")
        resources.problems.warn("markdown", message, hint, place)
        return False


def restyled(resources: Resources, lettering: Lettering, name: str, ink: Ink) -> Lettering:
    keyword = resources.theme.keywords.get(name) or Keyword(color=name)
    color = resources.color(keyword.color)
    return lettering._replace(
        color=ink.text(color) if color else lettering.color,
        bold=lettering.bold or keyword.bold,
        italic=lettering.italic or keyword.italic,
    )


def with_keywords(resources: Resources, tokens: Sequence[Token]) -> Iterator[Token]:
    """Each keyword as if it had been typed as [word]{keyword}, unless it is styled already."""
    keywords = resources.theme.keywords.items()
    names = {form: name for name, keyword in keywords for form in (name, *keyword.also) if form}
    depth = 0
    for token in tokens:
        depth += token.nesting * (token.tag == STYLED)
        if token.type != "text" or depth:
            yield token
            continue
        for index, words in enumerate(_any_of(tuple(names)).split(token.content)):
            text = Token("text", "", 0, content=words)
            if index % 2:
                yield Token("styled_open", STYLED, 1, info=names[words])
                yield from (text, Token("styled_close", STYLED, -1))
            elif words:
                yield text


def keywords_in(resources: Resources, tokens: Sequence[Token]) -> dict[str, str]:
    """Maps each keyword in the tokens to the text that is styled with it."""
    return {
        token.info: following.content
        for token, following in pairwise(tokens)
        if token.type == "styled_open" and token.info in resources.theme.keywords
    }


@lru_cache(maxsize=8)
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")
