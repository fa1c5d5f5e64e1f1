"""From the kits that a person named to kits that are loaded, dealt and checked."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.checks import check_kit
from generator.deal.dealing import deal
from generator.deal.roster import read_class
from generator.kit.load import derive_decks, load_data, open_kit
from generator.kit.loaded import Kit, Part
from generator.kit.model import Deck, Document
from generator.options import Options
from generator.problems import Problems, WrongCall, quoted, suggest
from generator.sources.values import folded_name


def prepare(
    paths: Sequence[Path], options: Options, problems: Problems, skip: Sequence[Path] = ()
) -> list[Kit]:
    """Those in `skip` are opened, since an option may be meant for them, but not loaded."""
    if options.cards and options.since:
        raise WrongCall("--cards", "choose the cards by --cards or by --since, not both.")
    opened, ready = [], []
    for path in paths:
        with problems.caught():
            opened.append(open_kit(path, options, problems))
    if len(opened) == len(paths):
        _check_names(opened, options)
    for kit in (kit for kit in opened if kit.path not in skip):
        with problems.caught():
            students = read_class(kit)
            load_data(kit, len(students))
            deal(kit, students)
            derive_decks(kit)
            check_kit(kit)
            ready.append(kit)
    if not problems.failed:
        _check_selection(ready, options)
    return ready


def selected(kit: Kit) -> list[Part]:
    """The parts that `--only` and `--cards` ask for."""
    only = {folded_name(name) for name in kit.options.only}
    return [
        part
        for part in kit.parts.values()
        if (not only or folded_name(part.name) in only)
        and (isinstance(part.spec, Deck) or not (kit.options.cards or kit.options.since))
    ]


def _check_names(kits: list[Kit], options: Options) -> None:
    """With several kits, a name needs to be known to only one of them."""
    parts = [(name, spec) for kit in kits for name, spec in kit.spec.parts.items()]
    with_data = [name for name, spec in parts if not isinstance(spec, Document)]
    _must_know("--only", "part", options.only, [name for name, _ in parts])
    _must_know("--data", "deck or board", options.data, with_data)
    _must_know("--set", "setting", options.settings, [n for k in kits for n in k.spec.settings])
    names = [kit.name.casefold() for kit in kits]
    if twice := next((name for name in names if names.count(name) > 1), None):
        message = (
            f"two kits are called {quoted(twice)}, and would share a folder. Build them apart."
        )
        raise WrongCall("KIT", message)


def _check_selection(kits: list[Kit], options: Options) -> None:
    parts = [part for kit in kits for part in selected(kit)]
    if options.cards:
        known = {number for part in parts for number in part.numbers}
        if unknown := options.cards - known:
            reason = (
                f"they run from {min(known)} to {max(known)}" if known else "no deck is selected"
            )
            raise WrongCall("--cards", f"there is no card {min(unknown)}: {reason}.")
    made = {folded_name(name) for kit in kits for name in kit.parts}
    if absent := next((name for name in options.only if folded_name(name) not in made), None):
        message = f'{quoted(absent)} is not made with these options: see its "when" in kit.yaml.'
        raise WrongCall("--only", message)


def _must_know(option: str, kind: str, given: Iterable[str], known: list[str]) -> None:
    for name in given:
        if folded_name(name) not in map(folded_name, known):
            hint = suggest(name, dict.fromkeys(known)) if known else "This kit has none."
            raise WrongCall(option, f"there is no {kind} called {quoted(name)}. {hint}")
