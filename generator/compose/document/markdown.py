"""A document's Markdown as a tree, with `:::` boxes, `+++` column breaks and `:::!` commands."""

import json
import re
from functools import cache, lru_cache
from html import unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from generator import limits
from generator.compose.inline import Dialect, new_parser
from generator.problems import Unplaced, quoted

_FENCE = re.compile(r"(?P<column>\+\+\+)|:::(?P<command>!)?\s*(?P<words>[\w\s.-]*)")
# A style's name or a column's share may come from an expression, which escapes its - . and _.
_ESCAPED = re.compile(r"&#(45|46|95);")
# Comments, and a block of settings for a web site at the top. In code they print as typed.
_UNPRINTED = re.compile(
    r"(?P<code>^```.*?^```|`[^`\n]+`)|<!--.*?-->|\A---\n(?:\w+:[^\n]*\n(?:[ -] [^\n]*\n)*)+---$",
    re.DOTALL | re.MULTILINE,
)


def _fence(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()
    found = text[:1] in ":+" and _FENCE.fullmatch(_ESCAPED.sub(lambda n: chr(int(n[1])), text))
    if not found:
        return False
    if not silent:
        if found["column"] or found["command"]:
            token = state.push("column" if found["column"] else "command", "", 0)
        elif found["words"]:
            token = state.push("box_open", "", 1)
        else:
            token = state.push("box_close", "", -1)
        token.info, token.markup, token.map = found["words"] or "", text, [line, line + 1]
        state.line = line + 1
    return True


@cache
def _inline_parser(quotes: tuple[str, ...]) -> MarkdownIt:
    rules = "newline", "entity", "link", "image", "autolink", "backticks", "smartquotes"
    return new_parser(*rules, quotes=quotes)


@cache
def _block_parser(has_underlined_headings: bool) -> MarkdownIt:
    """It leaves each block's words unread: most of a record's blocks have been set already."""
    rules = ["heading", "list", "table", "blockquote", "hr", "fence", "reference"]
    parser = new_parser(*rules, *["lheading"] * has_underlined_headings).disable("inline")
    parser.options["maxNesting"] = 2 * limits.NESTING
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "fence_of_ours", _fence, {"alt": interrupts})
    return parser


def parse(text: str, dialect: Dialect) -> list[SyntaxTreeNode]:
    text = _UNPRINTED.sub(lambda found: found["code"] or "\n" * found[0].count("\n"), text)
    # "---" under a line is a rule, unless the document underlines its headings with "===" too.
    parser, found = _block_parser("\n===" in text), dict[str, Any]()
    tokens, opened = parser.parse(text, found), []
    references = json.dumps(found.get("references", {}))
    words, line = "", 0
    for token in tokens:
        token.meta, line = (
            {"dialect": dialect, "references": references},
            token.map[0] if token.map else line,
        )
        words = token.content or words
        if token.nesting > 0:
            opened.append(token)
        elif token.nesting < 0:
            if not opened or (token.type == "box_close") != (opened[-1].type == "box_open"):
                message = (
                    f'a ":::" after {quoted(unescape(words[-60:]))} closes nothing,'
                    " or is inside a list that its box is not in"
                )
                raise Unplaced("template", message, "Remove it, or line it up.", ":::").near(line)
            opened.pop()
        if len(opened) > limits.NESTING:
            message = f"boxes and lists are nested more than {limits.NESTING} deep"
            raise Unplaced("limit", message, 'Close each box with ":::".', opened[-1].markup).near(
                line
            )
    if opened:
        message = f'"{opened[-1].markup}" is never closed'
        hint, start = 'End it with a line of ":::".', (opened[-1].map or [line])[0]
        raise Unplaced("template", message, hint, opened[-1].markup).near(start)
    return SyntaxTreeNode(tokens).children


def inline_tokens(node: SyntaxTreeNode) -> list[Token]:
    """The words of a paragraph, a heading or a cell."""
    inline = node.children[0].token if node.children else None
    return _words(inline.content, **inline.meta) if inline else []


@lru_cache(maxsize=4096)
def _words(text: str, dialect: Dialect, references: str) -> list[Token]:
    """The references come as JSON, which a cache can compare."""
    known = {"icons": dialect.icons, "references": json.loads(references)}
    return _inline_parser(dialect.quotes).parseInline(text, known)[0].children or []


def first_line(node: SyntaxTreeNode) -> int:
    """Of the filled-in Markdown, from 0. A table's cell has that of its row."""
    return (
        node.map[0]
        if node.map
        else first_line(node.parent)
        if node.parent and not node.parent.is_root
        else 0
    )
