"""Someone joins or leaves: the kit with everyone else in place, and just the pages to reprint."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.build import pipeline
from generator.build.result import Progress, Result
from generator.deal.class_list import as_class_list
from generator.deal.classes import Class, classes_of
from generator.deal.joining import continued
from generator.deal.roster import Entry, entries_of, read_roster, roster_reading
from generator.kit.data.lists import ROSTER
from generator.kit.loaded import Kit
from generator.kit.models.kit import ClassRules
from generator.kit.opening import open_kit
from generator.options import Options
from generator.output.file_set import FileSet
from generator.output.manifest import MANIFEST_FILE, Manifest
from generator.preview.print_screen.form import ClassChanges, FilledForm
from generator.problems import AlreadyReported, Problems, WrongCall
from generator.sources.values import folded
from generator.tables.reading import LEAVE_OUT, WHOLE_NAME


class Changed(NamedTuple):
    whole: Result
    # None if nobody has joined or left, or if the kit could not be made.
    reprint: Result | None = None
    news: tuple[str, ...] = ()


def with_changes(form: FilledForm, changes: ClassChanges, progress: Progress) -> Changed:
    options, problems = form.options(), Problems()
    with problems.caught_with_system_faults():
        kit = open_kit(form.kit, options, problems)
        if not (kit.spec.class_ and kit.spec.class_.list_ and form.roster):
            raise WrongCall("--joins", "First give the names that the kit was made from.")
        now, earlier = _classes_now(kit, form, changes)
        before = pipeline.build(form.kit, earlier, progress)
        if before.problems.failed:
            return Changed(before)
        rows, news = continued(kit.spec.class_, before.class_rows, now)
        if not (news or changes.earlier):
            raise WrongCall("--joins", "Say who joins or who leaves.")
        options = _with_class_list(options, form.scratch / "continued.csv", as_class_list(rows))
        whole = pipeline.build(form.kit, options, progress)
        for problem in problems:
            whole.problems.add(problem)
        if whole.problems.failed or not news:
            return Changed(whole)
        entries = {name: entry for name, entry in before.files.entries.items() if entry}
        (form.scratch / MANIFEST_FILE).write_bytes(Manifest(entries).as_bytes())
        reprint = pipeline.build(form.kit, replace(options, since=form.scratch), progress)
        return Changed(whole, reprint, tuple(news))
    return Changed(Result(form.kit.name, FileSet("", is_whole=True), problems))


def _classes_now(kit: Kit, form: FilledForm, changes: ClassChanges) -> tuple[list[Class], Options]:
    """The classes after the joins and leaves, and the options that rebuild the printed kit."""
    rules, options = kit.spec.class_, kit.options
    assert rules and form.roster
    if (reading := roster_reading(kit, form.roster, rules)) is None:
        raise AlreadyReported
    classes = classes_of(kit, entries_of(reading, rules))
    joiners = _joiners(kit, rules, form.scratch / "joins.txt", changes)
    titles = [each.name.title for each in classes]
    if joiners and len(classes) > 1 and changes.join_class not in titles:
        raise WrongCall("--join_class", "Choose the class that they join.")
    now, newcomers = [], set()
    for entries, name in classes:
        own = joiners if len(classes) == 1 or name.title == changes.join_class else []
        is_seated = any(entry.group != "" for entry in entries)
        # In a saved class list, a name with no seat has been added since.
        added = {folded(entry.name): entry for entry in entries if is_seated and entry.group == ""}
        newcomers |= {entry.row for entry in added.values()}
        staying = [e for e in entries if e.row and reading.keys[e.row] not in changes.leaves]
        own = [entry for entry in own if folded(entry.name) not in added]
        if twin := next(
            (e for e in own if folded(e.name) in (folded(s.name) for s in staying)), None
        ):
            hint = "If that is the newcomer, take them out of it. If there are two, add an initial."
            raise WrongCall("--joins", f"{twin.name} is in the list above too. {hint}")
        now.append(Class([*staying, *own], name))
    if changes.earlier:
        return now, _with_class_list(
            options, form.scratch / "earlier.csv", changes.earlier.encode(errors="replace")
        )
    left_out = {reading.keys[row]: LEAVE_OUT for row in newcomers if row}
    return now, replace(
        options, answers={**options.answers, ROSTER: {**options.answers[ROSTER], **left_out}}
    )


def _joiners(kit: Kit, rules: ClassRules, path: Path, changes: ClassChanges) -> list[Entry]:
    path.write_bytes(changes.joins.encode(errors="replace"))
    options = _with_roster(kit.options, path)
    unasked = replace(kit, options=options, problems=Problems())
    if changes.whole and (reading := roster_reading(unasked, path, rules)):
        lines = reading.table.origin.lines
        rows = (row for row in reading.keys if lines[row.line - 1].strip() in changes.whole)
        answers = {reading.keys[row]: WHOLE_NAME for row in rows}
        options = replace(options, answers={**options.answers, ROSTER: answers})
    return read_roster(replace(kit, options=options), path, rules)


def _with_class_list(options: Options, path: Path, data: bytes) -> Options:
    path.write_bytes(data)
    return _with_roster(options, path)


def _with_roster(options: Options, path: Path) -> Options:
    """Swaps in another roster, dropping the column choices and answers made for the old one."""
    columns = tuple(choice for choice in options.columns if choice.table != ROSTER)
    return replace(options, roster=path, columns=columns, answers={**options.answers, ROSTER: {}})
