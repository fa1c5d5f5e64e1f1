"""The few kinds of item that every card, board, page and sheet is made of."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, NamedTuple, Protocol

from generator.drawing.geometry import IDENTITY, Box, Matrix, shift, turn
from generator.drawing.outlines import Kind, Outline
from generator.problems import Place


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0
    # Cyan, magenta, yellow and black, if it was typed so. A press is given those.
    inks: tuple[float, ...] = ()

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue


POINTS_A_PIXEL = 0.75
# As a shape's `cap` or `join`.
ROUND = 1
PDF_MITRE, SVG_MITRE = 10, 4
BLACK, WHITE, GREY = Color(0, 0, 0), Color(1, 1, 1), Color(0.4, 0.4, 0.4)


class Typeface(Protocol):
    """What drawing a glyph asks of a font. Lengths are in ems."""

    name: str
    ascent: float
    descent: float
    cap_height: float
    is_colored: bool
    # A coloured glyph as shapes, measured as its outline is.
    layers: "Callable[[int], Sequence[Item]]"

    @property
    def digest(self) -> str: ...
    @property
    def space(self) -> int:
        """The glyph of a space, or 0."""

    def __hash__(self) -> int: ...
    def advance(self, glyph: int) -> float: ...
    def outline(self, glyph: int) -> str: ...
    def subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]: ...


@dataclass(slots=True, eq=False)
class Glyph:
    number: int
    text: str
    advance: float
    right: float
    up: float
    # It is drawn as an outline, and its letter's glyph holds its text.
    is_shape: bool = False


@dataclass(slots=True, eq=False)
class Run:
    """A word, or part of one, shaped in one font. Glyphs are in the order seen."""

    font: Typeface
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    # Filled in by the first fingerprint that needs it.
    digest: str = ""


@dataclass(slots=True)
class TextLine:
    x: float
    baseline: float
    width: float
    size: float
    color: Color
    runs: Sequence[Run]
    fine_print: bool = False
    halo: tuple[Color, float] | None = None
    as_outlines: bool = False
    # On a press, it prints on top of the inks below it, and does not clear them away.
    overprints: bool = False

    @property
    def box(self) -> Box:
        return Box(self.x, self.baseline - 0.72 * self.size, self.width, 0.9 * self.size)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class Gradient(NamedTuple):
    """It runs along x from 0 to 1, or out to a radius of 1, and `matrix` puts that in place."""

    stops: tuple[tuple[float, Color], ...]
    is_radial: bool
    matrix: Matrix
    # In its own space, the shape that it fills lies no further than this from the origin.
    reach: int

    def recolored(self, change: Callable[[Color], Color]) -> "Gradient":
        return self._replace(stops=tuple((at, change(color)) for at, color in self.stops))


@dataclass(slots=True)
class Shape:
    """`path` is in PDF's own operators, which are quick to make and to write."""

    path: str
    fill: Color | None = None
    stroke: Color | None = None
    width: float = 1.0
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 0
    even_odd: bool = False
    # It is painted in place of `fill`, which then holds its mean colour.
    gradient: Gradient | None = None
    # A sharp corner is cut off where it would reach further than this many times half the width.
    mitre: float = PDF_MITRE
    # Its line is for a die: the name of a spot colour, which `stroke` only stands for.
    spot: str = ""


class Raster(NamedTuple):
    """Pixels to embed. `data` is a JPEG file, or deflated RGB, grey or CMYK rows."""

    pixels: tuple[int, int]
    data: bytes
    jpeg: bool = False
    grey: bool = False
    alpha: bytes | None = None
    cmyk: bool = False


class PixelSource(Protocol):
    def raster(self, width: float, height: float, is_exact: bool = False) -> Raster:
        """With about that many pixels, or with all that it has if those are fewer.

        An exact one is no JPEG, and is in CMYK if its file is.
        """

    def check(self) -> None:
        """Reports a damaged file, unless `raster` has read it already."""

    def in_one_color(self, color: Color) -> "PixelSource":
        """Its shape alone: what is not transparent or, if nothing is, what is dark."""

    def original(self) -> tuple[bytes, bool, bool]:
        """The file, whether the ink mode pales it, and whether to black and white."""


@dataclass(slots=True, eq=False, weakref_slot=True)
class Bitmap:
    """A picture on the unit square. Its pixels are made once its printed size is known."""

    pixels: tuple[int, int]
    source: PixelSource
    # Of the file and the ink mode, since decoders differ between platforms.
    digest: str
    # It is rendered from an SVG, and so is sharp at any size.
    is_scalable: bool = False
    # Some of it may be transparent.
    has_holes: bool = False
    # The file, to name in a warning.
    place: Place | None = None


@dataclass(slots=True, eq=False)
class Role:
    """What some items are to a screen reader. All the lines of a paragraph share one."""

    # One of PDF's standard tags, such as "P" or "H2".
    kind: str
    # A picture's description, or the words of a link or a span.
    words: str | None = None
    # Of a table's cell: the rows and columns that it covers, and whether it heads either.
    spans: tuple[int, int] = (1, 1)
    heads: Literal["Row", "Column", ""] = ""
    # With this it is no tag, but says which page of the book its items are.
    page: int = 0

    @property
    def is_whole(self) -> bool:
        """Nothing inside it is read by itself."""
        return self.kind in ("Figure", "Artifact")


@dataclass(slots=True, eq=False)
class Group:
    """Items moved together. `clip` is in the items' own space."""

    items: "Sequence[Item]"
    matrix: Matrix = IDENTITY
    clip: str | None = None
    # The items fade as one, so those behind do not show through those in front.
    opacity: float = 1.0
    clips_even_odd: bool = True
    # A group with a role has nothing else: it does not move, clip or fade its items.
    role: Role | None = None


@dataclass(slots=True, eq=False, weakref_slot=True)
class Stamp:
    """Items that are used again and again, and stored in a file once."""

    items: "Sequence[Item]"
    # True spares `walk` from searching it for text and areas.
    wordless: bool = False
    # A shadow casts none of its own, or nested layers would multiply them.
    is_shadow: bool = False
    # Its items as older fingerprints knew them. A changed copy does not inherit this.
    former: "Callable[[], Sequence[Item]] | None" = field(default=None, init=False)


class Bookmark(NamedTuple):
    """`order` is the reading order, which a booklet's sheets do not keep."""

    order: int
    words: str
    level: int


@dataclass(slots=True)
class Area:
    """A named box, which draws nothing: a place to crop to or link to, or a link to one."""

    name: str
    box: Box
    is_link: bool = False
    bookmark: Bookmark | None = None
    # For the page's editor: the layer that has this box.
    layer: object = None
    # What its layer drew, so that a pointer can find the words in a roomy box.
    content: "Sequence[Item]" = ()


Item = TextLine | Shape | Bitmap | Group | Stamp | Area


@dataclass(slots=True)
class Face:
    """One side of anything: a card, a board, a page, a sheet of paper."""

    width: float
    height: float
    items: list[Item] = field(default_factory=list)
    is_cover: bool = False
    # The first sheet of a record. Links lead only to headings of their own record.
    opens_record: bool = False
    # Of a picture: how wide a browser would show it, in points, where that is not `width`.
    usual_width: float | None = None
    # Where it is cut, if not along the edge of its box.
    outline: Outline | None = None
    # For a press: the path of its folds, which its items then leave out.
    folds: str = ""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def scaled(self, by: float) -> "Face":
        items: list[Item] = [Group(self.items, shift(0, 0, by))]
        outline = self.outline and self.outline.scaled(by)
        return Face(self.width * by, self.height * by, items, outline=outline)

    def turned(self, degrees: int) -> "Face":
        """By a quarter turn either way, without its outline."""
        about_middle = shift(-self.width / 2, -self.height / 2).then(turn(degrees, (0, 0)))
        matrix = about_middle.then(shift(self.height / 2, self.width / 2))
        return Face(self.height, self.width, [Group(self.items, matrix)])

    @property
    def kind(self) -> Kind:
        return self.outline.kind if self.outline else "rect"

    @property
    def edge(self) -> Outline:
        return self.outline or Outline("rect", self.box)

    def cut_out(self, bleed: float = 0) -> Group:
        return Group(self.items, clip=self.edge.path(bleed), clips_even_odd=not bleed)


def on_its_pixels(bitmap: Bitmap, usual_width: float | None = None) -> Face:
    """A face with a point for each pixel."""
    width, height = bitmap.pixels
    items: list[Item] = [Group([bitmap], Matrix(width, 0, 0, height))]
    return Face(width, height, items, usual_width=usual_width or width * POINTS_A_PIXEL)


def walk(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """The text and areas among the items, each with the matrix that puts it on the page."""
    for item in items:
        if isinstance(item, Group):
            yield from walk(item.items, matrix if item.role else item.matrix.then(matrix))
        elif isinstance(item, Stamp):
            if not item.wordless:
                yield from walk(item.items, matrix)
        elif isinstance(item, TextLine | Area):
            yield item, matrix


def areas(items: Iterable[Item]) -> list[tuple[Area, Matrix]]:
    """As `walk`, but areas are so few that a matrix is worked out only once one is found."""
    found: list[tuple[Area, Matrix]] = []
    for item in items:
        if type(item) is Group:
            if inner := areas(item.items):
                found += [(area, matrix.then(item.matrix)) for area, matrix in inner]
        elif type(item) is Area:
            found.append((item, IDENTITY))
        elif type(item) is Stamp and not item.wordless:
            found += areas(item.items)
    return found


def text_lines(items: Iterable[Item]) -> Iterator[tuple[TextLine, Box, float]]:
    """Each line of text, with its box and its size on the page."""
    for item, matrix in walk(items):
        if isinstance(item, TextLine) and not item.as_outlines:
            yield item, matrix.box(item.box), item.size * matrix.scale


def rewrite_text(
    items: Iterable[Item],
    change: Callable[[TextLine, Matrix], TextLine | None],
    matrix: Matrix = IDENTITY,
) -> list[Item]:
    """A copy in which each line is changed or dropped. Areas do not carry over to a copy."""
    copied: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = rewrite_text(item.items, change, item.matrix.then(matrix))
            copied.append(replace(item, items=inner))
        elif isinstance(item, Stamp) and not item.wordless:
            copied += rewrite_text(item.items, change, matrix)
        elif isinstance(item, TextLine):
            copied += filter(None, [change(item, matrix)])
        elif not isinstance(item, Area):
            copied.append(item)
    return copied


def with_stamps(items: Iterable[Item]) -> list[Item]:
    """Each stretch without words as a stamp, so that copies of the items share it."""
    stamped: list[Item] = []
    for has_words, stretch in groupby(items, lambda item: any(walk([item]))):
        together = list(stretch)
        stamped += together if has_words else [Stamp(together, wordless=True)]
    return stamped
