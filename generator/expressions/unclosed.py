"""The statement that a template never closes. Jinja notices only at the end of the file."""

import re
from typing import NamedTuple

_STATEMENT = re.compile(
    r"\{#.{0,2000}?#\}|\{%[-+]?\s*(?P<end>end)?(?P<name>if|for|macro|call|filter|block|with)\b",
    re.DOTALL,
)


class Opening(NamedTuple):
    name: str
    line: int


def unclosed(source: str, stopped_at: int) -> Opening | None:
    """None if Jinja stopped at an earlier line than the last tag's, for some other reason."""
    opened: list[re.Match[str]] = []
    if stopped_at <= source.count("\n", 0, max(source.rfind("{%"), source.rfind("{{"))):
        return None
    for found in _STATEMENT.finditer(source):
        if found["end"]:
            if not opened or opened.pop()["name"] != found["name"]:
                return None
        elif found["name"]:
            opened.append(found)
    if not opened:
        return None
    return Opening(opened[-1]["name"], source.count("\n", 0, opened[-1].start()) + 1)
