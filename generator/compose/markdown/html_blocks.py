"""HTML's blocks, added to the tree that Markdown's go into. The two may nest either way."""

import re
from collections.abc import Callable, Collection
from html import unescape
from html.parser import HTMLParser

from markdown_it.token import Token

from generator import limits
from generator.compose.markdown.html_inline import (
    BLOCKS,
    UNSEEN,
    VOID,
    Attributes,
    InlineTags,
    anchor_of,
    css_of,
    filtered,
    is_tag,
    look_of,
)
from generator.compose.markdown.tree import Block, Kind
from generator.problems import Unplaced

_KINDS: dict[str, Kind] = {
    **{f"h{level}": "heading" for level in range(1, 7)},
    **{"ul": "bullets", "ol": "numbers", "li": "item", "blockquote": "quote", "pre": "code"},
    **{"table": "table", "tr": "row", "td": "cell", "th": "cell", "hr": "hr"},
}
_STYLES = {"figcaption": "caption", "caption": "caption", "dd": "indent", "blockquote": "quote"}
_BOLD = ("summary", "dt")
# These only group a table's rows.
_PASSED = ("thead", "tbody", "tfoot", "colgroup", "html", "body")
# By tag: the open tags that it implicitly closes, and the enclosing tags that end the search.
_CLOSES = {
    "li": (("li",), ("ul", "ol")),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
    **dict.fromkeys(("td", "th"), (("td", "th"), ("tr", "table"))),
    "tr": (("tr",), ("table",)),
}
# The parser must leave each "&" alone, or a value of the kit's data would stop being escaped.
_AMPERSAND = "\ufddf"


class TreeBuilder(HTMLParser):
    """`read` gives the tokens of a text between tags."""

    def __init__(self, read: Callable[[str], list[Token]], closed: Collection[str]) -> None:
        super().__init__()
        self.root = Block("box", 0, 0)
        # Each open block, with its tag. Markdown's have none.
        self._open: list[tuple[Block, str]] = [(self.root, "")]
        self._read, self._closed, self._lines = read, closed, (0, 0)
        self._tags, self._words, self._hidden = InlineTags(), list[Token](), ""
        self._looks: dict[str, Attributes] = {}

    def add(self, block: Block) -> Block:
        self._open[-1][0].children.append(block)
        return block

    def open(self, block: Block, tag: str = "") -> None:
        self._open.append((self.add(block), tag))
        if len(self._open) > limits.NESTING + 1:
            message = f"boxes and lists are nested more than {limits.NESTING} deep"
            raise Unplaced("limit", message, 'Close each box with ":::".', "").near(block.line)

    def close_markdown(self, end: int) -> None:
        """Closes the innermost Markdown block, and any HTML tags left open inside it."""
        self._close_from(max(n for n, (_, tag) in enumerate(self._open) if not tag), end)

    @property
    def innermost(self) -> Block:
        return self._open[-1][0]

    def finish(self, end: int) -> list[Block]:
        self._close_from(1, end)
        return self.root.children

    def add_html(self, html: str, line: int, end: int) -> None:
        self._lines = line, end
        self.reset()
        # Python refuses a "<![" that it does not know, where a browser takes it for a comment.
        self.feed(filtered(html, self._closed).replace("&", _AMPERSAND).replace("<![", "<!-["))
        self.close()
        # Such as <font color="red"> on a line of its own, with Markdown below it.
        wordless = not any(token.content.strip() or token.type == "image" for token in self._words)
        still_open = [tag for tag, _ in self._tags.open if wordless and tag in self._closed]
        self._end_paragraph()
        for tag in still_open:
            self.open(Block("box", line, end, look=look_of(tag, self._looks[tag])), tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {key: unescape((v or "").replace(_AMPERSAND, "&")) for key, v in attrs}
        css = css_of(attributes)
        is_unseen = tag in UNSEEN or "hidden" in attributes or css.get("display") == "none"
        if self._hidden or (is_unseen and tag in self._closed):
            self._hidden = self._hidden or tag
            return
        if tag in _PASSED:
            return
        if not is_tag(tag, self._closed):
            self._words.append(Token("stray_tag", "", 0, content=self.get_starttag_text() or ""))
        breaks_after = _breaks(css, "after") or re.search(
            "page-?break", attributes.get("class", "")
        )
        if _breaks(css, "before") or (breaks_after and (tag in VOID or tag not in BLOCKS)):
            self._end_paragraph()
            self.add(self._new("command", text="break"))
        elif tag == "hr":
            self._end_paragraph()
            self.add(self._new("hr", styles=["hr"]))
        if tag not in BLOCKS or tag in VOID:
            self._words += self._tags.start(tag, attributes)
            self._looks[tag] = attributes
            return
        self._end_paragraph()
        self._close(("p",), BLOCKS)
        self._close(*_CLOSES.get(tag, ((), ())))
        self.open(block := self._element(tag, attributes), tag)
        block.about["breaks_after"] = bool(breaks_after)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._hidden:
            self._hidden = "" if tag == self._hidden else self._hidden
        elif any(name == tag for name, _ in self._tags.open):
            self._words += self._tags.end(tag)
        elif tag in BLOCKS or any(name == tag for _, name in self._open):
            self._end_paragraph()
            self._close((tag,), ("table",))

    def handle_data(self, data: str) -> None:
        text = data.replace(_AMPERSAND, "&")
        if self._hidden:
            return
        if self.innermost.kind == "code":
            self.innermost.text += unescape(text)
            return
        shown = [t for t in self._words if t.content or t.type in ("image", "hardbreak")]
        is_spaced = not shown or shown[-1].type == "hardbreak" or shown[-1].content.endswith(" ")
        text = re.sub(r"[ \t\n\r\f]+", " ", text)
        self._words += self._read(text.lstrip(" ") if is_spaced else text)

    def _new(self, kind: Kind, text: str = "", styles: list[str] | None = None) -> Block:
        line = self._lines[0] + self.getpos()[0] - 1
        return Block(kind, line, max(self._lines[1], line + 1), text=text, styles=styles or [])

    def _element(self, tag: str, attributes: Attributes) -> Block:
        kind = _KINDS.get(tag, "box")
        own = {"heading": tag, "cell": tag, "table": "table", "code": "code"}.get(kind)
        own = "list" if kind in ("bullets", "numbers") else own or _STYLES.get(tag)
        block = self._new(kind, styles=[own] if own else [])
        block.look = look_of(tag, attributes) | ({"bold": True} if tag in _BOLD else {})
        side = css_of(attributes).get("float")
        if kind == "table":
            block.look.pop("align", None)
        elif kind == "box" and side in ("left", "right"):
            block.look["float_"] = side
        block.about["html_anchor"] = anchor_of(tag, attributes)
        block.about["type"] = attributes.get("type", "1")
        if kind == "cell":
            block.about["cell_width"] = css_of(attributes).get("width") or attributes.get("width")
        for key in ("start", "value", "colspan", "rowspan"):
            if re.fullmatch(r"\d{1,3}", attributes.get(key, "")):
                block.about[key] = int(attributes[key])
        return block

    def _end_paragraph(self) -> None:
        tokens, self._words = [*self._words, *self._tags.finish()], []
        while tokens and tokens[-1].type == "text" and not tokens[-1].content.strip(" "):
            tokens.pop()
        if any(t.content.strip() or t.type in ("image", "attributes") for t in tokens):
            style = "item" if self.innermost.kind == "item" else "p"
            self.add(Block("paragraph", *self._lines, styles=[style], tokens=tokens))

    def _close(self, tags: Collection[str], limit: Collection[str]) -> None:
        for index in range(len(self._open) - 1, 0, -1):
            if (tag := self._open[index][1]) in tags:
                return self._close_from(index, self._lines[1])
            if not tag or tag in limit:
                return None

    def _close_from(self, index: int, end: int) -> None:
        while len(self._open) > index:
            block, _ = self._open.pop()
            block.end = max(block.end, end)
            if block.about.get("breaks_after"):
                self.add(block.holding("command", [], text="break"))


def _breaks(css: dict[str, str], side: str) -> bool:
    value = css.get(f"page-break-{side}") or css.get(f"break-{side}")
    return value in ("always", "page", "left", "right")
