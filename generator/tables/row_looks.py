"""What a row of a roster looks like, beside the way in which most of its rows are written."""

import re
from collections import Counter
from typing import NamedTuple

from generator.sources.rows import Row
from generator.tables import name_words as known
from generator.tables.names import Name, note_in, without_notes
from generator.tables.reading import Reading
from generator.tables.roster_columns import NAME_PARTS, WHOLE

_COUNT = re.compile(r": *\d+$")


class Look(NamedTuple):
    starts_with_a_name: bool
    # It has a sign of a title, a total or an adult.
    is_labelled: bool


PUPIL, TITLE, UNCLEAR = Look(True, False), Look(False, True), Look(False, False)


class Habits:
    """What most rows do tells nothing of one row: in "Student 1, Student 2", none is a title."""

    def __init__(self, reading: Reading, names: dict[Row, Name]) -> None:
        self._reading, self._names = reading, names
        self._marks = Counter(name.mark for name in names.values())
        usual = [n.sure for n in names.values() if not n.mark or self._marks[n.mark] > 4]
        self._has_surnames = 2 * sum(" " in name for name in usual) >= len(usual)
        self._is_upper = 2 * sum(map(str.isupper, usual)) > len(usual)
        filled = Counter(column for row in names for column in row.cells)
        self._columns = {column for column, count in filled.items() if 4 * count > 3 * len(names)}
        uses = Counter(word for row in names for word in set(words_in(reading, row)))
        self._common = {word for word, count in uses.items() if count > max(2, len(names) / 2)}
        if 3 * sum(uses[word] for word in known.HONORIFICS) >= len(names):
            self._common |= known.HONORIFICS
        wholes = [name.whole.split() for name in names.values() if name.whole]
        self._are_teams = 2 * sum(map(_is_plain, wholes)) > len(names)
        self._groups = _group_words(wholes)

    def look(self, row: Row) -> Look | None:
        """None for a row that has nothing to call a pupil by, such as "Page 1 of 2"."""
        name = self._names[row]
        words = [word for word in words_in(self._reading, row) if word not in self._common]
        is_coded = bool(name.mark) and 2 * self._marks[name.mark] < len(self._names)
        if not name.sure or (is_coded and words and known.HEADINGS.issuperset(words)):
            return None
        is_short = self._has_surnames and " " not in name.sure
        has_title = bool(known.TITLES & {*words, *name.sure.lower().split()} - self._common)
        others = [word for word in words if word not in known.PEOPLE]
        # Such as "Girls", "Grand Total" and "Test Pupil", but not "Page Count".
        if (
            others
            and known.HEADINGS.issuperset(others)
            and (is_short or has_title or others != words)
        ):
            return TITLE
        if len(set(words) - known.LABELS) == 2 and words[0] in known.HONORIFICS:
            return TITLE
        is_full = len(self._columns) > 1 and self._columns <= row.cells.keys()
        if (is_full and not is_short) or (words and not (others or has_title)):
            return PUPIL
        if has_title:
            is_named = " " in name.sure and known.is_first_name(name.sure.split()[0])
            # "Ben Cole new student" has a note, and "Anna Cole School" may be either.
            is_a_note = is_named and name.whole.removeprefix(name.sure).islower()
            return Look(is_named, not is_a_note)
        if self._hides_a_name(row):
            return UNCLEAR
        # A date or a form breaks into "Friday 3 May 2027" and "7B History", as into no name.
        if is_coded and name.mark == "before" and len(words) < 2:
            return UNCLEAR if known.is_first_name(name.sure) and not name.number else TITLE
        # In any language, "Groep 7" and "Anzahl Schüler: 25" are a label and its number.
        label = [word for word in name.sure.split() if not known.is_particle(word)]
        is_count = (self._has_surnames and len(label) < 2) or _COUNT.search(row.texts[-1])
        if is_coded and is_count and not any(map(known.is_first_name, label)):
            return TITLE
        return self._by_its_words(name, is_coded)

    def _hides_a_name(self, row: Row) -> bool:
        """A pupil may stand where the note should, as in "SEN - Eli Fox" or "New: Ivy Jay"."""
        cell = " ".join(row.text(n) for n, role in self._reading.roles.items() if role in WHOLE)
        first, after = self._names[row].whole, note_in(cell).split()[:2]
        is_a_label = any(known.is_plain_word(w) or w in known.LABELS for w in first.lower().split())
        if (
            known.is_first_name(first.partition(" ")[0])
            or "," in cell
            or (" " in first and not is_a_label)
        ):
            return False
        has_name = any(word.istitle() and known.is_first_name(word) for word in after)
        return has_name and known.TITLES.isdisjoint(map(str.lower, after))

    def _by_its_words(self, name: Name, is_coded: bool) -> Look:
        first, *rest = words = name.whole.replace(",", "").split()
        is_short, has_first_name = " " not in name.sure, known.is_first_name(first)
        if known.is_code(first) and not (self._is_upper or rest):
            return UNCLEAR
        if _is_sentence(words) and (self._has_surnames or not has_first_name):
            return UNCLEAR if has_first_name else TITLE
        if self._are_teams or not self._common.isdisjoint(map(str.lower, words)):
            return PUPIL
        if _is_plain(words):
            is_nobody = any(map(known.is_note, words))
            if is_coded or (is_nobody and self._has_surnames):
                return TITLE
            # Among first names alone, any word that somebody is called may be one.
            return UNCLEAR if rest or is_nobody or self._has_surnames else PUPIL
        # "Young carer" starts with a surname, and nothing that follows it is a name.
        is_cut = is_short and rest and known.is_called(first) and not has_first_name
        is_group = rest and words[-1] in self._groups
        return UNCLEAR if is_cut or is_group or not name.sure.startswith(first) else PUPIL


def words_in(reading: Reading, row: Row) -> list[str]:
    """The lower-case words of the row's name cells, up to any colon or number."""
    cells = (without_notes(row.text(n)) for n, role in reading.roles.items() if role in NAME_PARTS)
    text = " ".join(re.split(r":|(?<=[^\W\d]) \d", cell)[0] for cell in cells)
    return re.findall(r"(?<![\w@.])[^\W\d_][\w'’-]+(?![\w@])", text.lower())


def _is_plain(words: list[str]) -> bool:
    """Everyday words with no first name before them, such as "Hearing Aid"."""
    return all(map(known.is_plain_word, words)) and not known.is_first_name(words[0])


def _group_words(names: list[list[str]]) -> set[str]:
    """Plain words that follow no first name, as in "Blue Table", where most rows start with one."""
    endings = Counter(words[-1] for words in names if words[1:] and known.is_plain_word(words[-1]))
    others = [words for words in names if not known.is_first_name(words[0])]
    lasts = {words[-1] for words in others if len(words) == 2 and known.is_called(words[0])}
    is_usual = 2 * len(others) < len(names)
    return {word for word in lasts if is_usual and 0 < endings[word] < len(names) / 2}


def _is_sentence(words: list[str]) -> bool:
    """Lower case from the second word on, unless it is "mary jane smith", typed in a hurry."""
    is_hurried = words[0].islower() or all(map(known.is_known_name, words[:2]))
    has_plain = any(known.is_plain_word(word) and not known.is_particle(word) for word in words[:2])
    return (
        len(words) > 2
        and sum(map(str.islower, words)) > 1
        and words[1].islower()
        and (words[-1].islower() or not known.is_particle(words[1]))
        and (has_plain or not is_hurried)
    )
