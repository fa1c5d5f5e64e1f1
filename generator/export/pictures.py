"""A part as one picture for each side of each piece: plain, or as a card shop takes them."""

from collections.abc import Iterable

from generator.build.result import announced
from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.items import Face
from generator.export.part_files import PartFiles
from generator.expressions.printing import joined
from generator.kit.files.names import FileNames
from generator.pdf.raster import as_cut, centred, pictures, with_bleed
from generator.problems import quoted
from generator.sources.values import at_path, leaves
from generator.units import INCH, Size

# The names that it is written under, the face, and whether that is a front.
_Picture = tuple[list[str], Face, bool]


def export_pictures(files: PartFiles, stream: Iterable[Piece]) -> None:
    pieces, part, dpi = list(stream), files.part, files.kit.options.dpi
    if not pieces or files.kit.problems.failed:
        return
    first, target = pieces[0].front, files.request.target
    canvas = _canvas(files, first)
    is_clear = bool(first.outline) and not target.bleed

    def framed(face: Face, is_front: bool) -> Face:
        if not canvas:
            return as_cut(face) if is_clear else with_bleed(face, target.bleed)
        # A shop's cards stand upright. The back turns the other way, so both sides share a top.
        upright = face.turned(-90 if is_front else 90) if face.width > face.height else face
        return centred(upright, *canvas)

    named = _named(files, pieces) if part.spec.has_cards else [([part.name], first, True)]
    drawn = pictures((framed(*each[1:]) for each in named), dpi / INCH, dpi, is_clear)
    done = announced(drawn, files.progress, f"{files.task.label} pictures")
    for data, (stems, _, is_front) in zip(done, named, strict=True):
        for stem in stems:
            files.write(f"{stem}.png", data, int(is_front))


def _canvas(files: PartFiles, face: Face) -> Size | None:
    target, size = files.request.target, Size(*sorted(face.box[2:]))
    canvas = target.canvas_for(size) if face.kind == "rect" else None
    if target.templates and not canvas:
        own = Size(face.width, face.height).in_mm()
        shape = "" if face.kind == "rect" else f" ({face.kind})"
        sizes = ", ".join(trim.in_mm() for trim, _ in sorted(target.templates))
        files.kit.problems.warn(
            "shop-size",
            f"{quoted(files.part.name)} is {own}{shape}, for which no template of"
            f" {target.title} is known, so its pictures keep their own size, with bleed",
            f"Check them against the shop's template. The known cards are {sizes}.",
            files.part.spec.place,
        )
    return canvas


def _named(files: PartFiles, cards: list[Piece]) -> list[_Picture]:
    """Each face is drawn once, and written under each of its names."""
    part, names, column = files.part, FileNames(), files.request.name_from
    shares_a_back = len({fingerprint(card.back) for card in cards}) == 1
    named: list[_Picture] = []
    if shares_a_back and (back := cards[0].back):
        named.append(([f"{part.name}/{names.claim('back')}"], back, False))
    digits = max(3, len(str(max(part.numbers, default=0))))
    for card in cards:
        text = joined(leaves(list(at_path(card.record, column))), " ") if column else ""
        stem = text or f"{card.number:0{digits}}"
        stems = [f"{part.name}/{names.claim(stem, ('', '-back'))}" for _ in range(card.copies)]
        named.append((stems, card.front, True))
        if card.back and not shares_a_back:
            named.append(([f"{stem}-back" for stem in stems], card.back, False))
    return named
