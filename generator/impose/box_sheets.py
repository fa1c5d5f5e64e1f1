"""A box's net, or its two halves, as sheets."""

from collections.abc import Iterator, Sequence

from generator.compose.box_nets import NET_BLEED
from generator.drawing.fingerprint import fingerprint
from generator.drawing.geometry import shift
from generator.drawing.items import Face, Group, Item
from generator.impose.marks import Labeller, cut_line
from generator.units import Size, page_for


def row_size(nets: Sequence[Face]) -> Size:
    """The size of the nets laid side by side, including their bleed."""
    sizes = [net.box.grown(NET_BLEED) for net in nets]
    return Size(sum(box.width for box in sizes), max(box.height for box in sizes))


def box_sheets(nets: Sequence[Face], paper: Size, labeller: Labeller, label: str) -> Iterator[Face]:
    """Yields nothing for a net that the paper cannot hold."""
    say, rows = labeller.say, [nets] if page_for(row_size(nets), paper) else [[n] for n in nets]
    for row in rows:
        if page := page_for(size := row_size(row), paper):
            x, top = margins = (page.width - size.width) / 2, (page.height - size.height) / 2
            items: list[Item] = []
            for net in row:
                at = shift(x + NET_BLEED, top + NET_BLEED)
                items.append(Group([net.cut_out(NET_BLEED), cut_line(net.edge)], at))
                x += net.width + 2 * NET_BLEED
            text = f"{label} · {say('box')} · {labeller.version(fingerprint(*nets))}"
            yield Face(*page, items + labeller.label(text, page, margins))
