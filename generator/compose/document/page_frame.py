"""A page's size and margins, and the body that they leave for the text."""

from collections.abc import Iterable
from typing import NamedTuple

from generator import units
from generator.compose.document.context import Edges, edges
from generator.drawing.geometry import Box
from generator.drawing.items import Face, text_lines
from generator.kit.models.theme import Style

# Margins are given for Letter or A4, and narrow with a smaller page, down to this.
_LEAST_MARGIN = 34
# In points: how near the body's edge a decoration's words push it in, and the gap that they keep.
_HEAD_OR_FOOT, _CLEARANCE = 50, 5


class PageFrame(NamedTuple):
    page: Box
    # Those of an odd page, which lies on the right.
    margin: Edges
    is_mirrored: bool
    # The top and the height of the body.
    top: float
    height: float

    @classmethod
    def of(cls, paper: units.Size, style: Style, is_turned: bool, is_own: bool) -> "PageFrame":
        """The margins that a theme gives for a page of the book's own size are never narrowed."""
        page = Box(0, 0, *(paper.turned() if is_turned else paper))
        narrowing = 1 if is_own and "margin" in style.given else paper.width / units.FULL_PAGE_WIDTH

        def narrowed(length: float) -> float:
            return max(length * min(narrowing, 1), min(length, _LEAST_MARGIN))

        top, *sides = edges([narrowed(each) for each in style.margin])
        right, left = (
            usual if own is None else own if is_own else narrowed(own)
            for own, usual in ((style.margin_outer, sides[0]), (style.margin_inner, sides[2]))
        )
        is_mirrored = (style.margin_inner, style.margin_outer) != (None, None)
        margin = Edges(top, right, sides[1], left)
        return cls(page, margin, is_mirrored, top, max(page.height - top - sides[1], 1))

    @property
    def width(self) -> float:
        return max(self.page.width - self.margin.left - self.margin.right, 1)

    def margins(self, number: int) -> Edges:
        top, right, bottom, left = self.margin
        return (
            Edges(top, left, bottom, right) if self.is_mirrored and number % 2 == 0 else self.margin
        )

    def body(self, number: int) -> Box:
        return Box(self.margins(number).left, self.top, self.width, self.height)

    def clear_of(self, decorations: Iterable[tuple[int, Face]]) -> "PageFrame":
        """The frame with its body shortened to clear header and footer text."""
        top, bottom = self.top, self.top + self.height
        for number, face in decorations:
            body = self.body(number)
            for _, box, _ in text_lines(face.items):
                if box.meets(body) and box.y > body.bottom - _HEAD_OR_FOOT:
                    bottom = min(bottom, box.y - _CLEARANCE)
                elif box.meets(body) and box.bottom < body.y + _HEAD_OR_FOOT:
                    top = max(top, box.bottom + _CLEARANCE)
        is_clear = (top, bottom) == (
            self.top,
            self.top + self.height,
        ) or bottom - top < self.height / 2
        return self if is_clear else self._replace(top=top, height=bottom - top)
