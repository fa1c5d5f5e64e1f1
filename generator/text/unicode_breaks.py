"""Unicode's line breaking algorithm, UAX #14 of Unicode 15. The rules' numbers are its own.

It is written here because no library that is fast enough also runs in a browser.
"""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path

# A space between such characters always allows a break, so the text on each side stands alone.
_SURE_BREAK = re.compile(r" (?<=[A-Za-z0-9.,:;!?] )(?=[A-Za-z0-9])")
_PLAIN = re.compile(r"(?:[A-Za-z0-9']++[.,:;!?]*+(?: (?!\Z)|\Z))++")
_LETTERS, _SYLLABLES = ("AL", "HL"), ("JL", "JV", "JT", "H2", "H3")
# LB30 holds a bracket to the word before it, but not a full-width one.
_OPENERS = ("OP", "wide OP")
_IDEOGRAPHS, _SIGNS = ("ID", "EB", "EM"), ("PR", "PO")
# LB21b to LB30b: pairs of (classes before, classes after) that break only at a space.
_JOINED = (
    (("SY",), ("HL",)),
    ((*_LETTERS, "NU"), (*_LETTERS, "NU", "OP")),
    (("PR",), (*_IDEOGRAPHS, *_SYLLABLES)),
    ((*_IDEOGRAPHS, *_SYLLABLES), ("PO",)),
    (_SIGNS, (*_LETTERS, *_OPENERS, "NU")),
    ((*_LETTERS, "CL", "CP", "NU"), _SIGNS),
    (("HY", "IS", "SY", "CP"), ("NU",)),
    (("IS", "CP"), _LETTERS),
    (("JL",), ("JL", "JV", "H2", "H3")),
    (("JV", "H2"), ("JV", "JT")),
    (("JT", "H3"), ("JT",)),
    (("RI",), ("RI",)),
    (("EB",), ("EM",)),
)


def plain_units(text: str) -> list[str]:
    """As `line_break_units`, for the commonest text: unaccented words and stops. Else nothing."""
    return text.replace(" ", " \n").split("\n") if _PLAIN.fullmatch(text) else []


def line_break_units(text: str) -> list[str]:
    """The text in pieces, after each of which a line may break."""
    if units := plain_units(text):
        return units
    *stretches, last = _SURE_BREAK.split(text)
    return [unit for each in stretches for unit in _units(f"{each} ")] + list(_units(last))


@lru_cache(maxsize=8192)
def _units(text: str) -> tuple[str, ...]:
    starts, before, after_space, after_joiner = [0], "", False, False
    for index, own in enumerate(map(_class_of, text)):
        is_mark = own in ("CM", "ZWJ")
        if is_mark and not after_space and before not in ("", "BK", "ZW"):
            after_joiner = own == "ZWJ"
            continue  # LB9: a mark goes with its letter.
        kind = "AL" if is_mark else own
        may_break = index and not after_joiner and _may_break(before, after_space, kind)
        starts += [index] if may_break else []
        if kind == "SP":
            before = "" if before == "BK" else before
        elif before == "HL" and kind in ("HY", "BA") and not after_space:
            before = "HL-"  # LB21a
        else:
            # LB30a: a flag is a pair.
            before = "RI2" if before == kind == "RI" and not after_space else kind
        after_space, after_joiner = kind == "SP", own == "ZWJ"
    return tuple(text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True) if text)


@cache
def _may_break(before: str, after_space: bool, after: str) -> bool:
    """`before` is the class of the last character that is no space."""
    if before == "BK" or after in ("BK", "SP", "ZW"):  # LB4 to LB7
        return before == "BK"
    if before == "ZW":  # LB8
        return True
    if after in ("WJ", "CL", "CP", "EX", "IS", "SY") or before in _OPENERS:  # LB11, LB13, LB14
        return False
    if before == "QU" and after in _OPENERS:  # LB15
        return False
    if (before, after) in (("CL", "NS"), ("CP", "NS"), ("B2", "B2")):  # LB16, LB17
        return False
    if after_space:  # LB18
        return True
    if before in ("WJ", "GL", "QU") or after == "QU":  # LB11, LB12, LB19
        return False
    if after == "GL" and before not in ("BA", "HY", "HL-"):  # LB12a
        return False
    if "CB" in (before, after):  # LB20
        return True
    if after in ("BA", "HY", "NS", "IN") or before in ("BB", "HL-"):  # LB21, LB21a, LB22
        return False
    return not any(before in firsts and after in seconds for firsts, seconds in _JOINED)


@cache
def _class_of(character: str) -> str:
    starts, classes = _table()
    kind = classes[bisect_right(starts, ord(character)) - 1]
    # Python 3.11 calls any character that it does not know full-width.
    if kind == "OP" and unicodedata.category(character) == "Ps":
        return "wide OP" if unicodedata.east_asian_width(character) in "FWH" else kind
    # Only every 28th Korean syllable has no final consonant.
    return "H3" if kind == "H2" and (ord(character) - 0xAC00) % 28 else kind


@cache
def _table() -> tuple[list[int], list[str]]:
    text = Path(__file__).with_name("break_classes.txt").read_text(encoding="ascii")
    words = re.sub("#.*", "", text).split()
    return [int(start, 16) for start in words[::2]], words[1::2]
