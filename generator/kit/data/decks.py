"""A deck's records: read, brought into shape, packed onto cards, and counted."""

from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from generator import limits
from generator.expressions.printing import bare_text
from generator.kit.data.fields import ENGINE_KEYS, QUANTITY_KEYS, Conformer, typed_number
from generator.kit.data.lists import read_list
from generator.kit.loaded import Kit, Part
from generator.kit.models.data import Fields
from generator.kit.models.parts import Deck, Pack
from generator.problems import Problems, TooMuch, nearest, quoted
from generator.sources.files import YAML_SUFFIXES
from generator.sources.identity import ID_KEY
from generator.sources.values import (
    Items,
    Record,
    Text,
    Unreadable,
    Whole,
    all_fields,
    find_key,
    folded_name,
    is_scalar,
    place_of,
    placed_like,
)


def read_deck(kit: Kit, part: Part, deck: Deck, path: Path) -> Items:
    fields = deck.expect.fields
    records = read_list(kit, path, part.name, deck)
    conformer = Conformer(kit.problems, path.suffix.lower() not in YAML_SUFFIXES)
    if deck.pack and not any(_is_packed(record, deck.pack) for record in records):
        inner = fields[deck.pack.into].fields if deck.pack.into in fields else {}
        items = _conformed(records, inner, conformer)
        counts = _count_copies(items, kit.problems)
        listed = [item for item, copies in zip(items, counts, strict=True) for _ in range(copies)]
        records = placed_like(_packed(listed, deck.pack), records)
    else:
        if deck.pack and part.custom and deck.pack.into in fields:
            any_length = fields[deck.pack.into].changed(count=None)
            fields = fields | {deck.pack.into: any_length}
        records = _conformed(records, fields, conformer)
    return records


def _is_packed(record: Record, pack: Pack) -> bool:
    return any(
        isinstance(value, list) and nearest(key, [pack.into]) for key, value in record.items()
    )


def _conformed(records: Items, fields: Fields, conformer: Conformer) -> Items:
    if not fields or not records:
        return records
    shaped = (conformer.record(record, fields, also=ENGINE_KEYS) for record in records)
    return placed_like(Items(shaped), records)


def _packed(items: list[Any], pack: Pack) -> Items:
    hands = (items[start : start + pack.size] for start in range(0, len(items), pack.size))
    return Items(
        placed_like(Record({pack.into: placed_like(Items(hand), hand[0])}), hand[0])
        for hand in hands
    )


def sifted(kit: Kit, pack: Pack | None, records: Items) -> Items:
    """The deck repacked without the items that fail `pack.keep`."""
    if pack is None or pack.keep is None:
        return records
    hands = (record[key] for record in records if (key := find_key(record, [pack.into])))
    items = [item for hand in hands if isinstance(hand, list) for item in hand]
    keep, kept = kit.evaluator.expression(pack.keep), []
    for item in items:
        kept.append(item)
        kit.evaluator.meter.allow(100)
        with kit.problems.caught():
            if not keep.work(kit.scope(item=item)):
                kept.pop()
    if len(kept) == len(items):
        return records
    return placed_like(_packed(kept, pack), records)


def card_numbers(records: Items, problems: Problems) -> list[int]:
    """A whole-number id stays with its card. The others take the numbers after the highest."""
    is_id = cache(lambda key: folded_name(key) == ID_KEY)
    ids = [
        next(
            (
                v
                for key, v in all_fields(record).items()
                if is_id(key) and isinstance(v, Whole) and v > 0
            ),
            None,
        )
        if isinstance(record, dict)
        else None
        for record in records
    ]
    seen: set[int] = set()
    for number in filter(None, ids):
        if number in seen:
            hint = "Give each card its own id, or leave this one out."
            problems.warn("duplicate", f"two cards have the id {number}", hint, place_of(number))
        seen.add(number)
    free = count(max(seen, default=0) + 1)
    return [int(number or next(free)) for number in ids]


def deck_copies(kit: Kit, deck: Deck, records: Items) -> list[int]:
    if deck.repeat is None:
        return _count_copies(records, kit.problems)
    repeat, quantities = kit.evaluator.expression(deck.repeat), []
    for record in records:
        kit.evaluator.meter.allow(100)
        copies = placed_like(Text(bare_text(repeat.work(kit.scope(card=record)))), deck.repeat)
        quantities.append(placed_like(Record(copies=copies), deck.repeat))
    return _count_copies(quantities, kit.problems)


def _count_copies(records: list[Any], problems: Problems) -> list[int]:
    """A column named copies, count, qty or quantity repeats a record. Blank is 1."""
    is_quantity = cache(lambda key: folded_name(key) in QUANTITY_KEYS)
    counts = []
    for record in records:
        keys = list(filter(is_quantity, all_fields(record))) if isinstance(record, dict) else []
        counts.append(_quantity(record, keys, problems) if keys else 1)
    if sum(counts) > limits.PIECES:
        largest = records[counts.index(max(counts))]
        message = f"this makes {sum(counts):,} pieces, and a part holds {limits.PIECES:,} at most"
        raise TooMuch(message, "Lower the number of copies.", place_of(largest))
    return counts


def _quantity(record: dict[str, Any], keys: list[str], problems: Problems) -> int:
    if len(keys) > 1:
        message = f"both {quoted(keys[0])} and {quoted(keys[1])} would give the number of copies"
        problems.error("copies", message, "Rename one of them.", place_of(keys[1]))
    value = record[keys[0]]
    if isinstance(value, Unreadable):
        problems.add(value.problem)
        return 1
    number = typed_number(value)
    if isinstance(number, Whole) and number >= 0:
        return int(number)
    if value != "":
        what = quoted(value) if is_scalar(value) else "this"
        problems.error(
            "copies",
            f"{what} is not a number of copies",
            f"Write 0 or more. If {quoted(keys[0])} means something else, rename it.",
            place_of(value),
        )
    return 1
