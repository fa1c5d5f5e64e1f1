"""The index: each word with its pages, in the order of the language's alphabet."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from markdown_it.token import Token

from generator.compose.document.context import Context
from generator.compose.document.strips import Strip, in_role, merged, spaced
from generator.compose.markdown.tree import text_token, within

# By language: letters that have a place of their own, after the one that comes first.
_OWN_LETTERS = {
    **dict.fromkeys(["sv", "fi"], "zåäö"),
    **dict.fromkeys(["da", "no", "nb", "nn"], "zæøå"),
    "es": "nñ",
    "pl": "aą cć eę lł nń oó sś zźż",
    **dict.fromkeys(["cs", "sk", "sl", "hr"], "cčć dđ rř sš zž"),
    "tr": "cç gğ oö sş uü",
}
# These have no accent to take off.
_JOINED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
# The name under which a page can be linked to.
PAGE_ANCHOR = "page {}"


def index(context: Context) -> list[Strip]:
    language = context.resources.kit.spec.language.lower().partition("-")[0]
    entries: dict[str, tuple[str, set[int]]] = {}
    for words, found in context.desk.references.terms.items():
        entries.setdefault(words.casefold(), (words, set()))[1].update(found)
    in_order = sorted(entries.values(), key=lambda entry: (_key(entry[0], language), entry[0]))
    strips: list[Strip] = []
    inner, size = context.inside("index-entry"), context.size
    for _, together in groupby(in_order, lambda entry: _key(entry[0], language)[:1]):
        own = []
        for words, pages in together:
            paragraph = inner.paragraph([text_token(words), *_pages(sorted(pages))], "left")
            lines = inner.lines(paragraph, lambda number: (size * bool(number), 0))
            own += in_role([merged(lines)], "P")
        strips += spaced(own, inner.style.before, inner.style.after)
    return in_role(strips, "Index")


def _key(words: str, language: str) -> list[tuple[str, int]]:
    """Case, accents and signs do not count, and 9 comes before 10."""
    groups = _OWN_LETTERS.get(language, "").split()
    own = {letter: (group[0], n) for group in groups for n, letter in enumerate(group)}
    key: list[tuple[str, int]] = []
    for part in re.findall(
        r"[0-9]{1,9}|[^\W_]|(?<=\w)[ -]", unicodedata.normalize("NFC", words).casefold()
    ):
        if part.isascii() and part.isdigit():
            key.append(("0", int(part)))
        elif part in own:
            key.append(own[part])
        else:
            plain = unicodedata.normalize("NFKD", part.translate(_JOINED).replace("-", " "))
            key += [(letter, 0) for letter in plain if not unicodedata.combining(letter)]
    return key


def _pages(pages: list[int]) -> Iterator[Token]:
    for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0]):
        first, *others = (page for _, page in run)
        numbers = f"{first}–{others[-1]}" if others else str(first)
        yield text_token(", ")
        yield from within("a", text_token(numbers), href=f"#{PAGE_ANCHOR.format(first)}")
