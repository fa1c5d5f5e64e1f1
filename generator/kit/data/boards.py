"""The data of a track and of a map, typed, and as templates see it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import (
    Field,
)

from generator import limits
from generator.art.paths import flattened, parse_path
from generator.drawing.geometry import Point
from generator.kit.models.base import Model, TwoWords, Words, validated
from generator.problems import Problems
from generator.regions.adjacency import shared_edges
from generator.sources.values import Items, Record, place_of, placed_like


class Space(Model):
    at: int
    text: Words = ""
    move: int | None = None
    draw: Words = ""
    picture: Words = ""


class Track(Model):
    """The start is space 0, and the finish is the one after `length`."""

    start: Words
    finish: Words
    length: Annotated[int, Field(ge=1, le=limits.TRACK_SPACES)]
    victory: Annotated[int, Field(ge=0, le=limits.TRACK_SPACES)] = 0
    spaces: list[Space] = []

    def view(self) -> dict[str, Any]:
        special = {space.at: space for space in self.spaces}
        spaces = [
            {
                "number": at,
                "text": s.text,
                "move": s.move or 0,
                "draw": s.draw,
                "picture": s.picture,
            }
            for at in range(1, self.length + 1)
            for s in [special.get(at) or Space(at=at)]
        ]
        return {
            **{name: getattr(self, name) for name in ("start", "finish", "length", "victory")},
            "spaces": spaces,
            "events": [space for space in spaces if space["move"]],
            "draws": [space for space in spaces if space["draw"]],
        }


class _Region(Model):
    has_other_keys = True
    name: Words
    outline: Words
    free: bool = False


class _Link(Model):
    has_other_keys = True
    between: TwoWords


class _MapSpec(Model):
    has_other_keys = True
    regions: Annotated[list[_Region], Field(min_length=1, max_length=limits.TRACK_SPACES)]
    links: list[_Link] = []


@dataclass
class Map:
    """`source` is the whole file, whose other keys are for the layout alone."""

    source: Record
    regions: list[Record]
    links: list[list[str]]
    borders: list[dict[str, Any]]
    graph: dict[str, list[str]]

    @property
    def land(self) -> dict[str, list[str]]:
        """The graph of the regions that can be dealt."""
        free = {region["name"] for region in self.regions if region["free"]}
        return {
            name: [neighbour for neighbour in neighbours if neighbour not in free]
            for name, neighbours in self.graph.items()
            if name not in free
        }

    def copy(self) -> "Map":
        """A copy with its own region records, so that a deal does not change the original."""
        named = {r["name"]: placed_like(Record(r), r) for r in self.regions}
        borders = [
            placed_like(Record(b, between=Items(named[r["name"]] for r in b["between"])), None)
            for b in self.borders
        ]
        return replace(
            self, regions=placed_like(Items(named.values()), None), borders=list(borders)
        )

    def view(self) -> dict[str, Any]:
        return {"links": [], **self.source, "regions": self.regions, "borders": self.borders}


def read_map(source: Any, problems: Problems) -> Map:
    spec = validated(_MapSpec, source, problems)
    graph: dict[str, list[str]] = {region.name: [] for region in spec.regions}
    regions = Items(
        placed_like(
            Record(typed, name=region.name, free=region.free, neighbours=graph[region.name]),
            typed,
        )
        for typed, region in zip(source["regions"], spec.regions, strict=True)
    )
    named = {region["name"]: region for region in regions}
    for region in regions:
        region |= {"group": 0, "student": None}
    edges = shared_edges({region.name: _rings(region, problems) for region in spec.regions})
    links = [link.between for link in spec.links]
    for one, other in (*edges, *links):
        if one in graph and other in graph and other not in graph[one]:
            graph[one].append(other)
            graph[other].append(one)
    borders = [
        placed_like(
            Record(
                between=Items(named[name] for name in pair),
                path="".join(f"M{a[0]:g} {a[1]:g}L{b[0]:g} {b[1]:g}" for a, b in shared),
            ),
            None,
        )
        for pair, shared in edges.items()
    ]
    return Map(source, regions, links, list(borders), graph)


def _rings(region: _Region, problems: Problems) -> list[list[Point]]:
    try:
        return flattened(parse_path(region.outline))
    except ValueError as error:
        problems.error("wrong-value", str(error), "Use SVG path data.", place_of(region.outline))
        return []
