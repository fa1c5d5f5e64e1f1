"""Whether the options name parts, settings and cards that the kits have."""

from collections.abc import Iterable, Sequence

from generator.kit.data.lists import ROSTER, meant_by, tables_of
from generator.kit.loaded import Kit, Part
from generator.option_values import ColumnChoice
from generator.options import Options
from generator.problems import WrongCall, quoted, suggest
from generator.sources.values import folded_name
from generator.tables.reading import UNUSED


def is_selected(kit: Kit, part: Part) -> bool:
    """Whether `--only` and `--cards` leave the part in."""
    return part.name in kit.selected and (part.spec.has_cards or not kit.options.cards)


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
    for choice in options.columns:
        _check_column(kits, choice)
    _must_know("--set", "setting", options.settings, [n for k in kits for n in k.spec.settings])
    names = [kit.name.casefold() for kit in kits]
    if twice := next((name for name in names if names.count(name) > 1), None):
        message = (
            f"two kits are called {quoted(twice)}, and would share a folder. Build them apart."
        )
        raise WrongCall("KIT", message)


def _check_column(kits: Sequence[Kit], choice: ColumnChoice) -> None:
    meant = {table for kit in kits for table, _ in meant_by(kit, choice)}
    tables = {name: roles for kit in kits for name, roles in tables_of(kit).items()}
    _must_know("--column", "deck or list", filter(None, [choice.table]), list(tables))
    if len(meant) > 1:
        example = f"--column {min(meant)}.{choice.role}={choice.column}"
        raise WrongCall("--column", f"say which table it is for, as in {example}.")
    if not meant:
        given = {*kits[0].options.data, ROSTER} & tables.keys() or tables
        roles = dict.fromkeys([*(role for name in given for role in tables[name]), UNUSED])
        raise WrongCall(
            "--column",
            f"there is no role called {quoted(choice.role)}. Use one of: {', '.join(roles)}.",
        )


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
    # Skip parts that already have a "left-out" message, which gives the reason.
    made |= {folded_name(p.subject) for kit in kits for p in kit.problems if p.code == "left-out"}
    if absent := next((name for name in options.only if folded_name(name) not in made), None):
        message = f'{quoted(absent)} is not made with these options: see its "when" in kit.yaml.'
        raise WrongCall("--only", message)


def _must_know(option: str, kind: str, given: Iterable[str], known: list[str]) -> None:
    for name in given:
        if folded_name(name) not in map(folded_name, known):
            hint = suggest(name, dict.fromkeys(known)) if known else "This kit has none."
            raise WrongCall(option, f"there is no {kind} called {quoted(name)}. {hint}")
