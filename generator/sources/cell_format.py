"""A workbook's cell as the spreadsheet shows it, for the everyday formats."""

import datetime as dt
import re
from decimal import ROUND_HALF_UP, Context, Decimal

_LITERAL = r'"[^"]*"|\\.|\[\$[^\]]*\]|\[[^\]]*\]|[_*].'
_NUMBER_PART = re.compile(rf"{_LITERAL}|[#0,]*[#0](?:\.[#0]*)?|\.[#0]+|.", re.DOTALL)
_DATE_PART = re.compile(
    rf"\[(?:h+|m+|s+)\]|{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|(?<=[s\]])\.0+|.", re.IGNORECASE | re.DOTALL
)
_UNIT = re.compile(r"\[?([ymdhs])+\]?", re.IGNORECASE)
# Each computer shows these in its own way.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")
_OTHER_LANGUAGE = re.compile(r"(?i)\[\$-(?:[fx]|(?![0-9a-f]*09\]|en\b)[^\]]*\].*(?:mmm|ddd|am/pm))")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


class UnknownFormat(Exception):
    pass


def shown(value: object, pattern: str) -> str:
    if isinstance(value, dt.date | dt.time | dt.timedelta):
        return _moment(value, pattern.split(";")[0])
    if isinstance(value, bool) or not isinstance(value, int | float) or pattern in ("General", "@"):
        return unformatted(value)
    sections = pattern.split(";")
    index = 1 if value < 0 else 2 if value == 0 else 0
    if index < len(sections):
        return _number(abs(value), sections[index])
    return ("-" if value < 0 else "") + _number(abs(value), sections[0])


def unformatted(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    # A spreadsheet shows ten digits or so, which hides the noise of binary fractions.
    if isinstance(value, float):
        return f"{value:.10g}" if abs(value) < 1e8 else f"{value:.15g}"
    return str(value)


def _literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]
    if re.match(r"\[[<>=]", part):
        raise UnknownFormat
    return "" if part[0] in "[_*" else part.strip('"').removeprefix("\\")


def _number(value: float, pattern: str) -> str:
    parts = _NUMBER_PART.findall(pattern)
    digits = [part for part in parts if re.match(r"[,.]*[#0]", part)]
    if len(digits) > 1 or {"E", "e", "/", ","} & set(parts):
        raise UnknownFormat
    number = Decimal(f"{value:.15g}") * (100 if "%" in parts else 1)
    return "".join(
        _digits(number, part) if part in digits else "" if part == "?" else _literal(part)
        for part in parts
    )


def _digits(number: Decimal, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    rounded = number.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP, Context(prec=999))
    whole, _, fraction = format(rounded, ",f" if "," in before else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    return whole.lstrip("0").rjust(before.count("0"), "0") + ("." + fraction if fraction else "")


def _moment(value: dt.date | dt.time | dt.timedelta, pattern: str) -> str:
    if pattern in _LOCAL_DATES or _OTHER_LANGUAGE.search(pattern):
        raise UnknownFormat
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
            shown_parts.append(_literal(part))
    return "".join(shown_parts)
