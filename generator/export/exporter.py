"""One kit's decks and boards, written for one target."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from generator.build.calls import is_selected
from generator.build.loading import check_kits, load_kits
from generator.build.plan import Job, Plan
from generator.build.result import Progress, Result, announced
from generator.build.walk import Step, walk
from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.items import Face, text_lines
from generator.export import tabletop
from generator.export.targets import Target
from generator.expressions.printing import joined
from generator.kit.file_names import FileNames
from generator.kit.folders import kit_name
from generator.kit.loaded import Kit, Part
from generator.kit.model import Board, Deck
from generator.options import Options
from generator.output.file_set import SpooledFileSet
from generator.pdf.raster import pictures, with_bleed
from generator.pdf.writer import write_pdf
from generator.problems import WrongCall, quoted, suggest
from generator.sources.values import at_path, leaves, place_of
from generator.units import INCH, MM


@dataclass(frozen=True)
class Request:
    target: Target
    # Where the files will be, for those that name each other.
    out: Path
    scratch: BinaryIO
    name_from: str | None = None


def export_kit(request: Request, path: Path, options: Options, progress: Progress) -> Result:
    folder = f"{kit_name(path)}/{request.target.name}"
    result = Result(kit_name(path), SpooledFileSet(folder, options.is_whole, request.scratch))
    with result.problems.caught_with_system_faults():
        kits = load_kits(path, options, result.problems)
        check_kits(kits)
        result.describe(kits)
        _check_request(request, [p for p in kits[0].parts.values() if _is_exported(kits[0], p)])
        for step in walk(kits, Plan(kits), _is_exported):
            with step.caught():
                _Exporter(step, request, result, progress).export()
    return result


def _is_exported(kit: Kit, part: Part) -> bool:
    return isinstance(part.spec, Deck | Board) and is_selected(kit, part)


def _check_request(request: Request, parts: list[Part]) -> None:
    if not parts:
        raise WrongCall("--only", "only decks and boards are exported. Build a document instead.")
    column = request.name_from
    decks = [part for part in parts if isinstance(part.spec, Deck) and part.readable]
    if column and decks and not any(list(at_path(deck.data, column)) for deck in decks):
        keys = (key for deck in decks for r in deck.data[:1] if isinstance(r, dict) for key in r)
        message = f"no deck has a column {quoted(column)}. {suggest(column, keys)}"
        raise WrongCall("--name-from", message)


class _Exporter:
    """Writes one part's files."""

    def __init__(self, step: Step, request: Request, result: Result, progress: Progress) -> None:
        self._step, self._kit, self._part = step, step.kit, step.part
        self._request, self._target = request, request.target
        self._result, self._progress, self._has_warned = result, progress, False

    def export(self) -> None:
        pieces = map(self._reviewed, self._step.compose())
        if isinstance(self._part.spec, Board):
            self._board(next(pieces).front)
        else:
            self._deck(announced(pieces, self._progress, self._step.label))

    def _deck(self, cards: Iterator[Piece]) -> None:
        if self._target.name == "tts":
            self._tabletop_deck(cards)
        elif self._target.name == "print-shop":
            self._pdf((s for card in cards for s in card.faces * card.copies), self._count())
        else:
            self._card_pictures(list(cards))

    def _board(self, board: Face) -> None:
        part = self._part
        if self._target.name == "print-shop":
            self._pdf([board], 1)
        elif self._target.name == "tts":
            scale = tabletop.SHEET_PIXELS / max(board.width, board.height)
            url = self._picture(f"{part.name}.png", board.scaled(scale))
            self._json(tabletop.saved_board(part.title, url), 1)
        else:
            self._pictures([([f"{part.name}.png"], board, 1)])

    def _count(self) -> int:
        wanted = self._kit.options.cards
        pairs = zip(self._part.numbers, self._part.copies, strict=True)
        return sum(copies for number, copies in pairs if not wanted or number in wanted)

    def _reviewed(self, piece: Piece) -> Piece:
        """Warns once for each part, or a badly placed number would be reported for every card."""
        zone = self._target.safe_zone
        if self._has_warned or not zone:
            return piece
        safe = piece.front.box.grown(0.05 - zone)
        lines = (found for face in piece.faces for found in text_lines(face.items))
        if line := next((line for line, box, _ in lines if not safe.holds(box)), None):
            self._has_warned = True
            self._kit.problems.warn(
                "safe-zone",
                f"in {quoted(self._part.name)}, {quoted(line.text)} is outside the safe zone of"
                f" {self._target.title}, and may be cut off",
                f"In the layout, keep text {zone / MM:.1f} mm inside the edge.",
                place_of(piece.record) or self._part.spec.place,
            )
        return piece

    def _card_pictures(self, cards: list[Piece]) -> None:
        names, column = FileNames(), self._request.name_from
        shares_a_back = len({fingerprint(card.back) for card in cards}) == 1
        files: list[tuple[list[str], Face, int]] = []
        if shares_a_back and (back := cards[0].back):
            files.append(([f"{self._part.name}/{names.claim('back')}.png"], back, 0))
        digits = max(3, len(str(max(self._part.numbers, default=0))))
        for card in cards:
            text = joined(leaves(list(at_path(card.record, column))), " ") if column else ""
            number = f"{card.number:0{digits}}"
            stems = [
                f"{self._part.name}/{names.claim(text or number, ('', '-back'))}"
                for _ in range(card.copies)
            ]
            files.append(([f"{stem}.png" for stem in stems], card.front, 1))
            if card.back and not shares_a_back:
                files.append(([f"{stem}-back.png" for stem in stems], card.back, 0))
        self._pictures(files)

    def _pictures(self, files: list[tuple[list[str], Face, int]]) -> None:
        """Each face is drawn once, and written under each of its names."""
        if self._kit.problems.failed:
            return
        dpi, bleed = self._kit.options.dpi, self._target.bleed
        drawn = pictures((with_bleed(face, bleed) for _, face, _ in files), dpi / INCH, dpi)
        done = announced(drawn, self._progress, f"{self._step.label} pictures")
        for data, (names, _, pieces) in zip(done, files, strict=True):
            for name in names:
                self._write(name, data, pieces)

    def _tabletop_deck(self, cards: Iterator[Piece]) -> None:
        sheets: list[tuple[dict[str, Any], list[Piece]]] = []
        while batch := list(islice(cards, tabletop.COLUMNS * tabletop.ROWS)):
            shape, stem = (
                tabletop.sheet_shape(len(batch)),
                f"{self._part.name}/sheet-{len(sheets) + 1}",
            )
            backs = [card.back or Face(*card.front.box[2:]) for card in batch]
            is_unique = len(set(map(fingerprint, backs))) > 1
            back = (
                tabletop.sheet_of(backs, *shape)
                if is_unique
                else tabletop.sheet_of(backs[:1], 1, 1)
            )
            fronts = tabletop.sheet_of([card.front for card in batch], *shape)
            sheet = {
                "FaceURL": self._picture(f"{stem}.png", fronts),
                "BackURL": self._picture(f"{stem}-back.png", back),
                "NumWidth": shape[0],
                "NumHeight": shape[1],
                "BackIsHidden": True,
                "UniqueBack": is_unique,
            }
            sheets.append((sheet, batch))
        if sheets:
            self._json(tabletop.saved_deck(self._part.title, sheets), self._count())

    def _picture(self, name: str, face: Face) -> str:
        """A face that is measured in pixels. Returns the address that the file will have."""
        (picture,) = pictures([face], 1)
        path = self._write(name, picture, 0)
        return (self._request.out / self._result.files.folder / path).as_uri()

    def _json(self, saved: dict[str, Any], pieces: int) -> None:
        self._write(f"{self._part.name}.json", json.dumps(saved, indent=1).encode(), pieces)

    def _pdf(self, faces: Iterable[Face], pieces: int) -> None:
        spec, part, bleed = self._kit.spec, self._part, self._target.bleed
        sides = (with_bleed(face, bleed) for face in faces)
        pdf = write_pdf(
            sides, f"{spec.title}: {part.title}", spec.language, None, self._kit.options.dpi, bleed
        )
        self._write(f"{part.name}.pdf", pdf.data, pieces, pdf.pages)

    def _write(self, name: str, data: bytes, pieces: int, pages: int = 1) -> str:
        part, path = self._part, self._step.path(name)
        self._result.files.add(path, data, {"part": part.name})
        if pages:
            job = Job(part.name, part.title, path, pages, pieces, class_name=self._step.class_name)
            self._result.extras.append(job)
        return path
