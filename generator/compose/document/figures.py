"""The functions by which a document places pictures, real pieces, whole pages and commands."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cache, partial
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

from generator.compose.document.images import Images
from generator.compose.document.manuscript import Manuscript
from generator.compose.document.references import References
from generator.compose.document.setup import setup_picture
from generator.compose.layout.layouts import Layouts
from generator.compose.markdown.signs import with_numbers_plain
from generator.compose.pictured import FaceOf
from generator.compose.pieces import as_picture
from generator.compose.stand_ins import or_stand_in
from generator.drawing.geometry import Box
from generator.drawing.items import Face, Group, Role, rewrite_text
from generator.drawing.roles import described, in_paragraphs, words_of
from generator.expressions.evaluator import Scope, with_functions
from generator.expressions.printing import as_text, bare_text
from generator.expressions.table_cells import unmarked
from generator.kit.models.theme import length_or_share, width_in
from generator.problems import Place, Unplaced, quoted
from generator.sources.values import is_scalar

# Makes a picture for a column of a given width.
Picture = Callable[[float], Face]
# The share of a page that any picture may take, and one of Markdown's that is given no size.
_TALLEST, _TALLEST_IMAGE = 0.8, 0.4


class Figures:
    """Each function returns a placeholder, such as @[3], which the typesetter replaces."""

    def __init__(
        self,
        layouts: Layouts,
        page: Box,
        scope: Scope,
        face_of: FaceOf,
        references: References,
        reflows: bool,
    ) -> None:
        """With `reflows`, a whole page is drawn at its own size, and not for A4 and then shrunk."""
        self._layouts, self._resources = layouts, layouts.resources
        self._page, self._face_of, self._references = page, face_of, references
        self._images, self._reflows = Images(layouts.resources), reflows
        self._pictures: list[Picture] = []
        # The pictures before they are sized, while they still have their named areas.
        self._originals: list[Picture] = []
        self.whole_pages: list[Face] = []
        # Where each picture with no description was asked for, and its name.
        self._undescribed: dict[tuple[Place | None, str], None] = {}
        self._is_reported = False
        self._placeholders: dict[Hashable, tuple[Markup, Any]] = {}
        functions = {
            **{
                each.__name__: self._once(each)
                for each in (self.art, self.place, self.piece, self.setup)
            },
            "whole_page": self.whole_page,
            "contents": lambda depth=2: _command("contents", min(int(depth), 3)),
            "index": self.index,
            "page_of": references.page_of,
            "number_of": references.number_of,
            "page_break": lambda: _command("break"),
            "spring": lambda: _command("space"),
        }
        self.scope = with_functions(scope, functions)
        # Layouts placed by the document can call `piece` too, but get a face to draw as art.
        pieces = (name for name, value in self.scope.items() if value is functions["piece"])
        self.for_layouts: Scope = dict.fromkeys(pieces, face_of)

    def _once(self, figure: Callable[..., Markup]) -> Callable[..., Markup]:
        """The same call gives the same placeholder, so the block around it can be reused too."""

        def remembered(*given: Any, **named: Any) -> Markup:
            key = figure.__name__, _identity([*given, named])
            if key not in self._placeholders:
                # The arguments are kept, so that no other value comes to have their ids.
                self._placeholders[key] = figure(*given, **named), (given, named)
            return self._placeholders[key][0]

        return remembered

    def picture_for(self, token: Token, manuscript: Manuscript) -> Picture | None:
        """What a placeholder stands for, or Markdown's own picture."""
        try:
            wanted = self._wanted(token.attrs.get("width"), token.attrs.get("height"))
        except ValueError as error:
            raise Unplaced("wrong-value", str(error), "Write 120, 4cm or 50%.", "") from None
        if token.type == "picture":
            found = self._pictures[int(token.content) : int(token.content) + 1]
            if found and any(wanted):
                return partial(self._sized, found[0], wanted, False)
            return found[0] if found else None
        if not (face := self._images.face(str(token.attrs["src"]), manuscript)):
            return None
        alt = _plain_words(token) or token.meta.get("alt")
        name = unquote(str(token.attrs["src"]))
        place = None if alt is not None else manuscript.typed_place(name.rpartition("/")[2])
        face = described(face, self._description(alt, name, place))
        usual = [face.usual_width or face.width, self._page.height * _TALLEST_IMAGE]
        return partial(self._sized, lambda _: face, wanted if any(wanted) else [*usual], False)

    def _description(self, alt: Any, name: str, place: Place | None = None) -> str | None:
        if alt is None:
            self._undescribed[place or self._resources.evaluator.running_line(), name] = None
        return None if alt is None else bare_text(_unescaped(alt)).strip()

    def report_undescribed(self) -> None:
        """One notice for the document, however many records it has."""
        if self._undescribed and not self._is_reported:
            (place, name), *others = self._undescribed
            more = f", and nor have {len(others)} more" if others[1:] else ""
            more = ", and nor has one more" if len(others) == 1 else more
            message = f"the picture {quoted(name)} has no description for a screen reader{more}"
            hint = "Write ![A red fox](fox.png), or add alt='A red fox'. alt='' is for decoration."
            self._resources.problems.notice("no-description", message, hint, place)
            self._is_reported = True

    def original(self, token: Token, room: float) -> Face | None:
        is_known = token.type == "picture" and int(token.content) < len(self._originals)
        return self._originals[int(token.content)](room) if is_known else None

    def index(self, words: Any = ()) -> Markup:
        words = [words] if isinstance(words, str) else words
        self._references.index_words = list(filter(None, (bare_text(w).strip() for w in words)))
        return _command("index")

    def setup(self, pieces: Any, width: Any = None, height: Any = None, alt: Any = None) -> Markup:
        draw = setup_picture(self._resources, self._face_of, _unescaped(pieces))
        wanted = self._wanted(width, height)
        tallest = min(wanted[1] or self._page.height, _TALLEST * self._page.height)
        words = self._description(alt, "setup()")
        return self._added(
            lambda room: described(draw(width_in(room, wanted[0] or room), tallest), words)
        )

    def art(
        self, name: Any, width: Any = None, height: Any = None, recolor: Any = None, alt: Any = None
    ) -> Markup:
        resources = self._resources
        colors = resources.recoloring(_unescaped(recolor))
        face = or_stand_in(resources, lambda: resources.art(bare_text(name), None, colors))
        face = described(face, self._description(alt, bare_text(name)))
        return self._placeholder(lambda _: face, width, height)

    def place(self, layout: Any, /, width: Any = None, height: Any = None, **names: Any) -> Markup:
        compiled = self._layouts[bare_text(layout)]
        scope = self.scope | self.for_layouts | _unescaped(names)
        reads, line = self._resources.evaluator.meter, self._resources.evaluator.running_line()

        def draw(room: float) -> Face:
            # The document still needs to know what it read, and a layout starts a fresh list.
            earlier, reads.reads = reads.reads, []
            try:
                face = compiled.draw(scope, room=self._page._replace(width=room), is_inset=True)
            finally:
                reads.reads = earlier
            if names.get("alt") is None and words_of(face.items):
                return replace(face, items=in_paragraphs(face.items))
            return described(face, self._description(names.get("alt"), bare_text(layout), line))

        return self._placeholder(draw, width, height)

    def whole_page(self, layout: Any, /, **names: Any) -> Markup:
        compiled = self._layouts[bare_text(layout)]
        face = compiled.draw_page(
            self.scope | self.for_layouts | _unescaped(names),
            self._page,
            reflow=self._reflows,
        )
        if names.get("alt") is None and words_of(face.items):
            face.items = [Group(in_paragraphs(face.items), role=Role("Div"))]
        else:
            face = described(face, self._description(names.get("alt"), bare_text(layout)))
        self.whole_pages.append(replace(face, is_cover=True))
        return _command("page", len(self.whole_pages) - 1)

    def piece(
        self,
        part: Any,
        card: Any = None,
        side: str = "front",
        area: Any = None,
        width: Any = None,
        height: Any = None,
        *,
        id: Any = None,
        number: Any = None,
        alt: Any = None,
    ) -> Markup:
        name = card.unescape() if isinstance(card, Markup) else card
        cut = self._face_of(part, name, side, area, id=id, number=number)
        in_sight = rewrite_text(
            cut.items, lambda line, to: line if to.box(line.box).meets(cut.box) else None
        )
        title, words = self._resources.kit.parts[bare_text(part)].title, words_of(in_sight)
        own = f"{title}: {words}" if words else title
        cut = described(cut, own if alt is None else self._description(alt, title))
        return self._placeholder(lambda _: cut, width, height, is_piece=True)

    def _placeholder(
        self, draw: Picture, width: Any, height: Any, is_piece: bool = False
    ) -> Markup:
        wanted = self._wanted(width, height)
        placeholder = self._added(partial(self._sized, draw, wanted, is_piece))
        self._originals[-1] = lambda room: draw(width_in(room, wanted[0] or room))
        return placeholder

    def _added(self, picture: Picture) -> Markup:
        self._pictures.append(cache(picture))
        self._originals.append(picture)
        return Markup(f"@[{len(self._pictures) - 1}]")

    def _wanted(self, width: Any, height: Any) -> list[float | None]:
        wanted = [None if side is None else length_or_share(side) for side in (width, height)]
        return [wanted[0], wanted[1] and width_in(self._page.height, wanted[1])]

    def _sized(
        self, draw: Picture, wanted: list[float | None], is_piece: bool, room: float
    ) -> Face:
        width = wanted[0] and width_in(room, wanted[0])
        face = draw(width or room)
        scales = [
            want / own for want, own in zip((width, wanted[1]), face.box[2:], strict=True) if want
        ]
        scale = min(
            min(scales, default=1), room / face.width, _TALLEST * self._page.height / face.height
        )
        return (
            as_picture(face.scaled(scale), is_piece)
            if is_piece or scale < 1
            else face.scaled(scale)
        )


def _plain_words(image: Token) -> str:
    """What stands in the square brackets of Markdown's picture."""
    return "".join(each.content or " " * ("break" in each.type) for each in image.children or ())


def _unescaped(value: Any) -> Any:
    """What a macro made is Markdown, and a layout wants plain text."""
    if type(value) is dict:
        return {key: _unescaped(item) for key, item in value.items()}
    if type(value) is list:
        return list(map(_unescaped, value))
    return with_numbers_plain(unmarked(value.unescape())) if isinstance(value, Markup) else value


def _identity(value: Any) -> Hashable:
    if type(value) is dict:
        return tuple((key, _identity(item)) for key, item in value.items())
    if type(value) in (list, tuple):
        return tuple(map(_identity, value))
    return f"{type(value)} {as_text(value)}" if is_scalar(value) else id(value)


def _command(name: str, number: int = 0) -> Markup:
    return Markup(f"\n\n:::! {name} {number}\n\n")
