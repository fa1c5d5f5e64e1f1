"""The name in a cell. Whatever else shares the cell is left behind here, and never seen again."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.tables.name_words import (
    LABELS,
    PAUSE,
    Style,
    case_of,
    first_names,
    is_given_name,
    is_note,
    is_plain_word,
    spoken,
    sure_words,
    turned,
)

_LONGEST_CELL = 300
# A number, a form such as 7B, a date, an ID or an email address. "Pupil1" is none of these.
_CODE = re.compile(r"\S+@\S+\.\w+|(?=\S*\d)(?:(?!\S*[^\W\d_]{3})|(?=\S*\d{4}))#?\w[\w./:-]*")
_NUMBERING = re.compile(r"^(?:[-–*•·☐□]\s*|#?\d{1,3}(?:[.):][-–]?\s*|\s*[-–,;]\s+|\s+))(?=[^\d\s])")
_LEADING_CODES = re.compile(rf"(?:(?:{_CODE.pattern})\s*[\s,;–-]\s*)*")
NOTE_STARTS = re.compile(r"[*;；＊—]|\s[-–−]|[-–−]\s|--")
# Once a name has begun, these signs end it too. The stroke of "s/o" does not.
_NAME_ENDS = re.compile(r"[:：|\\#†‡!?~=+<>•_]|(?<!\b\w)/|/(?!\w\b)")
# A sign that ends a word, unless it is a garbled letter, as in "JosÃ©".
_LAST_SIGN = re.compile(r"(?<=[^\s\dÂ-Å])(?![\ufffd<>])[\W¹²³](?!\w)")
# A mark before a name. An apostrophe may be a letter there, as in "'Iolana".
_FIRST_SIGN = re.compile(r"^[^\w\s'‘’`\"“„«<@]+(?=[A-ZÀ-Þ][a-zß-ÿ])")
# A table copied from a web page has the initials of each pupil's picture, as in "HBHarry Baker".
_AVATAR = re.compile(r"^([A-ZÀ-Þ])([A-ZÀ-Þ])(?=\1\S*[a-zß-ÿ].* (?i:\2))")
# As "* = IEP" does, it explains a mark.
_KEY = re.compile(r"\W*[^\w\s]\s*(?:=|:|\s[-–—]\s)")
_SUFFIX = re.compile(r"(?:, *| )(?:(?i:[JS]n?r)\.?|II|III|IV)(?=,|\s*$)")


class Name(NamedTuple):
    sure: str = ""
    # The name including any doubtful words, which may be a note.
    whole: str = ""
    # A number that follows it, as in "Alex 2".
    number: str = ""
    # What else the cell has: "before" for a leading code or a year, "after" for a later code or
    # colon.
    mark: str = ""


def without_notes(cell: str) -> str:
    """Without a list's numbering, brackets, and what follows a spaced dash, star or semicolon."""
    text = re.sub(r"(?<!\S)<[^<>]*>(?!\S)", "()", _NUMBERING.sub("", cell[:_LONGEST_CELL]))
    kept, depth = [], 0
    for sign in text:
        step = {"Ps": 1, "Pe": -1}.get(unicodedata.category(sign), 0)
        kept.append(f" {PAUSE} " if step else "" if depth else sign)
        depth = max(depth + step, 0)
    codes, rest = _after_codes("".join(kept).strip())
    return codes + NOTE_STARTS.split(rest)[0].strip()


def note_in(cell: str) -> str:
    """What follows the name after a dash, a star, a semicolon or a colon. It is never printed."""
    text = re.sub(r"[(\[].*?[)\]]", "", _NUMBERING.sub("", cell[:_LONGEST_CELL]))
    return "".join(
        re.split(rf"{NOTE_STARTS.pattern}|:", _after_codes(text)[1], maxsplit=1)[1:]
    ).strip()


def _after_codes(text: str) -> tuple[str, str]:
    end = found.end() if (found := _LEADING_CODES.match(text)) else 0
    return text[:end], text[end:]


def style_of(cells: Sequence[str]) -> Style:
    read = [name for cell in cells if (name := read_name(cell, Style(has_capitals=False))).whole]
    # A title says nothing of how the names are written.
    read = [name for name in read if not is_plain_word(name.whole.split()[0])] or read
    names = [name.whole for name in read]

    def usually(cases: Iterable[bool]) -> bool:
        return 2 * sum(cases) > len(names)

    return Style(
        1 if usually(_is_first_name_alone(name.sure or name.whole) for name in read) else 2,
        usually("," in _SUFFIX.sub("", without_notes(cell)) for cell in cells),
        usually("upper" in map(case_of, name.split()) for name in names),
        is_long=usually(name.sure.count(" ") > 1 for name in read),
    )


def _is_first_name_alone(name: str) -> bool:
    """True for "Fay", and also for "Fay glasses", where the lower-case word is not a surname."""
    first, *rest = name.split()
    return not rest or (not first.islower() and all(map(str.islower, rest)))


def read_name(cell: str, style: Style) -> Name:
    leading, text = _after_codes(without_notes(re.sub(r'^"(.*)"$', r"\1", cell)))
    if text.lower() == "n/a" or not any(map(str.isalpha, text)) or _KEY.match(cell):
        return Name()
    text = _LAST_SIGN.sub(_mark_as_an_end, _FIRST_SIGN.sub("", _AVATAR.sub("", text)))
    # The stroke of a date, such as 10/12, ends nothing.
    end = _NAME_ENDS.search(_CODE.sub(lambda code: "0" * len(code[0]), text))
    text = text[: end.start()].strip() if end and text[0].isalpha() else text
    text, suffix = _without_suffix(text)
    text = re.sub(r"(?<=[a-z])[-–](\w+)", _parted_from_a_note, text)
    text = re.sub(
        r"(?<=[a-z]{2})\.(?=[^\W\d_]{4,}\s*$)", f" {PAUSE} " if " " in text else ".", text
    )
    clauses = [re.findall(r"\n|\S+", clause) for clause in re.split("[,，،]", text)]
    codes = [word for clause in clauses for word in clause if _CODE.fullmatch(word)]
    sure, whole, rest = _in_order(list(filter(spoken, map(_without_codes, clauses))), style)
    number = "".join(codes) if codes == clauses[0][-1:] and "".join(codes).isdecimal() else ""
    mark = "after" * bool(codes or (end and end[0] in ":："))
    mark = "before" if leading or re.search(r"\b20\d\d\b", " ".join(codes)) else mark
    return Name(sure and sure + suffix, whole + suffix + rest, number, mark)


def _mark_as_an_end(sign: re.Match[str]) -> str:
    """Any symbol on the end of a word may single a child out, as a star does."""
    is_symbol = unicodedata.category(sign[0]) in ("Sc", "Sk", "Sm", "So", "No")
    return f" {PAUSE} " if is_symbol else sign[0]


def _parted_from_a_note(tail: re.Match[str]) -> str:
    """A hyphen joins two names, but not "Fox-ADHD"."""
    is_apart = is_note(tail[1]) or (tail[1].isupper() and len(tail[1]) > 1)
    return f" {PAUSE} {tail[1]}" if is_apart else tail[0]


def _without_suffix(text: str) -> tuple[str, str]:
    """A suffix keeps its comma only if it came last, as in "Okoro, Daniel, Jr."."""
    if not (found := _SUFFIX.search(text)):
        return text, ""
    before, after = text[: found.start()], text[found.end() :]
    return before + after, " " + found[0].lstrip(", ") if after.strip() else found[0]


def _without_codes(words: list[str]) -> list[str]:
    """Replaces codes with PAUSE, dropping a label too ("Year 7") unless it may be the surname."""
    kept: list[str] = []
    for word in words:
        is_code = _CODE.fullmatch(word)
        if is_code and kept and kept[-1].lower() in LABELS and len(kept) != 2:
            kept.pop()
        kept.append(PAUSE if is_code else word)
    return kept


def _in_order(clauses: list[list[str]], style: Style) -> tuple[str, str, str]:
    """First name first: the sure words, all the words, and any clauses that follow."""
    first, *others = clauses or [[]]
    if others and is_given_name(spoken(others[0])[0], spoken(first), style):
        parts = [others.pop(0), first]
        given, family = (sure_words(part, style._replace(words=1)) for part in parts)
        sure = [*(given if style.is_long else first_names(given)), *family]
        whole = spoken([*parts[0], *first])
    else:
        sure, whole = sure_words(first, style), spoken(first)
        sure, whole = (turned(sure), turned(whole)) if style.is_surname_first else (sure, whole)
    rest = "".join(f", {' '.join(spoken(clause))}" for clause in others)
    return " ".join(sure), " ".join(whole), rest
