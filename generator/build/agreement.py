"""Where a kit's documents speak of what its cards no longer have."""

import re
from collections.abc import Iterable, Sequence

from generator.build.result import Result
from generator.build.walk import Task
from generator.kit.loaded import Kit
from generator.kit.theme import load_theme
from generator.output.since.differences import Change
from generator.problems import Place, quoted
from generator.sources.identity import as_typed_anyhow, name_key, name_of
from generator.sources.values import folded, leaves

_SHORTEST_NAME = 3


def note_keywords(task: Task, result: Result) -> None:
    resources = task.composer.resources
    result.keywords_on_cards |= resources.keywords_on_cards
    result.keywords_in_documents = resources.keywords_in_documents | result.keywords_in_documents


def look_for_unused_keywords(kit: Kit, result: Result) -> None:
    """Call this only after every part has been composed."""
    lacking = result.keywords_in_documents.keys() - result.keywords_on_cards
    if not (lacking and _decks(kit)):
        return
    keywords = load_theme(kit).keywords
    # A layout with no Markdown prints the word too, only with no style.
    said = "\n".join(text for text in leaves(_decks(kit)) if isinstance(text, str))
    for name in sorted(lacking):
        if not _any_of([name, *keywords[name].also]).search(said):
            message = f"the keyword {quoted(name)} is in a document, but on no card"
            hint = "Take it out of the document, or use it on a card."
            kit.problems.warn("unused-keyword", message, hint, result.keywords_in_documents[name])


def look_for_old_names(kit: Kit, changes: Sequence[Change]) -> None:
    """Only a name that is typed in a document can be out of date."""
    records = (record for deck in _decks(kit) for record in deck if isinstance(record, dict))
    current = {name_of(record) for record in records if name_key(record)}
    for change in changes:
        old = change.card if change.kind == "removed" else change.former
        if len(old) < _SHORTEST_NAME or old in current:
            continue
        # "Spark Storm" is no mention of Spark.
        pattern = _any_of([old, *(name for name in current if old in name)])
        fate = "has gone" if change.kind == "removed" else f"is now {quoted(change.card)}"
        message = f"this still names the card {quoted(old)}, which {fate}"
        for origin in kit.evaluator.sources():
            for found in pattern.finditer(origin.text):
                if folded(found[0]) == folded(old):
                    place = Place(origin, origin.text.count("\n", 0, found.start()) + 1)
                    kit.problems.warn("old-name", message, "Rewrite it to match the deck.", place)


def _decks(kit: Kit) -> list[list[object]]:
    decks = (part for part in kit.parts.values() if part.spec.has_cards and part.readable)
    return [deck.printed for deck in decks]


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(as_typed_anyhow, longest_first))})(?!\w)")
