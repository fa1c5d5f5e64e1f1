"""A roster that puts each class under a heading, such as "Period 1", and not in a column."""

import re

from generator.sources.rows import Row
from generator.tables.names import without_notes
from generator.tables.reading import Reading
from generator.tables.roster_columns import ROLES, role_of

_HEADING = re.compile(r"([^\W\d]+):? +(\w*\d\w*|[A-Z])(?::.*)?")


def divide_by_headings(reading: Reading) -> None:
    """Notes the heading above each row, if two or more headings have rows under them."""
    body, headings, title = set(reading.body), set[Row](), ""
    sections: dict[Row, str] = {}
    for row in reading.table.rows:
        found = _HEADING.fullmatch(without_notes(row.texts[0])) if len(row.cells) == 1 else None
        if found and role_of(found[1], ROLES) == "class":
            title = f"{found[1].capitalize()} {found[2]}"
            headings.add(row)
        elif row in body:
            sections[row] = title
    if len(set(sections.values()) - {""}) > 1 and "class" not in reading.roles.values():
        reading.sections, reading.body = sections, list(sections)
        reading.passed_over |= dict.fromkeys(headings & body, "a title")
