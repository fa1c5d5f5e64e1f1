"""Where a text mentions a word of the index, however it is styled, spaced or capitalised."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from generator.compose.document.tags import Term
from generator.compose.markdown.tree import tag_token, text_token
from generator.kit.models.theme import Keyword
from generator.text.words import SOFT_HYPHEN

_UNSEEN = f"{SOFT_HYPHEN}?"
_SIGNS = {" ": r"\s+", "'": "['’]", "’": "['’]"}


class Mentions:
    def __init__(self, words: Sequence[str], keywords: dict[str, Keyword], text: str) -> None:
        self._keywords = keywords
        # By the pattern that finds it: an entry. A keyword's entry is a form that the text uses.
        self._entries = {_pattern(word, _is_a_name(word)): word for word in words if word.strip()}
        self._of_keywords: dict[str, str] = {}
        for name, keyword in keywords.items():
            forms = [form for form in (name, *keyword.also) if form]
            used = (form for form in forms if re.search(rf"(?<!\w){re.escape(form)}(?!\w)", text))
            self._of_keywords[name] = entry = next(used, name)
            self._entries |= {_pattern(form, has_case=True): entry for form in forms}
        self._longest_first = sorted(self._entries, key=len, reverse=True)
        self._any = re.compile(rf"(?<!\w)(?:{'|'.join(self._longest_first) or '(?!)'})(?!\w)")
        self._found: dict[str, Term] = {}

    def tagged(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """With a tag before each mention."""
        texts = list(map(_as_read, tokens))
        starts = {found.start(): found[0] for found in self._any.finditer("".join(texts))}
        start = 0
        for token, text in zip(tokens, texts, strict=True):
            if token.type == "styled_open" and token.info in self._keywords:
                yield tag_token(Term(self._of_keywords[token.info]))
            cuts = [at - start for at in starts if start <= at < start + len(text)]
            if cuts:
                yield from [text_token(text[: cuts[0]])] * bool(cuts[0])
                for cut, end in zip(cuts, [*cuts[1:], None], strict=True):
                    yield from (
                        tag_token(self._term(starts[start + cut])),
                        text_token(text[cut:end]),
                    )
            else:
                yield token
            start += len(text)

    def _term(self, mention: str) -> Term:
        if mention not in self._found:
            pattern = next(each for each in self._longest_first if re.fullmatch(each, mention))
            self._found[mention] = Term(self._entries[pattern])
        return self._found[mention]


def _is_a_name(word: str) -> bool:
    """The card called Ford is not every ford. Several words are the same thing in any case."""
    return " " not in word.strip() and not word.islower()


def _pattern(words: str, has_case: bool) -> str:
    signs = (_SIGNS.get(sign) or re.escape(sign) for sign in " ".join(words.split()))
    return f"(?{'' if has_case else 'i'}:{_UNSEEN.join(signs)})"


def _as_read(token: Token) -> str:
    """Bold and links do not part a phrase, but code and pictures do."""
    if token.type == "text":
        return token.content
    if token.type in ("softbreak", "hardbreak"):
        return " "
    return "" if (token.nesting and token.tag != "sup") or token.type == "tag" else "\0"
