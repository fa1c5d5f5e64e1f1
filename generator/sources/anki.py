"""Anki's text export, whose first lines, such as #html:true, say how to read the rest."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from generator.problems import Origin, Place, Problems
from generator.sources.delimited import split_lines
from generator.sources.files import tidied
from generator.sources.rows import Table, filled_rows
from generator.sources.styled import PLAIN, CellStyle, marked

_SETTING = re.compile(
    r"#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?|if matches):(.*)"
)
# Older versions write no settings. Only Anki writes a sound or a cloze in this way.
_MARK = re.compile(r"\[sound:[^\]\n]+\]|\{\{c\d+::")
_HTML = re.compile(r"[^\s>](?:<br ?/?>|&nbsp;|<div>)\w")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SOUND = re.compile(r"\[sound:[^\]]*\]")
# A cloze's start, its hint, its end, and any other braces, such as those of a formula.
_CLOZE_SIGN = re.compile(r"(\{\{c\d+(?:,\d+)*::|::|\}\}|\{[^{}]*\})")
_BREAKS = dict.fromkeys(("br", "div", "p", "li", "tr", "hr", "h1", "h2", "h3", "h4", "dd"), "\n")
_BREAKS |= {"td": " ", "th": " "}
_STYLES: dict[str, dict[str, Any]] = {
    **{"b": {"bold": True}, "strong": {"bold": True}, "sup": {"rise": 1}},
    **{"i": {"italic": True}, "em": {"italic": True}, "sub": {"rise": -1}},
}


def is_anki(origin: Origin) -> bool:
    return bool(_SETTING.match(origin.text) or ("\t" in origin.text and _MARK.search(origin.text)))


def point_out_html(origin: Origin, problems: Problems) -> None:
    """With no settings, a tag may be Anki's, or the subject of a lesson on web pages."""
    if line := next(
        (n for n, text in enumerate(origin.lines, 1) if "\t" in text and _HTML.search(text)), 0
    ):
        hint = "If this came from Anki, make the first line #html:true. If not, #html:false."
        problems.warn("html", "HTML is printed as it is typed", hint, Place(origin, line))


def anki_table(origin: Origin, problems: Problems) -> Table:
    """The notes' own fields."""
    found = list(takewhile(bool, map(_SETTING.fullmatch, origin.lines)))
    settings = {each[1]: each[2] for each in found if each}
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.strip().lower(), named[:1] or "\t")
    unprinted = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "" if found else "true").strip().lower() == "true"
    lines = [(1, settings["columns"].split(separator))] if "columns" in settings else []
    lines += split_lines(origin, separator, skip=len(found))
    notes = (
        (
            line,
            [
                _text(c, is_html, Place(origin, line), problems)
                for n, c in enumerate(cells, 1)
                if str(n) not in unprinted
            ],
        )
        for line, cells in lines
    )
    has_header = "columns" in settings if found else None
    return Table(origin, filled_rows(notes, origin), has_header=has_header)


def _text(cell: str, is_html: bool, place: Place, problems: Problems) -> str:
    cell = "".join(_without_clozes(_SOUND.sub("", cell)))
    if not is_html or not re.search("[<&]", cell):
        return cell
    from bs4 import BeautifulSoup

    tree = BeautifulSoup(f"<p>{cell}</p>", "html.parser")
    if tree.find("img"):
        message, hint = (
            "a picture in this note is not printed",
            "Anki's text export holds no pictures.",
        )
        problems.warn("picture", message, hint, place)
    for numbered in tree.find_all("ol"):
        for number, item in enumerate(numbered.find_all("li", recursive=False), 1):
            item.insert(0, f"{number}. ")
    text = re.sub(" +", " ", tidied(marked(_runs(tree, PLAIN)), place))
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


def _without_clozes(text: str) -> Iterator[str]:
    """Each cloze gives its answer and not its hint. One may lie inside another."""
    in_hint: list[bool] = []
    for piece in _CLOZE_SIGN.split(text):
        if piece.startswith("{{c") and piece.endswith("::"):
            in_hint.append(bool(in_hint) and in_hint[-1])
        elif in_hint and piece == "::":
            in_hint[-1] = True
        elif in_hint and piece == "}}":
            in_hint.pop()
        elif not (in_hint and in_hint[-1]):
            yield piece


def _runs(node: Any, style: CellStyle) -> Iterator[tuple[str, CellStyle]]:
    from bs4.element import NavigableString

    for child in node.children:
        if type(child) is NavigableString:
            yield str(child), style
        elif child.name:
            gap = _BREAKS.get(child.name, ""), PLAIN
            yield from (gap, *_runs(child, style._replace(**_STYLES.get(child.name, {}))), gap)
