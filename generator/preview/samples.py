"""For each part that has a tick box: a small picture, and the paper and cutting that it takes."""

from base64 import b64encode
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.walk import Task, walk
from generator.kit.opening import open_kit
from generator.options import Options
from generator.pdf.raster import face_png
from generator.problems import Problems

_PIXELS = 240


def samples(path: Path, options: Options) -> dict[str, dict[str, Any]]:
    """A part that the list does not suit has only `why_not`, and one with an error is missing."""
    problems, found = Problems(), dict[str, dict[str, Any]]()
    with problems.caught_with_system_faults():
        specs = open_kit(path, options, problems).spec.parts
        # A deck that comes with a game, as its answer sheets do, counts as that game's paper.
        owners = {other: name for name, spec in specs.items() if spec.tick for other in spec.with_}
        owners = {other: name for other, name in owners.items() if specs[other].has_cards}
        owners |= {name: name for name, spec in specs.items() if spec.tick}
        check_kits(kits := load_kits(path, replace(options, only=tuple(owners)), problems))
        found |= {name: {"why_not": why} for kit in kits for name, why in kit.left_out.items()}
        for task in (
            () if problems.failed else walk(kits, Plan(kits), lambda _, p: p.name in owners)
        ):
            with task.caught():
                _count(task, found.setdefault(owners[task.part.name], {"sheets": 0, "pieces": 0}))
    return {name: sample for name, sample in found.items() if {"picture", "why_not"} & set(sample)}


def _count(task: Task, sample: dict[str, Any]) -> None:
    """A deck's cards are all of one size, so the first can stand for the rest."""
    pieces = task.compose()
    if not (first := next(pieces, None)):
        return
    is_deck = task.part.spec.has_cards
    every = (
        iter([replace(first, copies=sum(task.part.copies))]) if is_deck else chain([first], pieces)
    )
    printout = task.impose(every)
    job = task.planned(printout, sum(1 for _ in printout.sides))
    sample["sheets"] += job.sheets
    sample["pieces"] += job.pieces * job.copies * is_deck
    if task.part.spec.tick and "picture" not in sample:
        sample["picture"] = b64encode(face_png(first.front, _PIXELS)).decode()
