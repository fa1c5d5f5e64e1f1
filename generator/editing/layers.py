"""A change to one layer of a layout, made to just its own characters."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from generator.editing.data import Route, after, cannot
from generator.editing.yaml_text import YamlText
from generator.editing.yaml_tree import spellings
from generator.expressions.evaluator import is_template
from generator.sources.values import find_key

Value = str | Sequence[str]


@dataclass(frozen=True)
class LayerEdit:
    # The layout as it was seen, and the layer's place in it. No place is the layout itself.
    base: str = ""
    route: Route = ()
    action: Literal["set", "drag", "add", "delete", "forward", "backward"] = "set"
    # By key. An empty text takes the key away.
    values: Mapping[str, Value] = field(default_factory=dict)


def with_layer_edited(edit: LayerEdit) -> tuple[str, Route]:
    """The new text, and where the layer then is."""
    layout, route = YamlText(edit.base, is_json=False), edit.route
    if edit.action in ("set", "drag"):
        for key, value in edit.values.items():
            layout = _with_value(
                layout, route, key, value, spares_expressions=edit.action == "drag"
            )
        return layout.text, route
    if edit.action == "add":
        layers = (_key(layout, (), "layers"),)
        place = (*layers, len(layout.at(layers).children))
        pairs = (f"{key}: {_written(value)}" for key, value in edit.values.items())
        return layout.with_item(place, f"{{{', '.join(pairs)}}}").text, place
    if not route or not isinstance(index := route[-1], int):
        raise cannot("this is no layer")
    count = len(layout.at(route[:-1]).children)
    if edit.action == "delete":
        if count == 1 and not layout.at(route[:-1]).is_flow:
            raise cannot("this is the only layer in its list")
        return layout.without([route]).text, ()
    by = 1 if edit.action == "forward" else -1
    if not 0 <= index + by < count:
        return layout.text, route
    return layout.with_next_swapped(after(route, min(by, 0))).text, after(route, by)


def typed_values(layout: YamlText, route: Route) -> dict[str, Value | None]:
    """Each key's text or texts. None stands for anything else, such as an alias."""
    values: dict[str, Value | None] = {}
    for key, node in layout.at(route).children.items():
        items = [child.value for child in node.children.values()] if node.is_list else [None]
        texts = [item for item in items if item is not None]
        values[str(key).lower().replace("_", "-")] = texts if texts == items else node.value
    return values


def _key(layout: YamlText, route: Route, key: str) -> str:
    """The key as the layout spells it, or as given if the layout lacks it."""
    return find_key({str(each): None for each in layout.at(route).children}, [key]) or key


def _written(value: Value) -> str:
    if isinstance(value, str):
        is_negative = (
            value[:1] == "-" and value[1:2].isdigit() and value[1:].replace(".", "").isalnum()
        )
        return (
            value
            if is_negative
            else spellings(value, "", True, False)[0]
            if value
            else json.dumps("")
        )
    return f"[{', '.join(map(_written, value))}]"


def _with_value(
    layout: YamlText, route: Route, key: str, value: Value, spares_expressions: bool
) -> YamlText:
    place = (*route, _key(layout, route, key))
    if (node := layout.find(place)) is None:
        return layout.with_source(place, _written(value)) if value else layout
    if not value:
        return layout.without_key(place)
    parts = (
        {place: value} if isinstance(value, str) else {(*place, n): v for n, v in enumerate(value)}
    )
    changed = {at: text for at, text in parts.items() if layout.value_at(at) != text}
    for at in changed:
        old = layout.find(at)
        if old is None or old.value is None or (spares_expressions and is_template(old.value)):
            raise cannot(f'"{key}" is worked out or shared, so it must be changed as text')
    return layout.with_values(changed) if changed and node else layout
