"""What the layout of a roster says of a row, where its words would pass for a pupil's name."""

from collections import Counter
from collections.abc import Sequence

from generator.problems import Place
from generator.sources.rows import Row
from generator.sources.styled import is_bold
from generator.tables.name_words import case_of, is_first_name, is_person
from generator.tables.names import Name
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
        if not is_person(names[row].whole) and ("colon" in odd or (odd and row in lone)):
            found[row] = UNCLEAR
    # A list that was pasted from a letter has a greeting above it, and a sign-off below.
    longest = max(blocks, key=len)
    for block in blocks if 2 * len(longest) > len(names) > 2 * _ASIDE else []:
        asides = [row for row in block if row in looks and len(block) <= _ASIDE]
        for index, row in enumerate(asides):
            if row in rows and row.texts[0].endswith(",") and not is_person(names[row].whole):
                found[row] = TITLE
            elif row in rows and any((looks | found)[each] == TITLE for each in asides[:index]):
                found |= {row: UNCLEAR} if row.line > longest[0].line else {}
    return found


def strange_rows(names: dict[Row, Name]) -> set[Row]:
    """Words alone that are no first names. One amid the others is a pupil with a single name."""
    lone = (row for row in _lone_words(names) if row.texts[0].endswith(names[row].whole))
    found, rows = {row for row in lone if not is_first_name(names[row].whole)}, list(names)
    return found if len(found) > 1 else found & {*rows[:1], *rows[-1:]}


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
        "bold": all(map(is_bold, row.cells.values())),
        "indent": Place(reading.table.origin, row.line).source_line[:1].isspace(),
    }
    return {mark for mark, is_there in found.items() if is_there}
