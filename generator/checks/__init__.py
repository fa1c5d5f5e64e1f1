"""Completeness: everything that a kit declares about its data, held against that data."""

from generator.checks.boards import check_map, check_track
from generator.checks.records import check_expectations
from generator.checks.rules import check_rules
from generator.kit.data.boards import Map, Track
from generator.kit.loaded import Kit
from generator.sources.values import UNAVAILABLE


def check_kit(kit: Kit) -> None:
    for name, source in kit.spec.data.items():
        if (value := kit.names[name.replace("-", "_")]) is not UNAVAILABLE:
            check_expectations(kit, name, value, source.expect)
    for part in kit.parts.values():
        if not part.readable:
            continue
        if part.spec.has_cards:
            check_expectations(kit, part.name, part.data, part.spec.expect, part)
            continue
        if isinstance(part.data, Track):
            check_track(kit, part.data, part.spec.expect.stride)
        elif isinstance(part.data, Map):
            check_map(part.data, kit.problems)
        check_rules(kit, part.spec.expect.rules, [], {})
    check_rules(kit, kit.spec.rules, [], {})
