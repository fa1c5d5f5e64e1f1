"""A roster that puts each class under a heading, such as "Period 1", and not in a column."""

import re
from collections import defaultdict
from itertools import chain, pairwise

from generator.sources.rows import Row
from generator.tables.names import without_notes
from generator.tables.reading import A_TITLE, LEAVE_OUT, NO_NAME, TITLE_OR_TOTAL, UNTICKED, Reading
from generator.tables.roster_columns import ROLES, role_of

_CODE = re.compile(r"\b(?:\w*\d\w*|[A-Z])\b")
# More names than this under a heading are no table's.
_AT_A_TABLE = 6
HOW_TO_DIVIDE = 'To divide the list, start each class with a line such as "Class 7B".'


def divide_by_headings(reading: Reading) -> None:
    """Notes the heading above each row, if two or more headings have rows under them."""
    body, headings, title = set(reading.body), dict[Row, str](), ""
    sections: dict[Row, str] = {}
    for row in reading.table.rows:
        if _class_word(text := _heading(row)) and reading.passed_over.get(row) != UNTICKED:
            title = headings[row] = text
        elif row in body:
            sections[row] = title
    if len(set(sections.values()) - {""}) > 1 and "class" not in reading.roles.values():
        reading.sections, reading.body = sections, list(sections)
        reading.passed_over |= dict.fromkeys(headings.keys() & body, A_TITLE)
        # A class's title is printed, and under "Section 1", "Section 504" may name a need.
        titles = set(sections.values())
        first, *others = (row for row in headings if headings[row] in titles)
        for row in others:
            if not _are_alike(headings[row], headings[first]):
                _ask(reading, row)


def ask_about_headings(reading: Reading) -> None:
    """Titles that differ only in a code, as "7A" and "7B" do, may each start a class."""
    if reading.sections or "class" in reading.roles.values():
        return
    alike = defaultdict(list)
    for row in reading.table.rows:
        if reading.passed_over.get(row) in (A_TITLE, TITLE_OR_TOTAL, NO_NAME):
            text = _heading(row)
            if any(map(str.isalpha, text)) and "page" not in text.lower():
                alike[_CODE.sub("#", text)].append(row)
    for one, other in chain.from_iterable(map(pairwise, alike.values())):
        between = sum(one.line < row.line < other.line for row in reading.body)
        is_inside = between > _AT_A_TABLE and other.line < reading.body[-1].line
        if is_inside and _heading(one) != _heading(other):
            _ask(reading, other)


def _ask(reading: Reading, row: Row) -> None:
    reading.doubt(
        "error",
        "unclear-name",
        "this line may start another class",
        f"{HOW_TO_DIVIDE} For one class, remove it.",
        row,
        question=f"This may start another class. {HOW_TO_DIVIDE} Or:",
        replies={"It is all one class": LEAVE_OUT},
    )


def _heading(row: Row) -> str:
    """A lone cell, up to any note or remark: "Period 2" of "Period 2: Biology"."""
    text = without_notes(row.texts[0]) if len(row.cells) == 1 else ""
    return " ".join(re.split(r"\n|:(?! ?\d)", text)[0].replace(":", " ").split())


def _are_alike(one: str, other: str) -> bool:
    """They have one word for a class, and numbers of about one size."""
    digits = [len(re.sub(r"\D", "", "".join(text.split()[:2]))) for text in (one, other)]
    return _class_word(one) == _class_word(other) and abs(digits[0] - digits[1]) < 2


def _class_word(text: str) -> str:
    """The word for a class, if the text starts with one and its code, as "1st Period" does."""
    words = text.split()[:2]
    others = [word for word in words if not _CODE.fullmatch(word)]
    is_class = len(words) == 2 and len(others) == 1 and role_of(others[0], ROLES) == "class"
    return others[0].lower() if is_class else ""
