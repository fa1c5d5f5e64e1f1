"""A part as the gallery shows it: each card, board or page, with its source and its problems."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import count, islice
from pathlib import Path
from typing import Any

from generator.build.walk import Step
from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.items import Face, text_lines
from generator.kit.loaded import Part
from generator.kit.model import Deck, Document
from generator.preview.notes import for_designer, path_within, where
from generator.problems import Origin, Place, Problem, counted
from generator.sources.values import is_scalar, leaves, place_of

_SEARCHED_CHARACTERS, _VALUES_COMPARED = 6000, 60
# These say that a card is unwanted or repeated, not that it is drawn wrongly.
_STILL_DRAWN = ("duplicate", "rule")
_keys = count(1)


@dataclass(frozen=True)
class Tile:
    label: str
    # By fingerprint: the front, then any back.
    faces: dict[str, Face]
    words: str
    place: Place | None
    # What was typed for it, by which it is known again when the rows around it move.
    content: str = ""
    # The last line of its record; 0 for what has no record.
    last_line: int = 0
    copies: int = 1
    key: int = field(default_factory=_keys.__next__)

    def holds(self, problem: Problem) -> bool:
        own, place = self.place, problem.place
        if not (own and own.line and place and place.line and own.origin == place.origin):
            return False
        is_the_decks = problem.is_general and problem.code == "count"
        return own.line <= place.line <= self.last_line and not is_the_decks


@dataclass
class Snapshot:
    part: Part
    folder: Path
    tiles: list[Tile] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    version: int = 0

    def follow(self, earlier: "Snapshot | None", is_broken: bool) -> None:
        """Each card keeps its key, and one with an error its last picture. If broken, all do."""
        if not earlier:
            return
        if is_broken and earlier.tiles:
            self.tiles = earlier.tiles
            return
        errors = [p for p in self.problems if p.severity == "error" and p.code not in _STILL_DRAWN]
        old, new = ([tile.content for tile in each.tiles] for each in (earlier, self))
        for _, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            for before, index in zip(earlier.tiles[a:b], range(c, d), strict=False):
                tile = self.tiles[index]
                faces = before.faces if any(map(tile.holds, errors)) else tile.faces
                self.tiles[index] = replace(tile, key=before.key, faces=faces)

    def loose(self, problems: list[Problem]) -> list[Problem]:
        """Those that belong to no one card."""
        return [p for p in problems if not any(tile.holds(p) for tile in self.tiles)]

    def as_json(self) -> dict[str, Any]:
        noun = {"deck": "card", "document": "page"}.get(self.part.spec.kind, "board")
        total = sum(tile.copies for tile in self.tiles)
        return {
            "name": self.part.name,
            "title": self.part.title,
            "noun": noun,
            "summary": counted(len(self.tiles), noun)
            + f", {total} with copies" * (total != len(self.tiles)),
            "problems": [for_designer(self.folder, p) for p in self.loose(self.problems)],
            "pieces": [self._tile_json(tile) for tile in self.tiles],
        }

    def _tile_json(self, tile: Tile) -> dict[str, Any]:
        front, place = next(iter(tile.faces.values())), tile.place
        return {
            "key": tile.key,
            "label": tile.label,
            "faces": list(tile.faces),
            "size": [front.width, front.height],
            "words": tile.words,
            "copies": tile.copies,
            "source": where(self.folder, place),
            "file": path_within(self.folder, place.origin.path) if place else None,
            "line": place and place.line,
            "lines": [place.line, tile.last_line] if place and tile.last_line else None,
            "problems": [for_designer(self.folder, p) for p in self.problems if tile.holds(p)],
        }


def tiles_of(step: Step) -> Iterator[Tile]:
    """Each as soon as it is composed. The sheets are imposed too, for the problems in that."""
    part, pieces, numbers = step.part, [], count(1)
    for piece in step.compose():
        pieces.append(piece)
        if isinstance(part.spec, Deck):
            yield card_tile(piece)
        elif not isinstance(part.spec, Document):
            place = Place(Origin(part.file)) if part.file else part.spec.place
            yield Tile(part.title, _by_fingerprint(*piece.faces), _words(piece.front), place)
        else:
            for page, source in zip(piece.faces, piece.sources, strict=True):
                yield Tile(str(next(numbers)), _by_fingerprint(page), _words(page), source())
    printout = step.impose(iter(pieces))
    step.planned(printout, sum(1 for _ in printout.sides))


def record_lines(record: Any) -> tuple[int, int]:
    """The first and last line of a record; zeros for one that was never typed."""
    if not (place := place_of(record)) or not place.line:
        return 0, 0
    places = map(place_of, islice(leaves(record), _VALUES_COMPARED))
    lines = (each.line or 0 for each in places if each and each.origin == place.origin)
    return place.line, max([place.line, *lines])


def card_tile(card: Piece) -> Tile:
    content = "\n".join(
        str(v) for v in islice(leaves(card.record), _VALUES_COMPARED) if is_scalar(v)
    )
    faces, words = _by_fingerprint(*card.faces), _words(card.front)
    last_line = record_lines(card.record)[1]
    return Tile(
        str(card.number), faces, words, place_of(card.record), content, last_line, card.copies
    )


def _by_fingerprint(*faces: Face) -> dict[str, Face]:
    return {fingerprint(face): face for face in faces}


def _words(face: Face) -> str:
    return " ".join(line.text for line, _, _ in text_lines(face.items))[:_SEARCHED_CHARACTERS]
