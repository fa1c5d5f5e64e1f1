"""A document's headings, each with an anchor that links and the contents can lead to."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from generator.compose.document.markdown import inline_tokens
from generator.problems import Unplaced, quoted, suggest


class Heading(NamedTuple):
    anchor: str
    words: str
    level: int


def heading_nodes(nodes: Iterable[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    found = []
    for node in nodes:
        if node.type == "heading":
            found.append(node)
        elif node.type not in ("paragraph", "table"):
            found += heading_nodes(node.children)
    return found


def outline(nodes: Sequence[SyntaxTreeNode]) -> dict[SyntaxTreeNode, Heading]:
    headings, anchors = {}, set[str]()
    for node in heading_nodes(nodes):
        words = "".join(t.content for t in inline_tokens(node) if t.type == "text").strip()
        anchor = "-".join(re.findall(r"\w+", words.lower()))
        if anchor in anchors:
            anchor += f"-{len(anchors)}"
        anchors.add(anchor)
        headings[node] = Heading(anchor, words, int(node.tag[1]))
    return headings


def check_links(nodes: Sequence[SyntaxTreeNode], anchors: Collection[str]) -> None:
    for token in (token for top in nodes for node in top.walk() for token in inline_tokens(node)):
        target = unquote(str(token.attrs.get("href", "")))
        if target.startswith("#") and target[1:] not in anchors:
            message = f"no heading has the anchor {quoted(target)}"
            raise Unplaced("reference", message, suggest(target[1:], anchors), target)
