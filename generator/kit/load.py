"""An open kit's data: its named files, the values worked out from them, and each part's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from pathlib import Path
from types import MappingProxyType
from typing import Any

from generator.expressions.printing import as_text
from generator.expressions.vocabulary import FUNCTIONS
from generator.kit.data.boards import Track, read_map
from generator.kit.data.decks import card_numbers, deck_copies, read_deck, sifted
from generator.kit.data.derived import derived_table
from generator.kit.data.fields import QUANTITY_KEYS, Conformer
from generator.kit.data.list_pictures import PICTURE, give_pictures
from generator.kit.data.lists import read_list
from generator.kit.data.translation import translated
from generator.kit.loaded import Kit, Part
from generator.kit.models.base import validated
from generator.kit.models.data import DataFile, FieldRule
from generator.kit.models.kit import Derived, DerivedTables
from generator.kit.models.parts import Deck
from generator.kit.settings import with_variants
from generator.problems import Problem, Refusal, quoted
from generator.sources.files import NESTED_SUFFIXES, YAML_SUFFIXES
from generator.sources.nested import read_nested
from generator.sources.truths import mark_no_words
from generator.sources.values import UNAVAILABLE, Items, Text, find_key, place_of, placed_like
from generator.sources.yaml_file import read_yaml
from generator.tables.cards import card_roles

# Inside a layout or a loop these names mean something else.
_LOCAL_NAMES = ("card", "number", "width", "height", "room", "room_height", "page", "loop")
_LEFT_OUT = "The other parts are made without it."


def load_data(kit: Kit, students: int) -> Kit:
    """Everything that comes before the deal."""
    kit = replace(kit, students=students).with_names({"students": students})
    for name, source in kit.spec.data.items():
        kit = _defined(kit, name, partial(_data_file, kit, name, source))
    mark_no_words(let := dict(kit.spec.let))
    for name, value in let.items():
        kit = _defined(kit, name, partial(kit.filled_in, value))
    with kit.problems.caught(kit.spec.place_of("derive")):
        for name, table in _derived_tables(kit).items():
            kit = _defined(kit, name, partial(derived_table, kit.evaluator, table, kit.scope()))
    parts, left_out = {}, {}
    for name, spec in kit.spec.parts.items():
        with kit.problems.caught():
            if spec.when is None or kit.evaluate(spec.when):
                parts[name] = Part(name, spec.with_file_names(partial(_filled, kit)))
            elif name in kit.selected and (reason := as_text(kit.filled_in(spec.why_not)).strip()):
                left_out[name] = reason
                message = f"{Part(name, spec).title} will be left out: {reason}"
                kit.problems.add(Problem("left-out", message, _LEFT_OUT, None, "notice", name))
    kit = replace(kit, parts=MappingProxyType(parts), left_out=MappingProxyType(left_out))
    return reduce(_with_data, (part for part in parts.values() if not _is_derived(kit, part)), kit)


def derive_decks(kit: Kit) -> Kit:
    """Decks whose records are an expression, which may read the deal and the other parts."""
    return reduce(_with_data, (part for part in kit.parts.values() if _is_derived(kit, part)), kit)


def _derived_tables(kit: Kit) -> dict[str, Derived]:
    given, tables = kit.spec.derive, dict[str, Derived]()
    for source in given if isinstance(given, list) else [given]:
        if isinstance(source, str):
            source = read_yaml(kit_data_file(kit, source), kit.problems)
        for name, table in validated(
            DerivedTables, {"derive": source}, kit.problems
        ).derive.items():
            if tables.setdefault(name, table) is not table:
                message = f"the name {quoted(name)} is taken"
                kit.problems.error("duplicate-key", message, "Choose another.", place_of(name))
    return tables


def _replacement(kit: Kit, name: str) -> Path | None:
    """The file that `--data` gives in place of a part's own."""
    key = find_key(kit.options.data, [name])
    return None if key is None else kit.options.data[key].absolute()


def _is_derived(kit: Kit, part: Part) -> bool:
    return part.spec.is_worked_out and not _replacement(kit, part.name)


def _defined(kit: Kit, name: str, work: Callable[[], Any]) -> Kit:
    key, value = name.replace("-", "_"), UNAVAILABLE
    may_be_hidden = FUNCTIONS | {"selected": kit.selected, "only": kit.options.only}
    if key in kit.names and kit.names[key] is not may_be_hidden.get(key, object()):
        message = f"the name {quoted(name)} is taken"
        kit.problems.error("duplicate-key", message, "Choose another.", place_of(name))
        return kit
    if key in _LOCAL_NAMES:
        message = f"where a layout or a loop has its own {quoted(key)}, it hides this one"
        kit.problems.notice("hidden-name", message, "Choose another name.", place_of(name))
    with kit.problems.caught(place_of(name)):
        value = work()
    return kit.with_names({key: value})


def _filled(kit: Kit, name: str) -> str:
    return placed_like(Text(as_text(kit.filled_in(name))), name)


def kit_data_file(kit: Kit, name: str) -> Path:
    return kit.folders.find("data file", _filled(kit, name), [kit.folders.kit], ())


def _data_file(kit: Kit, name: str, source: DataFile) -> Any:
    own = _replacement(kit, name)
    path, fields = own or kit_data_file(kit, source.file), source.expect.fields
    is_yaml = path.suffix.lower() in YAML_SUFFIXES
    if path.suffix.lower() in NESTED_SUFFIXES and not source.label:
        mark_no_words(value := translated(kit, read_nested(path, kit.problems)))
    else:
        value = read_list(kit, path, name, source)
        if own and kit.options.pictures and PICTURE in fields:
            give_pictures(value, kit.options.pictures, kit.problems)
    for key, setting in kit.spec.settings.items():
        if setting.variants:
            value = with_variants(value, setting, kit.names["settings"][key])
    if not fields:
        return value
    shape = FieldRule(type="list" if isinstance(value, list) else "any", fields=fields)
    return Conformer(kit.problems, spare_keys_allowed=bool(own) and not is_yaml).value(
        name, value, shape
    )


def _with_data(kit: Kit, part: Part) -> Kit:
    spec, view = part.spec, dict[str, Any](name=part.name, title=part.title)
    kit.evaluator.meter.allow()
    with kit.problems.caught(spec.place):
        if spec.kind == "board" and spec.data:
            message, hint = (
                "a plain board has no data of its own",
                'Name the file under the kit\'s "data".',
            )
            raise Refusal("unknown-key", message, hint, place_of(spec.data))
        if spec.takes_data and not _is_derived(kit, part):
            part = replace(part, file=_part_file(kit, part, spec.data_name))
        if isinstance(spec, Deck):
            part = _deck(kit, part, spec)
            view |= {"records": part.printed, "count": sum(part.copies), "custom": part.custom}
            view["columns"] = card_roles(part.data, QUANTITY_KEYS)
            view["has_back"] = spec.back is not None and kit.options.backs != "none"
            view["replaced"] = _replacement(kit, part.name) is not None
        elif part.file:
            read = partial(validated, Track) if spec.kind == "track" else read_map
            source = translated(kit, read_yaml(part.file, kit.problems))
            part = replace(part, data=read(source, kit.problems))
            view |= part.data.view()
        return kit.with_part(part, view)
    return kit.with_part(replace(part, data=UNAVAILABLE), UNAVAILABLE)


def _part_file(kit: Kit, part: Part, name: str | None) -> Path:
    if file := _replacement(kit, part.name):
        return file
    if name is None:
        raise Refusal("missing-key", f"this {part.spec.kind} has no records", 'Add "data: FILE".')
    return kit_data_file(kit, name)


def _deck(kit: Kit, part: Part, deck: Deck) -> Part:
    if part.file is None:
        records = kit.evaluate(deck.records)
        if not isinstance(records, list | range):
            hint = "Give an expression that makes a list."
            raise Refusal("wrong-type", '"records" is not a list', hint, place_of(deck.records))
        part = replace(part, data=placed_like(Items(records), deck.records))
    else:
        custom = bool(_replacement(kit, part.name))
        records = read_deck(kit, replace(part, custom=custom), deck, part.file)
        kept = sifted(kit, deck.pack, records)
        part = replace(part, data=kept, custom=custom or kept is not records)
    copies, numbers = deck_copies(kit, deck, part.data), card_numbers(part.data, kit.problems)
    return replace(part, copies=copies, numbers=numbers)
