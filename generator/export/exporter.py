"""One kit's parts, written for one target."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from generator.build.calls import is_selected
from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.result import Progress, Result, announced
from generator.build.walk import walk
from generator.compose.pieces import Piece
from generator.drawing.items import Face, TextLine, text_lines
from generator.export.part_files import PartFiles, Request, leave_out
from generator.export.pictures import export_pictures
from generator.export.screentop import export_for_screentop
from generator.export.tabletop import export_for_tabletop
from generator.export.targets import Target
from generator.kit.files.folders import kit_name
from generator.kit.loaded import Part
from generator.options import Options
from generator.output.file_set import SpooledFileSet
from generator.pdf.metadata import About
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
        kit, target, order = kits[0], request.target, None
        whys = {p.name: _why_not(target, p) for p in kit.parts.values() if is_selected(kit, p)}
        _check_request(request, [kit.parts[name] for name, why in whys.items() if not why], whys)
        for name in filter(whys.get, whys):
            leave_out(kit, kit.parts[name], whys[name])
        if target.standard:
            # Pillow's colour management is slow to import.
            from generator.export.press.order import Order

            order = Order(request)
        write = order.add if order else _WRITERS.get(target.name, export_pictures)
        for task in walk(
            kits, Plan(kits), lambda k, p: is_selected(k, p) and not _why_not(target, p)
        ):
            with task.caught():
                files = PartFiles(task, request, result, progress)
                write(files, announced(_reviewed(files, task.compose()), progress, task.label))
        if order:
            order.finish(kit, result)
    return result


def _why_not(target: Target, part: Part) -> str:
    """Why the target cannot take the part, or nothing."""
    if part.spec.is_projected:
        return "it is for a screen"
    if part.reads_plan:
        return "it is about printing at home"
    if target.standard == "PDF/X-4":
        return ""
    if target.standard:
        return "" if part.spec.has_cards else f"the form for {target.title} is for cards alone"
    return "" if part.spec.lies_flat else f"--for {target.name} takes decks and boards alone"


def _check_request(request: Request, parts: list[Part], whys: dict[str, str]) -> None:
    if not parts:
        why = next((f"{quoted(name)} cannot be exported: {why}" for name, why in whys.items()), "")
        raise WrongCall("--only", f"{why or 'there is nothing to export'}.")
    if request.profile and not request.target.standard:
        raise WrongCall("--profile", "it is for --for press and --for drivethru.")
    if request.punchboard and request.target.name != "press":
        raise WrongCall("--punchboard", "it is for --for press.")
    column = request.name_from
    decks = [part for part in parts if part.spec.has_cards and part.readable]
    if column and decks and not any(list(at_path(deck.data, column)) for deck in decks):
        keys = (key for deck in decks for r in deck.data[:1] if isinstance(r, dict) for key in r)
        message = f"no deck has a column {quoted(column)}. {suggest(column, keys)}"
        raise WrongCall("--name-from", message)


def _reviewed(files: PartFiles, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Warns once for each part, or a badly placed number would be reported for every card."""
    target, part = files.request.target, files.part
    # A box's words stand by its folds, and its glue tab has some.
    zone = target.safe_zone * (part.spec.lies_flat or part.spec.has_pages)
    for piece in pieces:
        lines = (line for face in piece.faces if zone for line in _near_the_cut(face, zone))
        if line := next(lines, None):
            files.kit.problems.warn(
                "safe-zone",
                f"in {quoted(part.name)}, {quoted(line.text)} is outside the safe zone of"
                f" {target.title}, and may be cut off",
                f"In the layout, keep text {zone / MM:.1f} mm inside the edge.",
                place_of(piece.record) or part.spec.place,
            )
            zone = 0
        yield piece


def _near_the_cut(face: Face, zone: float) -> Iterator[TextLine]:
    safe = face.box.grown(0.05 - zone)
    return (line for line, box, _ in text_lines(face.items) if not safe.holds(box))


def _export_pdf(files: PartFiles, pieces: Iterable[Piece]) -> None:
    """One side to a page."""
    kit, part, bleed, copies = files.kit, files.part, files.request.target.bleed, list[int]()

    def sides() -> Iterator[Face]:
        for piece in pieces:
            copies.append(piece.copies)
            yield from (with_bleed(face, bleed) for face in piece.faces * piece.copies)

    pdf = write_pdf(sides(), About.of(kit.spec, part.title), None, kit.options.dpi, bleed)
    files.write(f"{part.name}.pdf", pdf.data, sum(copies), pdf.pages)


_WRITERS: dict[str, Callable[[PartFiles, Iterator[Piece]], None]] = {
    "print-shop": _export_pdf,
    "tts": export_for_tabletop,
    "screentop": export_for_screentop,
}
