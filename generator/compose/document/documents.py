"""A document part as pages: once, or once for each record."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator import limits, units
from generator.compose.document.blocks import set_blocks
from generator.compose.document.breaks import Column, paginate
from generator.compose.document.columns import flowing
from generator.compose.document.context import Context, Desk
from generator.compose.document.figures import Figures
from generator.compose.document.footnotes import footnote
from generator.compose.document.index import PAGE_ANCHOR
from generator.compose.document.manuscript import Manuscript
from generator.compose.document.marks import Marker
from generator.compose.document.page_frame import PageFrame
from generator.compose.document.references import References
from generator.compose.document.review import main_source, review
from generator.compose.document.strips import stacked, tags_of, total_height
from generator.compose.document.tags import Anchor, targets
from generator.compose.inline import dialect_of
from generator.compose.layout.layouts import Layouts
from generator.compose.pictured import FaceOf
from generator.compose.pieces import Piece
from generator.drawing.geometry import shift
from generator.drawing.items import Face, Group, Role
from generator.drawing.roles import DECORATION
from generator.expressions.evaluator import Scope
from generator.expressions.loops import compile_loop
from generator.kit.loaded import Part
from generator.kit.models.parts import Document
from generator.kit.models.theme import Style
from generator.problems import Origin, Place, Refusal, TooMuch, quoted
from generator.sources.values import place_of

_STEPS_PER_RECORD = 100_000
_STEPS_PER_CHARACTER = 3
# Filling in a page reference can move its anchor to another page and back again. After a few
# passes, each further pass shortens the page to break the cycle.
_FREE_PASSES, _MOST_PASSES, _SHORTER_BY = 4, 12, 3


class DocumentComposer:
    def __init__(
        self, layouts: Layouts, part: Part, paper: units.Size, scope: Scope, face_of: FaceOf
    ) -> None:
        assert isinstance(part.spec, Document)
        self._layouts, self._resources = layouts, layouts.resources
        self._part, self._spec, self._desk = part, part.spec, Desk()
        styles, style = self._styles()
        is_own, desk = part.spec.size is not None, self._desk
        is_turned = style.landscape and not (self._spec.screen or is_own)
        frame = self._frame = PageFrame.of(paper, style, is_turned, is_own)
        desk.references, desk.set_blocks = References(self._resources), set_blocks
        reflows = is_own or self._resources.kit.options.booklet
        desk.figures = Figures(layouts, frame.page, scope, face_of, desk.references, reflows)
        self._contexts = {
            frame.height: Context(self._resources, desk, styles, style, frame.width, frame.height)
        }

    def _styles(self) -> tuple[dict[str, Style], Style]:
        """The styles in force, and the page's own."""
        styles, name = self._resources.theme.styles, self._spec.style
        context = Context(self._resources, self._desk, styles, Style(), 1, 1).inside("page")
        if not name:
            return context.styles, context.style
        try:
            return context.inside(name).styles, context.style.changed_by(styles[name])
        except Refusal as refusal:
            raise refusal.at(place_of(name)) from None

    def records(self) -> Iterator[Piece]:
        """The pages of each record."""
        spec, evaluator, scope = self._spec, self._resources.evaluator, self._desk.figures.scope
        evaluator.meter.allow()
        rounds = compile_loop(evaluator, spec.for_).work(scope) if spec.for_ else [scope]
        total = 0
        for number, names in enumerate(rounds, 1):
            evaluator.meter.allow(_STEPS_PER_RECORD)
            evaluator.meter.reads.clear()
            pages: list[Column] = []
            with self._resources.problems.caught(place_of(spec.body), go_on_past_limits=False):
                pages, faces = self._pages(names)
            total += len(pages) or 1
            if total > limits.DOCUMENT_PAGES:
                message = f"{quoted(self._part.name)} has more than {limits.DOCUMENT_PAGES:,} pages"
                raise TooMuch(message, "Divide it into several parts.", spec.place)
            if pages:
                record = [v for k, v in names.items() if k != "loop" and v is not scope.get(k)]
                sources = [partial(main_source, self._desk.manuscript.filled, p) for p in pages]
                yield Piece(number, record, tuple(faces), sources=sources)

    def _pages(self, names: Scope) -> tuple[list[Column], list[Face]]:
        resources, desk, frame = self._resources, self._desk, self._frame
        desk.references.forget()
        steps = resources.evaluator.meter.steps
        for count in range(1, _MOST_PASSES + 1):
            resources.evaluator.meter.steps = steps
            self._read(names)
            pages, faces = self._set(names, frame)
            decorated = [(n, f) for n, f in enumerate(faces, 1) if not f.is_cover]
            if count == 1 and (clear := frame.clear_of(decorated)) != frame:
                pages, faces = self._set(names, frame := clear)
            if desk.references.settle(desk.manuscript, pages):
                return pages, self._finished(pages, faces, frame)
            frame = frame._replace(height=frame.height - _SHORTER_BY * (count >= _FREE_PASSES))
        message = f"the page numbers that {quoted(self._part.name)} quotes keep moving its text"
        raise Refusal("reference", message, "Let nothing but the number depend on page_of().")

    def _read(self, names: Scope) -> None:
        resources, desk, context = self._resources, self._desk, self._contexts[self._frame.height]
        filled = resources.evaluator.document(self._spec.body, names, desk.figures.scope)
        try:
            # What is typed costs no steps, since only a loop can run away.
            made = len(filled.text) - resources.evaluator.typed_length
            resources.evaluator.meter.spend(max(made, 0) * _STEPS_PER_CHARACTER)
        except TooMuch as excess:
            raise excess.at(filled.typed_place(0)) from None
        desk.manuscript = Manuscript(filled, resources, context.styles, context.style)
        desk.repeats = bool(self._spec.for_) or desk.references.are_used
        words, notes = desk.references.index_words, partial(footnote, context)
        desk.marker = Marker(desk.manuscript, notes, resources.theme.keywords, words)

    def _set(self, names: Scope, frame: PageFrame) -> tuple[list[Column], list[Face]]:
        """Each page's strips, and its face with only the decoration on it."""
        usual, manuscript = self._contexts[self._frame.height], self._desk.manuscript
        context = self._contexts.setdefault(frame.height, replace(usual, page_height=frame.height))
        with self._resources.evaluator.setting(manuscript.place):
            try:
                strips = flowing(context, lambda inner: inner.blocks(manuscript.blocks))
                pages = paginate(strips, frame.width, frame.height)
            except Refusal as refusal:
                raise manuscript.placed(refusal) from None
        faces, latest = [], ""
        for number, page in enumerate(pages, 1):
            titles = [
                t.words for t in tags_of(page.strips) if isinstance(t, Anchor) and t.level == 1
            ]
            chapter, latest = [*titles, latest][0], [latest, *titles][-1]
            faces.append(face := page.strips[0].whole_page or Face(*frame.page[2:]))
            if not face.is_cover and context.style.decoration not in (None, "", "none"):
                about = {"number": number, "count": len(pages), "chapter": chapter}
                about |= {"margin": frame.margins(number)._asdict()}
                about |= {"side": "right" if number % 2 else "left"}
                layout = self._layouts[context.style.decoration or ""]
                scope = names | self._desk.figures.for_layouts | {"page": about}
                face.items += layout.draw_page(scope, frame.page, reflow=True).items
        return pages, faces

    def _finished(self, pages: list[Column], faces: list[Face], frame: PageFrame) -> list[Face]:
        resources, manuscript = self._resources, self._desk.manuscript
        if resources.on_markdown:
            resources.on_markdown(manuscript.filled)
        if not (pages or manuscript.faults) and dialect_of(resources).is_lone:
            place = Place(Origin(resources.kit.path))
            raise Refusal("empty", "there is nothing to print", "Write some words in it.", place)
        has_index = self._desk.references.index_words is not None
        if has_index and not self._desk.references.terms:
            hint = "Mark a word as [barn]{.index}, or give the theme keywords."
            resources.problems.warn("index", "the index has no words", hint, manuscript.place())
        for number, (face, page) in enumerate(zip(faces, pages, strict=True), 1):
            body, foot = frame.body(number), total_height(page.notes)
            anchors = [Anchor(PAGE_ANCHOR.format(number))] * has_index
            anchors += [Anchor("top")] * (number == 1 and "top" not in manuscript.outline.anchors)
            if face.is_cover:
                items = [*targets([*anchors, *page.strips[0].tags]), *face.items]
                faces[number - 1] = replace(face, items=[Group(items, role=Role("", page=number))])
                continue
            room = body.height - foot - sum(note.before for note in page.notes[:1])
            items = [*targets(anchors), Group(stacked(page.strips, room), shift(body.x, body.y))]
            if page.notes:
                items.append(Group(stacked(page.notes, foot), shift(body.x, body.bottom - foot)))
            face.items = [
                Group(face.items, role=DECORATION),
                Group(items, role=Role("", page=number)),
            ]
        if pages:
            self._desk.figures.report_undescribed()
            review(resources.kit, self._part, manuscript.filled, faces, pages, frame.height)
        return faces
