"""Data brought into the shape that a kit's `fields` declare, with each misfit reported."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from generator.expressions.printing import Blank, Varied
from generator.kit.models.base import report_unknown_key
from generator.kit.models.data import FieldRule, Fields
from generator.problems import Problems, Refusal, counted, nearest, quoted, suggest
from generator.sources.identity import ID_KEY
from generator.sources.nested import PLAIN_KEY
from generator.sources.styled import Styled
from generator.sources.truths import TRUTHS, says_no
from generator.sources.values import (
    UNAVAILABLE,
    Items,
    NoWord,
    Record,
    Text,
    Unreadable,
    Whole,
    folded,
    folded_name,
    is_scalar,
    place_of,
    placed_like,
    scalar,
)
from generator.sources.yaml_file import USE_QUOTES

QUANTITY_KEYS = ("copies", "count", "qty", "quantity")
ENGINE_KEYS = (*QUANTITY_KEYS, ID_KEY)
_SCIENTIFIC = re.compile(r"[-+]?[0-9]([.,][0-9]{1,15})?E[-+][0-9]{2}")


@dataclass(frozen=True)
class Conformer:
    """With `spare_keys_allowed`, as for JSON, an unknown key is a notice and no error."""

    problems: Problems
    spare_keys_allowed: bool = False

    def record(self, value: Record, fields: Fields, also: tuple[str, ...] = ()) -> Record:
        names = {folded_name(n): name for name, r in fields.items() for n in (name, *r.aliases)}
        result = placed_like(Record(), value)
        misspelt = []
        for key, inner in value.items():
            name = names.get(folded_name(key))
            if name in result:
                message = f"{quoted(key)} gives {quoted(name)} a second time"
                self.problems.error("duplicate-key", message, "Keep one of them.", place_of(key))
            elif name is not None:
                # A column's own key remembers its header.
                result[key if key == name else name] = inner
            elif folded_name(key) in also:
                result[key] = inner
            else:
                misspelt.append(key)
        for key in misspelt:
            self._unknown(key, value[key], fields, also, result)
        for name, rule in fields.items():
            result[name] = self._field(name, result, rule)
        return result

    def _unknown(
        self, key: str, value: Any, fields: Fields, also: tuple[str, ...], result: Record
    ) -> None:
        meant = nearest(key, [name for name in fields if name not in result])
        if self.spare_keys_allowed:
            hint = f"The columns that print are: {', '.join(fields)}."
            message = f"the column {quoted(key)} is not printed"
            self.problems.notice("spare-column", message, hint, place_of(key))
            return
        report_unknown_key(key, [*fields, *also], self.problems)
        if meant:
            result[meant] = value

    def _field(self, name: str, record: Record, rule: FieldRule) -> Any:
        value = record.get(name, "")
        if isinstance(value, str) and not value.strip():
            if rule.default is not None:
                default = rule.default
                if says_no(default, [default]):
                    default = placed_like(NoWord(default), default)
                return self.value(name, default, rule)
            if rule.optional:
                return Items() if rule.type == "list" else placed_like(Text(""), record)
            place = place_of(value) or place_of(record)
            message = f"{quoted(name)} is {'empty' if name in record else 'missing'}"
            self.problems.error("missing-key", message, f"Give this entry its {name}.", place)
            return UNAVAILABLE
        return self.value(name, value, rule)

    def value(self, name: str, value: Any, rule: FieldRule) -> Any:
        try:
            if isinstance(value, Unreadable):
                value.refuse()
            return value if isinstance(value, Blank) else self._conformed(name, value, rule)
        except Refusal as refusal:
            self.problems.record(refusal, place_of(value))
            return UNAVAILABLE

    def _conformed(self, name: str, value: Any, rule: FieldRule) -> Any:
        if rule.type == "list":
            return self._list(name, value, rule)
        if rule.fields or rule.each:
            return self._mapping(name, value, rule)
        if rule.type == "any" and not rule.choices:
            return value
        if not is_scalar(value):
            message = f"{quoted(name)} should be one value, but YAML reads a list or a mapping"
            raise Refusal("wrong-type", message, USE_QUOTES)
        if rule.choices:
            return _one_of(name, value, {folded(c): c for c in rule.choices})
        if rule.type == "boolean":
            return TRUTHS[_one_of(name, value, {word: word for word in TRUTHS})]
        if rule.type == "text":
            return value if isinstance(value, Varied | Styled) else placed_like(Text(value), value)
        return _number(name, value, rule)

    def _list(self, name: str, value: Any, rule: FieldRule) -> Items:
        if not isinstance(value, list):
            hint = 'Start each entry on a new line with "- ".'
            raise Refusal("wrong-type", f"{quoted(name)} should be a list", hint)
        if rule.count is not None and len(value) != rule.count:
            message = f"{quoted(name)} has {counted(len(value), 'item')}, and needs {rule.count}"
            hint = "Add the missing ones." if len(value) < rule.count else "Remove the extra ones."
            self.problems.error("count", message, hint, place_of(value))
        each = rule.each or FieldRule(fields=rule.fields)
        return placed_like(Items(self.value(name, item, each) for item in value), value)

    def _mapping(self, name: str, value: Any, rule: FieldRule) -> Record:
        if is_scalar(value) and PLAIN_KEY in rule.fields:
            value = placed_like(Record({PLAIN_KEY: value}), value)
        if not isinstance(value, Record):
            hint = f'Write "key: value" lines under it, such as {", ".join(rule.fields)}.'
            raise Refusal("wrong-type", f"{quoted(name)} should be a mapping", hint)
        if not rule.each:
            return self.record(value, rule.fields)
        inner = {key: self.value(key, item, rule.each) for key, item in value.items()}
        return placed_like(Record(inner), value)


def _one_of(name: str, value: Any, choices: dict[str, str]) -> Text:
    if folded(value) not in choices:
        hint = f"Use one of: {', '.join(choices.values())}."
        if nearest(value, choices.values()):
            hint = f"{suggest(value, choices.values())} {hint}"
        raise Refusal("choice", f"{quoted(name)} cannot be {quoted(value)}", hint)
    choice = choices[folded(value)]
    return placed_like((NoWord if says_no(choice, choices.values()) else Text)(choice), value)


def typed_number(value: Any) -> Any:
    """The number meant by "3.0", " 3", "3E+00" or a typographic minus; anything else as it is."""
    if isinstance(value, Varied) or not is_scalar(value):
        return value
    text = unicodedata.normalize("NFKC", str(value)).strip().replace("−", "-").replace("–", "-")
    if _SCIENTIFIC.fullmatch(text):
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    whole, _, decimals = text.replace(",", ".").partition(".")
    is_whole = len(decimals) < 3 and not decimals.strip("0")
    return placed_like(scalar(whole if is_whole else text), value)


def _number(name: str, value: Any, rule: FieldRule) -> Any:
    number = typed_number(value)
    if not isinstance(number, Whole if rule.type == "integer" else int | float):
        kind = "a whole number" if rule.type == "integer" else "a number"
        message = f"{quoted(name)} should be {kind}, not {quoted(value)}"
        raise Refusal("wrong-type", message, "Write it in digits.")
    if rule.min is not None and number < rule.min:
        raise Refusal("range", f"{quoted(name)} is too low: {value}", f"Use {rule.min:g} or more.")
    if rule.max is not None and number > rule.max:
        raise Refusal("range", f"{quoted(name)} is too high: {value}", f"Use {rule.max:g} or less.")
    return number
