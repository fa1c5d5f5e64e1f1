"""Pictures of faces and of files, always by way of real PDF."""

import io
import threading
from collections.abc import Iterable, Iterator
from itertools import islice

import pypdfium2
from PIL import Image

from generator import limits
from generator.drawing.geometry import Matrix, shift
from generator.drawing.items import Face, Group
from generator.pdf.writer import write_pdf
from generator.problems import TooMuch
from generator.units import INCH

# PDFium smooths a picture best from a few more pixels than it draws.
_BATCH, _OVERSAMPLING = 100, 1.5
# PDFium must not be entered by two threads at once.
_PDFIUM = threading.Lock()


def with_bleed(face: Face, bleed: float) -> Face:
    whole = face.box.grown(bleed)
    return Face(whole.width, whole.height, [Group(face.items, shift(bleed, bleed))])


def pictures(faces: Iterable[Face], scale: float) -> Iterator[Image.Image]:
    """Each face at `scale` pixels to the point, rounded to the nearest whole pixel."""
    sized = (_in_pixels(face, scale) for face in faces)
    while batch := list(islice(sized, _BATCH)):
        yield from pages_of(write_pdf(batch, "", dpi=INCH * _OVERSAMPLING).data, range(len(batch)))


def pages_of(pdf: bytes, indexes: Iterable[int], longest: int = 0) -> Iterator[Image.Image]:
    """A pixel to the point, or with `longest` pixels on the longer side."""
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in (index for index in indexes if 0 <= index < count):
            with _PDFIUM:
                page = document[index]
                bitmap = page.render(scale=longest / max(page.get_size()) if longest else 1)
                picture = bitmap.to_pil().convert("RGB")
                bitmap.close()
                page.close()
            yield picture
    finally:
        with _PDFIUM:
            document.close()


def as_png(picture: Image.Image, dpi: int = 0) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=3, dpi=(dpi, dpi) if dpi else None)
    return file.getvalue()


def _in_pixels(face: Face, scale: float) -> Face:
    # A page of whole points renders to exactly that many pixels; PDFium rounds others up.
    width, height = (max(int(side * scale + 0.5), 1) for side in (face.width, face.height))
    if width * height > 2 * limits.PICTURE_PIXELS:
        raise TooMuch(f"the picture would be {width:,} x {height:,} pixels", "Use a lower --dpi.")
    return Face(
        width, height, [Group(face.items, Matrix(width / face.width, 0, 0, height / face.height))]
    )
