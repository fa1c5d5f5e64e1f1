"""Which texts mean the same, so that no question is given two right answers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any

from generator.expressions.printing import as_text, bare_text
from generator.expressions.thesaurus import senses_of, usual_sense
from generator.maths.dates import is_likelier_a_date
from generator.maths.spoken import amounts_in
from generator.maths.typed import is_sum, with_formulas
from generator.maths.values import value_of
from generator.sources.styled import Styled
from generator.sources.values import folded, placed_like

Senses = frozenset[str]
_LONGEST_SENSE = 4
_LEAD = re.compile(r"([^\W\d]+['’ ])(.+)")
# The marks around a sentence. After a digit, "!" is a factorial.
_STOPS = re.compile(r"^[¿¡]|(?<=[\w)])[.。]$|(?<=[^\W\d])\s?[?!？！]+$")
_MEASURE = re.compile(r"(\d+(?:\.\d+)?)(?: ?[°%]\w?| [^\W\d]+)")
# A year, with any day and month before it, or a span of years.
_DATED = re.compile(r"(?:\S+[ /]){0,3}(1\d{3}|20\d\d)(?: ?[-–] ?(\d{4}|\d\d))?")
_BRACKETED = re.compile(r"\((.*?)\)")
_IN_FULL = {"'s": " is", "'re": " are", "'m": " am", "'ve": " have", "'ll": " will", "'d": " would"}
_IN_FULL |= {"can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not"}
_CONTRACTION = re.compile(rf"(?:{'|'.join(_IN_FULL)})\b")
_PLURAL = re.compile(r"(?<=[a-z]{3})s$")


def meaning(value: Any) -> str:
    """Alike for "Cat" and "cat", and for 1/2 and 0.5."""
    text = bare_text(value)
    return value_of(text) or folded(text)


@lru_cache(maxsize=1024)
def short_meanings(text: str) -> list[str]:
    """Each word or phrase of a translation, without its remarks. An explanation has none."""
    parts = re.split("[,;/]", _BRACKETED.sub("", text.lower()))
    # In a longer text, a comma is only punctuation.
    is_list = all(len(part.split()) <= _LONGEST_SENSE for part in parts)
    return [part.strip() for part in parts if is_list and re.search(r"[^\W\d]{2}", part)]


def families(
    *columns: Iterable[Any],
    articles: Iterable[Any] = (),
    dates: bool = False,
    plurals: bool = False,
    remarks: bool = False,
    synonyms: bool = False,
    exact: bool = False,
) -> list[int]:
    """A number for each row. Rows that are alike in any column, even through others, share one."""
    lists, leads = [list(column) for column in columns], frozenset(map(folded, articles))
    pairs = list[tuple[int, int]]()
    for column, by_sense in product(lists, {False, synonyms}):
        read = (_parts(value, leads, dates, remarks, by_sense) for value in column)
        rows = [[_as_a_symbol(value)] for value in column] if _are_symbols(column) else list(read)
        rows = [list(map(_singular, parts)) for parts in rows] if plurals else rows
        if exact:
            pairs += _equal([(row, parts[0]) for row, parts in enumerate(rows)])
        else:
            pairs += _within([(row, part) for row, parts in enumerate(rows) for part in parts])
            pairs += [] if by_sense else _shortened(column, plurals)
    return grouped(max(map(len, lists), default=0), pairs)


def grouped(count: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    """A number for each of `count` rows. The two of a pair have the same."""
    heads = list(range(count))

    def head(row: int) -> int:
        while heads[row] != row:
            heads[row] = heads[heads[row]]
            row = heads[row]
        return row

    for one, other in pairs:
        heads[head(one)] = head(other)
    numbers: dict[int, int] = {}
    return [numbers.setdefault(head(row), len(numbers) + 1) for row in range(count)]


def _equal(read: list[tuple[int, Senses]]) -> Iterator[tuple[int, int]]:
    firsts: dict[Senses, int] = {}
    return ((row, firsts.setdefault(senses, row)) for row, senses in read if senses)


def _within(read: list[tuple[int, Senses]]) -> Iterator[tuple[int, int]]:
    """As "to be" is a right answer to "to be, to exist", and to "to be (in a place)"."""
    yield from _equal(read)
    rows = {senses: row for row, senses in read if senses}
    by_sense = defaultdict(list)
    for senses in rows:
        for sense in senses:
            by_sense[sense].append(senses)
    for senses, row in rows.items():
        rivals = min((by_sense[sense] for sense in senses), key=len)
        yield from ((row, rows[wider]) for wider in rivals if senses < wider)


def _shortened(column: list[Any], surnames: bool) -> Iterator[tuple[int, int]]:
    texts = [_STOPS.sub("", bare_text(value)) for value in column]
    typed = {folded(text): row for row, text in enumerate(texts)}
    for row, text in enumerate(texts):
        yield from ((row, typed.get(folded(short), row)) for short in _short_forms(text, surnames))


def _are_symbols(column: list[Any]) -> bool:
    """Very short texts in both cases, among which K is not k, and m/s is not "m, or s"."""
    texts = list(filter(None, map(bare_text, column)))
    signs = "".join(texts)
    return len(signs) < 3 * len(texts) and signs.lower() != signs != signs.upper()


def _as_a_symbol(value: Any) -> Senses:
    text = bare_text(value)
    return amounts_in(text) or frozenset(filter(None, [text]))


def _singular(senses: Senses) -> Senses:
    return frozenset(_PLURAL.sub("", each) for each in senses)


def _short_forms(text: str, surnames: bool) -> list[str]:
    """What a pupil may write for it: 180 for 180°, 1945 for May 1945, Curie for Marie Curie."""
    words = text.split()
    if found := _MEASURE.fullmatch(text):
        return [found[1]]
    if found := _DATED.fullmatch(text):
        year, end = found.groups("")
        return [year, year[: 4 - len(end)] + end, " ".join(words[-2:])]
    return words[1:][-1:] if surnames and text.istitle() else []


def _parts(value: Any, leads: Senses, dates: bool, remarks: bool, synonyms: bool) -> list[Senses]:
    """The senses of the whole text. A translation, such as "road, way", adds those of each part."""
    text = _STOPS.sub("", bare_text(value))
    if dates and is_likelier_a_date(text):
        return [frozenset([text])]
    amounts = amounts_in(text)
    # Among digits, a comma or a stroke may be part of a number.
    signs = "[()]| or " if any(map(str.isdigit, text)) else "[,;/()]| or "
    parts = [part for part in re.split(signs, text) if part.strip()]
    is_list = parts[1:] and all(len(part.split()) <= _LONGEST_SENSE for part in parts)
    is_list = is_list and not (amounts or is_sum(text))
    notes = set[str]()
    if is_list and remarks and (outside := _BRACKETED.sub(" ", text)).strip():
        # "Hot (weather)" narrows "hot", and is no other word for "weather".
        notes = {f"({folded(remark)})" for remark in _BRACKETED.findall(text)}
        parts = [part for part in re.split(signs, outside) if part.strip()]
    read = []
    for part in map(str.strip, parts if is_list else [text]):
        # So "car" goes with "the car", while "el papa" and "la papa" stay two words.
        found = _LEAD.fullmatch(part)
        lead, word = found.groups() if found and folded(found[1]) in leads else ("", part)
        # The capital letter tells the noun "die Fragen" from the verb "fragen".
        is_noun = remarks and lead.islower() and word.istitle()
        spelt = word if is_noun else folded(_in_full(word.lower()))
        senses = amounts_in(word) or {(synonyms and usual_sense(part)) or spelt}
        senses = {*notes, *senses, *([f"{folded(lead)} …", *amounts] if lead else [])}
        read.append((part, frozenset(filter(None, senses))))
    whole = frozenset[str]().union(*(senses for _, senses in read))
    if not (remarks and is_list):
        return [whole]
    # What follows a stroke may replace only an ending, as in "postman / woman".
    before = text.partition("/")[0]
    # Nor is "-e" a meaning of its own in "Tag, -e".
    own = (each for part, each in read if part[2:] and part in before and _is_word(part))
    return [whole, *own]


def _is_word(part: str) -> bool:
    return " " in part or bool(senses_of(part))


def _in_full(text: str) -> str:
    """An English contraction written out, so that "what's" goes with "what is"."""
    return _CONTRACTION.sub(lambda found: _IN_FULL[found[0]], text.replace("’", "'"))


def as_maths(value: Any, is_typed_sum: bool = True, row: Any = "") -> Any:
    """It still compares and sorts as the text that was typed."""
    text = as_text(value)
    # Between digits, a caret is a power in any list.
    is_typed_sum = is_typed_sum or bool(re.search(r"\d\^[-−]?\d", text))
    if (marked := with_formulas(text, bool(is_typed_sum), as_text(row))) == text:
        return value
    styled = Styled(bare_text(value))
    styled.marked = marked
    return placed_like(styled, value)
