"""What an English word can mean, by WordNet. NOTICE.md says how its file is made."""

import re
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

# A sense is a letter for its kind, such as places or substances. A number follows if it has
# more than one word.
_VERB = "C"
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


def can_mean_the_same(one: str, other: str) -> bool:
    """It is true too of a degree of the other, as "exhausted" is of "tired"."""
    are_close = other in _listed(one)[1] or one in _listed(other)[1]
    return are_close or any(sense[1:] and sense in senses_of(other) for sense in senses_of(one))


def are_unlike_things(one: str, other: str) -> bool:
    """Whether they are known to be of different kinds, as a gas and a city are."""
    own, theirs = _kinds(one), _kinds(other)
    return bool(own and theirs) and own[0] not in theirs and theirs[0] not in own


def _kinds(text: str) -> list[str]:
    # The last word of a phrase says what it is, as in "Volga River".
    last = text.rpartition(" ")[2]
    found = senses_of(text) or senses_of(last) or senses_of(last.removesuffix("s"))
    return [sense[0] for sense in found]


@lru_cache(maxsize=4096)
def _listed(word: str) -> tuple[list[str], list[str]]:
    """Its senses, and the adjectives that are close to it."""
    lines = _lines()
    at = bisect_left(lines, f"{word}\t")
    found, senses, close, *_ = [*"".join(lines[at : at + 1]).split("\t"), "", ""]
    return (senses.split(), close.split()) if found == word else ([], [])


@cache
def _lines() -> list[str]:
    return (Path(__file__).parent / "wordnet" / "senses.txt").read_text("utf-8").splitlines()
