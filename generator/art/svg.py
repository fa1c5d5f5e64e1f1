"""SVG as vectors where every part of it is known, and otherwise by way of a renderer."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from generator.art.extents import shapes_in
from generator.art.scenery import ground_of, prepare_scene
from generator.art.svg_styles import Unknown
from generator.art.svg_tree import SvgTree, local_name
from generator.art.vector_svg import read_vector_svg
from generator.drawing.effects import Swaps, repainted
from generator.drawing.geometry import Box, rectangle
from generator.drawing.ink import Ink, outlined
from generator.drawing.items import Color, Face, Group, Item, Stamp
from generator.memo import remembered
from generator.problems import Origin, Place, Problems, Refusal, quoted
from generator.sources.files import read_bytes
from generator.text.library import FontLibrary

# The width of an added edge, as a share of the drawing's: a small clue's, and a figure's.
_EDGE, _PALE_EDGE = 1 / 70, 1 / 250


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

            data = element_alone(data, path, element, partial(_extent, path, fonts, problems))
        with suppress(Unknown):
            return _vector(data, path, ink, recolor)
        from generator.art.rendered_svg import rendered_svg

        tree = SvgTree(data, Origin(path))
        _refuse_lost_text(tree, problems)
        return rendered_svg(tree, ink, fonts, problems, recolor)
    except (Refusal, MemoryError, ImportError):
        raise
    except Exception as error:  # the renderer fails in many ways on odd input
        message, hint = f"the SVG cannot be drawn: {error}", "Save it again as plain SVG."
        raise Refusal("picture", message, hint, Place(Origin(path))) from error


# Each class of a roster, and each save in the preview, asks for the same drawings again.
@lru_cache(maxsize=512)
def _vector(data: bytes, path: Path, ink: Ink, recolor: Color | Swaps) -> Face:
    face = _shapes(data, path)
    stamp = Stamp(_framed(face, ink, recolor), wordless=True)
    stamp.former = partial(_former, data, path, ink, recolor)
    return Face(face.width, face.height, [stamp])


def _former(data: bytes, path: Path, ink: Ink, recolor: Color | Swaps) -> list[Item]:
    from generator.art.former_svg import former_face

    return _framed(former_face(SvgTree(data, Origin(path)).root), ink, recolor)


@remembered
def _shapes(data: bytes, path: Path) -> Face:
    root = SvgTree(data, Origin(path)).root
    if local_name(root) != "svg":
        raise ValueError("it does not start with <svg>")
    return read_vector_svg(root)


def _extent(path: Path, fonts: FontLibrary, problems: Problems, data: bytes) -> Box | None:
    """The bounds of everything drawn, as fractions of the drawing's width."""
    try:
        face = _shapes(data, path)
    except Unknown:
        from generator.art.rendered_svg import rendered_extent

        return rendered_extent(SvgTree(data, Origin(path)), fonts, problems)
    corners = [corner for each in shapes_in(face.items) for corner in each.box.corners]
    return Box(*(side / face.width for side in Box.around(corners))) if corners else None


def _framed(face: Face, ink: Ink, recolor: Color | Swaps) -> list[Item]:
    items: Sequence[Item]
    if isinstance(recolor, Color):
        # Many icons stand on a square of another colour, which would swallow them.
        if ground := ground_of(face):
            ground.fill = ground.stroke = None
        # A one-colour picture is a symbol, so it is inked like text to stay legible.
        items = repainted(face.items, lambda _: ink.text(recolor))
    else:
        if swaps := {old[:3]: new for old, new in recolor}:
            face.items = repainted(face.items, lambda c: swaps.get(c[:3], c._replace(alpha=1)))
        if ink.outlines != "all" and ink.changes_art and ground_of(face):
            prepare_scene(face, ink)
        elif ink.outlines != "none":
            is_pale_only = ink.outlines == "pale"
            width = (_PALE_EDGE if is_pale_only else _EDGE) * max(face.width, face.height)
            face.items = outlined(face.items, width, is_pale_only)
        items = ink.art(face.items)
    return [Group(items, clip=rectangle(face.box.grown(face.width / 100)))]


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
