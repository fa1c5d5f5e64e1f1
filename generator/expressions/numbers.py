"""Values as numbers, and what to say of a cell that holds none."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from generator.expressions.printing import Blank, bare_text
from generator.problems import Refusal, quoted
from generator.sources.values import place_of


class NotANumber(Exception):
    def __init__(self, text: Any) -> None:
        super().__init__(text)
        self.text = text


def as_number(value: Any) -> Any:
    """A number from a number, "1/7" or "15%"."""
    if isinstance(value, int | float | Fraction | Blank):
        return value
    text = bare_text(value).strip()
    try:
        if len(text) > 30 or "e" in text.lower():
            raise ValueError
        return Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        raise NotANumber(value) from None


def not_a_number(text: Any, nearby: Iterable[Any]) -> Refusal:
    """Names the cell by its column, if one of the `nearby` records holds it."""
    records = (value for value in nearby if isinstance(value, dict) and place_of(text))
    column = next((key for each in records for key, cell in each.items() if cell is text), None)
    if column is None:
        message, hint = f"{quoted(text)} is not a number", "Write 12, 1/7 or 15%."
    elif text == "":
        message = f"the cell {quoted(column)} is empty, and a template needs a number there"
        hint = f'Type 0 in it, or give {quoted(column)} "default: 0" under "fields" in kit.yaml.'
    else:
        message = f"the cell {quoted(column)} holds {quoted(text)}, and a template needs a number"
        hint = "Write it in digits. To join texts in a template, use ~ and not +."
    return Refusal("wrong-type", message, hint, place_of(text))
