"""Lines that hold several pupils, of whom all but one would be lost or run together."""

import re

from generator.sources.rows import Row
from generator.tables.name_words import is_first_name, is_person
from generator.tables.names import without_notes

_ADDRESS = re.compile(r"<\S+@\S+>")
_JOINS = re.compile(r"[/+&|]| and ")


def crowded_rows(cells: dict[Row, str]) -> set[Row]:
    texts = {row: without_notes(cell) for row, cell in cells.items()}
    found = {row for row in cells if _is_a_crowd(cells[row], texts[row])}
    # "Martin Lopez, Juan Carlos" is one pupil, where the others are written surname first.
    with_commas = [row for row, text in texts.items() if "," in text]
    pairs = {row for row in with_commas if _people(texts[row].split(",")) > 1}
    is_surname_first = 2 * len(with_commas) > len(cells) and 2 * len(pairs) <= len(with_commas)
    return found if is_surname_first else found | pairs


def _is_a_crowd(cell: str, text: str) -> bool:
    label, _, rest = text.rpartition(":")
    listed = [each.strip() for each in rest.split(",")]
    are_names = all(each.istitle() and (" " in each or is_first_name(each)) for each in listed)
    is_a_list = are_names and (len(listed) > 2 or (bool(label) and _people(listed) > 1))
    return (
        _people(_JOINS.split(text.partition(":")[0])) > 1
        # One name after a semicolon is a note, such as a parent's.
        or _people(list(map(without_notes, _ADDRESS.sub("", cell).split(";")))) > 2
        or (is_a_list and not is_person(label))
    )


def _people(texts: list[str]) -> int:
    return sum(map(is_person, texts))
