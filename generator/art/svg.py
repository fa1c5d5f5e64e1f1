"""SVG as vector shapes. What only a renderer gets right becomes a picture instead."""

import base64
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from generator.art.plain_svg import NotPlain, read_plain_svg
from generator.art.svg_tree import SvgTree, local_name
from generator.drawing.geometry import rectangle
from generator.drawing.ink import Ink
from generator.drawing.items import Face, Group, Stamp
from generator.problems import Origin, Place, Refusal
from generator.sources.files import read_bytes

_NEEDS_RENDERER = re.compile(
    r"<(\w+:)?(text|image|mask|pattern|filter|marker|clipPath|\w+Gradient)\b|blend-mode|paint-order"
    # A group fades as one, which its shapes cannot do one by one.
    r"""|<(\w+:)?g\b[^>]*[\s";]opacity(="|: ?)0?\.\d"""
)
_RENDERED_PIXELS = 1500


@lru_cache(maxsize=512)
def read_svg(data: bytes, path: Path, fonts: tuple[Path, ...], ink: Ink) -> Face:
    tree = SvgTree(data, Origin(path))
    try:
        if local_name(tree.root) != "svg":
            raise ValueError("it does not start with <svg>")
        try:
            face = read_plain_svg(tree.root)
        except NotPlain:
            _refuse_flowed_text(tree)
            text = tostring(tree.root, encoding="unicode")
            if _NEEDS_RENDERER.search(text):
                return _rendered(tree, text, fonts, ink)
            from generator.art.styled_svg import read_styled_svg

            face = read_styled_svg(text)
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # both libraries fail in many ways on odd input
        message, hint = f"the SVG cannot be drawn: {error}", "Save it again as plain SVG."
        raise Refusal("picture", message, hint, Place(tree.origin)) from error
    framed = Group(ink.art(face.items), clip=rectangle(face.box.grown(face.width / 100)))
    return Face(face.width, face.height, [Stamp([framed], wordless=True)])


def _words(element: Element) -> str:
    return "".join(element.itertext())


def _refuse_flowed_text(tree: SvgTree) -> None:
    for element in tree.root.iterfind(".//{*}flowPara"):
        if _words(element).strip():
            message = "the SVG has flowed text, which only Inkscape draws"
            raise Refusal("picture", message, "Convert it to paths.", tree.place_of(element))


def _check_characters(tree: SvgTree, fonts: Sequence[Path]) -> None:
    """The renderer would draw an empty box, and say nothing."""
    if not (texts := tree.root.findall(".//{*}text")):
        return
    import uharfbuzz as hb

    known = [hb.Face(hb.Blob(read_bytes(path))).unicodes for path in fonts]
    for element in texts:
        for character in dict.fromkeys(_words(element)):
            needs_glyph = character.isprintable() and character not in "\ufe0e\ufe0f"
            if needs_glyph and not any(ord(character) in each for each in known):
                message = f'no font has the character "{character}" (U+{ord(character):04X})'
                hint = "Convert the SVG's text to paths, or add a font that has it to fonts/."
                raise Refusal("missing-glyph", message, hint, tree.place_of(element))


def _rendered(tree: SvgTree, text: str, fonts: Sequence[Path], ink: Ink) -> Face:
    import resvg_py

    from generator.art.pictures import read_picture

    _check_characters(tree, fonts)
    # The renderer would leave out a damaged picture, and unpack one of any size.
    for picture in tree.pictures:
        read_picture(base64.b64decode(picture), Ink("color"))
    png = resvg_py.svg_to_bytes(
        svg_string=text,
        width=_RENDERED_PIXELS,
        height=_RENDERED_PIXELS,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(path) for path in fonts],
        **{f"{kind}_family": "DejaVu Sans" for kind in ("font", "serif", "sans_serif")},  # type: ignore[arg-type]
    )
    return read_picture(bytes(png), ink)
