"""The classes that a kit is built for: none, one, or each of those in a roster."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.deal.roster import Entry, read_roster
from generator.kit.files.names import FileNames
from generator.kit.loaded import NO_CLASS, TEACHER_FOLDER, ClassName, Kit
from generator.kit.models.kit import ClassRules
from generator.problems import Origin, Place, Refusal, WrongCall, counted, quoted
from generator.sources.values import folded, place_of


class Class(NamedTuple):
    entries: Sequence[Entry]
    name: ClassName = NO_CLASS


def read_classes(kit: Kit) -> list[Class]:
    """For a kit whose options give a roster or a class size."""
    rules, options = kit.spec.class_, kit.options
    if rules is None:
        option = "--roster" if options.roster else "--students"
        raise WrongCall(option, f"{kit.name} has no rules for dealing to a class.")
    if options.students is not None and not rules.min <= options.students <= rules.max:
        raise WrongCall("--students", f"{_span(kit, rules)}, not {options.students}.")
    if options.roster is None:
        return [Class([Entry()] * (options.students or 0))]
    return classes_of(kit, read_roster(kit, options.roster.absolute(), rules))


def _span(kit: Kit, rules: ClassRules) -> str:
    return f"{kit.spec.title} is for {rules.min} to {rules.max} students"


def classes_of(kit: Kit, entries: list[Entry]) -> list[Class]:
    """`entries` are those of the options' roster."""
    rules, options = kit.spec.class_, kit.options
    assert rules and options.roster
    place, entries = Place(Origin(options.roster.absolute())), _with_seats_or_none(kit, entries)
    if options.students not in (None, len(entries)):
        message = f"the roster lists {counted(len(entries), 'student')}, but --students is"
        hint = "Leave out --students: the roster gives the class size."
        raise Refusal("class-size", f"{message} {options.students}", hint, place)
    classes = [Class(entries)] if options.one_class else _divided(kit, entries, rules.min)
    for each in classes:
        if not rules.min <= len(each.entries) <= rules.max:
            listed, hint = "the roster lists", "List one student on each line."
            if each.name.folder:
                listed, place = f"{each.name.title} has", place_of(each.entries[0].name) or place
                hint = "Check this class's name, or keep everyone together with --one-class."
            message = f"{listed} {counted(len(each.entries), 'student')}, and {_span(kit, rules)}"
            raise Refusal(
                "class-size", message, f"{hint} Split a large class, or join two small ones.", place
            )
    return classes


def _with_seats_or_none(kit: Kit, entries: list[Entry]) -> list[Entry]:
    """Keeps the roster's seats if most students have one. Otherwise clears them all."""
    seated = [entry for entry in entries if entry.group != ""]
    if not seated or 2 * len(seated) > len(entries):
        return entries
    message = "seats are given for too few students to keep them, so all go by lot"
    hint = (
        "To choose seats, change the class list that comes with the kit, and use it as the roster."
    )
    kit.problems.notice("seats", message, hint, place_of(seated[0].group))
    return [replace(entry, group="", region="") for entry in entries]


def _divided(kit: Kit, entries: list[Entry], least: int) -> list[Class]:
    headers = [
        header
        for header in (entries[0].classes if entries else ())
        if len({folded(entry.classes.get(header, "")) for entry in entries} - {""}) > 1
    ]
    # Beside a column of classes, "Class number" may be each student's own.
    counts = {h: Counter(folded(entry.classes[h]) for entry in entries) for h in headers}
    headers = [header for header in headers if max(counts[header].values()) >= least] or headers
    if not headers:
        # A class list saved from one of several classes still names its class, so keep that name.
        seated = next((entry for entry in entries if entry.group != ""), Entry())
        return [Class(entries, _name_of(seated, list(seated.classes)))]
    members: dict[tuple[str, ...], list[Entry]] = {}
    for entry in entries:
        key = tuple(folded(entry.classes.get(header, "")) for header in headers)
        members.setdefault(key, []).append(entry)
    column, place = quoted(headers[0]), place_of(headers[0])
    if max(map(len, members.values())) < least:
        message = (
            f"the column {column} would make classes that are too small, so there is one class"
        )
        kit.problems.notice("classes", message, "If that is wrong, check the column.", place)
        return [Class(entries)]
    if lost := members.get(("",) * len(headers)):
        message = f"{quoted(lost[0].name)} has nothing under {column}, which divides the classes"
        hint = "Fill it in, or keep everyone together with --one-class."
        raise Refusal("class-size", message, hint, place_of(lost[0].name))
    folders, classes = FileNames(), []
    folders.claim(TEACHER_FOLDER)
    for together in members.values():
        name = _name_of(together[0], headers)
        classes.append(Class(together, name._replace(folder=folders.claim(name.title))))
    sizes = ", ".join(f"{each.name.title} ({len(each.entries)})" for each in classes)
    message = f"the roster is split by {column} into {len(classes)} classes: {sizes}"
    kit.problems.notice("classes", message, "For one game with them all, use --one-class.", place)
    return classes


def _name_of(entry: Entry, headers: list[str]) -> ClassName:
    cells = {
        h: " ".join(str(entry.classes[h]).split())
        for h in headers
        if entry.classes.get(h, "") != ""
    }
    # "3" or "7B" says little without its header.
    titles = (
        cell if re.search(r"[^\W\d]{3}", cell) else f"{header.capitalize()} {cell}"
        for header, cell in cells.items()
    )
    return ClassName(" ".join(cells.values()), ", ".join(titles))
