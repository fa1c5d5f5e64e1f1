"""What a deck's fields hold: their spread, near-repeats, and words that are leant on."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import Any

from generator.kit.data.fields import QUANTITY_KEYS
from generator.sources.identity import ID_KEY
from generator.sources.values import folded_name, is_scalar, place_of

_MOST_BARS = 24
_MOST_ROWS = 12
_LIKENESS = 0.85
# A word in more texts than this tells nothing about which of them are alike.
_COMMON, _USUAL = 40, 8
_SMALL_WORDS = frozenset(
    "a all an and are as at be but by can do for from has have if in into is it its no not of off"
    " on or out s so t that the their them then they this to up was what when who with"
    " you your".split()
)


def columns(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each value with the path of its field; the items of a list share one."""
    if isinstance(value, list):
        for item in value:
            yield from columns(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from columns(item, f"{path}.{key}".lstrip("."))
    elif is_scalar(value) and value != "":
        yield path, value


def study(records: list[Any], copies: Sequence[int]) -> dict[str, Any]:
    values: dict[str, list[Any]] = defaultdict(list)
    tallies: dict[str, Counter[Any]] = defaultdict(Counter)
    for record, count in zip(records, copies, strict=True):
        for path, value in columns(record):
            values[path].append(value)
            tallies[path][value] += count
    spreads, texts = [], []
    for path, tally in tallies.items():
        if len(tally) < 2 or folded_name(path) in (ID_KEY, *QUANTITY_KEYS):
            continue
        are_numbers = all(isinstance(value, int | float) for value in tally)
        if len(tally) <= _MOST_BARS and len(tally) < 0.7 * len(values[path]):
            rows = sorted(tally.items()) if are_numbers else tally.most_common()
            spreads.append({"field": path, "rows": _bars(rows)})
        elif not are_numbers and any(" " in str(value) for value in tally):
            texts += values[path]
            spreads.append({"field": f"{path}: characters", "rows": _bars(_lengths(values[path]))})
        elif not are_numbers and len(tallies) < 3:
            texts += values[path]
    return {"spreads": spreads, "near": _near_repeats(texts), "words": _overused(texts)}


def _bars(rows: list[tuple[Any, int]]) -> list[dict[str, Any]]:
    most = max((count for _, count in rows), default=0) or 1
    return [
        {"label": str(label)[:40], "value": count, "share": count / most} for label, count in rows
    ]


def _lengths(texts: list[Any]) -> list[tuple[str, int]]:
    lengths = [len(str(text)) for text in texts]
    step = 10 * (max(lengths) // 100 + 1)
    bands = Counter(length // step for length in lengths)
    return [
        (f"{n * step}–{n * step + step - 1}", bands[n]) for n in range(min(bands), max(bands) + 1)
    ]


def _stems(text: Any) -> list[str]:
    """Hyphens divide words, so that the root of a pun such as baa-guette is counted."""
    words = (
        word for word in re.findall(r"[^\W_]+", str(text).casefold()) if word not in _SMALL_WORDS
    )
    return [
        re.sub(r"(?<=\w{3})(?:(?<=[sxh])es|(?<![su])s)$", "", re.sub(r"(?<=\w\w)ies$", "y", w))
        for w in words
    ]


def _near_repeats(texts: list[Any]) -> list[dict[str, Any]]:
    stems = [_stems(str(text)[:300]) for text in texts]
    # Two texts are not alike for sharing a word that many have, such as "things".
    uses = Counter(word for words in stems for word in set(words))
    stems = [[word for word in words if uses[word] < _USUAL] or words for words in stems]
    holders: dict[str, list[int]] = defaultdict(list)
    for index, words in enumerate(stems):
        # The starts of words bring a misspelling beside its twin.
        for key in {*(word[:4] for word in words), " ".join(sorted(words))}:
            holders[key].append(index)
    pairs = {
        pair
        for key, group in holders.items()
        if key and len(group) <= _COMMON
        for pair in combinations(group, 2)
    }
    found: list[dict[str, Any]] = []
    for one, other in sorted(pairs):
        matcher = SequenceMatcher(
            None, " ".join(sorted(stems[one])), " ".join(sorted(stems[other]))
        )
        if matcher.quick_ratio() >= _LIKENESS and (likeness := matcher.ratio()) >= _LIKENESS:
            found.append(
                {"likeness": likeness, "one": _cited(texts[one]), "other": _cited(texts[other])}
            )
    return sorted(found, key=lambda pair: -pair["likeness"])[: 3 * _MOST_ROWS]


def _overused(texts: list[Any]) -> list[dict[str, Any]]:
    uses = Counter(word for text in texts for word in dict.fromkeys(_stems(text)) if word.isalpha())
    return _bars([(word, count) for word, count in uses.most_common(_MOST_ROWS) if count > 2])


def _cited(value: Any) -> dict[str, Any]:
    place = place_of(value)
    return {"text": str(value)[:120], "line": place.line if place else ""}
