"""Counts, repeats and references."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.checks.dice import check_dice_table
from generator.checks.rules import check_rules
from generator.kit.loaded import Kit, Part
from generator.kit.models.data import Expect, FieldRule, Fields
from generator.problems import Problem, Problems, Refusal, counted, quoted, suggest
from generator.sources.values import at_path, folded, is_scalar, place_of


def check_expectations(
    kit: Kit, name: str, data: Any, expect: Expect, deck: Part | None = None
) -> None:
    problems, custom = kit.problems, bool(deck and deck.custom)
    records = list(data.values()) if isinstance(data, dict) else data
    records = records if isinstance(records, list) else []
    count = sum(deck.copies) if deck else len(records)
    # An entry that could not be read has its own message, and would make the count mislead.
    own = place_of(data)
    lost_some = any(
        p.code == "cut-text"
        and p.severity == "error"
        and p.place
        and own
        and p.place.origin == own.origin
        for p in problems
    )
    if deck and not count and not lost_some:
        problems.error(
            "count",
            f"{name} has no cards",
            "Put one on each line, below any header.",
            place_of(data),
        )
    elif expect.count is not None and count != expect.count and not (custom or lost_some):
        _report_count(name, records, count, expect, "card" if deck else "item", problems)
    for path in expect.unique:
        values = list(at_path(data, path))
        if records and not values and not problems.failed:
            message = f"nothing is found at {quoted(path)}"
            problems.error("reference", message, "Check the path's spelling.", place_of(path))
        check_unique(values, problems)
    for path in expect.dice:
        tables = list(at_path(data, path))
        if not tables and not problems.failed:
            message = f"there is no dice table at {quoted(path)}"
            hint = suggest(path, data) if isinstance(data, dict) else "Check the path's spelling."
            problems.error("reference", message, hint, place_of(path))
        for table in tables:
            check_dice_table(table, problems)
    for path, target in _references(expect.fields):
        with problems.caught():
            _check_references(list(at_path(data, path)), kit, target)
    check_rules(kit, expect.rules, records, {"records": records, "custom": custom})


def _report_count(
    name: str, records: list[Any], count: int, expect: Expect, noun: str, problems: Problems
) -> None:
    wanted = expect.count or 0
    change = f"{'Add' if count < wanted else 'Remove'} {counted(abs(count - wanted), noun)}"
    message = f"{name} has {counted(count, noun)}, and should have {wanted}"
    hint = f"{change}, or change the count at {expect.place_of('count')}."
    place = place_of(records[min(wanted, len(records) - 1)]) if records else None
    # The count concerns the whole deck, although it points at the first extra card.
    problems.add(Problem("count", message, hint, place, is_general=True))


def check_unique(values: Sequence[Any], problems: Problems) -> None:
    seen: dict[str, Any] = {}
    for value in values:
        if not is_scalar(value) or not (key := folded(value)):
            continue
        if key in seen:
            first = place_of(seen[key])
            where = f"on line {first.line}" if first else "earlier"
            message = f"{quoted(value)} repeats {quoted(seen[key])} {where}"
            problems.error("duplicate", message, "Change or remove one of them.", place_of(value))
        seen.setdefault(key, value)


def _references(fields: Fields, path: str = "") -> Iterator[tuple[str, str]]:
    """Each path that refers to something, with the expression that it refers to."""
    for name, rule in fields.items():
        yield from _references_in(rule, f"{path}{name}")


def _references_in(rule: FieldRule, path: str) -> Iterator[tuple[str, str]]:
    if rule.refers_to:
        yield path, rule.refers_to
    if rule.each:
        yield from _references_in(rule.each, path if rule.type == "list" else f"{path}.*")
    yield from _references(rule.fields, f"{path}.")


def _check_references(values: list[Any], kit: Kit, target: str) -> None:
    names = dict.fromkeys(_names_in(kit.evaluate(target)))
    for value in values:
        if is_scalar(value) and value != "" and str(value) not in names:
            message = f"there is no {quoted(value)} in {target.partition('|')[0].strip()}"
            hint = suggest(value, names)
            kit.problems.record(Refusal("reference", message, hint, place_of(value), str(value)))


def _names_in(target: Any, path: str = "") -> Iterator[str]:
    """A list's items, or every dotted path into a mapping."""
    if isinstance(target, list) and not path:
        yield from (str(item) for item in target if is_scalar(item))
    elif isinstance(target, dict) and path.count(".") < 6:
        for key, inner in target.items():
            yield f"{path}{key}"
            yield from _names_in(inner, f"{path}{key}.")
