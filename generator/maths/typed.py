"""The fractions, powers and roots in a typed sum, as LaTeX. The rest of it stays text."""

import re

from generator.maths.dates import is_date, is_likelier_a_date
from generator.sources.styled import as_formula

_LONGEST = 300
# A short sum, a number with its unit, or a point such as (0, 1), stays on one line.
_RUN = re.compile(
    r"(?<!\S)(?:\S+(?: [+−×÷=] \S+)+|[\d.,]+ [ckm]?[mglJNWV][²³]?(?![\w/])|\(\S+, \S+\))"
)
_SHORT = 11
LATEX = re.compile(r"\\\((?P<latex>(?:[^\\]|\\[^()]){1,1000}?)\\\)")
_NUMBER = r"\d++(?:[.,]\d++)*+"
_GROUP = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_SIMPLE = rf"{_GROUP}|{_NUMBER}|[a-zA-Zπ]"
_ROOT_SIGN, _POWER_SIGN = r"(?i:sqrt)(?=\()|√", r"\^|\*\*"
_EXPONENT = rf"[-−]?(?:{_SIMPLE})|\{{[^{{}}]+\}}"
_ROOT, _POWER = f"(?:{_ROOT_SIGN})({_SIMPLE})", f"({_SIMPLE})(?:{_POWER_SIGN})({_EXPONENT})"
_FACTOR = f"(?:(?:{_ROOT_SIGN})?(?:{_SIMPLE})(?:(?:{_POWER_SIGN})(?:{_EXPONENT}))?)"
# A date has a second stroke, and a price a sign before it.
_FRACTION = rf"(?<![\w/$£€.,^])(?:(\d+) (?=\d+/\d))?({_FACTOR}{{1,2}})/({_FACTOR})(?![\w/])"
_PART = re.compile(rf"{_FRACTION}|{_ROOT}|(?<!\^){_POWER}(?!\^)")
_SIGNS = [
    (re.compile(typed), sign)
    for typed, sign in [
        (
            r"(?<=\d)[xX](?=\d)|(?<=[\d)%_?] )[xX](?= [-−]?(?:[\d(√_?]|sqrt))"
            r"|(?<=[\w) ])\*(?=[\w( ])",
            "×",
        ),
        (r"(?<=[\w)] )-(?= [\w(√£$€])|(?<![\w)])-(?=[\d(])", "−"),
        (r"(?<=[\d)] )/(?= [\d(])", "÷"),
        ("<=", "≤"),
        (">=", "≥"),
    ]
]
_OPERATION = re.compile(
    r"[\d)a-z] ?[+×÷*=<>^] ?[-−]?[\d(?_]|\d [-−–xX/] \d|\d[xX]\d|\d ?%|sqrt\(|√|\d[²³]"
    r"|(?<![\d/-])\d{1,3}[-−/]\d{1,3}(?![\d/-])"
)
# 8^1/3 may be a root or a third, e^2x is seldom e²x, and 3 1/2^2 may square either number.
_UNCLEAR = re.compile(r"\^[-−]?\d+/\d|(?:\d|\be)\^[-−]?\d+[a-wyz(]|\be\^[-−]?\d+x|\d \d+/\d+\^")
_BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_BARE_LATEX = re.compile(rf"\d*\\(?:[dt]?frac{_BRACED}|sqrt){_BRACED}|\\(?:times|div|cdot|pi)\b")
# LaTeX reads these in a way that nobody who types them means.
_SLIPS = [
    (re.compile(typed), meant)
    for typed, meant in [
        (r"(?<!\\)%", r"\\%"),
        (r"(?<![\d^_])(\d+) +(\d+)/(\d+)", r"\1\\frac{\2}{\3}"),
        (r"(?<=[\^_])(?:[-−]\d+|\d{2,})", r"{\g<0>}"),
        (r"(?<=\d) +(?=\d)", r"\\,"),
        (r"(?<=\d),(?=\d)", "{,}"),
        (r"(?<=\()[-−](?=[\w\\])", "{−}"),
    ]
]
# Brackets that a program has escaped, as in "\(see below\)", hold a word and no sign.
_WORD, _MATHS_SIGN = re.compile(r"[^\W\d_]{3}"), re.compile(r"[\\^_=<>+{]")


def as_meant(latex: str) -> str:
    for pattern, meant in _SLIPS:
        latex = pattern.sub(meant, latex)
    return latex


def _delimited(text: str) -> str:
    is_bare = "\\(" not in text and len(text) <= _LONGEST
    return _BARE_LATEX.sub(r"\\(\g<0>\\)", text) if is_bare else text


def is_sum(text: str) -> bool:
    if is_likelier_a_date(text.strip()):
        return False
    text = _delimited(text)
    return any(map(is_latex, LATEX.finditer(text))) or bool(_OPERATION.search(text[:_LONGEST]))


def is_latex(found: re.Match[str], needs_sign: bool = False) -> bool:
    latex = found["latex"].strip()
    return bool(_MATHS_SIGN.search(latex) or (latex and not (needs_sign or _WORD.search(latex))))


def as_seen(text: str) -> str:
    """With about as many characters as its formulas print, to judge the room that it needs."""

    def seen(found: re.Match[str]) -> str:
        latex = re.sub(r"\\(?:[dt]?frac|left|right)", "", found["latex"]).replace("}{", "/")
        return re.sub("[{}]", "", re.sub(r"\\[a-zA-Z]+", "×", latex))

    return LATEX.sub(lambda found: seen(found) if is_latex(found) else found[0], _delimited(text))


def with_formulas(text: str, is_typed_sum: bool, row: str = "") -> str:
    """With each formula marked, to be drawn where the text is set."""
    said = f"{text[:_LONGEST]}\n{row[:_LONGEST]}"

    def plain(typed: str) -> str:
        return _with_typed_parts(typed, said) if is_typed_sum else typed

    text, marked, start = _delimited(text) if is_typed_sum else text, "", 0
    for found in filter(is_latex, LATEX.finditer(text)):
        # Among typed sums, every fraction is as large as theirs.
        is_large = is_typed_sum and "^" not in found["latex"]
        latex = found["latex"].replace("\\frac", "\\dfrac") if is_large else found["latex"]
        marked += plain(text[start : found.start()]) + as_formula(found[0], latex)
        start = found.end()
    return marked + plain(text[start:])


def _with_typed_parts(typed: str, row: str) -> str:
    if len(typed) > _LONGEST or _UNCLEAR.search(typed):
        return typed
    signs = {found.span(): sign for pattern, sign in _SIGNS for found in pattern.finditer(typed)}
    pieces, start = list[str](), 0
    parts = {found.span(): _marked(found, row) for found in _PART.finditer(typed)}
    for (begin, end), piece in sorted((signs | parts).items(), key=lambda p: (p[0][0], -p[0][1])):
        if begin >= start:
            pieces += typed[start:begin], piece
            start = end
    return _RUN.sub(_unbroken, "".join(pieces) + typed[start:])


def _unbroken(run: re.Match[str]) -> str:
    return run[0].replace(" ", "\xa0") if len(run[0]) <= _SHORT else run[0]


def _marked(found: re.Match[str], row: str) -> str:
    # "m/s" is a unit.
    is_words = found[2] and not re.search(r"[\d(π]", found[0])
    return found[0] if is_words or is_date(found[0], row) else as_formula(found[0], _latex(found))


def _latex(found: re.Match[str]) -> str:
    whole, top, bottom, radicand, base, power = found.groups("")
    if top:
        return rf"{whole}\dfrac{{{_inner(top)}}}{{{_inner(bottom)}}}"
    if radicand:
        return rf"\sqrt{{{_inner(radicand)}}}"
    if base.startswith("("):
        base = rf"\left({_inner(base)}\right)"
    return f"{{{base}}}^{{{_inner(power).replace('dfrac', 'frac')}}}"


def _inner(text: str) -> str:
    """Brackets that only hold a part together are not printed."""
    text = text[1:-1] if re.fullmatch(rf"{_GROUP}|\{{.*\}}", text) else text
    text = _PART.sub(_latex, re.sub(r"[\\{}&#$_~]", " ", text))
    for pattern, sign in _SIGNS:
        text = pattern.sub(sign, text)
    return text.replace("%", r"\%")
