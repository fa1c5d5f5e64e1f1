"""How much of a line the floats beside it take."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.compose.document.strips import Strip, total_height

# In ems. Text does not stand in less room than this.
NARROWEST_TEXT = 8


class Float(NamedTuple):
    strip: Strip
    is_left: bool
    width: float
    top: float
    # Includes the space below the float.
    bottom: float
    # How far in from its side text must stay, between two depths measured from its top.
    reach: Callable[[float, float], float]
    # Sets it as an ordinary block, for when nothing fits beside it.
    in_flow: Callable[[], list[Strip]]


class Beside(NamedTuple):
    """Where the next strip will stand among the floats. Depths run from the first one's top."""

    floats: tuple[Float, ...]
    y: float = 0
    # The space due above the next strip. None at the top, where text and float start level.
    gap: float | None = None

    @property
    def top(self) -> float:
        return self.y + (self.gap or 0)

    @property
    def bottom(self) -> float:
        return max(each.bottom for each in self.floats)

    def spaced(self, before: float) -> "Beside":
        return self if self.gap is None else self._replace(gap=max(self.gap, before))

    def after(self, strips: Sequence[Strip]) -> "Beside | None":
        """The position below `strips`, or None if that is past the floats."""
        if not strips:
            return self
        y = self.spaced(strips[0].before).top + total_height(strips)
        is_past = y >= self.bottom or any(map(leaves_floats, strips))
        return None if is_past else Beside(self.floats, y, strips[-1].after)

    def insets(self, start: float, end: float) -> tuple[float, float]:
        """How far floats push text in at left and right, from `start` to `end` below the top."""
        top, bottom, sides = self.top + start, self.top + end, [0.0, 0.0]
        for each in self.floats:
            if top < each.bottom and bottom > each.top:
                reach = each.reach(top - each.top, bottom - each.top)
                sides[not each.is_left] = max(sides[not each.is_left], reach)
        return sides[0], sides[1]


def leaves_floats(strip: Strip) -> bool:
    is_break = strip.new_page or strip.new_column or strip.whole_page is not None
    is_spring = strip.stretch > 0 and not strip.height
    return strip.clears or strip.spans or is_break or is_spring or strip.divide is not None
