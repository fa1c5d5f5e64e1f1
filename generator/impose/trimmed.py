"""Pages of a book's own size on the paper at hand, with marks to cut them out by."""

from generator.art.bleed import bled
from generator.drawing.geometry import Box, shift
from generator.drawing.items import Face, Group
from generator.impose.marks import trim_marks
from generator.units import MM, Size

# Sizes that differ by less than this are the same.
_HAIR = 1
# A home printer's margin leaves little room for more, with the marks beyond it.
_BLEED = 2 * MM


def paper_for(size: Size, paper: Size) -> Size:
    """Upright, unless only the turned paper holds it."""
    return max(paper, paper.turned(), key=lambda each: min(scale_on(size, each), 1))


def scale_on(size: Size, paper: Size) -> float:
    """The scale that fits `size` on the paper. Never more than 1."""
    if all(own <= room + _HAIR for own, room in zip(size, paper, strict=True)):
        return 1
    return min(paper.width / size.width, paper.height / size.height)


def on_paper(face: Face, paper: Size) -> Face:
    """Centres the page, so that the two sides of a sheet line up."""
    scale = scale_on(Size(face.width, face.height), paper)
    width, height = face.width * scale, face.height * scale
    box = Box((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    page = Group([bled(face).cut_out(_BLEED)], shift(box.x, box.y, scale))
    return Face(*paper, [page, *trim_marks(box, _BLEED * scale, paper)])
