"""A part as the gallery shows it: each card, board or page, with its source and its problems."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.build.walk import Step
from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.items import Face, text_lines
from generator.kit.loaded import Part
from generator.kit.model import Board, Deck
from generator.problems import Origin, Place, Problem, counted
from generator.sources.values import leaves, place_of

_SEARCHED_CHARACTERS = 6000


@dataclass(frozen=True)
class Tile:
    label: str
    # By fingerprint: the front, then any back.
    faces: dict[str, Face]
    words: str
    place: Place | None
    # The last line of its record; 0 for what has no record.
    last_line: int = 0

    def holds(self, place: Place | None) -> bool:
        own = self.place
        if not (own and own.line and place and place.line and own.origin == place.origin):
            return False
        return own.line <= place.line <= self.last_line


@dataclass
class Snapshot:
    part: Part
    pieces: list[Tile] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    version: int = 0

    def keep_last_good(self, earlier: "Snapshot | None") -> None:
        """A card with an error keeps its last picture; an error elsewhere keeps them all."""
        errors = [problem.place for problem in self.problems if problem.severity == "error"]
        if not earlier or not errors:
            return
        if not all(any(piece.holds(place) for piece in self.pieces) for place in errors):
            self.pieces = earlier.pieces or self.pieces
            return
        before = {piece.label: piece.faces for piece in earlier.pieces}
        self.pieces = [
            replace(piece, faces=before.get(piece.label, piece.faces))
            if any(map(piece.holds, errors))
            else piece
            for piece in self.pieces
        ]

    def as_json(self) -> dict[str, Any]:
        loose = [p for p in self.problems if not any(each.holds(p.place) for each in self.pieces)]
        noun = {"deck": "card", "document": "page"}.get(self.part.spec.kind, "board")
        return {
            "name": self.part.name,
            "title": self.part.title,
            "noun": noun,
            "summary": counted(len(self.pieces), noun),
            "problems": list(map(problem_json, loose)),
            "pieces": [self._piece_json(piece) for piece in self.pieces],
        }

    def _piece_json(self, piece: Tile) -> dict[str, Any]:
        front, place = next(iter(piece.faces.values())), piece.place
        return {
            "label": piece.label,
            "faces": list(piece.faces),
            "size": [front.width, front.height],
            "words": piece.words,
            "source": _short(place),
            "problems": [problem_json(p) for p in self.problems if piece.holds(p.place)],
        }


def _short(place: Place | None) -> str:
    return f"{place.origin.path.name}{f':{place.line}' if place.line else ''}" if place else ""


def problem_json(problem: Problem) -> dict[str, object]:
    source = problem.place.source_line.strip()[:200] if problem.place else ""
    return problem.as_json() | {"where": _short(problem.place), "source": source}


def tiles_of(step: Step) -> Iterator[Tile]:
    """Each as soon as it is composed. The sheets are imposed too, for the problems in that."""
    part, pieces = step.part, []
    for piece in step.compose():
        pieces.append(piece)
        if isinstance(part.spec, Deck):
            yield _card_tile(piece)
        elif isinstance(part.spec, Board):
            faces = _by_fingerprint(piece.front)
            yield Tile(part.title, faces, _words(piece.front), _file_place(part.file))
        else:
            before = sum(len(each.faces) for each in pieces[:-1])
            for number, page in enumerate(piece.faces, before + 1):
                place = _file_place(Path(part.spec.body))
                yield Tile(str(number), _by_fingerprint(page), _words(page), place)
    printout = step.impose(iter(pieces))
    step.planned(printout, sum(1 for _ in printout.sides))


def _card_tile(card: Piece) -> Tile:
    place, faces = place_of(card.record), _by_fingerprint(*card.faces)
    lines = (each.line or 0 for each in map(place_of, leaves(card.record)) if each)
    own_lines = [n for n in lines if place and n >= (place.line or 0)]
    return Tile(str(card.number), faces, _words(card.front), place, max(own_lines, default=0))


def _file_place(path: Path | None) -> Place | None:
    return Place(Origin(path)) if path else None


def _by_fingerprint(*faces: Face | None) -> dict[str, Face]:
    return {fingerprint(face): face for face in faces if face}


def _words(face: Face) -> str:
    return " ".join(line.text for line, _, _ in text_lines(face.items))[:_SEARCHED_CHARACTERS]
