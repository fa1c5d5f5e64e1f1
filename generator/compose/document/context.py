"""Where a block stands: its room, the styles in force, and the look that its text takes over."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from markdown_it.token import Token

from generator import units
from generator.compose.document.beside import NARROWEST_TEXT, Beside
from generator.compose.document.figures import Figures
from generator.compose.document.manuscript import Manuscript
from generator.compose.document.marks import Marker
from generator.compose.document.references import References
from generator.compose.document.strips import Strip
from generator.compose.document.tags import targets
from generator.compose.inline import dialect_of, spans_of
from generator.compose.markdown.tree import Block, text_token
from generator.compose.resources import Lettering, Resources
from generator.compose.styled_words import keywords_in, with_keywords
from generator.drawing.geometry import Box, polyline, rectangle
from generator.drawing.items import BLACK, Face, Group, Item, Role, Shape
from generator.drawing.roles import words_of
from generator.kit.models.theme import INHERITED, PLAIN_STYLE, Style, merged_styles
from generator.problems import Unplaced, quoted, suggest
from generator.text.paragraph import (
    TEXT_ALIGNMENTS,
    Line,
    Paragraph,
    ParagraphStyle,
    too_wide,
)

# In ems: what a wide picture leaves for a full stop or a bracket that follows it.
_ROOM_FOR_A_STOP = 1.5
# In large print each size grows by this much, up to a size that is large enough as it is.
_ENLARGEMENT, _LARGE_ENOUGH = 5, 24
_SHORT_PARAGRAPH = 40
# The styles of words, over which an HTML tag's own look wins.
_WORDS = ("p", "item", "h1", "h2", "h3", "h4", "h5", "h6")
# Given a line's number, how far it stands in from the left and from the right.
Insets = Callable[[int], tuple[float, float]]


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


class Desk:
    """State shared by contexts, which outlive a record. Only the manuscript changes per record."""

    figures: Figures
    references: References
    manuscript: Manuscript
    marker: Marker
    # Whether the same blocks are likely to be set again.
    repeats: bool
    set_blocks: "Callable[[Context, Sequence[Block]], list[Strip]]"


@dataclass(frozen=True)
class Context:
    resources: Resources
    desk: Desk
    styles: dict[str, Style]
    style: Style
    width: float
    page_height: float
    # Shares of the width, for the columns or the table inside.
    weights: tuple[float, ...] = ()
    # How many columns the text flows through here, and how much wider than one they all are.
    columns: int = 0
    spare: float = 0
    beside: Beside | None = None
    # In a float that takes its picture's width: the room that a percentage is a share of.
    whole: float = 0

    # What has been made here already. The records of a document repeat most of their blocks.
    _inner: "dict[object, Context]" = field(default_factory=dict, init=False)
    made: dict[object, list[Strip]] = field(default_factory=dict, init=False)

    def _with(self, **changes: Any) -> "Context":
        key = tuple(changes.items())
        if key not in self._inner:
            self._inner[key] = replace(self, **changes)
        return self._inner[key]

    def inside(self, name: str) -> "Context":
        if name not in self._inner:
            own = self.named(name)
            taken = {k: getattr(self.style, k) for k in INHERITED if getattr(own, k) is None}
            styles = self.styles
            if own.align and name not in _WORDS:
                # A theme that justifies its paragraphs does not mean those of a centred box.
                justified = (each for each in _WORDS if styles[each].align == "justify")
                styles = merged_styles(
                    styles, dict.fromkeys(justified, PLAIN_STYLE.changed(align=own.align))
                )
            styles = merged_styles(styles, own.styles) if own.styles else styles
            self._inner[name] = replace(self, styles=styles, style=own.changed(**taken))
        return self._inner[name]

    def named(self, name: str) -> Style:
        if name not in self.styles:
            message = f"the theme has no style called {quoted(name)}"
            refusal = Unplaced("reference", message, suggest(name, self.styles), name)
            if not dialect_of(self.resources).is_lone:
                raise refusal
            self.desk.manuscript.excuse_if_lone(refusal, "so this prints plainly", "warning")
        return self.styles.get(name) or PLAIN_STYLE

    def looking(self, look: dict[str, Any]) -> "Context":
        if not (own := {key: value for key, value in look.items() if key in INHERITED}):
            return self
        styles = merged_styles(self.styles, dict.fromkeys(_WORDS, PLAIN_STYLE.changed(**own)))
        return replace(self, styles=styles, style=self.style.changed(**own))

    def narrowed(self, width: float, weights: tuple[float, ...] | None = None) -> "Context":
        spare = self.spare if width == self.width else 0
        weights = self.weights if weights is None else weights
        return self._with(width=max(width, 1), weights=weights, spare=spare)

    def column(self, count: int, width: float) -> "Context":
        return self._with(width=width, columns=count, spare=self.width - width)

    def across(self) -> "Context":
        return self._with(width=self.width + self.spare, columns=0, spare=0, beside=None)

    def alone(self) -> "Context":
        """The context for content set in one piece, where nothing can span or break a column."""
        is_alone = not (self.spare or self.beside or self.columns > 1)
        return self if is_alone else self._with(columns=1, spare=0, beside=None)

    def at(self, beside: Beside | None) -> "Context":
        return self if beside is self.beside else replace(self, beside=beside)

    def blocks(self, blocks: Sequence[Block]) -> list[Strip]:
        return self.desk.set_blocks(self, blocks)

    @cached_property
    def size(self) -> float:
        size = self.style.size or 11
        if not self.resources.kit.options.large_print or self.style.fine_print:
            return size
        return max(units.LARGE_TYPE, size, min(size + _ENLARGEMENT, _LARGE_ENOUGH))

    @cached_property
    def _lettering(self) -> Lettering:
        style, resources = self.style, self.resources
        color = resources.ink.text(resources.color(style.color or "ink") or BLACK)
        return Lettering(
            style.font or "body", bool(style.bold), bool(style.italic), style.tracking or 0, color
        )

    def paragraph(self, tokens: Sequence[Token] | str, align: str | None = None) -> Paragraph:
        style, resources = self.style, self.resources
        if isinstance(tokens, str):
            tokens = [text_token(tokens)]
        elif resources.theme.keywords:
            marked = list(with_keywords(resources, tokens))
            for name, words in keywords_in(resources, marked).items():
                if name not in resources.keywords_in_documents:
                    resources.keywords_in_documents[name] = self.desk.manuscript.typed_place(words)
            tokens = marked if style.keywords else tokens
        at, justify = TEXT_ALIGNMENTS[align or style.align or "left"]
        lines = ParagraphStyle(
            style.line_height or 1.3,
            at,
            bool(style.balance),
            bool(style.fine_print),
            justify=justify,
            hyphenator=resources.hyphenator if style.hyphenate else None,
            looks_ahead=justify,
        )
        spans = spans_of(resources, tokens, self._lettering, resources.ink, self._picture)
        return Paragraph(spans, lines)

    def _picture(self, token: Token, is_followed: bool) -> Face | None:
        if not (picture := self.desk.figures.picture_for(token, self.desk.manuscript)):
            return None
        face = picture(room := max(self.width - _ROOM_FOR_A_STOP * self.size * is_followed, 1))
        if self.whole and face.width < room - 0.1:
            face = picture(self.whole)
            face = face.scaled(min(room / face.width, 1))
        return face.scaled(min(self.page_height / face.height, 1) / self.size)

    def lines(self, paragraph: Paragraph, insets: Insets | None = None) -> list[Strip]:
        size, beside = self.size, self.beside
        if beside and not insets:
            step = paragraph.style.line_height * size
            # A line with a tall picture has no known depth.
            is_even = all(
                (s.picture.height if s.picture else 0) * size <= step for s in paragraph.spans
            )

            def insets(number: int) -> tuple[float, float]:
                depths = (number * step, (number + 1) * step) if is_even else (0, math.inf)
                return beside.insets(*depths)

        def room(number: int) -> float:
            return (self.width - (sum(insets(number)) if insets else 0)) / size

        lines = paragraph.wrap(self.width / size, rooms=room if insets else None)
        least = min(NARROWEST_TEXT * 0.99, self.width / size)
        if beside and any(max(each.width - 0.01, least) > room(n) for n, each in enumerate(lines)):
            strips = self.at(None).lines(paragraph)
            strips[0].clears = True
            return strips
        if (word := too_wide(lines, self.width / size)) is not None:
            message = f"{quoted(word)} is too wide for its column at {size:g} pt"
            raise Unplaced(
                "overflow", message, "Widen the column, or put &shy; where it may be divided.", word
            )
        waiting = {index: span.tags for index, span in enumerate(paragraph.spans) if span.tags}
        if paragraph.spans and paragraph.spans[-1].end_tags:
            waiting[len(paragraph.spans)] = paragraph.spans[-1].end_tags
        return [
            self._strip(
                paragraph, line, insets(number) if insets else (0, 0), waiting, line is lines[-1]
            )
            for number, line in enumerate(lines)
        ]

    def _strip(
        self,
        paragraph: Paragraph,
        line: Line,
        insets: tuple[float, float],
        waiting: dict[int, tuple[object, ...]],
        is_last: bool,
    ) -> Strip:
        """One line as a strip. Moves the tags of the line's spans from `waiting` to the strip."""
        size = self.size
        items = paragraph.draw(line, size, insets[0], 0, self.width - sum(insets))
        if not paragraph.is_plain and any(mark.level for word in line.words for mark in word.marks):
            # It is drawn as it is seen, which is not the order in which it is read.
            parts = (each for word in line.words for each in word.fragments)
            words = "".join(words_of(p.items) if isinstance(p, Face) else p.text for p in parts)
            items = [Group(items, role=Role("Span", words))]
        strip = Strip(
            line.height * size, lambda _: items, inset=insets[0], extent=line.width * size
        )
        # A word is not divided over a page, unless that would keep a short paragraph in one piece.
        strip.keep_with_next = line.words[-1].is_divided and len(paragraph.words) > _SHORT_PARAGRAPH
        if waiting:
            reached = max([-1, *(mark.span for word in line.words for mark in word.marks)])
            own = [index for index in waiting if index <= reached or is_last]
            strip.tags = tuple(tag for index in own for tag in waiting.pop(index))
            items += targets(strip.tags)
        return strip

    def panel(self, box: Box, fill: str | None, stroke: str | None = None) -> list[Item]:
        style, color = self.style, self.resources.color
        if not (fill or stroke):
            return []
        path = rectangle(box, style.radius)
        shape = Shape(path, color(fill), color(stroke), style.stroke_width, tuple(style.dash))
        return [self.resources.ink.shape(shape, min(box.width, box.height))]

    def line(self, box: Box, color: str | None) -> list[Item]:
        """A line from the box's top left to its bottom right."""
        path = polyline((box.x, box.y), (box.right, box.bottom))
        shape = Shape(
            path, None, self.resources.color(color), self.style.stroke_width, tuple(self.style.dash)
        )
        return [self.resources.ink.shape(shape, 0)] if color else []


def natural_width(paragraph: Paragraph) -> float:
    """In ems, with no line wrapped."""
    return max((line.width for line in paragraph.wrap(1e6)), default=0)
