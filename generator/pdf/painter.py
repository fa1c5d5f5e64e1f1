"""Items as PDF operators. Each stamp, picture and font is stored once."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any
from weakref import WeakKeyDictionary

from generator import limits
from generator.drawing import Bitmap, Color, Group, Item, Shape, Stamp, TextLine, Typeface
from generator.geometry import IDENTITY, Matrix
from generator.pdf.canvas import Name, PdfCanvas
from generator.pdf.fonts import EmbeddedFont

_FONT_OF = attrgetter("font")
_EVERYWHERE = [-limits.LENGTH_POINTS] * 2 + [limits.LENGTH_POINTS] * 2


class Stream:
    """One page's or one stamp's operators, and the resources that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.resources: dict[str, dict[str, Any]] = defaultdict(dict)
        self.has_areas = False

    def content(self) -> bytes:
        return "\n".join(self.operators).encode("ascii")


class Painter:
    def __init__(self, pdf: PdfCanvas) -> None:
        self._pdf = pdf
        self._fonts: dict[Typeface, EmbeddedFont] = {}
        self._stamps: WeakKeyDictionary[Stamp, tuple[str, Any]] = WeakKeyDictionary()
        self._objects: dict[object, tuple[str, Any]] = {}
        self._count = 0

    def finish(self) -> None:
        for font in self._fonts.values():
            font.finish()

    def paint(self, items: Iterable[Item], stream: Stream) -> None:
        write = stream.operators.append
        for item in items:
            if isinstance(item, TextLine):
                self._text(item, stream)
            elif isinstance(item, Shape):
                self._shape(item, stream)
            elif isinstance(item, Group):
                write("q" if item.matrix is IDENTITY else f"q {_matrix(item.matrix)} cm")
                if item.clip:
                    write(f"{item.clip} W* n")
                self.paint(item.items, stream)
                write("Q")
            elif isinstance(item, Stamp):
                if item not in self._stamps:
                    self._stamps[item] = self._named(self._form(item.items))
                write(_use(self._stamps[item], stream))
            elif isinstance(item, Bitmap):
                if item not in self._objects:
                    self._objects[item] = self._named(self._image(item))
                write(f"q 1 0 0 -1 0 1 cm {_use(self._objects[item], stream)} Q")
            else:
                stream.has_areas = True

    def _named(self, reference: Any) -> tuple[str, Any]:
        self._count += 1
        return f"X{self._count}", reference

    def _form(self, items: Iterable[Item]) -> Any:
        inner = Stream()
        self.paint(items, inner)
        entries = {"Type": Name("XObject"), "Subtype": Name("Form"), "BBox": _EVERYWHERE}
        return self._pdf.stream(inner.content(), entries | {"Resources": inner.resources})

    def _image(self, bitmap: Bitmap) -> Any:
        entries = {
            "Type": Name("XObject"),
            "Subtype": Name("Image"),
            "Width": bitmap.pixels[0],
            "Height": bitmap.pixels[1],
            "BitsPerComponent": 8,
            "ColorSpace": Name("DeviceGray" if bitmap.grey else "DeviceRGB"),
            "Filter": Name("DCTDecode" if bitmap.jpeg else "FlateDecode"),
        }
        if bitmap.alpha:
            entries["SMask"] = self._image(Bitmap(bitmap.pixels, bitmap.alpha, grey=True))
        return self._pdf.stream(bitmap.data, entries)

    def _shape(self, shape: Shape, stream: Stream) -> None:
        fill, stroke = shape.fill, shape.stroke if shape.width > 0 else None
        if not (fill or stroke) or not shape.path:
            return
        state = f"{_color(fill)} rg " if fill else ""
        if stroke:
            dash = " ".join(f"{abs(part):.2f}" for part in shape.dash) if any(shape.dash) else ""
            state += (
                f"{_color(stroke)} RG {shape.width:.3f} w {shape.cap} J {shape.join} j[{dash}]0 d "
            )
        verb = ("B" if stroke else "f") + "*" * shape.even_odd if fill else "S"
        stream.operators.append(_faded(f"{state}{shape.path} {verb}", fill, stroke, stream))

    def _text(self, line: TextLine, stream: Stream) -> None:
        if line.halo:
            color, width = line.halo
            self._outlines(line, Shape("", None, color, 2000 * width / line.size, (), 1, 1), stream)
        if line.as_outlines:
            self._outlines(line, Shape("", line.color), stream)
            return
        shown = ""
        for typeface, runs in groupby(line.runs, _FONT_OF):
            font = self._fonts.get(typeface) or self._font(typeface)
            stream.resources["Font"][font.name] = font.reference
            shown += f"/{font.name} {line.size:.3f} Tf[{font.show(runs, line.size)}]TJ"
        text = f"BT {_color(line.color)} rg 1 0 0 -1 {line.x:.2f} {line.baseline:.2f} Tm{shown} ET"
        stream.operators.append(
            text if line.color.alpha == 1 else _faded(text, line.color, None, stream)
        )

    def _font(self, typeface: Typeface) -> EmbeddedFont:
        self._fonts[typeface] = EmbeddedFont(typeface, f"F{len(self._fonts) + 1}", self._pdf)
        return self._fonts[typeface]

    def _outlines(self, line: TextLine, look: Shape, stream: Stream) -> None:
        x, scale = line.x, line.size / 1000
        for run in line.runs:
            for glyph in run.glyphs:
                look.path = _glyph_outline(run.font, glyph.number)
                at = x + glyph.right * line.size, line.baseline - glyph.up * line.size
                self.paint([Group([look], Matrix(scale, 0, 0, -scale, *at))], stream)
                x += glyph.advance * line.size


def _use(named: tuple[str, Any], stream: Stream) -> str:
    name, reference = named
    stream.resources["XObject"][name] = reference
    return f"/{name} Do"


def _faded(operators: str, fill: Color | None, stroke: Color | None, stream: Stream) -> str:
    if (not fill or fill.alpha == 1) and (not stroke or stroke.alpha == 1):
        return operators
    alphas = [round((color.alpha if color else 1) * 100) for color in (fill, stroke)]
    name = f"A{alphas[0]}-{alphas[1]}"
    stream.resources["ExtGState"][name] = {"ca": alphas[0] / 100, "CA": alphas[1] / 100}
    return f"q/{name} gs {operators} Q"


@lru_cache(maxsize=2048)
def _glyph_outline(font: Typeface, glyph: int) -> str:
    return font.outline(glyph)


@lru_cache(maxsize=1024)
def _color(color: Color) -> str:
    return " ".join(f"{round(part, 3):g}" for part in color[:3])


@lru_cache(maxsize=1024)
def _matrix(matrix: Matrix) -> str:
    a, b, c, d, x, y = matrix
    turned = "1 0 0 1" if (a, b, c, d) == (1, 0, 0, 1) else f"{a:.6f} {b:.6f} {c:.6f} {d:.6f}"
    return f"{turned} {x:.3f} {y:.3f}"
