"""A card's Markdown inside a document, where it must not break out of a table's cell."""

import re
from typing import Any

from markupsafe import Markup

from generator.expressions.printing import as_text
from generator.sources.values import Located

# These control characters never print, so they can mark where such a text starts and ends.
_START, _END, _BREAK = "\x02", "\x03", "\x04"
_MARKED = re.compile(f"{_START}([^{_START}{_END}]*){_END}")
_BULLET = re.compile(r"(?m)^[ \t]*[-*•] +")


class CardMarkdown(Markup):
    """What the `markdown` filter gives."""

    def marked(self) -> Markup:
        is_risky = re.search("[\n|]", self) or _BULLET.match(self)
        return Markup(f"{_START}{self}{_END}") if is_risky else self


def as_card_markdown(value: Any) -> Markup:
    """A "|" written by the template, rather than read from data, stays a table separator."""
    text = as_text(value)
    return Markup(text) if "|" in text and not isinstance(value, Located) else CardMarkdown(text)


def unmarked(text: str) -> str:
    return text.replace(_START, "").replace(_END, "")


def with_rows_whole(document: str) -> str:
    """Only once a document is filled in can it be seen which texts stand in a table's row.

    Their line breaks are set aside for `as_cells`. The document keeps its length.
    """
    if _START not in document:
        return document
    around = _MARKED.sub(lambda found: " " * len(found[0]), document)

    def settled(found: re.Match[str]) -> str:
        start, end = around.rfind("\n", 0, found.start()) + 1, around.find("\n", found.end())
        is_in_row = "|" in around[start : end if end >= 0 else None]
        return found[0].replace("\n", _BREAK) if is_in_row else f"{_END}{found[1]}{_END}"

    return _MARKED.sub(settled, document)


def as_cells(document: str) -> str:
    def cell(found: re.Match[str]) -> str:
        lines = _BULLET.sub("•\xa0", found[1].replace(_BREAK, "\n").strip("\n"))
        return re.sub(r"\\?\|", "&#124;", lines).replace("\n", "<br>")

    return unmarked(_MARKED.sub(cell, document)) if _END in document else document
