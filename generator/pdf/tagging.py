"""A document's page as operators, with all that it shows marked as content or as decoration."""

from collections.abc import Sequence
from functools import lru_cache
from unicodedata import east_asian_width

from generator.drawing.items import Area, Glyph, Group, Item, Run, Stamp, TextLine, Typeface
from generator.drawing.roles import DECORATION, goes_on, words_of
from generator.pdf.operators import OperatorWriter, Stream, opening
from generator.pdf.structure import ARTIFACT, Structure

# A line that ends in one of these was broken where there is no space.
_JOINERS = " -‐–—/\xad\ufffe"
# Only an underline and a link's area lie between two parts of a line.
_NEAR = 4


def write_tagged(
    operators: OperatorWriter,
    structure: Structure,
    items: Sequence[Item],
    stream: Stream,
    across: float,
    down: float,
    after: Sequence[Item] = (),
) -> None:
    """`after` is what follows the items on their line, where they are a link."""
    write = stream.operators.append
    for index, item in enumerate(items):
        if type(item) is TextLine and not item.as_outlines:
            write(structure.mark())
            operators.text(item, stream, _spaced(item, items[index + 1 : index + _NEAR], after))
            write("EMC")
        elif type(item) is Group and item.role:
            if item.role is not DECORATION:
                structure.enter(item.role)
            if item.role.is_whole:
                write(ARTIFACT if item.role is DECORATION else structure.mark())
                operators.write(item.items, stream, across, down)
                write("EMC")
            else:
                later = items[index + 1 : index + _NEAR] if item.role.kind == "Link" else ()
                write_tagged(operators, structure, item.items, stream, across, down, later)
            if item.role is not DECORATION:
                structure.leave()
        elif type(item) is Group and item.opacity == 1:
            start, wider, taller = opening(item.matrix, item.clip, item.clips_even_odd)
            write(start)
            write_tagged(operators, structure, item.items, stream, across * wider, down * taller)
            write("Q")
        elif type(item) is Area:
            stream.has_areas = True
            if item.is_link:
                structure.note_link(item)
        else:
            has_words = isinstance(item, Group | Stamp) and bool(words_of([item]))
            write(structure.mark() if has_words else ARTIFACT)
            operators.write([item], stream, across, down)
            write("EMC")


def _first_line(items: Sequence[Item]) -> TextLine | None:
    for item in items:
        if type(item) is TextLine:
            return item
        if type(item) is Group and item.role and item.role.kind == "Link":
            return _first_line(item.items)
    return None


def _spaced(line: TextLine, later: Sequence[Item], after: Sequence[Item]) -> Sequence[Run]:
    """A line's last space is not drawn, and without it a reader would join two words."""
    following = _first_line([*later, *after]) if later or after else None
    if not line.runs or (following and goes_on(line, following)):
        return line.runs
    return [*line.runs, *_space_after(line.runs[-1].font, line.runs[-1].text[-1:])]


@lru_cache(maxsize=1024)
def _space_after(font: Typeface, sign: str) -> list[Run]:
    if not font.space or sign in _JOINERS or east_asian_width(sign) in "WF":
        return []
    width = font.advance(font.space)
    return [Run(font, " ", (Glyph(font.space, " ", width, 0, 0),), width)]
