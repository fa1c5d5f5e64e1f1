"""SVG that only a renderer gets right, as a picture made for the size at which it prints."""

import base64
import hashlib
import io
import math
import re
from collections.abc import Iterator
from copy import copy
from functools import cached_property, partial
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image

from generator import limits
from generator.art.paths import NUMBER
from generator.art.pictures import PictureFile, read_picture
from generator.art.recoloring import recolored
from generator.art.svg_cascade import inline_styles
from generator.art.svg_tree import SvgTree, local_name
from generator.drawing.effects import Swaps
from generator.drawing.geometry import Box
from generator.drawing.ink import Ink
from generator.drawing.items import POINTS_A_PIXEL, Bitmap, Color, Face, Raster, on_its_pixels
from generator.problems import Place, Problems, quoted
from generator.sources.values import folded_name
from generator.text.library import FontLibrary
from generator.text.shaping import MissingGlyph

# The longer side of the first rendering, which finds any fault and the drawing's shape.
_FIRST_PIXELS = 1500
_STAND_IN = "DejaVu Sans"
_GENERIC = ("serif", "sansserif", "monospace", "inherit", "")
_FAMILIES = re.compile(r"font(?:-family\s*:|\s*:[^;}]*?\d[a-z%]*\s)\s*([^;}]+)")


def rendered_svg(
    tree: SvgTree, ink: Ink, fonts: FontLibrary, problems: Problems, recolor: Color | Swaps
) -> Face:
    place, text = Place(tree.origin), tostring(tree.root, encoding="unicode")
    source = _rendering(tree, ink, fonts, problems)
    first = read_picture(lambda: source.first, ink, problems, place)
    digest = f"{hashlib.sha256(text.encode()).hexdigest()} {ink.changes_art and ink.mode}"
    bitmap = Bitmap(first.pixels, source, digest, is_scalable=True, has_holes=True)
    return on_its_pixels(recolored(bitmap, recolor, ink), _usual_width(tree.root))


def rendered_extent(tree: SvgTree, fonts: FontLibrary, problems: Problems) -> Box | None:
    """The bounds of everything drawn, as fractions of the drawing's width."""
    image = Image.open(io.BytesIO(_rendering(tree, Ink("color"), fonts, problems).first))
    if not (found := image.getchannel("A").getbbox()):
        return None
    left, top, right, bottom = (side / image.width for side in found)
    return Box(left, top, right - left, bottom - top)


def _rendering(tree: SvgTree, ink: Ink, fonts: FontLibrary, problems: Problems) -> "_Rendering":
    place = Place(tree.origin)
    # The renderer would leave out a damaged picture, and unpack one of any size.
    for picture in tree.pictures:
        read_picture(partial(bytes, picture), ink, problems, place).source.check()
    for element, what in inline_styles(tree.root)[:1]:
        message = f"the SVG uses {quoted(what)}, which is ignored, so it may print wrongly"
        hint = "Export it as plain SVG with its text as paths, or as PNG."
        problems.warn("picture", message, hint, tree.place_of(element))
    # Inside an embedded drawing, the renderer would leave out text.
    for element, drawing in tree.drawings.items():
        png = base64.b64encode(_rendering(drawing, Ink("color"), fonts, problems).first).decode()
        addresses = [key for key in element.attrib if key.endswith("href")]
        element.attrib |= dict.fromkeys(addresses, f"data:image/png;base64,{png}")
    text = tostring(tree.root, encoding="unicode")
    return _Rendering(text, _font_files(tree, fonts, problems), ink, problems, place)


class _Rendering:
    def __init__(
        self, text: str, fonts: list[Path], ink: Ink, problems: Problems, place: Place
    ) -> None:
        self._text, self._fonts, self._ink = text, fonts, ink
        self._problems, self._place = problems, place
        self._color: Color | None = None

    def in_one_color(self, color: Color) -> "_Rendering":
        (changed := copy(self))._color = color
        return changed

    @cached_property
    def first(self) -> bytes:
        return self._png(_FIRST_PIXELS)

    def _file(self, png: bytes) -> PictureFile:
        return PictureFile(lambda: png, self._ink, self._problems, self._place, self._color)

    def original(self) -> tuple[bytes, bool, bool]:
        return self._file(self.first).original()

    def check(self) -> None:
        """Nothing to check: the first rendering has already succeeded."""

    def raster(self, width: float, height: float, is_exact: bool = False) -> Raster:
        excess = max(math.sqrt(width * height / (0.9 * limits.PICTURE_PIXELS)), 1)
        longer = max(math.ceil(max(width, height) / excess), 16)
        return self._file(self._png(longer)).raster(math.inf, math.inf, is_exact)

    def _png(self, longer_side: int) -> bytes:
        png = resvg_py.svg_to_bytes(
            svg_string=self._text,
            width=longer_side,
            height=longer_side,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(path) for path in self._fonts],
            **{
                f"{kind}_family": _STAND_IN for kind in ("font", "serif", "sans_serif", "monospace")
            },  # type: ignore[arg-type]
        )
        return bytes(png)


def _font_files(tree: SvgTree, fonts: FontLibrary, problems: Problems) -> list[Path]:
    """The renderer would swap a missing font, and draw a box for a missing character, silently."""
    files: dict[Path, None] = {}
    for element in tree.root.iterfind(".//{*}text"):
        words = "".join(element.itertext())
        found, lacking = fonts.files_for(
            "".join(c for c in words if c.isprintable() and c not in "\ufe0e\ufe0f")
        )
        if lacking:
            raise MissingGlyph(lacking).at(tree.place_of(element))
        files |= dict.fromkeys(found)
    known = {folded_name(face.family) for face in fonts.faces if not face.is_packed}
    # One warning for each font, at the first text that asks for it.
    asked = {families: element for element, families in reversed(list(_font_lists(tree.root)))}
    for families, element in asked.items():
        # A generic name after a real one is only a last resort.
        if folded_name(families[0]) not in _GENERIC and known.isdisjoint(
            map(folded_name, families)
        ):
            message = (
                f"the SVG's font {quoted(families[0])} is not in the kit, so its text is set in"
                f" {_STAND_IN}, and may be cut off"
            )
            hint = "Convert the text to paths, or put that font's .ttf or .otf in the kit's fonts/."
            problems.warn("font", message, hint, tree.place_of(element))
    return list(files)


def _font_lists(root: Element) -> Iterator[tuple[Element, tuple[str, ...]]]:
    """Each element that has words, with the fonts that it or the nearest one around it names."""
    pending = [(root, "", False)]
    while pending:
        element, names, is_in_text = pending.pop()
        names = [element.get("font-family", names), *_FAMILIES.findall(element.get("style", ""))][
            -1
        ]
        is_in_text |= local_name(element) == "text"
        words = "".join([element.text or "", *(child.tail or "" for child in element)])
        if is_in_text and words.strip():
            yield element, tuple(name.strip(" '\"\n") for name in names.split(","))
        pending += [(child, names, is_in_text) for child in reversed(element)]


def _usual_width(root: Element) -> float | None:
    own = re.fullmatch(r"([\d.]+)(px)?", root.get("width", ""))
    widths = [own[1]] if own else NUMBER.findall(root.get("viewBox", ""))[2:3]
    return float(widths[0]) * POINTS_A_PIXEL if widths else None
