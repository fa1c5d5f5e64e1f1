"""Which of a run of words are surely a name. Past a complete name, each must be a known one."""

import re
from itertools import takewhile
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from generator.tables.words import WORDS, is_in

# A marker in a list of words, where a bracket, a code or a line ended.
PAUSE = "\n"
_PARTICLES, _CODES = set(WORDS["roster"]["particles"]), set(WORDS["roster"]["codes"])
TITLES = frozenset(WORDS["roster"]["titles"])
LABELS = frozenset(WORDS["roster"]["labels"])
HONORIFICS = frozenset(WORDS["roster"]["honorifics"])
STAFF, PEOPLE = frozenset(WORDS["roster"]["staff"]), frozenset(WORDS["roster"]["people"])
HEADINGS = TITLES | LABELS | STAFF
_NO_NOTES = TITLES | LABELS | PEOPLE | _PARTICLES
_GIVEN, _SURNAMES = ["given-names"], ["surnames"]
_NAMES = [*_GIVEN, *_SURNAMES, "other-names"]
Case = Literal["initial", "title", "upper", "lower", "caseless", "odd"]


class Style(NamedTuple):
    """How a column writes its names."""

    # The fewest words that make a complete name: 1 or 2.
    words: int = 2
    has_commas: bool = True
    has_capitals: bool = True
    is_surname_first: bool = False
    # Most names have three words or more, so a further one is no surprise.
    is_long: bool = False


def spoken(words: list[str]) -> list[str]:
    return [word for word in words if word != PAUSE]


def case_of(word: str) -> Case:
    is_caseless = word == word.swapcase()
    if re.fullmatch(r"(\w\.)?\w\.?", word) and not is_caseless:
        return "initial"
    if not word[0].isalpha() or re.fullmatch(r"(\w\.){2,}\w\.?", word):
        return "odd"
    if is_caseless:
        return "caseless"
    return "upper" if word.isupper() else "lower" if word.islower() else "title"


def is_particle(word: str) -> bool:
    return word in _PARTICLES


def is_code(word: str) -> bool:
    """A school's code for a need. Case matters: "SEN" is one, but "Sen" is a surname."""
    return word.upper() in _CODES and not (word.istitle() and is_called(word))


def is_note(word: str) -> bool:
    """A code, or a word of the language that nobody is known to be called: Deaf, but not Date."""
    is_nameless = is_in("words", word) and not is_called(word)
    return is_code(word) or (is_nameless and word.lower() not in _NO_NOTES)


def _is_among(dictionaries: list[str], word: str) -> bool:
    """Half of a double name is enough."""
    return any(is_in(each, part) for each in dictionaries for part in word.split("-"))


def is_called(word: str) -> bool:
    """Whether anybody is known to be called so, however few."""
    return _is_among(_NAMES, word)


def is_plain_word(word: str) -> bool:
    """A word of the language that few people are called: Wheelchair, but not Smith."""
    return _is_among(["words"], word)


def is_known_name(word: str) -> bool:
    return is_particle(word) or (is_called(word) and not is_plain_word(word))


def is_first_name(word: str) -> bool:
    return _is_among(_GIVEN, word)


def first_names(words: list[str]) -> list[str]:
    """Where few have a middle name, the end of "Young, Isla K" is as likely to be a note."""

    def is_one(word: str) -> bool:
        if case_of(word) == "initial":
            return word.endswith(".")
        is_name = is_first_name(word) and word.upper() not in _CODES
        return is_name or is_particle(word) or case_of(word) == "caseless"

    return [*words[:1], *takewhile(is_one, words[1:])]


def is_person(text: str) -> bool:
    """A first name and a surname, and nothing else."""
    first, *rest = text.split() or [""]
    return bool(rest) and is_first_name(first) and all(map(is_known_name, rest))


def _is_surname(word: str) -> bool:
    is_word = case_of(word) != "initial" and not is_particle(word)
    return is_word and is_known_name(word) and not is_first_name(word)


def _may_follow(earlier: list[str], word: str, style: Style) -> bool:
    """A surname may end the name. So "Smith" may follow "Mary Jane", but not "Mary Reed"."""
    if style.words == 1 or style.is_long or not _is_surname(earlier[-1]) or is_particle(word):
        return is_known_name(word)
    # As in "VAN DAMME Chloé".
    is_in_capitals = is_particle(earlier[0].lower()) and all(map(str.isupper, earlier))
    is_surname_first = style.is_surname_first or is_in_capitals or all(map(_is_surname, earlier))
    is_due = is_surname_first and is_first_name(word)
    return is_known_name(word) and (is_due or _is_among(_SURNAMES, word))


def sure_words(words: list[str], style: Style) -> list[str]:
    named: list[str] = []
    end = 0
    for index, word in enumerate(words):
        if word == PAUSE:
            continue
        # A name in a script with no capitals is often one word.
        is_complete = sum(1 + (case_of(each) == "caseless") for each in named) >= style.words
        if is_complete:
            is_sure = not is_note(word) and _goes_on(words, index, named, style)
        else:
            is_sure = not _stands_in_for_a_name(words, index, style)
        if not is_sure:
            return _before_a_note(words[:end]) if named else sure_words(words[index + 1 :], style)
        if word not in _PARTICLES or index == len(words) - 1:
            named, end = [*named, word], index + 1
    return spoken(words)


def _stands_in_for_a_name(words: list[str], index: int, style: Style) -> bool:
    """Whether a note is where a first name or a surname should be, as in "Mia Diabetes"."""
    word, before, all_words = words[index], words[:index], spoken(words)
    if is_code(word):
        # "Lou SEN" is a name where every surname is in capitals.
        return len(all_words) > 1 and not (style.has_capitals and is_called(word))
    # A note is beside a name, which "Player Two" lacks. In "Erik ten Hag", a surname is promised.
    is_beside_a_name = not is_plain_word(all_words[0]) or any(map(is_known_name, all_words[1:]))
    if not is_beside_a_name or any(map(is_particle, [*before[-1:], word])):
        return False
    # "Glasses" is a rare surname, but not in "Fay glasses".
    is_lower = word.islower() and any(map(str.istitle, before))
    return is_note(word) or (is_lower and not is_known_name(word))


def _before_a_note(words: list[str]) -> list[str]:
    """Lower case or a plain word that runs up to a note is part of it: "Cara Nut Allergy"."""
    pieces = re.findall(r"[ -]?[^ -]+", " ".join(spoken(words)))
    while pieces[1:] and (
        (pieces[-1].islower() and not pieces[0].islower()) or is_plain_word(pieces[-1].strip())
    ):
        pieces.pop()
    return "".join(pieces).split()


def _goes_on(words: list[str], index: int, named: list[str], style: Style) -> bool:
    before, word, case = words[index - 1], words[index], case_of(words[index])
    cases = [each for each in map(case_of, named) if each != "initial"]
    if before == PAUSE or re.search(r"[a-z]{3}\.$", before):
        return False
    # A particle or an initial leads to a name. Last of all, as in "Eli Fox EL", it may be a code.
    is_last = not spoken(words[index + 1 :])
    if case == "initial":
        return not (is_last and word.isalpha() and _is_surname(before) and len(named) > 1)
    leads = {before.lower()} if is_last else {before.lower(), word.lower()}
    if word in _PARTICLES or (case == "upper" and _PARTICLES & leads):
        return True
    if cases == ["caseless"] and len(named) < style.words:
        # Three Chinese or Korean characters are a whole name as a rule.
        is_whole = len(before) > 2 and east_asian_width(before[0]) == "W"
        return case == "caseless" and (not is_whole or is_known_name(word))
    if is_particle(before) and case == "title" and not is_plain_word(word):
        return True
    # With a capital, as in "Noah St John", it may be a surname, so a known name must follow.
    if is_particle(before.lower().rstrip(".")) and case == "title" and is_known_name(word):
        return True
    # In "Jo Li Young Carer", the word that gives the note away comes last.
    rest = (n for n in range(index, len(words)) if words[n] != PAUSE and case_of(words[n]) == case)
    if not all(_may_follow(spoken(words[:n]), words[n], style) for n in rest):
        return False
    # After "Eli FOX", a few more capitals are likelier an abbreviation than a second surname.
    is_abbreviation = case == "upper" and len(word) < 4 and "title" in cases
    # In a list that is all in lower case, nothing sets a third name apart from a note.
    is_unmarked = case == "lower" and len(named) > 1
    return case == "title" or ([case] == cases[-1:] and not (is_abbreviation or is_unmarked))


def is_given_name(word: str, family: list[str], style: Style) -> bool:
    """Whether the word after a comma is a first name, as in "Kim, Jo" and not "Fay Gill, SEN"."""
    case, family_case = case_of(word), case_of(family[-1])
    is_alike = case in ("title", "caseless", "initial", family_case) or len(word) < 3
    is_surname = all(each.lower() in _PARTICLES for each in family[:-1])
    is_surname |= style.has_commas or style.is_surname_first or family_case == "upper" != case
    return is_alike and is_surname and not is_note(word)


def turned(words: list[str]) -> list[str]:
    """Moves the surname last, in "Smith Mary Jane", "van der Berg Anna" or "CRUZ VEGA Ines"."""
    cases = list(map(case_of, words))
    end = next((n for n, word in enumerate(words[:-1], 1) if word.lower() not in _PARTICLES), 1)
    # As in "Garcia Lopez Juan".
    end += bool(words[end + 1 :]) and _is_surname(words[end]) and is_first_name(words[end + 1])
    end = cases.index("title") if cases[:1] == ["upper"] and "title" in cases else end
    return [*words[end:], *words[:end]]
