"""Which cards differ from an earlier output, by how they look and not by where they stand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from generator.compose.pieces import Card
from generator.manifest import read_manifest
from generator.problems import WrongCall, quoted, short_path


class Printed(NamedTuple):
    """A card as a manifest lists it."""

    number: int
    words: str
    look: str
    copies: int


def noted(cards: Iterable[Card], into: list[Printed]) -> Iterator[Card]:
    for card in cards:
        into.append(Printed(card.number, card.words, card.look, card.copies))
        yield card


def earlier_decks(since: Path, kit: str) -> dict[str, list[Printed]]:
    """`since` is an output folder, or the kit's own folder inside one."""
    for folder in (since / kit, since):
        try:
            manifest = read_manifest(folder)
            if manifest and manifest.files:
                entries = (entry for entry in manifest.files.values() if "cards" in entry)
                return {entry["part"]: list(map(_printed, entry["cards"])) for entry in entries}
        except (OSError, ValueError, TypeError, KeyError):
            break
    message = f"{quoted(short_path(since), 200)} holds no readable build of {kit}. Name its --out."
    raise WrongCall("--since", message)


def _printed(stored: Any) -> Printed:
    number, words, look, copies = stored
    return Printed(int(number), str(words), str(look), int(copies))


class Comparison:
    """Lets through the cards that the earlier deck lacks, and keeps those that it has spare."""

    def __init__(self, earlier: list[Printed]) -> None:
        self._earlier, self._spare = earlier, Counter[str]()
        for card in earlier:
            self._spare[card.look] += card.copies

    def new(self, cards: Iterable[Card]) -> Iterator[Card]:
        for card in cards:
            kept = min(card.copies, self._spare[card.look])
            self._spare[card.look] -= kept
            if kept < card.copies:
                yield card._replace(copies=card.copies - kept)

    def to_throw_away(self) -> Iterator[Printed]:
        spare = self._spare.copy()
        for card in self._earlier:
            if copies := min(card.copies, spare[card.look]):
                spare[card.look] -= copies
                yield card._replace(copies=copies)
