"""Neighbours from outlines, and walking from one region to the next."""

from collections import defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, pairwise

from generator.drawing.geometry import Point

Graph = Mapping[str, Sequence[str]]
Edge = tuple[Point, Point]


def shared_edges(outlines: Mapping[str, list[list[Point]]]) -> dict[tuple[str, str], list[Edge]]:
    """For each pair of regions, the edges that both outlines have."""
    owners: dict[Edge, dict[str, None]] = defaultdict(dict)
    for name, rings in outlines.items():
        for ring in rings:
            for start, end in pairwise(ring):
                if start != end:
                    owners[min(start, end), max(start, end)][name] = None
    borders = defaultdict(list)
    for edge, names in owners.items():
        for pair in combinations(list(names)[:3], 2):
            borders[pair].append(edge)
    return borders


def distances(graph: Graph, start: str, within: Collection[str]) -> dict[str, int]:
    """The steps from `start` to each region that it reaches, nearest first."""
    found, waiting = {start: 0}, deque([start])
    while waiting:
        here = waiting.popleft()
        for neighbour in graph[here]:
            if neighbour in within and neighbour not in found:
                found[neighbour] = found[here] + 1
                waiting.append(neighbour)
    return found


def islands(graph: Graph, within: Collection[str]) -> list[list[str]]:
    """The connected parts, largest first."""
    parts: list[list[str]] = []
    seen: set[str] = set()
    for name in graph:
        if name in within and name not in seen:
            parts.append(list(distances(graph, name, within)))
            seen.update(parts[-1])
    return sorted(parts, key=len, reverse=True)
