"""PNG, JPEG and the like, upright and ready to embed."""

import hashlib
import io
import warnings
import zlib

from PIL import Image, ImageOps

from generator import limits
from generator.drawing.geometry import Matrix
from generator.drawing.ink import ART_TINT, Ink
from generator.drawing.items import Bitmap, Face, Group
from generator.problems import Refusal, TooMuch

_ORIENTATION = 0x0112


def read_picture(data: bytes, ink: Ink) -> Face:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"])
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        image.load()
        bitmap = _bitmap(image, data, ink)
        bitmap.digest = f"{hashlib.sha256(data).hexdigest()} {ink.changes_art and ink.mode}"
    except Image.DecompressionBombError:
        message = f"the picture has more than {limits.PICTURE_PIXELS // 10**6} million pixels"
        raise TooMuch(message, "Scale it down: 300 pixels an inch is enough.") from None
    except (OSError, ValueError, SyntaxError) as error:
        hint = "Save it again as PNG or JPEG."
        raise Refusal("picture", "the picture is damaged, or is no picture", hint) from error
    width, height = bitmap.pixels
    return Face(width, height, [Group([bitmap], Matrix(width, 0, 0, height))])


def _bitmap(image: Image.Image, data: bytes, ink: Ink) -> Bitmap:
    unchanged = not ink.changes_art
    upright = image.getexif().get(_ORIENTATION, 1) == 1
    if image.format == "JPEG" and image.mode in ("RGB", "L") and upright and unchanged:
        return Bitmap(image.size, data, jpeg=True, grey=image.mode == "L")
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = ImageOps.exif_transpose(image).convert("RGBA")
    alpha, colors = image.getchannel("A"), image.convert("RGB")
    if not unchanged:
        colors = colors.point(lambda level: 255 - (255 - level) * ART_TINT)
    if ink.mode == "bw":
        colors = colors.convert("1").convert("L")
    mask = None if alpha.getextrema() == (255, 255) else zlib.compress(alpha.tobytes())
    return Bitmap(image.size, zlib.compress(colors.tobytes()), grey=ink.mode == "bw", alpha=mask)
