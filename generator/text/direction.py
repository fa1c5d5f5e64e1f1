"""Which way each character runs, and the order in which a line's pieces are seen.

python-bidi's algorithm predates isolates and paired brackets, so those two rules are added here.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
# Bidi controls, which set levels but are not printed. Embeddings are treated as isolates.
CONTROLS = re.compile("[\u202a-\u202c\u2066-\u2069]")
_OPENERS = {"\u2066": 0, "\u202a": 0, "\u2067": 1, "\u202b": 1, "\u2068": None}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
# The depth that Unicode allows brackets. Isolates are held to it too.
_DEEPEST = 63
_NEUTRAL = "\ufffc"


def levels_of(text: str) -> list[int] | None:
    """Each character's bidi level, or None where all run left to right."""
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return None
    return [level for line in text.split("\n") for level in _line_levels(line)][:-1]


def _line_levels(line: str) -> list[int]:
    """The levels of a line and of its end."""
    kinds = [unicodedata.bidirectional(sign) for sign in _outside_isolates(line)[0]]
    if not {"L", "R", "AL"}.intersection(kinds):
        kinds = list(map(unicodedata.bidirectional, line))
    # An Arabic name that opens an English sentence must not turn the sentence round.
    mostly_reversed = kinds.count("R") + kinds.count("AL") > kinds.count("L")
    base = int(mostly_reversed and _first_strong(kinds) == 1)
    return [*_levels(line, base), base]


def _first_strong(kinds: Sequence[str]) -> int:
    return next((int(kind != "L") for kind in kinds if kind in ("L", "R", "AL")), 0)


def _outside_isolates(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text with a neutral sign for each character of an isolate, and where those lie."""
    spans, start, depth = [], 0, 0
    for found in CONTROLS.finditer(text):
        if found[0] in _OPENERS:
            start, depth = start if depth else found.start(), depth + 1
        elif depth and not (depth := depth - 1):
            spans.append((start, found.start()))
    spans += [(start, len(text))] * bool(depth)
    signs = list(CONTROLS.sub(_NEUTRAL, text))
    for start, end in spans:
        signs[start:end] = _NEUTRAL * (end - start)
    return "".join(signs), spans


def _levels(text: str, base: int) -> list[int]:
    outside, spans = _outside_isolates(text)
    levels = [base - base % 2 + level for level in _resolved(outside, base % 2)]
    for start, end in spans if base < _DEEPEST else ():
        inner, way = text[start + 1 : end], _OPENERS[text[start]]
        if way is None:
            way = _first_strong(list(map(unicodedata.bidirectional, _outside_isolates(inner)[0])))
        levels[start + 1 : end] = _levels(inner, base + 1 + (base % 2 == way))
    return levels


def _resolved(text: str, base: int) -> list[int]:
    from bidi import algorithm

    # The algorithm drops joiners and trips on some controls, so a mark stands in for each.
    plain = "".join(
        "\u0300" if unicodedata.bidirectional(c) in ("BN", "B", "") else c for c in text
    )
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(plain, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(storage["chars"], "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]


def _resolve_brackets(characters: list[dict[str, Any]], own: str) -> None:
    """Rule N0: a pair goes the line's way, unless its words and those before it go the other."""

    def ways(indexes: range) -> Iterator[str]:
        kinds = (characters[index]["type"] for index in indexes)
        return ("L" if kind == "L" else "R" for kind in kinds if kind in ("L", "R", "EN", "AN"))

    for start, end in sorted(_pairs("".join(each["ch"] for each in characters))):
        if inside := set(ways(range(start + 1, end))):
            way = own if own in inside else next(ways(range(start, -1, -1)), own)
            characters[start]["type"] = characters[end]["type"] = way


def _pairs(text: str) -> Iterator[tuple[int, int]]:
    from bidi.mirror import MIRRORED

    waiting: list[tuple[str, int]] = []
    for index, sign in enumerate(text):
        if unicodedata.category(sign) == "Ps" and sign in MIRRORED:
            if len(waiting) == _DEEPEST:
                return
            waiting.append((MIRRORED[sign], index))
        elif depths := [depth for depth, (closer, _) in enumerate(waiting) if closer == sign]:
            yield waiting[depths[-1]][1], index
            del waiting[depths[-1] :]


def seen_order(pieces: Sequence[T], levels: Sequence[int]) -> list[T]:
    """Rule L2: from the highest level down, reverse each stretch at that level or above."""
    order = list(range(len(pieces)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = order[start:end][::-1]
                start = end + 1
    return [pieces[index] for index in order]
