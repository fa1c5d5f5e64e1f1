"""How a layer's text looks: its font, size, colour and alignment."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.compose.layout.properties import Getter, Properties, number_between, one_of, truth
from generator.compose.resources import Lettering
from generator.drawing.items import BLACK
from generator.expressions.evaluator import Scope
from generator.expressions.printing import bare_text
from generator.kit.models.layout import LookKeys
from generator.text.library import FontStyle
from generator.text.paragraph import TEXT_ALIGNMENTS, ParagraphStyle
from generator.text.shaping import Shaper

_type_size = number_between(1, 1000)


class Look(NamedTuple):
    lettering: Lettering
    shaper: Shaper
    style: ParagraphStyle
    markdown: bool
    size: float
    floor: float
    gap: float


def compile_look(own: LookKeys, layer: LookKeys, props: Properties) -> Getter[Look]:
    """A stacked text takes from its layer whatever it does not say itself."""
    resources, ink = props.resources, props.ink

    def get(name: str, convert: Callable[[Any], Any], default: Any) -> Getter[Any]:
        source = getattr(own, name)
        return props.get(getattr(layer, name) if source is None else source, convert, default)

    def known_font(value: Any) -> str:
        resources.shaper(FontStyle(bare_text(value)))
        return bare_text(value)

    font, color = (
        get("font", known_font, "body"),
        get("color", resources.color, resources.color("ink")),
    )
    size, floor = get("size", _type_size, 10.0), get("min_size", _type_size, 1000.0)
    bold, italic, balance, fine_print, markdown = (
        get(name, truth, False) for name in ("bold", "italic", "balance", "fine_print", "markdown")
    )
    hyphenate = get("hyphenate", truth, False)
    align, gap = get("align", one_of(TEXT_ALIGNMENTS), (0.0, False)), get("gap", props.length, 0.0)
    line_height = get("line_height", number_between(0.5, 5), 1.2)
    tracking = get("tracking", number_between(-0.2, 2), 0.0)
    outline = get("outline", resources.color, None)
    outline_width = get("outline_width", props.length, 1.5)

    def look(scope: Scope) -> Look:
        face = font(scope), bold(scope), italic(scope), tracking(scope)
        edge, largest, (at, justify) = outline(scope), size(scope), align(scope)
        halo = edge and (ink.halo(edge), outline_width(scope))
        hyphenator = resources.hyphenator if hyphenate(scope) else None
        breaking = justify, hyphenator, justify and hyphenator is not None
        return Look(
            Lettering(*face, ink.text(color(scope) or BLACK)),
            resources.shaper(FontStyle(*face[:3]), face[3]),
            ParagraphStyle(
                line_height(scope), at, balance(scope), fine_print(scope), halo, *breaking
            ),
            markdown(scope),
            largest,
            min(floor(scope), largest),
            gap(scope),
        )

    return look
