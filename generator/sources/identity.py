"""What makes a record the same record in two versions of its list, wherever it now stands."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from generator.sources.values import find_key

ID_KEY = "id"
# A record's values as text, without the empty ones.
Fields = dict[str, str]


def paired(old: Sequence[Fields], new: Sequence[Fields], is_strict: bool = False) -> dict[int, int]:
    """From old places to new: those that are alike, then by id, by name, and by all but the name.

    A strict pairing is safe to write through. It trusts no sign that several records share.
    """
    pairs: dict[int, int] = {}
    signs: list[Callable[[Fields], Hashable]] = [_whole, id_of, name_of, _rest]
    for sign in signs:
        taken = set(pairs.values())
        before = {index: sign(each) for index, each in enumerate(old) if index not in pairs}
        after = {index: sign(each) for index, each in enumerate(new) if index not in taken}
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, own in after.items():
            waiting[own].append(index)
        uses = Counter(map(sign, old) if sign is _rest and before else before.values())
        for index, own in before.items():
            if not (waiting[own] and (own or sign is _whole)):
                continue
            if is_strict and sign is not _whole:
                ids = {id_of(old[index]), id_of(new[waiting[own][0]])} - {""}
                if uses[own] > 1 or len(waiting[own]) > 1 or len(ids) > 1:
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


def _whole(record: Fields) -> Hashable:
    return frozenset(record.items())


def _rest(record: Fields) -> Hashable:
    """By which a card that was only renamed is known."""
    name = name_key(record)
    return frozenset(pair for pair in record.items() if pair[0] != name)
