"""Cells in rows and columns, square or hexagonal, for a board."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from generator import limits
from generator.drawing.geometry import Box, Point
from generator.drawing.outlines import HEX_LENGTH, hexagon
from generator.problems import Refusal, quoted

Grid = dict[str, Any]


def square_grid(size: float, columns: int = 0, rows: int = 0) -> Grid:
    _check(size, columns, rows)
    places = [(column, row) for row in range(rows) for column in range(columns)]
    boxes = (Box(column * size, row * size, size, size) for column, row in places)
    return _grid([_cell(*at, box, box.corners) for at, box in zip(places, boxes, strict=True)])


def hex_grid(
    size: float, columns: int = 0, rows: int = 0, rings: int | None = None, flat: bool = False
) -> Grid:
    """`size` is across the flats. Give columns and rows, or the rings around one cell."""
    if rings is None:
        _check(size, columns, rows)
    else:
        _check(size, 3 * rings * (rings + 1) + 1 if _is_count(rings, 0) else 0, 1)
        columns = rows = 2 * rings + 1
    # A flat-topped grid is the other kind with its axes exchanged.
    lines, length = (columns, rows) if flat else (rows, columns)
    cells = []
    for line in range(lines):
        r = line - lines // 2
        short_by = abs(r) if rings is not None else 0
        indent = short_by / 2 if rings is not None else line % 2 / 2
        for place in range(length - short_by):
            centre = length // 2 + (rings is None) * (lines // 2 % 2) / 2
            q = round(place + indent - centre - r / 2)
            box = Box((place + indent) * size, line * size * HEX_LENGTH * 0.75, size, 0)
            box = box._replace(height=size * HEX_LENGTH)
            box = Box(box.y, box.x, box.height, box.width) if flat else box
            cell = _cell(*((line, place) if flat else (place, line)), box, hexagon(box, flat))
            ring = max(abs(q), abs(r), abs(q + r))
            cells.append(cell | {"q": r if flat else q, "r": q if flat else r, "ring": ring})
    return _grid(cells)


def _is_count(value: object, least: int = 1) -> bool:
    return isinstance(value, int) and value >= least


def _check(size: float, columns: int, rows: int) -> None:
    if not (isinstance(size, int | float) and size > 0):
        hint = "Give a number in the layout's unit, such as 25."
        raise Refusal("template", f"{quoted(size)} cannot be the size of a grid's cell", hint)
    if not (_is_count(columns) and _is_count(rows) and columns * rows <= limits.GRID_CELLS):
        message = f"a grid needs from 1 to {limits.GRID_CELLS:,} cells"
        raise Refusal("template", message, "Give whole numbers: columns and rows, or rings.")


def _cell(column: int, row: int, box: Box, corners: Sequence[Point]) -> dict[str, Any]:
    letters = ascii_uppercase[column % 26] * (column // 26 + 1)
    return {
        "name": f"{letters}{row + 1}",
        "column": column + 1,
        "row": row + 1,
        "x": box.centre[0],
        "y": box.centre[1],
        "box": list(box),
        "outline": "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in corners) + "Z",
    }


def _grid(cells: list[dict[str, Any]]) -> Grid:
    whole = Box.around(corner for cell in cells for corner in Box(*cell["box"]).corners)
    numbered = [cell | {"number": number} for number, cell in enumerate(cells, 1)]
    return {"width": whole.right, "height": whole.bottom, "cells": numbered}
