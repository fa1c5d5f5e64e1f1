"""Wrong answers that have the form of the right one, and so do not give it away."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from generator.expressions.chance import Chance, one_of_each
from generator.expressions.printing import bare_text

# A long list has enough good ones among this many.
_MOST_WEIGHED = 100
# Chance decides among those that differ by less than this, so that the same few do not recur.
_LUCK = 0.9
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
    # A short first word, such as "el" or "to".
    lead: str
    is_capitalised: bool
    ending: str
    words: int


# How much each of those gives away, in their order.
_WEIGHTS = (5, 4, 2.5, 3, 1, 1.5, 0.7, 0.8)


class Lookalikes:
    def __init__(self, chance: Chance, spend: Callable[[int], None]) -> None:
        self._chance, self._spend = chance, spend

    def lookalikes(
        self, records: Iterable[Any], right: Any, key: str, count: int, *label: Any, apart: str = ""
    ) -> list[Any]:
        """What `count` other records have at `key`. No two records are alike in `apart`."""
        random, own = self._chance.fractions(*label), bare_text(right[key])
        others = list(records)
        step = len(others) // _MOST_WEIGHED + 1
        weighed = [each for each in others[int(random() * step) :: step] if each[key] != ""]
        self._spend(len(weighed))
        weighed.sort(key=lambda each: _distance(own, bare_text(each[key])) + _LUCK * random())
        if len(chosen := one_of_each([right, *weighed], apart or key)) <= count:
            chosen = one_of_each([*chosen, *(n for n in others if n[key] != "")], apart or key)
        return [each[key] for each in chosen[1 : count + 1]]


def _distance(one: str, other: str) -> float:
    pairs = zip(_WEIGHTS, _form(one), _form(other), strict=True)
    unlike = sum(weight for weight, own, theirs in pairs if own != theirs)
    has_digits = _form(one).number[0] != _form(other).number[0]
    return unlike + 3 * has_digits + abs(math.log2((len(one) + 2) / (len(other) + 2)))


@lru_cache(maxsize=1024)
def _form(text: str) -> _Form:
    words, letters = text.split(), re.sub(r"\\[a-z]+|[\W\d_]", "", text)
    lead = re.match(r"([^\W\d]{1,3})(?: |['’])\w", text) if len(words) < 5 else None
    return _Form(
        unicodedata.name(letters[:1] or "a", "").partition(" ")[0],
        text[-1:] * (text[-1:] in "?!"),
        tuple(bool(re.search(sign, text)) for sign in _SIGNS),
        bool(lead),
        lead[1].lower() if lead else "",
        letters[:1].isupper(),
        letters[-2:],
        min(len(words), 4),
    )
