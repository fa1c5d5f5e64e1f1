"""Wrong answers that have the form of the right one, and so do not give it away."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from generator.expressions.chance import Chance, one_of_each
from generator.expressions.near_misses import near_misses, number_shape
from generator.expressions.printing import bare_text
from generator.maths.typed import as_seen

# A long list has enough good ones among this many.
_MOST_WEIGHED = 100
# Chance decides among those that differ by less than this, so that the same few do not recur.
_LUCK = 0.9
# How much it counts that two questions are worded alike, as two about capitals are.
_TOPIC = 6
# Enough to fill a card of four choices.
_FEWEST_PEERS = 3
# An answer of more words than this is an explanation.
_LONGEST_NAME = 4
# By the first of these that an answer has, its sort.
_SORTS = {
    "time": r"\d:\d\d|o['’]clock|\b(?:past|to) \d",
    "span": r"\b(?:1\d|20)\d\d(?:s\b| ?[-–] ?\d+$)|century",
    "date": r"\b(?:1\d|20)\d\d\b(?! ?[a-z]|[.,]\d)|\d(?:st|nd|rd|th)\b",
    "amount": r"\d [^\W\d]{2}|\d [A-Zgms]\b|[$£€¥]",
    "algebra": r"(?<![^\W\d])[abnxy](?![^\W\d²³])(?! [a-z]{2})",
    "number": r"(?<![^\W_])\d",
    "symbol": r"^[^\W\d]{1,2}$|^[A-Z]\w*\d",
}
# Digits, a fraction, a decimal point, a percentage, an algebraic letter, money and a date.
_SIGNS = [r"\d", r"(?<![\d/])\d+/\d+(?![\d/])|frac|[¼-¾]", r"\d[.,]\d", "%", r"\d[a-z]\b", "[$£€¥]"]
_SIGNS += [r"\d([-/.])\d+\1\d"]


class _Form(NamedTuple):
    script: str
    # It ends as a question or a call does.
    mood: str
    # Which of `_SIGNS` it has.
    number: tuple[bool, ...]
    has_lead: bool
    is_noun: bool
    # A short first word, such as "el" or "to".
    lead: str
    is_capitalised: bool
    ending: str
    words: int


# How much each of those gives away, in their order.
_WEIGHTS = (5, 4, 2.5, 2, 3, 1, 1.5, 0.7, 0.8)


class _Sort(NamedTuple):
    # One of `_SORTS`, or the line of openers that says what its question asks for.
    kind: str
    words: int

    def suits(self, other: "_Sort") -> bool:
        """An explanation goes with any other that is not far shorter."""
        fewer, more = sorted((self.words, other.words))
        return self.kind == other.kind if more <= _LONGEST_NAME else 2 * fewer >= min(more, 8)


class Lookalikes:
    def __init__(self, chance: Chance, spend: Callable[[int], None]) -> None:
        self._chance, self._spend = chance, spend

    def lookalikes(
        self,
        records: Iterable[Any],
        right: Any,
        key: str,
        count: int,
        *label: Any,
        apart: str = "",
        question: str = "",
        kinds: Iterable[Any] = (),
        articles: Iterable[Any] = (),
    ) -> list[Any]:
        """What `count` other records have at `key`. No two records are alike in `apart`.

        With `question`, only those that could answer it are given, so there may be fewer.
        """
        random, own = self._chance.fractions(*label), bare_text(right[key])
        others, shape = list(records), number_shape(own)
        leads = frozenset(bare_text(article).rstrip("'") for article in articles)
        step = len(others) // _MOST_WEIGHED + 1
        weighed = [each for each in others[int(random() * step) :: step] if each[key] != ""]
        self._spend(len(weighed))

        def distance(each: Any) -> float:
            shared = _shared(right[question], each[question]) if question else 0
            return _distance(own, bare_text(each[key]), leads) - _TOPIC * shared + _LUCK * random()

        def first_of(candidates: Iterable[Any]) -> list[Any]:
            chosen = one_of_each([right, *candidates], apart or key)
            return [each[key] for each in chosen[1 : count + 1]]

        weighed.sort(key=distance)
        if shape and (misses := near_misses(own, count, random)):
            peers = first_of(
                each for each in weighed if number_shape(bare_text(each[key])) == shape
            )
            return peers if len(peers) >= min(count, _FEWEST_PEERS) else misses
        if question:
            openers = tuple(map(bare_text, kinds))

            def sort_of(each: Any) -> _Sort:
                return _sort(bare_text(each[question]), bare_text(each[key]), openers)

            wanted = sort_of(right)
            # "What is the Sun made of?" is not answered by "The Sun".
            asked = set(_words(bare_text(right[question])))
            fresh = (n for n in weighed if not asked.issuperset(_names(bare_text(n[key])) or "0"))
            return first_of(each for each in fresh if wanted.suits(sort_of(each)))
        if len(chosen := first_of(weighed)) < count:
            return first_of([*weighed, *(each for each in others if each[key] != "")])
        return chosen


def _shared(one: Any, other: Any) -> float:
    """How much of their wording two questions have in common, from 0 to 1."""
    own, theirs = set(_words(bare_text(one))), set(_words(bare_text(other)))
    return len(own & theirs) / max(len(own | theirs), 1)


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d]+", text.casefold()))


@lru_cache(maxsize=1024)
def _sort(question: str, answer: str, openers: tuple[str, ...]) -> _Sort:
    first = set(_words(question)[:2])
    asked = next((each for each in openers if first.intersection(_words(each))), "")
    kind = next((kind for kind, sign in _SORTS.items() if re.search(sign, as_seen(answer))), asked)
    return _Sort(kind, len(_names(answer)))


def _names(text: str) -> list[str]:
    """The words, but for the letters of algebra."""
    return [word for word in _words(as_seen(text)) if len(word) > 1]


def _distance(one: str, other: str, articles: frozenset[str]) -> float:
    forms = _form(one, articles), _form(other, articles)
    pairs = zip(_WEIGHTS, *forms, strict=True)
    unlike = sum(weight for weight, own, theirs in pairs if own != theirs)
    has_digits = forms[0].number[0] != forms[1].number[0]
    return unlike + 3 * has_digits + abs(math.log2((len(one) + 2) / (len(other) + 2)))


@lru_cache(maxsize=1024)
def _form(text: str, articles: frozenset[str]) -> _Form:
    words, letters = text.split(), re.sub(r"\\[a-z]+|[\W\d_]", "", text)
    lead = re.match(r"([^\W\d]{1,3})(?: |['’])\w", text) if len(words) < 5 else None
    return _Form(
        unicodedata.name(letters[:1] or "a", "").partition(" ")[0],
        text[-1:] * (text[-1:] in "?!"),
        tuple(bool(re.search(sign, text)) for sign in _SIGNS),
        bool(lead),
        bool(lead and lead[1].lower() in articles),
        lead[1].lower() if lead else "",
        letters[:1].isupper(),
        letters[-2:],
        min(len(words), 4),
    )
