"""Tables that a kit works out from its other data, so that no template has to."""

from collections.abc import Iterable
from itertools import chain

from generator import limits
from generator.expressions.evaluator import Evaluator, Scope
from generator.expressions.loops import compile_loop
from generator.kit.model import Derived
from generator.sources.files import too_many_entries
from generator.sources.values import Items, Record, placed_like

_STEPS_PER_COLUMN = 10


def derived_table(evaluator: Evaluator, table: Derived, scope: Scope) -> Items:
    evaluator.meter.allow()
    rounds: Iterable[Scope] = [scope]
    for loop in table.for_:
        rounds = chain.from_iterable(map(compile_loop(evaluator, loop).work, rounds))
    columns = {name: evaluator.value(source) for name, source in table.columns.items()}
    holds = evaluator.expression(table.if_ or "true")
    rows = placed_like(Items(), None)
    for names in rounds:
        evaluator.meter.spend(_STEPS_PER_COLUMN * len(columns))
        row = placed_like(Record(), None)
        for name, formula in columns.items():
            row[name] = names[name.replace("-", "_")] = formula.work(names)
        if holds.work(names):
            rows.append(row)
        if len(rows) > limits.PIECES:
            raise too_many_entries(table.place)
    return rows
