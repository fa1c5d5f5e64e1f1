"""Type annotations as schemas for pydantic's core, and the steps that `Annotated` may add to one.

Pydantic's own models would do this too, but take a fifth of a small deck's time to start up.
"""

from collections.abc import Callable
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic_core import core_schema

Schema = Any
Step = Callable[[Schema], Schema]
EXPRESSION = {"type": "string", "pattern": r"\{[{%]"}
WORDS = {"type": ["string", "number", "boolean"]}
_SIMPLE = {
    Any: core_schema.any_schema(),
    bool: core_schema.bool_schema(),
    int: core_schema.int_schema(),
    float: core_schema.float_schema(allow_inf_nan=False),
    str: core_schema.str_schema(),
}


def schema_of(annotation: Any, schema_of_class: Callable[[Any], Schema]) -> Schema:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is None:
        return _SIMPLE.get(annotation) or schema_of_class(annotation)
    if origin is Literal:
        return core_schema.literal_schema(list(arguments))
    if origin is Annotated:
        schema = schema_of(arguments[0], schema_of_class)
        for step in arguments[1:]:
            schema = step(schema)
        return schema
    inner = [schema_of(each, schema_of_class) for each in arguments if each is not NoneType]
    if origin is list:
        return core_schema.list_schema(*inner)
    if origin is dict:
        return core_schema.dict_schema(*inner)
    either = inner[0] if len(inner) == 1 else core_schema.union_schema(inner)
    return core_schema.nullable_schema(either) if NoneType in arguments else either


def before(change: Callable[[Any], Any]) -> Step:
    return lambda schema: core_schema.no_info_before_validator_function(change, schema)


def after(check: Callable[[Any], Any]) -> Step:
    return lambda schema: core_schema.no_info_after_validator_function(check, schema)


def read_by(convert: Callable[[Any], Any]) -> Step:
    return lambda _: core_schema.no_info_plain_validator_function(convert)


def bounds(**limits: float) -> Step:
    """`gt`, `ge` and `le` for a number; `min_length` and `max_length` for a list or a mapping."""

    def bounded(schema: Schema) -> Schema:
        return schema | ({"schema": bounded(schema["schema"])} if "schema" in schema else limits)

    return bounded


def chosen_by(pick: Callable[[Any], type]) -> Step:
    """For a union of models. A value's faults are then those against the one that it means."""

    def refuse_if_none(value: Any) -> Any:
        # What `pick` raises is reported from here, but not from within the union.
        pick(value)
        return value

    def tagged(union: Schema) -> Schema:
        choices = {choice["schema_ref"]: choice for choice in union["choices"]}
        chosen = core_schema.tagged_union_schema(choices, lambda value: pick(value).__name__)
        return before(refuse_if_none)(chosen)

    return tagged


def shown_as(json_schema: dict[str, Any] | None) -> Step:
    """What an editor is told that the value may be. None leaves it out of a union."""
    return lambda schema: schema | {"metadata": {"shown_as": json_schema}}
