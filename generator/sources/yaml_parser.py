"""PyYAML's parser: the one in C or, in a browser, the one in Python made to read alike."""

import re
import sys
from collections.abc import Iterable
from typing import Any

import yaml

from generator.memo import remembered

_AFTER_FIRST_SIGN = re.compile(r"(?m)^([ \t-]*+.)(.*)")
_AS_ORDINARY = str.maketrans("?\t", "q ")


class PythonParser(yaml.BaseLoader):
    """Unlike the C one, PyYAML's own stops at a tab in a line, and at "?" within braces."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        # The scanner decides from `peek`, which sees this masked copy; values use the real text.
        self._shown = _AFTER_FIRST_SIGN.sub(lambda m: m[1] + m[2].translate(_AS_ORDINARY), text)
        self._shown += "\0"

    def peek(self, index: int = 0) -> str:
        return self._shown[self.pointer + index]


Parser = getattr(yaml, "CBaseLoader", PythonParser)


def events_of(text: str) -> Iterable[Any]:
    # The text may be a roster, so only a browser remembers it: its memo never reaches a disk.
    return _remembered_events(text) if sys.platform == "emscripten" else _events(text)


def _events(text: str) -> Iterable[Any]:
    return iter(Parser(text).get_event, None)


@remembered
def _remembered_events(text: str) -> list[Any]:
    return list(_events(text))
