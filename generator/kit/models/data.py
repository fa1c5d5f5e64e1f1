"""What kit.yaml may say of a data file: how to read it, and what it must hold."""

from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    WithJsonSchema,
)

from generator.kit.models.base import Choice, Model, OneOrMany, TwoWords, Words
from generator.option_values import header_row

_ROW_OR_NONE = {"anyOf": [{"type": "integer"}, {"const": "none"}]}


def _type_alone(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


class FieldRule(Model):
    """What one value must be."""

    type: Choice[Literal["any", "text", "integer", "number", "boolean", "list"]] = "any"
    choices: list[Words] = []
    refers_to: Words | None = None
    min: float | None = None
    max: float | None = None
    count: int | None = None
    optional: bool = False
    default: Any = None
    aliases: OneOrMany[Words] = []
    fields: "Fields" = {}
    each: "AnyField | None" = None


AnyField = Annotated[FieldRule, BeforeValidator(_type_alone), WithJsonSchema({})]
Fields = dict[Words, AnyField]


class Rule(Model):
    """What must hold: an expression about `each` record or one `check`, or how records relate."""

    each: Words | None = None
    check: Words | None = None
    # No two records have the same value at this path; or exactly two do.
    unique: Words | None = None
    pairs: Words | None = None
    # Two paths: each record's second value is the next one's first, in one closed loop.
    chain: TwoWords = []
    # The three checks above apply within each group of records that share a value at this path.
    within: Words | None = None
    when: Words | None = None
    message: Words
    hint: Words = "Change the data, or the rule in kit.yaml."
    severity: Choice[Literal["error", "warning", "notice"]] = "error"


class Expect(Model):
    count: int | None = None
    unique: OneOrMany[Words] = []
    fields: Fields = {}
    rules: list[Rule] = []
    dice: OneOrMany[Words] = []
    stride: Annotated[int, Field(ge=1, le=100)] = 6


class TableKeys(Model):
    """How to read a file of the kit's own, where it is a table."""

    header: Annotated[int, BeforeValidator(header_row), WithJsonSchema(_ROW_OR_NONE)] | None = None
    sheet: Words | None = None
    # The Google Sheets link that `woolpress pull` refreshes the file from.
    pull: Words | None = None


class DataFile(TableKeys):
    file: Words
    # With a label, the web page offers to replace the file with a list of the user's own.
    label: Words = ""
    expect: Expect = Field(default_factory=Expect)
