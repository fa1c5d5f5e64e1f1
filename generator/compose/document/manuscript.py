"""One filled-in document: its blocks, its outline, and where a fault in it was typed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from generator.compose.document.outline import Outline
from generator.compose.inline import dialect_of
from generator.compose.markdown.parser import parse
from generator.compose.markdown.tree import Block
from generator.compose.resources import Resources
from generator.expressions.filled import Filled
from generator.kit.models.theme import Style
from generator.problems import Place, Problem, Refusal, Severity, Unplaced


class Manuscript:
    def __init__(
        self, filled: Filled, resources: Resources, styles: dict[str, Style], page: Style
    ) -> None:
        self.filled, self._problems, self.dialect = (
            filled,
            resources.problems,
            dialect_of(resources),
        )
        self.lines = filled.text.split("\n")
        # The block that is being set.
        self.in_hand = Block("box", 0, 1)
        self.faults = 0
        self._trials: list[list[Refusal]] = []
        try:
            self.blocks = parse(filled.text, self.dialect, filled.has_statements)
        except Refusal as refusal:
            raise self.placed(refusal) from None
        self.outline = Outline(self.blocks, styles, bool(page.numbered), self.report)
        for label, note in self.outline.notes.items():
            if label in self.outline.mentions:
                continue
            self.in_hand = [*note.children, note][0]
            message = f"nothing refers to the footnote [^{label}], so it is not printed"
            self.say("warning", "footnote", message, f"Put [^{label}] in the text.", "")

    def place(self, culprit: str = "") -> Place | None:
        return self.filled.place(self.in_hand.line, culprit, self.in_hand.end)

    def typed_place(self, culprit: str) -> Place | None:
        return self.filled.typed_place(self.in_hand.line, culprit, self.in_hand.end)

    def placed(self, refusal: Refusal, block: Block | None = None) -> Refusal:
        block, culprit = block or self.in_hand, ""
        line, end = block.line, block.end
        if isinstance(refusal, Unplaced):
            culprit = refusal.culprit
            line, end = (line, end) if refusal.line is None else (refusal.line, refusal.line + 1)
        return refusal.at(self.filled.place(line, culprit, end))

    def report(self, refusal: Refusal, block: Block | None = None) -> None:
        self.faults += 1
        if self._trials:
            self._trials[-1].append(refusal)
        else:
            self._problems.record(self.placed(refusal, block))

    def say(self, severity: Severity, code: str, message: str, hint: str, culprit: str) -> None:
        if not self._trials or code != "wide-code":
            self._problems.add(Problem(code, message, hint, self.place(culprit), severity))

    def excuse_if_lone(self, refusal: Unplaced, outcome: str, severity: Severity) -> None:
        """Reports the fault; in a lone file, written for the screen, at `severity` instead."""
        if not self.dialect.is_lone:
            return self.report(refusal)
        problem = self.placed(refusal).problem
        self._problems.add(
            replace(problem, message=f"{problem.message}, {outcome}", severity=severity)
        )

    @contextmanager
    def trying(self) -> Iterator[list[Refusal]]:
        """Collects faults without reporting them, for a caller that has a fallback."""
        self._trials.append(faults := list[Refusal]())
        try:
            yield faults
        finally:
            self._trials.pop()
