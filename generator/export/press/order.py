"""A kit's order at a printing works: a file for each part, a sheet that lists them, a proof."""

from collections.abc import Iterator
from typing import Any

from generator.build.plan import Job, job_copies
from generator.build.result import Result, announced
from generator.compose.composer import Composer
from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.items import Face
from generator.export.part_files import PartFiles, Request, leave_out
from generator.export.press import pages, preflight
from generator.export.press.flatten import flattened
from generator.export.press.inks import Inks
from generator.export.press.overprint import overprinted
from generator.export.press.proof import proofs
from generator.impose.printouts import impose
from generator.kit.loaded import Kit, Part
from generator.kit.models.parts import Document, GameBox
from generator.output.manifest import read_manifest
from generator.pdf.metadata import About
from generator.pdf.palette import Intent
from generator.pdf.writer import write_pdf
from generator.problems import WrongCall, quoted
from generator.units import INCH, Size

_SHEET = "printer-sheet.md"
# No part can have these names, since they have a full stop.
_SHEET_FILE, _PROOF_FILE = "order.sheet.pdf", "order.proof.pdf"


class Order:
    def __init__(self, request: Request) -> None:
        self._request, target = request, request.target
        inks = self._inks = Inks(request.profile, target.ink_limit)
        assert target.standard
        self._is_flat = target.standard != "PDF/X-4"
        if self._is_flat and inks.version >= 4.1:
            raise WrongCall("--profile", f"{target.standard} needs a profile of ICC version 2.")
        self._intent = Intent(target.standard, inks, inks.profile, inks.description, inks.condition)
        self._rows, self._proofs = list[dict[str, Any]](), list[Face]()

    def add(self, files: PartFiles, stream: Iterator[Piece]) -> None:
        kit, part, pieces = files.kit, files.part, list(stream)
        if pieces and self._is_flat and pieces[0].front.kind != "rect":
            return leave_out(kit, part, f"{self._request.target.title} cuts only rectangles")
        if pieces and isinstance(part.spec, GameBox):
            pieces = [Piece(1, None, files.task.composer.box(part).for_press(pages.BLEED))]
        if not pieces or kit.problems.failed:
            return
        preflight.check(files, pieces, self._inks)
        made = self._pages(kit, part, pieces)
        faces = self._finished(made.faces, files)
        about = About.of(kit.spec, part.title)
        pdf = write_pdf(faces, about, dpi=kit.options.dpi, bleed=pages.BLEED, intent=self._intent)
        row = _row(files, made, pieces) | {"profile": self._inks.description}
        files.write(f"{part.name}.pdf", pdf.data, made.count, pdf.pages, order=row)
        self._rows.append(row)
        shown = {fingerprint(face): face for piece in pieces for face in piece.faces}
        self._proofs += proofs(
            files.task.composer.resources, part.title, [*shown.values()], self._inks
        )

    def _pages(self, kit: Kit, part: Part, pieces: list[Piece]) -> pages.Pages:
        sheet = self._request.punchboard
        if isinstance(part.spec, Document):
            return pages.book(part.spec, pieces, kit.holds(part.spec.two_sided))
        if isinstance(part.spec, GameBox):
            return pages.nets(pieces[0].faces)
        if sheet and part.spec.has_cards and pieces[0].front.kind != "rect":
            return pages.punchboards(pieces, sheet, part.name)
        return pages.single(pieces, backs_first=self._is_flat)

    def _finished(self, faces: list[Face], files: PartFiles) -> list[Face]:
        """A card's copies are one face, which is worked on once."""
        distinct = {id(face): face for face in faces}
        done = announced(
            overprinted(distinct.values(), self._inks), files.progress, files.task.label
        )
        if self._is_flat:
            done = (flattened(face, self._inks, files.kit.options.dpi) for face in done)
        finished = dict(zip(distinct, done, strict=True))
        return [finished[id(face)] for face in faces]

    def finish(self, kit: Kit, result: Result) -> None:
        if result.problems.failed or not self._rows:
            return
        if not kit.spec.date:
            message = f"{quoted(kit.spec.title)} has no date, so its files claim the year 2000"
            hint = "PDF/X must have one. Add it to kit.yaml, as in date: 2026-03-14."
            result.problems.notice("no-date", message, hint, kit.spec.place_of("title"))
        press = {"standard": self._intent.standard, "profile": self._inks.description}
        press |= {"limit": f"{self._inks.limit:.0%}", "first": "back" if self._is_flat else "front"}
        spec = Document(kind="document", body=_SHEET, style="designer-report")
        composer, part = Composer(kit), Part("order", spec)
        sides = impose(
            composer,
            part,
            composer.compose(part, files=[*self._rows, *self._earlier(result)], press=press),
        ).sides
        for name, title, faces in (
            (_SHEET_FILE, "Order", sides),
            (_PROOF_FILE, "Proof", self._proofs),
        ):
            pdf = write_pdf(faces, About.of(kit.spec, title), is_tagged=name == _SHEET_FILE)
            result.files.add(name, pdf.data, {"part": name})
            result.extras.append(Job(name, title, name, pdf.pages, 1))

    def _earlier(self, result: Result) -> list[dict[str, Any]]:
        """An export of some parts leaves the other files in the folder, so the sheet keeps them."""
        folder = self._request.out / result.files.folder
        manifest = None if result.files.is_whole else read_manifest(folder)
        return [
            entry["order"]
            for name, entry in (manifest.files.items() if manifest else ())
            if isinstance(entry.get("order"), dict)
            and name not in result.files.entries
            and (folder / name).exists()
        ]


def _row(files: PartFiles, made: pages.Pages, pieces: list[Piece]) -> dict[str, Any]:
    sizes = dict.fromkeys(Size(*face.box.grown(-pages.BLEED)[2:]) for face in made.faces)
    return {
        "file": files.task.path(f"{files.part.name}.pdf"),
        "title": files.part.title,
        "sizes": [f"{s.in_mm()} ({s.width / INCH:.3g} x {s.height / INCH:.3g} in)" for s in sizes],
        "pages": len(made.faces),
        "pieces": sum(piece.copies for piece in pieces),
        "piece": Size(*pieces[0].front.box[2:]).in_mm(),
        "count": made.count,
        "copies": job_copies(files.kit, files.part),
        "sides": made.sides,
        "form": made.form,
        "has_die": made.has_die,
    }
