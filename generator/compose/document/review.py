"""What an editor should know of a document's pages: holes, small type, and too many of them."""

from collections import Counter
from collections.abc import Sequence

from generator import units
from generator.compose.document.breaks import Column
from generator.drawing.items import Face, text_lines
from generator.expressions.filled import Filled
from generator.kit.loaded import Kit, Part
from generator.kit.models.parts import Document
from generator.problems import Place, Problem, Severity, counted, quoted

_LARGEST_HOLE = 1 / 3


def review(
    kit: Kit,
    part: Part,
    filled: Filled,
    faces: Sequence[Face],
    pages: Sequence[Column],
    height: float,
) -> None:
    """Reports each problem once for all records, although each may break at a different line."""
    spec, name = part.spec, quoted(part.name)
    assert isinstance(spec, Document)

    def say(
        severity: Severity, code: str, message: str, hint: str, line: int, about: str = ""
    ) -> None:
        place = filled.place(line, about) or spec.place
        kit.problems.add(Problem(code, message, hint, place, severity, about, is_general=True))

    for number, page in enumerate(pages, 1):
        if page.hole.height > height * _LARGEST_HOLE and not (spec.screen or spec.for_):
            message = f"in {name}, page {number} is left {page.hole.height / height:.0%} empty"
            hint = "What starts here does not fit on it. Make that shorter, or move it."
            say("notice", "short-page", message, hint, page.hole.line)
    if kit.options.large_print:
        for face, page in zip(faces, pages, strict=True):
            lines = text_lines(face.items)
            small = (n for n, _, pt in lines if not n.fine_print and pt < units.LARGE_TYPE - 0.01)
            if line := next(small, None):
                message = f"in {name}, {quoted(line.text)} is smaller than large print"
                hint = "In its layout, use large_print to size it, or mark it fine-print."
                return say(
                    "warning", "large-print", message, hint, page.strips[0].line or 0, line.text
                )
        return None
    is_as_designed = spec.size or min(faces[0].box[2:]) >= units.FULL_PAGE_WIDTH or spec.screen
    if (most := spec.pages) and len(pages) > most and is_as_designed:
        first = next((line.text for line, *_ in text_lines(faces[most].items[-1:])), "")
        hint = f"Shorten it. What does not fit starts at {quoted(first)}."
        message = f"{name} runs past {counted(most, 'page')}"
        say("warning", "pages", message, hint, pages[most].strips[0].line or 0)
    return None


def main_source(filled: Filled, page: Column) -> Place | None:
    """Where the page starts in the file that typed most of it."""
    weights, first = Counter[object](), dict[object, Place]()
    for strip in page.strips:
        if strip.line is not None and (place := filled.typed_place(strip.line)):
            weights[place.origin] += round(strip.height)
            first.setdefault(place.origin, place)
    return first[max(weights, key=weights.__getitem__)] if weights else filled.typed_place(0)
