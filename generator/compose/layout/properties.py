"""A layer's values as functions of the record. A constant is checked once, when compiled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from generator import units
from generator.compose.resources import Resources
from generator.drawing.geometry import Box, Point
from generator.drawing.ink import Ink
from generator.drawing.items import Face, Group, Item
from generator.drawing.outlines import Kind, Outline
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.models.layout import LayoutSpec
from generator.problems import Place, Refusal, WrongValue, quoted, suggest
from generator.sources.truths import TRUTHS
from generator.sources.values import folded, place_of
from generator.text.fitting import Fit, TextBox

T = TypeVar("T")
D = TypeVar("D")
Getter = Callable[[Scope], T]


@dataclass
class Surface:
    """The face being drawn."""

    box: Box
    # The record's place, for a problem whose own value has none.
    place: Place | None = None
    # It stands inside another face or a page, and so has no bleed.
    is_inset: bool = False
    # How many includes lead to it.
    includes: int = 0
    # The shape that it is cut to.
    kind: Kind = "rect"
    # The cut outline that text must stay inside. None for a plain rectangle or a moved layer.
    outline: Outline | None = None
    # Texts that must share a size wait here, each with the group that will hold it.
    waiting: dict[str, list[tuple[TextBox, Fit, Group]]] = field(default_factory=dict)
    # What must be done again once they are drawn, such as casting their shadows.
    after_waiting: list[Callable[[], None]] = field(default_factory=list)
    # Scatter layers, run once the face is complete. The bool is whether seams may cross the face.
    scatters: list[Callable[[Face, bool], None]] = field(default_factory=list)
    # In large print: the least size of any text, and of that in rows, columns and grids.
    least_size: float = 0
    least_in_flows: float = 0
    # In a row, column or grid: how far its texts have shrunk, and its size of type.
    scale: float = 1
    em: float = 10
    # What a nested row, column or grid holds, if the one around it has measured that already.
    measured: Any = None


DrawLayer = Callable[[Scope, Surface], list[Item]]


@dataclass
class Properties:
    """`names` gathers all that the layer reads, to tell whether it is the same on every card."""

    resources: Resources
    unit: float
    ink: Ink
    # The length of a px, and how far outside the cut boxes are measured from.
    pixel: float
    origin: float = 0
    names: set[str] = field(default_factory=set)
    # Whether the layer is given its box by a row, a column or a grid.
    is_in_flow: bool = False
    is_in_grid: bool = False

    @classmethod
    def of(cls, resources: Resources, spec: LayoutSpec) -> "Properties":
        pixel = units.INCH / spec.dpi
        props = cls(resources, units.UNITS.get(spec.unit, pixel), resources.ink, pixel)
        if spec.measured_from == "bleed":
            props.origin = props.get(spec.bleed, props.length, units.SHOP_BLEED)({})
        return props

    def get(self, source: Any, convert: Callable[[Any], T], default: D) -> Getter[T | D]:
        if source is None:
            return lambda _: default
        formula = self.resources.evaluator.value(source)
        self.names |= formula.names

        meter = self.resources.evaluator.meter

        def blamed(value: Any, already_read: int) -> Place | None:
            """Where the value was typed, or else where a text that forms part of it was typed."""
            texts = (
                v
                for v in meter.reads[already_read:]
                if isinstance(v, str) and v and v in str(value)
            )
            return place_of(value) or place_of(next(texts, source))

        def getter(scope: Scope) -> T | D:
            already_read = len(meter.reads)
            value = formula.work(scope)
            try:
                return default if value is None else convert(value)
            except ValueError as error:
                wrong, place = WrongValue.of(error, "Change it."), blamed(value, already_read)
                raise Refusal("wrong-value", wrong.message, wrong.hint, place) from None
            except Refusal as refusal:
                raise refusal.at(blamed(value, already_read)) from None

        if formula.names:
            return getter
        constant = getter({})
        return lambda _: constant

    def derived(self, build: "Callable[[Properties], Getter[T]]") -> Getter[T]:
        """Something made from several values: made once, if none of them reads a name."""
        own = replace(self, names=set())
        getter = build(own)
        self.names |= own.names
        if own.names:
            return getter
        constant = getter({})
        return lambda _: constant

    def expression(self, source: Any) -> Getter[Any]:
        formula = self.resources.evaluator.expression(source)
        self.names |= formula.names
        return formula.work

    def length(self, value: Any) -> float:
        if isinstance(value, int | float):
            return units.length(value, self.unit)
        text = bare_text(value)
        return (
            units.length(text[:-2], self.pixel)
            if text.endswith("px")
            else units.length(text, self.unit)
        )

    def lengths(self, value: Any) -> tuple[float, ...]:
        return tuple(abs(self.length(v)) for v in (value if isinstance(value, list) else [value]))

    def point(self, value: Any) -> Point:
        if not isinstance(value, list | tuple) or len(value) != 2:
            raise WrongValue("this needs two lengths", "Write [across, down].")
        return self.length(value[0]), self.length(value[1])

    def position(self, value: Any) -> Point:
        x, y = self.point(value)
        return x - self.origin, y - self.origin

    def box(self, source: Any) -> Callable[[Scope, Surface], Box]:
        """The whole face if none is given; "bleed" runs past the trim."""
        if source == "bleed":
            return lambda _, surface: surface.box.grown(units.BLEED)
        if source is None:
            return lambda _, surface: surface.box
        given = self.get(source, self.typed_box, None)
        return lambda scope, surface: given(scope) or surface.box

    def typed_box(self, value: Any) -> Box:
        if not isinstance(value, list | tuple) or len(value) != 4:
            raise WrongValue("a box needs four lengths", "Write [left, top, width, height].")
        x, y, width, height = map(self.length, value)
        return Box(x - self.origin, y - self.origin, width, height)


def number_between(low: float, high: float) -> Callable[[Any], float]:
    def convert(value: Any) -> float:
        number = units.length(value if isinstance(value, int | float) else bare_text(value))
        if not low <= number <= high:
            raise WrongValue(f"{quoted(value)} is out of range", f"Use {low:g} to {high:g}.")
        return number

    return convert


def share(value: Any) -> float:
    """From 0 to 1, or a percentage."""
    if isinstance(value, str) and value.strip().endswith("%"):
        return number_between(0, 100)(value.strip()[:-1]) / 100
    return number_between(0, 1)(value)


def one_of(choices: Mapping[str, T]) -> Callable[[Any], T]:
    def convert(value: Any) -> T:
        word = folded(bare_text(value)).replace("centre", "center")
        if word not in choices:
            raise WrongValue(f"{quoted(value)} is not a choice here", suggest(value, choices))
        return choices[word]

    return convert


truth = one_of(TRUTHS | {"": False})
