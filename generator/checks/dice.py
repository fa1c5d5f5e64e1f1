"""A dice table has exactly one row for every total."""

from itertools import groupby
from typing import Any

from generator.expressions.dice import rolls, totals
from generator.problems import Problems, quoted
from generator.sources.values import at_path, place_of


def check_dice_table(table: Any, problems: Problems) -> None:
    dice, rows = next(at_path(table, "dice"), None), list(at_path(table, "rows.roll"))
    try:
        possible = totals(str(dice))
    except ValueError as error:
        hint = 'A dice table has "dice: 2d6" and "rows", each with a "roll".'
        problems.error("dice", str(error), hint, place_of(dice) or place_of(table))
        return
    span = f"{dice} throws {min(possible)} to {max(possible)}"
    covered: dict[int, Any] = {}
    for roll in rows:
        try:
            wanted = rolls(roll)
        except ValueError as error:
            problems.error("dice", str(error), "Write the lower number first.", place_of(roll))
            return
        if twice := [total for total in wanted if total in covered]:
            message = f"the rows {quoted(covered[twice[0]])} and {quoted(roll)} overlap"
            hint = f"Give {_spans(twice)} to one row only."
            problems.error("dice-overlap", message, hint, place_of(roll))
        if never := [total for total in wanted if total not in possible]:
            message = f"{_spans(never)} cannot be thrown: {span}"
            problems.error("dice", message, "Narrow the row, or change the dice.", place_of(roll))
        covered |= dict.fromkeys(wanted, roll)
    if gaps := sorted(possible.keys() - covered.keys()):
        beside = covered.get(gaps[0] - 1, dice)
        message = f"the table has a gap: no row is for {_spans(gaps)}"
        problems.error("dice-gap", message, f"Add or widen a row: {span}.", place_of(beside))


def _spans(numbers: list[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
