"""A proof for the screen: some of each part's faces as designed, and as they will print."""

import io
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image

from generator.art.pictures import read_picture
from generator.compose.resources import Resources
from generator.drawing.geometry import Box, Matrix, rectangle, shift
from generator.drawing.ink import Ink
from generator.drawing.items import GREY, Face, Group, Item, Shape
from generator.export.press.inks import Inks
from generator.export.press.plates import inks_of
from generator.impose.marks import Labeller
from generator.pdf.raster import as_cut, pictures
from generator.problems import Origin, Place
from generator.text.library import FontStyle

_MOST = 6
# In points: a picture's longer side, and the room around it.
_SIDE, _MARGIN = 260, 20
_PIXELS = 700


def proofs(resources: Resources, title: str, faces: Sequence[Face], inks: Inks) -> Iterator[Face]:
    """Both are pictures, so that they differ in nothing but colour."""
    step, say = max(len(faces) / _MOST, 1), resources.sheet_words
    chosen = [as_cut(faces[int(n * step)]) for n in range(min(len(faces), _MOST))]
    chosen = [face.scaled(_SIDE / max(face.width, face.height)) for face in chosen]
    labeller = Labeller(resources.shaper(FontStyle("label")), resources.kit.paper, say)
    scale = _PIXELS / _SIDE
    both = zip(chosen, pictures(chosen, scale), inks_of(chosen, inks, scale), strict=True)
    for face, designed, printed in both:
        items: list[Item] = []
        pair = {"designed": Image.open(io.BytesIO(designed)), "printed": inks.on_screen(printed)}
        for index, (name, image) in enumerate(pair.items()):
            words = [f"{title}: {say(f'as-{name}')}", say(f"as-{name}")]
            caption = labeller.words(words, Box(0, -14, _SIDE, 10))
            picture = Group([_picture(resources, image)], Matrix(face.width, 0, 0, face.height))
            edge = Shape(rectangle(face.box), None, GREY, 0.25)
            at = shift(_MARGIN + index * (_SIDE + _MARGIN), _MARGIN + 8)
            items.append(Group([*caption, picture, edge], at))
        yield Face(2 * _SIDE + 3 * _MARGIN, face.height + 2 * _MARGIN + 8, items)


def _picture(resources: Resources, image: Image.Image) -> Item:
    image.info, file = {}, io.BytesIO()
    image.save(file, "JPEG", quality=90)
    load, place = partial(bytes, file.getvalue()), Place(Origin(resources.kit.path))
    return read_picture(load, Ink("color"), resources.problems, place)
