"""What the editor shows of a file as it now is: some records' fields, or a deck's table."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from generator.editing.data import Data, Moves, Route, label_of
from generator.preview.design_screen.snapshots import Snapshot, Tile
from generator.problems import Origin, Place
from generator.sources.files import tidied

_MOST_FIELDS, _MOST_COLUMNS = 5000, 80


def tiles_by_record(snapshot: Snapshot | None, path: Path, now: Data) -> dict[Route, list[Tile]]:
    """By the routes that their records have now, which may be later than when they were drawn."""
    tiles: dict[Route, list[Tile]] = {}
    movers: dict[Data, Callable[[Route], Route | None]] = {}
    for tile in snapshot.tiles if snapshot else ():
        place, drawn = tile.source.place, tile.source.data
        if not (drawn and place and place.origin.path == path):
            continue
        if drawn not in movers:
            is_same = drawn.text == tidied(now.text, Place(Origin(path)))
            movers[drawn] = Moves(now if is_same else drawn, now).of
        for route in filter(None, map(movers[drawn], tile.source.records)):
            tiles.setdefault(route, []).append(tile)
    return tiles


def fields_of(data: Data, records: Sequence[Route]) -> list[dict[str, Any]] | None:
    """Those of the whole file, if no record is named."""
    fields = [
        {"route": route, "label": label_of((*lead, *route[len(record) :])), "value": value}
        for index, record in enumerate(records or [()])
        for lead in [(index,) * (len(records) > 1)]
        for route, value in data.values_in(record)
    ]
    return fields if 0 < len(fields) <= _MOST_FIELDS else None


def table_of(snapshot: Snapshot, data: Data, tiles: dict[Route, list[Tile]]) -> dict[str, Any]:
    """A deck's own file shows every record, so that one with no copies can be brought back."""
    records, parent = list(tiles), next(iter(tiles), (0,))[:-1]
    is_whole = snapshot.part.file is not None and all(route[:-1] == parent for route in records)
    if is_whole:
        records = [(*parent, index) for index in data.at(parent).children]
    rows = [{route[len(each) :]: text for route, text in data.values_in(each)} for each in records]
    columns = list(dict.fromkeys(route for row in rows for route in row))[:_MOST_COLUMNS]
    return {
        "columns": [{"route": route, "label": label_of(route)} for route in columns],
        "rows": [
            {
                "route": record,
                "cells": [row.get(column) for column in columns],
                "key": tiles[record][0].key if record in tiles else None,
            }
            for record, row in zip(records, rows, strict=True)
        ],
        "can_grow": is_whole,
    }
