"""Pictures of faces and of files as PNG, always by way of real PDF."""

import struct
import threading
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import pypdfium2
from pypdfium2 import raw

from generator import limits
from generator.art.bleed import bled
from generator.drawing.geometry import Matrix, shift
from generator.drawing.items import WHITE, Face, Group, Shape
from generator.pdf.palette import RGB, Palette
from generator.pdf.writer import write_pdf
from generator.problems import TooMuch
from generator.units import INCH

# PDFium smooths a picture best from a few more pixels than it draws.
_BATCH, _OVERSAMPLING = 100, 1.5
# PNG's numbers for these kinds of pixel.
_RGB, _RGBA = 2, 6
# PDFium must not be entered by two threads at once.
_PDFIUM = threading.Lock()


def centred(face: Face, width: float, height: float) -> Face:
    """On a larger face, which shows its bleed."""
    at = shift((width - face.width) / 2, (height - face.height) / 2)
    return Face(width, height, [Group(bled(face).items, at)])


def with_bleed(face: Face, bleed: float) -> Face:
    return centred(face, *face.box.grown(bleed)[2:])


def as_cut(face: Face) -> Face:
    """White paper in the piece's own shape, and nothing around it."""
    return Face(face.width, face.height, [Shape(face.edge.path(), WHITE), face.cut_out()])


def pictures(
    faces: Iterable[Face], scale: float, dpi: int = 0, clear: bool = False, palette: Palette = RGB
) -> Iterator[bytes]:
    """Each face at `scale` pixels to the point, rounded to the nearest whole pixel.

    With `clear`, what is not drawn is transparent.
    """
    sized = (_in_pixels(face, scale) for face in faces)
    while batch := list(islice(sized, _BATCH)):
        pdf = write_pdf(batch, dpi=INCH * _OVERSAMPLING, palette=palette)
        yield from pages_of(pdf.data, range(len(batch)), dpi=dpi, clear=clear)


def face_png(face: Face, longest: int) -> bytes:
    shown, scale = as_cut(face) if face.outline else face, longest / max(face.width, face.height)
    return next(pictures([shown], scale, clear=bool(face.outline)))


def pages_of(
    pdf: bytes, indexes: Iterable[int], longest: int = 0, dpi: int = 0, clear: bool = False
) -> Iterator[bytes]:
    """A pixel to the point, or with `longest` pixels on the longer side."""
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in (index for index in indexes if 0 <= index < count):
            with _PDFIUM:
                page = document[index]
                scale = longest / max(page.get_size()) if longest else 1
                bitmap = page.render(
                    scale=scale,
                    rev_byteorder=True,
                    fill_color=(255, 255, 255, 0 if clear else 255),
                    force_bitmap_format=raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR,
                )
                picture = _png(bitmap, dpi)
                bitmap.close()
                page.close()
            yield picture
    finally:
        with _PDFIUM:
            document.close()


def _png(bitmap: Any, dpi: int) -> bytes:
    """Written here, so that a kit of text and plain SVG needs no Pillow."""
    pixels, length = bytes(bitmap.buffer), bitmap.n_channels * bitmap.width
    rows = (pixels[n * bitmap.stride : n * bitmap.stride + length] for n in range(bitmap.height))
    kind = _RGBA if bitmap.n_channels == 4 else _RGB
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", bitmap.width, bitmap.height, 8, kind, 0, 0, 0)]
    if per_metre := round(dpi / 0.0254):
        chunks.append(b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1))
    chunks += [b"IDAT" + zlib.compress(b"\0" + b"\0".join(rows), 3), b"IEND"]
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _in_pixels(face: Face, scale: float) -> Face:
    # A page of whole points renders to exactly that many pixels; PDFium rounds others up.
    width, height = (max(int(side * scale + 0.5), 1) for side in (face.width, face.height))
    if width * height > 2 * limits.PICTURE_PIXELS:
        raise TooMuch(f"the picture would be {width:,} x {height:,} pixels", "Use a lower --dpi.")
    return Face(
        width, height, [Group(face.items, Matrix(width / face.width, 0, 0, height / face.height))]
    )
