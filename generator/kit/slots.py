"""A sheet of pre-cut cards or labels, described slot by slot."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import (
    Field,
    WithJsonSchema,
)

from generator import units
from generator.drawing.geometry import Box
from generator.kit.loaded import Kit
from generator.kit.models.base import Choice, Model, TwoWords, Words, validated
from generator.problems import Refusal, WrongCall, WrongValue, quoted, suggest
from generator.sources.files import YAML_SUFFIXES
from generator.sources.values import place_of
from generator.sources.yaml_file import read_yaml

SLOTS_FOLDER = "slots"


class SlotsSpec(Model):
    paper: Words
    unit: Choice[Literal["pt", "mm", "cm", "in"]] = "mm"
    size: Annotated[Any, WithJsonSchema({"type": ["string", "array"]})]
    # Each slot's left and top. Or every left, and every top, where they stand in a grid.
    slots: list[TwoWords] = []
    lefts: Annotated[list[Words], Field(max_length=100)] = []
    tops: Annotated[list[Words], Field(max_length=100)] = []


class Slots(NamedTuple):
    name: str
    paper: units.Paper
    boxes: list[Box]


def load_slots(kit: Kit, own: str | None) -> Slots | None:
    """The sheet that `--slots` names, or else the deck's own."""
    given = kit.options.slots
    name = own if given is None else str(given)
    if name is None or name == "none":
        return None
    folders = [folder / SLOTS_FOLDER for folder in kit.folders.templates]
    known = sorted({path.stem for folder in folders for path in folder.glob("*.yaml")})
    if isinstance(given, str) and given not in known:
        raise WrongCall("--slots", f"{quoted(given)} is no sheet or file. {suggest(given, known)}")
    if given is None or isinstance(given, str):
        given = kit.folders.find("sheet of slots", name, folders, YAML_SUFFIXES)
    spec = validated(SlotsSpec, read_yaml(given, kit.problems), kit.problems)
    try:
        return Slots(given.stem, *_measured(spec))
    except ValueError as error:
        wrong = WrongValue.of(error, "Change it.")
        raise Refusal("wrong-value", wrong.message, wrong.hint, spec.place) from None


def _measured(spec: SlotsSpec) -> tuple[units.Paper, list[Box]]:
    unit, paper = units.UNITS[spec.unit], units.paper(spec.paper)
    size, boxes = units.size(spec.size, units.CARD_SIZES, unit), list[Box]()
    for left, top in [*spec.slots, *([left, top] for top in spec.tops for left in spec.lefts)]:
        box = Box(units.length(left, unit), units.length(top, unit), *size)
        inner = box.grown(-0.5)
        if not Box(0, 0, *paper.size).holds(inner) or any(map(inner.meets, boxes)):
            message = f"the slot at {left}, {top} runs off the paper, or into another slot"
            raise Refusal(
                "wrong-value", message, "Check it, the size and the unit.", place_of(left)
            )
        boxes.append(box)
    if not boxes:
        raise WrongValue("this sheet has no slots", 'Give "slots", or "lefts" and "tops".')
    return paper, boxes
