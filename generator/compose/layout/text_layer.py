"""Text layers: one text or a stack of them, shrunk to fit a box."""

from functools import partial

from generator import limits
from generator.compose.cut import fitted_inside
from generator.compose.layout.contents import Drawer, Words
from generator.compose.layout.control import compile_rounds
from generator.compose.layout.placement import LayerMark
from generator.compose.layout.properties import (
    Getter,
    Properties,
    Surface,
    one_of,
)
from generator.compose.layout.text_look import compile_look
from generator.compose.resources import Fitted
from generator.compose.stand_ins import outlined
from generator.drawing.geometry import IDENTITY
from generator.drawing.items import Area, Group, Item
from generator.expressions.evaluator import Scope
from generator.expressions.printing import as_text
from generator.kit.files.folders import is_bundled
from generator.kit.models.layout import LookKeys, StackedText, TextLayer
from generator.problems import Place, Refusal, Unplaced, counted, quoted
from generator.sources.styled import is_marked
from generator.sources.values import Text, place_of
from generator.text.fitting import VERTICAL_ALIGNMENTS, Fit, Sized, TextBox
from generator.text.paragraph import Paragraph
from generator.text.words import Span

# A layer that shares its size with others cannot be drawn ahead of them.
SHARES_SIZE = "!same-size"


def compile_text(props: Properties, layer: TextLayer) -> Drawer:
    evaluator, problems = props.resources.evaluator, props.resources.problems
    stack = [
        (each, compile_rounds(props, each), _compile_paragraph(props, each, layer))
        for each in layer.stack
    ]
    own_text = None if layer.text is None else _compile_paragraph(props, layer, layer)
    box = props.box(layer.box)
    valign = props.get(layer.valign, one_of(VERTICAL_ALIGNMENTS | {"center": 0.5}), 0.0)
    has_marks = bool(stack) and props.resources.kit.options.marks_layers
    if layer.same_size:
        props.names.add(SHARES_SIZE)

    def blamed(scope: Scope, surface: Surface, culprit: str) -> Place | None:
        # A text that came through `let` was read before this layer began.
        named = (scope.get(name) for name in sorted(evaluator.value(layer.text).names))
        evaluator.meter.reads += [
            value
            for value in named
            if isinstance(value, Text) and value.origin != (layer.place and layer.place.origin)
        ]
        typed_here = place_of(layer.text) if culprit and culprit in (layer.text or "") else None
        found = evaluator.blame(culprit) or typed_here or evaluator.blame()
        return found or (surface.place if "{" in (layer.text or "{") else None) or layer.place

    def paragraphs_of(scope: Scope, surface: Surface) -> list[Sized]:
        evaluator.meter.forget_reads()
        try:
            paragraphs = own_text(scope) if own_text else []
            for entry, rounds, make in stack:
                for made in (each for inner in rounds(scope) for each in make(inner)):
                    made.entry = entry
                    paragraphs.append(made)
        except Refusal as refusal:
            culprit = refusal.culprit if isinstance(refusal, Unplaced) else ""
            raise refusal.at(blamed(scope, surface, culprit)) from None
        for each in paragraphs if (least := surface.least_size) else ():
            if not each.paragraph.style.fine_print:
                each.size, each.floor = max(each.size, least), max(each.floor, least)
        if paragraphs:
            paragraphs[0].gap_before = 0
        return paragraphs

    def measure(scope: Scope, surface: Surface) -> Words | None:
        return Words(paragraphs) if (paragraphs := paragraphs_of(scope, surface)) else None

    def paint(scope: Scope, surface: Surface) -> list[Item]:
        if not (paragraphs := paragraphs_of(scope, surface)):
            return []
        text_box = TextBox(paragraphs, box(scope, surface), valign(scope))
        fit = text_box.fit(surface.scale)
        inside = (
            fitted_inside(text_box, fit, surface.outline) if surface.outline else (text_box, fit)
        )
        text_box, fit = inside or (text_box, text_box.at(0))
        marks = _marks(props, text_box, fit) if has_marks else []
        if not (inside and fit.is_inside):
            overflow = _overflow(text_box, fit, layer.place)
            problems.record(overflow, blamed(scope, surface, fit.long_word or ""))
            if not props.resources.kit.options.draft:
                return []
            return [*marks, *text_box.draw(fit), outlined(props.resources, text_box.box)]
        if props.resources.on_fit:
            props.resources.on_fit(Fitted(text_box, fit, evaluator.blame() or layer.place))
        if not layer.same_size:
            return marks + text_box.draw(fit)
        holder = Group([])
        surface.waiting.setdefault(layer.same_size, []).append((text_box, fit, holder))
        return [*marks, holder]

    return Drawer(paint, measure)


def _marks(props: Properties, text_box: TextBox, fit: Fit) -> list[Item]:
    """Where a stack's entries stand, for the page's editor."""
    return [
        Area("", box, layer=LayerMark(each.entry, props, IDENTITY))
        for each, box in zip(text_box.paragraphs, text_box.boxes(fit), strict=True)
        if isinstance(each.entry, StackedText)
    ]


def draw_waiting(surface: Surface) -> None:
    """Set each group of texts at the scale of its tightest."""
    for group in surface.waiting.values():
        scale = min(fit.scale for _, fit, _ in group)
        for text_box, fit, holder in group:
            holder.items = text_box.draw(fit if fit.scale == scale else text_box.fit(scale))
    for finish in surface.after_waiting:
        finish()


def refuse_if_too_long(text: object) -> None:
    if isinstance(text, str) and len(text) > limits.TEXT_BOX_CHARACTERS:
        message = f"{quoted(text[:99])} is longer than {limits.TEXT_BOX_CHARACTERS:,} characters"
        raise Refusal("overflow", message, "Shorten it, or put it in a document.", place_of(text))


def _overflow(text_box: TextBox, fit: Fit, layer: Place | None) -> Refusal:
    size = f"{fit.sizes[0]:g} pt"
    # Nobody is sent to edit a template that came with Woolpress.
    is_own = layer and not is_bundled(layer.origin.path)
    remedy = f", or give its box more room or a lower min-size at {layer}." if is_own else "."
    if fit.long_word is not None:
        message = f"{quoted(fit.long_word)} is too wide for its box at its smallest size, {size}"
        return Refusal("overflow", message, f"Use a shorter word{remedy}", subject=fit.long_word)
    text = " ".join(span.text for each in text_box.paragraphs for span in each.paragraph.spans)
    if fit.is_inside:
        message = f"{quoted(text)} does not fit inside the cut at its smallest size, {size}"
        return Refusal("overflow", message, f"Shorten it{remedy}", subject=text)
    lines = sum(map(len, fit.lines))
    room = int(lines * text_box.box.height / fit.height)
    message = (
        f"{quoted(text)} does not fit at its smallest size, {size}:"
        f" it takes {counted(lines, 'line')}, and there is room for {max(room, 0)}"
    )
    return Refusal("overflow", message, f"Shorten it{remedy}", subject=text)


def _compile_paragraph(
    props: Properties, own: StackedText | TextLayer, layer: LookKeys
) -> Getter[list[Sized]]:
    resources, meter = props.resources, props.resources.evaluator.meter
    words, look_of = (
        props.get(own.text, as_text, ""),
        props.derived(partial(compile_look, own, layer)),
    )

    def make(scope: Scope) -> list[Sized]:
        text = words(scope).strip()
        if not text:
            return []
        refuse_if_too_long(text)
        meter.spend(len(text) // 2)
        look = look_of(scope)
        if look.markdown:
            from generator.compose.layout.card_markdown import card_paragraphs

            resources.evaluator.layer_text = own.text or ""
            return card_paragraphs(props, text, look)
        if is_marked(text):
            from generator.compose.layout.card_markdown import marked_spans

            spans = marked_spans(props, text, look)
        else:
            spans = [Span(text, look.shaper, look.lettering.color)]
        return [Sized(Paragraph(spans, look.style), look.size, look.floor, look.gap)]

    return make
