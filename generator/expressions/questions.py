"""Whether one question's answer could be taken for another's, as far as their wording shows."""

import re
from functools import lru_cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from generator.expressions.thesaurus import PERSON, kind_of, senses_of
from generator.maths.typed import as_seen
from generator.sources.values import is_question

# An answer of more words than this is an explanation.
_LONGEST_NAME = 4
_LONGEST_SUBJECT = 3
# Words that start with the same five letters are taken for forms of one.
_STEM = 5
# As in "Conjugate the verb", if the first word is a verb.
_INSTRUCTION = re.compile(r"([A-Z][a-z]+) (?:(?:the|an?|one|two|three) |['‘\"“])")
# As in "What is one right of a citizen?".
_ANY_FEW = re.compile(r"(?:\w+ ){1,2}(?:one|two|three) ")
# As in "Name a prime".
_ANY_ONE = re.compile(r"[^\W\d]{3,} an? [^\W\d]{3}")
# By the first of these that an answer has, its sort.
_SORTS = {
    "time": r"\d:\d\d|o['’]clock|\b(?:past|to) \d",
    "span": r"\b(?:1\d|20)\d\d(?:s\b| ?[-–] ?\d+$)|century",
    "date": r"\b(?:1\d|20)\d\d\b(?! ?[a-z]|[.,]\d)|\d(?:st|nd|rd|th)\b",
    "amount": r"\d [^\W\d]{2}|\d [A-Zgms]\b|[$£€¥]",
    "algebra": r"(?<![^\W\d])[abnxy](?![^\W\d²³])(?! [^\W\d]{2})",
    "number": r"(?<![^\W_])\d",
    "symbol": r"^[^\W\d]{1,2}$|^[A-Z]\w*\d",
}


class Question(NamedTuple):
    words: frozenset[str]
    # One of `_SORTS`, or else the line of openers that says what it asks for.
    sort: str
    # The answer's words, but for the letters of algebra.
    answer: tuple[str, ...]
    # It asks for any one of many, so another answer may be right too.
    is_open: bool
    # The words that say what is wanted, such as "translate" or "longest river".
    asking: frozenset[str]
    # What kind of thing the answer is, if the thesaurus knows it.
    kind: str
    # The answer starts with a small letter, and so would stand out among names.
    is_small: bool
    # The words of the question and its answer that say something.
    telling: frozenset[str]
    # If it asks what one thing is, as "What is rust?" does, its first word.
    defines: str

    def can_borrow(self, other: "Question") -> bool:
        # "What is the Sun made of?" is not answered by "The Sun".
        # And the answer to "Who is the Vice President?" is another name for "the Vice President".
        if self._names(other) or other._names(self):
            return False
        fewer, more = sorted((len(self.answer), len(other.answer)))
        if more <= _LONGEST_NAME:
            return self._asks_the_like(other)
        # One explanation often answers another's question in part. Two definitions that have no
        # word in common do not.
        are_definitions = self.defines == other.defines != ""
        is_as_long = fewer >= min(more / 2, _LONGEST_NAME)
        return are_definitions and is_as_long and self.telling.isdisjoint(other.telling)

    def _asks_the_like(self, other: "Question") -> bool:
        if self.is_small != other.is_small:
            return False
        if self.kind and other.kind:
            return self.kind.startswith(other.kind) or other.kind.startswith(self.kind)
        # An unknown word may be any kind of thing, so the two must be asked for in one way.
        return self.sort == other.sort and bool(self.sort or self.asking & other.asking)

    def _names(self, other: "Question") -> bool:
        return bool(other.answer) and self.words.issuperset(other.answer)

    def likeness(self, other: "Question") -> float:
        """How much of their wording the two have in common, from 0 to 1."""
        return len(self.words & other.words) / max(len(self.words | other.words), 1)


def is_instruction(text: str) -> bool:
    found = _INSTRUCTION.match(text)
    return bool(found and senses_of(f"to {found[1]}")) and not is_question(text)


@lru_cache(maxsize=4096)
def read_question(
    text: str, answer: str, openers: tuple[str, ...], common: frozenset[str]
) -> Question:
    """Each of `openers` is a line of the words that start one sort of question."""
    words, answer = _words(text), as_seen(answer)
    asked = next((line for line in openers if set(words[:2]) & set(_words(line))), "")
    sort = next((sort for sort, sign in _SORTS.items() if re.search(sign, answer)), asked)
    names = tuple(word for word in _words(answer) if word[1:])
    subject = list(dropwhile(common.__contains__, words[1:]))
    is_one_thing = 0 < len(subject) <= _LONGEST_SUBJECT and common.isdisjoint(subject)
    telling = frozenset(word[:_STEM] for word in (*subject, *names) if word not in common)
    defines = words[0] if is_one_thing and not asked else ""
    is_open = bool(_ANY_ONE.match(text) or (_ANY_FEW.match(text) and sort == asked))
    wanted = list(takewhile(lambda word: word not in common, subject))
    is_who = sort == asked and "who" in words[:2]
    kind = PERSON if is_who else "" if sort else kind_of(answer, wanted)
    asking = frozenset([*words[:1], *wanted]) - common
    first = next((word for word in answer.split() if word.lower() not in common), "")
    is_small = sort == asked and answer[:1].islower() and first[:1].islower()
    return Question(
        frozenset(words), sort, names, is_open, asking, kind, is_small, telling, defines
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", text.casefold())
