"""YAML or JSON as nodes that know how they were written, and the ways to write a value."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import yaml

from generator import limits
from generator.editing.data import Key, Node, cannot
from generator.sources.yaml_parser import Parser

# What YAML might not read as typed, unless it is in quotes.
_RISKY = re.compile(r"^\W|: | #|:$|\n|\s$")


@dataclass(eq=False)
class YamlNode(Node):
    # A value's quote, or the sign of its block.
    style: str = ""
    # It is written in brackets, or stands inside some.
    is_flow: bool = False
    key_span: tuple[int, int] = (0, 0)


# Each key that is typed sends the same few versions of a file again.
@lru_cache(maxsize=4)
def tree(text: str) -> YamlNode:
    kinds = yaml.NodeEvent | yaml.CollectionEndEvent
    events = (event for event in yaml.parse(text, Parser) if isinstance(event, kinds))

    def node_from(event: Any, depth: int, is_flow: bool) -> YamlNode:
        if depth > limits.NESTING:
            raise yaml.YAMLError
        start, end = event.start_mark, event.end_mark
        node = YamlNode(start.index, end.index, start.line + 1, end.line + 1, start.column)
        node.is_flow = is_flow or bool(getattr(event, "flow_style", False))
        node.is_list = isinstance(event, yaml.SequenceStartEvent)
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.style = event.value.rstrip("\n"), event.style or ""
            # A block's span would take in the empty lines after it.
            spare = (own := text[node.start : node.end])[len(own.rstrip()) :]
            node.end, node.last_line = node.end - len(spare), node.last_line - spare.count("\n")
        while isinstance(event, yaml.CollectionStartEvent):
            if isinstance(inner := next(events), yaml.CollectionEndEvent):
                if event.flow_style:
                    bracket: Any = inner.end_mark
                    node.end, node.last_line = bracket.index, bracket.line + 1
                break
            key = None if node.is_list else node_from(inner, depth + 1, node.is_flow)
            child = node_from(next(events) if key else inner, depth + 1, node.is_flow)
            child.key_span = (key.start, key.end) if key else (0, 0)
            step: Key = (key.value or "") if key else len(node.children)
            node.children[step], node.end, node.last_line = child, child.end, child.last_line
        return node

    try:
        first = next(events, None)
        return node_from(first, 0, False) if first else YamlNode(len(text), len(text), 1, 1)
    except (yaml.YAMLError, StopIteration, RuntimeError) as error:
        raise cannot("the file is not valid YAML") from error


def spellings(value: str, style: str, is_flow: bool, is_json: bool) -> list[str]:
    """Ways to write the value, best first: in its existing quotes, or else unquoted if safe."""
    double = json.dumps(value, ensure_ascii=False)
    escaped = re.sub(
        r"[^ -~]", lambda c: f"\\u{ord(c[0]):04x}" if c[0] <= "\uffff" else c[0], double
    )
    is_number = bool(re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?|true|false", value))
    is_safe = not (is_json or _RISKY.search(value) or (is_flow and re.search(r"[][{},]", value)))
    if style == "'" and "\n" not in value:
        return ["'" + value.replace("'", "''") + "'", double, escaped]
    return [value] * bool(value and style != '"' and (is_number or is_safe)) + [double, escaped]
