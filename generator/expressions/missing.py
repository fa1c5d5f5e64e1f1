"""A name that a template asks for and the data lacks."""

import sys
from collections.abc import Iterator, Mapping
from types import FrameType
from typing import Any, NoReturn

from jinja2 import StrictUndefined, Undefined
from jinja2.utils import missing

from generator.expressions.guards import SPARE_PREFIX
from generator.problems import Refusal, nearest, quoted, suggest
from generator.sources.values import find_key, place_of


def template_lines(frame: FrameType | None) -> Iterator[tuple[str, int]]:
    """The named templates that are running, innermost first, each with its line."""
    while frame:
        if (template := frame.f_globals.get("__jinja_template__")) and template.name:
            yield template.name, template.get_corresponding_lineno(frame.f_lineno)
        frame = frame.f_back


class Missing(StrictUndefined):
    """It remembers where it was asked for, and fails when used."""

    __slots__ = ("asked_at",)

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.asked_at = next(template_lines(sys._getframe()), None)

    def fail(self, *_: Any, **__: Any) -> NoReturn:
        raise MissingName(self)

    def refusal(self, names: Mapping[str, Any]) -> Refusal:
        holder, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint:
            return Refusal("reference", self._undefined_hint, "Check the expression and its data.")
        if holder is missing and str(name).startswith(SPARE_PREFIX):
            message = f"{quoted(str(name).removeprefix(SPARE_PREFIX))} is not a function"
            return Refusal("reference", message, "Leave out the brackets after it.")
        if holder is missing:
            card = names.get("card")
            is_field = isinstance(card, dict) and find_key(card, [str(name)])
            known = (each for each in names if not each.startswith(SPARE_PREFIX))
            hint = f'Did you mean "card.{name}"?' if is_field else suggest(name, known)
            return Refusal("reference", f"nothing is called {quoted(name)}", hint)
        hint = suggest(name, holder) if isinstance(holder, dict) else "Check what comes before it."
        near = nearest(name, holder) if isinstance(holder, dict) else None
        if place := place_of(
            next((key for key in holder if key == near), None) if near else holder
        ):
            hint += f" Or the slip is in the data, at {place}."
        return Refusal("reference", f"the data has no {quoted(name)}", hint)


# StrictUndefined binds each operator to its own failure, so each is bound again here.
for _name in dir(StrictUndefined):
    if getattr(StrictUndefined, _name, None) is Undefined._fail_with_undefined_error:
        setattr(Missing, _name, Missing.fail)


class MissingName(Exception):
    def __init__(self, value: Missing) -> None:
        super().__init__("undefined")
        self.value = value
