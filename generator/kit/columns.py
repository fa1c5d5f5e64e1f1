"""What each column of a deck is for, so that a plain card can size it, alike on every card."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain, islice
from typing import Any

from generator.kit.fields import QUANTITY_KEYS
from generator.sources.values import folded_name, leaves

_SAMPLE = 300
# The likeliest first.
_TITLES = ("title", "name", "front", "term", "word", "question", "prompt", "category", "text")
_ANSWERS = ("answer", "correct", "correctanswer", "rightanswer", "solution", "key")
_REFERENCES = re.compile(
    r"(card|note|row)?(id|no\.?|numbers?|#)|g?uu?id|tags?|url|link|source|deck|notetype"
)
# Letters and digits in a long run, as no word has.
_CODE = re.compile(r"(?=\S*\d)(?=\S*[A-Za-z])[!-~]{9,}")
_ONE_OF_SEVERAL = re.compile(r"(choice|option|answer|alternative|)([a-h]|\d)")
_SHORT_VALUE, _SHORT_NAME, _FOOTER_ROOM = 9, 11, 90


def column_roles(records: Sequence[Any]) -> dict[str, list[str]]:
    """By role, the names of the columns: title, body, choices, stats, footer and back."""
    sample = [record for record in records[:_SAMPLE] if isinstance(record, dict)]
    rest = chain.from_iterable(record for record in records if isinstance(record, dict))
    keys = [key for key in dict.fromkeys(rest) if folded_name(key) not in QUANTITY_KEYS]
    names = {key: folded_name(key) for key in keys}
    texts = {
        key: [text for record in sample if (text := _text(record.get(key, "")))] for key in keys
    }
    footer = [
        key
        for key in keys
        if _REFERENCES.fullmatch(names[key])
        or (names[key] not in _TITLES and texts[key] and all(map(_CODE.fullmatch, texts[key])))
    ]
    # What the foot has no room for stays in the body.
    longest = accumulate(len(key) + max(map(len, texts[key]), default=0) + 4 for key in footer)
    footer = [key for key, length in zip(footer, longest, strict=True) if length <= _FOOTER_ROOM]
    left = [key for key in keys if key not in footer] or keys[:1]
    choices = _choices(left, names)
    title = [key for name in _TITLES for key in left if names[key] == name][:1] or [
        k for k in left if k not in choices
    ][:1]
    is_quiz = bool(choices) or "question" in names.values()
    answers = ("back",) * ("front" in names.values()) + _ANSWERS * is_quiz
    back = [key for key in left if names[key] in answers and key not in title]
    left = [key for key in left if key not in (*title, *back, *choices)]
    stats = [
        key
        for key in left
        if len(left) > 2
        and len(key) <= _SHORT_NAME
        and all(len(text) <= _SHORT_VALUE for text in texts[key])
    ]
    body = [key for key in left if key not in stats]
    footer = [key for key in footer if key not in title]
    return {
        "title": title,
        "body": body,
        "choices": choices,
        "stats": stats,
        "footer": footer,
        "back": back,
    }


def _text(value: Any) -> str:
    return ", ".join(map(str, islice(leaves(value), 20)))


def _choices(keys: list[str], names: dict[str, str]) -> list[str]:
    """The largest set of columns named alike but for a last letter or digit, as A, B and C are."""
    alike = defaultdict(list)
    for key in keys:
        if found := _ONE_OF_SEVERAL.fullmatch(names[key]):
            alike[found[1]].append(key)
    most = max(alike.values(), key=len, default=[])
    return most if len(most) > 1 else []
