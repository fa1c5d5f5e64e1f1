"""Whether the options name parts, settings and cards that the kits have."""

from collections.abc import Iterable, Sequence

from generator.kit.loaded import Kit, Part
from generator.kit.model import Deck, Document
from generator.options import Options
from generator.problems import WrongCall, quoted, suggest
from generator.sources.values import folded_name


def is_selected(kit: Kit, part: Part) -> bool:
    """Whether `--only`, `--cards` and `--since` leave the part in."""
    options = kit.options
    if part.name not in kit.selected:
        return False
    if options.cards:
        return isinstance(part.spec, Deck)
    return not options.since or is_compared(kit, part)


def is_compared(kit: Kit, part: Part) -> bool:
    """`--since` compares decks, and a class's documents that are made for each of many."""
    is_for_each = isinstance(part.spec, Document) and part.spec.for_ and not part.reads_plan
    return isinstance(part.spec, Deck) or bool(is_for_each and kit.students)


def check_names(kits: Sequence[Kit], options: Options) -> None:
    """With several kits, a name needs to be known to only one of them."""
    parts = [(name, spec) for kit in kits for name, spec in kit.spec.parts.items()]
    with_data = [name for name, spec in parts if spec.kind in ("deck", "track", "map")]
    with_data += [name for kit in kits for name in kit.spec.data]
    _must_know("--only", "part", options.only, [name for name, _ in parts])
    _must_know("--data", "deck, board or list", options.data, with_data)
    for option, given in (("--header", options.headers), ("--sheet", options.sheets)):
        _must_know(option, "deck or list", filter(None, given), [*with_data, "roster"])
        if "" in given and len(options.data) + bool(options.roster) > 1:
            raise WrongCall(option, f"say which file it is for, as in {option} roster=2.")
    _must_know("--set", "setting", options.settings, [n for k in kits for n in k.spec.settings])
    names = [kit.name.casefold() for kit in kits]
    if twice := next((name for name in names if names.count(name) > 1), None):
        message = (
            f"two kits are called {quoted(twice)}, and would share a folder. Build them apart."
        )
        raise WrongCall("KIT", message)


def check_selection(kits: Sequence[Kit], options: Options) -> None:
    parts = [part for kit in kits for part in kit.parts.values() if is_selected(kit, part)]
    if options.cards:
        known = {number for part in parts for number in part.numbers}
        if unknown := options.cards - known:
            reason = (
                f"they run from {min(known)} to {max(known)}" if known else "no deck is selected"
            )
            raise WrongCall("--cards", f"there is no card {min(unknown)}: {reason}.")
    made = {folded_name(name) for kit in kits for name in kit.parts}
    # A kit that says why a part is left out has said enough.
    made |= {folded_name(p.subject) for kit in kits for p in kit.problems if p.code == "left-out"}
    if absent := next((name for name in options.only if folded_name(name) not in made), None):
        message = f'{quoted(absent)} is not made with these options: see its "when" in kit.yaml.'
        raise WrongCall("--only", message)


def _must_know(option: str, kind: str, given: Iterable[str], known: list[str]) -> None:
    for name in given:
        if folded_name(name) not in map(folded_name, known):
            hint = suggest(name, dict.fromkeys(known)) if known else "This kit has none."
            raise WrongCall(option, f"there is no {kind} called {quoted(name)}. {hint}")
