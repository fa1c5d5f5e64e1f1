"""Which columns of a roster hold which part of a name."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from generator.sources.values import Record, folded

Kind = Literal["whole", "first", "preferred", "last", "suffix"]
_FILLERS = re.compile(r"[\W_]|s\b|\b(of|the|and)\b")
_WHOSE = re.compile(r"student|pupil|child|learner|legal|official|full|display|schüler|élève|alumno")
_KINDS: dict[Kind, str] = {
    "first": "(first|given)(name)?|(fore|christian|f|vor)name|pr[eé]nom|nombre"
    "|(voor|roep)naam|imię",
    "last": "(last|family)(name)?|(sur|l|nach|familien)name|nom(defamille)?|apellido|achternaam",
    "preferred": "(preferred|chosen|pref|nick)(first|given|fore)?name|(firstname)?preferred"
    "|knowna|goeby",
    "suffix": "(name)?suffix",
}
_KINDS["whole"] = rf"(name)?(({_KINDS['first']}|{_KINDS['last']}|middle|mi){{2,3}})?|text|naam"


@lru_cache(maxsize=1024)
def kind_of(header: str) -> Kind | None:
    """None for any other column, such as "Last login" or "Parent's first name"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", header).casefold()
    bare = _FILLERS.sub("", spaced)
    rest = re.sub("preferred(?=last|sur|family)", "", _WHOSE.sub("", bare))
    if len(bare) < 3 or (not rest and bare in ("child", "legal", "official", "full", "display")):
        return None
    return next((kind for kind, words in _KINDS.items() if re.fullmatch(words, rest)), None)


def name_columns(rows: Sequence[Record]) -> dict[Kind, list[str]]:
    """By kind, the headers, the best first. Empty where none is known."""
    columns: dict[Kind, list[str]] = {}
    keys = dict.fromkeys(key for row in rows for key in row)
    # "Preferred surname" wins over "Legal surname", and "Student name" over "Student".
    for key in sorted(
        keys, key=lambda k: ("pref" not in folded(k), "name" not in folded(k), folded(k) == "name")
    ):
        if kind := kind_of(key):
            columns.setdefault(kind, []).append(key)
    return columns


def likely_columns(rows: Sequence[Record]) -> list[str]:
    """With no header to go by: the one column of whole names, or the two that make them."""
    wordy: list[str] = []
    for key in dict.fromkeys(key for row in rows for key in row):
        cells = [str(row.get(key, "")) for row in rows]
        names = [cell for cell in cells if re.fullmatch(r"[^\d@]{2,}", cell)]
        if 2 * len(names) > len(cells) and 2 * len(set(names)) > len(names):
            if 3 * sum(" " in name for name in names) > 2 * len(names) and not wordy:
                return [key]
            wordy.append(key)
    return wordy[:2]
