"""What makes a record the same record in two versions of its list, wherever it now stands."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from generator.sources.values import find_key

ID_KEY = "id"
# A record's values as text, without the empty ones.
Fields = dict[str, str]


def paired(old: Sequence[Fields], new: Sequence[Fields], is_strict: bool = False) -> dict[int, int]:
    """From old places to new: those that are alike, then by id, by name, and by all but the name.

    A strict pairing is safe to write through. It trusts no sign that several records share, and no
    id alone, since a sheet renumbers its rows and a new card may get a deleted one's id.
    """
    pairs: dict[int, int] = {}
    signs: list[Callable[[Fields], Hashable]] = [_whole, _all_but_id, id_of, name_of, _rest]
    values = Counter(text for record in old for text in record.values())
    for sign in signs:
        taken = set(pairs.values())
        before = {index: sign(each) for index, each in enumerate(old) if index not in pairs}
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index in (index for index in range(len(new)) if index not in taken):
            waiting[sign(new[index])].append(index)
        uses = Counter(map(sign, old) if sign is _rest and before else before.values())
        for index, own in before.items():
            if not (waiting[own] and (own or sign is _whole)):
                continue
            if is_strict and sign is not _whole:
                is_shared = uses[own] > 1 or len(waiting[own]) > 1
                if is_shared or (
                    sign is id_of and not _alike(old[index], new[waiting[own][0]], values)
                ):
                    continue
            pairs[index] = waiting[own].popleft()
    return pairs


def id_of(record: Mapping[str, Any]) -> str:
    return str(record[key]) if (key := find_key(record, [ID_KEY])) else ""


def name_key(record: Mapping[str, Any]) -> str:
    worded = (
        key
        for key, text in record.items()
        if isinstance(text, str) and any(map(str.isalpha, text)) and key != ID_KEY
    )
    return find_key(record, ["name", "title"]) or next(worded, next(iter(record), ""))


def name_of(record: Mapping[str, Any]) -> str:
    return " ".join(str(record[key]).split())[:60] if (key := name_key(record)) else ""


def as_typed_anyhow(words: str) -> str:
    """A pattern that matches `words` with either apostrophe, and across line breaks."""
    pieces = (re.sub("['’]", "['’]", re.escape(word)) for word in words.split(" "))
    return r"(?:[ \xa0]|[ \t]*\r?\n[ \t]*)".join(pieces)


def _whole(record: Fields) -> Hashable:
    return frozenset(record.items())


def _all_but_id(record: Fields) -> Hashable:
    key = find_key(record, [ID_KEY])
    return frozenset(pair for pair in record.items() if pair[0] != key)


def _alike(old: Fields, new: Fields, uses: Counter[str]) -> bool:
    """Whether the record kept its name, or most of the text that no other record shares."""
    own = [key for key, text in old.items() if uses[text] == 1 and any(map(str.isalpha, text))]
    was, now = (" ".join(record.get(key, "") for key in own) for record in (old, new))
    is_renamed = name_of(old) != name_of(new)
    return not is_renamed or (bool(own) and SequenceMatcher(None, was, now, False).ratio() > 0.6)


def _rest(record: Fields) -> Hashable:
    """The fields other than the name, which identify a card that was only renamed."""
    name = name_key(record)
    return frozenset(pair for pair in record.items() if pair[0] != name)
