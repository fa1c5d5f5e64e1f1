"""Tables that a kit works out from its other data, so that no template has to."""

from collections.abc import Iterable
from itertools import chain

from generator import limits
from generator.expressions.evaluator import Evaluator, Scope
from generator.expressions.loops import compile_loop
from generator.kit.models.kit import Derived
from generator.problems import Refusal
from generator.sources.files import too_many_entries
from generator.sources.values import Items, Record, place_of, placed_like

_STEPS_PER_COLUMN, _ATTEMPTS = 10, 500


def derived_table(evaluator: Evaluator, table: Derived, scope: Scope) -> Items:
    evaluator.meter.allow()
    rounds: Iterable[Scope] = [scope]
    for loop in table.for_:
        rounds = chain.from_iterable(map(compile_loop(evaluator, loop).work, rounds))
    columns = {name: evaluator.value(source) for name, source in table.columns.items()}
    holds = evaluator.expression(table.if_ or "true")
    is_done = evaluator.expression(table.until or "true")
    rows = placed_like(Items(), None)
    for names in rounds:
        # A row may read those above it, and is tried again until it suits them.
        for attempt in range(_ATTEMPTS):
            evaluator.meter.spend(_STEPS_PER_COLUMN * len(columns))
            row, tried = placed_like(Record(), None), {"rows": rows, "attempt": attempt} | names
            for name, formula in columns.items():
                row[name] = tried[name.replace("-", "_")] = formula.work(tried)
            if is_done.work(tried):
                break
        else:
            message = f'"until" is still false after {_ATTEMPTS} attempts'
            hint = "Shuffle by attempt in a column, or ask for less."
            raise Refusal("template", message, hint, place_of(table.until))
        if holds.work(tried):
            rows.append(row)
        if len(rows) > limits.PIECES:
            raise too_many_entries(table.place)
    return rows
