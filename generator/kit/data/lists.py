"""Reading one of a kit's lists, or the file that replaces it, as the kit and the options ask."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

from generator.kit.data.fields import ENGINE_KEYS
from generator.kit.data.translation import translated
from generator.kit.loaded import Kit
from generator.kit.models.data import DataFile, FieldRule, Fields
from generator.kit.models.kit import ClassRules
from generator.kit.models.parts import Deck
from generator.option_values import ColumnChoice
from generator.sources.sheets import SheetChoice
from generator.sources.values import Items, find_key
from generator.tables import cards, roster, roster_columns
from generator.tables.reading import UNUSED, Request
from generator.tables.records import read_records
from generator.tables.words import bare

T = TypeVar("T")
ROSTER, REGION = "roster", "home"
Roles = dict[str, list[str]]


def read_list(kit: Kit, path: Path, name: str, source: Deck | DataFile) -> Items:
    places = (*cards.ROLES, "question") if kit.path.is_file() else ()
    records = read_records(path, list_request(kit, name, source), kit.problems, places)
    return translated(kit, records)  # type: ignore[no-any-return]


def list_request(kit: Kit, name: str, source: Deck | DataFile) -> Request:
    fields, is_given = _row_fields(source), find_key(kit.options.data, [name]) is not None
    return Request(
        SheetChoice(
            name,
            _choice(kit, kit.options.sheets, name, is_given, source.sheet),
            _sharers(kit, name),
        ),
        roles=_list_roles(kit, source),
        required=[n for n, rule in fields.items() if not rule.optional and rule.default is None],
        main=_main(kit, source.expect.fields) if is_given or source.header is not None else (),
        skips_hidden=is_given and isinstance(source, DataFile),
        header=_choice(kit, kit.options.headers, name, is_given, source.header),
        columns=list(_columns_for(kit, name)),
        answers=kit.options.answers.get(name, {}),
    )


def roster_request(kit: Kit, rules: ClassRules) -> Request:
    options = kit.options
    return Request(
        SheetChoice(ROSTER, options.sheets.get(ROSTER, options.sheets.get(""))),
        roles=_roster_roles(rules),
        is_roster=True,
        header=options.headers.get(ROSTER, options.headers.get("")),
        columns=list(_columns_for(kit, ROSTER)),
        answers=options.answers.get(ROSTER, {}),
    )


def _row_fields(source: Deck | DataFile) -> Fields:
    """In a deck that packs its rows onto cards, a row is one item."""
    fields, pack = source.expect.fields, getattr(source, "pack", None)
    return fields.get(pack.into, FieldRule()).fields if pack else fields


def _list_roles(kit: Kit, source: Deck | DataFile) -> Roles:
    roles = {name: list(rule.aliases) for name, rule in _row_fields(source).items()}
    languages = [choice for s in kit.spec.settings.values() if s.columns for choice in s.choices]
    roles |= {f"{n}_{each}": [f"{a}_{each}" for a in roles[n]] for n in roles for each in languages}
    if roles and isinstance(source, Deck):
        roles |= {key: [] for key in ENGINE_KEYS if key not in roles}
    return roles


def _roster_roles(rules: ClassRules) -> Roles:
    own: Roles = {step.field: [] for step in rules.assign} | {
        f: [f, *names] for f, names in rules.flags.items()
    }
    if rules.list_:
        own |= {roster.GROUP: [rules.list_.group], REGION: [rules.list_.region]}
    return roster_columns.ROLES | own | {roster.AS_TYPED: []}


def tables_of(kit: Kit) -> dict[str, Roles]:
    """The roles of each table that `--column` may be for: those given, or else the kit's own."""
    options = kit.options
    tables = {n: _list_roles(kit, s) for n, s in kit.spec.tables.items()}
    if kit.path.is_file():
        usual: Roles = {role: [] for role in (*cards.ROLES, "question", *ENGINE_KEYS)}
        tables = dict.fromkeys(
            tables,
            usual
            | {
                "title": ["front", "term", "name"],
                "back": ["definition"],
                "body": ["text"],
                "choices": ["choice"],
            },
        )
    return tables | (
        {ROSTER: _roster_roles(kit.spec.class_)} if options.roster and kit.spec.class_ else {}
    )


def meant_by(kit: Kit, choice: ColumnChoice) -> list[tuple[str, str]]:
    """Each table that the choice could be for, with the role's own name there."""
    options, found = kit.options, {}
    given = [*options.data, *[ROSTER] * bool(options.roster)]
    decks = [name for name, deck in kit.spec.decks.items() if deck.data]
    named = dict.fromkeys(
        [choice.table]
        if choice.table
        else given or [*decks, *(n for n, s in kit.spec.data.items() if s.label)]
    )
    for table, roles in (pair for pair in tables_of(kit).items() if find_key(named, pair[:1])):
        matches = (r for r, others in roles.items() if bare(choice.role) in map(bare, (r, *others)))
        # With no fields declared, any name will do, and the column then has that name.
        found[table] = (
            UNUSED if choice.role == UNUSED else next(matches, "" if roles else choice.role)
        )
    exact = [pair for pair in found.items() if bare(pair[1]) == bare(choice.role)]
    return exact or [pair for pair in found.items() if pair[1]]


def _columns_for(kit: Kit, name: str) -> Iterator[tuple[str, str]]:
    for choice in kit.options.columns:
        yield from ((role, choice.column) for table, role in meant_by(kit, choice) if table == name)


def _main(kit: Kit, fields: Fields) -> list[str]:
    """With no header, columns are a card's two sides, or else the kit's first text fields."""
    if not fields:
        return ["front", "back"] * kit.path.is_file()
    texts = list(
        takewhile(lambda n: fields[n].type in ("text", "any") and not fields[n].choices, fields)
    )
    # A third column could be anything, and so is not guessed at.
    return texts[:2] if len(texts) > 1 else []


def _choice(kit: Kit, given: Mapping[str, T], name: str, is_given: bool, own: T | None) -> T | None:
    """An unnamed option applies to the caller's own file or, if there is none, to every table."""
    if (key := find_key(given, [name])) is not None:
        return given[key]
    if "" in given and (is_given or not (kit.options.data or kit.options.roster)):
        return given[""]
    return None if is_given else own


def _sharers(kit: Kit, name: str) -> list[str]:
    files: dict[str, object] = {key: source.file for key, source in kit.spec.data.items()}
    files |= {key: spec.data for key, spec in kit.spec.decks.items()}
    for key in files:
        if (given := find_key(kit.options.data, [key])) is not None:
            files[key] = kit.options.data[given]
    return [key for key, file in files.items() if key != name and file == files.get(name, "")]
