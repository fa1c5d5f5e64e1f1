"""A workbook's number or text as the spreadsheet shows it in its format."""

import datetime as dt
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from generator.sources.date_formats import LITERAL, UnknownFormat, literal, shown_moment

_PART = re.compile(rf"{LITERAL}|(?i:general|e[-+])|.", re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[\d.]+)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TESTS |= {"=": operator.eq, "<>": operator.ne}
_PLACES = ("0", "#", "?")
_USUAL_CONDITIONS = {1: [], 2: [(">=", "0")], 3: [(">", "0"), ("<", "0")]}


def shown(value: object, pattern: str) -> str:
    if isinstance(value, bool) or pattern in ("General", "@"):
        return unformatted(value)
    sections: list[list[str]] = [[]]
    for part in _PART.findall(pattern):
        sections.append([]) if part == ";" else sections[-1].append(part)
    for_text = sections.pop() if len(sections) > 3 or "@" in sections[-1] else ["@"]
    if isinstance(value, dt.date | dt.time | dt.timedelta):
        return shown_moment(value, "".join(sections[0]) if sections else pattern)
    if not isinstance(value, int | float):
        return "".join(str(value) if part == "@" else literal(part) for part in for_text)
    return _signed(value, sections) if sections else unformatted(value)


def unformatted(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, float):
        return str(value)
    # A spreadsheet shows ten digits or so, which hides the noise of binary fractions.
    text = f"{value:.10g}" if abs(value) < 1e8 else f"{value:.15g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1e15 else text.upper()


def _signed(value: float, sections: list[list[str]]) -> str:
    """Formats with the first section whose condition holds. A negative section has its own sign."""
    given = [
        found.groups() for each in sections for found in map(_CONDITION.fullmatch, each) if found
    ]
    conditions = given or _USUAL_CONDITIONS.get(len(sections), [])
    held = (n for n, (sign, limit) in enumerate(conditions) if _TESTS[sign](value, float(limit)))
    index = next(held, len(conditions))
    if index >= len(sections) or (given and value < 0):
        raise UnknownFormat
    parts = [part for part in sections[index] if not _CONDITION.fullmatch(part)]
    text = _number(abs(value), parts)
    is_zero = not set(parts).isdisjoint(_PLACES) and text == _number(0, parts)
    return f"-{text}" if value < 0 and index == 0 and text and not is_zero else text


def _number(value: float, parts: list[str]) -> str:
    number = Decimal(f"{value:.15g}") * 100 ** parts.count("%")
    lowered = [part.lower() for part in parts]
    if "general" in lowered:
        return "".join(unformatted(value) if p.lower() == "general" else literal(p) for p in parts)
    if any(len(part) == 1 and part.isascii() and part.isalpha() for part in parts):
        raise UnknownFormat
    if at := next((n for n, part in enumerate(lowered) if part in ("e+", "e-")), 0):
        return _scientific(number, parts[:at], parts[at], parts[at + 1 :])
    if "/" in parts:
        return _fraction(number, "".join(parts))
    return _decimal(number, parts)


def _decimal(number: Decimal, parts: list[str]) -> str:
    places = [n for n, part in enumerate(parts) if part in _PLACES]
    if not places:
        return "".join(map(literal, parts))
    # Each comma after the last digit divides by a thousand. One among the digits groups them.
    commas = re.match(",*", "".join(parts[places[-1] + 1 :]))
    number /= 1000 ** len(commas[0] if commas else "")
    is_grouped = "," in parts[places[0] : places[-1]]
    point = parts.index(".") if "." in parts else len(parts)
    before, after = ([p for p in each if p != ","] for each in (parts[:point], parts[point + 1 :]))
    decimals = sum(part in _PLACES for part in after)
    whole, _, fraction = f"{_rounded(number, decimals):f}".partition(".")
    digits = iter(fraction.rstrip("0"))
    tail = "".join(next(digits, "0" * (p == "0")) if p in _PLACES else literal(p) for p in after)
    return _whole(whole.lstrip("0"), before, is_grouped) + "." * (point < len(parts)) + tail


def _whole(digits: str, parts: list[str], is_grouped: bool = False) -> str:
    """The digits fill their places from the right, and the first place takes all that are left."""
    places = [n for n, part in enumerate(parts) if part in _PLACES]
    left = list(digits.zfill(parts.count("0")))
    if is_grouped:
        left = re.findall(r"\d,?", re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", "".join(left)))
    texts = ["" if part in _PLACES else literal(part) for part in parts]
    for place in reversed(places[1:]):
        texts[place] = left.pop() if left else ""
    texts.insert(places[0] if places else len(texts), "".join(left))
    return "".join(texts)


def _rounded(number: Decimal, decimals: int) -> Decimal:
    return number.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP, Context(prec=999))


def _scientific(number: Decimal, before: list[str], letter: str, after: list[str]) -> str:
    whole, _, decimals = "".join(before).partition(".")
    if not re.fullmatch("0|##0", whole) or not re.fullmatch("[0#]*", decimals):
        raise UnknownFormat
    step = len(whole)
    power = number.adjusted() // step * step if number else 0
    power += step * (_rounded(number.scaleb(-power), len(decimals)) >= 10**step)
    sign = "-" if power < 0 else "+" * (letter[1] == "+")
    exponent = _whole(str(abs(power)), after)
    return f"{_decimal(number.scaleb(-power), before)}{letter[0]}{sign}{exponent}"


def _fraction(number: Decimal, pattern: str) -> str:
    found = re.fullmatch(r'([#0?]+(?:\\? |" "))?[#?]+/(?:([#?]+)|([1-9]\d*))', pattern)
    if not found:
        raise UnknownFormat
    if found[3]:
        below = int(found[3])
        above = int(_rounded(number * below, 0))
    else:
        above, below = (
            Fraction(number).limit_denominator(10 ** len(found[2]) - 1).as_integer_ratio()
        )
    if not found[1]:
        return f"{above}/{below}"
    whole, above = divmod(above, below)
    words = [
        str(whole) * bool(whole or not above or "0" in found[1]),
        f"{above}/{below}" * (above > 0),
    ]
    return " ".join(filter(None, words))
