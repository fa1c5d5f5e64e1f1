"""A part as picture sheets for Screentop, with a table of what to enter for each piece."""

from collections.abc import Iterable
from dataclasses import replace

from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.geometry import Matrix
from generator.drawing.items import Face, Group
from generator.export.part_files import PartFiles
from generator.export.picture_sheets import sheets_of
from generator.pdf.raster import as_cut, pictures
from generator.sources.spreadsheet_text import as_csv
from generator.units import INCH

_HEADER = ["Name", "Copies", "Width", "Height", "Front", "Front index", "Back", "Back index"]
# Screentop's units are its own, and at this many to the inch a poker card is 125 x 175.
_UNITS_AN_INCH = 50


def export_for_screentop(files: PartFiles, pieces: Iterable[Piece]) -> None:
    """A sheet's name ends in its columns and rows, which Screentop asks for with the picture."""
    part, options, rows, count = files.part, files.kit.options, list[list[object]](), 0

    def written(stem: str, face: Face, columns: int, rows: int) -> str:
        (picture,) = pictures([face], 1, clear=True)
        return files.write(f"{part.name}/{stem}_{columns}x{rows}.png", picture).name

    dpi = options.chosen_dpi if part.spec.has_cards else options.dpi
    for number, sheet in enumerate(sheets_of(pieces, dpi, 1), 1):
        shape, cut = (sheet.columns, sheet.rows), [as_cut(each.front) for each in sheet.pieces]
        front, back = written(f"front-{number}", sheet.picture(cut), *shape), ""
        backs = [_back_of(piece) for piece in sheet.pieces]
        is_unique = len(set(map(fingerprint, backs))) > 1
        if any(piece.back for piece in sheet.pieces):
            picture = sheet.picture(backs) if is_unique else sheet.alone(backs[0])
            back = written(f"back-{number}", picture, *(shape if is_unique else (1, 1)))
        for index, piece in enumerate(sheet.pieces, 1):
            size = (round(side / INCH * _UNITS_AN_INCH) for side in piece.front.box[2:])
            behind = back and (index if is_unique else 1)
            rows.append(
                [piece.words or part.title, piece.copies, *size, front, index, back, behind]
            )
            count += piece.copies
    if rows:
        files.write(f"{part.name}.csv", as_csv([_HEADER, *rows]), count)


def _back_of(piece: Piece) -> Face:
    """In its front's shape, as seen from behind."""
    front = piece.front
    over = Matrix(-1, 0, 0, 1, front.width, 0)
    mirrored = as_cut(replace(front, items=[Group(piece.back.items if piece.back else [], over)]))
    return Face(front.width, front.height, [Group(mirrored.items, over)])
