"""A workbook's date or time as the spreadsheet shows it in its format."""

import datetime as dt
import re

# Quoted text, an escaped sign, anything in square brackets, and padding.
LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_DATE_PART = re.compile(
    rf"\[(?:h+|m+|s+)\]|{LITERAL}|AM/PM|y+|m+|d+|h+|s+|(?<=[s\]])\.0+|.", re.IGNORECASE | re.DOTALL
)
_UNIT = re.compile(r"\[?([ymdhs])+\]?", re.IGNORECASE)
# Each computer shows these in its own way.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")
_OTHER_LANGUAGE = re.compile(r"(?i)\[\$-(?:[fx]|(?![0-9a-f]*09\]|en\b)[^\]]*\].*(?:mmm|ddd|am/pm))")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


class UnknownFormat(Exception):
    pass


class LocalDate(UnknownFormat):
    """The date's look depends on the computer or its language, and not on the file."""


def literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]
    # Any other brackets hold a colour, or else change the digits in a way that is not known.
    if part.startswith("[") and not re.fullmatch(r"\[([A-Za-z]+|(?i:colou?r) ?\d+)\]", part):
        raise UnknownFormat
    return "" if part[0] in "[_*" else part.strip('"').removeprefix("\\")


def shown_moment(value: dt.date | dt.time | dt.timedelta, pattern: str) -> str:
    if pattern in _LOCAL_DATES or _OTHER_LANGUAGE.search(pattern):
        raise LocalDate
    start = dt.datetime(1900, 1, 1)
    if isinstance(value, dt.timedelta):
        moment = start + value
    elif isinstance(value, dt.time):
        moment = dt.datetime.combine(start, value)
    else:
        moment = dt.datetime.fromisoformat(value.isoformat())
    parts = _DATE_PART.findall(pattern)
    # The time is rounded to the last place of the seconds that is shown.
    places = next((min(len(part) - 1, 6) for part in parts if part.startswith(".0")), 0)
    moment += dt.timedelta(seconds=0.5 / 10**places)
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    words = {
        **{"yy": f"{moment.year % 100:02}", "yyyy": str(moment.year)},
        **{"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day},
        "am/pm": "AM" if moment.hour < 12 else "PM",
        f".{'0' * places or '-'}": f".{moment.microsecond:06}"[: places + 1],
    }
    hour = (moment.hour - 1) % 12 + 1 if "AM/PM" in pattern.upper() else moment.hour
    elapsed = int((moment - start).total_seconds())
    numbers = {"d": moment.day, "h": hour, "s": moment.second, "m": moment.month}
    totals = {"h": elapsed // 3600, "m": elapsed // 60, "s": elapsed}
    units = [found[1].lower() if (found := _UNIT.fullmatch(part)) else "" for part in parts]
    shown_parts = []
    for index, (part, unit) in enumerate(zip(parts, units, strict=True)):
        # "m" is the minute after an hour or before a second, and otherwise the month.
        is_minute = "".join(units[:index])[-1:] == "h" or "".join(units[index + 1 :])[:1] == "s"
        if part.lower() in words:
            shown_parts.append(words[part.lower()])
        elif unit and part.startswith("["):
            shown_parts.append(str(totals[unit]).zfill(len(part) - 2))
        elif unit in numbers and len(part) < 3:
            number = moment.minute if unit == "m" and is_minute else numbers[unit]
            shown_parts.append(str(number).zfill(len(part)))
        elif part.isalnum() and part.isascii():
            raise UnknownFormat
        else:
            shown_parts.append(literal(part))
    return "".join(shown_parts)
