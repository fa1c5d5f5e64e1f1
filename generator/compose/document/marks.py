"""A block's words with their links checked, and their anchors, notes and index's words tagged."""

import re
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import unquote

from markdown_it.token import Token

from generator.compose.document.manuscript import Manuscript
from generator.compose.document.mentions import Mentions
from generator.compose.document.tags import Anchor, Note, Term
from generator.compose.inline import ICON
from generator.compose.markdown.tree import Block, tag_token, text_token, within
from generator.kit.models.theme import Keyword
from generator.problems import Unplaced, quoted, suggest

_NEAR_MISS = re.compile(r"(?<!\{)\{(?::| ?[#.][^\W\d]|\w+=)[^{}]*\}")
_PLAIN = frozenset(["text", "softbreak", "hardbreak", "icon", "picture"])


def _is_web_icon(token: Token, block: Block) -> bool:
    """Whether this is an unlinked web image within a sentence, unlike a badge, which is a link."""
    is_linked = any(each.tag == "a" for each in block.words)
    has_sentence = any(each.type == "text" and each.content.strip() for each in block.words)
    return "//" in str(token.attrs["src"]) and has_sentence and not is_linked


class Marker:
    def __init__(
        self,
        manuscript: Manuscript,
        note_for: Callable[[Block, int], Note],
        keywords: dict[str, Keyword],
        index_words: Sequence[str] | None,
    ) -> None:
        self._manuscript, self._note_for = manuscript, note_for
        self._mentions = None
        if index_words is not None:
            self._mentions = Mentions(index_words, keywords, manuscript.filled.text)

    def marked(self, block: Block) -> list[Token]:
        tokens = block.words
        if "{" in block.text or not _PLAIN.issuperset([token.type for token in tokens]):
            noted: set[str] = set()
            tokens = [each for token in tokens for each in self._marked(token, block, noted)]
        return list(self._mentions.tagged(tokens)) if self._mentions else tokens

    def _marked(self, token: Token, block: Block, noted: set[str]) -> Sequence[Token]:
        manuscript = self._manuscript
        if block.kind == "cell" and token.type in ("image", "picture") and "id" in token.attrs:
            return [tag_token(Anchor(str(token.attrs["id"]))), token]
        if token.type == "note":
            return self._note(token, block, noted)
        if token.type == "text" and "{" in block.text and manuscript.dialect.is_github:
            return [self._without_slips(token, block)]
        if token.type == "image" and _is_web_icon(token, block):
            return [token, text_token(token.content)]
        if token.type == "quoted":
            return within("a", text_token(token.content), href=f"#{token.info}")
        if token.type == "attributes":
            return [tag_token(tag) for tag in self._tags(token)]
        if token.type == "stray_tag" and manuscript.dialect.is_github:
            message = f"{quoted(token.content)} is read as an HTML tag, so it is not printed"
            manuscript.say("warning", "html", message, "To print it, write \\<.", token.content)
            return []
        if token.tag == "a" and (target := str(token.attrs.get("href", ""))).startswith("#"):
            return [token.copy(attrs={"href": self._target(unquote(target[1:]))})]
        return [token]

    def _without_slips(self, token: Token, block: Block) -> Token:
        say = self._manuscript.say
        # A value of the kit's data is escaped, and so is not in the block's text as it prints.
        for typed in (each for each in _NEAR_MISS.findall(token.content) if each in block.text):
            if typed.startswith("{:") and self._manuscript.dialect.is_lone:
                say("notice", "markdown", "a style for Jekyll is left out", "Remove it.", typed)
                token = text_token(token.content.replace(typed, ""))
            else:
                hint = 'Write {#name}, {.style}, {width=4cm}, {index="Two words"} or {area=cost}.'
                say(
                    "warning",
                    "markdown",
                    f"{quoted(typed)} is not understood, and will print",
                    hint,
                    typed,
                )
        return token

    def _tags(self, token: Token) -> Iterator[object]:
        if "area" in token.attrs and not token.meta.get("is_used"):
            hint = 'Put the card and a numbered list in "::: annotated", and this in an entry.'
            raise Unplaced("template", "this area has no card to point at", hint, token.markup)
        if "id" in token.attrs:
            yield Anchor(str(token.attrs["id"]))
        names = str(token.attrs.get("class", "")).split()
        if token.content and set(names) - {"index"}:
            hint = "Mark words for the index with {.index}, or colour them with {red}."
            raise Unplaced("reference", f"words cannot have {token.markup}", hint, token.markup)
        marked = ICON.sub("", token.content).replace("'", "’") * ("index" in names)
        if words := " ".join(str(token.attrs.get("index", marked)).split()):
            yield Term(words)

    def _target(self, name: str) -> str:
        anchors = self._manuscript.outline.anchors
        spellings = name, name.lower(), name.removeprefix("user-content-")
        if found := next((each for each in spellings if each and each in anchors), None):
            return f"#{found}"
        if name.lower() in ("", "top"):
            return "#top" if name else ""
        message = f"no heading has the anchor {quoted('#' + name)}"
        refusal = Unplaced("reference", message, suggest(name, filter(None, anchors)), f"#{name}")
        self._manuscript.excuse_if_lone(refusal, "so the link prints as plain words", "notice")
        return ""

    def _note(self, token: Token, block: Block, noted: set[str]) -> list[Token]:
        outline, label = self._manuscript.outline, token.info
        if label not in outline.mentions:
            message = f"there is no footnote {token.markup}, so its mark prints as typed"
            hint = f'Add a line that starts "{token.markup}: ".'
            self._manuscript.say("warning", "footnote", message, hint, token.markup)
            return [text_token(token.markup)]
        number, first = outline.mentions[label]
        tags = [tag_token(self._note_for(outline.notes[label], number))]
        is_first = first is block and label not in noted
        noted.add(label)
        return [*tags * is_first, *within("sup", text_token(str(number)))]
