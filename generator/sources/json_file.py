"""JSON, read as the YAML that it nearly is, so that every value has its place."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.problems import Place, Problems, Refusal
from generator.sources.files import read_text
from generator.sources.yaml_file import parse_yaml, too_deep

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|null|\t')


def read_json(path: Path, problems: Problems) -> Any:
    origin = read_text(path, problems)
    try:
        json.loads(origin.text, parse_int=str)
    except json.JSONDecodeError as error:
        message, hint = (
            f"this is not valid JSON ({error.msg})",
            "Check the commas, quotes and brackets here.",
        )
        raise Refusal("json", message, hint, Place(origin, error.lineno, error.colno)) from error
    except RecursionError as error:
        raise too_deep(Place(origin)) from error
    return parse_yaml(replace(origin, text=_TOKEN.sub(_as_yaml, origin.text)), problems)


def _as_yaml(token: re.Match[str]) -> str:
    """YAML would print null, and reads neither tabs nor an emoji that is escaped in two halves."""
    if not token[0].startswith('"'):
        return '""  ' if token[0] == "null" else " "
    text = json.loads(token[0]).encode(errors="replace").decode() if "\\u" in token[0] else None
    return token[0] if text is None else json.dumps(text, ensure_ascii=False)
