"""Where a word may be divided between lines, and the parts that it then has."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from generator.drawing.items import Face, Run
from generator.text.line_breaks import PICTURE
from generator.text.words import SOFT_HYPHEN, Mark, Span, Word

_LETTERS = re.compile(rf"(?:[^\W\d_]|{SOFT_HYPHEN})+")
# With nothing but punctuation around it, so that no address or file name is divided.
_ORDINARY = re.compile(r"\W*([^\W\d_]+(?:[-/][^\W\d_]+)*)(?:['’]\w+)?\W*")
_SHORTEST, _LEAST_BEFORE, _LEAST_AFTER = 6, 2, 3
# These languages capitalise every noun, so a capital does not indicate a name.
_CAPITAL_NOUNS = ("de", "lb")


def rules_file(language: str) -> Path | None:
    import pyphen

    # The British rules divide by roots, as in "oppon-ent", which puzzles most readers.
    known = pyphen.language_fallback("en-US" if language.lower() == "en" else language)
    return Path(pyphen.LANGUAGES[known]) if known else None


@cache
def _patterns(language: str) -> Any:
    import pyphen

    path = rules_file(language)
    return path and pyphen.Pyphen(path, left=_LEAST_BEFORE, right=_LEAST_AFTER)


class Hyphenator:
    """A language's rules. The words of `names` stay whole."""

    def __init__(self, language: str, names: Iterable[str]) -> None:
        self.patterns = _patterns(language)
        self._names = {word for name in names for word in _LETTERS.findall(name)}
        self._has_capital_nouns = language.lower().partition("-")[0] in _CAPITAL_NOUNS
        self.points: dict[Word, Sequence[int]] = {}
        self.parts: dict[tuple[Word, int, int | None], Word] = {}

    def points_in(self, text: str) -> list[int]:
        if not (found := _ORDINARY.fullmatch(text)) or len(word := found[1]) < _SHORTEST:
            return []
        is_common = word.islower() or (self._has_capital_nouns and word.istitle())
        if not is_common or not self._names.isdisjoint(re.split("[-/]", word)):
            return []
        if not word.isalpha():
            inner = [at for at in range(2, len(word) - 1) if word[at - 1] in "-/"]
        else:
            # A point with data changes the spelling, as in old German "Zuk-ker".
            inner = [at for at in self.patterns.positions(word) if not at.data]
        return [found.start(1) + at for at in inner]


class Divider:
    """For one paragraph's words. Points count the letters of a word."""

    def __init__(self, spans: Sequence[Span], hyphenator: Hyphenator | None) -> None:
        self._spans, self._hyphenator = spans, hyphenator
        self._parts = hyphenator.parts if hyphenator else {}
        self._typed: dict[str, list[int]] = {}
        if SOFT_HYPHEN in (text := "".join(span.text for span in spans)):
            for word in (word for word in _LETTERS.findall(text) if SOFT_HYPHEN in word[1:-1]):
                ats = [at for at, sign in enumerate(word) if sign == SOFT_HYPHEN]
                whole = word.replace(SOFT_HYPHEN, "")
                points = {at - earlier for earlier, at in enumerate(ats)} - {0, len(whole)}
                self._typed[whole] = sorted(points)

    def typed_points(self, word: Word) -> Sequence[int]:
        """The positions of the soft hyphens that were typed in the word."""
        found = _LETTERS.finditer(_shown(word)) if self._typed else ()
        return [each.start() + at for each in found for at in self._typed.get(each[0], ())]

    def points(self, word: Word) -> Sequence[int]:
        if self._typed and (typed := self.typed_points(word)):
            return typed
        if not (rules := self._hyphenator):
            return ()
        if word not in rules.points:
            is_code = any(self._spans[mark.span].is_code for mark in word.marks)
            rules.points[word] = () if is_code else rules.points_in(_shown(word))
        return rules.points[word]

    def part(self, word: Word, start: int, end: int | None) -> Word:
        """A slice of the word, ending in a hyphen unless it runs to the word's end."""
        if not start and end is None:
            return word
        if (part := self._parts.get((word, start, end))) is None:
            part = self._parts[word, start, end] = self._part(word, start, end)
        return part

    def _part(self, word: Word, start: int, end: int | None) -> Word:
        marked: list[tuple[Run | Face, Mark]] = []
        whole, at, shown = _shown(word), 0, len(word.fragments) - word.spaces
        stop = len(whole) if end is None else end
        for fragment, mark in zip(word.fragments[:shown], word.marks, strict=False):
            after = at + (len(fragment.text) if isinstance(fragment, Run) else 1)
            text = whole[max(at, start) : min(after, stop)]
            if text and end is not None and after >= end and text[-1] not in "-/":
                text += "-"
            if text and isinstance(fragment, Run):
                marked += [(run, mark) for run in self._spans[mark.span].shaper.shape(text)]
            elif text:
                marked.append((fragment, mark))
            at = after
        fragments, marks = zip(*marked, strict=True)
        width = sum(fragment.width for fragment in fragments)
        if end is not None:
            return Word(
                f"{whole[start:end]}-", fragments, marks, 0, width, 0, False, is_divided=True
            )
        fragments, marks = (*fragments, *word.fragments[shown:]), (*marks, *word.marks[shown:])
        return Word(
            whole[start:], fragments, marks, word.spaces, width, word.space_width, word.ends_line
        )


def _shown(word: Word) -> str:
    """The word's text without trailing space, or "" if right-to-left, which is never divided."""
    if any(mark.level for mark in word.marks):
        return ""
    fragments = word.fragments[: len(word.fragments) - word.spaces]
    return "".join(each.text if isinstance(each, Run) else PICTURE for each in fragments)
