"""A document part as pages: once, or once for each record."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator import limits, units
from generator.compose.document.blocks import Typesetter
from generator.compose.document.breaks import paginate
from generator.compose.document.context import Context, edges
from generator.compose.document.figures import FaceOf, Figures
from generator.compose.document.strips import Strip, stacked
from generator.compose.document.tracing import main_source, traced
from generator.compose.inline import dialect_of
from generator.compose.layout.layouts import Layouts
from generator.compose.pieces import Piece
from generator.drawing.geometry import Box, shift
from generator.drawing.items import Face, Group, text_lines
from generator.expressions.evaluator import Scope
from generator.expressions.loops import compile_loop
from generator.kit.loaded import Part
from generator.kit.model import Document
from generator.kit.theme_model import Style
from generator.problems import Place, Problem, Refusal, TooMuch, Unplaced, counted, quoted
from generator.sources.values import place_of

_STEPS_PER_RECORD = 100_000
_STEPS_PER_CHARACTER = 3
# Margins are given for Letter or A4, and narrow with a smaller page, down to this.
_LEAST_MARGIN = 34
# In points: how near the body's edge a decoration's words push it in, and the gap that they keep.
_HEAD_OR_FOOT, _CLEARANCE = 50, 5


class DocumentComposer:
    def __init__(
        self, layouts: Layouts, part: Part, paper: units.Size, scope: Scope, face_of: FaceOf
    ) -> None:
        assert isinstance(part.spec, Document)
        self._layouts, self._resources = layouts, layouts.resources
        self._name, self._spec, self._paper = part.name, part.spec, paper
        self._lines: list[str] = []
        self._page_sources: list[partial[Place | None]] = []
        styles, style = self._styles()
        is_turned = style.landscape and not self._spec.screen
        page = self._page = Box(0, 0, *(paper.turned() if is_turned else paper))
        narrowing = min(paper.width / units.FULL_PAGE_WIDTH, 1)
        top, right, bottom, left = self._margin = edges(
            [max(each * narrowing, min(each, _LEAST_MARGIN)) for each in style.margin]
        )
        room = max(page.width - left - right, 1), max(page.height - top - bottom, 1)
        self._figures = Figures(layouts, page, scope, face_of)
        self._context = Context(self._resources, self._figures, styles, style, *room)

    def _styles(self) -> tuple[dict[str, Style], Style]:
        """The styles in force, and the page's own."""
        styles, name = self._resources.theme.styles, self._spec.style
        context = Context(self._resources, None, styles, Style(), 1, 1).inside("page")
        if not name:
            return styles, context.style
        try:
            return context.inside(name).styles, context.style.changed_by(styles[name])
        except Refusal as refusal:
            raise refusal.at(place_of(name)) from None

    def records(self) -> Iterator[Piece]:
        """The pages of each record."""
        spec, evaluator, scope = self._spec, self._resources.evaluator, self._figures.scope
        evaluator.meter.allow()
        rounds = compile_loop(evaluator, spec.for_).work(scope) if spec.for_ else [scope]
        total = 0
        for number, names in enumerate(rounds, 1):
            evaluator.meter.allow(_STEPS_PER_RECORD)
            evaluator.meter.reads.clear()
            pages: list[Face] = []
            with self._resources.problems.caught(place_of(spec.body), go_on_past_limits=False):
                try:
                    pages = self._pages(names)
                except TooMuch as excess:
                    raise excess.at(self._place_of(excess)) from None
                except Refusal as refusal:
                    self._report(refusal)
            total += len(pages) or 1
            if total > limits.DOCUMENT_PAGES:
                message = f"{quoted(self._name)} has more than {limits.DOCUMENT_PAGES:,} pages"
                raise TooMuch(message, "Divide it into several parts.", spec.place)
            if pages:
                record = [v for k, v in names.items() if k != "loop" and v is not scope.get(k)]
                yield Piece(number, record, tuple(pages), sources=self._page_sources)

    def _pages(self, names: Scope) -> list[Face]:
        resources = self._resources
        text = resources.evaluator.document(self._spec.body, names, self._figures.scope)
        resources.evaluator.meter.spend(len(text) * _STEPS_PER_CHARACTER)
        if resources.on_markdown:
            resources.on_markdown(text)
        self._lines = text.split("\n")
        margin = self._margin
        body = Box(margin.left, margin.top, self._context.width, self._context.page_height)
        pages, faces = self._set(text, names, body)
        if (clear := _clear_of(faces, pages, body)) != body:
            pages, faces = self._set(text, names, body := clear)
        for face, strips in zip(faces, pages, strict=True):
            if not strips[0].whole_page:
                face.items.append(Group(stacked(strips, body.height), shift(body.x, body.y)))
        self._review(faces, pages)
        templates = resources.evaluator.sources(first=self._spec.body)
        starts = ([strip.line for strip in strips if strip.line is not None] for strips in pages)
        self._page_sources = [partial(main_source, self._lines, own, templates) for own in starts]
        return faces

    def _set(self, text: str, names: Scope, body: Box) -> tuple[list[list[Strip]], list[Face]]:
        """Each page's strips, and its face with only the decoration on it."""
        page, context, dialect = self._page, self._context, dialect_of(self._resources)
        context = (
            context
            if body.height == context.page_height
            else replace(context, page_height=body.height)
        )
        typesetter = Typesetter(text, dialect, self._figures.whole_pages, self._report)
        pages = paginate(typesetter.blocks(context, typesetter.nodes), context.page_height)
        for number, strips in enumerate(pages, 1):
            typesetter.page_numbers |= {
                h.anchor: number for strip in strips for h in strip.headings
            }
        faces, chapter = [], ""
        for number, strips in enumerate(pages, 1):
            chapter = _chapter(strips) or chapter
            faces.append(face := strips[0].whole_page or Face(page.width, page.height))
            if not strips[0].whole_page and context.style.decoration not in (None, "", "none"):
                about = {"number": number, "count": len(pages), "chapter": chapter}
                about |= {"margin": self._margin._asdict()}
                layout = self._layouts[context.style.decoration or ""]
                scope = names | self._figures.for_layouts | {"page": about}
                face.items += layout.draw_page(scope, page, reflow=True).items
        return pages, faces

    def _report(self, refusal: Refusal) -> None:
        self._resources.problems.record(refusal, self._place_of(refusal))

    def _place_of(self, refusal: Refusal) -> Place | None:
        """Where the words were typed in a template, or else the data that gave them."""
        evaluator, body = self._resources.evaluator, self._spec.body
        sources = evaluator.sources(first=body)
        place = None
        if isinstance(refusal, Unplaced):
            needle = refusal.needle
            if refusal.line is not None:
                place = traced(self._lines, refusal.line, needle, sources)
            if needle and not (place and needle in place.source_line):
                place = evaluator.blame(needle) or evaluator.search(needle, body) or place
        return place or (Place(sources[0], 1) if sources else place_of(body))

    def _review(self, faces: list[Face], pages: list[list[Strip]]) -> None:
        name, most = quoted(self._name), self._spec.pages
        if self._resources.kit.options.large_print:
            for face, strips in zip(faces, pages, strict=True):
                lines = text_lines(face.items)
                small = (
                    n for n, _, pt in lines if not n.fine_print and pt < units.LARGE_TYPE - 0.01
                )
                if line := next(small, None):
                    message = f"in {name}, {quoted(line.text)} is smaller than large print"
                    hint = "In its layout, use large_print to size it, or mark it fine-print."
                    return self._warn("large-print", message, hint, strips[0], line.text)
        elif most and len(pages) > most and self._paper.width >= units.FULL_PAGE_WIDTH:
            first = next((line.text for line, *_ in text_lines(faces[most].items[-1:])), "")
            hint = f"Shorten it. What does not fit starts at {quoted(first)}."
            self._warn("pages", f"{name} runs past {counted(most, 'page')}", hint, pages[most][0])

    def _warn(self, code: str, message: str, hint: str, strip: Strip, subject: str = "") -> None:
        """Once for all the records, which would each break at a line of their own."""
        place = self._place_of(Unplaced(code, message, hint, subject).near(strip.line or 0))
        self._resources.problems.add(
            Problem(code, message, hint, place, "warning", subject, is_general=True)
        )


def _clear_of(faces: list[Face], pages: list[list[Strip]], body: Box) -> Box:
    """The part of the body that a page's number, or other words at its head or foot, leave free."""
    top, bottom = body.y, body.bottom
    decorated = (
        face for face, strips in zip(faces, pages, strict=True) if not strips[0].whole_page
    )
    for _, box, _ in (line for face in decorated for line in text_lines(face.items)):
        if box.meets(body) and box.y > body.bottom - _HEAD_OR_FOOT:
            bottom = min(bottom, box.y - _CLEARANCE)
        elif box.meets(body) and box.bottom < body.y + _HEAD_OR_FOOT:
            top = max(top, box.bottom + _CLEARANCE)
    is_clear = (top, bottom) == (body.y, body.bottom) or bottom - top < body.height / 2
    return body if is_clear else Box(body.x, top, body.width, bottom - top)


def _chapter(strips: list[Strip]) -> str:
    return next((h.words for strip in strips for h in strip.headings if h.level == 1), "")
