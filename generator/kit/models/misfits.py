"""A value that does not fit its model, as a problem that points at the value's line."""

from typing import Any

from pydantic_core import ErrorDetails

from generator.problems import Problems, WrongValue, quoted, suggest
from generator.sources.values import find_key, place_of

_EXPECTED = {
    "int": ("a whole number", "Write digits, such as 3."),
    "float": ("a number", "Write digits, such as 1.5."),
    "bool": ("true or false", "Write true or false."),
    "list": ("a list", 'Start each entry on a new line with "- ".'),
    "dict": ("a mapping", 'Write "key: value" lines, indented under it.'),
}
_EXPECTED["model"] = _EXPECTED["dict"]
_BOUNDS = {
    "greater_than": "should be more than {:g}",
    "greater_than_equal": "should be {:g} or more",
    "less_than_equal": "should be {:g} or less",
    "too_short": "should hold {} or more entries",
    "too_long": "should hold {} entries at most",
}
_BOUND_KEYS = ("gt", "ge", "le", "min_length", "max_length")


def report_misfit(error: ErrorDetails, value: Any, problems: Problems) -> None:
    name: object = "this file"
    for step in error["loc"]:
        # Unions add their branch's name to the path; the data has no such step.
        if isinstance(value, dict) and (key := find_key(value, [str(step)])) is not None:
            value, name = value[key], quoted(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
    kind, context = error["type"], error.get("ctx", {})
    if kind == "missing":
        key = str(error["loc"][-1])
        code, message, hint = "missing-key", f"{quoted(key)} is missing", f'Add "{key}: ...".'
    elif kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        code, message = "choice", f"{name} cannot be {quoted(value)}"
        hint = suggest(value, choices)
    elif kind.partition("_")[0] in _EXPECTED:
        expected, hint = _EXPECTED[kind.partition("_")[0]]
        code, message = "wrong-type", f"{name} should be {expected}"
    elif kind in _BOUNDS:
        (bound,) = (number for key, number in context.items() if key in _BOUND_KEYS)
        code, message = "wrong-value", f"{name} {_BOUNDS[kind].format(bound)}"
        hint = "Change the value."
    else:
        wrong = WrongValue.of(context.get("error", error["msg"]), "Change the value.")
        code, message, hint = "wrong-value", f"{name}: {wrong.message}", wrong.hint
    problems.error(code, message, hint, place_of(value))
