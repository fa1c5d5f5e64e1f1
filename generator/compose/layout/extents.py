"""The size of a layer in a row, column or grid: fixed, shared, or as large as its contents."""

import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from generator.compose.layout.properties import Properties
from generator.expressions.printing import bare_text
from generator.problems import WrongValue, quoted

_RELATIVE = re.compile(r"(\d{1,4}(?:\.\d+)?|\.\d+) *(fr|em|%)")


class Extent(NamedTuple):
    kind: Literal["fixed", "em", "%", "fr", "auto"]
    amount: float = 0

    def in_points(self, em: float) -> "Extent":
        return Extent("fixed", self.amount * em) if self.kind == "em" else self

    def within(self, room: float | None) -> float | None:
        """The size if it is fixed or a percentage of a known room, otherwise None."""
        if self.kind == "%" and room is not None:
            return room * self.amount / 100
        return self.amount if self.kind == "fixed" else None


AUTO, SHARED = Extent("auto"), Extent("fr", 1)


class Need(NamedTuple):
    """Along one side: the least that will do, and what is wanted."""

    least: float = 0
    wanted: float = 0

    def at_least(self, size: float) -> "Need":
        return Need(max(self.least, size), max(self.wanted, size)) if size else self


def extent(props: Properties, value: Any) -> Extent:
    text = bare_text(value).strip().lower()
    if text == "auto":
        return AUTO
    if found := _RELATIVE.fullmatch(text):
        kind: Any = found[2]
        return Extent(kind, float(found[1])) if float(found[1]) else Extent("fixed")
    try:
        return Extent("fixed", abs(props.length(value)))
    except ValueError:
        hint = 'Write a length, "auto", or one such as "2fr", "50%" or "1.5em".'
        raise WrongValue(f"{quoted(value)} is no size", hint) from None


def length(props: Properties, value: Any) -> Extent:
    if (found := extent(props, value)).kind not in ("fixed", "em"):
        raise WrongValue("this needs a length", 'Write one such as 4, 2mm or "0.5em".')
    return found


def total_need(tracks: Sequence[Extent], needs: Sequence[Need]) -> Need:
    """Shared tracks keep their proportions, so the fullest of them sets the size of all."""
    pairs = list(zip(tracks, needs, strict=True))
    share = max((need.wanted / each.amount for each, need in pairs if each.kind == "fr"), default=0)
    least = wanted = 0.0
    for each, need in pairs:
        own = Need(each.amount, each.amount) if each.kind == "fixed" else need
        least += own.least
        wanted += share * each.amount if each.kind == "fr" else own.wanted
    return Need(least, wanted)


def shared_out(tracks: Sequence[Extent], needs: Sequence[Need], room: float) -> list[float]:
    """Sizes the tracks: all get their minimum, then "auto" what it wants, then "fr" the rest."""
    fixed = [each.within(room) for each in tracks]
    free = [index for index, size in enumerate(fixed) if size is None]
    sizes = [need.least if size is None else size for size, need in zip(fixed, needs, strict=True)]
    spare = room - sum(sizes)
    if spare < 0:
        # All are squeezed alike, and the text that no longer fits says so.
        squeeze = max(1 + spare / (sum(sizes[index] for index in free) or 1), 0)
        return [size * squeeze if index in free else size for index, size in enumerate(sizes)]
    wishes = {n: needs[n].wanted - needs[n].least for n in free if tracks[n].kind != "fr"}
    granted = min(spare / (sum(wishes.values()) or 1), 1)
    for index, wish in wishes.items():
        sizes[index] += wish * granted
    # An "fr" track that needs more than its share keeps its minimum; the others divide the rest.
    sharing = sorted(set(free) - set(wishes), key=lambda n: -sizes[n] / tracks[n].amount)
    rest = room - sum(size for index, size in enumerate(sizes) if index not in sharing)
    shares = sum(tracks[index].amount for index in sharing)
    for index in sharing:
        sizes[index] = max(sizes[index], rest * tracks[index].amount / shares)
        rest, shares = rest - sizes[index], shares - tracks[index].amount
    return sizes
