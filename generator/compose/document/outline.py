"""A document's headings, each with an anchor that links and the contents can lead to."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from generator.compose.document.markdown import first_line, inline_tokens
from generator.problems import Unplaced, quoted, suggest
from generator.sources.styled import unmarked


class Heading(NamedTuple):
    anchor: str
    words: str
    level: int
    # The anchor that GitHub would give it, which an existing rulebook's links use.
    alias: str


def heading_nodes(nodes: Iterable[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    found = []
    for node in nodes:
        if node.type == "heading":
            found.append(node)
        elif node.type not in ("paragraph", "table"):
            found += heading_nodes(node.children)
    return found


def outline(nodes: Sequence[SyntaxTreeNode]) -> dict[SyntaxTreeNode, Heading]:
    headings, anchors, uses = {}, set[str](), Counter[str]()
    for node in heading_nodes(nodes):
        texts = (t.content for t in inline_tokens(node) if t.type in ("text", "code_inline"))
        words = unmarked("".join(texts)).strip()
        anchor = "-".join(re.findall(r"\w+", words.lower()))
        if anchor in anchors:
            anchor += f"-{len(anchors)}"
        anchors.add(anchor)
        slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
        headings[node] = Heading(
            anchor, words, int(node.tag[1]), slug + f"-{uses[slug]}" * bool(uses[slug])
        )
        uses[slug] += 1
    return headings


def broken_links(
    nodes: Sequence[SyntaxTreeNode], headings: Iterable[Heading]
) -> Iterator[Unplaced]:
    anchors = {name: None for heading in headings for name in (heading.anchor, heading.alias)}
    for node in (node for top in nodes for node in top.walk()):
        for token in inline_tokens(node):
            target = unquote(str(token.attrs.get("href", "")))
            if target.startswith("#") and target[1:] and target[1:] not in anchors:
                message, hint = (
                    f"no heading has the anchor {quoted(target)}",
                    suggest(target[1:], anchors),
                )
                yield Unplaced("reference", message, hint, target).near(first_line(node))
