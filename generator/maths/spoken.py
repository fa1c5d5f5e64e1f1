"""Amounts and times as they are said in English, such as "half an hour" and "quarter past two"."""

import re

from generator.maths.values import value_of

_LONGEST = 60
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBERS = dict(zip(_SMALL + _TENS, [*range(20), *range(20, 100, 10)], strict=True))
_SCALES = {"hundred": 100, "thousand": 1000, "million": 1_000_000}
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_WORD = rf"(?:{'|'.join([*_NUMBERS, *_SCALES])})\b"
_NUMBER = re.compile(rf"\b{_WORD}(?:(?:[ -]|(?<=[dn]) and ){_WORD})*")
_PART = re.compile(rf"(?:(\d+)[ -])?\b({'|'.join(_PARTS)})s?\b")
_CLOCK = re.compile(r"(\d\d?)(?::(\d\d))? ?(am|pm|a\.m\.|p\.m\.|o['’]clock)?")
_PAST_OR_TO = re.compile(r"(?:(\d\d?)(?: minutes)?|1/([24])) (past|to) (\d\d?)")


def amounts_in(text: str) -> frozenset[str]:
    """Each value that it may have, in words or figures. A time gives what a clock's hands show."""
    if len(text) > _LONGEST:
        return frozenset(filter(None, [value_of(text)]))
    figures = _NUMBER.sub(
        _in_figures, re.sub(r"^an? (?=hundred|thousand|million)", "", text.lower())
    )
    figures = re.sub(r"\ban?\b(?= \w\w)", "1", figures)
    figures = _PART.sub(lambda part: f"{part[1] or 1}/{_PARTS[part[2]]}", figures)
    figures = re.sub(r"(?<=\d) and (?=\d+/)", " ", re.sub(r"(/\d+) (?:of )?1 ", r"\1 ", figures))
    figures = re.sub(
        r" degrees? ([cf])(?:elsius|ahrenheit)?$", lambda f: f"°{f[1].upper()}", figures
    )
    if (minutes := _minutes_on_a_clock(figures)) is not None:
        return frozenset([f"{minutes % 720} minutes past twelve"])
    # "One pound" may be a weight or money, and a cent may be of a dollar or of a euro.
    as_money = re.sub(r"\bcent", "eurocent", figures.replace("pound", "sterling"))
    other = value_of(as_money) if as_money != figures else None
    return frozenset(filter(None, [value_of(text) or value_of(figures), other]))


def _in_figures(found: re.Match[str]) -> str:
    total = current = 0
    for word in re.findall(_WORD, found[0]):
        if word == "hundred":
            current = (current or 1) * _SCALES[word]
        elif word in _SCALES:
            total, current = total + (current or 1) * _SCALES[word], 0
        else:
            current += _NUMBERS[word]
    return str(total + current)


def _minutes_on_a_clock(text: str) -> int | None:
    if (found := _CLOCK.fullmatch(text)) and (found[2] or found[3]):
        return int(found[1]) * 60 + int(found[2] or 0)
    if found := _PAST_OR_TO.fullmatch(text):
        minutes = int(found[1]) if found[1] else 60 // int(found[2])
        return int(found[4]) * 60 + (minutes if found[3] == "past" else -minutes)
    return None
