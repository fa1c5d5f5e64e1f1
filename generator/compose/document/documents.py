"""A document part as pages: once, or once for each record."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from generator import limits, units
from generator.compose.document.blocks import Typesetter
from generator.compose.document.breaks import paginate
from generator.compose.document.context import Context, Edges, edges
from generator.compose.document.figures import Figures
from generator.compose.document.strips import Strip, stacked
from generator.compose.pieces import Pieces
from generator.drawing import Face, Group, text_lines
from generator.expressions.evaluator import Scope
from generator.expressions.loops import compile_loop
from generator.geometry import Box, shift
from generator.kit.loaded import Part
from generator.kit.model import Document
from generator.kit.theme_model import Style
from generator.problems import Refusal, TooMuch, Unplaced, counted, quoted
from generator.sources.values import place_of

_STEPS_PER_RECORD = 100_000
_STEPS_PER_CHARACTER = 3
# Margins are given for Letter or A4, and narrow with a smaller page, down to this.
_LEAST_MARGIN = 34


class _PagePlan(NamedTuple):
    page: Box
    margin: Edges
    context: Context


class Documents:
    def __init__(self, pieces: Pieces) -> None:
        self._layouts, self._studio = pieces.layouts, pieces.layouts.studio
        self._figures = Figures(pieces)

    def compose(self, part: Part, size: units.Size) -> Iterator[list[Face]]:
        """The pages of each record, on upright paper of that size."""
        spec, kit, meter = part.spec, self._studio.kit, self._studio.evaluator.meter
        assert isinstance(spec, Document)
        # Among the kit's own names, so that the layouts that it places can read it too.
        kit.names["part"] = kit.names["parts"][part.name]
        scope = dict(kit.names)
        meter.allow()
        try:
            plan, total = self._page_plan(spec, size), 0
        except Refusal as refusal:
            raise refusal.at(place_of(spec.style)) from None
        for names in compile_loop(kit.evaluator, spec.for_).work(scope) if spec.for_ else [scope]:
            meter.allow(_STEPS_PER_RECORD)
            meter.reads.clear()
            pages: list[Face] = []
            with kit.problems.caught(place_of(spec.body), go_on_past_limits=False):
                try:
                    pages = self._pages(spec, names, plan)
                except Unplaced as refusal:
                    self._report(spec, refusal)
            total += len(pages) or 1
            if total > limits.DOCUMENT_PAGES:
                message = f"{quoted(part.name)} has more than {limits.DOCUMENT_PAGES:,} pages"
                raise TooMuch(message, "Divide it into several parts.", spec.place)
            self._review(part.name, spec, pages, size)
            if pages:
                yield pages

    def _page_plan(self, spec: Document, size: units.Size) -> _PagePlan:
        styles = self._studio.theme.styles
        context = Context(self._studio, [], styles, Style(), 1, 1).inside("page")
        style = context.style
        if spec.style:
            styles, style = context.inside(spec.style).styles, style.changed_by(styles[spec.style])
        page = Box(0, 0, *(size.turned() if style.landscape else size))
        narrowing = min(size.width / units.FULL_PAGE_WIDTH, 1)
        margin = edges([max(m * narrowing, min(m, _LEAST_MARGIN)) for m in style.margin])
        width = max(page.width - margin.left - margin.right, 1)
        height = max(page.height - margin.top - margin.bottom, 1)
        self._figures.start(page)
        context = Context(self._studio, self._figures.pictures, styles, style, width, height)
        return _PagePlan(page, margin, context)

    def _pages(self, spec: Document, names: Scope, plan: _PagePlan) -> list[Face]:
        studio, (page, margin, context) = self._studio, plan
        text = studio.evaluator.document(spec.body, names)
        studio.evaluator.meter.spend(len(text) * _STEPS_PER_CHARACTER)
        if studio.on_markdown:
            studio.on_markdown(text)
        typesetter = Typesetter(text, self._figures.whole_pages, partial(self._report, spec))
        pages = paginate(typesetter.blocks(context, typesetter.nodes), context.page_height)
        for number, strips in enumerate(pages, 1):
            typesetter.page_numbers |= {
                h.anchor: number for strip in strips for h in strip.headings
            }
        faces, chapter = [], ""
        for number, strips in enumerate(pages, 1):
            chapter = _chapter(strips) or chapter
            face = strips[0].whole_page or Face(page.width, page.height)
            if not strips[0].whole_page:
                if context.style.decoration not in (None, "", "none"):
                    about = {"number": number, "count": len(pages), "chapter": chapter}
                    about |= {"margin": margin._asdict()}
                    layout = self._layouts[context.style.decoration or ""]
                    face.items += layout.draw_page(names | {"page": about}, page, reflow=True).items
                face.items.append(
                    Group(stacked(strips, context.page_height), shift(margin.left, margin.top))
                )
            faces.append(face)
        return faces

    def _report(self, spec: Document, refusal: Refusal) -> None:
        evaluator, place = self._studio.evaluator, None
        if isinstance(refusal, Unplaced):
            place = evaluator.blame(refusal.needle) or evaluator.search(refusal.needle, spec.body)
        self._studio.problems.record(refusal, place or place_of(spec.body))

    def _review(self, name: str, spec: Document, pages: list[Face], size: units.Size) -> None:
        problems, place = self._studio.problems, place_of(spec.body)
        if self._studio.kit.options.large_print:
            lines = (found for page in pages for found in text_lines(page.items))
            small = (n for n, _, pt in lines if not n.fine_print and pt < units.LARGE_TYPE - 0.01)
            if line := next(small, None):
                message = f"in {quoted(name)}, {quoted(line.text)} is smaller than large print"
                hint = "In its layout, use large_print to size it, or mark it fine-print."
                problems.warn("large-print", message, hint, place)
        elif spec.pages and len(pages) > spec.pages and size.width >= units.FULL_PAGE_WIDTH:
            message = f"{quoted(name)} runs past {counted(spec.pages, 'page')}"
            first = next((line.text for line, *_ in text_lines(pages[spec.pages].items[-1:])), "")
            hint = f"Shorten it. What does not fit starts at {quoted(first)}."
            problems.warn("pages", message, hint, place)


def _chapter(strips: list[Strip]) -> str:
    return next((h.words for strip in strips for h in strip.headings if h.level == 1), "")
