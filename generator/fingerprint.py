"""A short digest of how artwork looks: alike for faces that print alike, in any run."""

import hashlib
from collections.abc import Iterable
from operator import attrgetter
from weakref import WeakKeyDictionary

from generator.drawing import Bitmap, Face, Group, Item, Shape, Stamp, TextLine

_WORDS_OF, _FONT_OF = attrgetter("text"), attrgetter("font.name")
# Steps to the point. Round lengths fall between two steps, safe from the noise of arithmetic.
_GRAIN = 97.0137
_shared: WeakKeyDictionary[Stamp | Bitmap, str] = WeakKeyDictionary()


def digest_of(texts: Iterable[str]) -> str:
    return hashlib.blake2b("\n".join(texts).encode(), digest_size=8).hexdigest()


def fingerprint(*faces: Face | None) -> str:
    facts: list[str] = []
    for face in filter(None, faces):
        facts.append(f"face {face.width:.2f} {face.height:.2f}")
        _describe(face.items, facts)
    return digest_of(facts)


def _describe(items: Iterable[Item], facts: list[str]) -> None:
    for item in items:
        if isinstance(item, TextLine):
            place = (
                int(item.x * _GRAIN),
                int(item.baseline * _GRAIN),
                int(item.width * _GRAIN),
                int(item.size * _GRAIN),
            )
            # The hash of a tuple of numbers is the same in every run.
            facts.append(str(hash((place, item.color, item.halo or 0))))
            facts += map(_WORDS_OF, item.runs)
            facts += map(_FONT_OF, item.runs[:1])
        elif isinstance(item, Shape):
            look = item.fill or 0, item.stroke or 0, item.width, item.dash, item.cap, item.join
            facts.append(f"{item.path} {hash(look)}")
        elif isinstance(item, Group):
            facts.append(f"({hash(item.matrix)} {item.clip}")
            _describe(item.items, facts)
            facts.append(")")
        elif isinstance(item, Stamp | Bitmap):
            if item not in _shared:
                _shared[item] = _digest_shared(item)
            facts.append(_shared[item])


def _digest_shared(item: Stamp | Bitmap) -> str:
    if isinstance(item, Bitmap):
        return hashlib.blake2b(item.data + (item.alpha or b""), digest_size=8).hexdigest()
    facts: list[str] = []
    _describe(item.items, facts)
    return digest_of(facts)
