"""A workbook's cell as the spreadsheet shows it, for the everyday formats."""

import datetime as dt
import re
from decimal import ROUND_HALF_UP, Context, Decimal

_LITERAL = r'"[^"]*"|\\.|\[\$[^\]]*\]|\[[^\]]*\]|[_*].'
_NUMBER_PART = re.compile(rf"{_LITERAL}|[#0,]*[#0](?:\.[#0]*)?|\.[#0]+|.", re.DOTALL)
_DATE_PART = re.compile(rf"\[h+\]|{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.", re.IGNORECASE | re.DOTALL)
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
    return f"{value:.10g}" if isinstance(value, float) else str(value)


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
    if pattern == "mm-dd-yy":
        # The "short date", which each computer shows in its own order.
        raise UnknownFormat
    start = dt.datetime(1900, 1, 1)
    if isinstance(value, dt.timedelta):
        moment = start + value
    elif isinstance(value, dt.time):
        moment = dt.datetime.combine(start, value)
    else:
        moment = dt.datetime.fromisoformat(value.isoformat())
    parts = _DATE_PART.findall(pattern)
    hour = (moment.hour - 1) % 12 + 1 if "AM/PM" in pattern.upper() else moment.hour
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    hours = str(int((moment - start).total_seconds() // 3600))
    codes = {
        **{"yy": f"{moment.year % 100:02}", "yyyy": str(moment.year), "[h]": hours, "[hh]": hours},
        **{"mmm": month[:3], "mmmm": month, "ddd": day[:3], "dddd": day},
        "am/pm": "AM" if moment.hour < 12 else "PM",
    }
    shown_parts = []
    for index, part in enumerate(parts):
        is_minute = ":" in parts[max(0, index - 1) : index + 2]
        numbers = {"d": moment.day, "h": hour, "s": moment.second}
        numbers["m"] = moment.minute if is_minute else moment.month
        code = part.lower()
        if code in codes:
            shown_parts.append(codes[code])
        elif code[0] in numbers:
            shown_parts.append(str(numbers[code[0]]).zfill(len(code)))
        elif code.isalnum():
            raise UnknownFormat
        else:
            shown_parts.append(_literal(part))
    return "".join(shown_parts)
