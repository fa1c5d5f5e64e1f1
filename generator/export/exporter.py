"""One kit's decks and boards, written for one target."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from generator.build.calls import is_selected
from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.result import Progress, Result, announced
from generator.build.walk import walk
from generator.compose.pieces import Piece
from generator.drawing.items import Face, text_lines
from generator.export.part_files import PartFiles, Request
from generator.export.pictures import export_pictures
from generator.export.screentop import export_for_screentop
from generator.export.tabletop import export_for_tabletop
from generator.kit.files.folders import kit_name
from generator.kit.loaded import Kit, Part
from generator.options import Options
from generator.output.file_set import SpooledFileSet
from generator.pdf.raster import with_bleed
from generator.pdf.writer import write_pdf
from generator.problems import WrongCall, quoted, suggest
from generator.sources.values import at_path, place_of
from generator.units import MM


def export_kit(request: Request, path: Path, options: Options, progress: Progress) -> Result:
    folder = f"{kit_name(path)}/{request.target.name}"
    result = Result(kit_name(path), SpooledFileSet(folder, options.is_whole, request.scratch))
    with result.problems.caught_with_system_faults():
        kits = load_kits(path, options, result.problems)
        check_kits(kits)
        result.describe(kits)
        _check_request(request, [p for p in kits[0].parts.values() if _is_exported(kits[0], p)])
        for task in walk(kits, Plan(kits), _is_exported):
            with task.caught():
                files = PartFiles(task, request, result, progress)
                pieces = announced(_reviewed(files, task.compose()), progress, task.label)
                _WRITERS.get(request.target.name, export_pictures)(files, pieces)
    return result


def _is_exported(kit: Kit, part: Part) -> bool:
    return part.spec.lies_flat and is_selected(kit, part)


def _check_request(request: Request, parts: list[Part]) -> None:
    if not parts:
        raise WrongCall("--only", "only decks and boards are exported. Build a document instead.")
    column = request.name_from
    decks = [part for part in parts if part.spec.has_cards and part.readable]
    if column and decks and not any(list(at_path(deck.data, column)) for deck in decks):
        keys = (key for deck in decks for r in deck.data[:1] if isinstance(r, dict) for key in r)
        message = f"no deck has a column {quoted(column)}. {suggest(column, keys)}"
        raise WrongCall("--name-from", message)


def _reviewed(files: PartFiles, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Warns once for each part, or a badly placed number would be reported for every card."""
    target, part = files.request.target, files.part
    zone = target.safe_zone
    for piece in pieces:
        safe = piece.front.box.grown(0.05 - zone)
        lines = (found for face in piece.faces if zone for found in text_lines(face.items))
        if line := next((line for line, box, _ in lines if not safe.holds(box)), None):
            files.kit.problems.warn(
                "safe-zone",
                f"in {quoted(part.name)}, {quoted(line.text)} is outside the safe zone of"
                f" {target.title}, and may be cut off",
                f"In the layout, keep text {zone / MM:.1f} mm inside the edge.",
                place_of(piece.record) or part.spec.place,
            )
            zone = 0
        yield piece


def _export_pdf(files: PartFiles, pieces: Iterable[Piece]) -> None:
    """One side to a page."""
    kit, part, bleed, copies = files.kit, files.part, files.request.target.bleed, list[int]()

    def sides() -> Iterator[Face]:
        for piece in pieces:
            copies.append(piece.copies)
            yield from (with_bleed(face, bleed) for face in piece.faces * piece.copies)

    title = f"{kit.spec.title}: {part.title}"
    pdf = write_pdf(sides(), title, kit.spec.language, None, kit.options.dpi, bleed)
    files.write(f"{part.name}.pdf", pdf.data, sum(copies), pdf.pages)


_WRITERS: dict[str, Callable[[PartFiles, Iterator[Piece]], None]] = {
    "print-shop": _export_pdf,
    "tts": export_for_tabletop,
    "screentop": export_for_screentop,
}
