"""`for`, `let` and `if`: how many times a layer is drawn, and with what names."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from generator.compose.layout.properties import Getter, Properties
from generator.expressions.evaluator import Scope
from generator.expressions.loops import compile_loop
from generator.kit.models.layout import Repeatable
from generator.sources.truths import mark_no_words

_STEPS_PER_ROUND = 20


def compile_let(props: Properties, let: Mapping[str, Any]) -> Callable[[Scope], Scope]:
    mark_no_words(let := dict(let))
    formulas = {
        name.replace("-", "_"): props.resources.evaluator.value(v) for name, v in let.items()
    }
    props.names.update(name for formula in formulas.values() for name in formula.names)

    def extended(scope: Scope) -> Scope:
        scope = dict(scope)
        for name, formula in formulas.items():
            scope[name] = formula.work(scope)
        return scope

    return extended if formulas else lambda scope: scope


def compile_rounds(props: Properties, layer: Repeatable) -> Getter[Iterable[Scope]]:
    """A round's `let` can read its item, and its `if` can read both."""
    if layer.for_ is None and layer.if_ is None and not layer.let:
        return lambda scope: (scope,)
    loop = compile_loop(props.resources.evaluator, layer.for_) if layer.for_ is not None else None
    props.names.update(loop.names if loop else ())
    let = compile_let(props, layer.let)
    holds = props.expression(layer.if_) if layer.if_ is not None else None
    meter = props.resources.evaluator.meter

    def rounds(scope: Scope) -> Iterator[Scope]:
        scopes = loop.work(scope) if loop else [scope]
        for inner in map(let, scopes) if layer.let else scopes:
            meter.spend(_STEPS_PER_ROUND)
            if holds is None or holds(inner):
                yield inner

    return rounds
