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


@cache
def dictionary(name: str) -> frozenset[str]:
    """NOTICE.md says how these were made. Most lists never need one."""
    return frozenset(
        (Path(__file__).parent / "dictionary" / f"{name}.txt").read_text("ascii").split()
    )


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
