"""What is printed on a sheet beside the pieces: cut marks, fold lines, a label and a ruler."""

from collections.abc import Sequence
from dataclasses import replace

from generator.drawing.geometry import Box, Matrix, Point, polyline, shift
from generator.drawing.items import BLACK, GREY, WHITE, Face, Group, Item, Shape
from generator.drawing.outlines import Outline
from generator.kit.sheet_words import SheetWords
from generator.text.fitting import Sized, TextBox
from generator.text.paragraph import Paragraph, ParagraphStyle
from generator.text.shaping import MissingGlyph, Shaper
from generator.text.words import Span
from generator.units import INCH, LABEL_MARGIN, MM, SMALLEST_TYPE, Paper, Size

_MARK_GAP, _MARK_LENGTH, _CROSS = 2.0, 7.0, 2.5
# Marks nearer the paper's edge than this make some viewers shrink the page.
_EDGE = 9.0
_LABEL_INSET, _LABEL_HEIGHT, _LABEL_SIZE = 15.0, 8.5, 7.0
_HEADING_SIZE, _LONGEST_HEADING = 10.0, 80
# In letters, a version is not mistaken for the number of a sheet or a card.
_AS_LETTERS = str.maketrans("0123456789abcdef", "bcdfghjkmnpqrstv")


def lines(pairs: Sequence[tuple[Point, Point]], width: float = 0.4) -> Shape:
    return Shape(" ".join(polyline(*pair) for pair in pairs), stroke=BLACK, width=width)


def cut_line(outline: Outline) -> Item:
    """A black line over a wider white one, so that it shows on any colour."""
    pens = (WHITE._replace(alpha=0.6), 0.8), (BLACK, 0.3)
    return Group([Shape(outline.path(), None, *pen, join=1) for pen in pens])


def cut_marks(boxes: Sequence[Box], page: Size, bleed: float = 0) -> list[Item]:
    """Marks in the margins, and crosses at the corners, which outlast the first cut."""
    corners = sorted({(round(x, 3), round(y, 3)) for box in boxes for x, y in box.corners})
    block = Box.around(corners).grown(max(_MARK_GAP, bleed))
    outer = block.grown(_MARK_LENGTH)
    left, top = max(outer.x, _EDGE), max(outer.y, _EDGE)
    right, bottom = min(outer.right, page.width - _EDGE), min(outer.bottom, page.height - _EDGE)
    marks: list[tuple[Point, Point]] = []
    for x in sorted({x for x, _ in corners}):
        marks += [((x, top), (x, block.y)), ((x, block.bottom), (x, bottom))]
    for y in sorted({y for _, y in corners}):
        marks += [((left, y), (block.x, y)), ((block.right, y), (right, y))]
    crosses = [
        ((x - across, y - down), (x + across, y + down))
        for x, y in corners
        for across, down in ((_CROSS, 0), (0, _CROSS))
    ]
    faint = lines(crosses)
    faint.stroke = GREY
    return [lines(marks), faint]


def trim_marks(box: Box, bleed: float, page: Size) -> list[Item]:
    """Outside a page's corners, wherever the paper has room for them."""
    near, far, paper = box.grown(bleed), box.grown(bleed + _MARK_LENGTH), Box(0, 0, *page)
    marks: list[tuple[Point, Point]] = []
    for (x, y), (near_x, near_y), (far_x, far_y) in zip(
        box.corners, near.corners, far.corners, strict=True
    ):
        marks += [((x, near_y), (x, far_y)), ((near_x, y), (far_x, y))]
    shown = [mark for mark in marks if paper.grown(-1).holds(Box.around(mark))]
    # Where the page is as tall or as wide as the paper, a line runs along the other cut.
    edge = box.grown(0.2)
    if box.x > 1 and not any(start[0] == end[0] for start, end in shown):
        shown += [((x, 0), (x, page.height)) for x in (edge.x, edge.right)]
    if box.y > 1 and not any(start[1] == end[1] for start, end in shown):
        shown += [((0, y), (page.width, y)) for y in (edge.y, edge.bottom)]
    return [lines(shown)] if shown else []


def fold_line(start: Point, end: Point) -> Shape:
    return Shape(polyline(start, end), stroke=BLACK, width=0.6, dash=(7, 3, 1, 3))


class Labeller:
    def __init__(self, shaper: Shaper, paper: Paper, say: SheetWords) -> None:
        self._shaper, self.say = shaper, say
        in_inches = paper.size.width % (INCH / 4) == 0
        self._rulers: dict[float, list[Item]] = {}
        self._scale = (2 * INCH, 8, "2 in") if in_inches else (50 * MM, 10, "50 mm")

    def version(self, digest: str) -> str:
        """It changes when the artwork does, so that an old sheet can be told from a new one."""
        return self.say("version", mark=digest[:5].translate(_AS_LETTERS))

    def as_draft(self, page: Face, side_margin: float) -> Face:
        """The page with a word up its right edge or, if that margin is narrow, along its foot."""
        style = ParagraphStyle(1, 0.5, fine_print=True, halo=(WHITE, 2))
        word = Paragraph([Span(self.say("draft"), self._shaper, BLACK)], style)
        text_box = TextBox([Sized(word, _HEADING_SIZE, _HEADING_SIZE)], Box(-99, -5, 198, 10), 0)
        inset = _LABEL_INSET + _HEADING_SIZE / 2
        matrix = shift(page.width * 0.25, page.height - inset)
        if side_margin >= LABEL_MARGIN:
            matrix = Matrix(0, -1, 1, 0, page.width - inset, page.height / 2)
        return replace(page, items=[*page.items, Group(text_box.draw(text_box.fit()), matrix)])

    def words(self, choices: Sequence[str], box: Box, align: float = 0) -> list[Item]:
        """The first of the texts that fits, and that the fonts can show."""
        for text in choices:
            try:
                paragraph = Paragraph(
                    [Span(text, self._shaper, BLACK)], ParagraphStyle(1, align, fine_print=True)
                )
            except MissingGlyph:
                continue
            text_box = TextBox([Sized(paragraph, _LABEL_SIZE, SMALLEST_TYPE)], box, 0.5)
            if (fit := text_box.fit()).is_inside:
                return text_box.draw(fit)
        return []

    def heading(self, text: str, page: Face) -> Face:
        """The page with the text in its top right corner."""
        box = Box(LABEL_MARGIN, _LABEL_INSET, page.width - 2 * LABEL_MARGIN, _HEADING_SIZE)
        style = ParagraphStyle(1, 1, fine_print=True, halo=(WHITE, 2))
        paragraph = Paragraph([Span(text[:_LONGEST_HEADING], self._shaper, BLACK)], style)
        text_box = TextBox([Sized(paragraph, _HEADING_SIZE, SMALLEST_TYPE)], box, 0)
        return replace(page, items=[*page.items, *text_box.draw(text_box.fit())])

    def label(self, text: str, page: Size, margins: Point) -> list[Item]:
        """Along the top or the left edge, whichever margin has room."""
        left, top = margins
        if top >= LABEL_MARGIN:
            length, matrix = page.width - 2 * LABEL_MARGIN, shift(LABEL_MARGIN, _LABEL_INSET)
        elif left >= LABEL_MARGIN:
            length = page.height - 2 * LABEL_MARGIN
            matrix = Matrix(0, -1, 1, 0, _LABEL_INSET, page.height - LABEL_MARGIN)
        else:
            return []
        start = length - self._scale[0]
        if start < 0:
            return []
        if length not in self._rulers:
            self._rulers[length] = self._ruler(start)
        actual_size = self.say("actual-size")
        # What to do with the sheet, at the end, matters more than its title.
        whole = f"{text} · {actual_size}"
        title, _, rest = whole.partition(" · ")
        choices = [whole, *(f"{title[:n]}… · {rest}" for n in (30, 12) if len(title) > n)]
        choices += [rest.split(" · ", n)[-1] for n in range(rest.count(" · ") + 1)]
        words = self.words(choices, Box(0, 0, start - 36, _LABEL_HEIGHT))
        return [Group(words + self._rulers[length], matrix)]

    def _ruler(self, start: float) -> list[Item]:
        (span, divisions, name), foot = self._scale, _LABEL_HEIGHT - 1.5
        marks = [((start, foot), (start + span, foot))]
        for n in range(divisions + 1):
            x = start + span * n / divisions
            marks.append(((x, foot), (x, 4 if n % (divisions // 2) else 1)))
        caption = self.words([name], Box(start - 34, 0, min(30, start - 34), _LABEL_HEIGHT), 1)
        return [*caption, lines(marks, 0.5)]
