"""A term as a puzzle takes it: its letters, one to a square."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

_ALPHABETS = ("LATIN", "GREEK", "CYRILLIC", "ARMENIAN", "GEORGIAN")
_REMARK = re.compile(r"\s*[(\[].*?[)\]]")
# As in "alto/a" or "go, went".
_SECOND_FORM = re.compile(r"\s*[/,;].*")
# An article may have two genders, as in "el/la".
_ARTICLE = re.compile(r"((?:\w+ ?/ ?)?\w+ |\w+['’])\s*(\w.*)")


class Spelling(NamedTuple):
    # It stays in the clue.
    article: str
    word: str
    # In capitals, or "" if the word does not go into squares.
    letters: str
    # How many letters each of its words has, as in "3, 4".
    lengths: str


def spelling(term: str, articles: Collection[str], after: Collection[str] = ()) -> Spelling:
    """`after` are the articles that may follow their word, as in a glossary's "nuage le"."""
    text = unicodedata.normalize("NFC", _REMARK.sub("", term)).strip().strip("¿¡?!.…").strip()
    article, text = _without_article(text, articles)
    start, _, last = text.rpartition(" ")
    if start and not article and last.lower().replace("’", "'") in after:
        article, text = last, start.rstrip(", ")
    if _shares_words(text, articles):
        return Spelling(article, text, "", "")
    word = _SECOND_FORM.sub("", text).rstrip("?!.… ")
    # French counts œ as two letters, and a Russian stress mark is no part of the spelling.
    bare = re.sub("['’.!?]|(?<=[А-я])\u0301", "", word)
    parts = re.split(r"[\s-]+", re.sub("[œŒ]", "oe", bare))
    letters = "".join(map(_capital, "".join(parts)))
    fits = all(s.isalpha() and unicodedata.name(s, "").startswith(_ALPHABETS) for s in letters)
    return Spelling(article, word, letters * fits, ", ".join(str(len(p)) for p in parts if p))


def _without_article(text: str, articles: Collection[str]) -> tuple[str, str]:
    found = _ARTICLE.fullmatch(text)
    forms = found[1].lower().replace("’", "'").split("/") if found else []
    if not (found and all(form.strip() in articles for form in forms)):
        return "", text
    # Another small word after it makes a set phrase, such as "s'il vous plaît" or "il y a".
    second, _, rest = found[2].partition(" ")
    is_phrase = rest[:1].isalpha() and (second in articles or not second[1:])
    return ("", text) if is_phrase else (found[1].strip(), found[2])


def _shares_words(text: str, articles: Collection[str]) -> bool:
    """Whether the words after a stroke may belong to both forms, as in "mi/tu casa"."""
    first, _, second = re.split("[,;]", text)[0].partition("/")
    words = _without_article(second.partition("/")[0].strip(), articles)[1].split()
    is_whole = first.endswith(" ") and len(words) <= len(first.split())
    return len(words) > 1 and not is_whole


def _capital(letter: str) -> str:
    """ß stays as it is, since SS would take two squares."""
    return letter.upper() if len(letter.upper()) == 1 else letter
