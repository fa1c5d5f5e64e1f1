"""A `for` key, such as "item in card.items", as the scope of each round."""

import re
from collections.abc import Iterator
from functools import lru_cache

from generator.expressions.evaluator import Evaluator, Formula, Scope
from generator.problems import Refusal
from generator.sources.values import place_of

_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


def compile_loop(evaluator: Evaluator, source: str) -> Formula:
    """A formula that yields one scope for each item. "a, b in pairs" names two values."""
    found = _LOOP.fullmatch(source)
    if not found:
        hint = 'Write "for: item in card.items".'
        raise Refusal("template", '"for" needs a name and a list', hint, place_of(source))
    targets = [name.strip() for name in found[1].split(",")]
    formula = evaluator.expression(found[2], place_of(source))

    def rounds(scope: Scope) -> Iterator[Scope]:
        items = formula.work(scope)
        if isinstance(items, str) or not hasattr(items, "__iter__"):
            message, hint = '"for" needs a list', "To count, use range(n)."
            raise Refusal("wrong-type", message, hint, place_of(items) or place_of(source))
        items = list(items)
        for index, item in enumerate(items):
            inner = scope.copy()
            if len(targets) == 1:
                inner[targets[0]] = item
            elif isinstance(item, list | tuple) and len(item) == len(targets):
                inner.update(zip(targets, item, strict=True))
            else:
                message = f"each item should hold {len(targets)} values"
                raise Refusal("wrong-type", message, "Use zip, or one name.", place_of(source))
            inner["loop"] = _loop_names(index, len(items))
            yield inner

    return Formula(rounds, formula.names)


@lru_cache(maxsize=1024)
def _loop_names(index: int, length: int) -> dict[str, int]:
    ends = {"first": index == 0, "last": index + 1 == length}
    return {"index": index + 1, "index0": index, "length": length, **ends}
