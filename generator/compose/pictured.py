"""The card that `piece()` asks for, and its picture as a cut piece."""

from collections.abc import Callable
from typing import Any

from generator.drawing.geometry import Box, rectangle, shift
from generator.drawing.items import WHITE, Area, Color, Face, Group, Item, Shape, walk
from generator.expressions.printing import bare_text
from generator.kit.loaded import Part
from generator.problems import AlreadyReported, Problem, Refusal, Unplaced, quoted, suggest
from generator.sources.identity import id_of, name_of
from generator.sources.values import folded, is_scalar, place_of

# `piece()` as a layout has it, which gives the face itself.
FaceOf = Callable[..., Face]
_EDGE = Color(0.55, 0.55, 0.58)
_CORNER = 0.045


def index_of(part: Part, which: Any, wanted_id: Any) -> int:
    """`which` is a name, a record, or a place from 1. With neither, it is the first that prints."""
    if not part.readable or not part.data:
        raise AlreadyReported
    if wanted_id is not None:
        found = _having(part, list(map(_id, part.data)), bare_text(wanted_id), "with the id")
    elif which is None:
        found = [index for index, copies in enumerate(part.copies) if copies][:1] or [0]
    elif isinstance(which, int | float):
        if not 1 <= which <= len(part.data):
            message = f"{quoted(part.name)} has no card {which}"
            raise Refusal("reference", message, f"Use 1 to {len(part.data)}, or a card's name.")
        found = [int(which) - 1]
    elif isinstance(which, dict | list):
        found = [index for index, record in enumerate(part.data) if record is which][:1]
        found = found or [index for index, record in enumerate(part.data) if record == which][:1]
        if not found:
            message, hint = f"this record is not in {quoted(part.name)}", "Name its own deck."
            raise Refusal("reference", message, hint)
    elif (name := bare_text(which)).isdecimal() and name not in map(_name, part.data):
        return index_of(part, int(name), None)
    else:
        found = _having(part, list(map(_name, part.data)), name, "called")
    printed = [index for index in found if part.copies[index]]
    if not printed:
        message = f"{quoted(_name(part.data[found[0]]))} has no copies, so it is not in the game"
        hint = f"Picture another card, or give it a copy at {place_of(part.data[found[0]])}."
        raise Refusal("reference", message, hint)
    if len(printed) > 1:
        said = bare_text(which if wanted_id is None else wanted_id)
        message = f"{quoted(part.name)} has {len(printed)} cards that answer to {quoted(said)}"
        raise Unplaced("reference", message, "Give each its own id, and use id=.", said)
    return printed[0]


def doubt_about(part: Part, which: Any, index: int) -> Problem | None:
    """A number counts places, and is easily taken for the id that is printed on a card."""
    own, record = _id(part.data[index]), part.data[index]
    if not (isinstance(which, int) and own.isdecimal()) or int(own) == which:
        return None
    message = f"card {which} of {quoted(part.name)} is {quoted(_name(record))}, whose id is {own}"
    hint = f"A number counts places. Give the card's name, or id={which}."
    return Problem("piece-number", message, hint, None, "warning")


def as_cut(face: Face, area: Any) -> Face:
    """A card or a board, or a named area of one, with the outline of a cut piece."""
    window = face.box if area is None else _area_of(face, bare_text(area))
    path = rectangle(window, min(window.width, window.height, 180) * _CORNER)
    path = face.outline.path() if face.outline and area is None else path
    items: list[Item] = [
        Shape(path, WHITE),
        Group(face.items, clip=path),
        Shape(path, None, _EDGE, 0.75),
    ]
    return Face(window.width, window.height, [Group(items, shift(-window.x, -window.y))])


def blank_of(cut: Face) -> Face:
    """A face from `as_cut` without its artwork: only the paper and its edge."""
    (group,) = cut.items
    assert isinstance(group, Group)
    return Face(cut.width, cut.height, [Group(group.items[::2], group.matrix)])


def _having(part: Part, labels: list[str], wanted: str, how: str) -> list[int]:
    exact = [index for index, label in enumerate(labels) if label == wanted]
    if found := exact or [n for n, label in enumerate(labels) if folded(label) == folded(wanted)]:
        return found
    message = f"{quoted(part.name)} has no card {how} {quoted(wanted)}"
    raise Unplaced("reference", message, suggest(wanted, filter(None, labels)), wanted)


def _id(record: Any) -> str:
    return id_of(record) if isinstance(record, dict) else ""


def _name(record: Any) -> str:
    if not isinstance(record, dict):
        return str(record) if is_scalar(record) else ""
    return name_of({key: bare_text(value) for key, value in record.items() if is_scalar(value)})


def _area_of(face: Face, name: str) -> Box:
    areas = {
        item.name: to_face.box(item.box)
        for item, to_face in walk(face.items)
        if isinstance(item, Area) and item.name
    }
    if name not in areas:
        raise Refusal("reference", f"no layer has the area {quoted(name)}", suggest(name, areas))
    return areas[name]
