"""A piece with numbered pointers to its layout's areas, and the key beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from markdown_it.token import Token

from generator.compose.document.badges import STYLE, badge
from generator.compose.document.columns import side_by_side
from generator.compose.document.context import Context
from generator.compose.document.lists import entries
from generator.compose.document.strips import Strip, fixed, indented, spaced
from generator.compose.markdown.tree import Block
from generator.drawing.geometry import Box, Point, ellipse, polyline, shift
from generator.drawing.items import (
    BLACK,
    ROUND,
    WHITE,
    Area,
    Face,
    Group,
    Item,
    Shape,
    TextLine,
    areas,
    text_lines,
)
from generator.drawing.roles import described, words_of
from generator.problems import Unplaced, quoted, suggest

# In ems: a key with less room than this stands below the piece.
_NARROWEST_KEY = 11
# In points: from a number to the piece, and from a pointer's end into its area.
_CLEARANCE, _REACH = 5, 2
# Words are pointed at from this far, less the reach.
_BESIDE = 6


def has_pointers(blocks: Sequence[Block]) -> bool:
    return any(
        _area(entry) for b in blocks if b.kind in ("numbers", "bullets") for entry in b.children
    )


def annotated(context: Context, blocks: Sequence[Block]) -> list[Strip]:
    """The blocks are a picture, a list whose entries name areas, and whatever follows the key."""
    at = next(index for index, block in enumerate(blocks) if has_pointers([block]))
    pictures = [
        t for block in blocks[max(at - 1, 0) : at] for t in block.words if t.type == "picture"
    ]
    if len(pictures) != 1:
        hint = "Put one piece() or place() in the paragraph above the list."
        raise Unplaced("template", "this key has no picture to point at", hint, "area=")
    key, resources = blocks[at].children, context.resources
    numbers = [badge(resources, str(number)) for number in range(1, len(key) + 1)]
    gutter = max(number.width for number in numbers) + _CLEARANCE
    face, boxes = _with_areas(context, pictures[0], context.width - 2 * gutter, key)
    pointed = _pointed(context, face, boxes, numbers, gutter)
    picture = fixed(pointed.height, described(pointed, words_of(face.items) or None).items)
    for block in (entry.children[0] for entry in key):
        block.tokens = [token.copy(meta={"is_used": True}) for token in block.words]
    left = pointed.width + context.style.gap
    is_beside = context.width - left >= _NARROWEST_KEY * context.size
    listed = context.narrowed(context.width - left * is_beside).inside("list")
    markers = [partial(_as_marker, number) for number in numbers]
    strips = entries(listed, key, markers, gutter)
    if is_beside:
        widths = [pointed.width, listed.width]
        strips = [side_by_side([[picture], strips], [0, left], widths, context.page_height)]
    else:
        picture = indented(picture, (context.width - pointed.width) / 2)
        strips = [replace(picture, keep_with_next=True, after=8), *strips]
    own = spaced(strips, 4, 4)
    return [*context.blocks(blocks[: at - 1]), *own, *context.blocks(blocks[at + 1 :])]


def _area(entry: Block) -> Token | None:
    tokens = (token for block in entry.children[:1] for token in block.words_if("area="))
    return next((token for token in tokens if "area" in token.attrs), None)


def _as_marker(number: Face, line_height: float) -> list[Item]:
    return [Group(number.items, shift(0, (line_height - number.height) / 2))]


def _with_areas(
    context: Context, token: Token, room: float, key: Sequence[Block]
) -> tuple[Face, list[Box]]:
    figures, manuscript = context.desk.figures, context.desk.manuscript
    picture, original = figures.picture_for(token, manuscript), figures.original(token, room)
    if not (picture and original):
        raise Unplaced("template", "this is no picture", "Use piece() or place().", "@[")
    face, boxes = picture(max(room, 1)), []
    targets = _targets(original.scaled(face.width / original.width))
    for entry in key:
        found = _area(entry)
        name = str(found.attrs["area"]) if found else ""
        if name not in targets:
            message = f"no layer of this piece has the area {quoted(name)}"
            message = message if found else "this entry of the key names no area"
            hint = f'{suggest(name, targets)} {{area=cost}} points at a layer with "area: cost".'
            raise Unplaced("reference", message, hint, name).near(entry.line)
        boxes.append(targets[name])
    return face, boxes


def _targets(face: Face) -> dict[str, Box]:
    """What each area's pointer ends in. It stops beside bare words, and does not cover them."""
    found = {}
    for area, matrix in areas(face.items):
        corners = [corner for _, box, _ in text_lines(area.content) for corner in box.corners]
        if corners and all(isinstance(item, TextLine | Area) for item in area.content):
            found[area.name] = matrix.box(Box.around(corners)).grown(_BESIDE)
        else:
            found[area.name] = matrix.box(area.box)
    return {name: box for name, box in found.items() if name}


def _pointed(
    context: Context, face: Face, boxes: list[Box], numbers: list[Face], gutter: float
) -> Face:
    """The face with numbered pointers, each on the nearer side and about level with its area."""
    step = numbers[0].height + 2
    sides: tuple[list[int], list[int]] = [], []
    offsets = [box.centre[0] / face.width - 0.5 for box in boxes]
    # Areas in the middle come last, and take the side that has more room at their depth.
    for index in sorted(range(len(boxes)), key=lambda n: -abs(offsets[n])):
        y = boxes[index].centre[1]
        crowds = [sum(abs(boxes[n].centre[1] - y) < step for n in side) for side in sides]
        goes_right = offsets[index] > 0 if abs(offsets[index]) > 0.08 else crowds[1] < crowds[0]
        sides[goes_right].append(index)
    left = gutter * bool(sides[0])
    height = max(face.height, step * max(map(len, sides)))
    items: list[Item] = [Group(face.items, shift(left, 0))]
    for is_right, side in enumerate(sides):
        side.sort(key=lambda n: boxes[n].centre[1])
        for index, y in zip(
            side, _spread([boxes[n].centre[1] for n in side], step, height), strict=True
        ):
            box, number = boxes[index], numbers[index]
            x = left + face.width + _CLEARANCE if is_right else 0
            edge = min(box.right, face.width) - _REACH if is_right else max(box.x, 0) + _REACH
            end = left + edge, min(max(y, box.y + box.height * 0.3), box.bottom - box.height * 0.3)
            items += _pointer(context, (x + number.width / 2, y), end)
            items.append(Group(number.items, shift(x, y - number.height / 2)))
    return Face(left + face.width + gutter * bool(sides[1]), height, items)


def _spread(wanted: list[float], step: float, height: float) -> list[float]:
    """Moves the y positions at least `step` apart and within `height`, keeping their order."""
    ys: list[float] = []
    for y in wanted:
        ys.append(max(y, ys[-1] + step if ys else step / 2))
    return [min(y, height - step * (len(ys) - n - 0.5)) for n, y in enumerate(ys)]


def _pointer(context: Context, start: Point, end: Point) -> list[Item]:
    """The pointer has a white outline, so that it shows on any art."""
    resources, dot = context.resources, ellipse(Box(*end, 0, 0).grown(1.7))
    color = resources.ink.text(resources.color(context.named(STYLE).fill) or BLACK)
    path = polyline(start, end)
    return [
        Shape(path, None, WHITE, 2.4, cap=ROUND),
        Shape(dot, WHITE, WHITE, 1.6),
        Shape(path, None, color, 0.9),
        Shape(dot, color),
    ]
