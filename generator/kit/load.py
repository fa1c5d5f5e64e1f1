"""Opening a kit: kit.yaml, its settings and data files, then the data of each part."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from generator import units
from generator.expressions.evaluator import Evaluator
from generator.expressions.printing import as_text
from generator.kit.boards import Track, read_map
from generator.kit.decks import card_numbers, deck_copies, read_deck
from generator.kit.derived import derived_table
from generator.kit.fields import Conformer, field_names
from generator.kit.folders import BUNDLE, KIT_FILE, PLAIN_THEME, Folders
from generator.kit.loaded import Kit, Part
from generator.kit.model import (
    Board,
    DataFile,
    Deck,
    Derived,
    DerivedTables,
    Document,
    FieldRule,
    KitSpec,
)
from generator.kit.settings import chosen_settings, with_variants
from generator.kit.strict import validated
from generator.options import Options, local_paper
from generator.problems import AlreadyReported, Origin, Problems, Refusal, quoted
from generator.sources.files import read_text
from generator.sources.records import YAML_SUFFIXES, read_records
from generator.sources.values import UNAVAILABLE, Items, Text, find_key, place_of, placed_like
from generator.sources.yaml_file import read_yaml

LONE_PART = "cards"


def open_kit(path: Path, options: Options, problems: Problems) -> Kit:
    """A kit's folder, or a lone data file, for which the plain theme has a kit."""
    is_lone_file = not path.is_dir()
    if is_lone_file:
        spec_file = BUNDLE / "templates" / PLAIN_THEME / "lone-file-kit.yaml"
        options = replace(options, data={LONE_PART: path, **options.data})
    else:
        spec_file = Folders(path, None).contained(path / KIT_FILE, "file", KIT_FILE)
    spec = validated(KitSpec, read_yaml(spec_file, problems), problems)
    if is_lone_file:
        title = re.sub("[-_]", " ", path.stem).encode(errors="replace").decode()
        spec = spec.model_copy(update={"title": title})
    folders = Folders(path.parent if is_lone_file else path, spec.theme, is_lone_file)
    evaluator = Evaluator(partial(_read_template, folders, problems), problems)
    own_paper = _own_paper(spec)
    paper = options.paper or own_paper or local_paper()
    evaluator.names.update(
        kit={"title": spec.title, "subtitle": spec.subtitle, "language": spec.language},
        settings=chosen_settings(spec.settings, options.settings),
        paper={"name": paper.name, **paper.size._asdict()},
        ink=options.ink,
        large_print=options.large_print,
        booklet=options.booklet,
        backs=options.backs,
        flip=options.flip,
        offset=list(options.offset),
        seed=options.seed,
        parts={},
        deal={"name": "", "students": [], "groups": []},
    )
    name = (path.stem if is_lone_file else path.name).strip(". ") or "kit"
    return Kit(name, path, spec, folders, options, paper, evaluator, problems)


def _read_template(folders: Folders, problems: Problems, name: str) -> Origin:
    among = [folders.kit, *folders.templates]
    return read_text(folders.find("template", name, among, (".md",)), problems)


def _own_paper(spec: KitSpec) -> units.Paper | None:
    try:
        return units.paper(spec.paper) if spec.paper else None
    except ValueError as error:
        hint = "Use letter, a4, or a size such as 200x280mm."
        raise Refusal("wrong-value", str(error), hint, place_of(spec.paper)) from error


def load_data(kit: Kit, students: int) -> None:
    """Everything that comes before the deal."""
    kit.names["students"] = students
    for name, source in kit.spec.data.items():
        _define(kit, name, partial(_data_file, kit, name, source))
    for name, value in kit.spec.let.items():
        _define(kit, name, partial(_worked_out, kit, value))
    with kit.problems.caught(kit.spec.place_of("derive")):
        for name, table in _derived_tables(kit).items():
            _define(kit, name, partial(derived_table, kit.evaluator, table, kit.names))
    for name, spec in kit.spec.parts.items():
        assert isinstance(spec, Deck | Board | Document)
        with kit.problems.caught():
            if spec.when is None or kit.evaluator.evaluate(spec.when):
                kit.parts[name] = Part(name, spec)
    for part in kit.parts.values():
        if not _is_derived(kit, part):
            _load_part(kit, part)


def _derived_tables(kit: Kit) -> dict[str, Derived]:
    source = kit.spec.derive
    if isinstance(source, str):
        source = read_yaml(_kit_file(kit, source), kit.problems)
    return validated(DerivedTables, {"derive": source}, kit.problems).derive


def derive_decks(kit: Kit) -> None:
    """Decks whose records are an expression, which may read the deal and the other parts."""
    for part in kit.parts.values():
        if _is_derived(kit, part):
            _load_part(kit, part)


def _is_derived(kit: Kit, part: Part) -> bool:
    is_replaced = find_key(kit.options.data, [part.name]) is not None
    return isinstance(part.spec, Deck) and part.spec.records is not None and not is_replaced


def _worked_out(kit: Kit, value: Any) -> Any:
    return kit.evaluator.value(value).work(kit.names)


def _define(kit: Kit, name: str, work: partial[Any]) -> None:
    key = name.replace("-", "_")
    if key in kit.names:
        message = f"the name {quoted(name)} is taken"
        kit.problems.error("duplicate-key", message, "Choose another.", place_of(name))
        return
    kit.names[key] = UNAVAILABLE
    with kit.problems.caught(place_of(name)):
        kit.names[key] = work()


def _kit_file(kit: Kit, name: str) -> Path:
    chosen = placed_like(Text(as_text(_worked_out(kit, name))), name)
    return kit.folders.find("data file", chosen, [kit.folders.kit], ())


def _data_file(kit: Kit, name: str, source: DataFile) -> Any:
    path, fields = _kit_file(kit, source.file), source.expect.fields
    if path.suffix.lower() in YAML_SUFFIXES:
        value = read_yaml(path, kit.problems)
    else:
        value = read_records(path, kit.problems, name, list(field_names(fields)))
    for key, setting in kit.spec.settings.items():
        if setting.variants:
            value = with_variants(value, setting, kit.names["settings"][key])
    if not fields:
        return value
    shape = FieldRule.model_construct(
        type="list" if isinstance(value, list) else "any", fields=fields
    )
    return Conformer(kit.problems).value(name, value, shape)


def _load_part(kit: Kit, part: Part) -> None:
    spec, view = part.spec, {"name": part.name, "title": part.title}
    kit.evaluator.meter.allow()
    try:
        if isinstance(spec, Deck):
            part.data = _deck_records(kit, part, spec)
            part.copies = deck_copies(kit, spec, part.data)
            part.numbers = card_numbers(part.data, kit.problems)
            totals = {"records": part.data, "count": sum(part.copies), "custom": part.custom}
            totals["replaced"] = find_key(kit.options.data, [part.name]) is not None
            kit.names["parts"][part.name] = view | totals
        elif isinstance(spec, Board):
            source = read_yaml(_part_file(kit, part, spec.data), kit.problems)
            read = partial(validated, Track) if spec.kind == "track" else read_map
            part.data = read(source, kit.problems)
            kit.names["parts"][part.name] = view | part.data.view()
        else:
            kit.names["parts"][part.name] = view
    except (Refusal, AlreadyReported) as failure:
        kit.problems.record(failure, spec.place)
        part.data = kit.names["parts"][part.name] = UNAVAILABLE


def _part_file(kit: Kit, part: Part, name: str | None) -> Path:
    if (key := find_key(kit.options.data, [part.name])) is not None:
        part.custom = True
        part.file = kit.options.data[key].absolute()
    elif name is None:
        raise Refusal("missing-key", "this deck has no records", 'Add "data: FILE".')
    else:
        part.file = _kit_file(kit, name)
    return part.file


def _deck_records(kit: Kit, part: Part, deck: Deck) -> Items:
    if not _is_derived(kit, part):
        return read_deck(kit, part, deck, _part_file(kit, part, deck.data))
    records = kit.evaluator.evaluate(deck.records)
    if not isinstance(records, list | range):
        hint = "Give an expression that makes a list."
        raise Refusal("wrong-type", '"records" is not a list', hint, place_of(deck.records))
    return placed_like(Items(records), deck.records)
