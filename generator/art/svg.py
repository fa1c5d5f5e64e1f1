"""SVG by the cheapest way that draws it faithfully: plain shapes, styled shapes, or a renderer."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from xml.etree.ElementTree import tostring

from generator.art.plain_svg import NotPlain, read_plain_svg
from generator.art.scenery import ground_of, prepare_scene
from generator.art.svg_tree import SvgTree, local_name
from generator.drawing.effects import Swaps, repainted
from generator.drawing.geometry import rectangle
from generator.drawing.ink import Ink
from generator.drawing.items import Color, Face, Group, Item, Stamp
from generator.memo import remembered
from generator.problems import Origin, Place, Problems, Refusal, quoted
from generator.sources.files import read_bytes
from generator.text.library import FontLibrary

_NEEDS_RENDERER = re.compile(
    r"<(\w+:)?(text|image|mask|pattern|filter|marker|clipPath|\w+Gradient)\b|blend-mode|paint-order"
    # A group fades as one, which its shapes cannot do one by one.
    r"""|<(\w+:)?g\b[^>]*[\s";]opacity(="|: ?)0?\.\d"""
)
_IGNORED_STYLE = re.compile(r"var\(--[\w-]+\)|inline-size(?=: *[1-9])")


def read_svg(
    path: Path,
    ink: Ink,
    fonts: FontLibrary,
    problems: Problems,
    element: str = "",
    recolor: Color | Swaps = (),
) -> Face:
    """`element` is the id of the one part that is wanted."""
    data = read_bytes(path)
    try:
        if element:
            from generator.art.svg_element import element_alone

            data = element_alone(data, path, element, partial(_shapes, path))
        try:
            return _plain(data, path, ink, recolor)
        except NotPlain:
            tree = SvgTree(data, Origin(path))
        _refuse_lost_text(tree, problems)
        text = tostring(tree.root, encoding="unicode")
        _warn_of_ignored_styles(tree, problems)
        if _NEEDS_RENDERER.search(text):
            from generator.art.rendered_svg import rendered_svg

            return rendered_svg(tree, text, ink, fonts, problems, recolor)
        return _stamped(_shapes(path, data), ink, recolor)
    except (Refusal, MemoryError, ImportError):
        raise
    except Exception as error:  # both libraries fail in many ways on odd input
        message, hint = f"the SVG cannot be drawn: {error}", "Save it again as plain SVG."
        raise Refusal("picture", message, hint, Place(Origin(path))) from error


# Each class of a roster, and each save in the preview, asks for the same drawings again.
@lru_cache(maxsize=512)
def _plain(data: bytes, path: Path, ink: Ink, recolor: Color | Swaps) -> Face:
    return _stamped(_plain_shapes(data, path), ink, recolor)


@remembered
def _plain_shapes(data: bytes, path: Path) -> Face:
    root = SvgTree(data, Origin(path)).root
    if local_name(root) != "svg":
        raise ValueError("it does not start with <svg>")
    return read_plain_svg(root)


def _shapes(path: Path, data: bytes) -> Face:
    root = SvgTree(data, Origin(path)).root
    try:
        return read_plain_svg(root)
    except NotPlain:
        from generator.art.styled_svg import read_styled_svg

        return read_styled_svg(tostring(root, encoding="unicode"))


def _stamped(face: Face, ink: Ink, recolor: Color | Swaps) -> Face:
    items: Sequence[Item]
    if isinstance(recolor, Color):
        # Many icons stand on a square of another colour, which would swallow them.
        if ground := ground_of(face):
            ground.fill = ground.stroke = None
        # A picture in one colour is a sign, and must stay as clear as the words beside it.
        items = repainted(face.items, lambda _: ink.text(recolor))
    else:
        if swaps := {old[:3]: new for old, new in recolor}:
            face.items = repainted(face.items, lambda c: swaps.get(c[:3], c._replace(alpha=1)))
        if ink.changes_art and ground_of(face):
            prepare_scene(face, ink)
        items = ink.art(face.items)
    framed = Group(items, clip=rectangle(face.box.grown(face.width / 100)))
    return Face(face.width, face.height, [Stamp([framed], wordless=True)])


def _warn_of_ignored_styles(tree: SvgTree, problems: Problems) -> None:
    for element in tree.root.iter():
        sheet = element.text or "" if local_name(element) == "style" else ""
        if found := _IGNORED_STYLE.search(" ".join([sheet, *element.attrib.values()])):
            message = f"the SVG uses {quoted(found[0])}, which is ignored, so it may print wrongly"
            hint = "Export it as plain SVG with its text as paths, or as PNG."
            problems.warn("picture", message, hint, tree.place_of(element))
            return


def _refuse_lost_text(tree: SvgTree, problems: Problems) -> None:
    """Only a browser draws HTML in an SVG, and only Inkscape draws flowed text."""
    for parent in tree.root.iter():
        for element in parent:
            kind = {"foreignObject": "an HTML label", "flowPara": "flowed text"}.get(
                local_name(element)
            )
            if not kind or not (words := "".join(element.itertext()).strip()):
                continue
            message = f"the SVG has {kind}, {quoted(words)}, which cannot be drawn"
            hint = "Export it with plain SVG text, or with its text as paths, or as PNG."
            if local_name(parent) != "switch" or len(parent) == 1:
                raise Refusal("picture", message, hint, tree.place_of(element))
            message += ", so the simpler text that the file offers is printed"
            problems.warn("picture", message, hint, tree.place_of(element))
