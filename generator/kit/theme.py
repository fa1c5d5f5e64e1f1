"""A kit's theme: each theme.yaml and theme/*.yaml on its path, the nearer changing the farther."""

from typing import Any

from generator.expressions.evaluator import is_template
from generator.expressions.printing import as_text
from generator.kit.loaded import Kit
from generator.kit.strict import validated
from generator.kit.theme_model import ThemeSpec
from generator.problems import Refusal
from generator.sources.values import Items, Record, place_of, placed_like, scalar
from generator.sources.yaml_file import read_yaml

THEME_FILE = "theme.yaml"


def load_theme(kit: Kit) -> ThemeSpec:
    theme = ThemeSpec()
    for folder in reversed(kit.folders.templates):
        for path in (*folder.glob(THEME_FILE), *sorted(folder.glob("theme/[!.]*.yaml"))):
            source = read_yaml(kit.folders.contained(path, "theme", path.name), kit.problems)
            theme = theme.changed_by(validated(ThemeSpec, _filled(kit, source or {}), kit.problems))
    return theme


def _filled(kit: Kit, value: Any) -> Any:
    """The values with their expressions worked out, each still knowing its place."""
    if isinstance(value, Record):
        return placed_like(Record({key: _filled(kit, v) for key, v in value.items()}), value)
    if isinstance(value, Items):
        return placed_like(Items(_filled(kit, item) for item in value), value)
    if is_template(value):
        return _as_typed(kit.filled_in(value), value)
    return value


def _as_typed(result: Any, source: str) -> Any:
    if isinstance(result, list):
        return placed_like(Items(_as_typed(item, source) for item in result), source)
    try:
        return placed_like(scalar(as_text(result)), source)
    except Refusal as refusal:
        raise refusal.at(place_of(source)) from None
