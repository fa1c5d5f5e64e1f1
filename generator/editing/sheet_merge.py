"""A pulled sheet, with what has been changed in the kit's own file since the last pull."""

from collections.abc import Sequence

from generator.editing.clashes import Clash, Clashes
from generator.editing.data import Data, Moves, Route
from generator.sources.identity import id_of, name_of


def with_own_changes(last: Data | None, own: Data, sheet: Data) -> Data:
    """With no last pull to go by, the sheet's values win, and cards that it lacks are kept."""
    to_sheet = Moves(own, sheet)

    def twin_of(route: Route) -> Route | None:
        """The card's match in the sheet. With no shared history, its name or id must match too."""
        if (twin := to_sheet.of(route)) is None:
            return None
        one, other = own.at(route).fields, sheet.at(twin).fields
        is_same = name_of(one) == name_of(other) or id_of(one) == id_of(other) != ""
        return twin if is_same else None

    if last is None:
        added = [(n,) for n in own.root.children if twin_of((n,)) is None]
        return _with_added(own, sheet, sheet, added)
    since, there = Moves(last, own), Moves(last, sheet)
    values: dict[Route, str] = {}
    clashes, removed, kept = [], [], set()
    for index, record in last.root.children.items():
        mine, theirs, name = since.of((index,)), there.of((index,)), last.name_at((index,))
        kept.add(mine)
        if mine and theirs:
            for column, cell in own.at(mine).children.items():
                was, other = last.value_at((index, column)), sheet.value_at((*theirs, column))
                if cell.value not in (was, other):
                    values[(*theirs, column)] = cell.value or ""
                    clashes += [Clash(f"{name}: {column}", cell.value or "", other)] * (
                        other != was
                    )
        elif mine and own.at(mine).fields != record.fields:
            clashes.append(Clash(name, "changed", "deleted"))
        elif theirs and not sheet.at(theirs).fields.items() <= record.fields.items():
            clashes.append(Clash(name, "deleted", "changed"))
        elif theirs:
            removed.append(theirs)
    added = []
    for route in ((index,) for index in own.root.children if (index,) not in kept):
        if (twin := twin_of(route)) is None or twin in removed:
            added.append(route)
        elif not own.at(route).fields.items() <= sheet.at(twin).fields.items():
            clashes.append(Clash(own.name_at(route), "added", "added with other values"))
    if clashes:
        raise Clashes(clashes)
    merged = sheet.with_values(values) if values else sheet
    return _with_added(own, sheet, merged, added, removed)


def _with_added(
    own: Data, sheet: Data, merged: Data, added: Sequence[Route], removed: Sequence[Route] = ()
) -> Data:
    """From the last to the first, so that the sheet's rows keep their places meanwhile."""
    moves = Moves(own, sheet)
    steps = [(moves.place_for(route), 0, route) for route in added]
    steps += [(route, 1, route) for route in removed]
    for place, is_removal, route in sorted(steps, reverse=True):
        merged = merged.without([route]) if is_removal else merged.with_copies(place, own, [route])
    return merged
