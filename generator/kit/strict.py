"""The base of every model, and validation whose errors point at the line that caused them."""

from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    PlainValidator,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from generator.problems import (
    AlreadyReported,
    Place,
    Problems,
    WrongValue,
    nearest,
    quoted,
    suggest,
)
from generator.sources.values import Text, at_path, find_key, is_scalar, place_of, placed_like
from generator.sources.yaml_file import USE_QUOTES


def _words(value: Any) -> str:
    if not is_scalar(value):
        raise WrongValue(
            "this should be text, but YAML reads it as a list or a mapping", USE_QUOTES
        )
    return value if isinstance(value, str) else placed_like(Text(value), value)


def _one_or_many(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


T = TypeVar("T")
# Text that keeps its place, so that a later stage can point at it.
Words = Annotated[str, PlainValidator(_words, json_schema_input_type=str | float | bool)]
OneOrMany = Annotated[list[T], BeforeValidator(_one_or_many, json_schema_input_type=Any)]
Choice = Annotated[T, BeforeValidator(lambda value: str(value).strip().lower())]


def report_unknown_key(key: str, known: list[str], problems: Problems) -> None:
    problems.error("unknown-key", f"unknown key {quoted(key)}", suggest(key, known), place_of(key))


def _key_for(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


class Model(BaseModel):
    model_config = ConfigDict(
        alias_generator=_key_for,
        extra="forbid",
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
    )
    _source: Any = PrivateAttr(None)

    @property
    def place(self) -> Place | None:
        return place_of(self._source)

    def place_of(self, key: str) -> Place | None:
        return place_of(next(at_path(self._source, key), None)) or self.place

    @model_validator(mode="wrap")
    @classmethod
    def _with_known_keys(
        cls, value: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        given = value
        if isinstance(value, dict) and info.context and cls.model_config["extra"] == "forbid":
            known = dict.fromkeys(map(_key_for, cls.model_fields))
            given = {}
            for key, inner in value.items():
                name = key if key in known else find_key(known, [key])
                if name is None:
                    report_unknown_key(key, list(known), info.context["problems"])
                    # Take it as the key that was meant, or that would be reported missing.
                    name = nearest(key, known.keys() - value.keys())
                if name is not None:
                    given[str(name)] = inner
        model = handler(given)
        if model is not value:
            model._source = value
        return model


M = TypeVar("M", bound=Model)


def validated(model: type[M], value: Any, problems: Problems) -> M:
    try:
        return model.model_validate(value, context={"problems": problems})
    except ValidationError as failure:
        for error in failure.errors(include_url=False):
            _report(error, value, problems)
        raise AlreadyReported from failure


_EXPECTED = {
    "int": ("a whole number", "Write digits, such as 3."),
    "float": ("a number", "Write digits, such as 1.5."),
    "bool": ("true or false", "Write true or false."),
    "list": ("a list", 'Start each entry on a new line with "- ".'),
    "dict": ("a mapping", 'Write "key: value" lines, indented under it.'),
    "model": ("a mapping", 'Write "key: value" lines, indented under it.'),
}
_BOUNDS = {
    "greater_than": "should be more than {:g}",
    "greater_than_equal": "should be {:g} or more",
    "less_than_equal": "should be {:g} or less",
    "too_short": "should hold {} or more entries",
    "too_long": "should hold {} entries at most",
}
_BOUND_KEYS = ("gt", "ge", "le", "min_length", "max_length")


def _report(error: ErrorDetails, value: Any, problems: Problems) -> None:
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
