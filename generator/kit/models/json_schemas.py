"""A model as a JSON Schema, which gives an editor its completion and its help."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from generator.kit.models.base import Model

EXPRESSION = {"type": "string", "pattern": r"\{[{%]"}


class _ForAnEditor(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> dict[str, Any]:
        return super().model_schema(schema) | {"additionalProperties": schema["cls"].has_other_keys}


def or_expressions(schema: dict[str, Any]) -> None:
    """For a model whose values are worked out before they are validated."""
    schema["properties"] = {k: {"anyOf": [v, EXPRESSION]} for k, v in schema["properties"].items()}


def json_schema(model: type[Model]) -> dict[str, Any]:
    return model.model_json_schema(schema_generator=_ForAnEditor)
