"""Filters that pick from a text or a list, whatever its case and spacing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from generator.expressions.meanings import meaning
from generator.expressions.printing import as_text, bare_text
from generator.expressions.vocabulary import FILTERS

# Japanese writes its small words in hiragana, so they part the others as spaces would.
_HIRAGANA = "[\u3041-\u3096]"
# A run as wide as this is a clause of a language without spaces.
_CLAUSE_WIDTH = 20
_LETTERS_PER_STEP = 50
_LONGEST_OPENING = 6


class Picking:
    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend

    def telling_words(self, text: Any, count: int, common: Iterable[Any] = ()) -> list[str]:
        """The longest words, which tend to say the most. Equals keep the order of the text."""
        words = FILTERS["words"](re.sub(_HIRAGANA, " ", bare_text(text)))
        common = FILTERS["words"](common) if isinstance(common, str) else common
        telling = [word for word in self.other_than(words, *common) if not _is_clause(word)]
        return sorted(telling, key=len, reverse=True)[: max(count, 0)]

    def other_than(self, values: Iterable[Any], *unwanted: Any) -> list[Any]:
        """The values not in `unwanted`, without duplicates. The first spelling of each is kept."""
        seen, kept = set(map(self._key, unwanted)), []
        for value in values:
            if (key := self._key(value)) not in seen:
                seen.add(key)
                kept.append(value)
        return kept

    @staticmethod
    def gapped(sentence: Any, word: Any) -> list[str]:
        """What stands around each use of the word, if it has any. A plural's s stays."""
        text, gap = as_text(sentence), re.escape(bare_text(word)).replace("\\ ", r"\s+")
        gap = re.sub("['’]", "['’]", gap)
        is_spaced = not any(unicodedata.east_asian_width(sign) == "W" for sign in text)
        pattern = rf"(?<![\w-]){gap}(?=(?:e?s)?(?![\w-]))" if is_spaced else gap
        parts = re.split(pattern, text, flags=re.IGNORECASE) if gap else []
        return parts if parts[1:] and any(map(str.isalpha, "".join(parts))) else []

    @staticmethod
    def clause(text: Any) -> str:
        """The text up to its first stop, comma, bracket or dash."""
        return re.split(r"[.,;:!(–—]|\s-|-\s", bare_text(text), maxsplit=1)[0].strip()

    def opening(self, word: Any, rivals: Iterable[Any]) -> str:
        """The fewest first letters that no rival has, or "" if that takes over half the word."""
        text = bare_text(word)
        others = [bare_text(each).lower() for each in self.other_than(rivals, word)]
        starts = (text[:count] for count in range(1, min(len(text) // 2, _LONGEST_OPENING) + 1))
        free = (start for start in starts if not any(o.startswith(start.lower()) for o in others))
        return next(free, "") if others else ""

    def tally(self, values: Iterable[Any], among: Iterable[Any]) -> list[int]:
        counts = Counter(map(self._key, values))
        return [counts[self._key(each)] for each in among]

    @staticmethod
    def inserted(values: Iterable[Any], value: Any, position: int) -> list[Any]:
        items = list(values)
        items.insert(position, value)
        return items

    def _key(self, value: Any) -> str:
        text = bare_text(value)
        self._spend(len(text) // _LETTERS_PER_STEP + 1)
        return meaning(text)


def _is_clause(word: str) -> bool:
    widths = (2 if unicodedata.east_asian_width(sign) in ("W", "F") else 1 for sign in word)
    return len(word) >= _CLAUSE_WIDTH or sum(widths) >= _CLAUSE_WIDTH
