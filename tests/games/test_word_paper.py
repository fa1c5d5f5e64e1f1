"""The word games' sheets and slides, solved from their PDFs and marked with the printed key."""

import re
from itertools import pairwise, takewhile

import pypdfium2.raw as raw
import pytest

from tests.games.test_word_games import KIT, THIRTY_WORDS, written
from tests.support import MM, Workshop

SHEETS = ["study-list", "match-up", "gap-fill", "test", "crossword", "word-search"]
TERMS = (
    "feudalism fief vassal serf manor knight chivalry tithe guild apprentice charter shire reeve"
    " fallow fleece moat keep siege monastery pilgrim"
).split()
# The mark in a clue or a sentence says which term it belongs to.
ROWS = [
    (term, f"Something that goes by the mark d{n:02} in this list", f"We saw the {term} s{n:02}.")
    for n, term in enumerate(TERMS)
]
WORDS = ["cat", "dog", "pig", "cow", "bus", "fish", "hat", "sun", "apple"]
PICTURES = dict(zip(WORDS, "🐱🐶🐷🐮🚌🐟🎩🌞🍎", strict=True))


def build(shop, rows, parts, *options, header=("Term", "Definition", "Example")):
    path = written(shop.folder, rows, header[: len(rows[0])])
    only = [f"--only={part}" for part in parts]
    return shop.build("--data", f"words={path}", *only, *options, kit=KIT)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    shop = Workshop(tmp_path_factory.mktemp("paper"))
    run = build(shop, ROWS, [*SHEETS, "bingo", "quiz"], "--students=4", "--set=word-search=hard")
    assert run.problems == []
    return run


def sides(pdf):
    return [n for n in range(len(pdf)) if pdf.text(n)]


def marked(text):
    return [TERMS[int(n)] for n in re.findall(r"\b[ds](\d\d)\b", text)]


def key_to(run, name, count):
    text = run.pdf("answer-key").text().partition(name)[2]
    return dict(re.findall(r"(\d+) (\w+)", text)[:count])


def matched(text):
    """The right letter for each number of a match-up."""
    lines = re.findall(r"(\d+) (\w+) ([A-Z])\. Something[^.]*?d(\d\d)", text)
    letters = {TERMS[int(mark)]: letter for _, _, letter, mark in lines}
    return {number: letters[term] for number, term, _, _ in lines}


def boxes(pdf, page=0):
    """Each drawn path's left, top, width and height."""
    sheet, found = pdf.document[page], []
    for path in sheet.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = path.get_bounds()
        found.append((left, sheet.get_height() - top, right - left, top - bottom))
    return found


def squared(letters, step):
    """Letters by their column and row."""
    left, top = min(each.centre[0] for each in letters), min(each.top for each in letters)
    return {
        (round((each.centre[0] - left) / step), round((each.top - top) / step)): each.text
        for each in letters
    }


def solved_grid(run, name, square):
    """The key's small letters below that heading."""
    key = run.pdf("answer-key")
    letters = key.letters(key.page_of(name) - 1)
    rest = letters["".join(each.text for each in letters).index(name.replace(" ", "")) :]
    rest = rest[len(name.replace(" ", "")) :]
    return squared(list(takewhile(lambda each: each.size == rest[0].size, rest)), square)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_twenty_terms_take_one_side(printed, shop, paper):
    run = printed
    if paper == "a4":
        run = build(shop, ROWS, SHEETS, "--students=4", "--paper=a4", "--ink=bw")
    for part in SHEETS:
        pdf = run.pdf(part)
        assert len(sides(pdf)) == (2 if part == "test" else 1)
        assert all("Name" in pdf.text(n) for n in sides(pdf))
        assert run.files[part]["sheets"] == 4


@pytest.mark.parametrize("part", ["match-up", "gap-fill", "test"])
def test_there_is_room_to_write(printed, part):
    numbers = [word for word in printed.pdf(part).words() if word.text.isdigit() and word.left < 70]
    assert len(numbers) == 20
    assert all(below.bottom - above.bottom >= 8 * MM for above, below in pairwise(numbers))


def test_the_study_list_folds_between_terms_and_definitions(printed):
    pdf = printed.pdf("study-list")
    middle = pdf.size()[0] / 2
    assert marked(pdf.text()) == TERMS
    assert all(pdf.find(term).right < middle for term in TERMS)
    assert all(word.left > middle for word in pdf.words() if word.text == "Something")


class TestKeys:
    def test_match_up(self, printed):
        answers = matched(printed.pdf("match-up").text())
        assert len(answers) == 20
        assert answers == key_to(printed, "Match-up", 20)

    def test_gap_fill(self, printed):
        bank, _, sentences = printed.pdf("gap-fill").text().partition(" 1 We saw")
        assert bank.split()[-20:] == sorted(TERMS)
        assert not set(sentences.split()) & set(TERMS)
        assert marked(sentences) == list(key_to(printed, "Gap-fill", 20).values())

    @pytest.mark.parametrize("version", "AB")
    def test_both_tests(self, printed, version):
        pdf = printed.pdf("test")
        text = pdf.text(pdf.page_of(f"Test {version}") - 1)
        first, second, third = re.split("Draw a ring|Write the answer", text)
        answers = matched(first)
        pattern = r"(\d+) Something.*?d(\d\d).*?A\. (\w+) B\. (\w+) C\. (\w+) D\. (\w+)"
        for number, mark, *choices in re.findall(pattern, second):
            answers[number] = "ABCD"[choices.index(TERMS[int(mark)])]
        answers |= zip(re.findall(r"(\d+) Something", third), marked(third), strict=True)
        assert len(answers) == 20
        assert answers == key_to(printed, f"Test {version}", 20)

    def test_crossword(self, printed):
        pdf = printed.pdf("crossword")
        top, bottom = pdf.find("Solve").bottom, pdf.find("Across").top
        squares = [box for box in boxes(pdf) if top < box[1] < bottom]
        # A blocked gap is smaller than a square.
        squares = [box for box in squares if box[2] > max(each[2] for each in squares) - 1]
        lefts = sorted({round(box[0], 1) for box in squares})
        step, first_row = lefts[1] - lefts[0], min(box[1] for box in squares)
        assert step >= 6.5 * MM

        def square(x, y):
            return round((x - lefts[0]) / step), round((y - first_row) / step)

        inside = [word for word in pdf.words() if top < word.top < bottom - 5]
        starts = {word.text: square(word.left, word.top) for word in inside}
        assert all(number.isdigit() for number in starts)
        filled = {}
        for down, clues in enumerate(pdf.text().partition("Across")[2].split("Down")):
            for number, mark, length in re.findall(r"(\d+)\. .*?d(\d\d).*?\((\d+)\)", clues):
                (x, y), term = starts[number], TERMS[int(mark)].upper()
                assert len(term) == int(length)
                for n, letter in enumerate(term):
                    assert filled.setdefault((x + n * (1 - down), y + n * down), letter) == letter
        assert set(filled) == {square(*box[:2]) for box in squares}
        assert filled == solved_grid(printed, "Crossword", 11)

    def test_word_search(self, printed):
        pdf = printed.pdf("word-search")
        top, bottom = pdf.find("Words run any way").bottom, pdf.find("apprentice").top
        letters = [each for each in pdf.letters() if top + 8 < each.top < bottom - 8]
        side = round(len(letters) ** 0.5)
        grid = squared(letters, (letters[-1].centre[0] - letters[0].centre[0]) / (side - 1))
        assert grid == solved_grid(printed, "Word search", 13)
        ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        for term in TERMS:
            assert term in pdf.text()
            runs = (
                "".join(grid.get((x + n * across, y + n * down), "") for n in range(len(term)))
                for x, y in grid
                for across, down in ways
            )
            assert list(runs).count(term.upper()) == 1


def test_no_answer_is_on_a_pupils_crossword(printed):
    letters = "".join(printed.pdf("crossword").text().lower().split())
    assert not [term for term in TERMS if term in letters]


def test_bingo_slides_follow_the_call_sheet_clue_then_answer(printed):
    slides, order = printed.pdf("bingo-slides"), marked(printed.pdf("call-sheet").text())
    assert (len(slides), marked(slides.text(0))) == (41, [])
    for n, term in enumerate(order):
        clue, answer = slides.text(2 * n + 1), slides.text(2 * n + 2)
        assert (marked(clue), term in clue, answer) == ([term], False, f"{clue} {term}")
    assert slides.find("Something", 1).size >= 48


def test_quiz_slides_ask_the_cards_and_then_fill_in_the_keys_choice(printed):
    slides, key = printed.pdf("quiz-slides"), printed.pdf("answer-key").text()
    assert marked(slides.text())[::2] == marked(printed.pdf("quiz").text())
    for n in (1, 2, 20):
        (term,) = marked(text := slides.text(2 * n - 1))
        choices = dict(re.findall(r"\b([A-D]) ?([a-z]+)", text.partition("list")[2]))
        spot = list(choices.values()).index(term)
        assert f"{n} {'ABCD'[spot]} {term}" in key
        for page, expected in ((2 * n - 1, []), (2 * n, [spot])):
            picture = slides.picture(page, 0.25)
            corners = [(112, 92), (226, 92), (112, 120), (226, 120)]
            assert [k for k, at in enumerate(corners) if picture.getpixel(at)[0] < 128] == expected


def test_picture_bingo_has_no_words_and_names_what_it_leaves_out(shop):
    rows = [(word, f"meaning {n}", PICTURES[word]) for n, word in enumerate(WORDS)]
    rows += [("kitten", "a young one", "🐱"), ("idea", "a thought", "")]
    header = ("Term", "Definition", "Picture")
    run = build(shop, rows, ["bingo"], "--students=2", "--set=answers=pictures", header=header)
    cards, slides = run.pdf("bingo").text(), run.pdf("bingo-slides")
    assert not [word for word, _, _ in rows if re.search(rf"\b{word}\b", cards)]
    assert all(cards.count(picture) == 2 for picture in PICTURES.values())
    calls, twins, others = run.pdf("call-sheet").text().split("Not in this game")
    said = re.findall(r"\d ([a-z]+) ([^\x00-\x7f])", calls)
    assert len(said) == 9
    assert ("kitten" in twins) != ("kitten" in dict(said))
    assert "idea" in others
    for n, (word, picture) in enumerate(said):
        assert picture == PICTURES.get(word, "🐱")
        assert slides.text(2 * n + 1).endswith(word)
        assert slides.text(2 * n + 2).endswith(f"{word} {picture}")


def test_a_roster_names_the_tests_and_an_article_stays_in_the_clue(shop):
    roster = shop.folder / "class.txt"
    roster.write_text(
        "Ada Lee\nBen Smith\nCy Wolfeschlegelsteinhausen-Featherstonehaugh", encoding="utf-8"
    )
    rows = [("el gato", "cat"), ("la rata", "rat"), ("el toro", "bull"), ("oso polar", "ice bear")]
    run = build(shop, rows, ["test", "crossword"], "--roster", roster)
    names = re.findall(r"Test ([AB]) Word games Name (\w+)", run.pdf("test").text())
    assert names == [("A", "Ada"), ("B", "Ben"), ("A", "Cy")]
    assert "cat – el … (4)" in run.pdf("crossword").text()
    assert "ice bear (3, 5)" in run.pdf("crossword").text()
    start = run.pdf("start-here").text()
    assert "2 worksheets from 4 terms" in start
    assert not re.search("[Cc]ut|Play|0 games", start)


def test_the_rows_of_start_here_add_up_without_the_optional_sheets(shop):
    run = build(shop, ROWS[:8], [], "--students=2")
    needed, _, optional = run.pdf("start-here").text().partition("Worksheets, if you want them")
    rows = re.findall(r"\.pdf (?:One|Two).*? (\d+)(?= [A-Z])", needed.partition("Cut into")[2])
    assert f"on {sum(map(int, rows))} sheets" in needed
    assert "Bingo slides" in needed
    assert all(part.capitalize()[:4] in optional for part in SHEETS)


@pytest.mark.parametrize("options", [(), ("--large-print",)])
def test_the_longest_definitions_fit_as_answers(shop, options):
    rows = [
        (term, f"{THIRTY_WORDS} {THIRTY_WORDS}"[:237] + f" {term[0]}{n}")
        for n, term in enumerate(TERMS[:8])
    ]
    parts = ["bingo", "loop", "dominoes", "quiz", "test", "crossword"]
    run = build(shop, rows, parts, "--students=1", "--set=answers=definitions", *options)
    assert (run.errors, run.warnings) == ([], [])
    assert set(run.files) >= set(parts)


@pytest.mark.parametrize(
    ("clue", "options", "pages", "flip"),
    [("Short", (), 2, "long"), (THIRTY_WORDS, (), 4, None), ("Short", ("--large-print",), 4, None)],
)
def test_a_crosswords_clues_are_never_on_its_back(shop, clue, options, pages, flip):
    rows = [(term + end, f"{clue} d{term}{end}") for term in TERMS for end in ("on", "er")]
    made = build(shop, rows, ["crossword"], "--students=1", *options).files["crossword"]
    assert (made["pages"], made["flip"]) == (pages, flip)


def test_latex_is_sized_as_it_prints(shop):
    """Its cards are as small as those of the same sums when they are typed."""
    typed = [(f"1/{n} + 1/{n} + 1/{n} + 2/{n}", f"5/{n}") for n in range(11, 19)]
    latex = [
        [r"\(" + re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", cell) + r"\)" for cell in row]
        for row in typed
    ]
    runs = (build(shop, rows, ["bingo", "quiz"], "--students=4") for rows in (typed, latex))
    pages = [[run.files[part]["pages"] for part in ("bingo", "quiz")] for run in runs]
    assert pages == [[1, 1], [1, 1]]
