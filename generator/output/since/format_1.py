"""The fingerprint that manifests held at first, so that `--since` can still read them.

It misses a few changes, such as a fill rule. Never change what it gives.
"""

import hashlib
import io
import zlib
from collections.abc import Iterable
from dataclasses import replace
from math import trunc
from operator import attrgetter
from weakref import WeakKeyDictionary

from generator.compose.pieces import Piece
from generator.drawing.fingerprint import digest_of
from generator.drawing.items import Bitmap, Group, Item, Shape, Stamp, TextLine

_WORDS_OF = attrgetter("text")
_GRAIN = 97.0137
_shared: WeakKeyDictionary[Stamp | Bitmap, str] = WeakKeyDictionary()


def first_fingerprint(card: Piece, is_enlarged: bool) -> str:
    faces, facts = list(card.faces), list[str]()
    if is_enlarged and card.copies > 1 and isinstance(scaled := card.front.items[0], Group):
        # Format 1 wrapped a repeated large-print front in a stamp before taking its fingerprint.
        faces[0] = replace(card.front, items=[replace(scaled, items=[Stamp(scaled.items)])])
    for face in faces:
        facts.append(f"face {face.width:.2f} {face.height:.2f}")
        _describe(face.items, facts)
    return digest_of(facts)


def _describe(items: Iterable[Item], facts: list[str]) -> None:
    for item in items:
        if type(item) is TextLine:
            place = (
                trunc(item.x * _GRAIN),
                trunc(item.baseline * _GRAIN),
                trunc(item.width * _GRAIN),
                trunc(item.size * _GRAIN),
            )
            halo = (item.halo[0][:4], item.halo[1]) if item.halo else 0
            facts.append(f"{hash((place, item.color[:4], halo))}")
            if runs := item.runs:
                facts += map(_WORDS_OF, runs)
                facts.append(runs[0].font.name)
        elif type(item) is Shape:
            fill, stroke = (color[:4] if color else 0 for color in (item.fill, item.stroke))
            look = fill, stroke, item.width, item.dash, item.cap, item.join
            facts.append(f"{item.path} {hash(look)}")
        elif type(item) is Group and item.role:
            _describe(item.items, facts)
        elif type(item) is Group:
            facts.append(f"({hash(item.matrix)} {item.clip}")
            _describe(item.items, facts)
            facts.append(")")
        elif type(item) is Stamp or type(item) is Bitmap:
            facts.append(_shared.get(item) or _shared.setdefault(item, _digest_shared(item)))


def _digest_shared(item: Stamp | Bitmap) -> str:
    if isinstance(item, Bitmap):
        return hashlib.blake2b(_as_embedded(*item.source.original()), digest_size=8).hexdigest()
    facts: list[str] = []
    _describe(item.former() if item.former else item.items, facts)
    return digest_of(facts)


def _as_embedded(data: bytes, is_paled: bool, is_black_and_white: bool) -> bytes:
    """A picture's bytes as they were digested: whole, and with no colour profile applied."""
    from PIL import Image, ImageOps

    image: Image.Image = Image.open(io.BytesIO(data))
    is_upright = image.getexif().get(0x0112, 1) == 1
    if image.format == "JPEG" and image.mode in ("RGB", "L") and is_upright and not is_paled:
        return data
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = ImageOps.exif_transpose(image).convert("RGBA")
    alpha, colors = image.getchannel("A"), image.convert("RGB")
    colors = colors.point(lambda level: 255 - (255 - level) / 2) if is_paled else colors
    colors = colors.convert("1").convert("L") if is_black_and_white else colors
    mask = b"" if alpha.getextrema() == (255, 255) else zlib.compress(alpha.tobytes())
    return zlib.compress(colors.tobytes()) + mask
