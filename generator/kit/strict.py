"""The base of every model, and its validation."""

from collections.abc import Callable
from dataclasses import FrozenInstanceError
from functools import cache, partial
from inspect import getattr_static
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Self,
    TypeVar,
    cast,
    dataclass_transform,
    get_origin,
    get_type_hints,
)

from pydantic_core import SchemaValidator, ValidationError, core_schema

from generator.kit.misfits import report_misfit
from generator.kit.schemas import WORDS, Schema, before, bounds, read_by, schema_of, shown_as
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
Words = Annotated[str, read_by(_words), shown_as(WORDS)]
TwoWords = Annotated[list[Words], bounds(min_length=2, max_length=2)]
OneOrMany = Annotated[list[T], before(_one_or_many), shown_as({})]
Choice = Annotated[T, before(lambda value: str(value).strip().lower())]
REQUIRED: Any = object()


def report_unknown_key(key: str, known: list[str], problems: Problems) -> None:
    problems.error("unknown-key", f"unknown key {quoted(key)}", suggest(key, known), place_of(key))


class Described(NamedTuple):
    """Stands in a model for a key's default, with the words that an editor shows for the key."""

    description: str
    default: Any

    def __get__(self, *_: object) -> Any:
        return self.default


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Model:
    """Each annotation is a key. An instance holds those given, and its class the defaults."""

    has_other_keys: ClassVar[bool] = False
    # For an editor: any value may be an expression, which is worked out before it is validated.
    takes_expressions: ClassVar[bool] = False
    _source = None

    def __init__(self, **given: Any) -> None:
        vars(self).update(given)

    def __setattr__(self, name: str, value: Any) -> None:
        raise FrozenInstanceError(name)

    def changed(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    @property
    def place(self) -> Place | None:
        return place_of(self._source)

    def place_of(self, key: str) -> Place | None:
        return place_of(next(at_path(self._source, key), None)) or self.place


M = TypeVar("M", bound=Model)


def model_schema(root: type[Model]) -> Schema:
    """Each model that it names is defined once, since a model may hold its own kind."""
    definitions: dict[type[Model], Schema] = {}

    def reference(model: type[Model]) -> Schema:
        if model not in definitions:
            definitions[model] = None
            definitions[model] = _definition(model, reference)
        return core_schema.definition_reference_schema(model.__name__)

    return core_schema.definitions_schema(reference(root), list(definitions.values()))


def _definition(model: type[Model], reference: Callable[[type[Model]], Schema]) -> Schema:
    names, fields = {}, {}
    for name, annotation in get_type_hints(model, include_extras=True).items():
        if get_origin(annotation) is not ClassVar:
            names[key := name.rstrip("_").replace("_", "-")] = name
            fields[key] = _field(model, name, schema_of(annotation, reference))
    others: Any = "ignore" if model.has_other_keys else "forbid"
    return core_schema.with_info_wrap_validator_function(
        partial(_built, model, names),
        core_schema.typed_dict_schema(fields, extra_behavior=others),
        ref=model.__name__,
        metadata={"notes": {"description": model.__doc__} if model.__doc__ else {}},
    )


def _field(model: type[Model], name: str, schema: Schema) -> Schema:
    default, declared = getattr(model, name, REQUIRED), getattr_static(model, name, None)
    notes = {"default": default} if is_scalar(default) else {}
    if isinstance(declared, Described):
        notes["description"] = declared.description
    metadata = {"notes": notes, "may_be_expression": model.takes_expressions}
    return core_schema.typed_dict_field(schema, required=default is REQUIRED, metadata=metadata)


def _built(
    model: type[M], names: dict[str, str], value: Any, validate: Callable[[Any], Any], info: Any
) -> M:
    is_strict = isinstance(value, dict) and not model.has_other_keys
    given = validate(_with_known_keys(value, names, info.context) if is_strict else value)
    return model(_source=value, **{names[key]: inner for key, inner in given.items()})


def _with_known_keys(
    value: dict[str, Any], known: dict[str, str], problems: Problems
) -> dict[str, Any]:
    given = {}
    for key, inner in value.items():
        name = key if key in known else find_key(known, [key])
        if name is None:
            report_unknown_key(key, list(known), problems)
            # Take it as the key that was meant, or that would be reported missing.
            name = nearest(key, known.keys() - value.keys())
        if name is not None:
            given[str(name)] = inner
    return given


@cache
def _validator(model: type[Model]) -> SchemaValidator:
    return SchemaValidator(model_schema(model))


def validated(model: type[M], value: Any, problems: Problems) -> M:
    validator = _validator(cast(Any, model))
    try:
        return cast(M, validator.validate_python(value, context=problems))
    except ValidationError as failure:
        for error in failure.errors(include_url=False):
            report_misfit(error, value, problems)
        raise AlreadyReported from failure
