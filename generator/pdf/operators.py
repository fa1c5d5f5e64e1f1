"""Items as PDF operators. Each stamp, picture and font is stored once."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from generator import limits
from generator.art.extents import extent_of
from generator.drawing.geometry import IDENTITY, Matrix
from generator.drawing.items import (
    BLACK,
    PDF_MITRE,
    Bitmap,
    Color,
    Glyph,
    Group,
    Item,
    Raster,
    Run,
    Shape,
    Stamp,
    TextLine,
    Typeface,
)
from generator.on_demand import OnDemand
from generator.pdf.canvas import Name, PdfCanvas
from generator.pdf.fonts import EmbeddedFont, NotPlain
from generator.pdf.gradients import Shadings
from generator.pdf.palette import Palette

_FONT_OF = attrgetter("font")
_EVERYWHERE = [-limits.LENGTH_POINTS] * 2 + [limits.LENGTH_POINTS] * 2


class Stream:
    """One page's or one stamp's operators, and the resources that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.resources: dict[str, dict[str, Any]] = defaultdict(dict)
        self.has_areas = self.has_pictures = False

    def content(self) -> bytes:
        return "\n".join(self.operators).encode("ascii")


class _Stored(NamedTuple):
    """A stamp or a picture in the file."""

    name: str
    reference: Any
    # The pixels to a unit for which its pictures were made. With no pictures, it suits any.
    sharp_to: float


class OperatorWriter:
    def __init__(self, pdf: PdfCanvas, palette: Palette) -> None:
        self._pdf, self._palette = pdf, palette
        self._fonts = OnDemand(self._font)
        self._stored: WeakKeyDictionary[Stamp | Bitmap, _Stored] = WeakKeyDictionary()
        self._emoji: dict[tuple[Typeface, int], Stamp] = {}
        self._glyph_paths = OnDemand[tuple[Typeface, int], str](lambda key: key[0].outline(key[1]))
        self._resources: dict[tuple[str, ...], Any] = {}
        self._shadings, self._count = Shadings(pdf, palette), 0

    @property
    def has_all_glyphs(self) -> bool:
        return all(font.has_all_glyphs for font in self._fonts.values())

    def finish(self, is_tagged: bool) -> None:
        for font in self._fonts.values():
            font.finish(is_tagged)

    def resources_of(self, stream: Stream) -> Any:
        """Most streams name the same few things, and share one dictionary of them."""
        names = tuple(chain.from_iterable(stream.resources.values()))
        if names not in self._resources:
            self._resources[names] = self._pdf.indirect(stream.resources)
        return self._resources[names]

    def write(self, items: Iterable[Item], stream: Stream, across: float, down: float) -> None:
        """`across` and `down` are the pixels that a picture needs for each unit of the items."""
        write = stream.operators.append
        for item in items:
            if type(item) is TextLine:
                self.text(item, stream, item.runs)
            elif type(item) is Shape:
                self._shape(item, stream)
            elif type(item) is Group and item.role:
                self.write(item.items, stream, across, down)
            elif type(item) is Group:
                start, wider, taller = opening(item.matrix, item.clip, item.clips_even_odd)
                write(start)
                if item.opacity < 1:
                    self._fade(item, stream, across * wider, down * taller)
                else:
                    self.write(item.items, stream, across * wider, down * taller)
                write("Q")
            elif type(item) is Stamp:
                write(self._use(item, stream, across, down))
            elif type(item) is Bitmap:
                write(f"q 1 0 0 -1 0 1 cm {self._use(item, stream, across, down)} Q")
            else:
                stream.has_areas = True

    def _use(self, item: Stamp | Bitmap, stream: Stream, across: float, down: float) -> str:
        """It is stored again only where it prints larger than before, and could be sharper."""
        stored, needed = self._stored.get(item), max(across, down)
        if not stored or needed > stored.sharp_to * 1.05:
            if isinstance(item, Stamp):
                self.write(item.items, inner := Stream(), across, down)
                reference, is_final = self._form(inner), not inner.has_pictures
            else:
                reference = self._image(self._palette.raster(item.source, across, down))
                is_final = not item.is_scalable and needed >= max(item.pixels)
            self._count += 1
            stored = _Stored(f"X{self._count}", reference, math.inf if is_final else needed)
            self._stored[item] = stored
        stream.has_pictures |= stored.sharp_to < math.inf
        stream.resources["XObject"][stored.name] = stored.reference
        return f"/{stored.name} Do"

    def _fade(self, group: Group, stream: Stream, across: float, down: float) -> None:
        self.write(group.items, inner := Stream(), across, down)
        stream.has_areas |= inner.has_areas
        stream.has_pictures |= inner.has_pictures
        self._count += 1
        name, veil = f"X{self._count}", BLACK._replace(alpha=group.opacity)
        # A printer sets aside memory for the whole of a group's box.
        box = extent_of(group.items).grown(1)
        entries = {
            "BBox": [box.x, box.y, box.right, box.bottom],
            "Group": {"S": Name("Transparency")},
        }
        stream.resources["XObject"][name] = self._form(inner, **entries)
        stream.operators.append(_faded(f"/{name} Do", veil, veil, stream))

    def _form(self, inner: Stream, **more: Any) -> Any:
        entries = {"Type": Name("XObject"), "Subtype": Name("Form"), "BBox": _EVERYWHERE, **more}
        return self._pdf.stream(inner.content(), entries | {"Resources": self.resources_of(inner)})

    def _image(self, bitmap: Raster) -> Any:
        entries = {
            "Type": Name("XObject"),
            "Subtype": Name("Image"),
            "Width": bitmap.pixels[0],
            "Height": bitmap.pixels[1],
            "BitsPerComponent": 8,
            "ColorSpace": Name(
                f"Device{'CMYK' if bitmap.cmyk else 'Gray' if bitmap.grey else 'RGB'}"
            ),
            "Filter": Name("DCTDecode" if bitmap.jpeg else "FlateDecode"),
        }
        if bitmap.alpha:
            entries["SMask"] = self._image(Raster(bitmap.pixels, bitmap.alpha, grey=True))
        return self._pdf.stream(bitmap.data, entries)

    def _shape(self, shape: Shape, stream: Stream) -> None:
        if shape.gradient:
            painted = self._shadings.painted(shape.gradient, stream.resources)
            stream.operators.append(f"q {shape.path} W{'*' * shape.even_odd} n {painted} Q")
            shape = replace(shape, fill=None)
        fill, stroke = shape.fill, shape.stroke if shape.width > 0 else None
        if not (fill or stroke) or not shape.path:
            return
        line = shape.width, shape.dash, shape.cap, shape.join
        state, verb = _pen(self._palette, fill, stroke, *line)
        if shape.spot and stroke:
            stream.resources["ColorSpace"][shape.spot] = _separation(shape.spot, stroke.inks)
            die = f"{state}/{shape.spot} CS 1 SCN {shape.path} S"
            return stream.operators.append(_overprinted(die, stream))
        operators = f"{state}{shape.path} {verb}{'*' if fill and shape.even_odd else ''}"
        if stroke and not shape.join and shape.mitre != PDF_MITRE:
            operators = f"q {shape.mitre:g} M {operators} Q"
        stream.operators.append(_faded(operators, fill, stroke, stream))

    def text(self, line: TextLine, stream: Stream, runs: Sequence[Run]) -> None:
        """`runs` are the line's own, and any space that follows them."""
        if line.halo:
            color, width = line.halo
            self._outlines(line, Shape("", None, color, 2000 * width / line.size, (), 1, 1), stream)
        if line.as_outlines:
            self._outlines(line, self._letter(line.color), stream)
            self._draw_emoji(line, stream)
            return
        if not line.runs:
            return
        try:
            # Nearly every line is in one font, with no emoji and no raised mark.
            font = self._fonts[line.runs[0].font]
            shown = f"{_selected(font, line.size, stream)}[{font.show_plain(runs)}]TJ"
        except NotPlain:
            shown = "".join(self._stretches(replace(line, runs=runs), stream))
            self._draw_emoji(line, stream)
            self._outlines(line, self._letter(line.color), stream, marks_alone=True)
        text = f"{_text_start(self._palette, line.color, line.x, line.baseline)}{shown} ET"
        if line.overprints:
            text = _overprinted(text, stream)
        stream.operators.append(
            text if line.color.alpha == 1 else _faded(text, line.color, None, stream)
        )

    def _letter(self, color: Color) -> Shape:
        """The look of a glyph that is drawn as a shape, which has the inks of text."""
        is_cmyk = self._palette.space == "DeviceCMYK"
        return Shape(
            "", color._replace(inks=self._palette.numbers(color, True)) if is_cmyk else color
        )

    def _font(self, typeface: Typeface) -> EmbeddedFont:
        return EmbeddedFont(typeface, f"F{len(self._fonts) + 1}", self._pdf)

    def _stretches(self, line: TextLine, stream: Stream) -> Iterator[str]:
        x = line.x
        for typeface, together in groupby(line.runs, _FONT_OF):
            font, runs = self._fonts[typeface], list(together)
            words = f"{_selected(font, line.size, stream)}[{font.show(runs, line.size)}]TJ"
            x += sum(run.width for run in runs) * line.size
            # An emoji's shapes are drawn apart, and its text is there only to be found.
            # Ghostscript does not move on past unseen text, so the next words are put in place.
            after = f" 0 Tr 1 0 0 -1 {x:.2f} {line.baseline:.2f} Tm"
            yield f" 3 Tr{words}{after}" if typeface.is_colored else words

    def _outlines(
        self, line: TextLine, look: Shape, stream: Stream, marks_alone: bool = False
    ) -> None:
        for font, glyph, matrix in _glyphs(line):
            if glyph.is_shape or not marks_alone:
                look.path = self._glyph_paths[font, glyph.number]
                self.write([Group([look], matrix)], stream, 1, 1)

    def _draw_emoji(self, line: TextLine, stream: Stream) -> None:
        if any(run.font.is_colored for run in line.runs):
            for font, glyph, matrix in _glyphs(line):
                if font.is_colored:
                    stamp = self._emoji.setdefault(
                        (font, glyph.number), Stamp(font.layers(glyph.number))
                    )
                    self.write([Group([stamp], matrix)], stream, 1, 1)


def _glyphs(line: TextLine) -> Iterator[tuple[Typeface, Glyph, Matrix]]:
    """Each glyph, with the matrix that puts its outline in place."""
    x, scale = line.x, line.size / 1000
    for run in line.runs:
        for glyph in run.glyphs:
            at = x + glyph.right * line.size, line.baseline - glyph.up * line.size
            yield run.font, glyph, Matrix(scale, 0, 0, -scale, *at)
            x += glyph.advance * line.size


def _selected(font: EmbeddedFont, size: float, stream: Stream) -> str:
    stream.resources["Font"][font.name] = font.reference
    return f"/{font.name} {_size(size)} Tf"


def _faded(operators: str, fill: Color | None, stroke: Color | None, stream: Stream) -> str:
    if (not fill or fill.alpha == 1) and (not stroke or stroke.alpha == 1):
        return operators
    alphas = [round((color.alpha if color else 1) * 100) for color in (fill, stroke)]
    name = f"A{alphas[0]}-{alphas[1]}"
    stream.resources["ExtGState"][name] = {"ca": alphas[0] / 100, "CA": alphas[1] / 100}
    return f"q/{name} gs {operators} Q"


def _overprinted(operators: str, stream: Stream) -> str:
    stream.resources["ExtGState"]["Over"] = {"OP": True, "op": True, "OPM": 1}
    return f"q/Over gs {operators} Q"


def _separation(name: str, inks: tuple[float, ...]) -> list[Any]:
    tint = {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": [0] * 4, "C1": list(inks)}
    return [Name("Separation"), Name(name), Name("DeviceCMYK"), tint]


# Printing a number is slow, and the same few stand on card after card.
_size = lru_cache(maxsize=1024)("{:.3f}".format)


@lru_cache(maxsize=1024)
def _text_start(palette: Palette, color: Color, x: float, baseline: float) -> str:
    return f"BT {_color(palette, color, True)} {palette.fill} 1 0 0 -1 {x:.2f} {baseline:.2f} Tm"


@lru_cache(maxsize=1024)
def _pen(
    palette: Palette,
    fill: Color | None,
    stroke: Color | None,
    width: float,
    dash: tuple[float, ...],
    cap: int,
    join: int,
) -> tuple[str, str]:
    """What comes before a path, and after it."""
    state = f"{_color(palette, fill, False)} {palette.fill} " if fill else ""
    if not stroke:
        return state, "f"
    dashes = " ".join(f"{abs(part):.2f}" for part in dash) if any(dash) else ""
    state += f"{_color(palette, stroke, True)} {palette.stroke} "
    state += f"{width:.3f} w {cap} J {join} j[{dashes}]0 d "
    return state, "B" if fill else "S"


@lru_cache(maxsize=1024)
def _color(palette: Palette, color: Color, is_fine: bool) -> str:
    return " ".join(f"{round(part, 3):g}" for part in palette.numbers(color, is_fine))


@lru_cache(maxsize=1024)
def opening(matrix: Matrix, clip: str | None, even_odd: bool) -> tuple[str, float, float]:
    """The operators that start a group, and how much it widens and heightens its items."""
    window = f"\n{clip} W{'*' * even_odd} n" if clip else ""
    if matrix == IDENTITY:
        return f"q{window}", 1, 1
    a, b, c, d, x, y = matrix
    turned = "1 0 0 1" if (a, b, c, d) == (1, 0, 0, 1) else f"{a:.6f} {b:.6f} {c:.6f} {d:.6f}"
    return f"q {turned} {x:.3f} {y:.3f} cm{window}", math.hypot(a, b), math.hypot(c, d)
