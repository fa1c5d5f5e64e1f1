"""The words of words.yaml, and how a header is compared with them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from generator.sources.yaml_parser import Parser

WORDS: dict[str, Any] = yaml.load(Path(__file__).with_name("words.yaml").read_text("utf-8"), Parser)
_NOTE = re.compile(r"\s*([(\[].*?[)\]]|\s[-–]\s.*)", re.DOTALL)


def is_in(dictionary: str, word: str) -> bool:
    """NOTICE.md says how the dictionaries were made."""
    return f" {bare(word)} " in _dictionary(dictionary)


@cache
def _dictionary(name: str) -> str:
    """Searched as one text, since few words are ever looked up, and a set is slow to make."""
    text = (Path(__file__).parent / "dictionary" / f"{name}.txt").read_text("utf-8")
    return " " + text.replace("\n", " ")


@lru_cache(maxsize=4096)
def bare(header: str) -> str:
    """The header's letters and digits, without case or accents. A lone sign, such as #, stays."""
    signs = unicodedata.normalize("NFKD", header).casefold()
    return "".join(filter(str.isalnum, signs)) or signs.strip()


def forms(header: str) -> tuple[str, str]:
    """The normalised header with and without a remark, as in "Question (120 letters at most)"."""
    return bare(header), bare(_NOTE.sub("", header))


def bare_set(*lists: Iterable[str]) -> frozenset[str]:
    return frozenset(bare(word) for words in lists for word in words)
