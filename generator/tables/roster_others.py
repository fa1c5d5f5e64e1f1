"""Those whom a roster lists with its pupils: adults, and pupils who have left."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import takewhile

from generator.sources.rows import Row
from generator.tables.name_words import PEOPLE, STAFF
from generator.tables.names import without_notes
from generator.tables.reading import KEEP, Reading, Request
from generator.tables.roster_columns import WHOLE, role_of
from generator.tables.words import WORDS


def pass_over_staff(reading: Reading, request: Request, seated: Collection[Row]) -> None:
    """A column that calls most rows "Student" is believed where it says "Teacher".

    In a saved class list, whose rows are `seated`, that is a role in the game.
    """
    for column in reading.columns:
        if 2 * sum(text.lower() in PEOPLE for text in reading.texts(column)) > len(reading.sample):
            for row in (row for row in reading.body if row not in seated):
                if _staff_words(row.text(column)) and reading.answer(request, row) != KEEP:
                    reading.passed_over[row] = "staff"
                    message = "this row is passed over, as it is for a member of staff"
                    reading.doubt(
                        "notice", "title", message, "To deal them in, empty that cell.", row
                    )
    reading.body = [row for row in reading.body if row not in reading.passed_over]


def ask_about_staff(reading: Reading, sure: Collection[Row]) -> None:
    """At either end of the list, "(TA)" may mark an assistant, or a child who has one."""

    def is_marked(row: Row) -> bool:
        cell = " ".join(row.text(n) for n, role in reading.roles.items() if role in WHOLE)
        return bool(_staff_words(cell) - _staff_words(without_notes(cell)))

    ends = [*takewhile(is_marked, reading.body), *takewhile(is_marked, reading.body[::-1])]
    for row in dict.fromkeys(ends):
        if row not in sure:
            reading.ask_if_a_student(row, reading.names[row])


def ask_about_leavers(reading: Reading, sure: Collection[Row]) -> None:
    """A status unlike most may mean "withdrawn". What it says is never shown."""
    for column in reading.columns:
        if role_of(reading.heading(column), {"status": WORDS["roster"]["status"]}) == "status":
            said = {row: row.text(column).lower() for row in reading.body}
            usual = dict(Counter(said.values()).most_common(1))
            for row in (row for row in said if said[row] not in usual and row not in sure):
                reading.ask_if_a_student(row, reading.names[row], "they have left")


def _staff_words(text: str) -> frozenset[str]:
    return STAFF.intersection(re.findall(r"[\w'’]+", text.lower()))
