"""The filters, tests and functions that a template may use. None can make much from little."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from jinja2 import Undefined, filters, tests
from jinja2.sandbox import safe_range
from jinja2.utils import Namespace
from markupsafe import Markup

from generator.expressions import dice
from generator.expressions.printing import (
    Blank,
    Varied,
    as_text,
    bare_text,
    check_length,
    joined,
)
from generator.problems import Refusal, quoted, suggest
from generator.sources.values import at_path, folded_name, leaves, place_of

_JINJA_FILTERS: dict[str, Any] = filters.FILTERS
_JINJA_TESTS: dict[str, Any] = tests.TESTS
_LIST_FILTERS = (
    "abs batch default first groupby items last length list map reject rejectattr reverse select"
    " selectattr slice sort unique"
)
_TESTS = (
    "defined undefined none number string mapping sequence odd even divisibleby in"
    " eq ne lt le gt ge equalto == != < <= > >="
)


def _on_text(change: Callable[[str], str]) -> Callable[[Any], str]:
    return lambda value: change(as_text(value))


def _replace(value: Any, old: Any, new: Any) -> str:
    text, old, new = as_text(value), as_text(old), as_text(new)
    check_length(len(text) + text.count(old) * len(new))
    return text.replace(old, new)


def _number(value: Any) -> Any:
    """A number from a number, "1/7" or "15%"."""
    if isinstance(value, int | float | Fraction | Blank):
        return value
    text = bare_text(value).strip()
    try:
        if len(text) > 30 or "e" in text.lower():
            raise ValueError
        return Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        message = f"{quoted(text)} is not a number"
        raise Refusal("wrong-type", message, "Write 12, 1/7 or 15%.", place_of(value)) from None


def _numeric(work: Callable[..., Any]) -> Callable[..., Any]:
    def apply(value: Any, *arguments: Any) -> Any:
        return value if isinstance(value, Blank) else work(_number(value), *arguments)

    return apply


def _round(number: float, places: int = 0) -> float:
    """Halves go up, as people expect."""
    scale: int = 10 ** min(abs(int(places)), 10)
    rounded = math.floor(number * scale + Fraction(1, 2))
    return rounded / scale if places else rounded


def _fixed(number: float, places: int = 0) -> str:
    return f"{_round(number, places):.{min(abs(int(places)), 10)}f}"


def _sum(values: Any, attribute: str = "") -> Any:
    return sum(_number(value) for value in at_path(list(values), attribute))


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def apply(*values: Any) -> Any:
        among = list(values[0]) if len(values) == 1 else values
        return next((v for v in among if isinstance(v, Blank)), pick(among, key=_number))

    return apply


def _listed(values: Any, last: str = "and") -> str:
    *others, final = [*values] or [""]
    return joined([joined(others, ", "), last, final], " ") if others else as_text(final)


def _plural(count: Any, one: Any, many: Any = None) -> str:
    return joined([count, one if count == 1 else many or f"{as_text(one)}s"], "\u00a0")


def _lookup(source: Any, wanted: Any, key: str = "id") -> Any:
    """From a list, the record with that key; from a mapping, the value at that dotted path."""
    if isinstance(source, Undefined):
        str(source)
    name = bare_text(wanted)
    if isinstance(source, dict):
        for step in name.split("."):
            if not isinstance(source, dict) or step not in source:
                hint = suggest(step, source if isinstance(source, dict) else [])
                raise Refusal("reference", f"there is no {quoted(name)}", hint, place_of(wanted))
            source = source[step]
        return source
    records = {str(value): record for record in source for value in at_path(record, key)}
    if name not in records:
        message = f"there is no entry whose {key} is {quoted(name)}"
        raise Refusal("reference", message, suggest(name, records), place_of(wanted))
    return records[name]


def _variants_in(value: Any, path: str = "") -> Iterator[dict[str, Any]]:
    if isinstance(value, Varied):
        yield {"path": path, "value": value, **value.variants.record}
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _variants_in(inner, f"{path}.{key}".lstrip("."))


def _filled(record: dict[str, Any]) -> list[dict[str, Any]]:
    """The name and the printed length of each field that holds something."""
    lengths = {name: len(joined(leaves(value), ", ")) for name, value in record.items()}
    return [{"name": name, "length": length} for name, length in lengths.items() if length]


def _variant(value: Any, key: str) -> Any:
    return value.variants.record.get(key, "") if isinstance(value, Varied) else ""


def _capped(work: Callable[..., Any]) -> Callable[..., Any]:
    """Jinja's batch or slice, which make as many lists as they are told to."""

    def apply(values: Any, count: int) -> Any:
        return list(work(values, len(safe_range(count))))

    return apply


FILTERS: dict[str, Callable[..., Any]] = {
    **{name: _JINJA_FILTERS[name] for name in _LIST_FILTERS.split()},
    "batch": _capped(filters.do_batch),
    "slice": _capped(filters.sync_do_slice),
    "upper": _on_text(str.upper),
    "lower": _on_text(str.lower),
    "trim": _on_text(lambda text: text.strip()),
    "title": _on_text(_JINJA_FILTERS["title"]),
    "capitalize": _on_text(lambda text: text[:1].upper() + text[1:]),
    "string": as_text,
    "bare": lambda value: bare_text(value)[:],
    "markdown": lambda value: Markup(as_text(value)),
    "replace": _replace,
    "join": joined,
    "listed": _listed,
    "plural": _plural,
    "number": _number,
    "int": _numeric(int),
    "float": _numeric(float),
    "floor": _numeric(math.floor),
    "ceil": _numeric(math.ceil),
    "round": _numeric(_round),
    "fixed": _numeric(_fixed),
    "percent": _numeric(lambda number, places=0: f"{_fixed(number * 100, places)}%"),
    "sum": _sum,
    "min": _extreme(min),
    "max": _extreme(max),
    "at": lambda value, path: list(at_path(value, path)),
    "leaves": leaves,
    "filled": _filled,
    "lookup": _lookup,
    "variant": _variant,
    "variants": lambda value: list(_variants_in(value)),
}
TESTS: dict[str, Callable[..., Any]] = {
    **{name: _JINJA_TESTS[name] for name in _TESTS.split()},
    "named": lambda key, names: folded_name(key) in map(folded_name, names),
    "shorter": lambda value, length: len(as_text(value)) < length,
    "blank": lambda value: isinstance(value, Blank),
    "marked": lambda value: isinstance(value, Varied) and bool(value.variants.mark),
}
FUNCTIONS: dict[str, Any] = {
    "yes": True,
    "no": False,
    "range": safe_range,
    "zip": lambda *lists: list(zip(*lists, strict=False)),
    "dict": dict,
    "namespace": Namespace,
    "min": FILTERS["min"],
    "max": FILTERS["max"],
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "odds": dice.odds,
    "rolls": dice.rolls,
}
