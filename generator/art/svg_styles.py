"""An SVG element's properties, from its attributes, its `style` and the drawing's style sheets."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2

from generator.art.svg_tree import local_name

_SIMPLE = re.compile(r"(\*|[A-Za-z][\w-]*)?((?:[.#][\w-]+)*)")
Properties = dict[str, str]


class Unknown(ValueError):
    """The drawing has something that the vector reader does not know."""


class _Rule(NamedTuple):
    weight: tuple[int, int, int]
    # From the outermost element in: each one's tag, and its classes and id with their signs.
    steps: list[tuple[str, set[str]]]
    properties: Properties


class Styles:
    def __init__(self, root: Element) -> None:
        sheets = (each for each in root.iter() if local_name(each) == "style")
        self._rules = sorted((r for sheet in sheets for r in _rules(sheet)), key=lambda r: r.weight)
        self._parents = (
            {child: each for each in root.iter() for child in each} if self._rules else {}
        )

    def of(self, element: Element) -> Properties:
        """The element's CSS properties, which override its attributes."""
        found: Properties = {}
        for rule in self._rules:
            if self._matches(element, rule.steps):
                found |= rule.properties
        return found | _declared(style) if (style := element.get("style")) else found

    def _matches(self, element: Element, steps: list[tuple[str, set[str]]]) -> bool:
        *outer, own = steps
        if not _is_one(element, *own):
            return False
        while outer and element in self._parents:
            element = self._parents[element]
            if _is_one(element, *outer[-1]):
                outer.pop()
        return not outer


def _is_one(element: Element, tag: str, names: set[str]) -> bool:
    own = {f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())}
    return tag in ("", "*", local_name(element)) and names <= own


def _rules(sheet: Element) -> Iterator[_Rule]:
    if sheet.get("type", "text/css") != "text/css" or sheet.get("media"):
        raise Unknown
    for rule in tinycss2.parse_stylesheet(sheet.text or "", True, True):
        if rule.type != "qualified-rule":
            raise Unknown
        for selector in tinycss2.serialize(rule.prelude).split(","):
            found = [_SIMPLE.fullmatch(step) for step in selector.split()]
            if not (found and all(found)):
                raise Unknown
            steps = [(m[1] or "", set(re.findall(r"[.#][\w-]+", m[2]))) for m in found if m]
            tags = sum(tag not in ("", "*") for tag, _ in steps)
            yield _Rule(
                (selector.count("#"), selector.count("."), tags), steps, _declared(rule.content)
            )


def _declared(css: Any) -> Properties:
    found = {}
    for each in tinycss2.parse_blocks_contents(css, True, True):
        if each.type != "declaration" or each.important:
            raise Unknown
        found[each.name] = tinycss2.serialize(each.value).strip()
    return found
