"""A part as the gallery shows it: each card, board or page, with its source and its problems."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import Any

from generator.build.walk import Task
from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.items import Face, text_lines
from generator.kit.loaded import Part
from generator.kit.models.parts import Deck
from generator.preview.design_screen.card_sources import CardSources, Source
from generator.preview.notes import for_designer, path_within, where
from generator.problems import Origin, Place, Problem, counted
from generator.sources.identity import Fields, name_of, paired
from generator.sources.values import is_scalar, leaves

_SEARCHED_CHARACTERS, _VALUES_COMPARED = 6000, 60
# These say that a card is unwanted or repeated, not that it is drawn wrongly.
_STILL_DRAWN = ("duplicate", "rule")


@dataclass(frozen=True)
class Tile:
    label: str
    # By fingerprint: the front, then any back.
    faces: dict[str, Face]
    words: str
    source: Source
    # What was typed for a card, by which it is known again when the rows around it move.
    fields: Fields | None = None
    copies: int = 1
    key: str = field(default_factory=lambda: secrets.token_hex(6))

    def holds(self, problem: Problem) -> bool:
        own, place = self.source.place, problem.place
        if self.fields is None or not (own and place and own.origin == place.origin):
            return False
        is_the_decks = problem.is_general and problem.code == "count"
        return any(place.line in lines for lines in self._lines) and not is_the_decks

    @cached_property
    def _lines(self) -> list[range]:
        return self.source.lines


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
        old, new = ([tile.fields or {} for tile in each.tiles] for each in (earlier, self))
        pairs = paired(old, new)
        # One that has been rewritten where it stands is still that card to the eye.
        rewritten = (
            set(range(len(old))).difference(pairs, pairs.values()) if len(old) == len(new) else ()
        )
        for was, index in (pairs | {index: index for index in rewritten}).items():
            before, tile = earlier.tiles[was], self.tiles[index]
            faces = before.faces if any(map(tile.holds, errors)) else tile.faces
            self.tiles[index] = replace(tile, key=before.key, faces=faces)

    def loose(self, problems: list[Problem]) -> list[Problem]:
        """Those that belong to no one card."""
        return [p for p in problems if not any(tile.holds(p) for tile in self.tiles)]

    def origin_of(self, tile: Tile) -> str:
        """In words, for a card of a deck that has no file of its own."""
        if not isinstance(deck := self.part.spec, Deck) or self.part.file:
            return ""
        rule = f"“{deck.records}” at {where(self.folder, deck.place_of('records'))}"
        typed = where(self.folder, tile.source.place)
        if not tile.source.records:
            return f"This card is worked out by {rule}, and has no record of its own."
        if tile.source.is_derived:
            return f"This card is worked out by {rule}, from {typed}. Other cards may use that too."
        return f"This card comes from {typed}, by way of {rule}."

    def as_json(self) -> dict[str, Any]:
        noun = self.part.spec.noun
        total = sum(tile.copies for tile in self.tiles)
        return {
            "name": self.part.name,
            "title": self.part.title,
            "noun": noun,
            "has_layout": self.part.spec.lies_flat,
            "summary": counted(len(self.tiles), noun)
            + f", {total} with copies" * (total != len(self.tiles)),
            "problems": [for_designer(self.folder, p) for p in self.loose(self.problems)],
            "pieces": [self._tile_json(tile) for tile in self.tiles],
        }

    def _tile_json(self, tile: Tile) -> dict[str, Any]:
        front, place = next(iter(tile.faces.values())), tile.source.place
        return {
            "key": tile.key,
            "label": tile.label,
            "faces": list(tile.faces),
            "size": [front.width, front.height],
            "words": tile.words,
            "name": name_of(tile.fields or {}),
            "copies": tile.copies,
            "source": where(self.folder, place),
            "file": path_within(self.folder, place.origin.path) if place else None,
            "line": place and place.line,
            "has_record": bool(tile.source.records),
            "origin": "" if tile.source.records else self.origin_of(tile),
            "problems": [for_designer(self.folder, p) for p in self.problems if tile.holds(p)],
        }


def tiles_of(task: Task) -> Iterator[Tile]:
    """Each as soon as it is composed. The sheets are imposed too, for the problems in that."""
    part, pieces, numbers = task.part, [], count(1)
    sources = CardSources(task.kit, part) if part.spec.has_cards else None
    for piece in task.compose():
        pieces.append(piece)
        if sources:
            yield _card_tile(piece, sources.of(piece.record))
        elif not part.spec.has_pages:
            place = Place(Origin(part.file)) if part.file else part.spec.place
            yield Tile(
                part.title, _by_fingerprint(*piece.faces), _words(piece.front), Source(place)
            )
        else:
            for page, source in zip(piece.faces, piece.sources, strict=True):
                yield Tile(
                    str(next(numbers)), _by_fingerprint(page), _words(page), Source(source())
                )
    printout = task.impose(iter(pieces))
    task.planned(printout, sum(1 for _ in printout.sides))


def _card_tile(card: Piece, source: Source) -> Tile:
    record = card.record if isinstance(card.record, dict) else {"text": card.record}
    fields = {
        str(key): " ".join(str(v) for v in islice(leaves(value), _VALUES_COMPARED) if is_scalar(v))
        for key, value in record.items()
    }
    faces, words = _by_fingerprint(*card.faces), _words(card.front)
    return Tile(str(card.number), faces, words, source, fields, card.copies)


def _by_fingerprint(*faces: Face) -> dict[str, Face]:
    return {fingerprint(face): face for face in faces}


def _words(face: Face) -> str:
    return " ".join(line.text for line, _, _ in text_lines(face.items))[:_SEARCHED_CHARACTERS]
