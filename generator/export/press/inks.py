"""Colours and photos as cyan, magenta, yellow and black, through a press's profile."""

import io
import math
import zlib
from bisect import bisect_left
from itertools import product
from pathlib import Path
from typing import Any

from PIL import Image, ImageCms, ImageMath, ImageOps

from generator.drawing.items import Color, PixelSource, Raster
from generator.on_demand import OnDemand
from generator.pdf.palette import Palette
from generator.problems import Origin, Place, Refusal
from generator.sources.files import read_bytes

OUR_PROFILE = Path(__file__).parent / "profiles" / "ISOcoated_v2_300_bas.icc"
BLACK_INK = (0.0, 0.0, 0.0, 1.0)
# Its name in the ICC's registry, and its ink limit.
_OUR_CONDITION, _OUR_LIMIT = "FOGRA39", 3.0
# The most that a colour's red, green and blue may differ for it to count as grey.
_GREY = 0.02
# Text and lines this dark and this dull are meant as black.
_NEAR_BLACK, _DULL = 0.2, 0.17


class Inks(Palette):
    space = "DeviceCMYK"
    fill, stroke = "k", "K"
    steps = 7

    def __init__(self, path: Path | None = None, most: float = 4) -> None:
        """`most` lowers the profile's own ink limit. Full cover of one ink is 1."""
        self.profile = read_bytes(path or OUR_PROFILE)
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            self._to_inks = _transform(ImageCms.createProfile("sRGB"), press, "RGB", "CMYK")
            self._to_screen = _transform(press, ImageCms.createProfile("sRGB"), "CMYK", "RGB")
            if press.profile.device_class != "prtr":
                raise OSError
            self.limit = min(self._heaviest() if path else _OUR_LIMIT, most)
        except (OSError, ImageCms.PyCMSError):
            hint = "Ask your printer for the .icc file of their press and paper."
            place = Place(Origin(path or OUR_PROFILE))
            raise Refusal("profile", "this is no profile of a CMYK press", hint, place) from None
        self.description = (press.profile.profile_description or "CMYK").strip()
        self.version, self.condition = press.profile.version, "" if path else _OUR_CONDITION
        self._blacks, self._known = self._black_for_each_grey(), OnDemand(self._separated)

    def numbers(self, color: Color, is_fine: bool = False) -> tuple[float, ...]:
        colorfulness = max(color[:3]) - min(color[:3])
        if not color.inks and is_fine and color.lightness < _NEAR_BLACK and colorfulness < _DULL:
            return BLACK_INK
        if not color.inks and colorfulness < _GREY:
            return 0, 0, 0, self._blacks[round(color.lightness * 255)] / 255
        return color.inks if 0 < sum(color.inks) <= self.limit else self._known[color]

    def _separated(self, color: Color) -> tuple[float, ...]:
        levels = tuple(round(255 * part) for part in color.inks or color[:3])
        dot = self.of_image(Image.new("CMYK" if color.inks else "RGB", (1, 1), levels))
        # Rounded down, so that the sum stays within the limit.
        return tuple(math.floor(level / 0.255) / 1000 for level in dot.tobytes())

    def raster(self, source: PixelSource, across: float, down: float) -> Raster:
        """Never a JPEG, whose noise would break the ink limit."""
        own = source.raster(across, down, is_exact=True)
        mode = "CMYK" if own.cmyk else "L" if own.grey else "RGB"
        inks = self.of_image(Image.frombytes(mode, own.pixels, zlib.decompress(own.data)))
        return Raster(own.pixels, zlib.compress(inks.tobytes(), 3), alpha=own.alpha, cmyk=True)

    def of_image(self, image: Image.Image) -> Image.Image:
        """A picture with no colour in it, such as a scanned drawing, prints in black alone."""
        if image.mode == "RGB" and len({band.tobytes() for band in image.split()}) == 1:
            image = image.getchannel(0)
        if image.mode == "L":
            none = Image.new("L", image.size)
            return Image.merge("CMYK", [none, none, none, image.point(self._blacks)])
        return _within(image if image.mode == "CMYK" else self._to_inks.apply(image), self.limit)

    def on_screen(self, inks: Image.Image) -> Image.Image:
        return self._to_screen.apply(inks)  # type: ignore[no-any-return]

    def _heaviest(self) -> float:
        """A profile does not state its ink limit, but its darkest colours show it."""
        darks = bytes(level for color in product(range(0, 128, 8), repeat=3) for level in color)
        inks = self._to_inks.apply(Image.frombytes("RGB", (len(darks) // 3, 1), darks)).tobytes()
        return (
            math.ceil(max(sum(inks[n : n + 4]) for n in range(0, len(inks), 4)) / 25.5 - 0.3) / 10
        )

    def _black_for_each_grey(self) -> list[int]:
        ramp = Image.frombytes("CMYK", (256, 1), bytes(n for k in range(256) for n in (0, 0, 0, k)))
        darkness = sorted(ImageOps.invert(self.on_screen(ramp).convert("L")).tobytes())
        blacks = [min(bisect_left(darkness, 255 - grey), 255) for grey in range(256)]
        return [255, *blacks[1:-1], 0]


def _transform(source: Any, target: Any, *modes: str) -> Any:
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, modes[0], modes[1], intent, flags=flags)


def _within(image: Image.Image, limit: float) -> Image.Image:
    """Too much ink gives up its grey for black, which is as dark, and then some of its colour."""
    room, bands = int(limit * 255), dict(zip("cmyk", image.split(), strict=True))

    def work(formula: Any, **more: Any) -> Any:
        return ImageMath.lambda_eval(lambda names: formula(**names), **(bands | more))

    excess = work(lambda c, m, y, k, **_: c + m + y + k - room)
    if excess.getextrema()[1] <= 0:
        return image
    grey = work(
        lambda c, m, y, k, e, min, max, **_: min(min(min(c, m), y), min(max(e, 0) / 2, 255 - k)),
        e=excess,
    )
    black = work(lambda k, g, **_: k + g, g=grey)
    colors = work(lambda c, m, y, g, max, **_: max(c + m + y - g * 3, 1), g=grey)
    kept = work(lambda all, b, min, **_: min(all, room - b), all=colors, b=black)
    inks = [
        work(
            lambda own, g, all, kept, **_: (own - g) * kept / all,
            own=bands[name],
            g=grey,
            all=colors,
            kept=kept,
        )
        for name in "cmy"
    ]
    return Image.merge("CMYK", [ink.convert("L") for ink in (*inks, black)])
