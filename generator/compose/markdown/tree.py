"""The blocks that a document is made of, whether it typed them as Markdown or as HTML."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from markdown_it.token import Token

Kind = Literal[
    "paragraph",
    "heading",
    "bullets",
    "numbers",
    "item",
    "table",
    "row",
    "cell",
    "quote",
    "alert",
    "hr",
    "code",
    "box",
    "figure",
    "column",
    "command",
    "note",
]


@dataclass(eq=False, slots=True)
class Block:
    kind: Kind
    # Its first line in the filled-in Markdown, from 0, and the line after its last.
    line: int
    end: int
    children: "list[Block]" = field(default_factory=list)
    # Its words as typed, a command, or a footnote's label.
    text: str = ""
    # The theme's styles that it has, outermost first.
    styles: list[str] = field(default_factory=list)
    # Keys of a style that it sets itself, as HTML may.
    look: dict[str, Any] = field(default_factory=dict)
    anchors: list[str] = field(default_factory=list)
    # What only one kind has, such as a list's start or a cell's span.
    about: dict[str, Any] = field(default_factory=dict)
    # Words are read only when they are needed: most of a record's blocks have been set already.
    read: Callable[[str], list[Token]] | None = None
    tokens: list[Token] | None = None

    @property
    def words(self) -> list[Token]:
        if self.tokens is None:
            self.tokens = self.read(self.text) if self.read else []
        return self.tokens

    def words_if(self, *signs: str) -> list[Token]:
        """The block's tokens, or [] without parsing if the raw text has none of `signs`."""
        return self.words if self.tokens or any(sign in self.text for sign in signs) else []

    def holding(self, kind: Kind, children: "list[Block]", **more: Any) -> "Block":
        """A new block on the same lines."""
        return Block(kind, self.line, self.end, children, **more)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if block.children:
            yield from walk(block.children)


def tag_token(tag: object) -> Token:
    return Token("tag", "", 0, meta={"tag": tag})


def text_token(words: str) -> Token:
    return Token("text", "", 0, content=words)


def within(tag: str, *tokens: Token, **attributes: str) -> list[Token]:
    """Wraps the tokens in a tag, such as "strong" for bold or "a" for a link."""
    return [Token(f"{tag}_open", tag, 1, {**attributes}), *tokens, Token(f"{tag}_close", tag, -1)]
