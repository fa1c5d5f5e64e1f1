"""A picture of pixels in one colour."""

from generator.drawing.effects import Swaps, in_one_color
from generator.drawing.ink import Ink
from generator.drawing.items import Bitmap, Color
from generator.problems import Refusal


def recolored(picture: Bitmap, recolor: Color | Swaps, ink: Ink) -> Bitmap:
    if isinstance(recolor, Color):
        return in_one_color(picture, ink.text(recolor))
    if recolor:
        message = "colours can be swapped only in an SVG of flat shapes"
        raise Refusal("picture", message, 'Give "recolor" one colour, or change the file.')
    return picture
