"""What an English word can mean, by WordNet. NOTICE.md says how its file is made."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

# A sense is a letter for its kind, such as places or substances. A number follows if it has
# more than one word.
_VERB, PERSON = "C", "p"
# Rivers and planets are one kind, as are cities and countries, so these need the word too.
_BROAD = "mo"
_COMMON = 3
_LEAD = re.compile(r"^(?:to|the|an?) ")


@lru_cache(maxsize=4096)
def senses_of(text: str) -> tuple[str, ...]:
    """The commonest comes first. After "to" they are verbs, and after an article they are not."""
    text = " ".join(re.sub("[.!?]", "", text.lower().replace("’", "'")).split())
    word = _LEAD.sub("", text)
    found, _ = _listed(word.replace("-", " "))
    is_verb = text.startswith("to ")
    return tuple(each for each in found if word == text or (each[0] == _VERB) == is_verb)


def usual_sense(text: str) -> str:
    """One code for "big" and "large". It is "" for a word that has no such twin."""
    return next((sense * bool(sense[1:]) for sense in senses_of(text)), "")


def common_senses(text: str) -> list[str]:
    """Those of its first few senses that another word has too."""
    return [sense for sense in senses_of(text)[:_COMMON] if sense[1:]]


def wider_words(text: str) -> list[str]:
    """What may be said for it: "tired" for "exhausted", and "bird" for "duck"."""
    return _listed(text)[1]


def can_mean_the_same(one: str, other: str) -> bool:
    are_close = other in wider_words(one) or one in wider_words(other)
    return are_close or any(sense[1:] and sense in senses_of(other) for sense in senses_of(one))


def kind_of(answer: str, asking: Iterable[str]) -> str:
    """A code for what it is, or "". "Which planet" settles what Mercury is."""
    own = _kinds(re.sub(r"\s*\(.*?\)", "", answer))
    named = [(k, word) for word in asking for k in _kinds(word) if k.islower() and k in own]
    if not named:
        return "".join(own[:1])
    # In "baby sheep" and "dwarf planet", the word for a person only describes the other.
    kind, word = min(named, key=lambda each: each[0] == PERSON)
    return f"{kind} {word}" if kind in _BROAD else kind


def _kinds(text: str) -> list[str]:
    text = unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
    # The last word says what "Volga River" is, but not what "To Kill a Mockingbird" is.
    last = "" if re.search(r"\w (?:the|an?|of) ", text) else text.rpartition(" ")[2]
    found = senses_of(text) or senses_of(last) or senses_of(last.removesuffix("s"))
    return [sense[0] for sense in found]


@lru_cache(maxsize=4096)
def _listed(word: str) -> tuple[list[str], list[str]]:
    """Its senses, and its wider words."""
    lines = _lines()
    at = bisect_left(lines, f"{word}\t")
    found, senses, close, *_ = [*"".join(lines[at : at + 1]).split("\t"), "", ""]
    return (senses.split(), close.split()) if found == word else ([], [])


@cache
def _lines() -> list[str]:
    return (Path(__file__).parent / "wordnet" / "senses.txt").read_text("utf-8").splitlines()
