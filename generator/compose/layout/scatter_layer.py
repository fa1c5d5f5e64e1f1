"""Pictures strewn over an area, clear of other layers and of a board's seams.

They are placed last of all, so that they can avoid layers that are drawn on top of them.
"""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from typing import Any

from generator import units
from generator.art.ground import Ground
from generator.compose.layout.graphic_layers import fitted, read_path
from generator.compose.layout.properties import DrawLayer, Properties, Surface, number_between
from generator.drawing.geometry import IDENTITY, Box, Matrix, polyline, rectangle
from generator.drawing.items import BLACK, Area, Face, Group, Item, Shape, Stamp, text_lines
from generator.drawing.tiles import tile, tile_count_at_least
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.models.layout import ScatterLayer
from generator.limits import TILES
from generator.problems import Refusal, WrongValue, quoted, suggest

_MOST, _USUAL_HEIGHT = 2000, 24.0
# Places that are tried for each picture, and the steps that one costs.
_TRIES, _STEPS_PER_PICTURE = 300, 200
_SEAM_WIDTH = 6


def compile_scatter(props: Properties, layer: ScatterLayer) -> DrawLayer:
    resources, box = props.resources, props.box(layer.box)

    def picture(value: Any) -> tuple[Face, float | None]:
        name, *height = value if isinstance(value, list) else [value]
        face = name if isinstance(name, Face) else resources.art(bare_text(name), props.ink)
        return face, max(props.length(height[0]), 1) if height else None

    pictures = props.get(layer.scatter, lambda value: list(map(picture, _listed(value))), ())
    height = props.get(layer.size, lambda value: max(props.length(value), 1), _USUAL_HEIGHT)
    most = props.get(layer.count, number_between(0, _MOST), _MOST)
    gap, margin = (props.get(each, props.length, 2.0) for each in (layer.gap, layer.margin))
    avoid = props.get(layer.avoid, lambda value: [_shape(props, v) for v in _listed(value)], ())
    inside = props.get(layer.inside, lambda value: _shape(props, value), None)
    seed = props.get(layer.seed, bare_text, "1")

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        frame, holder, room = box(scope, surface), Group([]), inside(scope)
        sized = [(face, own or height(scope)) for face, own in pictures(scope)]
        shunned, spaces, lots = avoid(scope), (gap(scope), margin(scope)), _lots(seed(scope))
        wanted = int(most(scope))
        if any(own > min(frame.height, frame.width * f.height / f.width) for f, own in sized):
            message, hint = "a picture is larger than the box that it is for", "Make it smaller."
            resources.problems.warn("crowded", message, hint, layer.place)

        def strew(face: Face, is_tiled: bool) -> None:
            to_layer = next(_where(face.items, holder), IDENTITY).inverse()
            ground = Ground(frame)
            for each in shunned:
                ground.take(_items_of(each, face, to_layer, layer), spaces[1])
            if room is not None:
                ground.keep_within(_items_of(room, face, to_layer, layer))
            ground.take([Group(_seams(face, resources.kit.paper.size), to_layer)] * is_tiled, 0)
            placed = list(_strewn(ground, sized, wanted, spaces[0], lots))
            resources.evaluator.meter.spend(_STEPS_PER_PICTURE * len(placed))
            # What stands lower is nearer, and so is drawn later.
            holder.items = [fitted(*pair) for pair in sorted(placed, key=lambda p: p[1].bottom)]

        surface.scatters.append(strew)
        return [holder]

    return paint


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _shape(props: Properties, value: Any) -> Shape | str:
    """A box or path as a shape. An area's name is returned as is, to be resolved later."""
    value = value.get("outline", value.get("box")) if isinstance(value, dict) else value
    if isinstance(value, list | tuple):
        return Shape(rectangle(props.typed_box(value)), BLACK)
    if not isinstance(value, str):
        raise WrongValue("this is no area, box or path", "Write a name, four lengths, or M0 0 L...")
    is_path = value.lstrip()[:1] in "Mm" and value.lstrip()[1:].lstrip()[:1] in "-.0123456789"
    return Shape(read_path(props, value)[0], BLACK) if is_path else value


def _items_of(shape: Shape | str, face: Face, to_layer: Matrix, layer: ScatterLayer) -> list[Item]:
    if isinstance(shape, Shape):
        return [shape]
    areas = list(_areas(face.items, to_layer))
    if not (found := [group for name, group in areas if name == shape]):
        names = dict.fromkeys(name for name, _ in areas)
        message = f"no layer has the area {quoted(shape)}"
        raise Refusal("reference", message, suggest(shape, names), layer.place)
    return [*found]


def _areas(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[str, Group]]:
    """Each named layer's own drawing, or its box if it draws nothing."""
    for item in items:
        if isinstance(item, Area) and item.name:
            drawn = [each for each in items if type(each) is not Area] or [
                Shape(rectangle(item.box), BLACK)
            ]
            yield item.name, Group(drawn, matrix)
        elif isinstance(item, Group):
            yield from _areas(item.items, item.matrix.then(matrix))
        elif isinstance(item, Stamp) and not item.wordless:
            yield from _areas(item.items, matrix)


def _where(items: Sequence[Item], holder: Group, matrix: Matrix = IDENTITY) -> Iterator[Matrix]:
    for item in (item for item in items if isinstance(item, Group)):
        inner = item.matrix.then(matrix)
        yield from [inner] if item is holder else _where(item.items, holder, inner)


def _seams(face: Face, paper: units.Size) -> list[Item]:
    """The seams between tiles. Only text affects them, so scattered pictures cannot move them."""
    size = units.Size(face.width, face.height)
    if units.page_for(size, paper) or tile_count_at_least(size, paper) > TILES:
        return []
    tiles = tile(size, [box for _, box, _ in text_lines(face.items)], paper).tiles
    edges = [(t.corners[0], t.corners[3]) for t in tiles if t.x] + [
        t.corners[:2] for t in tiles if t.y
    ]
    return [Shape(polyline(*edge), None, BLACK, _SEAM_WIDTH) for edge in edges]


def _lots(seed: str) -> Iterator[float]:
    """Endless seeded numbers from 0 to 1, made by hashing so that every Python gives the same."""
    for number in count():
        digest = hashlib.sha256(f"{seed} {number}".encode()).digest()
        yield from (int.from_bytes(digest[at : at + 4]) / 2**32 for at in range(0, 32, 4))


def _strewn(
    ground: Ground, pictures: list[tuple[Face, float]], most: int, gap: float, lots: Iterator[float]
) -> Iterator[tuple[Face, Box]]:
    """Places the pictures in rotation, until `most` are placed or none finds a free spot."""
    frame, misses = ground.box, 0
    for face, height in cycle(pictures):
        if not most or misses == len(pictures):
            return
        width, misses = height * face.width / face.height, misses + 1
        for across, down in islice(zip(lots, lots, strict=True), _TRIES):
            x, y = (frame.width - width) * across, (frame.height - height) * down
            if ground.is_free(box := Box(frame.x + x, frame.y + y, width, height)):
                ground.take_box(box.grown(gap))
                most, misses = most - 1, 0
                yield face, box
                break
