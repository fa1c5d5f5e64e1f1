"""Whether "3/4" is a date. Left as typed it still reads as a fraction, so doubt leaves it."""

import re

_TWO_NUMBERS = re.compile(r"(\d\d?)/(\d\d?)")
_OF_THE_CALENDAR = re.compile(r"(?i)days?\b|\b(week|month|year|date|(on|until|since) \d\d?/\d)")
# No date is a share of something, a part of a sum or of a mixed number, or a count of days.
_OF_FRACTIONS = re.compile(
    r"(?i)fraction|\d \d+/\d|\d/\d+ (of |[+×x÷*] \d+/|(day|week|month|year))"
)


def _may_be_date(text: str) -> bool:
    found = _TWO_NUMBERS.fullmatch(text)
    least, most = sorted(map(int, found.groups())) if found else (0, 0)
    return 0 < least <= 12 and most <= 31


def is_date(text: str, row: str) -> bool:
    """`row` is all that is said around it, since an answer may be a date and nothing else."""
    has_zero = text.startswith("0") or "/0" in text
    is_of_dates = bool(_OF_THE_CALENDAR.search(row)) and not _OF_FRACTIONS.search(row)
    return _may_be_date(text) and (has_zero or is_of_dates)


def is_likelier_a_date(text: str) -> bool:
    """With nothing else to go by: 31/10 and 7/4 are, but 3/4 is an everyday fraction."""
    top, _, bottom = text.partition("/")
    return _may_be_date(text) and (is_date(text, "") or not int(top) < int(bottom) <= 12)
