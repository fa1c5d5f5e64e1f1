"""The words of a document's paragraph, heading or cell, as tokens."""

import json
import re
from functools import cache, lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.compose.inline import Dialect, new_parser
from generator.compose.markdown.html_inline import without_html
from generator.compose.markdown.signs import (
    attributes_rule,
    marked_words_rule,
    note_rule,
    placeholder_rule,
)

_ADDRESS = re.compile(r"://|www\.|@\w")
# Text with none of these has no Markdown in it.
_SIGNS = re.compile(r"""[\\`*_~\[\]<&:@{'"\n]|www\.""")


class Setting(NamedTuple):
    """What the rest of a document means for its words, in forms that a cache can compare."""

    dialect: Dialect
    # The addresses of [links], as JSON.
    references: str
    # The HTML tags that are closed somewhere.
    closed: frozenset[str]


@cache
def _parser(dialect: Dialect, finds_addresses: bool) -> MarkdownIt:
    rules = "newline entity link image autolink backticks smartquotes html_inline strikethrough"
    parser = new_parser(*rules.split(), quotes=dialect.quotes)
    parser.options.update({"html": True, "strikethrough_single_tilde": dialect.is_github})
    for rule in (placeholder_rule, attributes_rule, note_rule):
        parser.inline.ruler.before("link", rule.__name__, rule)
    # [barn]{.index} must be seen before [barn]{red} is.
    parser.inline.ruler.before("styled", "marked", marked_words_rule)
    if finds_addresses:
        from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

        parser.use(gfm_autolink_plugin)
    return parser


@lru_cache(maxsize=4096)
def words_of(setting: Setting, text: str) -> list[Token]:
    if not _SIGNS.search(text):
        return [Token("text", "", 0, content=text)] * bool(text)
    dialect = setting.dialect
    known = {"dialect": dialect, "references": json.loads(setting.references)}
    parser = _parser(dialect, dialect.is_github and bool(_ADDRESS.search(text)))
    tokens = parser.parseInline(text, known)[0].children or []
    tokens = list(without_html(tokens, setting.closed)) if "<" in text else tokens
    return _with_pictures_attributes(tokens) if "{" in text else tokens


def _with_pictures_attributes(tokens: list[Token]) -> list[Token]:
    """What stands in braces straight after a picture belongs to it."""
    kept: list[Token] = []
    for token in tokens:
        is_own = token.type == "attributes" and not token.info
        if is_own and kept and kept[-1].type in ("image", "picture"):
            kept[-1] = kept[-1].copy(attrs={**kept[-1].attrs, **token.attrs})
        else:
            kept.append(token)
    return kept


@cache
def _plain_parser() -> MarkdownIt:
    parser = new_parser("entity").disable(["emphasis", "escape", "styled", "maths"])
    parser.inline.ruler.push("placeholder", placeholder_rule)
    return parser


def words_between_tags(dialect: Dialect, text: str) -> list[Token]:
    """In a block of HTML there is no Markdown, but there are icons and placed pictures."""
    return _plain_parser().parseInline(text, {"dialect": dialect})[0].children or []
