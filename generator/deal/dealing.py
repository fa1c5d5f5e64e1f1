"""A deal: each student is given a role by seeded lot, and a seat in a group."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from generator.deal.roster import Entry
from generator.deal.seating import Seats, kept_seats
from generator.kit.data.boards import Map
from generator.kit.loaded import ClassName, Kit, Part
from generator.kit.models.kit import Assign, ClassRules, Split
from generator.problems import AlreadyReported, Refusal, counted, quoted, suggest
from generator.regions import grouping
from generator.regions.adjacency import islands
from generator.sources.values import UNAVAILABLE, Record, at_path, folded, place_of, placed_like


def dealt(kit: Kit, entries: Sequence[Entry], name: ClassName) -> Kit:
    """The kit with `deal.students` and `deal.groups`, and its map shared out."""
    rules, kit = kit.spec.class_, replace(kit, class_name=name)
    if not entries or rules is None:
        return kit
    students = [_student(entry, number, rules) for number, entry in enumerate(entries, 1)]
    is_seated = any(entry.group != "" for entry in entries)
    kit = kit.with_names({"deal": UNAVAILABLE})
    with kit.problems.caught(rules.place):
        for step in rules.assign:
            _assign(kit, step, students, by_lot=not is_seated)
        groups = []
        if split := rules.split:
            part = _map_part(kit, split.map, len(students)) if split.map else None
            board, leads = part.data if part else None, _leading(kit, split)
            if is_seated:
                seating = kept_seats(list(zip(entries, students, strict=True)), board, leads)
            else:
                seating = _drawn_seats(kit, split, students, board, leads)
            groups = [_group(seats, board, leads is not None) for seats in seating]
            if part:
                kit = kit.with_part(part, kit.names["parts"][part.name] | part.data.view())
        return kit.with_names(
            {"deal": {"name": name.title, "students": students, "groups": groups}}
        )
    return kit


def _student(entry: Entry, number: int, rules: ClassRules) -> Record:
    flags = {flag: flag in entry.flags for flag in rules.flags}
    return placed_like(
        Record({"name": entry.name, **flags, **entry.pins}, number=number), entry.name
    )


def _lot(seed: int, label: str, name: object) -> bytes:
    """Sorting on a hash shuffles alike on every machine and in every Python."""
    return hashlib.sha256(f"{seed}\n{label}\n{name}".encode()).digest()


def _shuffled(kit: Kit, students: Iterable[Record], label: str) -> list[Record]:
    seed = kit.options.seed
    return sorted(
        students, key=lambda student: _lot(seed, label, student["name"] or student["number"])
    )


def _count(kit: Kit, expression: str, least: int, most: int) -> int:
    number = kit.evaluate(expression)
    if not isinstance(number, int) or not least <= number <= most:
        message = f"this gives {quoted(number)}, not a whole number from {least} to {most}"
        raise Refusal("range", message, "Use |round, min and max.", place_of(expression))
    return int(number)


def _assign(kit: Kit, step: Assign, students: list[Record], by_lot: bool) -> None:
    """Without `by_lot`, as for a newcomer to a seated class, unpinned students get `rest`."""
    choices = kit.evaluate(step.from_)
    if not isinstance(choices, list):
        hint = "Name a list of records, each with an id."
        raise Refusal("wrong-type", '"from" is not a list', hint, place_of(step.from_))
    known = {
        str(name): choice
        for path in ("aliases", "name", "id")
        for choice in choices
        for name in at_path(choice, path)
    }
    by_spelling = {folded(name): choice for name, choice in known.items()}

    def chosen(name: Any) -> Any:
        if folded(name) not in by_spelling:
            # Several words in a roster's cell may be a note on the child.
            message = (
                f"there is no {step.field} called {'that' if ' ' in str(name) else quoted(name)}"
            )
            raise Refusal("reference", message, suggest(name, reversed(known)), place_of(name))
        return by_spelling[folded(name)]

    rest = chosen(step.rest)
    pinned = [student for student in students if step.field in student]
    waiting = _shuffled(kit, (s for s in students if step.field not in s), step.field)
    for student in pinned:
        name, student[step.field] = student[step.field], rest
        with kit.problems.caught():
            student[step.field] = chosen(name)
    for name, expression in step.counts.items() if by_lot else ():
        choice = chosen(name)
        already = sum(student[step.field] is choice for student in pinned)
        for _ in range(min(_count(kit, expression, 0, len(students)) - already, len(waiting))):
            waiting.pop()[step.field] = choice
    for student in waiting:
        student[step.field] = rest


def _leading(kit: Kit, step: Split) -> Callable[[Record], bool] | None:
    if not step.leaders:
        return None
    holds = kit.evaluator.expression(step.leaders)
    return lambda student: bool(holds.work(kit.scope(student=student)))


def _drawn_seats(
    kit: Kit,
    step: Split,
    students: list[Record],
    board: Map | None,
    leads: Callable[[Record], bool] | None,
) -> list[Seats]:
    leaders = list(filter(leads, _shuffled(kit, students, "leaders"))) if leads else []
    if leads and not leaders:
        hint = "Leave some of the roster's students unpinned, or pin one as a leader."
        raise Refusal("deal", "no student can lead a group", hint, place_of(step.leaders))
    count = len(leaders) or _count(kit, step.groups or "1", 1, len(students))
    homes: list[list[str | None]] = [[None] * len(students[n::count]) for n in range(count)]
    if board:
        homes = _homes(kit.options.seed, board, len(students), count)
    leading = {student["number"] for student in leaders}
    waiting = _shuffled(kit, (s for s in students if s["number"] not in leading), "groups")
    seating = []
    for number, regions in enumerate(homes, 1):
        members = leaders[number - 1 : number]
        members += [waiting.pop() for _ in regions[len(members) :]]
        seating.append(Seats(number, members, regions))
    return seating


def _group(seats: Seats, board: Map | None, has_leader: bool) -> Record:
    named = {region["name"]: region for region in board.regions} if board else {}
    regions = [named.get(name) for name in seats.regions]
    group = Record(
        number=seats.number,
        leader=seats.students[0] if has_leader else None,
        members=seats.students,
        regions=[region for region in regions if region],
    )
    for student, region in zip(seats.students, regions, strict=True):
        student |= {"group": group, "region": region}
        if region:
            region |= {"group": seats.number, "student": student}
    return placed_like(group, None)


def _map_part(kit: Kit, name: str, students: int) -> Part:
    """The part with a copy of its map, so that the kit's own stays undealt."""
    part = kit.parts.get(name)
    if part and not part.readable:
        raise AlreadyReported
    if not part or not isinstance(part.data, Map):
        maps = [each.name for each in kit.parts.values() if isinstance(each.data, Map)]
        message = f"there is no map called {quoted(name)}"
        raise Refusal("reference", message, suggest(name, maps), place_of(name))
    land = part.data.land
    if len(land) < students:
        message = (
            f"the map has {counted(len(land), 'region')} to deal, too few for {students} students"
        )
        hint = "Choose a larger map, or add regions."
        raise Refusal("too-few-regions", message, hint, place_of(part.data.source["regions"]))
    if len(islands(land, land)) > 1:
        raise AlreadyReported  # by the map's own check
    return replace(part, data=part.data.copy())


def _homes(seed: int, board: Map, students: int, groups: int) -> list[list[str | None]]:
    """For each group its regions, the one with the most neighbours in the group first."""
    land = board.land

    def shuffle(names: Iterable[str], label: str) -> list[str]:
        return sorted(names, key=lambda each: _lot(seed, label, each))

    return [
        [*sorted(group, key=lambda name: -len(set(land[name]) & set(group)))]
        for group in grouping.split(land, students, groups, shuffle)
    ]
