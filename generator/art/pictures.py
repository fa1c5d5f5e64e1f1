"""PNG, JPEG and the like: upright, in sRGB, without metadata, and no larger than they print."""

import hashlib
import io
import math
import warnings
import zlib
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any

from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps

from generator import limits
from generator.drawing.ink import ART_TINT, Ink
from generator.drawing.items import Bitmap, Color, Raster
from generator.problems import Place, Problems, Refusal, TooMuch

_FAULTS = (OSError, ValueError, SyntaxError)
# Resampling blurs a little, so a picture keeps up to this many times the pixels that it needs.
_SPARE = 1.1
_QUALITY = 85
# With more colours than this, a picture is taken for a photograph.
_FLAT_COLORS = 20_000
# In line art, this many greys cover most of the picture, and levels below _DARK print solid black.
_TONES, _FLAT_SHARE, _DARK = 6, 0.7, 80
# In pixels. A dark patch is wide if it is five cells each way: about 3 mm, at 300 pixels an inch.
_CELL = 6
_BLANK = Raster((1, 1), zlib.compress(b"\xff"), grey=True)


def read_picture(load: Callable[[], bytes], ink: Ink, problems: Problems, place: Place) -> Bitmap:
    """`load` is called again for the pixels, since a deck's photos would not fit in memory."""
    image = _opened(data := load())
    size = image.size[::-1] if _is_on_its_side(image) else image.size
    digest = f"{hashlib.sha256(data).hexdigest()} {ink.changes_art and ink.mode}"
    source = PictureFile(load, ink, problems, place)
    return Bitmap(size, source, digest, has_holes=image.has_transparency_data, place=place)


class PictureFile:
    def __init__(
        self,
        load: Callable[[], bytes],
        ink: Ink,
        problems: Problems,
        place: Place,
        color: Color | None = None,
    ) -> None:
        self._load, self._ink, self._problems, self._place = load, ink, problems, place
        self._is_checked, self._color = False, color

    def in_one_color(self, color: Color) -> "PictureFile":
        return PictureFile(self._load, self._ink, self._problems, self._place, color)

    def original(self) -> tuple[bytes, bool, bool]:
        return self._load(), self._ink.changes_art, self._ink.mode == "bw"

    def check(self) -> None:
        if not self._is_checked:
            self.raster(8, 8)

    def raster(self, width: float, height: float, is_exact: bool = False) -> Raster:
        self._is_checked = True
        with self._problems.caught(self._place):
            try:
                return self._raster(_opened(self._load()), width, height, is_exact)
            except _FAULTS as error:
                raise _damaged() from error
        return _BLANK

    def _raster(self, image: Image.Image, width: float, height: float, is_exact: bool) -> Raster:
        is_lossy, profile = image.format in ("JPEG", "MPO"), image.info.get("icc_profile")
        wanted = (height, width) if _is_on_its_side(image) else (width, height)
        scale = max(side / own for side, own in zip(wanted, image.size, strict=True))
        is_shrunk = scale * _SPARE < 1
        size = (
            tuple(max(math.ceil(side * scale), 1) for side in image.size)
            if is_shrunk
            else image.size
        )
        # A JPEG decodes much faster at a half, a quarter or an eighth of its size.
        image.draft(None, (size[0], size[1]))
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda level: level / 256).convert("L")
        if image.mode not in ("RGB", "L", "CMYK") or image.has_transparency_data:
            image = image.convert("RGBA")
        if image.width > size[0] * _SPARE:
            image = image.resize((size[0], size[1]), Image.Resampling.BICUBIC, reducing_gap=2)
        ImageOps.exif_transpose(image, in_place=True)
        alpha = image.getchannel("A") if image.mode == "RGBA" else None
        if self._color:
            if not alpha or alpha.getextrema() == (255, 255):
                alpha = ImageOps.invert(image.convert("L"))
            parts = (is_exact and self._color.inks) or self._color[:3]
            flat = zlib.compress(bytes(round(255 * part) for part in parts) * math.prod(image.size))
            return Raster(
                image.size, flat, alpha=zlib.compress(alpha.tobytes()), cmyk=len(parts) == 4
            )
        if is_exact and image.mode == "CMYK" and not self._ink.changes_art:
            return Raster(image.size, zlib.compress(image.tobytes(), 1), cmyk=True)
        colors = self._in_srgb(image.convert("RGB") if alpha else image, profile)
        if self._ink.mode == "bw":
            colors = _in_grey(colors)
        if self._ink.mode == "bw" and _is_line_art(colors, alpha, scale):
            colors = colors.point(_kept_if_dark)
        elif self._ink.changes_art:
            colors = colors.point(_paled)
        mask = (
            zlib.compress(alpha.tobytes()) if alpha and alpha.getextrema() != (255, 255) else None
        )
        if self._ink.mode == "bw":
            colors = colors.convert("1").convert("L")
        elif not is_exact and (is_lossy or (is_shrunk and not colors.getcolors(_FLAT_COLORS))):
            return Raster(colors.size, _as_jpeg(colors, is_shrunk), True, colors.mode == "L", mask)
        return Raster(colors.size, zlib.compress(colors.tobytes()), False, colors.mode == "L", mask)

    def _in_srgb(self, image: Image.Image, profile: bytes | None) -> Image.Image:
        if profile and (transform := _to_srgb(profile, image.mode)):
            return transform.apply(image)  # type: ignore[no-any-return]
        if profile:
            message, hint = (
                "its colour profile cannot be read, so its colours may be off",
                "Save it as sRGB.",
            )
            self._problems.warn("picture", message, hint, self._place)
        return image.convert("RGB") if image.mode == "CMYK" else image


def _in_grey(image: Image.Image) -> Image.Image:
    """A strong colour is at least mid-grey, or yellow would be lost on white paper."""
    strongest = reduce(ImageChops.darker, image.split())
    return ImageChops.darker(image.convert("L"), strongest.point(lambda level: 128 + level // 2))


def _is_line_art(grey: Image.Image, alpha: Image.Image | None, scale: float) -> bool:
    """Whether it has a few flat tones, and no dark patch so wide that black text may be on it."""
    seen = ImageChops.lighter(grey, ImageOps.invert(alpha)) if alpha else grey
    if sum(sorted(seen.histogram())[-_TONES:]) < _FLAT_SHARE * seen.width * seen.height:
        return False
    # Where a picture has too few pixels, each prints larger.
    cell = math.ceil(_CELL / scale) if 1 < scale < math.inf else _CELL
    return not any(seen.reduce(cell).filter(ImageFilter.MaxFilter(5)).histogram()[:128])


def _kept_if_dark(level: int) -> float:
    """From half strength at mid-grey to solid black, so that a line's soft edge stays smooth."""
    return _paled(level) * min(max((level - _DARK) / (128 - _DARK), 0), 1)


def _paled(level: int) -> float:
    return 255 - (255 - level) * ART_TINT


def _opened(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"])
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        image.getexif()
    except Image.DecompressionBombError:
        message = f"the picture has more than {limits.PICTURE_PIXELS // 10**6} million pixels"
        raise TooMuch(message, "Scale it down: 300 pixels an inch is enough.") from None
    except _FAULTS as error:
        raise _damaged() from error
    return image


def _damaged() -> Refusal:
    return Refusal(
        "picture", "the picture is damaged, or is no picture", "Save it again as PNG or JPEG."
    )


def _is_on_its_side(image: Image.Image) -> bool:
    return image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)


@lru_cache(maxsize=16)
def _to_srgb(profile: bytes, mode: str) -> Any:
    from PIL import ImageCms

    try:
        return ImageCms.buildTransform(
            io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB"
        )
    except ImageCms.PyCMSError:
        return None


def _as_jpeg(image: Image.Image, is_shrunk: bool) -> bytes:
    """An unshrunk image may be a finished card with small type, so it gets a higher quality."""
    image.info, file = {}, io.BytesIO()
    image.save(file, "JPEG", quality=_QUALITY if is_shrunk else 95, subsampling=2 * is_shrunk)
    return file.getvalue()
