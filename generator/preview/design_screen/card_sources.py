"""Which records of which file a card is made from, and exactly where they lie."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from generator.editing.data import Data, Route
from generator.editing.opening import data_of
from generator.kit.loaded import Kit, Part
from generator.kit.models.parts import Deck
from generator.problems import Origin, Place
from generator.sources.values import Record, find_key, place_of

_MOST_RECORDS, _DEEPEST = 30, 4


class Source(NamedTuple):
    place: Place | None = None
    # The file as it was drawn, if it has fields, and the card's records in it.
    data: Data | None = None
    records: tuple[Route, ...] = ()
    # It is worked out from those records, and is not one of them.
    is_derived: bool = False

    @property
    def lines(self) -> list[range]:
        if self.data is None or not self.records:
            line = self.place and self.place.line
            return [range(line, line + 1)] if line else []
        return [range(node.line, node.last_line + 1) for node in map(self.data.at, self.records)]


class CardSources:
    def __init__(self, kit: Kit, part: Part) -> None:
        assert isinstance(part.spec, Deck)
        self._kit, self._pack, self._files = kit, part.spec.pack, dict[int, Data | None]()

    def of(self, record: Any) -> Source:
        own = self._own_places(record)
        places = own or list(islice(dict.fromkeys(_places_in(record)), _MOST_RECORDS))
        if not places:
            return Source(is_derived=True)
        origin = places[0].origin
        data = self._data(origin)
        found = (
            data.record_at(place.line or 0, (place.column or 1) - 1)
            for place in places
            if data and place.origin.path == origin.path
        )
        return Source(places[0], data, tuple(dict.fromkeys(filter(None, found))), not own)

    def _own_places(self, record: Any) -> list[Place]:
        """A card that was packed from rows has the place of its first."""
        if not isinstance(record, dict) or not (place := place_of(record)):
            return []
        key = find_key(record, [self._pack.into]) if self._pack else None
        items = (
            list(filter(None, map(place_of, record[key])))
            if key and isinstance(record[key], list)
            else []
        )
        return items if items[:1] == [place] else [place]

    def _data(self, origin: Origin) -> Data | None:
        if id(origin) not in self._files:
            self._files[id(origin)] = data_of(self._kit, origin.path, origin.text)
        return self._files[id(origin)]


def _places_in(value: Any, depth: int = 0) -> Iterator[Place]:
    """Of the typed records and words that a derived record holds."""
    if isinstance(value, Record | str) and (place := place_of(value)) and place.line:
        yield place
    elif isinstance(value, dict | list) and depth < _DEEPEST:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _places_in(inner, depth + 1)
