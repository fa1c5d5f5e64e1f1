"""The functions by which a document places pictures, real pieces, whole pages and commands."""

import posixpath
import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from markdown_it.token import Token
from markupsafe import Markup

from generator import units
from generator.compose.layout.layouts import Layouts
from generator.compose.pieces import as_picture
from generator.compose.stand_ins import stand_in_picture
from generator.drawing.geometry import Box
from generator.drawing.items import Face
from generator.expressions.evaluator import Scope, with_functions
from generator.expressions.printing import as_text, bare_text
from generator.expressions.table_cells import unmarked
from generator.kit.folders import NoSuchFile
from generator.problems import Unplaced, quoted
from generator.sources.files import ART_SUFFIXES
from generator.sources.values import is_scalar

# Makes a picture for a column of a given width.
Picture = Callable[[float], Face]
# `piece()` as a layout has it, which gives the face itself.
FaceOf = Callable[..., Face]
_STAND_IN_SIZE = 120, 80
# The share of a page that a Markdown picture may take.
_TALLEST_IMAGE = 0.4


class Figures:
    """Each function returns a placeholder, such as @[3], which the typesetter replaces."""

    def __init__(self, layouts: Layouts, page: Box, scope: Scope, face_of: FaceOf) -> None:
        self._layouts, self._resources = layouts, layouts.resources
        self._page, self._face_of = page, face_of
        self._images: dict[str, Picture] = {}
        self._pictures: list[Picture] = []
        self.whole_pages: list[Face] = []
        self._placeholders: dict[Hashable, tuple[Markup, Any]] = {}
        functions = {
            "art": self._once(self.art),
            "place": self._once(self.place),
            "piece": self._once(self.piece),
            "whole_page": self.whole_page,
            "contents": lambda depth=2: _command("contents", min(int(depth), 3)),
            "page_break": lambda: _command("break"),
            "spring": lambda: _command("space"),
        }
        self.scope = with_functions(scope, functions)
        # A layout that the document places can name the same, but draws a piece as art.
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

    def picture_for(self, token: Token) -> Picture | None:
        """What a placeholder stands for, or Markdown's own picture."""
        if token.type == "picture":
            index = int(token.content)
            return self._pictures[index] if index < len(self._pictures) else None
        source = unquote(str(token.attrs["src"]))
        if source not in self._images:
            ink = self._resources.ink
            face = self._or_stand_in(lambda: self._resources.art_at(self._image_path(source), ink))
            self._placeholder(
                lambda _: face, face.usual_width or face.width, self._page.height * _TALLEST_IMAGE
            )
            self._images[source] = self._pictures[-1]
        return self._images[source]

    def _image_path(self, source: str) -> Path:
        """Beside the Markdown file that names it, or else wherever art may be."""
        folders, needle = self._resources.kit.folders, source.rpartition("/")[2]
        if re.match(r"\w\w+:", source):
            message = f"the picture {quoted(source)} is not a file in the kit"
            raise Unplaced(
                "outside", message, "Save it beside this file, and give its name.", source[:40]
            )
        place = self._resources.evaluator.search(needle) or self._resources.evaluator.search(
            quote(needle)
        )
        if place and place.origin.path.is_relative_to(folders.kit):
            folder = place.origin.path.parent.relative_to(folders.kit).as_posix()
            beside = posixpath.normpath(posixpath.join(folder, source))
            with suppress(NoSuchFile):
                return folders.find("picture", beside, [folders.kit], ART_SUFFIXES)
        return folders.picture(source)

    def _or_stand_in(self, load: Callable[[], Face]) -> Face:
        resources = self._resources
        try:
            return load()
        except Unplaced as refusal:
            if not resources.kit.options.draft:
                raise
            resources.problems.record(refusal, resources.evaluator.whereabouts(refusal.needle))
            return stand_in_picture(resources, refusal, *_STAND_IN_SIZE)

    def art(self, name: Any, width: Any = None, height: Any = None, recolor: Any = None) -> Markup:
        resources = self._resources
        colors = resources.recoloring(_unescaped(recolor))
        face = self._or_stand_in(lambda: resources.art(bare_text(name), None, colors))
        return self._placeholder(lambda _: face, width, height)

    def place(self, layout: Any, /, width: Any = None, height: Any = None, **names: Any) -> Markup:
        compiled = self._layouts[bare_text(layout)]
        scope = self.scope | self.for_layouts | _unescaped(names)
        reads = self._resources.evaluator.meter

        def draw(room: float) -> Face:
            # The document still needs to know what it read, and a layout starts a fresh list.
            earlier, reads.reads = reads.reads, []
            try:
                return compiled.draw(scope, room=self._page._replace(width=room), is_inset=True)
            finally:
                reads.reads = earlier

        return self._placeholder(draw, width, height)

    def whole_page(self, layout: Any, /, **names: Any) -> Markup:
        compiled = self._layouts[bare_text(layout)]
        kit = self._resources.kit
        face = compiled.draw_page(
            self.scope | self.for_layouts | _unescaped(names),
            self._page,
            reflow=kit.options.booklet,
        )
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
    ) -> Markup:
        name = card.unescape() if isinstance(card, Markup) else card
        cut = self._face_of(part, name, side, area, id=id, number=number)
        return self._placeholder(lambda _: cut, width, height, is_piece=True)

    def _placeholder(
        self, draw: Picture, width: Any, height: Any, is_piece: bool = False
    ) -> Markup:
        wanted = [None if side is None else units.length(side) for side in (width, height)]
        if any(side is not None and side <= 0 for side in wanted):
            raise ValueError("a width or a height must be more than 0")

        def sized(room: float) -> Face:
            face = draw(min(wanted[0] or room, room))
            scales = [want / own for want, own in zip(wanted, face.box[2:], strict=True) if want]
            scale = min(
                min(scales, default=1), room / face.width, 0.8 * self._page.height / face.height
            )
            return (
                as_picture(face.scaled(scale), is_piece)
                if is_piece or scale < 1
                else face.scaled(scale)
            )

        self._pictures.append(cache(sized))
        return Markup(f"@[{len(self._pictures) - 1}]")


def _unescaped(value: Any) -> Any:
    """What a macro made is Markdown, and a layout wants plain text."""
    if type(value) is dict:
        return {key: _unescaped(item) for key, item in value.items()}
    if type(value) is list:
        return list(map(_unescaped, value))
    return unmarked(value.unescape()) if isinstance(value, Markup) else value


def _identity(value: Any) -> Hashable:
    if type(value) is dict:
        return tuple((key, _identity(item)) for key, item in value.items())
    if type(value) in (list, tuple):
        return tuple(map(_identity, value))
    return f"{type(value)} {as_text(value)}" if is_scalar(value) else id(value)


def _command(name: str, number: int = 0) -> Markup:
    return Markup(f"\n\n:::! {name} {number}\n\n")
