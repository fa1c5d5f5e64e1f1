"""The lid or the base of a two-piece box, opened flat. Pure geometry."""

from generator.compose.box_nets import Net, Panel
from generator.drawing.geometry import Box, polyline
from generator.drawing.outlines import Outline
from generator.units import MM

_TAB, _TAPER = 15 * MM, 3 * MM


def tray_of(width: float, height: float, depth: float, face: str, bleed: float) -> Net:
    """A face with a wall on each edge. The upper and lower walls have a glue tab at each end."""
    tab, taper = min(_TAB, depth * 0.9, height / 2), min(_TAPER, depth / 4)
    middle, whole = (
        Box(depth, depth, width, height),
        Box(0, 0, width + 2 * depth, height + 2 * depth),
    )
    corner = [
        (0, depth),
        (depth, depth),
        (depth - tab, depth - taper),
        (depth - tab, taper),
        (depth, 0),
    ]
    upper = [*corner, *((whole.width - x, y) for x, y in corner[::-1])]
    ring = (*upper, *((x, whole.height - y) for x, y in upper[::-1]))
    # A lid's walls hang down from its face, and a base's stand up.
    turned = 180 * (face == "back")
    walls = [
        ("top", Box(depth, 0, width, depth), 180),
        ("top", Box(depth, middle.bottom, width, depth), 0),
        ("side", Box(0, depth, depth, height), 90),
        ("side", Box(middle.right, depth, depth, height), 270),
    ]
    panels = [
        Panel(name, box, (turn + turned) % 360, box.grown(bleed)) for name, box, turn in walls
    ]
    folds = [((x, 0.0), (x, whole.height)) for x in (middle.x, middle.right)]
    folds += [((middle.x, y), (middle.right, y)) for y in (middle.y, middle.bottom)]
    outline = Outline("path", whole, 0, f"{polyline(*ring)} h", (ring,))
    return Net(outline, [Panel(face, middle, 0, middle), *panels], folds, None)
