"""One element of an SVG, found by its id, as an SVG of its own."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from generator.art.svg_tree import SVG, SvgTree, local_name
from generator.drawing.geometry import Box
from generator.problems import Origin, Unplaced, quoted, suggest

# Attributes that position, name or hide an element in its sheet, rather than style it.
_PLACING = re.compile(
    r"id|x|y|width|height|viewBox|version|display|preserveAspectRatio|\{.*|aria.*"
)
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_REFERS = re.compile(rb"url\(|href=|class=")
_MEASURE = 1000


def element_alone(
    data: bytes, path: Path, name: str, measure: Callable[[bytes], Box | None]
) -> bytes:
    """For an element with no viewBox, `measure` gives the shares of an SVG that it covers."""
    root, by_id, parents = _indexed(data, path)
    if (element := by_id.get(name)) is None:
        message = f"{path.name} has no element with the id {quoted(name)}"
        raise Unplaced("reference", message, suggest(name, by_id), name)
    view = element.get("viewBox")
    drawn = _group(element, *element) if view or local_name(element) == "symbol" else element
    while element in parents:
        element = parents[element]
        drawn = _group(element, drawn)
        if view:  # A viewBox is the element's own space, wherever the sheet puts it.
            drawn.attrib.pop("transform", None)
    shared = [each for each in root.iter() if local_name(each) == "style"]
    if _REFERS.search(tostring(drawn)):
        (definitions := Element(f"{SVG}defs")).extend(root)
        shared.append(definitions)

    def document(view: str) -> bytes:
        width, height = view.replace(",", " ").split()[2:]
        svg = Element(f"{SVG}svg", viewBox=view, width=width, height=height)
        svg.extend([*shared, drawn])
        return tostring(svg)

    if view:
        return document(view)
    if (extent := measure(document(f"0 0 {_MEASURE} {_MEASURE}"))) is None:
        raise Unplaced("picture", f"{quoted(name)} draws nothing", "Name a shape or a group.", name)
    return document(" ".join(f"{side * _MEASURE:.4f}" for side in extent))


@lru_cache(maxsize=8)
def _indexed(data: bytes, path: Path) -> tuple[Element, dict[str, Element], dict[Element, Element]]:
    root = SvgTree(data, Origin(path)).root
    by_id = {name: element for element in root.iter() if (name := element.get("id"))}
    return root, by_id, {child: parent for parent in root.iter() for child in parent}


def _group(like: Element, *children: Element) -> Element:
    look = {key: _HIDING.sub("", text) for key, text in like.items() if not _PLACING.fullmatch(key)}
    group = Element(f"{SVG}g", {key: text for key, text in look.items() if text.strip("; ")})
    group.extend(children)
    return group
