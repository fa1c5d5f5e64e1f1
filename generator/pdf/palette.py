"""The numbers that a file gives for a colour or a picture. A press has palettes of its own."""

from typing import NamedTuple

from generator.drawing.items import Color, PixelSource, Raster
from generator.pdf.metadata import PressStandard


class Palette:
    """Red, green and blue, as they were typed."""

    space = "DeviceRGB"
    # The operators that set a fill's colour and a line's.
    fill, stroke = "rg", "RG"
    # A gradient gets this many stops between each two of its own, where inks do not mix evenly.
    steps = 0

    def numbers(self, color: Color, is_fine: bool = False) -> tuple[float, ...]:
        """`is_fine` is for text and lines, which blur if they print in several inks."""
        return color[:3]

    def raster(self, source: PixelSource, across: float, down: float) -> Raster:
        return source.raster(across, down)


RGB = Palette()


class Intent(NamedTuple):
    """The press that a file is made for."""

    standard: PressStandard
    palette: Palette
    profile: bytes
    description: str
    # Its name in the ICC's registry of printing conditions, if it has one.
    condition: str = ""
