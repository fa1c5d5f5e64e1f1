"""Square grids of numbers, for any game in which they are crossed out as 1, 2, 3... are called."""

from collections.abc import Callable, Iterable
from typing import Any

from generator.expressions.chance import Chance

_FREE, _LARGEST_SIDE = 0, 20
# A grid of low numbers completes a line early, so each stage cuts the required wait by a quarter.
_STAGES, _TRIES_PER_STAGE = 4, 100


class CallGrids:
    def __init__(self, chance: Chance, spend: Callable[[int], None]) -> None:
        self._chance, self._spend = chance, spend

    def call_grids(
        self, hands: Iterable[Iterable[int]], side: int, earliest: int, *label: Any
    ) -> list[dict[str, Any]]:
        """All grids differ, and no two tie to be the first with a full line."""
        if not (isinstance(side, int) and 2 <= side <= _LARGEST_SIDE):
            raise ValueError(f"a grid has 2 to {_LARGEST_SIDE} squares on a side")
        grids, seen, first_win = list[dict[str, Any]](), set[tuple[int, ...]](), None
        for number, hand in enumerate(hands, 1):
            calls = _checked(list(hand), side)
            for attempt in range((_STAGES + 1) * _TRIES_PER_STAGE):
                self._spend(side * side)
                squares = self._chance.shuffle(calls, *label, number, attempt)
                if len(squares) < side * side:
                    squares.insert(len(squares) // 2, _FREE)
                line = min(_lines(squares, side), key=max)
                wins_on = max(line)
                soonest = earliest * (_STAGES - attempt // _TRIES_PER_STAGE) // _STAGES
                if wins_on >= soonest and wins_on != first_win and tuple(squares) not in seen:
                    break
            else:
                raise ValueError(f"hand {number} has no grid that is new and ties with no winner")
            seen.add(tuple(squares))
            first_win = min(wins_on, first_win or wins_on)
            line = [call for call in line if call != _FREE]
            grids.append({"squares": squares, "wins_on": wins_on, "line": line})
        return grids


def _checked(hand: list[Any], side: int) -> list[int]:
    if not all(isinstance(call, int) and call > 0 for call in hand) or len(set(hand)) < len(hand):
        raise ValueError("a hand for a grid holds whole numbers from 1, each once")
    # Only a grid with an odd side has a centre to leave free.
    if not side * side - side % 2 <= len(hand) <= side * side:
        raise ValueError(f"a hand of {len(hand)} does not fill a grid of {side} x {side}")
    return hand


def _lines(squares: list[int], side: int) -> list[list[int]]:
    rows = [squares[start : start + side] for start in range(0, len(squares), side)]
    columns = [squares[start::side] for start in range(side)]
    return [*rows, *columns, squares[:: side + 1], squares[side - 1 : -1 : side - 1]]
