"""A data file of any kind as a tree, in which each record and value knows its exact span."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from generator.problems import Refusal
from generator.sources.identity import Fields, name_of, paired

Key = str | int
# The way to a record or a value in one version of a file, such as ("turns", 3, "name").
Route = tuple[Key, ...]
# The start and end of some characters, and what takes their place.
Splice = tuple[int, int, str]


@dataclass(eq=False)
class Node:
    start: int
    end: int
    # Lines count from 1, and columns from 0.
    line: int
    last_line: int
    column: int = 0
    value: str | None = None
    is_list: bool = False
    children: "dict[Key, Node]" = field(default_factory=dict)

    def walk(self, route: Route = ()) -> "Iterator[tuple[Route, Node]]":
        yield route, self
        for step, child in self.children.items():
            yield from child.walk((*route, step))

    @cached_property
    def fields(self) -> Fields:
        return {label_of(route): node.value for route, node in self.walk() if node.value}


class Data(ABC):
    """A data file's text and tree. Immutable: each edit returns a new `Data`."""

    text: str
    root: Node

    @abstractmethod
    def with_values(self, values: Mapping[Route, str]) -> Self: ...

    @abstractmethod
    def with_copies(self, place: Route, source: "Data", routes: Sequence[Route]) -> Self:
        """`place` is the route that the first of them will have."""

    @abstractmethod
    def without(self, routes: Iterable[Route]) -> Self: ...

    def find(self, route: Route) -> Node | None:
        node: Node | None = self.root
        for step in route:
            node = node and node.children.get(step)
        return node

    def at(self, route: Route) -> Node:
        if (node := self.find(route)) is None:
            raise cannot("the file has no such entry")
        return node

    def value_at(self, route: Route) -> str:
        return (node.value if (node := self.find(route)) else "") or ""

    def name_at(self, route: Route) -> str:
        return name_of(self.at(route).fields)

    def values_in(self, route: Route) -> Iterator[tuple[Route, str]]:
        """The values under `route`, plus "" for each key that only sibling records have."""
        node = self.at(route)
        if node.value is not None:
            yield route, node.value
        is_open = node.children and not node.is_list and "<<" not in node.children
        for step in node.children | (self._usual.get(_column(route), {}) if is_open else {}):
            if step in node.children:
                yield from self.values_in((*route, step))
            elif step != "<<":
                yield (*route, step), ""

    def record_at(self, line: int, column: int) -> Route | None:
        """The route of the record that starts on `line`, nearest to `column`."""
        starts = self._starts.get(line, [])
        return min(starts, key=lambda route: abs(self.at(route).column - column), default=None)

    @cached_property
    def _starts(self) -> dict[int, list[Route]]:
        starts = defaultdict(list)
        for route, node in self.root.walk():
            if route and (isinstance(route[-1], int) or (node.children and not node.is_list)):
                starts[node.line].append(route)
        return starts

    @cached_property
    def _usual(self) -> dict[Route, dict[Key, Node]]:
        usual: dict[Route, dict[Key, Node]] = defaultdict(dict)
        for route, node in self.root.walk():
            if route and isinstance(route[-1], int) and not node.is_list:
                texts = {k: v for k, v in node.children.items() if v.value is not None}
                usual[_column(route)] |= texts
        return usual


class Moves:
    """Where each record of one version of a file is in another."""

    def __init__(self, old: Data, new: Data) -> None:
        self.old, self.new = old, new
        self._pairs: dict[Node, dict[int, int]] = {}

    def of(self, route: Route) -> Route | None:
        """The route in the new version, or None if its record is gone. Keys need not exist."""
        if self.old.text == self.new.text or not route:
            return route
        if (parent := self.of(route[:-1])) is None:
            return None
        if not isinstance(route[-1], int):
            return (*parent, route[-1])
        before, after = self.old.find(route[:-1]), self.new.find(parent)
        if not (before and after and after.is_list):
            return None
        if before not in self._pairs:
            old, new = ([each.fields for each in n.children.values()] for n in (before, after))
            self._pairs[before] = paired(old, new, is_strict=True)
        index = self._pairs[before].get(route[-1])
        return None if index is None else (*parent, index)

    def place_for(self, route: Route) -> Route:
        """For a record that the new version lacks: after the nearest earlier one that it has."""
        if (parent := self.of(route[:-1])) is None:
            raise cannot("the list that held this card has gone too")
        earlier = (self.of((*route[:-1], index)) for index in reversed(range(int(route[-1]))))
        return after(next(filter(None, earlier), (*parent, -1)))


def after(route: Route, steps: int = 1) -> Route:
    return (*route[:-1], int(route[-1]) + steps)


def label_of(route: Route) -> str:
    return " › ".join(str(n + 1) if isinstance(n, int) else n for n in route) or "text"


def spliced(text: str, splices: Iterable[Splice]) -> str:
    pieces, done = list[str](), 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        pieces += text[done:start], new
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def cannot(message: str) -> Refusal:
    return Refusal("edit", message, "Change it another way, or edit the file as text.")


def _column(route: Route) -> Route:
    return tuple(0 if isinstance(step, int) else step for step in route)
