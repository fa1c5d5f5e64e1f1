"""A kit's own rules: expressions that must hold, and how its records must relate."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.expressions.printing import as_text
from generator.kit.loaded import Kit
from generator.kit.models.data import Rule
from generator.options import IN_TEMPLATES
from generator.problems import Problem
from generator.sources.values import at_path, folded, is_scalar, place_of

_STEPS_PER_RECORD = 2_000
_OPTIONS = (*IN_TEMPLATES, "paper", "students")


class _Breach(NamedTuple):
    record: Any
    # The value whose line is to blame.
    blamed: Any
    # The other records that have the same value.
    others: Sequence[Any] = ()


def check_rules(kit: Kit, rules: list[Rule], records: list[Any], names: dict[str, Any]) -> None:
    for rule in rules:
        kit.evaluator.meter.allow()
        with kit.problems.caught(rule.place):
            if rule.when is not None and not kit.evaluate(rule.when, **names):
                continue
            words = [kit.evaluator.value(text) for text in (rule.message, rule.hint)]
            is_relation = rule.unique or rule.pairs or rule.chain
            found = _unrelated(rule, records) if is_relation else _untrue(kit, rule, records, names)
            for record, blamed, others in found:
                scope = kit.scope(**names, card=record, record=record)
                scope = {"others": list(others), "lines": list(_lines(others))} | scope
                message, hint = (as_text(text.work(scope)) for text in words)
                place = place_of(blamed) or rule.place
                option = _option_read(kit, rule)
                kit.problems.add(
                    Problem("rule", message, hint, place, rule.severity, option=option)
                )


def _option_read(kit: Kit, rule: Rule) -> str:
    """A rule that reads one of a person's choices can be met by changing that choice."""
    names = kit.evaluator.expression(rule.check or rule.each or "false").names
    return next((name for name in _OPTIONS if name in names), "")


def _lines(records: Sequence[Any]) -> Iterator[int]:
    return (place.line for place in map(place_of, records) if place and place.line)


def _untrue(kit: Kit, rule: Rule, records: list[Any], names: dict[str, Any]) -> Iterator[_Breach]:
    holds, meter = kit.evaluator.expression(rule.each or rule.check or "false"), kit.evaluator.meter
    for record in records if rule.each else [None]:
        meter.allow(_STEPS_PER_RECORD)
        meter.forget_reads()
        with kit.problems.caught(rule.place, go_on_past_limits=False):
            if not holds.work(kit.scope(**names, card=record, record=record)):
                read = [value for value in meter.reads if is_scalar(value)]
                yield _Breach(
                    record, read[0] if len(read) == 1 or (read and not record) else record
                )


def _unrelated(rule: Rule, records: list[Any]) -> Iterator[_Breach]:
    for together in _by_value(records, rule.within).values() if rule.within else [records]:
        if rule.chain and (stray := _off_the_chain(together, *rule.chain)) is not None:
            yield _Breach(stray, stray)
        for path, count in ((rule.unique, 1), (rule.pairs, 2)):
            for key, alike in _by_value(together, path).items() if path else ():
                for record in alike if key and len(alike) != count else ():
                    others = [other for other in alike if other is not record]
                    yield _Breach(record, next(at_path(record, path or ""), record), others)


def _key(record: Any, path: str) -> str:
    """Several values, such as the squares of a grid, count together and in their order."""
    return "\n".join(folded(value) for value in at_path(record, path) if is_scalar(value))


def _by_value(records: list[Any], path: str) -> dict[str, list[Any]]:
    alike = defaultdict(list)
    for record in records:
        alike[_key(record, path)].append(record)
    return alike


def _off_the_chain(records: list[Any], start: str, end: str) -> Any:
    """A record where the chain breaks or that the chain misses, or None if the loop is complete."""
    waiting = {_key(record, start): record for record in reversed(records)}
    if not records:
        return None
    record, passed = waiting.pop(_key(records[0], start)), set()
    while _key(record, end) in waiting:
        passed.add(id(record))
        record = waiting.pop(_key(record, end))
    passed.add(id(record))
    if _key(record, end) != _key(records[0], start):
        return record
    return next((each for each in records if id(each) not in passed), None)
