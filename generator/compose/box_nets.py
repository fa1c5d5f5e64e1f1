"""A tuck box opened flat: its panels, its cut line and its folds. Pure geometry."""

import math
from typing import NamedTuple

from generator.drawing.geometry import Box, Point, polyline
from generator.drawing.outlines import Outline
from generator.units import MM

NET_BLEED = 2 * MM
_TAB, _TUCK, _DUST_FLAP, _NOTCH, _TAPER, _PLAY = (n * MM for n in (12, 15, 18, 9, 3, 0.7))
_QUARTER = [(math.cos(turn), math.sin(turn)) for turn in (math.pi / 16 * n for n in range(9))]


class Panel(NamedTuple):
    """A panel of the box. Its artwork is turned by `degrees` and may extend as far as `window`."""

    name: str
    box: Box
    degrees: int
    window: Box


class Net(NamedTuple):
    outline: Outline
    panels: list[Panel]
    folds: list[tuple[Point, Point]]
    # The glue tab, if one is wide enough for words.
    tab: Box | None


def net_of(width: float, height: float, depth: float, faces: tuple[str, ...], bleed: float) -> Net:
    """A glue tab, then each face with a side. The back has the lid, and the front the floor."""
    tab, tuck = min(_TAB, depth - _PLAY), min(_TUCK, height / 3)
    flap = min(_DUST_FLAP, depth, width / 2)
    top, below = (depth + tuck if name in faces else flap for name in ("back", "front"))
    x, bottom = tab, top + height
    upper, lower = [(0.0, top + _TAPER)], [(0.0, bottom - _TAPER)]
    panels, lids, folds = list[Panel](), list[Panel](), list[tuple[Point, Point]]()
    for name in faces:
        is_back, seam, end = name == "back", x + width, x + width + depth
        edges = _lid(width, depth, tuck), _notch(width)
        ends = [*((x + along, out) for along, out in edges[not is_back]), *_flap(seam, end, flap)]
        upper += [(along, top - out) for along, out in ends]
        ends = [*((x + along, out) for along, out in edges[is_back]), *_flap(seam, end, flap)]
        lower += [(along, bottom + out) for along, out in ends]
        lid = Box(x, top - depth if is_back else bottom, width, depth)
        face, side = Box(x, top, width, height), Box(seam, top, depth, height)
        past = Box(x - bleed, lid.y - bleed * is_back, width + 2 * bleed, depth + bleed)
        left = bleed * (x == tab)
        window = Box(x - left, top - bleed * (not is_back), width + left, height + bleed)
        wide = Box(seam, top - bleed, depth + bleed, height + 2 * bleed)
        # Later panels cover the bleed of earlier ones.
        panels += [Panel(name, face, 0, window), Panel("side", side, 90, wide)]
        lids.append(Panel("top", lid, 180 * is_back, past))
        folds += [((at, top), (at, bottom)) for at in (x, seam)]
        folds += [((x, at), (seam, at)) for at in (lid.y, lid.bottom)]
        folds += [((seam, at), (end, at)) for at in (top, bottom)]
        x = end
    ring = (*upper, *lower[::-1])
    outline = Outline("path", Box(0, 0, x, bottom + below), 0, f"{polyline(*ring)} h", (ring,))
    return Net(outline, panels + lids, folds, Box(0, top, tab, height))


def _lid(width: float, depth: float, tuck: float) -> list[Point]:
    """The lid's outline from left to right, as (distance along the panel's edge, distance out)."""
    radius = min(tuck, width / 3) * 0.7
    corner = [
        (_PLAY + radius * (1 - cos), depth + tuck - radius * (1 - sin)) for cos, sin in _QUARTER
    ]
    return _both_ways([(0, 0), (0, depth), (_PLAY, depth), *corner], width)


def _notch(width: float) -> list[Point]:
    """The outline of an open edge with a thumb notch."""
    radius = min(_NOTCH, width / 5)
    curve = [(width / 2 - radius * cos, -0.6 * radius * sin) for cos, sin in _QUARTER]
    return _both_ways([(0, 0), *curve], width)


def _flap(start: float, end: float, length: float) -> list[Point]:
    taper = min(_TAPER, (end - start) / 4)
    return [(start, 0), (start + taper, length), (end - taper, length), (end, 0)]


def _both_ways(half: list[Point], width: float) -> list[Point]:
    return [*half, *((width - along, out) for along, out in half[::-1])]
