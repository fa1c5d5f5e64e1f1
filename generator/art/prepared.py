"""Pictures where there is no library to read them, as in a browser: each is decoded beforehand.

A site prepares its kits' own. Any other is noted in `wanted`, for the browser to decode before it
builds again.
"""

import hashlib
import json
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.art.recoloring import recolored
from generator.drawing.effects import Swaps
from generator.drawing.ink import Ink
from generator.drawing.items import Bitmap, Color, Face, Raster, on_its_pixels
from generator.problems import Place, Refusal, needs_library

# "mask" is the picture's shape alone, for printing it in one colour.
FORMS = ("color", "light", "bw", "mask")
FOLDER = "prepared"
# On a site, a picture's own file holds only this and its name.
STUB = b"prepared picture "
_BLANK = Raster((1, 1), zlib.compress(b"\xff"), grey=True, alpha=zlib.compress(b"\xff"))
_ROOT = Path(__file__).parent.parent.parent

# By the name of the file that it needs: a picture's bytes.
wanted: dict[str, bytes] = {}


def name_of(data: bytes, element: str = "") -> str:
    if data.startswith(STUB):
        return data.removeprefix(STUB).decode(errors="replace")[:32]
    return hashlib.sha256(data + element.encode()).hexdigest()[:32]


def packed(face: Face, bitmap: Bitmap, raster: Raster) -> bytes:
    """A line of JSON, then the pixels, then any transparency."""
    about = {"pixels": bitmap.pixels, "digest": bitmap.digest, "usual_width": face.usual_width}
    about |= {"is_scalable": bitmap.is_scalable, "has_holes": bitmap.has_holes}
    about |= {"size": raster.pixels, "jpeg": raster.jpeg, "grey": raster.grey}
    header = json.dumps(about | {"length": len(raster.data)})
    return b"%s\n%s%s" % (header.encode(), raster.data, raster.alpha or b"")


def prepared_picture(
    data: bytes, element: str, ink: Ink, recolor: Color | Swaps, place: Place
) -> Face:
    is_svg = place.origin.path.suffix.lower() == ".svg"
    source = _Prepared(name_of(data, element), b"" if is_svg else data)
    if is_svg and not (_ROOT / FOLDER / f"{source.name}-color").exists():
        raise needs_library("this is an SVG with styles, gradients or text", place.origin.path)
    source = replace(source, form=ink.mode if ink.changes_art else "color")
    about = source.read()[0]
    bitmap = Bitmap(
        tuple(about.get("pixels", (1000, 1000))),
        source,
        about.get("digest", ""),
        about.get("is_scalable", False),
        about.get("has_holes", False),
        place,
    )
    return on_its_pixels(recolored(bitmap, recolor, ink), about.get("usual_width"))


@dataclass(frozen=True)
class _Prepared:
    name: str
    data: bytes
    form: str = "color"
    color: Color | None = None

    def read(self) -> tuple[dict[str, Any], Raster]:
        if not (path := _ROOT / FOLDER / f"{self.name}-{self.form}").exists():
            wanted[path.name] = self.data
            return {}, _BLANK
        header, _, rest = path.read_bytes().partition(b"\n")
        if not header:
            message, hint = (
                "the picture is damaged, or is no picture",
                "Save it again as PNG or JPEG.",
            )
            raise Refusal("picture", message, hint)
        about = json.loads(header)
        pixels, alpha = rest[: about["length"]], rest[about["length"] :] or None
        return about, Raster(tuple(about["size"]), pixels, about["jpeg"], about["grey"], alpha)

    def raster(self, width: float, height: float, is_exact: bool = False) -> Raster:
        raster = self.read()[1]
        if not self.color:
            return raster
        flat = bytes(round(255 * part) for part in self.color[:3])
        data = zlib.compress(flat * raster.pixels[0] * raster.pixels[1])
        return Raster(raster.pixels, data, alpha=raster.alpha)

    def check(self) -> None:
        """It was checked when it was decoded."""

    def in_one_color(self, color: Color) -> "_Prepared":
        return replace(self, form="mask", color=color)

    def original(self) -> tuple[bytes, bool, bool]:
        return self.data, self.form != "color", self.form == "bw"
