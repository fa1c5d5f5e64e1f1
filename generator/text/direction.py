"""Which way each character runs, and the order in which a line's pieces are seen."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")


def levels_of(text: str) -> list[int] | None:
    """Each character's bidi level, or None where all run left to right."""
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return None
    return [level for line in text.split("\n") for level in _line_levels(line)][:-1]


def _line_levels(line: str) -> list[int]:
    """The levels of a line and of its end."""
    from bidi import algorithm

    kinds = [unicodedata.bidirectional(character) for character in line]
    # An Arabic name that opens an English sentence must not turn the sentence round.
    mostly_reversed = kinds.count("R") + kinds.count("AL") > kinds.count("L")
    base = int(mostly_reversed and algorithm.get_base_level(line) == 1)
    # The algorithm drops joiners and trips on some controls, so a mark stands in for each.
    plain = "".join(
        "\u0300" if kind in ("BN", "B", "") else character
        for character, kind in zip(line, kinds, strict=True)
    )
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(plain, storage)
    for resolve in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
    ):
        resolve(storage, False)
    return [*(character["level"] for character in storage["chars"]), base]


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
