"""A drawing with a ground that fills it, made ready to lose its ink."""

import math
import re
from itertools import islice, pairwise

from generator.art.extents import Placed, shapes_in
from generator.drawing.ink import Ink, undarkened
from generator.drawing.items import BLACK, ROUND, Face, Shape

# As shares of a scene's width.
_LARGEST_DETAIL, _EDGE_WIDTH, _SLACK = 0.04, 0.0025, 0.01
# In points, at the size that the file gives.
_WIDEST_EDGE = 1.6
# Colours no further apart than this are shades of one thing.
_SHADE = 0.14
# A fill that is less opaque than this is a shadow or a blush.
_SOLID = 0.75
# Matches the end of an unclosed subpath, which a fill closes by itself but a stroke does not.
_OPEN_END = re.compile(r"(?<=[lc])(?= \S+ \S+ m|$)")


def ground_of(face: Face) -> Shape | None:
    """The shape that covers the whole drawing, behind others."""
    match list(islice(shapes_in(face.items), 2)):
        case [(ground, box, _), (other, _, _)] if ground.fill != other.fill:
            return ground if box.grown(face.width * _SLACK).holds(face.box) else None
    return None


def prepare_scene(face: Face, ink: Ink) -> None:
    filled = [each for each in shapes_in(face.items) if each.shape.fill and each.scale]
    is_painted = 2 * sum(not each.shape.stroke for each in filled) > len(filled)
    if is_painted and not ink.keep:
        _give_edges(filled, face.width, ink)
    for shape, box, _ in filled:
        # Lighten large fills, such as a night sky, which would print as a blot.
        if shape.fill and min(box.width, box.height) > face.width * _LARGEST_DETAIL:
            shape.fill = undarkened(shape.fill)


def _give_edges(filled: list[Placed], width: float, ink: Ink) -> None:
    """In black and white, outlines shapes and drops shading. Other inks get no outlines."""
    edge = min(width * _EDGE_WIDTH, _WIDEST_EDGE) if ink.mode == "bw" else 0
    shades = [False, *(_is_shading(over, under, width) for under, over in pairwise(filled))]
    for (shape, _, scale), is_shading in zip(filled, shades, strict=True):
        if shape.stroke:
            continue
        if edge and is_shading:
            shape.fill = shape.gradient = None
        else:
            # With an edge of no width, the ink adds none of its own.
            own = 0 if shape is filled[0].shape else edge / scale
            shape.stroke, shape.width, shape.join = BLACK, own, ROUND
            shape.path = _OPEN_END.sub(" h", shape.path)


def _is_shading(over: Placed, under: Placed, width: float) -> bool:
    """Such as a shadow, a fold in a sleeve, or one of the bands that make a sky."""
    top, bottom = over.shape.fill or BLACK, under.shape.fill or BLACK
    is_within = under.box.grown(width * _SLACK).holds(over.box)
    return top.alpha < _SOLID or (is_within and math.dist(top[:3], bottom[:3]) < _SHADE)
