"""What a printer would send back. Each kind is reported once for a part, at its first piece."""

from collections.abc import Iterable, Iterator

from generator.compose.pieces import Piece
from generator.compose.sharpness import LEAST_DPI, blurred_pictures
from generator.drawing.geometry import IDENTITY, Matrix
from generator.drawing.items import Color, Face, Group, Item, Shape, Stamp, text_lines
from generator.export.part_files import PartFiles
from generator.export.press.inks import Inks
from generator.problems import quoted
from generator.sources.values import place_of

# Printers ask for 300 dpi, and take a little less.
_PRESS_DPI = 250
# In points.
_HAIRLINE, _TINY_TEXT = 0.25, 8
# An ink that covers less than this share does not show when it is out of line.
_FAINT = 0.15
_HINTS = {
    "hairline": f"Make it {_HAIRLINE} pt or wider, or its drawing larger.",
    "fine-text": f"Make it black or grey, or {_TINY_TEXT} pt or larger.",
    "ink-limit": "Give it less ink, to choose the result yourself.",
}


def check(files: PartFiles, pieces: Iterable[Piece], inks: Inks) -> None:
    problems, part, said = files.kit.problems, files.part, set[str]()
    for piece in pieces:
        for number, face in enumerate(piece.faces, 1):
            which = f"{part.spec.noun} {number if part.spec.has_pages else piece.number}"
            where = f"{which} of " * (part.spec.noun != "board") + quoted(part.name)
            place = place_of(piece.record) or part.spec.place
            for code, what in _faults(face, inks):
                if code not in said:
                    said.add(code)
                    problems.warn(code, f"on {where}, {what}", _HINTS[code], place)
            # Below the usual least, a card's picture has had its warning.
            known = 0 if part.spec.has_pages else LEAST_DPI
            for problem in blurred_pictures(face, "warning", _PRESS_DPI, known):
                problems.add(problem)


def _faults(face: Face, inks: Inks) -> Iterator[tuple[str, str]]:
    colors: list[Color | None] = []
    for line, _, size in text_lines(face.items):
        colors.append(line.color)
        count = sum(ink > _FAINT for ink in inks.numbers(line.color, True))
        if round(size, 1) < _TINY_TEXT and count > 1 and line.text.strip():
            text = f"{quoted(line.text.strip())} is {size:.1f} pt"
            yield "fine-text", f"{text} and in {count} inks, so it may print blurred"
    for shape, scale in _shapes(face.items, IDENTITY):
        colors += shape.fill, shape.stroke
        width = shape.width * scale
        if shape.stroke and not shape.fill and 0 < round(width, 2) < _HAIRLINE:
            yield "hairline", f"a line is {width:.2f} pt wide, so it may break up or vanish"
    for total in (sum(color.inks) for color in colors if color and color.inks):
        if total > inks.limit + 1e-9:
            yield "ink-limit", f"a colour has {total:.0%} ink, and is reduced to {inks.limit:.0%}"


def _shapes(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Shape, float]]:
    for item in items:
        if isinstance(item, Shape):
            yield item, matrix.scale
        elif isinstance(item, Group):
            yield from _shapes(item.items, item.matrix.then(matrix))
        elif isinstance(item, Stamp) and not item.is_shadow:
            yield from _shapes(item.items, matrix)
