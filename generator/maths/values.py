"""What a typed sum comes to, so that 1/2 and 0.5, or 50p and £0.50, are known for one answer."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from generator.maths.units import units, with_units_named

_LONGEST = 100
# What is counted, as in "3 apples", if it is none of the units that can be converted.
_COUNTED = re.compile(r"(¥?)(.*?)((?<=[\d ])[^\W\d_]{2,}[²³]?|°\w?)?")
# An area as "3 cm2", or a time as "1h20".
_SHORTHAND = re.compile(r"(?<=[\d ])([ckm]?m)([23])$|(?<=\d)h(\d\d)$")
# In order: each rewrites one way of typing as Python would have it.
_REWRITES = [
    (re.compile(typed), meant)
    for typed, meant in [
        (r"\\[()]|\\left|\\right|\\[,;! ]|^[a-z] ?= ?|= ?[?_]*$", ""),
        (r"(\d)\\[dt]?frac(?=\{\d+\}\{\d+\})", r"\1 \\frac"),
        (r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2"),
        (r"\\[dt]?frac\{((?:[^{}]|\{[^{}]*\})*)\}\{((?:[^{}]|\{[^{}]*\})*)\}", r"((\1)/(\2))"),
        (r"\{", "("),
        (r"\}", ")"),
        (r"(?<![\d/.^])(\d+) (\d+/\d+)(?![\d/.])", r"(\1+\2)"),
        (r"(?<![\d/.^√])(\d+/\d+)(?![\d/.^])", r"(\1)"),
        (r"\\times|\\cdot|[×·]| of |(?<=[\d)%]) x (?=[-\d(√]|sqrt)|(?<=\d)x(?=\d)", "*"),
        (r"\\div|÷", "/"),
        (r"\\?sqrt", "√"),
        (r"\\pi|π", f"({math.pi})"),
        (r"(?<=\d)[, ](?=\d{3}(?!\d))", ""),
        (r"(?<=\d),(?=\d)", "."),
        (r"([\d.]+) ?\\?%", r"(\1/100)"),
        (r"√([\d.]+|[a-z])", r"√(\1)"),
        (r"(?<=[\d)]) *(?=[a-z(√])|(?<=[a-z]) *(?=[(√])", "*"),
        (r"(\*[a-z]+) +(?:and )?(?=\(?\d)", r"\1+"),
        (r"(?<![\d.])0+(?=\d)", ""),
        (r"\^", "**"),
        ("√", "sqrt"),
    ]
]
# A span of years, a date, or a formula such as h2o.
_NO_SUM = re.compile(r"\d{4}[-–]\d|\d([-/])\d+\1\d|(?<![a-z\\])[a-wyz]\d")
# From the smaller number to the larger, with no spaces, as in "96-98°F".
_RANGE = re.compile(
    r"[$£€]?(\d+(?:\.\d+)?)[-–][$£€]?(\d+(?:\.\d+)?)(?: ?[%°]\w?| ?[^\W\d]{2,}| [^\W\d])?"
)
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


@lru_cache(maxsize=4096)
def value_of(text: str) -> str | None:
    """The value with any unit, alike for all ways to write it. None if the text is no sum."""
    text = _SHORTHAND.sub(_written_out, text.strip())
    if len(text) > _LONGEST or not any(map(str.isnumeric, text)) or _NO_SUM.search(text):
        return None
    if (found := _RANGE.fullmatch(text)) and float(found[1]) < float(found[2]):
        return None
    if not (found := _COUNTED.fullmatch(with_units_named(text))):
        return None
    currency, typed, unit = found.groups("")
    if re.fullmatch("[a-z][²³]", unit) or unit.rstrip("²³") in units().sums:
        typed, unit = typed + unit, ""
    typed = re.sub("[⁰¹²³⁴-⁹⁻]+", r"^(\g<0>)", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", typed))
    typed = unicodedata.normalize("NFKC", typed).translate(str.maketrans("⁄−–", "/--"))
    for pattern, meant in _REWRITES:
        typed = pattern.sub(meant, typed)
    if not re.fullmatch(r"(?:(?<![\w.])[a-z]+(?!\w)|[-+*/(). 0-9])+", typed):
        return None
    try:
        value = _worked_out(ast.parse(typed.strip(), mode="eval").body)
    except (SyntaxError, KeyError, ValueError, ArithmeticError):
        return None
    # The two scales start at different places, which no unit's size can say.
    value, unit = ((value - 32) / 1.8, "°C") if unit == "°F" else (value, unit)
    return f"{currency}{value + 0:.12g}{unit}"


def _written_out(found: re.Match[str]) -> str:
    return f"{found[1]}^{found[2]}" if found[1] else f"h {found[3]}min"


def _worked_out(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return float(number)
        case ast.Name(id=unit) if unit in units().sums:
            return _worked_out(ast.parse(units().sums[unit], mode="eval").body)
        case ast.Name(id=letter) if len(letter) == 1:
            # Two sums that agree at so odd a value are the same sum.
            return math.pow(math.log(ord(letter) + 0.37), 1.3)
        case ast.UnaryOp(op=sign, operand=operand):
            return _OPERATORS[type(sign)](_worked_out(operand))
        case ast.BinOp(left=left, op=sign, right=right):
            return _OPERATORS[type(sign)](_worked_out(left), _worked_out(right))
        case ast.Call(func=ast.Name(id="sqrt"), args=[number_node]):
            return math.sqrt(_worked_out(number_node))
    raise ValueError
