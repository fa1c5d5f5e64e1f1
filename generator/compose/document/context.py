"""Where a block stands: its room, the styles in force, and the look that its text takes over."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from markdown_it.token import Token

from generator import units
from generator.compose.document.figures import Figures
from generator.compose.document.strips import Strip, fixed
from generator.compose.inline import spans_of
from generator.compose.resources import Lettering, Resources
from generator.compose.styled_words import keywords_in, with_keywords
from generator.drawing.geometry import Box, polyline, rectangle
from generator.drawing.items import BLACK, Face, Item, Shape
from generator.kit.theme_model import INHERITED, Style, merged_styles
from generator.problems import Unplaced, quoted, suggest
from generator.text.paragraph import (
    TEXT_ALIGNMENTS,
    Paragraph,
    ParagraphStyle,
    too_wide,
)

# In ems: what a wide picture leaves for a full stop or a bracket that follows it.
_ROOM_FOR_A_STOP = 1.5
# In large print each size grows by this much, up to a size that is large enough as it is.
_ENLARGEMENT, _LARGE_ENOUGH = 5, 24


class Edges(NamedTuple):
    top: float
    right: float
    bottom: float
    left: float


def edges(lengths: Sequence[float]) -> Edges:
    """One to four lengths, in the order that CSS uses."""
    top, right = lengths[0], lengths[1 % len(lengths)]
    return Edges(
        top, right, lengths[2] if lengths[2:] else top, lengths[3] if lengths[3:] else right
    )


@dataclass(frozen=True)
class Context:
    resources: Resources
    figures: Figures | None
    styles: dict[str, Style]
    style: Style
    width: float
    page_height: float
    # Shares of the width, for the columns or the table inside.
    weights: tuple[float, ...] = ()

    # What has been made here already. The records of a document repeat most of their blocks.
    _inner: "dict[object, Context]" = field(default_factory=dict, init=False)
    made: dict[str, list[Strip]] = field(default_factory=dict, init=False)

    def inside(self, name: str) -> "Context":
        if name not in self._inner:
            self._inner[name] = self._styled(name)
        return self._inner[name]

    def narrowed(self, width: float, weights: tuple[float, ...] | None = None) -> "Context":
        weights = self.weights if weights is None else weights
        if (width, weights) not in self._inner:
            self._inner[width, weights] = replace(self, width=max(width, 1), weights=weights)
        return self._inner[width, weights]

    def _styled(self, name: str) -> "Context":
        if name not in self.styles:
            message = f"the theme has no style called {quoted(name)}"
            raise Unplaced("reference", message, suggest(name, self.styles), f"::: {name}")
        own = self.styles[name]
        taken = {key: getattr(self.style, key) for key in INHERITED if getattr(own, key) is None}
        styles = merged_styles(self.styles, own.styles) if own.styles else self.styles
        return replace(self, styles=styles, style=own.changed(**taken))

    @cached_property
    def size(self) -> float:
        size = self.style.size or 11
        if not self.resources.kit.options.large_print or self.style.fine_print:
            return size
        return max(units.LARGE_TYPE, size, min(size + _ENLARGEMENT, _LARGE_ENOUGH))

    def paragraph(self, tokens: Sequence[Token] | str, align: str | None = None) -> Paragraph:
        style, resources = self.style, self.resources
        color = resources.ink.text(resources.color(style.color or "ink") or BLACK)
        lettering = Lettering(
            style.font or "body", bool(style.bold), bool(style.italic), style.tracking or 0, color
        )
        if isinstance(tokens, str):
            tokens = [Token("text", "", 0, content=tokens)]
        elif resources.theme.keywords:
            marked = list(with_keywords(resources, tokens))
            resources.keywords_in_documents |= keywords_in(resources, marked)
            tokens = marked if style.keywords else tokens
        at, justify = TEXT_ALIGNMENTS[align or style.align or "left"]
        lines = ParagraphStyle(
            style.line_height or 1.3, at, bool(style.balance), bool(style.fine_print), None, justify
        )
        return Paragraph(
            list(spans_of(resources, tokens, lettering, resources.ink, self._picture)), lines
        )

    def _picture(self, token: Token, is_followed: bool) -> Face | None:
        picture = self.figures.picture_for(token) if self.figures else None
        room = max(self.width - _ROOM_FOR_A_STOP * self.size * is_followed, 1)
        return picture(room).scaled(1 / self.size) if picture else None

    def lines(self, paragraph: Paragraph) -> list[Strip]:
        size = self.size
        lines = paragraph.wrap(self.width / size)
        if (word := too_wide(lines, self.width / size)) is not None:
            message = f"{quoted(word)} is too wide for its column at {size:g} pt"
            raise Unplaced("overflow", message, "Shorten it, or widen the column.", word)
        return [
            fixed(line.height * size, paragraph.draw(line, size, 0, 0, self.width))
            for line in lines
        ]

    def panel(self, box: Box, fill: str | None, stroke: str | None = None) -> list[Item]:
        style, color = self.style, self.resources.color
        if not (fill or stroke):
            return []
        path = rectangle(box, style.radius)
        shape = Shape(path, color(fill), color(stroke), style.stroke_width, tuple(style.dash))
        return [self.resources.ink.shape(shape, min(box.width, box.height))]

    def line(self, box: Box, color: str | None) -> list[Item]:
        """From the box's top left to its bottom right."""
        path = polyline((box.x, box.y), (box.right, box.bottom))
        shape = Shape(
            path, None, self.resources.color(color), self.style.stroke_width, tuple(self.style.dash)
        )
        return [self.resources.ink.shape(shape, 0)] if color else []
