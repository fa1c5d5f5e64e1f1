"""A model as a JSON Schema, which gives an editor its completion and its help."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import PydanticOmit

from generator.kit.schemas import EXPRESSION, Schema
from generator.kit.strict import Model, model_schema


class _ForAnEditor(GenerateJsonSchema):
    def generate_inner(self, schema: Schema) -> dict[str, Any]:
        own = schema.get("metadata", {})
        shown = own["shown_as"] if "shown_as" in own else super().generate_inner(schema)
        if shown is None:
            raise PydanticOmit
        if own.get("may_be_expression"):
            shown = {"anyOf": [shown, EXPRESSION]}
        return {**shown, **own.get("notes", {})}


def json_schema(model: type[Model]) -> dict[str, Any]:
    return _ForAnEditor().generate(model_schema(model))
