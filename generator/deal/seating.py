"""Groups as a class list gives them, with each newcomer added to the smallest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any

from generator.deal.roster import Entry
from generator.kit.data.boards import Map
from generator.kit.data.fields import typed_number
from generator.problems import Refusal, quoted, suggest
from generator.regions.adjacency import distances
from generator.sources.values import Record, folded, place_of


@dataclass
class Seats:
    """One group: its students, and the name of each one's region."""

    number: int
    students: list[Record] = field(default_factory=list)
    regions: list[str | None] = field(default_factory=list)


def kept_seats(
    pairs: Sequence[tuple[Entry, Record]], board: Map | None, leads: Callable[[Record], bool] | None
) -> list[Seats]:
    groups: dict[int, Seats] = {}
    free = list(board.land) if board else []
    homes = {id(s): _claim(e.region, free, board) for e, s in pairs if board and e.region != ""}
    # Those with a seat come first, and of them the leaders.
    for entry, student in sorted(
        pairs, key=lambda p: (p[0].group == "", not (leads and leads(p[1])))
    ):
        if entry.group == "":
            seats = min(groups.values(), key=lambda each: _crowding(each, free, board))
        else:
            seats = groups.setdefault(number := _group_number(entry.group), Seats(number))
        if leads and not seats.students and not leads(student):
            message = f"nobody in group {seats.number} can lead it"
            hint = "Give one of them a leader's role, or move them to other groups."
            raise Refusal("deal", message, hint, place_of(entry.group))
        home = homes.get(id(student))
        if board and home is None:
            free.remove(home := min(free, key=_steps_from(seats, board).__getitem__))
        seats.students.append(student)
        seats.regions.append(home)
    return [groups[number] for number in sorted(groups)]


def _group_number(cell: Any) -> int:
    if folded(cell) in list(ascii_lowercase):
        return ascii_lowercase.index(folded(cell)) + 1
    number = typed_number(cell)
    if not isinstance(number, int) or not 1 <= number <= 999:
        message, hint = f"{quoted(cell)} is not a group's number", "Write one such as 2 or B."
        raise Refusal("wrong-value", message, hint, place_of(cell))
    return int(number)


def _claim(cell: Any, free: list[str], board: Map) -> str:
    name = next((name for name in board.land if folded(name) == folded(cell)), None)
    if name is None:
        message = f"the map has no region called {quoted(cell)} to deal"
        raise Refusal("reference", message, suggest(cell, board.land), place_of(cell))
    if name not in free:
        message, hint = f"two students hold {quoted(name)}", "Empty one of the two cells."
        raise Refusal("duplicate", message, hint, place_of(cell))
    free.remove(name)
    return name


def _steps_from(seats: Seats, board: Map) -> dict[str, int]:
    """For each region, the fewest borders between it and the group's land."""
    land = board.land
    walks = [distances(land, name, land) for name in seats.regions if name]
    return {name: min((walk[name] for walk in walks), default=0) for name in land}


def _crowding(seats: Seats, free: list[str], board: Map | None) -> tuple[int, int, int]:
    """Sort key for groups: the smallest first, then the nearest to a free region."""
    away = min(map(_steps_from(seats, board).__getitem__, free), default=0) if board else 0
    return len(seats.students), away, seats.number
