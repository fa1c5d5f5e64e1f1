"""Which rows of a roster are its pupils.

The pupils run from the first row that is plainly a name to the last. Outside them, a labelled row
is a title or a total. Any other row is a pupil if it starts with a name, and is asked about if not.
"""

import re
from collections import defaultdict
from collections.abc import Collection

from generator.problems import quoted
from generator.sources.rows import Row
from generator.tables.name_words import is_note
from generator.tables.names import Name
from generator.tables.reading import LEAVE_OUT, NO_NAME, TITLE_OR_TOTAL, WHOLE_NAME, Reading
from generator.tables.roster_sections import HOW_TO_DIVIDE
from generator.tables.row_layout import by_layout, strange_rows
from generator.tables.row_looks import PUPIL, Habits, words_in

_IDENTIFIER = re.compile(r"\S+@\S+|[A-Za-z#]{0,3}-?\d{4,}\w?")


def pupils_among(reading: Reading, names: dict[Row, Name], sure: Collection[Row]) -> list[Row]:
    """`sure` are the rows that are pupils whatever they look like."""
    habits, pupils = Habits(reading, names), []
    looks = {row: habits.look(row) for row in names}
    looks |= by_layout(reading, names, looks) | dict.fromkeys(sure, PUPIL)
    strange = strange_rows(names).difference(sure)
    spans = defaultdict[str | None, list[int]](list)
    for index, row in enumerate(looks):
        spans[reading.sections.get(row)] += [index] * (looks[row] == PUPIL)
    for index, (row, look) in enumerate(looks.items()):
        places = spans[reading.sections.get(row)] or [len(looks)]
        is_above, is_below = index < places[0], index > places[-1]
        # "Oak School" may head a list, but one that ends with "Anna School" has a pupil there.
        if not look or (
            look.is_labelled and (is_above or (is_below and not look.starts_with_a_name))
        ):
            _pass_over(reading, row, names[row], is_inside=not (is_above or is_below))
        elif look.starts_with_a_name:
            pupils.append(row)
            if look.is_labelled or row in strange:
                reading.ask_if_a_student(row, names[row].sure)
        else:
            _refuse(reading, row)
    return pupils


def _refuse(reading: Reading, row: Row) -> None:
    reading.passed_over[row] = "unclear"
    reading.doubt(
        "error",
        "unclear-name",
        "this line may not be a student's name",
        "Remove it if it is a heading. Otherwise put the name first, and any note in brackets."
        ' If it is a name, put yes beside it in a spreadsheet, under "Print as typed".'
        f" {HOW_TO_DIVIDE}",
        row,
        question="This may not be a student's name. Mend it in your list, or:",
        replies={"Leave it out": LEAVE_OUT, "It is a name": WHOLE_NAME},
    )


def _pass_over(reading: Reading, row: Row, name: Name, is_inside: bool) -> None:
    words = words_in(reading, row)[:2]
    is_nameless = not (name.sure or words)
    reading.passed_over[row] = NO_NAME if is_nameless else TITLE_OR_TOTAL
    if is_nameless and any(map(_IDENTIFIER.fullmatch, row.texts)):
        hint = "Type the name, or remove the row. An ID or an address is never printed."
        reading.doubt("error", "missing-key", "this student has no name", hint, row)
        return
    # Not even a message shows what may be a note.
    what = quoted(" ".join(words).title()) if words and not any(map(is_note, words)) else "this row"
    hint = "If it is one, type the name alone, and move it among the others."
    message = f"{what} is passed over, as it is no student"
    reading.doubt("warning" if is_inside and is_nameless else "notice", "title", message, hint, row)
