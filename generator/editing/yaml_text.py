"""Values and records in YAML or JSON, changed where they stand."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from generator.editing.data import Data, Route, Splice, after, cannot, spliced
from generator.editing.text_file import BREAK, LINE, line_end
from generator.editing.yaml_tree import YamlNode, spellings, tree
from generator.problems import Origin, Place, Refusal
from generator.sources.files import tidied

# An anchor or a tag is part of a value's span, and stays.
_PREFIX = re.compile(r"(?:[&!]\S*\s+)*")


class YamlText(Data):
    def __init__(self, text: str, is_json: bool) -> None:
        self.text, self.root, self._is_json = text, tree(text), is_json

    def at(self, route: Route) -> YamlNode:
        node = super().at(route)
        assert isinstance(node, YamlNode)
        return node

    def with_values(self, values: Mapping[Route, str]) -> Self:
        """Writes all values at once if they read back correctly; otherwise retries each half."""
        ways = [list(self._ways_to_write(route, value)) for route, value in values.items()]
        tries = [[way] for way in ways[0]] if len(ways) == 1 else [[own[0] for own in ways]]
        for splices in tries:
            with suppress(Refusal):
                changed = self._spliced(splices)
                # A build tidies the text that it reads, and must find the values too.
                as_built = self._like(tidied(changed.text, Place(Origin(Path()))))
                is_found = all(as_built.value_at(route) == text for route, text in values.items())
                if is_found and changed._values() == self._values() | dict(values):
                    return changed
        if len(pairs := list(values.items())) < 2:
            raise cannot("this cannot be saved so that it reads back as typed")
        middle = len(pairs) // 2
        return self.with_values(dict(pairs[:middle])).with_values(dict(pairs[middle:]))

    def with_key(self, route: Route, key: str) -> Self:
        node = self.at(route)
        return self._spliced([(*node.key_span, spellings(key, "", True, self._is_json)[0])])

    def with_source(self, route: Route, source: str) -> Self:
        """A new key, whose value is written out already, as a list in brackets is."""
        start, end, lead = self._room_for_key(route)
        return self._spliced([(start, end, lead + source)])

    def without_key(self, route: Route) -> Self:
        node = self.at(route)
        siblings = [self.at((*route[:-1], key)) for key in self.at(route[:-1]).children]
        index = siblings.index(node)
        if siblings[index + 1 :] and (self.at(route[:-1]).is_flow or not index):
            return self._spliced([(node.key_span[0], siblings[index + 1].key_span[0], "")])
        if not index:
            raise cannot("this is its only key")
        if self.at(route[:-1]).is_flow:
            return self._spliced([(siblings[index - 1].end, node.end, "")])
        start = self.text.rfind("\n", 0, node.key_span[0])
        start -= self.text[start - 1] == "\r"
        return self._spliced([(start, self._end_of_line(node.end), "")])

    def with_item(self, place: Route, source: str) -> Self:
        """A new entry of a list, written out already, on one line."""
        holder = self.at(place[:-1])
        if holder.is_flow:
            return self._spliced([self._in_brackets(place, [source])])
        start = self._span((*place[:-1], 0))[0]
        indent = self.text[start : self.text.index("-", start)]
        return self._spliced([self._as_lines(place, [f"{indent}- {source}"])])

    def with_copies(self, place: Route, source: Data, routes: Sequence[Route]) -> Self:
        if not isinstance(source, YamlText) or not isinstance(place[-1], int):
            raise cannot("this entry is not in a list")
        spans = [source._span(route) for route in routes]
        copies = [source.text[start:end] for start, end in spans]
        add = self._in_brackets if self.at(place[:-1]).is_flow else self._as_lines
        changed = self._spliced([add(place, copies)])
        for index, route in enumerate(routes):
            if (copy := changed.find(after(place, index))) is None or (
                copy.fields != source.at(route).fields
            ):
                raise cannot("the list is now written another way")
        return changed

    def with_next_swapped(self, route: Route) -> Self:
        """Each of the two entries takes along the comment above it."""
        first, second = (self._span_with_comment(each) for each in (route, after(route)))
        texts = [self.text[start:end] for start, end in (second, first)]
        changed = self._spliced([(*first, texts[0]), (*second, texts[1])])
        if changed.at(route).fields != self.at(after(route)).fields:
            raise cannot("the list is now written another way")
        return changed

    def _span_with_comment(self, route: Route) -> tuple[int, int]:
        start, end = self._span(route)
        above = after(route, -1)
        limit = self.at(above).end if route[-1] else 0
        for line in reversed(LINE.findall(self.text[limit:start])[1:]):
            if not line.lstrip().startswith("#"):
                break
            start -= len(line)
        return start, end

    def without(self, routes: Iterable[Route]) -> Self:
        changed = self
        for route in sorted(routes, key=lambda route: -self.at(route).start):
            changed = changed._spliced([changed._removal(route)])
        return changed

    def _like(self, text: str) -> Self:
        return self if text == self.text else type(self)(text, self._is_json)

    def _spliced(self, splices: Iterable[Splice]) -> Self:
        return self._like(spliced(self.text, splices))

    def _values(self) -> dict[Route, str]:
        return {route: node.value for route, node in self.root.walk() if node.value is not None}

    def _ways_to_write(self, route: Route, value: str) -> Iterator[Splice]:
        text, ending, style = self.text, line_end(self.text), ""
        if self.find(route):
            node = self.at(route)
            start, end, style = node.start, node.end, node.style
            start += len(_PREFIX.match(text, start, end)[0])  # type: ignore[index]
            lead = " " * (start == end and text[start - 1 : start] != " ")
            if style in ("|", ">"):
                header, *body = LINE.findall(text[start:end])
                indent = next((line[: -len(line.lstrip())] for line in body if line.strip()), "  ")
                breaks = ending * (1 if style == "|" else 2) + indent
                yield start, end, header + indent + value.replace("\n", breaks)
        else:
            node, (start, end, lead) = self.at(route[:-1]), self._room_for_key(route)
        for spelling in spellings(value, style, node.is_flow, self._is_json):
            yield start, end, lead + spelling

    def _room_for_key(self, route: Route) -> Splice:
        """Where a new key goes, and all that comes before its value."""
        if not (node := self.at(route[:-1])).children or node.is_list:
            raise cannot("this entry has no such field")
        name = json.dumps(route[-1], ensure_ascii=False)
        name = name if self._is_json or not re.fullmatch(r'"[\w -]+"', name) else name[1:-1]
        last = list(node.children.values())[-1].end
        if node.is_flow:
            return last, last, f", {name}: "
        end = self._end_of_line(last)
        return end, end, f"{line_end(self.text)}{' ' * node.column}{name}: "

    def _span(self, route: Route) -> tuple[int, int]:
        """The item's span: itself in a [flow] list, else its lines from the dash to any comment."""
        node = self.at(route)
        if not route or not isinstance(route[-1], int):
            raise cannot("this entry is not in a list")
        if self.at(route[:-1]).is_flow:
            return node.start, node.end
        above = self.text[: node.start]
        dash = re.search(r"(?:\A|(?<=[\r\n])) *-(?:\s|(?<=\s)#.*)*\Z", above[-999:])
        if dash is None:
            raise cannot("this card shares its lines with something else")
        return node.start - len(dash[0]), self._end_of_line(node.end)

    def _removal(self, route: Route) -> Splice:
        start, end = self._span(route)
        if not self.at(route[:-1]).is_flow:
            return start, found.end() if (found := BREAK.match(self.text, end)) else end, ""
        if following := self.find(after(route)):
            return start, following.start, ""
        return before.end if (before := self.find(after(route, -1))) else start, end, ""

    def _in_brackets(self, place: Route, copies: list[str]) -> Splice:
        beside = self.find(after(place, -1)) or self.find(place)
        if beside is None:
            inside = self.text.index("[", self.at(place[:-1]).start) + 1
            return inside, inside, ", ".join(copies)
        lead = self.text[beside.start - beside.column : beside.start]
        comma = ", " if lead.strip() else f",{line_end(self.text)}{lead}"
        if place[-1]:
            return beside.end, beside.end, comma + comma.join(copies)
        return beside.start, beside.start, comma.join(copies) + comma

    def _as_lines(self, place: Route, copies: list[str]) -> Splice:
        ending = line_end(self.text)
        lines = ending.join(copies)
        if not place[-1] and self.find(place):
            start = self._span(place)[0]
            return start, start, lines + ending
        end = self._end_of_line(self.at(after(place, -1) if place[-1] else place[:-1]).end)
        return end, end, ending * (end > 0) + lines

    def _end_of_line(self, index: int) -> int:
        return found.start() if (found := BREAK.search(self.text, index)) else len(self.text)
