"""The inks of a face at every pixel. PDFium knows only RGB, so it is shown three inks at a time."""

import io
import zlib
from collections.abc import Iterator, Sequence

from PIL import Image, ImageOps

from generator.drawing.items import Color, Face, PixelSource, Raster
from generator.export.press.inks import Inks
from generator.pdf.palette import Palette
from generator.pdf.raster import pictures

_COLORS, _BLACK = (0, 1, 2), (3, 3, 3)


class _AsLight(Palette):
    def __init__(self, inks: Inks, which: tuple[int, ...]) -> None:
        self._inks, self._which, self.steps = inks, which, inks.steps

    def numbers(self, color: Color, is_fine: bool = False) -> tuple[float, ...]:
        inks = self._inks.numbers(color, is_fine)
        return tuple(1 - inks[index] for index in self._which)

    def raster(self, source: PixelSource, across: float, down: float) -> Raster:
        own = self._inks.raster(source, across, down)
        bands = Image.frombytes("CMYK", own.pixels, zlib.decompress(own.data)).split()
        light = ImageOps.invert(Image.merge("RGB", [bands[index] for index in self._which]))
        return Raster(own.pixels, zlib.compress(light.tobytes(), 1), alpha=own.alpha)


def _plates(faces: Sequence[Face], scale: float, palette: Palette) -> Iterator[Image.Image]:
    for png in pictures(faces, scale, palette=palette):
        yield ImageOps.invert(Image.open(io.BytesIO(png)))


def colors_of(faces: Sequence[Face], inks: Inks, scale: float) -> Iterator[Image.Image]:
    """With cyan, magenta and yellow in the three bands, at `scale` pixels to the point."""
    return _plates(faces, scale, _AsLight(inks, _COLORS))


def inks_of(faces: Sequence[Face], inks: Inks, scale: float) -> Iterator[Image.Image]:
    blacks = _plates(faces, scale, _AsLight(inks, _BLACK))
    for colors, black in zip(colors_of(faces, inks, scale), blacks, strict=True):
        yield Image.merge("CMYK", [*colors.split(), black.getchannel(0)])
