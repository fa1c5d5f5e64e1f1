"""The units in which two amounts can be compared. They are listed in units.yaml."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

_MONEY = {"£": "sterling", "$": "dollar", "€": "euro", "¢": "cent"}


class Units(NamedTuple):
    # Each unit's sum, by its name in lower case.
    sums: dict[str, str]
    # Each symbol's name.
    names: dict[str, str]


@cache
def units() -> Units:
    table = yaml.safe_load(Path(__file__).with_name("units.yaml").read_text("utf-8"))
    sums = {name: value for value, names in table["others"].items() for name in names}
    symbols = {}
    for prefix, (sign, size) in {"": ("", 1), **table["prefixes"]}.items():
        for value, (symbol, *names) in table["metric"].items():
            sums |= {prefix + name: f"{size} * {value}" for name in names}
            symbols[sign + symbol] = prefix + names[0]
    sums = {name + "s": value for name, value in sums.items() if len(name) > 2} | sums
    # One small letter is likelier algebra than a symbol in the wrong case.
    hurried = {each.lower(): name for each, name in reversed(symbols.items()) if len(each) > 1}
    return Units(sums, {name: name for name in sums} | hurried | symbols)


def with_units_named(text: str) -> str:
    """Each known unit by its name, and after its number."""
    text = re.sub(r"([£$€]) ?(\d(?:[\d.,]*\d)?)", r"\2\1", text)
    text = re.sub(r"(?<=\d) ?([£$€¢])", lambda sign: _MONEY[sign[1]], text)
    return re.sub("[A-Za-z\u00b5\u03bc\u03a9\u2126]+", _named, text)


def _named(found: re.Match[str]) -> str:
    # Micro and ohm each have two characters.
    word, names = unicodedata.normalize("NFKC", found[0]), units().names
    return names.get(word) or names.get(word.lower(), word)
