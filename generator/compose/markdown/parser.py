"""A document's Markdown as blocks, with `:::` boxes, `+++` column breaks and `:::!` commands."""

import json
import re
from collections.abc import Sequence
from functools import cache, partial
from html import unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import footnote_def

from generator import limits
from generator.compose.inline import Dialect, new_parser
from generator.compose.markdown.html_blocks import TreeBuilder
from generator.compose.markdown.html_inline import is_tag
from generator.compose.markdown.signs import ATTRIBUTES, attributes_of
from generator.compose.markdown.tidying import tidied
from generator.compose.markdown.tree import Block, Kind
from generator.compose.markdown.words import Setting, words_between_tags, words_of
from generator.problems import Unplaced, quoted

_FENCE = re.compile(r"(?P<column>\+\+\+)|:::(?P<command>!)?\s*(?P<words>[\w\s.-]*)")
# A style's name or a column's share may come from an expression, which escapes its - . and _.
_ESCAPED = re.compile(r"&#(45|46|95);")
# A block of settings for a web site.
_FRONT_MATTER = re.compile(
    r"\A---\n(?:[\w-]+:.*\n(?:(?:[ \t#]|- ).*\n|\n)*)+---$|\A\+\+\+\n\w+ *=(?s:.*?)\n\+\+\+$", re.M
)
_COMMENT = re.compile(r"(?P<code>^```.*?^```|`[^`\n]+`)|<!--.*?-->", re.DOTALL | re.MULTILINE)
# By a token's type: its kind of block, and that block's style.
_BLOCKS: dict[str, tuple[Kind, str]] = {
    "paragraph_open": ("paragraph", "p"),
    "heading_open": ("heading", ""),
    "bullet_list_open": ("bullets", "list"),
    "ordered_list_open": ("numbers", "list"),
    "list_item_open": ("item", ""),
    "table_open": ("table", "table"),
    "tr_open": ("row", ""),
    "th_open": ("cell", "th"),
    "td_open": ("cell", "td"),
    "blockquote_open": ("quote", "quote"),
    "alert_open": ("alert", ""),
    "footnote_reference_open": ("note", ""),
    "box_open": ("box", ""),
    "hr": ("hr", "hr"),
    "fence": ("code", "code"),
    "code_block": ("code", "code"),
    "column": ("column", ""),
    "command": ("command", ""),
}


def _our_fence(state: StateBlock, line: int) -> tuple[re.Match[str] | None, str]:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()
    if not text.startswith((":::", "+++")):
        return None, text
    plain = _ESCAPED.sub(lambda n: chr(int(n[1])), ATTRIBUTES.sub("", text))
    return _FENCE.fullmatch(plain), text


def _fence(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    found, text = _our_fence(state, line)
    if found and not silent:
        if found["column"] or found["command"]:
            token = state.push("column" if found["column"] else "command", "", 0)
        elif text != ":::":
            token = state.push("box_open", "", 1)
        else:
            token = state.push("box_close", "", -1)
        token.info, token.markup, token.map = found["words"] or "", text, [line, line + 1]
        state.line = line + 1
    return bool(found)


def _html(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """As Markdown's own rule, but a box's fence ends the block too."""
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith("<", start):
        return False
    name = re.sub(r"(?s)^</?|[^\w-].*", "", state.src[start : start + 40])
    # A line break on a line of its own must not turn the Markdown below it into plain text.
    is_bare_break = re.match(r"<br ?/?>", state.src[start : start + 6])
    if is_bare_break or not (state.env["is_github"] or is_tag(name, state.env["closed"])):
        return False
    if not html_block(state, line, end, silent):
        return False
    fences = () if silent else (n for n in range(line, state.line) if _our_fence(state, n)[0])
    if (fence := next(iter(fences), None)) and name:
        state.tokens.pop()
        html_block(state, line, fence, silent)
    return True


@cache
def _parser(has_underlined_headings: bool, has_indented_code: bool) -> MarkdownIt:
    rules = ["heading", "list", "table", "blockquote", "hr", "fence", "reference", "html_block"]
    rules += ["lheading"] * has_underlined_headings + ["code"] * has_indented_code
    parser = new_parser(*rules).disable("inline")
    parser.options.update({"html": True, "tasklists": True, "alerts": True})
    parser.options["maxNesting"] = 2 * limits.NESTING
    ruler, interrupts = parser.block.ruler, ["paragraph", "reference", "blockquote"]
    ruler.before("table", "fence_of_ours", _fence, {"alt": [*interrupts, "list"]})
    ruler.before("reference", "footnote", footnote_def, {"alt": interrupts[:2]})
    ruler.at("html_block", _html, {"alt": interrupts})
    return parser


def parse(text: str, dialect: Dialect, has_statements: bool) -> list[Block]:
    """With `has_statements`, the template had {% %}, inside which format 1 let text be indented."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    parser = _parser(True, True)
    if not dialect.is_github:
        text = _COMMENT.sub(lambda found: found["code"] or "\n" * found[0].count("\n"), text)
        # "---" under a line is a rule, unless the document underlines its headings with "===" too.
        parser = _parser("\n===" in text, not (has_statements or re.search(":::[^!]", text)))
    closed = frozenset(name.lower() for name in re.findall(r"</([\w-]+)", text))
    found: dict[str, Any] = {"is_github": dialect.is_github, "closed": closed}
    tokens = parser.parse(text, found)
    _refuse_stray_fences(tokens)
    read = partial(words_of, Setting(dialect, json.dumps(found.get("references", {})), closed))
    builder = TreeBuilder(partial(words_between_tags, dialect), closed)
    line, end, opened = 0, 0, list[bool]()
    for token in tokens:
        line, end = token.map or (line, end)
        if token.type == "html_block":
            builder.add_html(token.content, line, end)
        elif token.type == "inline" and opened[-1]:
            builder.innermost.text, builder.innermost.read = token.content, read
        elif token.nesting < 0 and opened.pop():
            builder.close_markdown(end)
        elif token.nesting >= 0:
            opened += [token.type in _BLOCKS] * token.nesting
            if token.type in _BLOCKS:
                block = _block(token, line, end)
                builder.open(block) if token.nesting else builder.add(block)
    return tidied(builder.finish(end))


def _block(token: Token, line: int, end: int) -> Block:
    kind, style = _BLOCKS[token.type]
    style = "item" if token.hidden and kind == "paragraph" else style
    style = {"heading": token.tag, "alert": f"alert-{token.info.lower()}"}.get(kind, style)
    block = Block(kind, line, end, styles=[style] if style else [])
    if kind == "code":
        block.text = token.content
        lines = token.content.removesuffix("\n").split("\n")
        # Left open, a fence takes all that follows. That is a slip if a heading is among it.
        if token.markup and len(lines) == end - line - 1 and re.search("(?m)^#+ ", token.content):
            block.about["open_fence"] = token.markup
    elif kind in ("command", "alert"):
        block.text = token.info.lower()
    elif kind == "note":
        block.text = unescape(token.meta["label"]).lower()
    elif kind == "numbers":
        block.about["start"] = int(token.attrs.get("start", 1))
    elif kind == "table":
        block.about["is_markdown"] = True
    elif "checked" in token.meta:
        block.about["checked"] = token.meta["checked"]
    elif align := str(token.attrs.get("style", "")).partition(":")[2]:
        block.look["align"] = align
    elif kind == "box":
        _read_fence(block, token)
    return block


def _read_fence(block: Block, token: Token) -> None:
    """ "::: note wide 2 1 {#end}" applies two styles, and shares the width two to one."""
    attributes = attributes_of("".join(ATTRIBUTES.findall(token.markup)))
    words = [*token.info.split(), *attributes.get("class", "").split()]
    numbers = [word for word in words if re.fullmatch(r"\d{1,4}(\.\d+)?", word) and float(word)]
    block.styles = [word for word in words if word not in numbers] or ["columns"] * bool(numbers)
    block.about["weights"] = tuple(map(float, numbers))
    block.anchors = [attributes["id"]] if "id" in attributes else []
    block.about["width"] = attributes.get("width")


def _refuse_stray_fences(tokens: Sequence[Token]) -> None:
    opened: list[Token] = []
    words, line = "", 0
    for token in tokens:
        words, line = token.content or words, token.map[0] if token.map else line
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
    if 0 < len(opened) <= limits.NESTING:
        message = f'"{opened[-1].markup}" is never closed'
        hint, start = 'End it with a line of ":::".', (opened[-1].map or [line])[0]
        raise Unplaced("template", message, hint, opened[-1].markup).near(start)
