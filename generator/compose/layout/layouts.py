"""Layout files compiled into functions, and drawn as faces."""

from functools import cache
from itertools import groupby

from generator import limits, units
from generator.compose.layout.contents import Contents, Drawer, Picture
from generator.compose.layout.control import compile_let
from generator.compose.layout.frames import compile_frame, has_auto_height
from generator.compose.layout.graphic_layers import fitted, ground
from generator.compose.layout.layers import (
    READS_ANYTHING,
    Compiled,
    compile_layer,
    in_turn,
    overlaid,
)
from generator.compose.layout.properties import DrawLayer, Properties, Surface, number_between
from generator.compose.layout.text_layer import SHARES_SIZE, draw_waiting
from generator.compose.resources import Resources
from generator.drawing.geometry import Box
from generator.drawing.items import Face, Item, Stamp
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.models import layout as model
from generator.kit.models.base import validated
from generator.problems import AlreadyReported, Place, TooMuch
from generator.sources.files import YAML_SUFFIXES
from generator.sources.yaml_file import read_yaml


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
        self.props = props = Properties.of(self._resources, spec)
        self._frame, self.has_auto_height = compile_frame(props, spec), has_auto_height(spec)
        self._size_names = set(props.names) | ({READS_ANYTHING} if self.has_auto_height else set())
        self._let = compile_let(props, spec.let)
        self._let_names = {
            name.replace("-", "_"): self._resources.evaluator.value(value).names
            for name, value in spec.let.items()
        }
        self._background = props.get(spec.background, self._resources.paint, None)
        self._least_size = props.get(spec.least_size, number_between(1, 100), None)
        self._layers: list[tuple[Compiled, set[str]]] = []
        for layer in spec.layers:
            own = Properties.of(self._resources, spec)
            self._layers.append((compile_layer(own, layer, self._compile_include), own.names))
        self._plans: dict[frozenset[str], list[DrawLayer]] = {}
        self.place = spec.place

    def draw(
        self,
        scope: Scope,
        varying: frozenset[str] | None = None,
        place: Place | None = None,
        room: Box | None = None,
        is_inset: bool = False,
        outer: Surface | None = None,
    ) -> Face:
        """Layers that read none of the `varying` names are drawn once, and reused.

        `outer` is the surface of the layout that includes this one.
        """
        face, scope, surface = self._blank(scope, room, is_inset, outer)
        surface.place = place
        if paint := self._background(scope):
            bleed = 0 if is_inset else units.BLEED
            face.items.append(ground(face.box, bleed, paint, self._resources.ink))
        layers = [each.draw for each, _ in self._layers] if varying is None else self._plan(varying)
        face.items += in_turn(layers, scope, surface)
        draw_waiting(surface)
        for strew in () if outer else surface.scatters:
            with self._resources.problems.caught(self.place, go_on_past_limits=False):
                strew(face, not is_inset)
        if is_inset and face.outline:
            face.items = [face.cut_out()]
        return face

    def _blank(
        self,
        scope: Scope,
        room: Box | None,
        is_inset: bool,
        outer: Surface | None,
        height: float = 0,
    ) -> tuple[Face, Scope, Surface]:
        """An empty face, the scope for its layers, and the surface that they draw on."""
        unit, bleed = self.props.unit, 2 * self.props.origin
        if room:
            scope = scope | {"room": room.width / unit, "room_height": room.height / unit}
        face = self._frame(scope, height or 1)
        sides = {"width": (face.width + bleed) / unit, "height": (face.height + bleed) / unit}
        inner, surface = self._let(scope | sides), Surface(face.box, None, is_inset)
        surface.kind, surface.outline = face.kind, face.outline
        if outer:
            surface.includes, surface.scatters = outer.includes + 1, outer.scatters
            surface.least_size, surface.least_in_flows = outer.least_size, outer.least_in_flows
        if self._resources.kit.options.large_print:
            surface.least_size = self._least_size(inner) or surface.least_size
            # Large print scales a piece up whole. A page cannot grow, so its text must.
            surface.least_in_flows = (
                units.LARGE_TYPE if is_inset and not outer else surface.least_in_flows
            )
        if height or not self.has_auto_height:
            return face, inner, surface
        contents = overlaid([each for each, _ in self._layers], inner, surface) or Contents()
        return self._blank(
            scope, room, is_inset, outer, max(contents.heights(1, face.width).wanted, 1)
        )

    def draw_page(self, scope: Scope, page: Box, reflow: bool = False) -> Face:
        """On paper smaller than A4 it is drawn at that size and shrunk, unless it is to reflow."""
        shrink = 1 if reflow else min(min(page.width, page.height) / units.FULL_PAGE_WIDTH, 1)
        room = Box(0, 0, page.width / shrink, page.height / shrink)
        return Face(
            page.width, page.height, [fitted(self.draw(scope, room=room, is_inset=True), page)]
        )

    def _plan(self, given: frozenset[str]) -> list[DrawLayer]:
        if given not in self._plans:
            varying = {*given, SHARES_SIZE, READS_ANYTHING}
            is_resized = bool(varying & self._size_names)
            for name, reads in self._let_names.items():
                if varying & reads:
                    varying.add(name)
            plan = self._plans[given] = []
            for varies, together in groupby(
                self._layers, lambda pair: is_resized or bool(pair[1] & varying)
            ):
                layers = [each.draw for each, _ in together]
                plan += layers if varies else [_drawn_once(layers)]
        return self._plans[given]

    def _compile_include(self, props: Properties, layer: model.IncludeLayer) -> Drawer:
        name, box = props.get(layer.include, lambda value: value, ""), props.box(layer.box)

        def included(scope: Scope, surface: Surface) -> Layout:
            if surface.includes >= limits.INCLUDES:
                message = f"layouts include each other more than {limits.INCLUDES} deep"
                raise TooMuch(message, "Break any circle, or merge some of them.")
            return self._layouts[bare_text(name(scope))]

        def paint(scope: Scope, surface: Surface) -> list[Item]:
            frame, layout = box(scope, surface), included(scope, surface)
            return [fitted(layout.draw(scope, None, surface.place, frame, True, surface), frame)]

        def measure(scope: Scope, surface: Surface) -> Picture:
            layout = included(scope, surface)

            def size(width: float | None) -> tuple[float, float]:
                room = surface.box._replace(width=max(width or surface.box.width, 1))
                face, *_ = layout._blank(scope, room, True, surface)
                return face.width, face.height

            return Picture(cache(size), layout.has_auto_height)

        return Drawer(paint, measure)


def _drawn_once(layers: list[DrawLayer]) -> DrawLayer:
    drawn: list[Item] = []

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        if not drawn:
            drawn.append(Stamp(in_turn(layers, scope, surface)))
        return drawn

    return paint
