"""What of each part is printed: all of it or, with `--since`, what an earlier build lacks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from generator.build.plan import Job
from generator.build.walk import Task
from generator.compose.pieces import Piece
from generator.drawing.items import Face, Stamp
from generator.impose.printouts import Printout
from generator.output.since.changes import Comparison, EarlierOutput
from generator.problems import Problem, quoted


class Noted(NamedTuple):
    """A part's printout, and the comparison that records its pieces for a later `--since`."""

    printout: Printout
    comparison: Comparison | None


class Reprint(NamedTuple):
    printout: Printout
    comparison: Comparison
    # The whole part, as it would print now.
    whole: Job
    copies: int


def has_pieces(task: Task) -> bool:
    """Whether the part is compared piece by piece. Other parts are compared sheet by sheet."""
    spec = task.part.spec
    return spec.is_per_record


def whole_part(task: Task, pieces: Iterator[Piece], is_noted: bool) -> Noted:
    if not is_noted:
        return Noted(task.impose(pieces), None)
    comparison = Comparison()
    if has_pieces(task):
        return Noted(task.impose(comparison.new(pieces)), comparison)
    printout = task.impose(pieces)
    printout.sides = (side for sheet in comparison.new(_sheets(printout)) for side in sheet.faces)
    return Noted(printout, comparison)


def changes_to(task: Task, pieces: list[Piece], earlier: EarlierOutput) -> Reprint:
    owner, spec = (task.class_name.title, task.part.name), task.part.spec
    comparison = earlier.comparison(owner, task.kit.options.large_print)
    printout = task.impose(iter(pieces))
    printout.sides = sides = list(printout.sides)
    job = task.planned(printout, len(sides))
    new = list(comparison.new(pieces if has_pieces(task) else _sheets(printout)))
    if owner not in earlier.parts and not _is_new(task, earlier):
        return Reprint(Printout([], 0), comparison, job, job.copies)
    lacking = job.copies - earlier.copies.get(owner, job.copies)
    # A larger class needs more copies of all of it, and slides are shown from one file.
    if lacking > 0 or (new and spec.is_projected):
        return Reprint(printout, comparison, job, job.copies if new else lacking)
    if has_pieces(task):
        return Reprint(task.impose(iter(new)), comparison, job, job.copies)
    # As a stamp, a side has no links, which might lead to a page that is not there.
    changed = [Face(s.width, s.height, [Stamp(s.items)]) for sheet in new for s in sheet.faces]
    return Reprint(replace(printout, sides=changed), comparison, job, job.copies)


def _is_new(task: Task, earlier: EarlierOutput) -> bool:
    """Whether a part missing from the earlier manifest counts as new. Adds a notice either way."""
    problems, is_deck = task.kit.problems, task.part.spec.has_cards
    if earlier.lists_every_part or is_deck:
        message = f"the earlier build has no {quoted(task.part.name)}, so all of it is new"
        hint = "If you printed it before, give --since the folder that it was built into."
        problems.notice("since", message, hint, task.part.spec.place)
    else:
        message = (
            "the earlier build did not record its boards, boxes and books, so they are not compared"
        )
        problems.add(
            Problem("since", message, "To be sure of them, build the whole kit.", None, "notice")
        )
    return earlier.lists_every_part or is_deck


def _sheets(printout: Printout) -> Iterator[Piece]:
    sides, count = iter(printout.sides), 2 if printout.flip else 1
    sheets = iter(lambda: tuple(islice(sides, count)), ())
    return (Piece(number, None, faces) for number, faces in enumerate(sheets, 1))
