"""Values in YAML or JSON, changed where they stand."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from generator import limits
from generator.editing.fields import Entry, Field, cannot
from generator.editing.text_file import LINE, line_end
from generator.problems import Origin, Place, Refusal
from generator.sources.files import tidied
from generator.sources.yaml_parser import Parser

_Path = tuple[str | int, ...]
# An anchor or a tag is part of a value's span, and stays.
_PREFIX = re.compile(r"(?:[&!]\S*\s+)*")


@dataclass
class _Node:
    event: Any
    end: Any
    children: "dict[str | int, _Node]" = field(default_factory=dict)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.event, yaml.MappingStartEvent)

    def walk(self, path: _Path = ()) -> "Iterator[tuple[_Path, _Node]]":
        yield path, self
        for key, child in self.children.items():
            yield from child.walk((*path, key))


class YamlText:
    def __init__(self, is_json: bool) -> None:
        self._is_json = is_json

    def entries(self, text: str) -> list[Entry]:
        root, lines = _tree(text), LINE.findall(text)
        # A list may stand under one heading.
        start: _Path = ()
        if root.is_mapping and len(root.children) == 1:
            ((key, only),) = root.children.items()
            start, root = ((key,), only) if only.children else (start, root)
        usual: dict[_Path, dict[str | int, None]] = defaultdict(dict)
        for path, node in root.walk(start):
            if node.is_mapping and isinstance(path[-1] if path else "", int):
                texts = (
                    k for k, v in node.children.items() if isinstance(v.event, yaml.ScalarEvent)
                )
                usual[_column(path)] |= dict.fromkeys(texts)
        entries = []
        for key, node in root.children.items():
            shown = 0 if root.is_mapping else len(start) + 1
            fields = [
                Field(json.dumps(path), " › ".join(map(_worded, path[shown:])) or "text", value)
                for path, value in _values(node, (*start, key), usual)
            ]
            mark, end = node.event.start_mark, node.end
            first = mark.line - (lines[mark.line - 1].strip() == "-" and mark.line > 0)
            alone = lines[first].lstrip().startswith("-") and not root.event.flow_style
            entries.append(Entry(first + 1, end.line + (end.column > 0), fields, alone))
        return entries

    def with_value(self, text: str, key: str, value: str) -> str:
        """In the quotes that it had, or else the plainest that keep it as typed."""
        path, nodes = tuple(json.loads(key)), dict(_tree(text).walk())
        wanted = _scalars(text) | {path: value}
        for changed in self._candidates(text, nodes, path, value):
            if _scalars(changed) != wanted:
                continue
            # A build tidies the text that it reads, and must find the value too.
            if _scalars(tidied(changed, Place(Origin(Path())))).get(path) == value:
                return changed
        raise cannot("this cannot be saved so that it reads back as typed")

    def _candidates(
        self, text: str, nodes: dict[_Path, _Node], path: _Path, value: str
    ) -> Iterator[str]:
        if node := nodes.get(path):
            start, end, style = node.event.start_mark.index, node.end.index, node.event.style or ""
            start += len(_PREFIX.match(text, start, end)[0])  # type: ignore[index]
            lead = " " * (start == end and text[start - 1 : start] != " ")
            if style in ("|", ">"):
                end = start + len(text[start:end].rstrip())
                header, *body = LINE.findall(text[start:end])
                indent = next((line[: -len(line.lstrip())] for line in body if line.strip()), "  ")
                breaks = line_end(text) * (1 if style == "|" else 2) + indent
                yield text[:start] + header + indent + value.replace("\n", breaks) + text[end:]
        elif (parent := nodes.get(path[:-1])) and parent.is_mapping and parent.children:
            last, style = list(parent.children.values())[-1].end, ""
            name = json.dumps(path[-1], ensure_ascii=False)
            name = name if self._is_json or not re.fullmatch(r'"[\w -]+"', name) else name[1:-1]
            if parent.event.flow_style:
                start, lead = last.index, f", {name}: "
            else:
                above = LINE.findall(text)[: last.line + (last.column > 0)]
                start = len("".join(above).rstrip("\r\n"))
                lead = f"{line_end(text)}{' ' * parent.event.start_mark.column}{name}: "
            end = start
        else:
            return
        for spelling in _spellings(value, style, self._is_json):
            yield text[:start] + lead + spelling + text[end:]


def _spellings(value: str, style: str, is_json: bool) -> list[str]:
    double = json.dumps(value, ensure_ascii=False)
    escaped = re.sub(
        r"[^ -~]", lambda c: f"\\u{ord(c[0]):04x}" if c[0] <= "\uffff" else c[0], double
    )
    if is_json:
        return [value] * bool(
            not style and re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?|true|false", value)
        ) + [double, escaped]
    single = "'" + value.replace("'", "''") + "'"
    return [*{"'": [single], '"': []}.get(style, [value] * bool(value)), double, escaped]


def _tree(text: str) -> _Node:
    events = (
        e
        for e in yaml.parse(text, Parser)
        if isinstance(e, yaml.NodeEvent | yaml.CollectionEndEvent)
    )

    def node_from(event: Any, depth: int) -> _Node:
        node = _Node(event, event.end_mark)
        if depth > limits.NESTING:
            raise yaml.YAMLError
        while isinstance(event, yaml.CollectionStartEvent):
            if isinstance(inner := next(events), yaml.CollectionEndEvent):
                node.end = inner.end_mark if event.flow_style else node.end
                break
            key: str | int = len(node.children)
            if node.is_mapping:
                key, inner = getattr(node_from(inner, depth + 1).event, "value", ""), next(events)
            node.children[key] = node_from(inner, depth + 1)
            node.end = node.children[key].end
        return node

    try:
        return node_from(next(events), 0)
    except (yaml.YAMLError, StopIteration, RuntimeError) as error:
        raise cannot("the file is not valid YAML") from error


def _scalars(text: str) -> dict[_Path, str]:
    """Every value, or none if the text cannot be read."""
    with suppress(Refusal):
        nodes = _tree(text).walk()
        return {
            p: n.event.value.rstrip("\n") for p, n in nodes if isinstance(n.event, yaml.ScalarEvent)
        }
    return {}


def _values(
    node: _Node, start: _Path, usual: dict[_Path, dict[str | int, None]]
) -> Iterator[tuple[_Path, str]]:
    """Its own values, and an empty one for each key that only its neighbours have."""
    if isinstance(node.event, yaml.ScalarEvent):
        yield start, node.event.value.rstrip("\n")
    others = usual.get(_column(start), {}) if node.is_mapping and "<<" not in node.children else {}
    for key in dict.fromkeys(chain(node.children, others)):
        if key in node.children:
            yield from _values(node.children[key], (*start, key), usual)
        elif key != "<<":
            yield (*start, key), ""


def _column(path: _Path) -> _Path:
    return tuple(0 if isinstance(step, int) else step for step in path)


def _worded(step: str | int) -> str:
    return str(step + 1) if isinstance(step, int) else step
