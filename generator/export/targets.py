"""What each destination asks for. docs/export.md says where the figures come from."""

from typing import Literal, NamedTuple

from generator.options import DPI
from generator.units import CARD_SIZES, INCH, MM, Size

# A card that is this near to a size is cut to it.
_TOLERANCE = 0.25 * MM
_EURO_POKER = Size(63 * MM, 88 * MM)


class Target(NamedTuple):
    name: str
    title: str
    bleed: float = 0
    # Text should keep this far inside the trim.
    safe_zone: float = 0
    # Of a shop: each upright card that it cuts, and the card whose template it takes for that.
    templates: tuple[tuple[Size, Size], ...] = ()
    # Of a press: the form of its files, and the most ink that it takes, where one ink is 1.
    standard: Literal["PDF/X-4", "PDF/X-1a:2003"] | None = None
    ink_limit: float = 4

    def canvas_for(self, card: Size) -> Size | None:
        """The shop's picture for an upright card, with its bleed."""
        for trim, template in self.templates:
            if all(abs(a - b) <= _TOLERANCE for a, b in zip(card, trim, strict=True)):
                return Size(*(side + 2 * self.bleed for side in template))
        return None


def _own(*names: str) -> tuple[tuple[Size, Size], ...]:
    sizes = [*(CARD_SIZES[name] for name in names), Size(3.5 * INCH, 3.5 * INCH)]
    return (*((size, size) for size in sizes), (_EURO_POKER, CARD_SIZES["poker"]))


_GAME_CRAFTER = (
    *_own("poker", "bridge", "mini", "tarot", "jumbo", "square", "business"),
    (Size(2.2 * INCH, 3.43 * INCH), CARD_SIZES["bridge"]),
)
_MPC = _own("poker", "bridge", "mini", "tarot", "business")
TARGETS = {
    target.name: target
    for target in (
        Target("png", "PNG pictures"),
        Target("gamecrafter", "The Game Crafter", INCH / 8, INCH / 8, _GAME_CRAFTER),
        Target("mpc", "MakePlayingCards", 36 * INCH / DPI, 36 * INCH / DPI, _MPC),
        Target("print-shop", "a print shop", INCH / 8, INCH / 8),
        Target("press", "a printing works", INCH / 8, INCH / 8, standard="PDF/X-4"),
        Target("drivethru", "DriveThruCards", INCH / 8, INCH / 8, (), "PDF/X-1a:2003", 2.4),
        Target("tts", "Tabletop Simulator"),
        Target("screentop", "Screentop"),
    )
}
