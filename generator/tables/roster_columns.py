"""Which columns of a roster hold which part of a name, or a class, a role or a seat."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, islice

from generator.tables.header import Counting, has_few_kinds
from generator.tables.name_words import (
    Style,
    case_of,
    is_code,
    is_first_name,
    is_person,
    is_plain_word,
)
from generator.tables.names import read_name
from generator.tables.reading import UNUSED, Reading, Request
from generator.tables.words import WORDS, bare, bare_set

_WORDS = WORDS["roster"]
ROLES: dict[str, list[str]] = _WORDS["roles"]
WHOLE = ("name", "surname-first")
NAME_PARTS = (*WHOLE, "first", "preferred", "middle", "particle", "last", "suffix")
_PEOPLE, _FILLERS, _NUMBERS, _WEAK = (
    bare_set(_WORDS[n]) for n in ("people", "fillers", "numbers", "weak")
)
_HALVES = {"first", "last"}
_MOST_COMPARED = 4
_FIRST, _MIDDLE, _LAST = (
    f"(({'|'.join(bare_set(ROLES[r]))})s?)" for r in ("first", "middle", "last")
)
# Headers that name several parts, such as "Surname, Forename".
_SEVERAL = {
    "name": f"(name)?{_FIRST}{_MIDDLE}?{_LAST}",
    "surname-first": f"(name)?{_LAST}{_FIRST}{_MIDDLE}?",
}


@lru_cache(maxsize=1024)
def _stem(header: str) -> str:
    """Without the words that say whose name it is, and without plurals."""
    words = re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])|['’]s|\(s\)|/a\b", " ", header))
    spare = "|".join(_PEOPLE | _FILLERS)
    rest = [bare(word) for word in words if not re.fullmatch(rf"({spare})s?", bare(word))]
    # "Pupil I" is a pupil, though "i" may join two words.
    rest = rest or [bare(word) for word in words[1:][-1:] if len(word) == 1]
    stem = re.sub(rf"^({'|'.join(_PEOPLE)})s?(?=...)", "", "".join(rest))
    return stem or "name" * any(bare(word).removesuffix("s") in _PEOPLE for word in words)


def role_of(header: str, roles: Mapping[str, Sequence[str]]) -> str:
    """Empty for any other column, such as "Last login" or "Parent's first name"."""
    stem = _stem(header[:100])
    for role, headers in roles.items():
        ending = "s?" if role in NAME_PARTS else f"(s|#|{'|'.join(_NUMBERS)})?"
        if stem and any(
            re.fullmatch(re.escape(_stem(h)) + ending, stem) for h in headers or [role]
        ):
            return role
    return next((role for role, pattern in _SEVERAL.items() if re.fullmatch(pattern, stem)), "")


def roster_header_words(request: Request) -> Counting:
    def count(cells: Sequence[str]) -> int:
        known = {cell: role for cell in cells if (role := role_of(cell, request.roles))}
        names = [cell for cell, role in known.items() if role in (*WHOLE, *_HALVES, "preferred")]
        # In "Child,Amy", Child is a surname.
        weak = _WEAK | _PEOPLE if len(cells) == 2 and is_first_name(cells[1]) else _WEAK
        is_weak = len(known) == 1 < len(cells) and bare(next(iter(known))) in weak
        return len(known) if names and not is_weak else 0

    return count


def assign_roles(reading: Reading, request: Request) -> None:
    """Adds to the roles that a person has chosen."""
    roles, chosen = reading.roles, set(reading.roles.values())
    taken = chosen | set(NAME_PARTS if chosen & set(WHOLE) else WHOLE * bool(chosen & _HALVES))
    found = {n: role_of(reading.heading(n), request.roles) for n in reading.columns}
    found = {n: role for n, role in found.items() if role and n not in roles and role not in taken}
    named = {n for n, role in found.items() if role in NAME_PARTS}
    # "Student" may head the pupils' numbers, and a hidden name is not one to print.
    doubtful = {n for n in named if found[n] in WHOLE and not _names_in(reading, n)}
    doubtful |= named.intersection(reading.table.hidden_columns)
    roles |= {n: role for n, role in found.items() if n not in doubtful or doubtful == named}
    parts = set(roles.values()) & {*WHOLE, *_HALVES, "preferred"}
    if not parts or (reading.header is None and parts < _HALVES):
        _guess_names(reading, parts)
    elif parts == {"last"} and not chosen:
        message = "no column of first names is known, so students are printed by surname alone"
        reading.doubt("warning", "header", message, "Choose it with --column first=N.")
    leading = sorted(n for n in roles if roles[n] in (*WHOLE, "first"))
    for one, two in combinations(leading[:_MOST_COMPARED], 2):
        is_headed_alike = bare(reading.heading(one)) == bare(reading.heading(two))
        if roles[one] == roles[two] and (is_headed_alike or roles[one] in chosen):
            _refuse_two_lists(reading, one, two)


def _refuse_two_lists(reading: Reading, one: int, two: int) -> None:
    """Names side by side may be more pupils or their partners. Parents share their surnames."""
    pairs = [(row.text(one).lower(), row.text(two).lower()) for row in reading.sample]
    pairs = [(a, b) for a, b in pairs if a and b]
    apart = sum(set(re.findall(r"\w+", a)).isdisjoint(re.findall(r"\w+", b)) for a, b in pairs)
    if 2 * apart > len(pairs):
        role = reading.roles[one]
        reading.doubt(
            "error",
            "two-lists",
            f"columns {one} and {two} both hold names",
            f"If all are students, put them in one column. If not, choose with --column {role}=N.",
            question="Two columns hold names. If all are students, put them in one column. Or use:",
            replies={f"Only column {a}": {a: role, b: UNUSED} for a, b in [(one, two), (two, one)]},
        )


def _names_in(reading: Reading, column: int) -> list[str]:
    """The names in the column, or [] unless most of its cells are names."""
    names = [name for text in reading.texts(column) if (name := read_name(text, Style()).sure)]
    return names if 2 * len(names) > len(reading.sample) else []


def _likely_columns(reading: Reading) -> Iterator[tuple[int, list[str]]]:
    """Columns that probably hold names: varied values in consistent case, unlike notes."""
    cases: set[str] = set()
    for column in reading.columns:
        names = _names_in(reading, column)
        if not names or column in (*reading.roles, *reading.table.hidden_columns):
            continue
        own = [case_of(name.split()[-1]) for name in names]
        has_notes = sum(map(is_code, names)) > (set(own) == {"upper"})
        has_notes |= bool(cases) and _are_remarks(names)
        is_unlike = cases and "lower" not in cases and 4 * own.count("lower") > len(own)
        is_a_kind = max(map(len, names)) < 2 or (names[2:] and has_few_kinds(reading.texts(column)))
        if len(reading.columns) == 1 or not (has_notes or is_unlike or is_a_kind):
            cases.update(own)
            yield column, names


def _are_remarks(cells: list[str]) -> bool:
    """Whether cells are notes: most hold an everyday word, or one is a phrase like "Extra Time"."""
    plain = [cell for cell in cells if any(map(is_plain_word, cell.split()))]
    return 2 * len(plain) > len(cells) or any(" " in cell for cell in plain)


def _holds_people(reading: Reading, column: int) -> bool:
    """Whole names, and too many different ones to be the pupils' teachers."""
    names = [read_name(text, Style()).sure for text in reading.texts(column)]
    people = sum(" " in name and is_first_name(name.split()[0]) for name in names)
    is_shown = column not in reading.table.hidden_columns
    return is_shown and 2 * people > len(names) > 1 and not has_few_kinds(names)


def _are_whole(names: list[str]) -> bool:
    """Unlike double surnames, nearly all start with a first name. They may be the parents'."""
    return 5 * sum(map(is_person, names)) > 4 * len(names)


def _guess_names(reading: Reading, chosen: set[str]) -> None:
    """The one column of whole names, or the two that make them."""
    found = dict(islice(_likely_columns(reading), 2))
    one, names = next(iter(found.items()), (0, []))
    if chosen:
        reading.roles |= dict(zip(found, _HALVES - chosen, strict=False))
    elif not found:
        message = "no column of the roster is called Name, First name or Last name, or holds names"
        reading.doubt("error", "header", message, "Choose one with --column name=N.")
    elif (
        len(found) == 1
        or _are_whole(found[max(found)])
        or 3 * sum(" " in name for name in names) > 2 * len(names)
    ):
        reading.roles[one] = "name"
        if two := next((n for n in reading.columns if n != one and _holds_people(reading, n)), 0):
            _refuse_two_lists(reading, one, two)
    else:
        (one, (first, *_)), (two, (last, *_)) = found.items()
        usual, swapped = {one: "first", two: "last"}, {one: "last", two: "first"}
        reading.roles |= usual
        reading.doubt(
            "notice",
            "name-order",
            f'with no header to go by, the first name is read as "{first} {last}"',
            f"If the surname comes first, swap them with --column last={one} --column first={two}.",
            question="Which way round are the names?",
            replies={f"{first} {last}": usual, f"{last} {first}": swapped},
        )
