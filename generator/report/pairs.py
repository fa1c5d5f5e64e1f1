"""Two columns of a deck against each other: as a plot, or as a table of counts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from generator.kit.data.fields import typed_number
from generator.kit.loaded import Part
from generator.output.since.differences import fields_of
from generator.problems import Refusal, quoted, suggest
from generator.report.wording import columns
from generator.sources.identity import name_of
from generator.sources.values import at_path, is_scalar, place_of

_MOST_COLUMNS, _MOST_ROWS, _MOST_POINTS, _TICKS = 12, 60, 400, 8


def has_columns(part: Part, names: Sequence[str]) -> bool:
    return all(any(True for _ in at_path(part.data, name)) for name in names)


def plot(part: Part, names: Sequence[str]) -> dict[str, Any]:
    """Cards with no number in either column are counted, and left out."""
    cards: dict[tuple[float, float], Counter[str]] = defaultdict(Counter)
    left_out = 0
    for record, copies, values in _rows(part, names):
        x, y = map(typed_number, values)
        if isinstance(x, int | float) and isinstance(y, int | float):
            cards[float(x), float(y)][name_of(fields_of(record))] += copies
        else:
            left_out += copies
    if not cards or len(cards) > _MOST_POINTS:
        reason = f"more than {_MOST_POINTS} points" if cards else "no card with a number in both"
        message = f"{quoted(names[0])} and {quoted(names[1])} cannot be plotted: there is {reason}"
        raise Refusal("wrong-type", message, "Count by them instead.", place_of(names[0]))
    across, up = (_ticks([point[axis] for point in cards]) for axis in (0, 1))
    points = [
        {"x": x, "y": y, "count": here.total(), "names": list(here)}
        | {"across": _share(x, across), "up": _share(y, up)}
        for (x, y), here in sorted(cards.items())
    ]
    return {"columns": names, "across": across, "up": up, "points": points, "left_out": left_out}


def count(part: Part, names: Sequence[str]) -> dict[str, Any]:
    tally = Counter[tuple[str, str]]()
    for _, copies, (one, other) in _rows(part, names):
        tally[str(one), str(other)] += copies
    down, across = (sorted({key[axis] for key in tally}, key=_order) for axis in (0, 1))
    for name, values, most in zip(names, (down, across), (_MOST_ROWS, _MOST_COLUMNS), strict=True):
        if len(values) > most:
            message = f"{quoted(name)} has {len(values)} values, and the table has room for {most}"
            hint = "Put the column that has more values first, or plot them."
            raise Refusal("range", message, hint, place_of(name))
    rows = [{"label": row, "counts": [tally[row, each] for each in across]} for row in down]
    totals = [sum(tally[row, each] for row in down) for each in across]
    return {"columns": names, "across": across, "rows": rows, "totals": totals}


def _rows(part: Part, names: Sequence[str]) -> Iterator[tuple[Any, int, list[Any]]]:
    for name in names:
        if not has_columns(part, [name]):
            hint = suggest(name, dict(columns(part.data)))
            message = f"{quoted(part.name)} has no column {quoted(name)}"
            raise Refusal("reference", message, hint, place_of(name))
    for record, copies in zip(part.data, part.copies, strict=True):
        if copies:
            firsts = (next(filter(is_scalar, at_path(record, name)), "") for name in names)
            yield record, copies, list(firsts)


def _order(text: str) -> tuple[int, float, str]:
    """Numbers by size, then words, then blanks."""
    number = typed_number(text)
    return (0, number, "") if isinstance(number, int | float) else (1 + (not text), 0, text)


def _ticks(values: list[float]) -> list[float]:
    """Round numbers, from below the least value to above the greatest."""
    low, high = min(values), max(values)
    rough = max((high - low) / _TICKS, 1 if all(map(float.is_integer, values)) else 1e-3)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough)
    first, last = math.ceil(low / step) - 1, math.floor(high / step) + 1
    return [round(n * step, 6) for n in range(first, last + 1)]


def _share(value: float, ticks: list[float]) -> float:
    return (value - ticks[0]) / (ticks[-1] - ticks[0])
