"""What each destination asks for. docs/printing.md says where the figures come from."""

from typing import NamedTuple

from generator.options import DPI
from generator.units import INCH


class Target(NamedTuple):
    name: str
    title: str
    bleed: float = 0
    # Text should keep this far inside the trim.
    safe_zone: float = 0


TARGETS = {
    target.name: target
    for target in (
        Target("png", "PNG pictures"),
        Target("gamecrafter", "The Game Crafter", INCH / 8, INCH / 8),
        Target("mpc", "MakePlayingCards", 36 * INCH / DPI, 36 * INCH / DPI),
        Target("print-shop", "a print shop", INCH / 8, INCH / 8),
        Target("tts", "Tabletop Simulator"),
    )
}
