"""A lone file's cards are the smallest of its kit's `card_sizes` on which every text fits."""

from dataclasses import replace
from heapq import nlargest
from typing import Any

from generator.compose.composer import Composer
from generator.compose.decks import DeckComposer
from generator.kit.loaded import Kit, Part
from generator.kit.opening import LONE_PART
from generator.problems import Problem, Problems
from generator.sources.values import is_scalar, leaves

_TRIED = 4


def with_room(kit: Kit) -> Kit:
    part = kit.parts.get(LONE_PART)
    if not (kit.path.is_file() and part and part.readable):
        return kit
    fullest, tightest = _fullest(part), None
    for size in kit.names["card_sizes"]:
        kit = kit.with_names({"card_size": size})
        if (overflow := _overflow(kit, part, fullest)) is None:
            break
        tightest = overflow
    if tightest and not overflow:
        message = f"this text does not fit a smaller card, so all the cards are {size}"
        kit.problems.notice("card-size", message, "For smaller cards, shorten it.", tightest.place)
    return kit


def _fullest(part: Part) -> set[int]:
    """The places of the few records that need most room, so that no deck is composed twice."""
    needs: dict[Any, list[tuple[int, int]]] = {}
    for index, record in enumerate(part.data):
        texts = {k: " ".join(map(str, filter(is_scalar, leaves(v)))) for k, v in record.items()}
        # A line's end, or a wide character, takes the room of several letters.
        sizes = {key: len(text.encode()) + 30 * text.count("\n") for key, text in texts.items()}
        longest_word = max(map(len, " ".join(texts.values()).split()), default=0)
        for measure, need in (*sizes.items(), (0, sum(sizes.values())), (1, longest_word)):
            needs.setdefault(measure, []).append((need * bool(part.copies[index]), index))
    return {index for each in needs.values() for need, index in nlargest(_TRIED, each) if need}


def _overflow(kit: Kit, part: Part, indexes: set[int]) -> Problem | None:
    problems = Problems()
    with problems.caught():
        composer = Composer(replace(kit, problems=problems))
        deck = DeckComposer(composer.layouts, part, composer.scope(part))
        for index in sorted(indexes):
            with problems.caught():
                deck.card(index)
    return next((problem for problem in problems if problem.code == "overflow"), None)
