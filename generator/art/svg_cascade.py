"""A drawing's CSS worked out as a browser would, and put in the few forms that resvg reads."""

import math
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2 import color4

from generator.art.svg_tree import local_name

_COLOURS = ("color", "rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch")
_GEOMETRY = ("r", "rx", "ry", "cx", "cy", "x", "y")
_DEGREES = {"deg": 1, "turn": 360, "grad": 0.9, "rad": 180 / math.pi, "px": 1}
_ON_PAPER = re.compile(r"(only +)?(all|screen|print|)( and )?(\(prefers-color-scheme: *light\))?")
# Properties and values that would change the picture, but that resvg ignores.
_IGNORED = {
    "vector-effect": "non-scaling-stroke",
    "transform-box": "(fill|stroke|content|border)-box",
    "text-transform": "uppercase|lowercase|capitalize",
    "clip-path": r"(?!url)\w+\(.*",
    "inline-size": "[1-9].*",
    "d": "path.*",
}
# An element of the drawing, and what it asks for that will not be drawn.
Lost = tuple[Element, str]


class _Unknown(ValueError):
    pass


def inline_styles(root: Element) -> list[Lost]:
    """Changes the drawing in place."""
    matcher, lost = cssselect2.Matcher(), []
    for sheet in (each for each in root.iter() if local_name(each) == "style"):
        if sheet.get("type", "text/css") == "text/css" and _is_for_paper(sheet.get("media", "")):
            _add_rules(matcher, tinycss2.parse_stylesheet(sheet.text or "", True, True))
        sheet.text = ""
    wrapped = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    matches = [(each.etree_element, matcher.match(each)) for each in wrapped]
    for element, rules in matches:
        declared = [each for *_, pseudo, own in rules if not pseudo for each in own]
        declared += _declarations(element.get("style", ""))
        lost += [(element, what) for what in _apply(element, declared, element is root)]
    return lost


def _is_for_paper(media: str) -> bool:
    return any(_ON_PAPER.fullmatch(each.strip()) for each in media.lower().split(","))


def _add_rules(matcher: Any, rules: list[Any]) -> None:
    for rule in rules:
        is_media = rule.type == "at-rule" and rule.lower_at_keyword == "media"
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # as a browser does
            for selector in selectors:
                matcher.add_selector(selector, _declarations(rule.content))
        elif is_media and _is_for_paper(tinycss2.serialize(rule.prelude)):
            _add_rules(matcher, tinycss2.parse_rule_list(rule.content or [], True, True))


def _declarations(css: Any) -> list[Any]:
    parsed = tinycss2.parse_blocks_contents(css, True, True)
    return [each for each in parsed if each.type == "declaration"]


def _apply(element: Element, declared: list[Any], is_root: bool) -> Iterator[str]:
    style: dict[str, str] = {}
    for each in sorted(declared, key=lambda each: each.important):
        name = (
            "background-color" if is_root and each.lower_name == "background" else each.lower_name
        )
        try:
            value = _plain(each.value, name == "transform").strip()
        except _Unknown as unknown:
            # Drawing programs put a plain colour before one that not every reader knows.
            if not (name in style or name in element.attrib or name.startswith("--")):
                yield str(unknown)
            continue
        style.pop(name, None)
        style[name] = value
    element.attrib |= {name: style.pop(name) for name in _GEOMETRY if name in style}
    if declared:
        element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
    said = element.attrib | style
    yield from (f"{k}: {said[k]}" for k, v in _IGNORED.items() if re.fullmatch(v, said.get(k, "")))
    yield from (
        found[0] for text in element.attrib.values() if (found := re.match(r"var\(.*", text))
    )
    if "pathLength" in said and said.get("stroke-dasharray", "none") != "none":
        yield "pathLength"


def _plain(tokens: list[Any], is_transform: bool) -> str:
    return "".join(_token(token, is_transform) for token in tokens)


def _token(token: Any, is_transform: bool) -> str:
    if is_transform and token.type == "dimension" and token.lower_unit in _DEGREES:
        return f"{token.value * _DEGREES[token.lower_unit]:f}"
    if is_transform and token.type in ("dimension", "percentage"):
        raise _Unknown(f"a transform by {token.serialize()}")
    if token.type != "function" or token.lower_name == "url":
        return str(token.serialize())
    name, inside = token.lower_name, token.arguments
    if name == "light-dark":
        return _plain(inside[: inside.index(",")] if "," in inside else inside, False)
    if name in _COLOURS:
        color = color4.parse_color(token)
        if color is None or color.space not in ("srgb", "hsl", "hwb"):
            raise _Unknown(token.serialize())
        shares = (*color.to("srgb").coordinates, color.alpha)
        return "#" + bytes(round(255 * min(max(n or 0, 0), 1)) for n in shares).hex()
    if name in ("var", "calc", "color-mix"):
        raise _Unknown(token.serialize())
    arguments = _plain(inside, is_transform)
    forms = {"translatex": "translate({})", "translatey": "translate(0 {})"}
    forms |= {"scalex": "scale({} 1)", "scaley": "scale(1 {})"}
    return forms[name].format(arguments) if name in forms else f"{token.name}({arguments})"
