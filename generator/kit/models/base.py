"""The base of every model, and its validation."""

from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from generator.kit.models.misfits import report_misfit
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


def _condition(value: Any) -> bool | str:
    try:
        return TypeAdapter(bool).validate_python(value)
    except ValidationError:
        return _words(value)


def _one_or_many(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


T = TypeVar("T")
WORDS = {"type": ["string", "number", "boolean"]}
# Text that keeps its place, so that a later stage can point at it.
Words = Annotated[str, PlainValidator(_words), WithJsonSchema(WORDS)]
# Any spelling of yes or no, or else an expression.
Condition = Annotated[bool | str, PlainValidator(_condition), WithJsonSchema(WORDS)]
TwoWords = Annotated[list[Words], Field(min_length=2, max_length=2)]
OneOrMany = Annotated[list[T], BeforeValidator(_one_or_many), WithJsonSchema({})]
Choice = Annotated[T, BeforeValidator(lambda value: str(value).strip().lower())]


def report_unknown_key(key: str, known: list[str], problems: Problems) -> None:
    problems.error("unknown-key", f"unknown key {quoted(key)}", suggest(key, known), place_of(key))


def _key(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


class Model(BaseModel):
    """A key is spelt with - for _, and a field that is a Python word ends in _."""

    model_config = ConfigDict(
        alias_generator=_key,
        allow_inf_nan=False,
        defer_build=True,
        frozen=True,
    )
    has_other_keys: ClassVar[bool] = False
    # The mapping that it was read from, whose keys and values know their places.
    _source: Any = None

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, value: Any, read: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        if not isinstance(value, dict):
            return read(value)
        problems = info.context or Problems()
        model = read(
            value if cls.has_other_keys else _with_known_keys(value, _keys_of(cls), problems)
        )
        model._source = value
        return model

    @property
    def given(self) -> dict[str, Any]:
        """The fields that were typed, and not left to their defaults."""
        return {name: getattr(self, name) for name in self.model_fields_set}

    def changed(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    @property
    def place(self) -> Place | None:
        return place_of(self._source)

    def place_of(self, key: str) -> Place | None:
        return place_of(next(at_path(self._source, key), None)) or self.place


M = TypeVar("M", bound=Model)


@cache
def _keys_of(model: type[Model]) -> dict[str, str]:
    return {_key(name): name for name in model.model_fields}


def _with_known_keys(
    value: dict[str, Any], known: dict[str, str], problems: Problems
) -> dict[str, Any]:
    given = {}
    for key, inner in value.items():
        name = key if key in known else find_key(known, [key])
        if name is None:
            report_unknown_key(key, list(known), problems)
            # Assume the nearest key was meant, so that it is not also reported as missing.
            name = nearest(key, known.keys() - value.keys())
        if name is not None:
            given[str(name)] = inner
    return given


def validated(model: type[M], value: Any, problems: Problems) -> M:
    try:
        return model.model_validate(value, context=problems)
    except ValidationError as failure:
        for error in failure.errors(include_url=False):
            report_misfit(error, value, problems)
        raise AlreadyReported from failure
