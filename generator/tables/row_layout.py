"""What the layout of a roster says of a row, where its words would pass for a pupil's name."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from generator.problems import Place
from generator.sources.rows import Row
from generator.sources.styled import is_bold
from generator.tables.name_words import (
    HEADINGS,
    case_of,
    is_first_name,
    is_person,
    is_plain_word,
)
from generator.tables.names import Name, without_notes
from generator.tables.reading import Reading
from generator.tables.row_looks import PUPIL, TITLE, UNCLEAR, Look

# The most lines of a greeting or a sign-off.
_ASIDE = 3
Looks = dict[Row, Look | None]


def by_layout(reading: Reading, names: dict[Row, Name], looks: Looks) -> Looks:
    """The looks that it changes."""
    blocks = _blocks(reading.table.rows)
    rows = [row for row in looks if looks[row] == PUPIL and len(row.cells) == 1]
    lone = _lone_words(names)
    tops = [block[0] for block in blocks if block[1:] and block[0] in lone]
    found: Looks = dict.fromkeys((row for row in rows if row in tops and tops[1:]), UNCLEAR)
    marks = {row: _marks(reading, row) for row in names}
    uses = Counter(mark for each in marks.values() for mark in each)
    for row in rows:
        odd = {mark for mark in marks[row] if 2 * uses[mark] < len(marks)}
        if not is_person(names[row].whole) and (odd & {"colon", "sign"} or (odd and row in lone)):
            found[row] = UNCLEAR
    # A list that was pasted from a letter has a greeting above it, and a sign-off below.
    longest = max(blocks, key=len)
    for block in blocks if 2 * len(longest) > len(names) > 2 * _ASIDE else []:
        asides = [row for row in block if row in looks and len(block) <= _ASIDE]
        for index, row in enumerate(asides):
            if row in rows and row.texts[0].endswith(",") and not is_person(names[row].whole):
                found[row] = TITLE
            elif row in rows:
                beside = asides[:index] if row.line > longest[0].line else asides[index:]
                if any((looks | found)[each] in (TITLE, None) for each in beside):
                    found[row] = UNCLEAR
    for row in _nameless_top(names).intersection(rows).difference(found):
        # Unlike "Spanish II", a lone "Robins" or two words with capitals may well be a name.
        if " " in names[row].whole and not _has_a_names_shape(names[row]):
            found[row] = UNCLEAR
    return found | _summaries(reading, names, looks, lone)


def _summaries(reading: Reading, names: dict[Row, Name], looks: Looks, lone: set[Row]) -> Looks:
    """A table of marks may have the most that can be scored above it, and "Median" below."""
    marks = {row: _numbers(reading, row) for row in names}
    found: Looks = {}
    for row in reversed(list(takewhile(lambda row: row in lone and marks[row], reversed(names)))):
        if is_plain_word(names[row].whole) and not is_first_name(names[row].whole):
            found[row] = TITLE
        elif found and looks[row] == PUPIL:
            # "Max" follows "Mean", but a pupil may have been added last.
            found[row] = UNCLEAR
    for top in list(names)[:1]:
        rest, most = names[top].whole.split()[1:], marks[top]
        gaps = [most[n] - each[n] for each in marks.values() for n in most if n in each]
        if rest and any(gaps) and min(gaps) == 0 and all(map(is_plain_word, rest)):
            found[top] = TITLE if HEADINGS.issuperset(rest) else UNCLEAR
    return found


def _numbers(reading: Reading, row: Row) -> dict[int, int]:
    """By column, what a row has beside its name, if that is all whole numbers such as marks."""
    texts = {n: row.text(n).partition(".")[0] for n in row.cells if n not in reading.roles}
    are_marks = all(text.isdecimal() and len(text) < 4 for text in texts.values())
    return {column: int(text) for column, text in texts.items()} if are_marks else {}


def strange_rows(names: dict[Row, Name]) -> set[Row]:
    """Words alone that are no first names. One amid the others is a pupil with a single name."""
    lone = (row for row in _lone_words(names) if row.texts[0].endswith(names[row].whole))
    found, rows = {row for row in lone if not is_first_name(names[row].whole)}, list(names)
    return (found if len(found) > 1 else found & {*rows[:1], *rows[-1:]}) | _nameless_top(names)


def _nameless_top(names: dict[Row, Name]) -> set[Row]:
    """The first row, if nearly all the others have a first name and it has none, as a title has."""
    known = [any(map(is_first_name, _long_words(name))) for name in names.values()]
    is_odd = 4 * sum(known) > 3 * len(known) and not known[0]
    return {row for row in list(names)[:1] if is_odd and len(row.cells) == 1}


def _has_a_names_shape(name: Name) -> bool:
    return len({word[0].isupper() for word in _long_words(name)}) == 1 < len(_long_words(name))


def _long_words(name: Name) -> list[str]:
    """Without the "de", "A" or "II" of a title."""
    return [word for word in name.whole.split() if not re.fullmatch(r"[IVX]+|\w|[a-z]{2}", word)]


def _lone_words(names: dict[Row, Name]) -> set[Row]:
    """The rows of one word, in a list of first names with surnames."""
    words = {row: name.whole for row, name in names.items() if name.whole}
    lone = {row for row, text in words.items() if " " not in text and case_of(text) != "caseless"}
    full = sum(len(text.partition(" ")[2].strip(".")) > 1 for text in words.values())
    return lone if 2 * full > len(words) else set()


def _blocks(rows: Sequence[Row]) -> list[list[Row]]:
    """The runs of rows between empty lines."""
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or row.line > blocks[-1][-1].line + 1:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _marks(reading: Reading, row: Row) -> set[str]:
    found = {
        "colon": row.texts[-1].endswith(":"),
        "sign": bool(re.match(r"[^\w\s] ", without_notes(row.texts[0]))),
        "bold": all(map(is_bold, row.cells.values())),
        "indent": Place(reading.table.origin, row.line).source_line[:1].isspace(),
    }
    return {mark for mark, is_there in found.items() if is_there}
