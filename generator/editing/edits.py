"""One change, made to the version of a file that a person saw, and carried over to today's."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.editing import prose
from generator.editing.clashes import Clash, Clashes, Side
from generator.editing.data import Data, Moves, Route, after, cannot, label_of
from generator.editing.text_file import retyped, with_plain_line_ends
from generator.problems import Refusal, quoted
from generator.sources.identity import ID_KEY, name_key
from generator.sources.values import folded_name

_NEW_CARD = "New card"
# Gives any version of the file as a tree, if it has one.
Reader = Callable[[str], Data | None]


@dataclass(frozen=True)
class Edit:
    # The whole file as it was seen. It says what each record is, and what each value replaces.
    base: str = ""
    records: Sequence[Route] = ()
    values: Sequence[tuple[Route, str]] = ()
    # For the records. "restore" adds back those that have gone.
    action: Literal["add", "copy", "delete", "restore"] | None = None
    # New records for the end of the list that holds `rows_after`, each with its own fields' routes.
    rows: Sequence[Sequence[tuple[Route, str]]] = ()
    rows_after: Route = ()
    # The whole file, typed anew.
    text: str | None = None
    keep: Side | None = None


class Edited(NamedTuple):
    text: str
    inverse: Edit
    # Where the records that were edited, or else those that were added, now stand.
    records: Sequence[Route] = ()


def edited(text: str, read: Reader, edit: Edit) -> Edited:
    if edit.text is not None:
        seen, mine, theirs = map(with_plain_line_ends, (edit.base, edit.text, text))
        new = retyped(text, prose.merged(seen, mine, theirs, edit.keep))
        return Edited(new, Edit(new, text=text))
    base, now = read(edit.base), read(text)
    if base is None or now is None:
        message = "the file on disk has a mistake in it, so nothing was saved"
        raise Refusal("edit", message, "Mend the file, and save again.")
    added: list[Route] = []
    moves = Moves(base, now)
    if gone := [route for route in edit.records if moves.of(route) is None]:
        if edit.action != "restore":
            message = f"{quoted(base.name_at(gone[0]))} is no longer in the file"
            raise Refusal("gone", message, "It has been deleted or rewritten elsewhere.")
        now, added = _restored(base, now, gone)
        moves = Moves(base, now)
    routes = {route: place for route in edit.records if (place := moves.of(route)) is not None}
    values = _checked(edit, moves, routes)
    undone = [(route, now.value_at(route)) for route in values]
    new_data, records = now.with_values(values) if values else now, list(routes.values())
    if edit.action == "delete":
        _check_unchanged(edit, moves, routes)
        inverse = Edit(new_data.text, records, undone, "restore")
        return Edited(new_data.without(records).text, inverse)
    if edit.action in ("add", "copy"):
        new_data, added = _with_new(new_data, records, is_blank=edit.action == "add")
        return Edited(new_data.text, Edit(new_data.text, added, action="delete"), added)
    if edit.rows:
        new_data, more = _with_rows(new_data, moves.of(edit.rows_after[:-1]), edit.rows)
        added += more
    if added:
        kept = [pair for pair in undone if not any(pair[0][: len(n)] == n for n in added)]
        return Edited(new_data.text, Edit(new_data.text, added, kept, "delete"), records)
    return Edited(new_data.text, Edit(new_data.text, records, undone), records)


def _restored(base: Data, now: Data, gone: list[Route]) -> tuple[Data, list[Route]]:
    for route in sorted(gone, key=lambda route: base.at(route).start):
        now = now.with_copies(Moves(base, now).place_for(route), base, [route])
    return now, list(filter(None, map(Moves(base, now).of, gone)))


def _checked(edit: Edit, moves: Moves, records: dict[Route, Route]) -> dict[Route, str]:
    """The values to write, by their routes in today's file."""
    values, clashes = {}, []
    for route, typed in edit.values:
        mine = with_plain_line_ends(typed).rstrip("\n")
        owner = next((route[:n] for n in range(len(route), 0, -1) if route[:n] in records), None)
        place = moves.of(route) or (owner and (*records[owner], *route[len(owner) :]))
        if not place:
            raise Refusal("edit", f"{label_of(route)} is no longer in the file", "Open it again.")
        was, theirs = moves.old.value_at(route), moves.new.value_at(place)
        if theirs not in (was, mine) and mine != was:
            name = f"{moves.old.name_at(owner)}: " if owner else ""
            clashes.append(Clash(name + label_of(route[len(owner or ()) :]), mine, theirs))
        if mine not in (was, theirs) and (theirs == was or edit.keep == "mine"):
            values[place] = mine
    if clashes and not edit.keep:
        raise Clashes(clashes)
    return values


def _check_unchanged(edit: Edit, moves: Moves, records: dict[Route, Route]) -> None:
    """Raises Clashes if a record to be deleted has changed since the person saw it."""
    clashes = [
        Clash(moves.old.name_at(route), "(deleted)", "\n".join(fields.values()))
        for route, place in records.items()
        if (fields := moves.new.at(place).fields) != moves.old.at(route).fields
    ]
    if clashes and edit.keep != "mine":
        raise Clashes(clashes)


def _with_new(data: Data, routes: list[Route], is_blank: bool) -> tuple[Data, list[Route]]:
    """Adds copies with new ids. A blank copy keeps only text that cards share, such as a suit."""
    if not routes or not isinstance(routes[-1][-1], int):
        raise cannot("this entry is not in a list")
    added = [after(routes[-1], n + 1) for n in range(len(routes))]
    uses = Counter(node.value for _, node in data.root.walk())
    data, values = data.with_copies(added[0], data, routes), dict[Route, str]()
    for record in added if is_blank else ():
        texts = {r: text for r, text in data.values_in(record) if any(map(str.isalpha, text))}
        values |= {route: "" for route, text in texts.items() if uses[text] == 1}
        name = name_key(data.at(record).fields)
        values |= {route: _NEW_CARD for route in texts if label_of(route[len(record) :]) == name}
    values |= _new_ids(data, added)
    return data.with_values(values) if values else data, added


def _with_rows(
    data: Data, parent: Route | None, rows: Sequence[Sequence[tuple[Route, str]]]
) -> tuple[Data, list[Route]]:
    if parent is None or not (count := len(data.at(parent).children)):
        raise cannot("there is no list to add these rows to")
    added = [(*parent, count + n) for n in range(len(rows))]
    data = data.with_copies(added[0], data, [after(added[0], -1)] * len(rows))
    values = {route: "" for record in added for route, _ in data.values_in(record)}
    values |= _new_ids(data, added)
    for record, row in zip(added, rows, strict=True):
        values |= {(*record, *route): typed for route, typed in row if typed}
    changed = {route: value for route, value in values.items() if value != data.value_at(route)}
    return data.with_values(changed) if changed else data, added


def _new_ids(data: Data, records: list[Route]) -> dict[Route, str]:
    key = next((k for k in data.at(records[0]).children if folded_name(k) == ID_KEY), None)
    siblings = data.at(records[0][:-1]).children.values()
    ids = [own for each in siblings if (own := each.fields.get(str(key), "")).isdecimal()]
    first = max(map(int, ids), default=0) + 1
    return {(*route, key): str(first + n) for n, route in enumerate(records) if key and ids}
