"""Which row of a table names its columns. A row that could be either is kept as an entry."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from generator.maths.typed import is_sum
from generator.sources.rows import TITLE_ROWS, Row
from generator.sources.styled import is_bold
from generator.tables.reading import Request
from generator.tables.words import WORDS, bare, bare_set, forms

NUMBER = re.compile(r"[-+−$€£]?\d[\d.,]*\s?%?")
LANGUAGES = bare_set(WORDS["languages"])
_SURE, _LIKELY = bare_set(WORDS["sure"]), bare_set(WORDS["likely"]) | LANGUAGES
_SAMPLE = 200
# How many of a row's cells are known as headers.
Counting = Callable[[Sequence[str]], int]


def header_words(request: Request) -> Counting:
    sure = _SURE | bare_set(request.roles, *request.roles.values())

    def count(cells: Sequence[str]) -> int:
        # "Image, Image" is a word and its translation, and "title, the name of a book" a card.
        names = {exact if exact in sure else plain for exact, plain in map(forms, cells)}
        known = len(names & (sure | _LIKELY))
        wordy = [cell for cell in cells if _is_wordy(cell) and sure.isdisjoint(forms(cell))]
        is_card = any(len(cells) < 4 or (known == 1 and cell.endswith(".")) for cell in wordy)
        if (request.main and is_card) or (len(names) == 1 < len(cells) and request.main):
            return 0
        return known if known > 1 else len(names & sure)

    return count


def find_header(rows: Sequence[Row], count: Counting, request: Request) -> tuple[int | None, bool]:
    """The index of the header row, or None, and whether that answer is certain."""
    top = rows[:TITLE_ROWS]
    known, widest = [count(row.texts) for row in top], max(len(row.cells) for row in top)
    # A narrower row with a gap below it is a title, however many cells it has.
    titles = {a for a, b in pairwise(top) if len(a.cells) < len(b.cells) and b.line > a.line + 1}
    wide = next((n for n, r in enumerate(top) if 2 * len(r.cells) > widest and r not in titles), 0)
    # If both top rows are language names, they are entries in a list of languages, not a header.
    if top[1:] and all(LANGUAGES.issuperset(map(bare, row.texts)) for row in top[:2]):
        return None, False
    for index, row in enumerate(top):
        if known[index] and known[index] == max(known[: index + 3]):
            above = [each for each in top[wide:index] if len(each.cells) >= len(row.cells)]
            if _are_titles(above, row, known[index], request):
                # "name" beside "nombre" may be a word and its translation.
                is_half_known = known[index] < len(row.cells) == 2 and _is_lower_case(row)
                return index, not (is_half_known and request.main)
    needs_one = widest > 1 and not (request.main or request.is_roster or request.columns)
    is_header = widest > 1 and _stands_out(top[wide], rows[wide + 1 : _SAMPLE], request)
    return wide if needs_one or is_header else None, False


def _are_titles(above: Sequence[Row], header: Row, known: int, request: Request) -> bool:
    """Whether rows that are as wide as the header can lie above it, without being entries."""
    if not above or request.is_roster:
        return len(above) < 4 or known > 1
    if len(header.cells) > 1:
        return len(above) < 3 and known == len(header.cells) and not _is_lower_case(above[0])
    has_gap, texts = header.line > above[-1].line + 1, [row.texts[0] for row in above]
    are_titles = all(re.search(r"[\d:]", text) or (has_gap and " " in text) for text in texts)
    return len(above) < 4 and (are_titles or (has_gap and len(above) == 1))


def _is_lower_case(row: Row) -> bool:
    return all(text.islower() for text in row.texts)


def _is_wordy(text: str) -> bool:
    return len(text.split()) > 3 and text[-1] not in "?:)"


def has_few_kinds(texts: Sequence[str]) -> bool:
    return 2 * len(set(map(bare, texts))) <= len(texts)


def _stands_out(row: Row, body: Sequence[Row], request: Request) -> bool:
    """Whether the row is unlike those below it in a way that only a header would be."""
    columns = [(row.text(n), [each.text(n) for each in body if n in each.cells]) for n in row.cells]
    if not body or any(NUMBER.fullmatch(top) or top in below for top, below in columns):
        return False
    if request.main and any(is_sum(top) for top, _ in columns):
        return False
    # A word above a full column of numbers or short codes, as "Gender" is above F and M.
    if request.is_roster:
        full = [(top, below) for top, below in columns if len(below) == len(body) > 2]
        codes = r"\S*\d\S*|\w"
        return any(
            top == top.title() and top[2:].isalpha() and all(re.fullmatch(codes, c) for c in below)
            for top, below in full
        )
    if all(map(is_bold, row.cells.values())) and not all(map(is_bold, body[0].cells.values())):
        return True
    if any(len(top.split()) > 3 for top, _ in columns):
        return False
    is_capitalised = all(top[0].isupper() for top, _ in columns)
    has_kinds = any(
        top.isalpha() and top[2:] and below and has_few_kinds(below) for top, below in columns
    )
    # Flash cards have two columns. A wider table has a header as a rule.
    if len(columns) > 2 and (is_capitalised or has_kinds):
        return True
    return any(_is_unlike(top, below, is_capitalised) for top, below in columns if below)


def _is_unlike(top: str, below: list[str], is_capitalised: bool) -> bool:
    return (
        all(map(NUMBER.fullmatch, below))
        or (top.istitle() and top[2:].isalpha() and all(re.search(r"\b\d", text) for text in below))
        or (is_capitalised and all(text[0].islower() for text in below))
        or (top.islower() and len(below) > 1 and all(text[0].isupper() for text in below))
        or (top.isascii() and not any(re.search("[A-Za-z]", text) for text in below))
        or (" " not in top and len(below) > 1 and all(len(text.split()) > 2 for text in below))
    )
