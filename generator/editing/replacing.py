"""Finding words in a kit's values, keywords and documents, and the edits that replace them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.editing.data import Data, Route, Splice, label_of, spliced
from generator.editing.edits import Edit
from generator.editing.yaml_text import YamlText
from generator.sources.identity import as_typed_anyhow

# In a template's code only quoted words are text, such as a card's name.
_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED = re.compile(r"""(['"])(.*?)\1""")
_NAME = re.compile(r":[\w-]+:|\]\{(?P<style>[\w -]+)\}")
_KEYWORDS = "keywords"


@dataclass(frozen=True)
class Search:
    find: str = ""
    replace: str = ""
    match_case: bool = False
    whole_words: bool = True

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        edges = (r"(?<!\w)", r"(?!\w)") if self.whole_words else ("", "")
        return re.compile(as_typed_anyhow(self.find).join(edges), re.I * (not self.match_case))

    def changes(self, text: str, spared: Collection[int] = ()) -> list[Splice]:
        found = (each for each in self.pattern.finditer(text) if each.start() not in spared)
        return [(*each.span(), new) for each in found if (new := self._for(each[0])) != each[0]]

    def _for(self, old: str) -> str:
        """The replacement in the case of `old`: replacing coin by gold turns Coin to Gold."""
        if self.match_case or old[0] + old[-1] == self.find[0] + self.find[-1]:
            return self.replace
        if old.isupper() and len(old) > 1:
            return self.replace.upper()
        first = self.replace[:1].upper() if old[0].isupper() else self.replace[:1].lower()
        return first + self.replace[1:]


class Found(NamedTuple):
    line: int
    label: str
    before: str
    changes: list[Splice]
    route: Route = ()
    is_key: bool = False
    # In a document, where its words start.
    offset: int = 0

    @property
    def after(self) -> str:
        return spliced(self.before, self.changes)


def places_in(
    search: Search, text: str, data: Data | None, keywords: Collection[str]
) -> list[Found]:
    if data is None:
        return list(_in_prose(search, text, keywords))
    return [
        Found(node.line, _label(data, route), node.value, changes, route)
        for route, node in data.root.walk()
        if node.value and search.pattern.search(node.value)
        if (changes := search.changes(node.value, _code_in(node.value, keywords)))
    ]


def keywords_of(theme: Data | None) -> list[str]:
    node = theme and theme.find((_KEYWORDS,))
    return list(map(str, node.children)) if node else []


def places_in_theme(search: Search, theme: Data | None) -> Iterator[Found]:
    for name in keywords_of(theme):
        assert theme
        node = theme.at(route := (_KEYWORDS, name))
        if changes := search.changes(name):
            yield Found(node.line, "keyword", name, changes, route, is_key=True)
        for inner, form in theme.values_in((*route, "also")) if "also" in node.children else ():
            if changes := search.changes(form):
                yield Found(theme.at(inner).line, f"{name}: also", form, changes, inner)


def replacement(text: str, data: Data | None, places: list[Found]) -> Edit:
    if data is None:
        splices = ((n.offset, n.offset + len(n.before), n.after) for n in places)
        return Edit(text, text=spliced(text, splices))
    values = [(each.route, each.after) for each in places if not each.is_key]
    if len(values) == len(places):
        return Edit(text, values=values)
    assert isinstance(data, YamlText)
    data = data.with_values(dict(values)) if values else data
    for each in (each for each in places if each.is_key):
        data = data.with_key(each.route, each.after)
    return Edit(text, text=data.text)


def _label(data: Data, route: Route) -> str:
    depth = next((n + 1 for n, step in enumerate(route) if isinstance(step, int)), 0)
    name = f"{data.name_at(route[:depth])}: " if 0 < depth < len(route) else ""
    return name + label_of(route[depth:])


def _in_prose(search: Search, text: str, keywords: Collection[str]) -> Iterator[Found]:
    """A line at a time, or two where the words run on."""
    changes = search.changes(text, _code_in(text, keywords))
    while changes:
        start, end, own = text.rfind("\n", 0, changes[0][0]) + 1, changes[0][0], []
        while changes and changes[0][0] <= end:
            first, last, new = changes.pop(0)
            own.append((first - start, last - start, new))
            end = (text + "\n").index("\n", last)
        yield Found(text.count("\n", 0, start) + 1, "", text[start:end], own, offset=start)


def _code_in(text: str, keywords: Collection[str]) -> set[int]:
    """The offsets not to replace: template code, icon names and colour names, but not keywords."""
    names = (each for each in _NAME.finditer(text) if each["style"] not in keywords)
    code = {index for name in names for index in range(*name.span())}
    for tag in _CODE.finditer(text):
        code.update(range(*tag.span()))
        for words in _QUOTED.finditer(text, *tag.span()):
            code.difference_update(range(*words.span(2)))
    return code
