"""A kit's theme: each theme.yaml and theme/*.yaml on its path, the nearer changing the farther."""

from functools import reduce
from typing import Any

from generator.expressions.evaluator import is_template
from generator.expressions.printing import as_text
from generator.kit.files.folders import BUNDLE, PLAIN_THEME
from generator.kit.loaded import Kit
from generator.kit.models.base import validated
from generator.kit.models.theme import Style, ThemeSpec
from generator.problems import Refusal
from generator.sources.values import Items, Record, place_of, placed_like, scalar
from generator.sources.yaml_file import read_yaml

THEME_FILE = "theme.yaml"
_BOOKS = BUNDLE / "templates" / PLAIN_THEME / "theme" / "books.yaml"


def load_theme(kit: Kit) -> ThemeSpec:
    files = {}
    for folder in reversed(kit.folders.templates):
        for path in (*folder.glob(THEME_FILE), *sorted(folder.glob("theme/[!.]*.yaml"))):
            source = read_yaml(kit.folders.contained(path, "theme", path.name), kit.problems)
            files[path] = validated(ThemeSpec, _filled(kit, source or {}), kit.problems)
    if kit.spec.format == 1:
        # A format 1 kit may define its own "figure" or "index" style, which must not change.
        own = {n for path, spec in files.items() if path != _BOOKS for n in _names(spec.styles)}
        styles = {n: Style() if n in own else style for n, style in files[_BOOKS].styles.items()}
        files[_BOOKS] = files[_BOOKS].changed(styles=styles)
    return reduce(ThemeSpec.changed_by, files.values(), ThemeSpec())


def _names(styles: dict[str, Style]) -> list[str]:
    return [*styles, *(name for style in styles.values() for name in _names(style.styles))]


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
