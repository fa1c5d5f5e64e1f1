"""Cutting a connected graph into connected groups of about one size."""

from collections.abc import Callable, Iterable

from generator.regions.adjacency import Graph, distances, islands

# Puts names in an order that a seed and a label decide.
Shuffle = Callable[[Iterable[str], str], list[str]]
_ATTEMPTS = 12
_PATIENCE = 150


def split(graph: Graph, count: int, groups: int, shuffle: Shuffle) -> list[list[str]]:
    """`count` regions from the heart of the graph, in compact groups."""
    everywhere = set(graph)
    by_centrality = sorted(graph, key=lambda name: sum(distances(graph, name, everywhere).values()))
    best: tuple[tuple[int, int], list[list[str]]] | None = None
    for attempt in range(_PATIENCE):
        order = {name: rank for rank, name in enumerate(shuffle(graph, f"attempt {attempt}"))}
        heart = min(by_centrality[: max(3, len(graph) // 5)], key=order.__getitem__)
        # Try the nearest regions first, for a compact shape. If that will not split evenly, later
        # attempts use a shuffled order.
        rank = distances(graph, heart, everywhere) if attempt <= _ATTEMPTS else order
        chosen = _grown(graph, heart, count, rank)
        found = _peel(graph, chosen, groups, order)
        sizes = [len(group) for group in found]
        inner_borders = sum(n in group for group in found for name in group for n in graph[name])
        score = (max(max(sizes) - min(sizes), 1), -inner_borders)
        if best is None or score < best[0]:
            best = score, found
        if best[0][0] == 1 and attempt >= _ATTEMPTS:
            break
    assert best is not None
    return best[1]


def _grown(graph: Graph, heart: str, count: int, rank: dict[str, int]) -> set[str]:
    chosen = {heart: None}
    while len(chosen) < count:
        beside = (other for name in chosen for other in graph[name] if other not in chosen)
        chosen[min(beside, key=rank.__getitem__)] = None
    return set(chosen)


def _peel(graph: Graph, left: set[str], groups: int, order: dict[str, int]) -> list[list[str]]:
    """Take each group from the rim, so that what is left stays in one piece."""
    found = []
    for remaining in range(groups, 1, -1):
        size = (len(left) + order[min(left)] % remaining) // remaining
        # The last region that a walk reaches is never the only way to another.
        rim = list(distances(graph, min(left, key=order.__getitem__), left))[-1]
        group = [rim]
        left.remove(rim)
        while len(group) < size and (more := _next(graph, group, left, size, order)):
            group += more
            left -= set(more)
        found.append(group)
    return [*found, sorted(left, key=order.__getitem__)]


def _next(
    graph: Graph, group: list[str], left: set[str], size: int, order: dict[str, int]
) -> list[str]:
    """The neighbour that best rounds off the group, with any regions that it would cut off."""
    beside = {neighbour for name in group for neighbour in graph[name] if neighbour in left}

    def rank(name: str) -> tuple[float, int]:
        taken = sum(neighbour in group for neighbour in graph[name])
        return -taken / (taken + sum(n in left for n in graph[name])), order[name]

    for name in sorted(beside, key=rank):
        more = [name, *(cut for part in islands(graph, left - {name})[1:] for cut in part)]
        if len(group) + len(more) <= size:
            return more
    return []
