"""One kit's decks and boards, written for one target."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from generator.compose.pieces import Card
from generator.drawing import Face, text_lines
from generator.export import tabletop
from generator.export.file_names import FileNames
from generator.export.targets import DPI, Target
from generator.expressions.printing import joined
from generator.fingerprint import fingerprint
from generator.impose.printouts import Imposer
from generator.kit.loaded import Kit, Part
from generator.kit.model import Board, Deck
from generator.outcome import Made, Progress, announced
from generator.output import Stage
from generator.pdf.raster import as_png, pictures, with_bleed
from generator.pdf.writer import write_pdf
from generator.plan import Job, shelved
from generator.preparation import selected
from generator.problems import Place, WrongCall, quoted, suggest
from generator.sources.values import at_path, leaves, place_of
from generator.units import INCH, MM


@dataclass(frozen=True)
class Request:
    target: Target
    dpi: int = DPI
    name_from: str | None = None


def export_kit(request: Request, kit: Kit, stage: Stage, progress: Progress) -> Made:
    return _Exporter(kit, stage, request, progress).run()


class _Exporter:
    def __init__(self, kit: Kit, stage: Stage, request: Request, progress: Progress) -> None:
        self._kit, self._stage, self._progress = kit, stage, progress
        self._request, self._target = request, request.target
        self._imposer, self._folder = Imposer(kit), f"{kit.name}/{request.target.name}"
        self._made = Made.of(kit, stage.root / self._folder)
        self._warned: set[str] = set()

    def run(self) -> Made:
        parts = [part for part in selected(self._kit) if isinstance(part.spec, Deck | Board)]
        if not parts:
            raise WrongCall(
                "--only", "only decks and boards are exported. Build a document instead."
            )
        self._check_column(
            [part for part in parts if isinstance(part.spec, Deck) and part.readable]
        )
        for part in parts:
            with self._kit.problems.caught(part.spec.place):
                if isinstance(part.spec, Board):
                    self._board(part)
                else:
                    self._deck(part)
        return self._made

    def _check_column(self, decks: list[Part]) -> None:
        column = self._request.name_from
        if column and decks and not any(list(at_path(deck.data, column)) for deck in decks):
            keys = (
                key for deck in decks for r in deck.data[:1] if isinstance(r, dict) for key in r
            )
            message = f"no deck has a column {quoted(column)}. {suggest(column, keys)}"
            raise WrongCall("--name-from", message)

    def _deck(self, part: Part) -> None:
        cards = (self._reviewed(part, card) for card in self._imposer.cards(part))
        cards_done = announced(cards, self._progress, f"{self._kit.name}/{part.name}")
        if self._target.name == "tts":
            self._tabletop_deck(part, cards_done)
        elif self._target.name == "print-shop":
            sides = (s for c in cards_done for _ in range(c.copies) for s in (c.front, c.back) if s)
            self._pdf(part, sides, self._count(part))
        else:
            self._card_pictures(part, list(cards_done))

    def _board(self, part: Part) -> None:
        board = self._imposer.board(part)
        self._warn_if_unsafe(part, board, part.spec.place)
        if self._target.name == "print-shop":
            self._pdf(part, [board], 1)
        elif self._target.name == "tts":
            scale = tabletop.SHEET_PIXELS / max(board.width, board.height)
            url = self._picture(part, f"{part.name}.png", board.scaled(scale))
            self._json(part, tabletop.saved_board(part.title, url), 1)
        else:
            self._pictures(part, [([f"{part.name}.png"], board, 1)])

    def _count(self, part: Part) -> int:
        wanted = self._kit.options.cards
        pairs = zip(part.numbers, part.copies, strict=True)
        return sum(copies for number, copies in pairs if not wanted or number in wanted)

    def _reviewed(self, part: Part, card: Card) -> Card:
        for face in filter(None, (card.front, card.back)):
            self._warn_if_unsafe(part, face, place_of(card.record))
        return card

    def _warn_if_unsafe(self, part: Part, face: Face, place: Place | None) -> None:
        """Once for each part, or a badly placed number would be reported for every card."""
        zone = self._target.safe_zone
        if not zone or part.name in self._warned:
            return
        safe = face.box.grown(0.05 - zone)
        if line := next((n for n, box, _ in text_lines(face.items) if not safe.holds(box)), None):
            self._warned.add(part.name)
            self._kit.problems.warn(
                "safe-zone",
                f"in {quoted(part.name)}, {quoted(line.text)} is outside the safe zone of"
                f" {self._target.title}, and may be cut off",
                f"In the layout, keep text {zone / MM:.1f} mm inside the edge.",
                place,
            )

    def _card_pictures(self, part: Part, cards: list[Card]) -> None:
        names, column = FileNames(), self._request.name_from
        shares_a_back = len({fingerprint(card.back) for card in cards}) == 1
        files: list[tuple[list[str], Face, int]] = []
        if shares_a_back and (back := cards[0].back):
            files.append(([f"{part.name}/{names.claim('back')}.png"], back, 0))
        digits = max(3, len(str(max(part.numbers, default=0))))
        for card in cards:
            text = joined(leaves(list(at_path(card.record, column))), " ") if column else ""
            stems = [
                f"{part.name}/{names.claim(text or f'{card.number:0{digits}}', ('', '-back'))}"
                for _ in range(card.copies)
            ]
            files.append(([f"{stem}.png" for stem in stems], card.front, 1))
            if card.back and not shares_a_back:
                files.append(([f"{stem}-back.png" for stem in stems], card.back, 0))
        self._pictures(part, files)

    def _pictures(self, part: Part, files: list[tuple[list[str], Face, int]]) -> None:
        """Each face is drawn once, and written under each of its names."""
        if self._kit.problems.failed:
            return
        dpi, bleed = self._request.dpi, self._target.bleed
        drawn = pictures((with_bleed(face, bleed) for _, face, _ in files), dpi / INCH)
        done = announced(drawn, self._progress, f"{self._kit.name}/{part.name} pictures")
        for picture, (names, _, pieces) in zip(done, files, strict=True):
            data = as_png(picture, dpi)
            for name in names:
                self._write(part, name, data, pieces)

    def _tabletop_deck(self, part: Part, cards: Iterator[Card]) -> None:
        sheets: list[tuple[dict[str, Any], list[Card]]] = []
        while batch := list(islice(cards, tabletop.COLUMNS * tabletop.ROWS)):
            shape, stem = tabletop.sheet_shape(len(batch)), f"{part.name}/sheet-{len(sheets) + 1}"
            backs = [card.back or Face(*card.front.box[2:]) for card in batch]
            is_unique = len(set(map(fingerprint, backs))) > 1
            back = (
                tabletop.sheet_of(backs, *shape)
                if is_unique
                else tabletop.sheet_of(backs[:1], 1, 1)
            )
            fronts = tabletop.sheet_of([card.front for card in batch], *shape)
            sheet = {
                "FaceURL": self._picture(part, f"{stem}.png", fronts),
                "BackURL": self._picture(part, f"{stem}-back.png", back),
                "NumWidth": shape[0],
                "NumHeight": shape[1],
                "BackIsHidden": True,
                "UniqueBack": is_unique,
            }
            sheets.append((sheet, batch))
        if sheets:
            self._json(part, tabletop.saved_deck(part.title, sheets), self._count(part))

    def _picture(self, part: Part, name: str, face: Face) -> str:
        """A face that is measured in pixels. Returns the address that the file will have."""
        (picture,) = pictures([face], 1)
        return (self._made.folder / self._write(part, name, as_png(picture), 0)).as_uri()

    def _json(self, part: Part, saved: dict[str, Any], pieces: int) -> None:
        self._write(part, f"{part.name}.json", json.dumps(saved, indent=1).encode(), pieces)

    def _pdf(self, part: Part, faces: Iterable[Face], pieces: int) -> None:
        spec, bleed, name = self._kit.spec, self._target.bleed, shelved(part, f"{part.name}.pdf")
        with self._stage.create(self._folder, name, {"part": part.name}) as file:
            sides = (with_bleed(face, bleed) for face in faces)
            pages = write_pdf(
                file, sides, f"{spec.title}: {part.title}", spec.language, bleed=bleed
            )
        if pages:
            self._made.extras.append(Job(part.name, part.title, name, pages, pieces))

    def _write(self, part: Part, name: str, data: bytes, pieces: int) -> str:
        name = shelved(part, name)
        with self._stage.create(self._folder, name, {"part": part.name}) as file:
            file.write(data)
        self._made.extras.append(Job(part.name, part.title, name, 1, pieces))
        return name
