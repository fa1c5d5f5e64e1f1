"""A document's Markdown once it is filled in, and where each of its lines was typed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from generator.expressions.printing import as_markdown
from generator.expressions.table_cells import as_cells, with_rows_whole
from generator.problems import Origin, Place
from generator.sources.values import is_scalar, place_of

# Stands for a "{" that Jinja must not read. It is a noncharacter, so no text has it.
PLAIN_BRACE = "\ufdde"


class Stretch(str):
    """What one piece of a template gave: its typed words, or an expression's value."""

    __slots__ = ("inner", "line", "reads", "template")
    template: str
    line: int
    # The data that the expression read. Typed words have None.
    reads: Sequence[Any] | None
    # Where the value is a macro's, the stretches that it is made of.
    inner: Sequence[str]

    @classmethod
    def of(
        cls,
        text: str,
        template: str,
        line: int,
        reads: Sequence[Any] | None = None,
        inner: Sequence[str] = (),
    ) -> "Stretch":
        stretch = cls(text)
        stretch.template, stretch.line, stretch.reads, stretch.inner = template, line, reads, inner
        return stretch


def holding(reads: Iterable[Any], culprit: str) -> Place | None:
    """The place of the longest value in `reads` that contains `culprit`."""
    texts = (v for v in reads if is_scalar(v) and place_of(v) and culprit in str(v))
    return place_of(max(texts, key=lambda value: len(str(value)), default=None))


class Filled:
    """A filled-in document. Its lines count from 0."""

    def __init__(self, stretches: Sequence[str], origin_of: Callable[[str], Origin]) -> None:
        self._stretches, self._origin_of = stretches, origin_of
        # Has the same character offsets as the stretches, and the same lines as `text`.
        self._whole = with_rows_whole("".join(stretches)).replace(PLAIN_BRACE, "{")
        self.text = as_cells(self._whole)

    @property
    def has_statements(self) -> bool:
        """Whether a template of it has {% %}."""
        own = {stretch.template for stretch in self._stretches if isinstance(stretch, Stretch)}
        return any("{%" in self._origin_of(name).text for name in own)

    def place(self, line: int, culprit: str = "", end: int | None = None) -> Place | None:
        """Where `culprit` was typed, in data or a template, or else where `line` was typed."""
        stretch, at, is_found = self._find(line, culprit, end)
        in_data = holding(stretch.reads, culprit) if stretch and stretch.reads and culprit else None
        return in_data or self._typed(stretch, at, culprit if is_found else "")

    def typed_place(self, line: int, culprit: str = "", end: int | None = None) -> Place | None:
        """Like `place`, but always points into a template, never into data."""
        stretch, at, _ = self._find(line, culprit, end)
        return self._typed(stretch, at, "")

    def _typed(self, stretch: Stretch | None, at: int, culprit: str) -> Place | None:
        if stretch is None:
            return None
        lines = stretch.count("\n", 0, at) if stretch.reads is None else 0
        place = Place(self._origin_of(stretch.template), stretch.line + lines)
        return (
            place._replace(column=place.source_line.find(culprit) + 1 or None) if culprit else place
        )

    def _find(self, line: int, culprit: str, end: int | None) -> tuple[Stretch | None, int, bool]:
        lines, (leaves, starts) = self._line_starts, self._leaves
        start, stop = (lines[min(n, len(lines) - 1)] for n in (line, end or line + 1))
        spellings = (culprit, str(as_markdown(culprit))) if culprit else ()
        found = [at for each in spellings if (at := self._whole.find(each, start, stop)) >= 0]
        at = found[0] if found else start
        index = min(bisect_right(starts, at), len(leaves)) - 1
        return leaves[index] if leaves else None, at - starts[index], bool(found)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self._whole)), len(self._whole)]

    @cached_property
    def _leaves(self) -> tuple[list[Stretch | None], list[int]]:
        leaves = list(_flattened(self._stretches))
        starts = [0, *accumulate(map(len, leaves))]
        known: list[Stretch | None] = [None]
        for leaf in leaves:
            # A filter's block gives a plain text, which goes with whatever came before it.
            known.append(leaf if isinstance(leaf, Stretch) else known[-1])
        return known[1:], starts


def _flattened(stretches: Iterable[str]) -> Iterator[str]:
    for stretch in filter(None, stretches):
        yield from _flattened(inner) if (inner := getattr(stretch, "inner", ())) else [stretch]
