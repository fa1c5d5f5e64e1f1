"""The names and words of the print form as they will print, before anything is made."""

from dataclasses import replace
from typing import Any

from generator.deal.classes import read_classes
from generator.deal.roster import read_roster
from generator.kit.lists import read_list
from generator.kit.loaded import Kit
from generator.kit.model import DataFile, Deck
from generator.kit.opening import open_kit
from generator.options import ListChanges
from generator.preview.print_form import FilledForm
from generator.problems import Problems
from generator.sources.values import folded, leaves, place_of

_COLUMNS_SHOWN = 3


def read_lists(form: FilledForm) -> dict[str, Any]:
    problems, answer = Problems(), dict[str, Any](names=[], words=[], classes=1)
    with problems.caught_with_system_faults():
        kit = open_kit(form.kit, replace(form.options(), students=None), problems)
        with problems.caught():
            answer["words"] = _words(_unstruck(kit), form)
        if form.roster and kit.spec.class_:
            with problems.caught():
                entries = read_roster(_unstruck(kit), form.roster, kit.spec.class_)
                answer["names"] = [
                    _row(entry.row, [entry.name], entry.classes) for entry in entries
                ]
            answer["classes"] = len(read_classes(kit))
    notes = (form.note(problem) for problem in problems)
    return answer | {"problems": [note for note in notes if note["field"]]}


def _unstruck(kit: Kit) -> Kit:
    """A row that is struck out is still shown, so that it can be put back."""
    changes = {name: ListChanges(swapped=c.swapped) for name, c in kit.options.list_changes.items()}
    return replace(kit, options=replace(kit.options, list_changes=changes))


def _words(kit: Kit, form: FilledForm) -> list[dict[str, Any]]:
    name = form.form.deck
    source = kit.spec.data.get(name) or kit.spec.parts.get(name)
    if not form.words or not isinstance(source, Deck | DataFile):
        return []
    records = read_list(kit, form.words, name, source)
    return [_row(record, list(leaves(record))[:_COLUMNS_SHOWN], {}) for record in records]


def _row(record: Any, cells: list[Any], classes: Any) -> dict[str, Any]:
    """Two rows with the same `twin` print alike in one class."""
    twin = folded([*cells[:1], *classes.values()]) if cells and cells[0] != "" else ""
    place = place_of(record)
    return {"line": place and place.line, "cells": list(map(str, cells)), "twin": twin}
