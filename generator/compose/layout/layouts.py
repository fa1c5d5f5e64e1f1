"""Layout files compiled into functions, and drawn as faces."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby

from generator import limits, units
from generator.compose.layout.control import compile_let, compile_rounds
from generator.compose.layout.effects import with_effects
from generator.compose.layout.frames import compile_frame
from generator.compose.layout.graphic_layers import (
    compile_art,
    compile_shape,
    fitted,
    ground,
)
from generator.compose.layout.placement import placed
from generator.compose.layout.properties import (
    DrawLayer,
    Properties,
    Surface,
)
from generator.compose.layout.text_layer import SHARES_SIZE, compile_text, draw_waiting
from generator.compose.resources import Resources
from generator.compose.stand_ins import stand_in
from generator.drawing.geometry import Box
from generator.drawing.items import Face, Item, Stamp
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit import layout_model as model
from generator.kit.strict import validated
from generator.problems import AlreadyReported, Place, Refusal, TooMuch
from generator.sources.files import YAML_SUFFIXES
from generator.sources.yaml_file import read_yaml

# What an included layout reads is not known until it is drawn.
_INCLUDES = "!include"
_STEPS_PER_LAYER = 10


class Layouts:
    """A kit's layouts, by name."""

    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self._compiled: dict[str, Layout | None] = {}

    def __getitem__(self, name: str) -> "Layout":
        if name not in self._compiled:
            folders, problems = self.resources.kit.folders, self.resources.problems
            path = folders.find("template", name, folders.templates, YAML_SUFFIXES)
            self._compiled[name] = None
            spec = validated(model.LayoutSpec, read_yaml(path, problems), problems)
            self._compiled[name] = Layout(self, spec)
        if (layout := self._compiled[name]) is None:
            raise AlreadyReported
        return layout


class Layout:
    def __init__(self, layouts: Layouts, spec: model.LayoutSpec) -> None:
        self._layouts, self._resources = layouts, layouts.resources
        self._unit = unit = units.UNITS[spec.unit]
        self._whole = props = Properties(self._resources, unit, self._resources.ink)
        self._frame = compile_frame(props, spec)
        self._size_names = set(props.names)
        self._let = compile_let(props, spec.let)
        self._let_names = {
            name.replace("-", "_"): self._resources.evaluator.value(value).names
            for name, value in spec.let.items()
        }
        self._background = props.get(spec.background, self._resources.paint, None)
        self._layers: list[tuple[DrawLayer, set[str]]] = []
        for layer in spec.layers:
            own = Properties(self._resources, unit, self._resources.ink)
            self._layers.append((self._compile(own, layer), own.names))
        self._plans: dict[frozenset[str], list[DrawLayer]] = {}
        self.place = spec.place

    def draw(
        self,
        scope: Scope,
        varying: frozenset[str] | None = None,
        place: Place | None = None,
        room: Box | None = None,
        is_inset: bool = False,
        includes: int = 0,
    ) -> Face:
        """Layers that read none of the `varying` names are drawn once, and reused."""
        if room:
            scope = scope | {
                "room": room.width / self._unit,
                "room_height": room.height / self._unit,
            }
        face = self._frame(scope)
        scope = self._let(
            scope | {"width": face.width / self._unit, "height": face.height / self._unit}
        )
        surface = Surface(face.box, place, is_inset, includes, face.kind, face.outline)
        if paint := self._background(scope):
            bleed = 0 if is_inset else units.BLEED
            face.items.append(ground(face.box, bleed, paint, self._resources.ink))
        layers = [paint for paint, _ in self._layers] if varying is None else self._plan(varying)
        face.items += _in_turn(layers, scope, surface)
        draw_waiting(surface)
        if is_inset and face.outline:
            face.items = [face.cut_out()]
        return face

    def draw_page(self, scope: Scope, page: Box, reflow: bool = False) -> Face:
        """On paper smaller than A4 it is drawn at that size and shrunk, unless it is to reflow."""
        shrink = 1 if reflow else min(min(page.width, page.height) / units.FULL_PAGE_WIDTH, 1)
        room = Box(0, 0, page.width / shrink, page.height / shrink)
        return Face(
            page.width, page.height, [fitted(self.draw(scope, room=room, is_inset=True), page)]
        )

    def _plan(self, given: frozenset[str]) -> list[DrawLayer]:
        if given not in self._plans:
            varying = {*given, SHARES_SIZE, _INCLUDES}
            is_resized = bool(varying & self._size_names)
            for name, reads in self._let_names.items():
                if varying & reads:
                    varying.add(name)
            plan = self._plans[given] = []
            for varies, together in groupby(
                self._layers, lambda pair: is_resized or bool(pair[1] & varying)
            ):
                layers = [paint for paint, _ in together]
                plan += layers if varies else [_drawn_once(layers)]
        return self._plans[given]

    def _compile(self, props: Properties, layer: model.Layer) -> DrawLayer:
        """A fault ends its own layer alone, so that one run finds the faults of all."""
        problems, meter = self._resources.problems, self._resources.evaluator.meter
        if layer.keep_ink:
            props = replace(props, ink=replace(props.ink, keep=True))
        try:
            rounds, paint = compile_rounds(props, layer), self._compile_kind(props, layer)
            paint = placed(props, layer, with_effects(props, layer, paint))
        except (Refusal, AlreadyReported) as failure:
            problems.record(failure, layer.place)
            return partial(self._in_place_of, props, layer, failure)

        is_single = not (layer.for_ or layer.if_ or layer.let)

        def repeated(scope: Scope, surface: Surface) -> list[Item]:
            items: list[Item] = []
            try:
                meter.spend(_STEPS_PER_LAYER)
                if is_single:
                    return paint(scope, surface)
                for inner in rounds(scope):
                    try:
                        items += paint(inner, surface)
                    except TooMuch:
                        raise
                    except (Refusal, AlreadyReported) as failure:
                        problems.record(failure, layer.place)
                        items += self._in_place_of(props, layer, failure, inner, surface)
            except TooMuch as excess:
                raise excess.at(layer.place) from None
            except (Refusal, AlreadyReported) as failure:
                problems.record(failure, layer.place)
                items += self._in_place_of(props, layer, failure, scope, surface)
            return items

        return repeated

    def _in_place_of(
        self, props: Properties, layer: model.Layer, failure: Exception, scope: Scope, on: Surface
    ) -> list[Item]:
        """In a draft, a stand-in for a layer that failed, if its box can be worked out."""
        if not (self._resources.kit.options.draft and isinstance(failure, Refusal)):
            return []
        props = replace(props, names=set())
        with suppress(Refusal, AlreadyReported):
            box = props.box(layer.box)
            draw = placed(props, layer, lambda *at: stand_in(self._resources, box(*at), failure))
            return draw(scope, on)
        return []

    def _compile_kind(self, props: Properties, layer: model.Layer) -> DrawLayer:
        if isinstance(layer, model.TextLayer):
            return compile_text(props, layer)
        if isinstance(layer, model.ShapeLayer):
            return compile_shape(props, layer)
        if isinstance(layer, model.ArtLayer):
            return compile_art(props, layer)
        if isinstance(layer, model.IncludeLayer):
            return self._compile_include(props, layer)
        layers = [self._compile(props, each) for each in layer.layers]
        return partial(_in_turn, layers)

    def _compile_include(self, props: Properties, layer: model.IncludeLayer) -> DrawLayer:
        name, box = props.get(layer.include, lambda value: value, ""), props.box(layer.box)
        props.names.add(_INCLUDES)

        def paint(scope: Scope, surface: Surface) -> list[Item]:
            if surface.includes >= limits.INCLUDES:
                message = f"layouts include each other more than {limits.INCLUDES} deep"
                raise TooMuch(message, "Break any circle, or merge some of them.")
            frame = box(scope, surface)
            layout = self._layouts[bare_text(name(scope))]
            face = layout.draw(scope, None, surface.place, frame, True, surface.includes + 1)
            return [fitted(face, frame)]

        return paint


def _in_turn(layers: list[DrawLayer], scope: Scope, surface: Surface) -> list[Item]:
    items: list[Item] = []
    for paint in layers:
        items += paint(scope, surface)
    return items


def _drawn_once(layers: list[DrawLayer]) -> DrawLayer:
    drawn: list[Item] = []

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        if not drawn:
            drawn.append(Stamp(_in_turn(layers, scope, surface)))
        return drawn

    return paint
