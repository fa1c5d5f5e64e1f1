"""The three verbs of a deal: count by expression, assign by seeded shuffle, split into groups."""

import hashlib
from collections.abc import Iterable
from typing import Any

from generator.kit.boards import Map
from generator.kit.loaded import Kit
from generator.kit.model import Assign, Split
from generator.problems import AlreadyReported, Refusal, counted, quoted, suggest
from generator.regions.adjacency import islands
from generator.regions.grouping import split
from generator.sources.values import UNAVAILABLE, Record, at_path, folded, place_of, placed_like


def deal(kit: Kit, students: list[Record]) -> None:
    """Gives the kit's templates `deal.students` and `deal.groups`."""
    rules = kit.spec.class_
    if not students or rules is None:
        return
    for number, student in enumerate(students, 1):
        student["number"] = number
        for flag in rules.flags:
            student.setdefault(flag, False)
    kit.names["deal"] = UNAVAILABLE
    with kit.problems.caught(rules.place):
        for step in rules.assign:
            _assign(kit, step, students)
        groups = _split(kit, rules.split, students) if rules.split else []
        kit.names["deal"] = {"name": "", "students": students, "groups": groups}


def _lot(seed: int, label: str, name: object) -> bytes:
    """Sorting on a hash shuffles alike on every machine and in every Python."""
    return hashlib.sha256(f"{seed}\n{label}\n{name}".encode()).digest()


def _shuffled(kit: Kit, students: Iterable[Record], label: str) -> list[Record]:
    seed = kit.options.seed
    return sorted(
        students, key=lambda student: _lot(seed, label, student["name"] or student["number"])
    )


def _count(kit: Kit, expression: str, least: int, most: int) -> int:
    number = kit.evaluator.evaluate(expression)
    if not isinstance(number, int) or not least <= number <= most:
        message = f"this gives {quoted(number)}, not a whole number from {least} to {most}"
        raise Refusal("range", message, "Use |round, min and max.", place_of(expression))
    return int(number)


def _assign(kit: Kit, step: Assign, students: list[Record]) -> None:
    choices = kit.evaluator.evaluate(step.from_)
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
            message = f"there is no {step.field} called {quoted(name)}"
            raise Refusal("reference", message, suggest(name, reversed(known)), place_of(name))
        return by_spelling[folded(name)]

    rest = chosen(step.rest)
    pinned = [student for student in students if step.field in student]
    waiting = _shuffled(kit, (s for s in students if step.field not in s), step.field)
    for student in pinned:
        name, student[step.field] = student[step.field], rest
        with kit.problems.caught():
            student[step.field] = chosen(name)
    for name, expression in step.counts.items():
        choice = chosen(name)
        already = sum(student[step.field] is choice for student in pinned)
        for _ in range(min(_count(kit, expression, 0, len(students)) - already, len(waiting))):
            waiting.pop()[step.field] = choice
    for student in waiting:
        student[step.field] = rest


def _split(kit: Kit, step: Split, students: list[Record]) -> list[Record]:
    leaders = [
        student
        for student in _shuffled(kit, students, "leaders")
        if step.leaders and kit.evaluator.evaluate(step.leaders, student=student)
    ]
    if step.leaders and not leaders:
        hint = "Leave some of the roster's students unpinned, or pin one as a leader."
        raise Refusal("deal", "no student can lead a group", hint, place_of(step.leaders))
    count = len(leaders) or _count(kit, step.groups or "1", 1, len(students))
    if step.map:
        homes = _homes(kit, step.map, len(students), count)
    else:
        homes = [[None] * len(students[start::count]) for start in range(count)]
    leading = {student["number"] for student in leaders}
    waiting = _shuffled(kit, (s for s in students if s["number"] not in leading), "groups")
    groups = []
    for number, regions in enumerate(homes, 1):
        members = leaders[number - 1 : number]
        members += [waiting.pop() for _ in regions[len(members) :]]
        group = Record(
            number=number,
            leader=members[0] if leaders else None,
            members=members,
            regions=[region for region in regions if region],
        )
        groups.append(placed_like(group, None))
        for student, region in zip(members, regions, strict=True):
            student |= {"group": group, "region": region}
            if region:
                region |= {"group": number, "student": student}
    return groups


def _homes(kit: Kit, name: str, students: int, groups: int) -> list[list[Any]]:
    """For each group its regions, the one with the most neighbours in the group first."""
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

    def shuffle(names: Iterable[str], label: str) -> list[str]:
        return sorted(names, key=lambda each: _lot(kit.options.seed, label, each))

    regions = {region["name"]: region for region in part.data.regions}
    return [
        [regions[each] for each in sorted(group, key=lambda n: -len(set(land[n]) & set(group)))]
        for group in split(land, students, groups, shuffle)
    ]
