"""A student's name as it should print, from the cells that a school's system gives."""

import re
from collections.abc import Mapping, Sequence

from generator.deal.name_columns import Kind
from generator.problems import Refusal, quoted
from generator.sources.values import Record, Text, is_scalar, place_of, placed_like

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}"
    rf"|\d\d?(?:st|nd|rd|th)? {_MONTH}(?: \d{{4}})?|{_MONTH} \d\d?,? \d{{4}}"
)
# Such as 7B, Y7, 10/3 or Year 7.
FORM = (
    r"\d\d?[ /.-]?[A-Za-z]{1,3}\d?|[A-Za-z]\d\d?[A-Za-z]?|\d\d?[/.-]\d\d?"
    r"|(?i:year|yr|grade|gr|form|class|room)\.? ?\d\w*"
)
# A long number or an email address is an ID.
IDENTIFIER = re.compile(
    r"[(\[<]?(?:\S+@\S+\.\w+|(?:ID:? *)?#?[A-Za-z]{0,3}-?\d{4,}[A-Za-z]?)[)\]>]?"
)
_NUMBERING = re.compile(r"^(?:#?\d+(?:[.):] *|\s*[-–,]\s+|\s+)|[-*•·]\s+)(?=\D)")
_BESIDE = re.compile(rf"[(\[](?:{FORM}|(?i:{DATE}))[)\]]|(?<=[\s,])(?:{FORM}|(?i:{DATE}))$")
# A note of a child's needs is confidential, and is never printed.
_NEEDS = re.compile(r"(?: *[(\[]| [-–] )(?:IEP|SEND?|EHCP|EAL|ELL|ESL|504|FSM|PP)\b.*")
_SUFFIX = re.compile(r"(?:, *| )((?:[JS]n?r|[JS]N?R)\.?|II|III|IV)$")


def name_in(row: Record, columns: Mapping[Kind, Sequence[str]]) -> Text | None:
    whole, first, preferred, last, suffix = (
        _cell(row, columns.get(kind, ()))
        for kind in ("whole", "first", "preferred", "last", "suffix")
    )
    if whole and not ((first or preferred) and last):
        # "Name" beside "Surname" is a first name.
        if last and not _holds(whole, last):
            first = whole
        elif first and not _holds(whole, first) and not preferred:
            last = whole
        else:
            return placed_like(Text(_first_name_first(whole)), whole)
    given = preferred or first
    if preferred and last and preferred.endswith(f" {last}"):
        last = None
    if not (given or last):
        return None
    return placed_like(Text(" ".join(filter(None, (given, last, suffix)))), given or last)


def _holds(whole: str, part: str) -> bool:
    return bool(re.search(rf"(?<![^\s,]){re.escape(part)}(?![^\s,])", whole))


def turned(name: str) -> str:
    """With its last word first."""
    return placed_like(Text(" ".join(reversed(name.rsplit(" ", 1)))), name)


def _cell(row: Record, keys: Sequence[str]) -> Text | None:
    for key in (key for key in keys if key in row):
        if not is_scalar(row[key]):
            message = f"{quoted(key)} should be text"
            raise Refusal("wrong-type", message, "Put the name in quotes.", place_of(row[key]))
        text = _BESIDE.sub("", _NUMBERING.sub("", _NEEDS.sub("", str(row[key]).strip())))
        text = " ".join(_BESIDE.sub("", IDENTIFIER.sub("", text).strip()).split()).strip(" ,;:-–")
        if any(map(str.isalpha, text)) and text.lower() != "n/a":
            return placed_like(Text(text), row[key])
    return None


def _first_name_first(name: str) -> str:
    """From "Okoro, Daniel, Jr." or "Marsh Jr., Owen". A suffix keeps its comma, and goes last."""
    body, suffix = _without_suffix(name)
    family, comma, given = (
        part.strip() for part in re.sub(r", *([JS]r\.?),", r" \1,", body).partition(",")
    )
    if not (comma and given):
        return name
    if " " in family and "," in given and all(" " in each.strip() for each in given.split(",")):
        message = f"{quoted(name)} looks like several names"
        raise Refusal("roster", message, "Put each name on a line of its own.", place_of(name))
    family, own = _without_suffix(family)
    return f"{given} {family}{own}{suffix}"


def _without_suffix(name: str) -> tuple[str, str]:
    found = _SUFFIX.search(name)
    return (name[: found.start()], found[0]) if found else (name, "")
