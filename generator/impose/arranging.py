"""Which grid a deck is printed on: the paper's own, one that folds, or a pre-cut sheet's."""

from generator import units
from generator.drawing.items import Face
from generator.expressions.printing import bare_text
from generator.impose.grid import Grid, flat_grid, folded_grid, slot_grid
from generator.kit.loaded import Kit, Part
from generator.kit.models.parts import Deck
from generator.options import Backs
from generator.problems import Refusal, WrongValue, quoted
from generator.sources.values import place_of

# Between pieces that cannot share their cuts, unless the kit or the options say otherwise.
_USUAL_GAP = 4 * units.MM
# A piece that differs from its slot by no more than this is of its size.
_SLOT_TOLERANCE = 1 * units.MM


def grid_for(kit: Kit, part: Part, front: Face, backs: Backs) -> Grid | None:
    """None where even one piece alone is too large for the paper."""
    deck = part.spec
    assert isinstance(deck, Deck)
    if (deck.slots or kit.options.slots) and (grid := _on_slots(kit, part, deck, front, backs)):
        return grid
    gap, paper = _gap(kit, deck, front), kit.paper.size
    if not flat_grid(paper, front.edge, gap, kit.options.flip):
        # A piece alone on its sheet needs no gutter.
        gap = 0
    flat = flat_grid(paper, front.edge, gap, kit.options.flip)
    if backs != "fold" or not flat:
        return flat
    if folded := folded_grid(paper, front.edge, gap):
        return folded
    raise too_large(kit, part, "a front beside its back", units.Size(front.width, front.height))


def too_large(kit: Kit, part: Part, what: str, size: units.Size) -> Refusal:
    return Refusal(
        "too-large",
        f"{what} of {quoted(part.name)}, {size.in_mm()}, is too large for"
        f" {kit.paper.name} paper, less the printer's margins",
        "Use larger paper with --paper, or a smaller size.",
        part.spec.place_of("front"),
    )


def _gap(kit: Kit, deck: Deck, front: Face) -> float:
    if kit.options.gap is not None:
        return kit.options.gap
    if deck.gap is None:
        return 0 if front.kind == "rect" else _USUAL_GAP
    try:
        return units.gap(bare_text(kit.filled_in(deck.gap)))
    except ValueError as error:
        wrong = WrongValue.of(error, "Write a length, such as 6mm.")
        raise Refusal("wrong-value", wrong.message, wrong.hint, place_of(deck.gap)) from None


def _on_slots(kit: Kit, part: Part, deck: Deck, front: Face, backs: Backs) -> Grid | None:
    from generator.kit.slots import load_slots

    if not (slots := load_slots(kit, deck.slots)):
        return None
    name, place = quoted(part.name), deck.place if kit.options.slots else deck.place_of("slots")
    size, slot = (units.Size(*sorted(box[2:])) for box in (front.box, slots.boxes[0]))
    spare = [room - own for room, own in zip(slot, size, strict=True)]
    own, each = (units.Size(*box[2:]).in_mm() for box in (front.box, slots.boxes[0]))
    sizes = f"{name} is {own}, and a slot of {slots.name} is {each}"
    if min(spare) < -_SLOT_TOLERANCE:
        hint = "Give its layout the slot's size, or leave it out with --only."
        raise Refusal("too-large", sizes, hint, place)
    if backs == "fold":
        message = "a pre-cut sheet cannot be folded"
        raise Refusal("wrong-value", message, "Use --backs duplex or --backs none.", place)
    if max(spare) > _SLOT_TOLERANCE:
        message = f"{sizes}, so each piece stands in the middle of one"
        kit.problems.notice("slots", message, "To fill it, give the layout its size.", place)
    if slots.paper != kit.paper:
        message = (
            f"{name} prints on {slots.name}, which is {slots.paper.name}, not {kit.paper.name}"
        )
        kit.problems.notice("slots", message, "Load that sheet for this file.", place)
    return slot_grid(slots.paper.size, slots.boxes, front.box, kit.options.flip)
