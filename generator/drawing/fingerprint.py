"""A short digest of all that prints, the same in every run and on every platform."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache
from math import floor
from operator import itemgetter
from weakref import WeakKeyDictionary

from generator.drawing.items import (
    PDF_MITRE,
    SVG_MITRE,
    Bitmap,
    Color,
    Face,
    Glyph,
    Group,
    Item,
    Run,
    Shape,
    Stamp,
    TextLine,
)

# Manifests say which version their fingerprints have. A change to what is digested needs a new one.
VERSION, OLDEST = 4, 3
# Numbers are cut to steps of 1 / _STEPS. It is no round number, so that the round values which
# layouts use lie well inside a step, and the last bit of a sum cannot tip them into the next.
_STEPS = 9701.37
# Whether a curve meets an axis at 0.00 or at -0.00 depends on the platform's sines.
_SIGN_OF_ZERO = re.compile(r"-(0\.0+ )")
_stamps = {version: WeakKeyDictionary[Stamp, str]() for version in range(OLDEST, VERSION + 1)}


def digest_of(texts: Iterable[str]) -> str:
    return hashlib.blake2b("\n".join(texts).encode(), digest_size=8).hexdigest()


def fingerprint(*faces: Face | None, version: int = VERSION) -> str:
    facts: list[str] = []
    for face in filter(None, faces):
        facts.append(f"face {_spelt(face.width, face.height)}")
        if face.outline:
            facts.append(face.outline.path())
        _describe(face.items, facts, version)
    return _digest_facts(facts)


def _digest_facts(facts: list[str]) -> str:
    return digest_of([_SIGN_OF_ZERO.sub(itemgetter(1), "\n".join(facts))])


def _describe(items: Iterable[Item], facts: list[str], version: int) -> None:
    for item in items:
        if type(item) is TextLine:
            look = item.size, item.color, item.halo, item.as_outlines
            facts.append(_spelt(item.x, item.baseline, *look))
            facts += [run.digest or _digest_run(run) for run in item.runs]
        elif type(item) is Shape:
            line = item.stroke, item.width, item.dash, item.cap, item.join
            facts += item.path, _spelt(item.fill, item.even_odd, *line)
            if item.mitre != PDF_MITRE and (version > 3 or item.mitre != SVG_MITRE):
                facts.append(_spelt(item.mitre))
            if item.gradient:
                facts.append(_spelt(item.gradient))
        elif type(item) is Group and item.role:
            _describe(item.items, facts, version)
        elif type(item) is Group:
            facts += "(", _spelt(item.matrix), item.clip or ""
            if item.opacity < 1:
                facts.append(_spelt(item.opacity))
            _describe(item.items, facts, version)
            facts.append(")")
        elif type(item) is Stamp:
            facts.append(_stamps[version].get(item) or _digest_stamp(item, version))
        elif type(item) is Bitmap:
            facts.append(item.digest)


@lru_cache(maxsize=4096)
def _spelt(*values: float | tuple[object, ...] | None) -> str:
    return " ".join(
        [
            f"[{_spelt(*value)}]"
            if isinstance(value, tuple)
            else "-"
            if value is None
            else str(floor(value * _STEPS + 0.5))
            for value in values
            # The inks of a colour that has none.
            if value != () or len(values) != len(Color._fields)
        ]
    )


def _digest_run(run: Run) -> str:
    run.digest = digest_of([run.font.digest, run.text, *map(_spelt_glyph, run.glyphs)])
    return run.digest


def _spelt_glyph(glyph: Glyph) -> str:
    return _spelt(glyph.number, glyph.advance, glyph.right, glyph.up)


def _digest_stamp(stamp: Stamp, version: int) -> str:
    facts: list[str] = []
    _describe(stamp.former() if stamp.former and version < 4 else stamp.items, facts, version)
    return _stamps[version].setdefault(stamp, _digest_facts(facts))
