"""Quoted pages and numbers. A document is set again until all that it quotes is true."""

from collections.abc import Sequence
from typing import Any

from generator.compose.document.breaks import Column
from generator.compose.document.manuscript import Manuscript
from generator.compose.document.strips import tags_of
from generator.compose.document.tags import Anchor, Term
from generator.compose.resources import Resources
from generator.expressions.printing import Quoted, bare_text
from generator.problems import Place, quoted, suggest


class References:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self.forget()

    def forget(self) -> None:
        """Each record has pages of its own."""
        # As they were when the document was last set.
        self.pages: dict[str, int] = {}
        self.terms: dict[str, list[int]] = {}
        self._numbers: dict[str, str] = {}
        # By function and anchor: the answer that was given, and where it was first asked for.
        self._given: dict[tuple[str, str], tuple[str, Place | None]] = {}
        # If there is an index, the words that it has beside keywords and marked words.
        self.index_words: list[str] | None = None

    @property
    def are_used(self) -> bool:
        return bool(self._given) or self.index_words is not None

    def page_of(self, anchor: Any) -> Quoted:
        return self._quote("page_of", bare_text(anchor).removeprefix("#"))

    def number_of(self, anchor: Any) -> Quoted:
        return self._quote("number_of", bare_text(anchor).removeprefix("#"))

    def _quote(self, function: str, anchor: str) -> Quoted:
        answer = Quoted(self._answer(function, anchor))
        answer.anchor = anchor
        if (function, anchor) not in self._given:
            self._given[function, anchor] = answer, self._resources.evaluator.running_line()
        return answer

    def _answer(self, function: str, anchor: str) -> str:
        return str((self.pages if function == "page_of" else self._numbers).get(anchor) or 0)

    def settle(self, manuscript: Manuscript, pages: Sequence[Column]) -> bool:
        """Records where each anchor landed. True if the references just printed were correct."""
        earlier, self.terms = self.terms, {}
        self.pages, self._numbers = {}, manuscript.outline.anchors
        for number, page in enumerate(pages, 1):
            for tag in tags_of([*page.strips, *page.notes]):
                if isinstance(tag, Anchor):
                    self.pages.setdefault(tag.name, number)
                elif isinstance(tag, Term) and self.index_words is not None:
                    self.terms.setdefault(tag.words, []).append(number)
        given, self._given = self._given, {}
        is_settled = all(said == self._answer(*key) for key, (said, _) in given.items())
        if is_settled := is_settled and earlier == self.terms:
            for (function, anchor), (said, place) in given.items():
                if said == "0" and not (manuscript.faults and anchor in self._numbers):
                    self._refuse(function, anchor, place or manuscript.filled.place(0))
        return is_settled

    def _refuse(self, function: str, anchor: str, place: Place | None) -> None:
        if anchor not in self._numbers:
            message = f"nothing in this document has the anchor {quoted(anchor)}"
            hint = f"{suggest(anchor, filter(None, self._numbers))} An anchor is written {{#name}}."
        elif function == "number_of":
            message = f"the anchor {quoted(anchor)} is on nothing that has a number"
            hint = 'Put it on a figure or a numbered entry, or give its style "numbered: true".'
        else:
            message, hint = f"the anchor {quoted(anchor)} is on no page", "Put it on some words."
        self._resources.problems.error("reference", message, hint, place)
