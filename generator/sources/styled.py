"""Bold, italics, superscripts and subscripts that a cell brings with it, and formulas.

They travel through templates as noncharacters, which Unicode keeps for a program's own use. The
value itself is the plain text, so that it compares, sorts and names files as any other does.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.sources.values import Real, Text, Whole, scalar

_FIRST = 0xFDD0
MARKS = re.compile("[\ufdd0-\ufddb]")
# A formula as it was typed, and as LaTeX. Both are in hexadecimal, which no Markdown changes.
FORMULA = re.compile("\ufde0((?:[0-9a-f]{2})+)\ufde1((?:[0-9a-f]{2})+)\ufde2")
# Struck-out words stand between two of these, until the sheet's reader removes them.
_STRUCK = "\ufddc"
STRUCK_WORDS = re.compile(f"{_STRUCK}([^{_STRUCK}]*){_STRUCK} ?")
_SMALL_SIGNS = {
    1: str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"),
    -1: str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}


class CellStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    # 1 for a superscript, -1 for a subscript.
    rise: int = 0
    struck: bool = False


PLAIN = CellStyle()


class Styled(Text):
    __slots__ = ("marked",)
    marked: str


def marked(runs: Iterable[tuple[str, CellStyle]]) -> str:
    """The runs as one text. Raised digits become Unicode's own, so 5² is never copied as 52."""
    text = ""
    for words, style in runs:
        signs = _SMALL_SIGNS.get(style.rise, {})
        if signs and all(ord(sign) in signs for sign in words.strip()):
            words, style = words.translate(signs), style._replace(rise=0)
        if style.struck and (body := words.strip()):
            words = words.replace(body, f"{_STRUCK}{body}{_STRUCK}")
        elif style != PLAIN and (body := words.strip()):
            code = style.bold + 2 * style.italic + 4 * (style.rise % 3)
            words = words.replace(body, f"{chr(_FIRST + code)}{body}{chr(_FIRST)}")
        text += words
    return text


def unmarked(text: str) -> str:
    if not is_marked(text):
        return text
    return FORMULA.sub(lambda found: formula_in(found)[0], MARKS.sub("", text))


def is_marked(text: str) -> bool:
    return not text.isascii() and bool(MARKS.search(text) or FORMULA.search(text))


def as_formula(typed: str, latex: str) -> str:
    return f"\ufde0{typed.encode().hex()}\ufde1{latex.encode().hex()}\ufde2"


def formula_in(found: re.Match[str]) -> tuple[str, str]:
    typed, latex = (bytes.fromhex(each).decode(errors="replace") for each in found.groups())
    return typed, latex


def styled_runs(text: str, style: CellStyle = PLAIN) -> Iterator[tuple[str, CellStyle]]:
    """Each stretch of a marked text. The last may be empty, and gives the style that goes on."""
    start = 0
    for mark in MARKS.finditer(text):
        yield text[start : mark.start()], style
        code, start = ord(mark[0]) - _FIRST, mark.end()
        style = CellStyle(bool(code & 1), bool(code & 2), (0, 1, -1)[code >> 2])
    yield text[start:], style


def cell_value(text: str) -> Text | Whole | Real:
    """A cell's value, still to be given its place. A number stays a number."""
    value = scalar(plain := unmarked(text))
    if plain is text or type(value) is not Text:
        return value
    styled = Styled(plain)
    styled.marked = text
    return styled


def is_bold(text: str) -> bool:
    return all(style.bold for words, style in styled_runs(text) if words.strip())
