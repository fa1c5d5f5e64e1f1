"""Where a roster's pupils begin and end. Between them, no row that has a name is passed over."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Literal

from generator.problems import quoted
from generator.sources.rows import Row
from generator.tables.name_words import (
    HEADINGS,
    HONORIFICS,
    PEOPLE,
    TITLES,
    is_called,
    is_code,
    is_first_name,
    is_known_name,
    is_note,
    is_particle,
    is_plain_word,
)
from generator.tables.names import Name, note_in, without_notes
from generator.tables.reading import LEAVE_OUT, WHOLE_NAME, Reading
from generator.tables.roster_columns import NAME_PARTS, WHOLE
from generator.tables.roster_staff import teachers_among

_IDENTIFIER = re.compile(r"\S+@\S+|[A-Za-z#]{0,3}-?\d{4,}\w?")
# A "label" is such words as "Page 1 of 2", which hold no name. "Oak School" could be "either".
# "Words" are plain ones, such as "Peanut Allergy" or "Biology".
# An "unclear" row may be such words, or a name.
_Look = Literal["pupil", "either", "title", "label", "words", "unclear", "nameless"]


def pupils_among(reading: Reading, names: dict[Row, Name], sure: Collection[Row]) -> list[Row]:
    """`sure` are the rows that are pupils whatever they look like."""
    looks = _looks(reading, names)
    looks.update((row, "pupil") for row in sure)
    places = [
        index
        for index, (row, look) in enumerate(looks.items())
        if look == "pupil" or (look == "title" and _is_hurried_name(names[row].whole))
    ] or [len(looks)]
    has_surnames = 2 * sum(" " in name.sure for name in names.values()) > len(names)
    pupils, groups = [], _may_head_groups(names)
    for index, (row, look) in enumerate(looks.items()):
        is_above, is_below = index < places[0], index > places[-1]
        # Among first names alone, even the top row may be a pupil whose name is a word.
        is_unclear = (
            not (is_above and has_surnames)
            if look == "words"
            else _is_unclear(reading, row, names[row], look, is_above, is_below)
        )
        if (is_unclear or look == "unclear") and row not in sure:
            _refuse(reading, row, may_be_name=look in ("words", "unclear"))
            continue
        is_kept = {"pupil": True, "either": not is_above, "title": not (is_above or is_below)}
        if not is_kept.get(look):
            _pass_over(reading, row, look, is_inside=not (is_above or is_below))
            continue
        pupils.append(row)
        has_heading = not (HEADINGS | HONORIFICS).isdisjoint(_words(reading, row)[:2])
        if (look != "pupil" and has_heading) or (row in groups and row not in sure):
            reading.ask_if_a_student(row, names[row].sure)
    return pupils


def _is_unclear(
    reading: Reading, row: Row, name: Name, look: _Look, is_above: bool, is_below: bool
) -> bool:
    """A sentence among the pupils, or a note before a name: neither printed nor dropped."""
    cell = next((row.text(n) for n, role in reading.roles.items() if role in WHOLE), "")
    words, after = name.whole.split(), note_in(cell).split()
    if look in ("label", "nameless") or not cell or not TITLES.isdisjoint(_words(reading, row)):
        return False
    if len(words) == 1 and after:
        is_in_capitals = words[0].isupper() and not cell.isupper() and "," not in cell
        is_a_label = look == "title" and ":" in cell and after[1:] and all(map(str.istitle, after))
        return is_note(words[0]) or (bool(is_in_capitals or is_a_label) and not is_above)
    # "sam lee park" is likelier a name typed in a hurry.
    is_a_name = name.whole.islower() and len(words) < 4
    return look == "title" and _is_sentence(name.whole) and not (is_above or is_below or is_a_name)


def _words(reading: Reading, row: Row) -> list[str]:
    """The lower-case words of the row's name cells, up to any colon or number."""
    cells = (without_notes(row.text(n)) for n, role in reading.roles.items() if role in NAME_PARTS)
    text = " ".join(re.split(r":|(?<=[^\W\d]) \d", cell)[0] for cell in cells)
    return re.findall(r"(?<![\w@.])[^\W\d_]{2,}(?![\w@])", text.lower())


def _looks(reading: Reading, names: dict[Row, Name]) -> dict[Row, _Look]:
    marks = Counter(name.mark for name in names.values())
    columns = Counter(column for row in names for column in row.cells)
    usual_columns = {column for column, count in columns.items() if 4 * count > 3 * len(names)}
    usual = [name.sure for name in names.values() if not name.mark or marks[name.mark] > 4]
    has_surnames = 2 * sum(" " in name for name in usual) >= len(usual)
    # In a list of first names, or one with no capitals, a name and a note look like a sentence.
    has_capitals = has_surnames and 2 * sum(map(str.islower, usual)) < len(usual)
    # In a list of Student 1, Student 2 and so on, "student" is no title.
    uses = Counter(word for row in names for word in set(_words(reading, row)))
    common = {word for word, count in uses.items() if count > max(2, len(names) / 2)}
    teachers, is_in_capitals = teachers_among(names), 2 * sum(map(str.isupper, usual)) > len(usual)

    def look(row: Row, name: Name) -> _Look:
        words, is_one_word = set(_words(reading, row)) - common, " " not in name.sure
        has_title, is_short = not TITLES.isdisjoint(words), has_surnames and is_one_word
        has_odd_mark = bool(name.mark) and 2 * marks[name.mark] < len(names)
        if words and HEADINGS.issuperset(words):
            if has_odd_mark or not name.sure:
                return "label"
            if is_short or has_title:
                return "title"
        if not name.sure:
            return "nameless"
        is_test_account = words & PEOPLE and words - PEOPLE and (words - PEOPLE) <= HEADINGS
        if is_test_account or row in teachers:
            return "title"
        if len(usual_columns) > 1 and usual_columns <= row.cells.keys() and not is_short:
            return "pupil"
        is_coded = is_short or has_title or (len(words) < 2 and name.mark == "before")
        if (has_capitals and _is_sentence(name.whole)) or (has_odd_mark and is_coded):
            return "title"
        typed = name.whole.lower().split()
        if all(map(is_plain_word, typed)) and common.isdisjoint(typed) and any(map(is_note, typed)):
            return "title" if has_title else "words"
        # "Hearing Aid" and "Young carer" are made of rare surnames, and have no first name.
        is_cut = has_surnames and is_one_word and name.sure.istitle() and is_called(name.sure)
        is_wordy = typed[1:] and (is_cut or all(map(is_plain_word, typed)))
        if is_wordy and common.isdisjoint(typed) and not is_first_name(typed[0]):
            return "title" if has_title else "unclear"
        if is_code(name.whole) and not is_in_capitals:
            return "unclear"
        return "either" if has_title else "pupil"

    looks = {row: look(row, name) for row, name in names.items()}
    wordy = [row for row in looks if looks[row] in ("words", "unclear")]
    # Teams may all be called by plain words.
    return looks | dict.fromkeys(wordy if 2 * len(wordy) > len(looks) else [], "pupil")


def _may_head_groups(names: dict[Row, Name]) -> set[Row]:
    """Such as "Blue Table", which has no first name, and so "Red Table" too."""
    words = {row: name.sure.split() for row, name in names.items() if " " in name.sure}
    nameless = (each for each in words.values() if not any(map(is_first_name, each)))
    uses = Counter(each[-1] for each in words.values())
    endings = {each[-1] for each in nameless if is_plain_word(each[-1])}
    endings = {word for word in endings if uses[word] > 1 or word.lower() in HEADINGS}
    found = {row for row, each in words.items() if each[-1] in endings}
    return found if 2 * len(found) < len(names) else set()


def _is_sentence(text: str) -> bool:
    words = text.split()
    return (
        len(words) > 2
        and words[1].islower()
        and (words[-1].islower() or not is_particle(words[1]))
        and sum(map(str.islower, words)) > 1
    )


def _is_hurried_name(text: str) -> bool:
    """A sentence by its case, as "mary jane smith" is, whose first two words may be names."""
    return _is_sentence(text) and all(
        (text.islower() or is_known_name(word)) and not (is_plain_word(word) or word in TITLES)
        for word in text.lower().split()[:2]
    )


def _refuse(reading: Reading, row: Row, may_be_name: bool) -> None:
    reading.passed_over[row] = "unclear"
    reading.doubt(
        "error",
        "unclear-name",
        "this line does not start with a name",
        "Start the line with the student's name and put any note in brackets, or remove it."
        + ' If it is a name, put yes in a column called "Print as typed".' * may_be_name,
        row,
        question="This does not start with a name. Mend it in your list, or:",
        replies={"Leave it out": LEAVE_OUT} | ({"It is a name": WHOLE_NAME} if may_be_name else {}),
    )


def _pass_over(reading: Reading, row: Row, look: _Look, is_inside: bool) -> None:
    is_nameless = look == "nameless"
    reading.passed_over[row] = "no name" if is_nameless else "a title or a total"
    if is_nameless and any(map(_IDENTIFIER.fullmatch, row.texts)):
        hint = "Type the name, or remove the row. An ID or an address is never printed."
        reading.doubt("error", "missing-key", "this student has no name", hint, row)
        return
    words = " ".join(_words(reading, row)[:2]).title() if look != "words" else ""
    message = f"{quoted(words) if words else 'this row'} is passed over, as it is no student"
    hint = "If it is one, type the name alone, and move it among the others."
    reading.doubt("warning" if is_inside and is_nameless else "notice", "title", message, hint, row)
