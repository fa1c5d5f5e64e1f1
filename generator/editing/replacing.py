"""Finding words in a kit's values, keywords and documents, and the edits that replace them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.editing.data import Data, Route, label_of
from generator.editing.edits import Edit
from generator.editing.text_file import LINE
from generator.editing.yaml_text import YamlText

# In a template's code only quoted words are text, such as a card's name.
_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED = re.compile(r"""(['"])(.*?)\1""")
_KEYWORDS = "keywords"


@dataclass(frozen=True)
class Search:
    find: str = ""
    replace: str = ""
    match_case: bool = False
    whole_words: bool = True

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        # Nobody types a curly apostrophe into a search.
        words = re.sub("['’]", "['’]", re.escape(self.find))
        edges = (r"(?<!\w)", r"(?!\w)") if self.whole_words else ("", "")
        return re.compile(words.join(edges), 0 if self.match_case else re.IGNORECASE)

    def replaced(self, text: str, spared: Collection[int] = (), offset: int = 0) -> str:
        def new(found: re.Match[str]) -> str:
            if found.start() + offset in spared:
                return found[0]
            if self.match_case or found[0] == self.find:
                return self.replace
            # "Coin" at a sentence's start becomes "Gold", where "coin" becomes "gold".
            if found[0].isupper() and len(found[0]) > 1:
                return self.replace.upper()
            first = self.replace[:1].upper() if found[0][0].isupper() else self.replace[:1].lower()
            return first + self.replace[1:]

        return self.pattern.sub(new, text)


class Found(NamedTuple):
    line: int
    label: str
    before: str
    after: str
    route: Route = ()
    is_key: bool = False


def places_in(search: Search, text: str, data: Data | None, is_theme: bool) -> list[Found]:
    if data is None:
        found = [] if is_theme else list(_in_prose(search, text))
    else:
        found = list(_in_keywords(search, data) if is_theme else _in_values(search, data))
    return [each for each in found if each.before != each.after]


def replacement(text: str, data: Data | None, places: list[Found]) -> Edit:
    if data is None:
        new = {each.line: each.after for each in places}
        lines = enumerate(LINE.findall(text), 1)
        return Edit(text, text="".join(f"{new[n]}\n" if n in new else line for n, line in lines))
    values = [(each.route, each.after) for each in places if not each.is_key]
    if len(values) == len(places):
        return Edit(text, values=values)
    assert isinstance(data, YamlText)
    data = data.with_values(dict(values)) if values else data
    for each in (each for each in places if each.is_key):
        data = data.with_key(each.route, each.after)
    return Edit(text, text=data.text)


def _in_values(search: Search, data: Data) -> Iterator[Found]:
    for route, node in data.root.walk():
        if node.value and search.pattern.search(node.value):
            depth = next((n + 1 for n, step in enumerate(route) if isinstance(step, int)), 0)
            name = f"{data.name_at(route[:depth])}: " if 0 < depth < len(route) else ""
            new = search.replaced(node.value, _code_in(node.value))
            yield Found(node.line, name + label_of(route[depth:]), node.value, new, route)


def _in_keywords(search: Search, data: Data) -> Iterator[Found]:
    keywords = data.find((_KEYWORDS,))
    for name, node in keywords.children.items() if keywords else ():
        route = (_KEYWORDS, name)
        yield Found(node.line, "keyword", str(name), search.replaced(str(name)), route, True)
        for inner, form in data.values_in((*route, "also")) if "also" in node.children else ():
            yield Found(data.at(inner).line, f"{name}: also", form, search.replaced(form), inner)


def _in_prose(search: Search, text: str) -> Iterator[Found]:
    code, offset = _code_in(text), 0
    for number, line in enumerate(LINE.findall(text), 1):
        words = line.rstrip("\r\n")
        yield Found(number, "", words, search.replaced(words, code, offset))
        offset += len(line)


def _code_in(text: str) -> set[int]:
    code: set[int] = set()
    for tag in _CODE.finditer(text):
        code.update(range(*tag.span()))
        for words in _QUOTED.finditer(text, *tag.span()):
            code.difference_update(range(*words.span(2)))
    return code
