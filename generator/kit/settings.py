"""A kit's settings, from its defaults and `--set`, and the variants of values that they pick."""

from collections.abc import Mapping
from typing import Any

from generator.expressions.printing import (
    Blank,
    Variants,
    Varied,
    VariedReal,
    VariedText,
    VariedWhole,
)
from generator.kit.models.kit import Setting
from generator.problems import Refusal, WrongCall, quoted, suggest
from generator.sources.truths import TRUTHS, says_no
from generator.sources.values import (
    Items,
    NoWord,
    Real,
    Record,
    Whole,
    all_fields,
    find_key,
    folded,
    is_scalar,
    place_of,
    placed_like,
)


def chosen_settings(declared: Mapping[str, Setting], given: Mapping[str, str]) -> dict[str, Any]:
    values = {}
    for name, setting in declared.items():
        try:
            values[name] = _typed(setting, setting.default)
        except ValueError as error:
            hint, place = "Change the default.", place_of(setting.default)
            raise Refusal("wrong-value", str(error), hint, place) from error
        if (key := find_key(given, [name])) is not None:
            try:
                values[name] = _typed(setting, given[key])
            except ValueError as error:
                raise WrongCall("--set", str(error), name) from error
    return values


def _typed(setting: Setting, text: str) -> Any:
    if setting.type == "text":
        return text
    if setting.type == "integer":
        low = -(10**6) if setting.min is None else setting.min
        high = 10**6 if setting.max is None else setting.max
        if not text.strip().removeprefix("-").isdecimal() or not low <= int(text) <= high:
            raise ValueError(f"{quoted(text)} is not a whole number from {low} to {high}.")
        return int(text)
    choices = TRUTHS if setting.type == "boolean" else {folded(c): c for c in setting.choices}
    if folded(text) not in choices:
        raise ValueError(f"{quoted(text)} is not a choice. {suggest(text, choices)}")
    choice = choices[folded(text)]
    return placed_like(NoWord(choice), choice) if says_no(choice, setting.choices) else choice


def with_variants(value: Any, setting: Setting, choice: str) -> Any:
    """The data, where each mapping keyed by the setting's choices becomes the chosen value."""
    if isinstance(value, Items):
        return placed_like(Items(with_variants(item, setting, choice) for item in value), value)
    if not isinstance(value, Record):
        return value
    if not any(key in value for key in setting.choices):
        inner = {k: with_variants(item, setting, choice) for k, item in all_fields(value).items()}
        return placed_like(type(value)(inner), value)
    chosen = value.get(choice)
    varied: Varied
    if chosen is None:
        varied = Blank()
    elif not is_scalar(chosen) or isinstance(chosen, NoWord):
        return chosen
    elif isinstance(chosen, Whole | Real):
        varied = VariedWhole(chosen) if isinstance(chosen, Whole) else VariedReal(chosen)
        varied.typed = chosen.typed
    else:
        varied = VariedText(chosen)
    varied.variants = Variants(value, "" if chosen is None else setting.marks.get(choice, ""))
    return placed_like(varied, value if chosen is None else chosen)
