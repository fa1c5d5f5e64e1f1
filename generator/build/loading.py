"""From a kit's folder to kits that are loaded, dealt and checked: one for each class."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.build.calls import check_names, check_selection
from generator.build.card_size import with_room
from generator.checks import check_kit
from generator.kit.load import derive_decks, load_data
from generator.kit.loaded import Kit
from generator.kit.opening import open_kit
from generator.options import Options
from generator.problems import Problems


def load_kits(path: Path, options: Options, problems: Problems) -> list[Kit]:
    opened = open_kit(path, options, problems)
    if not options.for_several_kits:
        check_names([opened], options)
    if options.roster is None and options.students is None:
        return [with_room(derive_decks(load_data(opened, 0)))]
    from generator.deal.classes import read_classes
    from generator.deal.dealing import dealt

    return [
        derive_decks(dealt(load_data(opened, len(each.entries)), *each))
        for each in read_classes(opened)
    ]


def check_kits(kits: Sequence[Kit]) -> None:
    for kit in kits:
        check_kit(kit)
    if not (kits[0].problems.failed or kits[0].options.for_several_kits):
        check_selection(kits, kits[0].options)


def shared_among(paths: Sequence[Path], options: Options) -> Options:
    """Options for each of several kits. A name in them needs to be known to only one."""
    if len(paths) == 1:
        return options
    options, problems = replace(options, for_several_kits=True), Problems()
    # A kit's own faults are left for its build to report.
    with problems.caught_with_system_faults():
        check_names([open_kit(path, options, problems) for path in paths], options)
        if options.only or options.cards:
            kits = [kit for path in paths for kit in load_kits(path, options, problems)]
            if not problems.failed:
                check_selection(kits, options)
    return options
