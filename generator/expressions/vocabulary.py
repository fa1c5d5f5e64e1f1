"""The filters, tests and functions that a template may use, each with a bound on what it makes."""

import math
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import wraps
from typing import Any

from jinja2 import Undefined, filters, tests
from jinja2.sandbox import safe_range
from jinja2.utils import Namespace

from generator.expressions import dice
from generator.expressions.apart import kept_apart, topped_up
from generator.expressions.emoji_colours import in_black, is_swatch
from generator.expressions.meanings import as_maths, families, meaning
from generator.expressions.numbers import NotANumber, as_number
from generator.expressions.overlaps import overlaps
from generator.expressions.printing import (
    Blank,
    Varied,
    as_text,
    bare_text,
    check_length,
    joined,
)
from generator.expressions.questions import is_instruction
from generator.expressions.table_cells import as_card_markdown
from generator.maths.spoken import amounts_in
from generator.maths.typed import as_seen, is_sum
from generator.problems import Refusal, quoted, suggest
from generator.sources.files import ART_SUFFIXES
from generator.sources.values import (
    Text,
    at_path,
    find_key,
    folded,
    folded_name,
    is_question,
    leaves,
    place_of,
    placed_like,
)

_JINJA_FILTERS: dict[str, Any] = filters.FILTERS
_JINJA_TESTS: dict[str, Any] = tests.TESTS
# As in "Both A and B".
_TWO_LETTERS = re.compile(r"(?i)(?<!\w)[a-d]\)? (?:and|or|&) \(?[a-d](?!\w)")
_LIST_FILTERS = (
    "abs batch default first groupby items last length list map reject rejectattr reverse select"
    " selectattr slice sort unique"
)
_TESTS = (
    "defined undefined none number string mapping sequence odd even divisibleby in callable"
    " eq ne lt le gt ge equalto == != < <= > >="
)
# These two are compiled only when used, since that is slow and few kits need them.
# Vowel signs are not letters to `\w`, but belong to their words.
_WORD = r"(?:[^\W_]|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0e7f]|(?<=\w)['’-](?=\w))+"
_UNSPACED = "[\u0e00-\u0e7f\u3040-\u9fff]"
_ROUNDINGS: dict[str, Callable[[Any], int]] = {
    "common": lambda number: math.floor(number + Fraction(1, 2)),
    "floor": math.floor,
    "ceil": math.ceil,
}


def _on_text(change: Callable[[str], str]) -> Callable[[Any], str]:
    return lambda value: change(as_text(value))


def _replace(value: Any, old: Any, new: Any, count: int | None = None) -> str:
    text, old, new = as_text(value), as_text(old), as_text(new)
    check_length(len(text) + text.count(old) * len(new))
    return text.replace(old, new, -1 if count is None else count)


def _trim(value: Any, chars: str | None = None) -> str:
    return as_text(value).strip(chars)


def _numeric(work: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(work)
    def apply(value: Any, *arguments: Any, **named: Any) -> Any:
        return value if isinstance(value, Blank) else work(as_number(value), *arguments, **named)

    return apply


def _converted(kind: type, value: Any, default: Any) -> Any:
    try:
        return value if isinstance(value, Blank) else kind(as_number(value))
    except NotANumber:
        if default is None:
            raise
        return default


def _int(value: Any, default: Any = None, base: int = 10) -> Any:
    if base != 10:
        return filters.do_int(as_text(value)[:30], default or 0, base)
    return _converted(int, value, default)


def _round(number: float, precision: int = 0, method: str = "common") -> float:
    """Halves go up, as people expect."""
    if method not in _ROUNDINGS:
        message = f"{quoted(method)} is not a way to round"
        raise Refusal("template", message, suggest(method, _ROUNDINGS))
    scale: int = 10 ** min(abs(int(precision)), 10)
    rounded = _ROUNDINGS[method](number * scale)
    return rounded / scale if precision else rounded


def _fixed(number: float, places: int = 0) -> str:
    return f"{_round(number, places):.{min(abs(int(places)), 10)}f}"


def _sum(values: Any, attribute: Any = "", start: Any = 0) -> Any:
    return sum(map(as_number, _each_at(values, attribute)), as_number(start))


def _each_at(values: Any, attribute: Any) -> Iterator[Any]:
    """Jinja's `attribute` is a path, or a position in each item."""
    if isinstance(attribute, int):
        return (item[attribute] for item in values)
    return at_path(list(values), attribute or "")


def _join(values: Any, d: Any = "", attribute: Any = None) -> str:
    return joined(values if attribute is None else _each_at(values, attribute), d)


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def apply(values: Any, case_sensitive: bool = False, attribute: Any = None) -> Any:
        items = list(values)
        keys = items if attribute is None else [next(_each_at([v], attribute), "") for v in items]
        if (blank := next((key for key in keys if isinstance(key, Blank)), None)) is not None:
            return blank
        if not items:
            raise Refusal("template", f"{pick.__name__} is given an empty list", "Test it with if.")
        try:
            keys = list(map(as_number, keys))
        except NotANumber:
            if not all(isinstance(key, str) for key in keys):
                raise
            keys = keys if case_sensitive else [key.lower() for key in keys]
        return items[pick(range(len(items)), key=keys.__getitem__)]

    return apply


def _among_arguments(work: Callable[..., Any]) -> Callable[..., Any]:
    """As a function, `max` takes one list or several values."""
    return lambda *values, **named: work(values[0] if len(values) == 1 else values, **named)


def _listed(values: Any, last: str = "and") -> str:
    *others, final = [*values] or [""]
    return joined([joined(others, ", "), last, final], " ") if others else as_text(final)


def _plural(count: Any, one: Any, many: Any = None) -> str:
    return joined([count, one if count == 1 else many or f"{as_text(one)}s"], "\u00a0")


def _header(records: Any, key: str) -> str:
    first: dict[str, Any] = next(iter(records), {})
    return str(getattr(find_key(first, [key]), "typed", ""))


def _lookup(source: Any, wanted: Any, key: str = "id") -> Any:
    """From a list, the record with that key; from a mapping, the value at that dotted path."""
    if isinstance(source, Undefined):
        str(source)
    name = bare_text(wanted)
    if isinstance(source, dict):
        for step in name.split("."):
            if not isinstance(source, dict) or step not in source:
                hint = suggest(step, source if isinstance(source, dict) else [])
                message = f"there is no {quoted(name)}"
                raise Refusal("reference", message, hint, place_of(wanted), name)
            source = source[step]
        return source
    records = {str(value): record for record in source for value in at_path(record, key)}
    if name not in records:
        message = f"there is no entry whose {key} is {quoted(name)}"
        raise Refusal("reference", message, suggest(name, records), place_of(wanted), name)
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


def _spelt_out(value: Any, is_inner: bool = False) -> str:
    """Any value as text: "wood 2, stone 1", with each record of a list on a line of its own."""
    if isinstance(value, list):
        has_records = any(isinstance(item, dict | list) for item in value) and not is_inner
        return joined(
            filter(None, (_spelt_out(item, True) for item in value)), "\n" if has_records else ", "
        )
    if not isinstance(value, dict):
        return as_text(value)
    texts = {key: text for key, inner in value.items() if (text := _spelt_out(inner, True))}
    name, words = (
        texts.pop(find_key(texts, keys) or "", "") for keys in (["name", "title"], ["text"])
    )
    rest = joined(filter(None, [words, *(f"{key} {text}" for key, text in texts.items())]), ", ")
    return f"{name}: {rest}" if name and rest else name or rest


def entries(value: Any) -> list[Any]:
    """A list as it is, or the items of a cell that holds several."""
    if isinstance(value, list):
        return value
    text = bare_text(value)
    # "1,000" and "2,5" are numbers, and where there are semicolons, commas belong to the items.
    pieces = re.split(
        r"[;|\n；]" if re.search(r"[;|\n；]", text) else r",(?!\d)|(?<!\d),|[、，،]", text
    )
    return [placed_like(Text(piece.strip()), value) for piece in pieces if piece.strip()]


def _mentions(text: Any, phrase: Any) -> bool:
    """Whether the phrase is in the text as whole words, with or without a plural's s."""
    words, within = (
        " ".join(re.findall(_WORD, bare_text(each).casefold())) for each in (phrase, text)
    )
    if re.search(_UNSPACED, words):
        return words in within
    return bool(words and re.search(rf"(?<!\S){re.escape(words)}(e?s)?(?!\S)", within))


def _variant(value: Any, key: str) -> Any:
    return value.variants.record.get(key, "") if isinstance(value, Varied) else ""


def _batch(values: Any, linecount: int, fill_with: Any = None) -> list[Any]:
    return list(filters.do_batch(values, _bounded(linecount), fill_with))


def _slice(values: Any, slices: int, fill_with: Any = None) -> list[Any]:
    return list(filters.sync_do_slice(values, _bounded(slices), fill_with))


def _bounded(count: int) -> int:
    return len(safe_range(count))


FILTERS: dict[str, Callable[..., Any]] = {
    **{name: _JINJA_FILTERS[name] for name in _LIST_FILTERS.split()},
    "batch": _batch,
    "slice": _slice,
    "upper": _on_text(str.upper),
    "lower": _on_text(str.lower),
    "trim": _trim,
    "title": _on_text(_JINJA_FILTERS["title"]),
    "capitalize": _on_text(lambda text: text[:1].upper() + text[1:]),
    "string": as_text,
    "bare": lambda value: bare_text(value)[:],
    "markdown": as_card_markdown,
    "replace": _replace,
    "join": _join,
    "listed": _listed,
    "plural": _plural,
    "number": as_number,
    "int": _int,
    "float": lambda value, default=None: _converted(float, value, default),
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
    "spelt": lambda value: _spelt_out(value),
    "folded": lambda value: folded(bare_text(value)),
    "words": lambda value: re.findall(_WORD, bare_text(value)),
    "entries": entries,
    "pad": lambda value, digits: bare_text(value).zfill(min(digits, 30)),
    "flatten": lambda lists: [item for inner in lists for item in inner],
    "filled": _filled,
    "topped_up": topped_up,
    "kept_apart": kept_apart,
    "maths": as_maths,
    "as_seen": lambda value: as_seen(bare_text(value)),
    "meaning": meaning,
    "header": _header,
    "in_black": in_black,
    "lookup": _lookup,
    "variant": _variant,
    "variants": lambda value: list(_variants_in(value)),
}
TESTS: dict[str, Callable[..., Any]] = {
    **{name: _JINJA_TESTS[name] for name in _TESTS.split()},
    "named": lambda key, names: folded_name(key) in map(folded_name, names),
    "shorter": lambda value, length: len(as_text(value)) < length,
    "mentioning": _mentions,
    "sum": lambda value: is_sum(bare_text(value)),
    "amount": lambda value: bool(amounts_in(bare_text(value))),
    "numeric": lambda value: any(map(str.isnumeric, bare_text(value))),
    "naming_choices": lambda value: bool(_TWO_LETTERS.search(bare_text(value))),
    "swatch": is_swatch,
    "instruction": lambda value: is_instruction(bare_text(value)),
    "question": lambda value: is_question(bare_text(value)),
    "picture": lambda value: bare_text(value).lower().endswith(ART_SUFFIXES),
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
    "min": _among_arguments(FILTERS["min"]),
    "max": _among_arguments(FILTERS["max"]),
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "families": families,
    "overlaps": overlaps,
    "odds": dice.odds,
    "rolls": dice.rolls,
}
