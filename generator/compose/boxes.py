"""A box for a kit's decks: its size, and its panels' artwork on its net."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from generator import units
from generator.art.bleed import bled
from generator.compose.box_nets import NET_BLEED, Net, Panel, net_of
from generator.compose.layout.graphic_layers import fitted, ground
from generator.compose.layout.layouts import Layouts
from generator.compose.pieces import Piece
from generator.compose.trays import tray_of
from generator.drawing.geometry import Box, polyline, rectangle, turn
from generator.drawing.items import BLACK, WHITE, Face, Group, Item, Shape
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.loaded import Part
from generator.kit.models.parts import GameBox
from generator.problems import AlreadyReported, Refusal, quoted, suggest
from generator.sources.values import place_of
from generator.text.fitting import Sized, TextBox
from generator.text.library import FontStyle
from generator.text.paragraph import Paragraph, ParagraphStyle
from generator.text.words import Span

# The room that cards need to slide in, and the least depth that can be folded.
_CLEARANCE, _THINNEST = 2 * units.MM, 5 * units.MM
_THICKEST_CARD, _LONGEST = 5 * units.MM, 1000 * units.MM
# How much wider and taller a lid is than its base.
_LID_PLAY = 2 * units.MM


class BoxComposer:
    def __init__(
        self, layouts: Layouts, part: Part, scope: Scope, first_card: Callable[[Part], Piece]
    ) -> None:
        assert isinstance(part.spec, GameBox)
        self._layouts, self._resources, self._spec = layouts, layouts.resources, part.spec
        kit = self._resources.kit
        cards = [(deck, first_card(deck)) for deck in self._decks()]
        is_folded = kit.options.backs == "fold"
        layers = sum(sum(deck.copies) * (2 if is_folded and c.back else 1) for deck, c in cards)
        sides = (sorted(card.front.box[2:]) for _, card in cards)
        self._width, self._height = (max(each) + _CLEARANCE for each in zip(*sides, strict=True))
        self._depth = max(layers * self._thickness() + _CLEARANCE, _THINNEST)
        if inside := self._spec.inside:
            self._take_size(inside)
        self._scope = {"box": {"count": sum(sum(deck.copies) for deck, _ in cards)}} | scope

    def front(self) -> Face:
        return self._artwork(self._spec.front, self._width, self._height)

    def for_paper(self, paper: units.Size) -> tuple[Face, ...]:
        """A tuck box that is too large for the paper comes in two halves."""
        nets = self._nets(NET_BLEED)
        if nets[1:] or units.page_for(units.Size(*nets[0].outline.bounds(NET_BLEED)[2:]), paper):
            return tuple(self._with_folds(net, "box-tab") for net in nets)
        sizes = self._width, self._height, self._depth
        halves = (net_of(*sizes, (name,), NET_BLEED) for name in ("back", "front"))
        return tuple(self._with_folds(net, "box-halves-tab") for net in halves)

    def for_press(self, bleed: float) -> tuple[Face, ...]:
        return tuple(
            replace(self._drawn(net, bleed), folds=_folds(net)) for net in self._nets(bleed)
        )

    def _nets(self, bleed: float) -> list[Net]:
        width, height, depth = self._width, self._height, self._depth
        if self._spec.form == "tuck":
            return [net_of(width, height, depth, ("back", "front"), bleed)]
        lid = tray_of(width + _LID_PLAY, height + _LID_PLAY, depth, "front", bleed)
        return [lid, tray_of(width, height, depth, "back", bleed)]

    def _take_size(self, inside: list[str]) -> None:
        place, hint = self._spec.place_of("inside"), "Give a width, a height and a depth in mm."
        try:
            width, height, depth = (units.length(self._filled(each), units.MM) for each in inside)
        except ValueError:
            raise Refusal("wrong-value", "this is no size of a box", hint, place) from None
        needed = sorted(side - _CLEARANCE for side in (self._width, self._height, self._depth))
        if any(a < b for a, b in zip(sorted((width, height, depth)), needed, strict=True)):
            least = " x ".join(
                f"{side / units.MM:.0f}" for side in (self._width, self._height, self._depth)
            )
            raise Refusal(
                "range", "the cards do not fit in this box", f"They need {least} mm.", place
            )
        if min(width, height, depth) < _THINNEST or max(width, height, depth) > _LONGEST:
            hint = f"Give sides of {_THINNEST / units.MM:.0f} to {_LONGEST / units.MM:.0f} mm."
            raise Refusal("range", "a box of this size cannot be folded", hint, place)
        self._width, self._height, self._depth = width, height, depth

    def _decks(self) -> list[Part]:
        kit = self._resources.kit
        known = list(kit.spec.decks)
        for name in self._spec.deck:
            if name not in known:
                message = f"there is no deck called {quoted(name)}"
                raise Refusal("reference", message, suggest(name, known), place_of(name), name)
        decks = [kit.parts[name] for name in self._spec.deck if name in kit.parts]
        if not decks:
            raise Refusal("reference", "none of this box's decks is made", 'Give it their "when".')
        if not all(deck.readable and any(deck.copies) for deck in decks):
            raise AlreadyReported
        return decks

    def _thickness(self) -> float:
        given, place = self._filled(self._spec.thickness), self._spec.place_of("thickness")
        try:
            if 0 < (thickness := units.length(given, units.MM)) <= _THICKEST_CARD:
                return thickness
        except ValueError:
            pass
        hint = "Give that of one card: about 0.3mm, or 0.65mm in a sleeve."
        raise Refusal("wrong-value", f"{quoted(given)} is no card's thickness", hint, place)

    def _filled(self, template: Any) -> str:
        return bare_text(self._resources.kit.filled_in(template))

    def _with_folds(self, net: Net, tab_words: str) -> Face:
        face = self._drawn(net, NET_BLEED)
        if net.tab:
            face.items += self._on_tab(self._resources.sheet_words(tab_words), net.tab)
        pens = (WHITE, 0.7), (BLACK, 0.25)
        face.items += [Shape(_folds(net), None, *pen, (2.5, 2.5)) for pen in pens]
        return face

    def _drawn(self, net: Net, bleed: float) -> Face:
        resources = self._resources
        face = Face(*net.outline.box[2:], outline=net.outline)
        try:
            paint = resources.paint(self._filled(self._spec.color)) or WHITE
        except ValueError as error:
            raise Refusal(
                "wrong-value", str(error), "Change it.", place_of(self._spec.color)
            ) from None
        face.items += [ground(face.box, bleed, paint, resources.ink)]
        if net.tab:
            # Glue holds better on bare paper.
            face.items += [
                Shape(
                    rectangle(
                        net.tab.grown(bleed)._replace(width=net.tab.width + bleed - NET_BLEED)
                    ),
                    WHITE,
                )
            ]
        # A panel's bleed may lie only under panels that are drawn after it.
        taken = [panel.box for panel in net.panels if not getattr(self._spec, panel.name)]
        for panel in (each for each in net.panels if getattr(self._spec, each.name)):
            holes = [rectangle(box) for box in taken if box.grown(-0.01).meets(panel.window)]
            around = " ".join([rectangle(face.box.grown(bleed)), *holes])
            face.items.append(
                Group([self._panel(panel)], clip=around) if holes else self._panel(panel)
            )
            taken.append(panel.box)
        return face

    def _artwork(self, layout: str, width: float, height: float) -> Face:
        self._resources.evaluator.meter.allow()
        room = Box(0, 0, width, height)
        face = self._layouts[self._filled(layout)].draw(self._scope, room=room)
        return Face(width, height, [fitted(face, room)])

    def _panel(self, panel: Panel) -> Item:
        upright = _unturned(panel.box, panel.degrees)
        face = self._artwork(getattr(self._spec, panel.name), upright.width, upright.height)
        turned = Group([fitted(bled(face), upright)], turn(panel.degrees, panel.box.centre))
        return Group([turned], clip=rectangle(panel.window))

    def _on_tab(self, text: str, tab: Box) -> list[Item]:
        font = self._resources.shaper(FontStyle("label"))
        words = Paragraph([Span(text, font, BLACK)], ParagraphStyle(1, 0.5, fine_print=True))
        bare = _unturned(tab._replace(width=tab.width - NET_BLEED), 90)
        text_box = TextBox([Sized(words, 8, units.SMALLEST_TYPE)], bare, 0.5)
        matrix = turn(-90, bare.centre)
        return [Group(text_box.draw(fit), matrix)] if (fit := text_box.fit()).is_inside else []


def _folds(net: Net) -> str:
    return " ".join(polyline(*fold) for fold in net.folds)


def _unturned(box: Box, degrees: int) -> Box:
    """The box that would cover `box` once turned by `degrees` about its centre."""
    width, height = (box.height, box.width) if degrees % 180 else (box.width, box.height)
    return Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)
