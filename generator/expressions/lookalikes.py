"""Wrong answers that have the form of the right one, and so do not give it away."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from generator.expressions.apart import one_of_each
from generator.expressions.chance import Chance
from generator.expressions.meanings import short_meanings
from generator.expressions.near_misses import near_misses, number_shape
from generator.expressions.printing import bare_text
from generator.expressions.questions import Question, read_question
from generator.expressions.thesaurus import can_mean_the_same

# A long list has enough good ones among this many.
_MOST_WEIGHED = 100
# Chance decides among those that differ by less than this, so that the same few do not recur.
_LUCK = 0.9
# How much it counts that two questions are worded alike, as two about capitals are.
_TOPIC = 6
# Enough to fill a card of four choices.
_FEWEST_PEERS = 3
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
        within: str = "",
        clue: str = "",
        questions: bool = False,
        kinds: Iterable[Any] = (),
        articles: Iterable[Any] = (),
        common: Iterable[Any] = (),
    ) -> list[Any]:
        """What `count` other records have at `key`. No two records are alike in `apart`.

        A record whose `clue` may mean the same lends nothing. If the clues are `questions`, only
        answers of the right sort are given. So there may be fewer.
        """
        random, own = self._chance.fractions(*label), bare_text(right[key])
        others = [each for each in records if not within or each[within] == right[within]]
        shape = number_shape(own)
        leads = frozenset(bare_text(article).rstrip("'") for article in articles)
        openers, small = tuple(map(bare_text, kinds)), frozenset(map(bare_text, common))

        def asking(each: Any) -> Question:
            return read_question(bare_text(each[clue]), bare_text(each[key]), openers, small)

        asked = asking(right) if questions else None
        if asked and asked.is_open:
            return []

        def distance(each: Any) -> float:
            likeness = asked.likeness(asking(each)) if asked else 0
            return (
                _distance(own, bare_text(each[key]), leads) - _TOPIC * likeness + _LUCK * random()
            )

        def first_of(candidates: list[Any], suits: Callable[[Any], bool]) -> list[Any]:
            self._spend(len(candidates))
            suited = (each for each in candidates if each[key] != "" and suits(each))
            return [
                each[key] for each in one_of_each([right, *suited], apart or key)[1 : count + 1]
            ]

        def may_lend(each: Any) -> bool:
            if _may_fit(bare_text(each[key]), own):
                return False
            if asked:
                return asked.can_borrow(asking(each))
            return not (clue and _may_fit(bare_text(right[clue]), bare_text(each[clue])))

        step = len(others) // _MOST_WEIGHED + 1
        weighed = sorted(others[int(random() * step) :: step], key=distance)
        if shape and (misses := near_misses(own, count, random)):
            peers = first_of(weighed, lambda each: number_shape(bare_text(each[key])) == shape)
            return peers if len(peers) >= min(count, _FEWEST_PEERS) else misses
        chosen = first_of(weighed, may_lend)
        return (
            first_of([*weighed, *others], may_lend) if len(chosen) < count and step > 1 else chosen
        )


def _may_fit(wider: str, other: str) -> bool:
    """Whether `wider` may be said for the other, as "suit" may be for "lady's suit"."""
    return any(
        f" {own} " in f" {theirs} " or can_mean_the_same(own, theirs)
        for own, theirs in product(short_meanings(wider), short_meanings(other))
    )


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
