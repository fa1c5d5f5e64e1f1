"""Each pupil's name as it prints, from the cells that a school's system gives."""

from collections import Counter, defaultdict

from generator.problems import quoted
from generator.sources.rows import Cell, Row
from generator.sources.spreadsheet_text import unguarded
from generator.sources.styled import styled_runs
from generator.sources.values import Unreadable, folded
from generator.tables.name_words import Style, is_called, is_note
from generator.tables.names import Name, note_in, read_name, style_of, without_notes
from generator.tables.reading import KEEP, SHORT_NAME, WHOLE_NAME, Reading, Request
from generator.tables.roster_columns import NAME_PARTS, WHOLE
from generator.tables.roster_crowds import crowded_rows
from generator.tables.roster_edges import pupils_among
from generator.tables.roster_others import ask_about_leavers, ask_about_staff, pass_over_staff
from generator.tables.roster_sections import ask_about_headings, divide_by_headings
from generator.tables.words import bare

AS_TYPED, GROUP = "print as typed", "seat"
_UNTICKED = ("", "-", "no", "n", "false", "0")


def cell_of(reading: Reading, row: Row, *roles: str) -> str:
    """The text of the row's first non-empty cell whose column has one of `roles`."""
    texts = (_text(row, column) for column, role in reading.roles.items() if role in roles)
    return next(filter(None, texts), "")


def _text(row: Row, column: int) -> str:
    """A fault in a cell matters only now that the cell is used."""
    cell = row.cells.get(column)
    if isinstance(cell, Cell) and cell.problem and cell.problem.severity == "error":
        Unreadable(cell.problem).refuse()
    if cell is None or (isinstance(cell, Cell) and cell.is_picture):
        return ""
    # A superscript beside a name is a note.
    return "".join(words for words, style in styled_runs(cell) if not style.rise)


def is_ticked(text: str) -> bool:
    return folded(text) not in _UNTICKED


def read_pupils(reading: Reading, request: Request) -> None:
    divide_by_headings(reading)
    seated = {row for row in reading.body if cell_of(reading, row, GROUP)}
    pass_over_staff(reading, request, seated)
    styles = _styles(reading)
    forms = {row: _forms(reading, row, styles) for row in reading.body}
    names = {row: each[0] for row, each in forms.items()}
    answers = {row: reading.answer(request, row) for row in names if names[row].sure}
    ticked = [row for row, answer in answers.items() if answer in (KEEP, WHOLE_NAME)]
    ticked += [row for row in answers if is_ticked(cell_of(reading, row, AS_TYPED))]
    sure = {*ticked, *seated}
    cells = {row: cell_of(reading, row, *WHOLE) for row in names if row not in sure}
    for row in crowded_rows(cells):
        message = "this line has several names"
        hint = "Put each student on a line of their own, and anyone else in brackets."
        reading.doubt("error", "roster", message, hint, row)
        reading.passed_over[row] = "several names"
        del names[row]
    reading.body = pupils_among(reading, names, sure)
    sharing = Counter(names[row].sure for row in reading.body)
    for row in reading.body:
        reading.names[row] = _printed(reading, request, row, names[row], sharing[names[row].sure])
        _look_for_half_a_name(reading, row, styles)
    ask_about_staff(reading, sure)
    ask_about_leavers(reading, sure)
    ask_about_headings(reading)
    _tell_apart(reading, forms)


def _styles(reading: Reading) -> dict[int, Style]:
    """Each name column's style, best first: "Preferred surname" wins over "Legal surname"."""
    headings = {n: bare(reading.heading(n)) for n, r in reading.roles.items() if r in NAME_PARTS}
    ranks = {n: ("pref" not in h, "name" not in h, h == "name") for n, h in headings.items()}
    styles = {}
    for column in sorted(ranks, key=ranks.__getitem__):
        style, role = style_of(reading.texts(column)), reading.roles[column]
        words = style.words if role in WHOLE else 1
        styles[column] = style._replace(words=words, is_surname_first=role == "surname-first")
    return styles


def _forms(reading: Reading, row: Row, styles: dict[int, Style]) -> list[Name]:
    """The name, and then longer forms of it, by which two pupils may be told apart."""
    found: dict[str, Name] = {}
    for column, style in styles.items():
        if (name := read_name(unguarded(_text(row, column)), style)).sure:
            found.setdefault(
                "name" if reading.roles[column] in WHOLE else reading.roles[column], name
            )
    parts = ("name", "first", "preferred", "middle", "last", "suffix")
    whole, first, preferred, middle, last, suffix = map(found.get, parts)
    if last and (particle := without_notes(cell_of(reading, row, "particle"))):
        last = _together(Name(particle, particle), last)
    if whole and not ((first or preferred) and last):
        # "Name" beside "Surname" is a first name.
        if last and not _holds(whole, last):
            first = whole
        elif first and not _holds(whole, first) and not preferred:
            last = whole
        else:
            first, preferred, last, suffix = whole, None, None, None
    # Such as "none" or "she/her".
    if preferred and first and preferred.sure.islower() and not first.sure.islower():
        preferred = None
    middle = None if middle and is_note(middle.sure) else middle
    legal = _together(first, middle, last, suffix)
    if preferred and last and preferred.sure.endswith(f" {last.sure}"):
        last = None
    elif preferred and first and _may_be_a_remark(preferred.sure, first.sure):
        preferred = first._replace(whole=preferred.whole)
    usual, longer = (_together(preferred or first, each, last, suffix) for each in (None, middle))
    return [usual, longer, legal, whole or Name()]


def _may_be_a_remark(preferred: str, first: str) -> bool:
    """A column that most leave empty invites remarks. A nickname is known, or starts alike."""
    word = preferred.split()[0]
    is_alike = bare(word)[:1] == bare(first)[:1] and word.isupper() <= first.isupper()
    return is_note(word) or not (is_called(word) or is_alike)


def _holds(whole: Name, part: Name) -> bool:
    return f" {part.sure} " in f" {whole.sure.replace(',', '')} "


def _together(*parts: Name | None) -> Name:
    fields = zip(*filter(None, parts), strict=True)
    return Name(*(" ".join(filter(None, texts)) for texts in fields))


def _printed(reading: Reading, request: Request, row: Row, name: Name, sharing: int) -> str:
    """`sharing` is how many pupils have this name."""
    answer, typed = reading.answer(request, row), cell_of(reading, row, *WHOLE)
    if answer == WHOLE_NAME or is_ticked(cell_of(reading, row, AS_TYPED)):
        is_as_typed = typed and answer != WHOLE_NAME and cell_of(reading, row, GROUP)
        return " ".join(without_notes(unguarded(typed)).split()) if is_as_typed else name.whole
    # An initial in a shared name is there to tell the two apart.
    if (
        sharing > 1
        and len(name.whole.replace(".", "")) == len(name.sure) + 2
        and answer != SHORT_NAME
    ):
        return name.whole
    if name.whole != name.sure and answer != SHORT_NAME:
        reading.doubt(
            "warning",
            "maybe-note",
            f"a word beside {quoted(name.sure)} may be a note, so it is not printed",
            'Put a note in brackets. For a name, put yes in a column called "Print as typed".',
            row,
            question="Some of this may be a note. Which is the name?",
            replies={name.sure: SHORT_NAME, name.whole: WHOLE_NAME},
        )
    # "Alex 2" and "Pupil 100" need their numbers, and "Kit Lee 504" does not.
    is_needed = sharing > 1 or " " not in name.sure if len(name.number) < 3 else sharing > 2
    return f"{name.sure} {name.number}" if 0 < len(name.number) < 4 and is_needed else name.sure


def _look_for_half_a_name(reading: Reading, row: Row, styles: dict[int, Style]) -> None:
    """Flags a name cut short by a note ("Hall*, Gus") or of unclear order ("Cruz Vega Ines")."""
    name = reading.names[row]
    for column, style in (pair for pair in styles.items() if reading.roles[pair[0]] in WHOLE):
        cell, note = row.text(column), note_in(row.text(column))
        is_all_cut = row is reading.body[0] and all(";" in text for text in reading.texts(column))
        if " " not in name and note and (is_all_cut or (style.words == 2 and "," in note)):
            message = (
                f"only {quoted(name)} is printed, since the rest of its line is taken for a note"
            )
            reading.doubt("warning", "half-name", message, "Put any note last, in brackets.", row)
        elif style.is_surname_first and "," not in cell and name.istitle() and name.count(" ") > 1:
            message = f"where the surname ends is a guess, so check {quoted(name)}"
            reading.doubt("notice", "surname", message, "If it is wrong, put a comma there.", row)


def _tell_apart(reading: Reading, forms: dict[Row, list[Name]]) -> None:
    alike = defaultdict(list)
    for row, name in reading.names.items():
        own_class = reading.sections.get(row) or cell_of(reading, row, "class")
        alike[folded(name), folded(own_class)].append(row)
    for twins in (rows for (name, _), rows in alike.items() if name and rows[1:]):
        for names in zip(*(forms[row] for row in twins), strict=True):
            if len({folded(name.sure) for name in names} - {""}) == len(twins):
                reading.names |= {row: name.sure for row, name in zip(twins, names, strict=True)}
                break
        else:
            message = f"{quoted(reading.names[twins[0]])} is also on line {twins[0].line}"
            hint = "If these are two students, add an initial to tell them apart."
            for row in twins[1:]:
                reading.doubt("notice", "same-name", message, hint, row)
