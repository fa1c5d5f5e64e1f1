"""A term as a puzzle takes it: its letters, one to a square."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

_ALPHABETS = ("LATIN", "GREEK", "CYRILLIC", "ARMENIAN", "GEORGIAN")
# A remark in brackets, and any second form, as in "alto/a" or "go, went".
_REMARK = re.compile(r"\s*[(\[].*?[)\]]|\s*[/,;].*")


class Spelling(NamedTuple):
    # It stays in the clue.
    article: str
    word: str
    # In capitals, or "" if the word does not go into squares.
    letters: str
    # How many letters each of its words has, as in "3, 4".
    lengths: str


def spelling(term: str, articles: Collection[str]) -> Spelling:
    word = unicodedata.normalize("NFC", _REMARK.sub("", term)).strip().strip("¿¡?!.…").strip()
    found = re.fullmatch(r"(\w+ |\w+['’])\s*(\w.*)", word)
    article = found[1].strip() if found else ""
    if found and article.lower().replace("’", "'") in articles:
        word = found[2]
    else:
        article = ""
    parts = [re.sub(r"['’.!?]", "", part) for part in re.split(r"[\s-]+", word)]
    letters = "".join(map(_capital, "".join(parts)))
    fits = all(s.isalpha() and unicodedata.name(s, "").startswith(_ALPHABETS) for s in letters)
    return Spelling(article, word, letters * fits, ", ".join(str(len(p)) for p in parts if p))


def _capital(letter: str) -> str:
    """ß stays as it is, since SS would take two squares."""
    return letter.upper() if len(letter.upper()) == 1 else letter
