"""Two people's changes to one text, put together: by lines, and inside a line by words."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from generator.editing.clashes import Clash, Clashes, Side
from generator.editing.text_file import LINE

_WORD = re.compile(r"\s*\S+|\s+")


class _Change(NamedTuple):
    start: int
    end: int
    new: list[str]
    side: int


def merged(base: str, mine: str, theirs: str, keep: Side | None = None) -> str:
    if theirs in (base, mine):
        return mine
    clashes: list[Clash] = []

    def by_words(old: str, own: str, other: str) -> str:
        with suppress(Clashes):
            if old and own and other:
                return _merged(_WORD, old, own, other, _give_up)
        clashes.append(Clash("", own.strip("\n"), other.strip("\n")))
        return other if keep == "theirs" else own

    # End every version with a newline, or appending a line would also change the line before it.
    text = _merged(LINE, base + "\n", mine + "\n", theirs + "\n", by_words).removesuffix("\n")
    if clashes and not keep:
        raise Clashes(clashes)
    return text


def _give_up(*_: str) -> str:
    raise Clashes([])


def _merged(
    unit: re.Pattern[str], base: str, mine: str, theirs: str, settle: Callable[[str, str, str], str]
) -> str:
    old, pieces, done = unit.findall(base), list[str](), 0
    changes = [
        _Change(a, b, new[c:d], side)
        for side, new in enumerate(map(unit.findall, (mine, theirs)))
        for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if kind != "equal"
    ]
    for group in _overlapping(changes):
        start, end = group[0].start, max(change.end for change in group)
        was = "".join(old[start:end])
        own, other = (_applied(old, start, end, [c for c in group if c.side == n]) for n in (0, 1))
        is_agreed = was in (own, other) or own == other
        text = (other if own == was else own) if is_agreed else settle(was, own, other)
        pieces += [*old[done:start], text]
        done = end
    return "".join([*pieces, *old[done:]])


def _overlapping(changes: list[_Change]) -> Iterator[list[_Change]]:
    """Two insertions at one place overlap too, since their order is unknown."""
    group: list[_Change] = []
    for change in sorted(changes):
        if group and change.start >= max(c.end for c in group) and change[:2] != group[-1][:2]:
            yield group
            group = []
        group.append(change)
    yield from [group] * bool(group)


def _applied(old: list[str], start: int, end: int, changes: list[_Change]) -> str:
    pieces: list[str] = []
    for change in changes:
        pieces, start = [*pieces, *old[start : change.start], *change.new], change.end
    return "".join([*pieces, *old[start:end]])
