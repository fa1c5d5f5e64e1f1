"""Fills of lines or dots, which tell areas apart on a grey photocopy."""

from generator.drawing.geometry import Box, polyline
from generator.drawing.items import Color, Shape

# A hatching is a list of strokes, each a direction and a dash pattern in line spacings.
_SOLID, _DOTS, _DASHES = (), (0, 1), (0.5, 0.7)
HATCHINGS: dict[str, list[tuple[str, tuple[float, ...]]]] = {
    "rising": [("/", _SOLID)],
    "dots": [("-", _DOTS)],
    "across": [("-", _SOLID)],
    "falling": [("\\", _SOLID)],
    "grid": [("-", _SOLID), ("|", _SOLID)],
    "upright": [("|", _SOLID)],
    "lattice": [("/", _SOLID), ("\\", _SOLID)],
    "dashes": [("-", _DASHES)],
    "rain": [("/", _DASHES)],
    "stitches": [("|", _DASHES)],
    "sleet": [("\\", _DASHES)],
}


def hatching(name: str, box: Box, color: Color, spacing: float) -> list[Shape]:
    """Lines that cover the box, on one grid for the whole face, so that neighbours match."""
    left, top = (edge - edge % (6 * spacing) for edge in (box.x, box.y))
    reach = max(box.right - left, box.bottom - top)
    right, bottom = left + reach, top + reach
    offsets = [n * spacing for n in range(int(reach / spacing) + 1)]
    slants = [n * spacing * 1.5 for n in range(-len(offsets), 2 * len(offsets))]
    lines = {
        "-": [((left, top + at), (right, top + at)) for at in offsets],
        "|": [((left + at, top), (left + at, bottom)) for at in offsets],
        "/": [((left + at, top), (left, top + at)) for at in slants if 0 < at < 2 * reach],
        "\\": [((left + at, top), (right + at, bottom)) for at in slants if abs(at) < reach],
    }
    return [
        Shape(
            " ".join(polyline(*line) for line in lines[direction]),
            stroke=color,
            width=spacing * (0.24 if dash == _DOTS else 0.07),
            dash=tuple(part * spacing for part in dash),
            cap=1,
        )
        for direction, dash in HATCHINGS[name]
    ]
