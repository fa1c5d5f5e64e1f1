"""Rows that mean different things, though one's answer could pass for the other's.

"Teacher" overlaps with both "head teacher" and "maths teacher", and those two do not overlap.
So this finds pairs, where `families` finds groups.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice, product
from typing import Any

from generator.expressions.emoji_colours import words_for
from generator.expressions.meanings import grouped, short_meanings
from generator.expressions.printing import bare_text
from generator.expressions.thesaurus import common_senses, senses_of, wider_words
from generator.sources.files import ART_SUFFIXES

Pair = tuple[int, int]
_MOST_PAIRS, _MOST_OVERLAPS = 100_000, 3
_ARTICLE = re.compile(r"^(?:the|an?) ")
# The answer to "Who is the captain of the ship?" is another name for the captain.
_SUBJECT = re.compile(r"\w+(?:['’]s| is| are| was| were) (?:the name of )?(.+?)(?: of | in |\?)")


def overlaps(
    terms: Iterable[Any],
    clues: Iterable[Any],
    families: Iterable[Any],
    meanings: bool = True,
    common: Iterable[Any] = (),
) -> list[dict[str, Any]]:
    """For each row, the `marks` that it shares with those it must not meet, and its `group`."""
    columns = [[bare_text(each).lower() for each in column] for column in (terms, clues)]
    kin, small = list(map(bare_text, families)), frozenset(map(bare_text, common))
    if not len(kin) == len(columns[0]) == len(columns[1]):
        raise ValueError("the three lists must be of one length")
    found = [_pictured(*columns)]
    for texts, partners in (columns, columns[::-1]) if meanings else ():
        found += [_synonyms(texts), _narrowed(texts, partners, small), _named(texts, partners)]
    pairs = list(islice(chain(*found), _MOST_PAIRS + 1))
    if len(pairs) > _MOST_PAIRS:
        raise ValueError(f"more than {_MOST_PAIRS:,} pairs overlap, so split the list")
    marks = {family: {family} for family in kin}
    for one, other in ((kin[one], kin[other]) for one, other in pairs):
        mark = "+".join(sorted({one, other}))
        marks[one].add(mark)
        marks[other].add(mark)
    broad = {row for row, family in enumerate(kin) if len(marks[family]) - 1 > _MOST_OVERLAPS}
    # One "bird" would make a single group of every bird on the list.
    pairs = [pair for pair in pairs if broad.isdisjoint(pair)]
    firsts: dict[str, int] = {}
    pairs += [(row, firsts.setdefault(family, row)) for row, family in enumerate(kin)]
    return [
        {"marks": sorted(marks[kin[row]]), "group": group, "is_broad": row in broad}
        for row, group in enumerate(grouped(len(kin), pairs))
    ]


def _synonyms(texts: list[str]) -> Iterator[Pair]:
    """Two words with a common sense alike, or one that can mean all that the other does."""
    rows, words = _rows(texts, keeps_article=True), defaultdict[str, list[str]](list)
    for word in rows:
        for sense in senses_of(word):
            words[sense].append(word)
    for word in rows:
        is_plain = len(senses_of(word)) == 1
        for sense in common_senses(word):
            for other in (each for each in words[sense] if each != word):
                is_alike = is_plain or sense in common_senses(other)
                if is_alike and word.startswith("to ") == other.startswith("to "):
                    yield from product(rows[word], rows[other])


def _narrowed(texts: list[str], partners: list[str], small: frozenset[str]) -> Iterator[Pair]:
    """As "lady's suit" narrows "suit". But nobody takes "le frère aîné" for "le frère"."""
    rows = _rows(texts)
    for text in rows:
        for row, other in product(rows[text], rows.get(_wider(text, small), [])):
            if partners[other].rpartition(" ")[2] not in partners[row]:
                yield row, other


def _wider(text: str, small: frozenset[str]) -> str:
    words = text.split()
    # A phrase that the thesaurus lists, such as "hot dog", is a thing of its own.
    if len(words) < 2 or senses_of(text) or senses_of("".join(words)):
        return ""
    if words[0] == "to":
        is_bare = words[1] in small or small.issuperset(words[2:])
        return "" if is_bare else f"to {words[1]}"
    return words[-1] if small.isdisjoint(words) and senses_of(words[-1]) else ""


def _named(answers: list[str], questions: list[str]) -> Iterator[Pair]:
    rows = _rows(answers)
    for row, question in enumerate(questions):
        if found := _SUBJECT.match(question):
            yield from product([row], rows.get(_ARTICLE.sub("", found[1]), []))


def _pictured(terms: list[str], pictures: list[str]) -> Iterator[Pair]:
    """A pink heart that stands for "pink" is a picture of "heart" too, and a duck is a bird."""
    rows = _rows(terms)
    for row, picture in enumerate(pictures):
        if (shown := words_for(picture)) or picture.endswith(tuple(ART_SUFFIXES)):
            shown += wider_words(_ARTICLE.sub("", terms[row]))
        yield from ((row, other) for word in shown for other in rows.get(word, []))


def _rows(texts: list[str], keeps_article: bool = False) -> dict[str, list[int]]:
    """The rows that have each meaning. Equal texts are one family, so one row stands for them."""
    rows = defaultdict(list)
    for text, row in {text: row for row, text in enumerate(texts)}.items():
        for each in short_meanings(text):
            rows[each if keeps_article else _ARTICLE.sub("", each)].append(row)
    return dict(rows)
