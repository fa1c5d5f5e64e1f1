"""How a value becomes words, in a layout or in a document's Markdown."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from jinja2 import Undefined
from markupsafe import Markup

from generator import limits
from generator.problems import AlreadyReported, Refusal, TooMuch
from generator.sources.styled import Styled, unmarked
from generator.sources.values import UNAVAILABLE, Located, Real, Record, Text, Unreadable, Whole

PRINTED_AS_THEY_ARE = frozenset([str, int, Text, Whole, Real])
_MARKDOWN_SIGNS = re.compile(r"[!-/:-@\[-`{-~\n]")


@dataclass(frozen=True)
class Variants:
    """Where a value was one of several: all of them, and the mark that the chosen one carries."""

    record: Record
    mark: str


class Varied(Located):
    variants: Variants


class VariedText(Text, Varied):
    pass


class VariedWhole(Whole, Varied):
    pass


class VariedReal(Real, Varied):
    pass


class Blank(Varied):
    """A value that the chosen variant lacks: a line to fill in. Any sum with it is blank too."""

    def __str__(self) -> str:
        return "____"

    def __bool__(self) -> bool:
        return False

    def _same(self, *_: object) -> "Blank":
        return self

    def _no(self, _: object) -> bool:
        return False

    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = __neg__ = _same
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = _same
    __round__ = __abs__ = __floor__ = __ceil__ = _same
    __lt__ = __le__ = __gt__ = __ge__ = _no


class Quoted(str):
    """A page's or a rule's number. In a document it prints as a link to its anchor."""

    __slots__ = ("anchor",)
    anchor: str

    def marked(self) -> Markup:
        return Markup(f"@[{self.encode().hex()}#{self.anchor.encode().hex()}]")


def bare_text(value: Any) -> str:
    """A value's own words, without a variant's mark or a cell's styles."""
    if isinstance(value, str):
        return unmarked(value)
    if isinstance(value, float) and not isinstance(value, Real):
        return f"{value:.10g}" if math.isfinite(value) else str(value)
    if isinstance(value, int | Real | Blank | Fraction | Undefined | Unreadable):
        return str(value)
    if value is None:
        return ""
    if value is UNAVAILABLE:
        raise AlreadyReported
    if isinstance(value, dict):
        message, hint = "a mapping", f"Name one of its keys: {', '.join(map(str, value))[:200]}."
    elif callable(value):
        message, hint = "a function", "Call it, with (), or check the name."
    else:
        message, hint = "a list", "Loop over it with for, or use |join(', ')."
    raise Refusal("not-printable", f"this is {message}, which cannot be printed", hint)


def as_text(value: Any) -> str:
    if type(value) in PRINTED_AS_THEY_ARE:
        return str(value)
    if isinstance(value, Styled):
        return value.marked
    text = value if isinstance(value, str) else bare_text(value)
    return f"{text}{value.variants.mark}" if isinstance(value, Varied) else text


def as_markdown(value: Any) -> Markup:
    """Data is never markup: each sign that Markdown reads becomes a character reference."""
    if isinstance(value, Markup):
        return value
    return Markup(_MARKDOWN_SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", as_text(value)))


def joined(values: Any, separator: Any = "") -> str:
    """Values as one text. If one is Markdown already, the others are escaped to go with it."""
    values = [separator, *values]
    is_markdown = any(isinstance(value, Markup) for value in values)
    between, *texts = (str(as_markdown(v)) if is_markdown else as_text(v) for v in values)
    check_length(sum(map(len, texts)) + len(between) * len(texts))
    text = str.join(between, texts)
    return Markup(text) if is_markdown else text


def check_length(length: int, most: int = limits.TEMPLATE_OUTPUT) -> None:
    if length > most:
        raise TooMuch(
            f"this makes a text or a list longer than {most:,}",
            "Look for a loop or a repetition that runs away.",
        )
