"""Which pieces differ from an earlier output, by how they look and not by where they stand."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from generator.compose.pieces import Piece
from generator.drawing import fingerprint
from generator.output.manifest import Entry, Manifest, owner_of, read_manifest
from generator.output.since.differences import fields_of
from generator.output.since.format_1 import first_fingerprint
from generator.problems import WrongCall, quoted, short_path
from generator.sources.identity import Fields, name_of


class Printed(NamedTuple):
    """A piece as a manifest lists it."""

    number: int
    words: str
    look: str
    copies: int


class Comparison:
    """Lets through the pieces that the earlier part lacks, and notes them all for the next run."""

    def __init__(
        self, earlier: Sequence[Printed] = (), look_of: Callable[[Piece], str] = attrgetter("look")
    ) -> None:
        self._earlier, self._look_of, self._spare = earlier, look_of, Counter[str]()
        self._seen: list[Printed] = []
        # Of each card that has a record in a data file, the fields that print.
        self.records: list[dict[str, Any]] = []
        for piece in earlier:
            self._spare[piece.look] += piece.copies

    def new(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        for piece in pieces:
            self._seen.append(Printed(piece.number, piece.words, piece.look, piece.copies))
            self.records += [] if piece.shown is None else [piece.shown]
            look = self._look_of(piece)
            if kept := min(piece.copies, self._spare.get(look, 0)):
                self._spare[look] -= kept
            if kept < piece.copies:
                yield replace(piece, copies=piece.copies - kept) if kept else piece

    def to_throw_away(self) -> Iterator[Printed]:
        spare = self._spare.copy()
        for piece in self._earlier:
            if copies := min(piece.copies, spare[piece.look]):
                spare[piece.look] -= copies
                yield piece._replace(copies=copies)

    def as_entry(self) -> Entry:
        return {"fingerprint": fingerprint.VERSION, "cards": self._seen}


@dataclass(frozen=True)
class EarlierOutput:
    manifest: Manifest = field(default_factory=Manifest)
    # By class and part: the pieces, and the version of their fingerprints.
    parts: dict[tuple[str, str], tuple[list[Printed], int]] = field(default_factory=dict)
    # By class and part, where the manifest has them: a deck's records, and any part's copies.
    records: dict[tuple[str, str], list[Fields]] = field(default_factory=dict)
    copies: dict[tuple[str, str], int] = field(default_factory=dict)

    def comparison(self, owner: tuple[str, str], large_print: bool) -> Comparison:
        pieces, version = self.parts.get(owner, ([], fingerprint.VERSION))
        if version == 1:
            return Comparison(pieces, partial(first_fingerprint, is_enlarged=large_print))
        if fingerprint.OLDEST <= version < fingerprint.VERSION:
            return Comparison(pieces, lambda p: fingerprint.fingerprint(*p.faces, version=version))
        return Comparison(pieces)

    @property
    def lists_every_part(self) -> bool:
        """Manifests that list no copies list only decks, and perhaps the students' sheets."""
        return bool(self.copies)


def _pieces_in(entry: Entry) -> list[Printed]:
    pieces, records = list(map(_printed, entry["cards"])), entry.get("records", ())
    if "copies" in entry or len(records) != len(pieces):
        return pieces
    # Older manifests named a card by its first text, which may be its type, so rename the cards.
    names = (name_of(fields_of(record)) for record in records)
    return [piece._replace(words=name) for piece, name in zip(pieces, names, strict=True)]


def earlier_output(since: Path, kit: str) -> EarlierOutput:
    """`since` is an output folder, or the kit's own folder inside one."""
    for folder in (since / kit, since):
        try:
            manifest = read_manifest(folder)
            if manifest and (manifest.files or manifest.rounds):
                # A whole part that was built into the folder wins over a round of changes.
                entries = [e for e in (*manifest.rounds, *manifest.files.values()) if "cards" in e]
                parts = {
                    owner_of(entry): (
                        _pieces_in(entry),
                        int(entry.get("fingerprint", 1)),
                    )
                    for entry in entries
                }
                records = {
                    owner_of(entry): list(map(fields_of, entry["records"]))
                    for entry in entries
                    if "records" in entry
                }
                copies = {owner_of(e): int(e["copies"]) for e in entries if "copies" in e}
                return EarlierOutput(manifest, parts, records, copies)
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            break
    message = f"{quoted(short_path(since), 200)} holds no readable build of {kit}. Name its --out."
    raise WrongCall("--since", message)


def _printed(stored: Any) -> Printed:
    number, words, look, copies = stored
    return Printed(int(number), str(words), str(look), int(copies))
