import re
from collections import Counter
from functools import cache

import pytest
import yaml
from PIL import ImageChops

from tests.support import ROOT, where

CONTENT = ROOT / "content" / "sheeple"
INKED = ("--only=board", "--only=categories", "--only=puns")
SHEETS = "--set=category-sheets=yes"


def data(name):
    return yaml.safe_load((CONTENT / name).read_text(encoding="utf-8"))


def categories():
    return [each for card in data("categories.yaml") for each in card["categories"]]


def test_the_whole_box(built):
    files = built("sheeple", "--paper", "letter").files
    assert {part: (file["pieces"], file["pages"]) for part, file in files.items()} == {
        "start-here": (1, 1),
        "categories": (108, 24),
        "puns": (42, 10),
        "board": (1, 4 + 1),
        "characters": (10, 1),
        "rulebook": (1, 8),
        "answer-sheets": (1, 2),
        "tuck-box": (1, 1),
    }


def test_the_tuck_box_is_optional_and_says_what_it_holds(built):
    run = built("sheeple", "--paper", "letter")
    assert run.files["tuck-box"]["optional"]
    words = " ".join(run.pdf("tuck-box").text().split())
    assert "108 category cards" in words and "42 pun cards" in words


def test_every_word_of_the_data_is_on_the_paper(built):
    run = built("sheeple", "--paper", "letter")
    cards, puns, board = (run.pdf(part).text() for part in ("categories", "puns", "board"))
    assert [each["text"] for each in categories() if each["text"] not in cards] == []
    assert [pun["text"] for pun in data("puns.yaml") if pun["text"] not in puns] == []
    events = [space["text"] for space in data("board.yaml")["spaces"] if "text" in space]
    assert [board.count(text) for text in events] == [1] * 12


def test_categories_read_at_arms_length(built):
    pdf = built("sheeple", "--paper", "letter").pdf("categories")
    pdf.letters = cache(pdf.letters)
    sizes = [pdf.find(each["text"], n // 27 * 2).size for n, each in enumerate(categories())]
    assert min(sizes) >= 13


def test_the_worked_example_follows_the_scoring_table(built):
    lists = [player["answers"] for player in data("rules.yaml")["example"]["players"]]
    holders = Counter(answer for answers in lists for answer in answers)
    totals = [sum({1: 0, 2: 2}.get(holders[answer], 1) for answer in answers) for answers in lists]
    assert (len(lists), {min(count, 3) for count in holders.values()}) == (4, {1, 2, 3})
    rulebook = built("sheeple", "--paper", "letter").pdf("rulebook").text()
    assert f"Total {' '.join(map(str, totals))}" in rulebook


def test_the_rulebook_counts_the_real_decks(built, shop):
    assert "108 category cards" in built("sheeple", "--paper", "letter").pdf("rulebook").text()
    words = shop.write("words.csv", "Category\nRocks\nMetals\nGases\nAcids\n")
    run = shop.build("--data", f"categories={words}", "--only", "rulebook", kit="sheeple")
    assert "2 category cards with 4 categories" in run.pdf("rulebook").text()


@pytest.mark.parametrize("options", [("--paper", "letter"), ("--large-print",)])
def test_every_quoted_page_holds_what_it_promises(built, options):
    pdf = built("sheeple", *options).pdf("rulebook")
    quoted = re.findall(r"\bpage (\d+)", pdf.text())
    in_the_rules = [
        "Children are lambs",
        "A solid dot",
        "What counts as a match?",
        "The Shepherd moves first",
        "A solid dot",
    ]
    on_the_back = [
        "Pick a category",
        "Write for 1 minute",
        "Read out and match",
        "The Shepherd moves first",
        "Pass the job on",
        "What counts as a match?",
        "In doubt? Vote.",
        "The end of the game",
    ]
    for page, words in zip(quoted, in_the_rules + on_the_back, strict=True):
        assert words in pdf.text(int(page) - 1)


def test_the_annotated_card_explains_only_what_is_on_it(built):
    whole = built("sheeple", "--paper", "letter").pdf("rulebook").text(2)
    assert re.search("A solid dot.*An example.*A ring.*as in Figure 1.*Figure 1. The board", whole)
    lambs = built("sheeple", "--only=rulebook", "--set=categories=lamb-friendly").pdf("rulebook")
    assert (len(lambs), "A solid dot" in lambs.text(), "A ring" in lambs.text()) == (8, True, False)


def test_one_run_reports_every_slip_at_its_line(shop):
    shop.copy("sheeple")
    pun = data("puns.yaml")[2]["text"]
    expected = {
        ("categories.yaml", shop.edit("categories.yaml", "dot: red", "dot: green"), "choice"),
        ("categories.yaml", shop.edit("categories.yaml", "example:", "exmaple:"), "unknown-key"),
        (
            "categories.yaml",
            shop.edit("categories.yaml", "Kitchen tools", "heavy  THINGS"),
            "duplicate",
        ),
        (
            "categories.yaml",
            shop.edit("categories.yaml", "Fabrics", "Very long words " * 12),
            "overflow",
        ),
        ("puns.yaml", shop.edit("puns.yaml", pun, "ༀ"), "missing-glyph"),
        ("puns.yaml", shop.edit("puns.yaml", "move: 5", "move: 0"), "rule"),
        ("board.yaml", shop.edit("board.yaml", "draw: puns", "draw: pnus"), "reference"),
    }
    assert {(*where(error), error["code"]) for error in shop.check().errors} == expected


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("categories", lambda cards: cards.pop(), "107 cards, and should have 108"),
        ("puns", lambda cards: cards.append({"text": "New", "move": 1}), "43 cards"),
        ("categories", lambda cards: cards[0]["categories"].pop(), "2 items, and needs 3"),
        (
            "categories",
            lambda cards: [c.update(dot="red") for c in cards[4]["categories"]],
            "no blue dot",
        ),
    ],
)
def test_an_incomplete_deck_is_refused(shop, name, change, said):
    change(cards := data(f"{name}.yaml"))
    shop.copy("sheeple").write(f"{name}.yaml", yaml.safe_dump(cards))
    assert said in shop.build("--only", name).error["message"]
    assert shop.output() == {}


@pytest.mark.parametrize("length", [8, 120])
def test_the_board_is_laid_out_for_any_length(shop, length):
    spaces = "spaces: [{at: 2, text: Learn to count, move: 2}, {at: 5, draw: puns}]"
    board = shop.write("b.yaml", f"start: A\nfinish: B\nlength: {length}\nvictory: 9\n{spaces}")
    run = shop.build("--data", f"board={board}", "--only", "board", kit="sheeple")
    assert (run.problems, run.files["board"]["pages"]) == ([], 4 + 1)
    assert set(range(1, length + 1)) <= set(map(int, re.findall(r"\d+", run.pdf("board").text())))


def test_a_board_takes_fewer_tiles_on_larger_paper(built):
    assert built("sheeple", "--only", "board", "--paper", "a3").files["board"]["pages"] == 2 + 1


def test_lamb_friendly_repacks_the_blue_ones(built):
    run = built("sheeple", "--only", "categories", "--set", "categories=lamb-friendly")
    blue = [each["text"] for each in categories() if each["dot"] == "blue"]
    text = run.pdf("categories").text()
    assert run.files["categories"]["pieces"] == -(-len(blue) // 3)
    assert all(each in text for each in blue)
    assert "Car makes" not in text


def test_a_class_of_28_sits_at_4_tables(built):
    run = built("sheeple", "--students", "28", "--paper", "letter")
    copies = {
        part: run.files[part]["copies"]
        for part in ("board", "characters", "categories", "answer-sheets")
    }
    assert copies == {"board": 4, "characters": 4, "categories": 1, "answer-sheets": 28}
    assert [
        run.files[part]["pages"] for part in ("scoring-cards", "lesson-plan", "start-here")
    ] == [4, 1, 1]
    assert "30" in run.pdf("board").text().split()
    assert "31" not in run.pdf("board").text().split()


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_class_of_28_takes_40_sheets_at_most(built, paper):
    run = built("sheeple", "--students", "28", "--paper", paper)
    assert run.problems == []
    assert len(run.pdf("print-everything")) <= 2 * 40
    sheets = re.search(r"takes (\d+) sheets", run.pdf("start-here").text())
    assert int(sheets[1]) <= 40
    assert [part for part, file in run.files.items() if file["optional"]] == ["answer-sheets"]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_tables_board_is_two_sheets(built, paper):
    board = built("sheeple", "--students", "28", "--paper", paper).pdf("board")
    assert len(board) == 2
    events = [space["text"] for space in data("short-board.yaml")["spaces"] if "text" in space]
    assert [text for text in events if text not in board.text()] == []
    assert "Glue sheet 2 over this tab" in board.text(0)


def test_a_long_track_in_class_gets_the_large_board(shop):
    board = shop.write("b.yaml", "start: A\nfinish: B\nlength: 60\nvictory: 9\nspaces: []")
    run = shop.build("--students=28", "--data", f"board={board}", "--only=board", kit="sheeple")
    assert (run.problems, run.files["board"]["pages"]) == ([], 4)


@pytest.mark.parametrize("board", ["full", "short"])
@pytest.mark.parametrize("options", [["--paper=a5"], ["--paper=letter", "--large-print"]])
def test_no_seam_cuts_the_boards_words(built, board, options):
    assert built("sheeple", "--only=board", f"--set=board={board}", *options).problems == []


def test_every_table_gets_the_whole_of_a_teachers_list(shop):
    topics = [f"Words that mean {number}" for number in range(100, 124)]
    words = shop.write("words.txt", "\n".join(topics))
    run = shop.build("--students=28", "--data", f"categories={words}", kit="sheeple")
    assert run.problems == []
    assert (run.files["categories"]["copies"], run.files["puns"]["copies"]) == (4, 1)
    assert "tuck-box" not in run.files
    everything = run.pdf("print-everything").text()
    assert min(everything.count(topic) for topic in topics) == 4
    assert run.pdf("scoring-cards").text().count("The whole set: 8 cards") == 4
    for part in ("start-here", "lesson-plan"):
        assert "every table gets your whole list" in run.pdf(part).text().lower()
    for part in ("lesson-plan", "scoring-cards", "rulebook"):
        assert "Match exact words" in run.pdf(part).text()
        assert "Meaning decides" not in run.pdf(part).text()
    assert run.files["rulebook"]["pages"] == 8


def test_two_classes_share_all_but_their_scoring_cards(built, two_periods):
    run = built("sheeple", "--roster", two_periods)
    own = [(file["class"], file["part"]) for file in run.json["files"] if file.get("class")]
    assert own == [("1", "scoring-cards"), ("2", "scoring-cards")]
    assert "Period 2" in run.pdf("scoring-cards").text(0)
    assert "Period 1 (6 students), Period 2 (9 students)" in run.pdf("start-here").text()


def test_the_games_own_deck_is_dealt_and_matched_by_meaning(built):
    run = built("sheeple", "--students", "28", "--paper", "letter")
    assert "Numbers C82 to C108" in run.pdf("scoring-cards").text(3)
    assert "Meaning decides" in run.pdf("lesson-plan").text()
    assert "exact word" not in run.pdf("print-everything").text()


def test_the_cards_suit_a_class_of_twelve_year_olds(built):
    run = built("sheeple", "--only", "categories", "--set", "categories=lamb-friendly")
    lambs = run.pdf("categories").text()
    assert "Countries in Africa" in lambs and "Laboratory equipment" in lambs
    whole = built("sheeple", "--paper", "letter")
    cards = whole.pdf("categories").text()
    rude = ["Long and thin", "Parts of the body", "Sticky stuff", "In the bathroom", "if invisible"]
    rude += ["goes up and down", "open and close", "ready for bed", "hotel room", "Yuck"]
    practice = data("rules.yaml")["example"]["category"]
    assert [words for words in [*rude, practice] if words in cards] == []
    assert len(re.findall(r"\bherd\b", whole.pdf("puns").text())) == 1


def test_a_class_hears_and_sees_the_rule_against_rude_answers(built):
    run = built("sheeple", "--students=28", "--only=lesson-plan", "--only=scoring-cards")
    assert "So is a rude one, or a classmate’s name.”" in run.pdf("lesson-plan").text()
    assert "a rude answer, or a classmate’s name" in run.pdf("scoring-cards").text(0)


def test_a_card_with_the_rulebooks_example_is_reported(shop):
    practice = data("rules.yaml")["example"]["category"]
    shop.copy("sheeple").edit("categories.yaml", "Kitchen tools", practice)
    (warning,) = shop.check("--only=categories").warnings
    assert "the rulebook prints answers" in warning["message"]


@pytest.mark.parametrize(
    ("students", "rounds", "minutes"), [(6, 6, 50), (28, 7, 55), (30, 8, 60), (10, 10, 70)]
)
def test_every_child_at_a_table_is_shepherd(built, students, rounds, minutes):
    parts = ("lesson-plan", "scoring-cards", "answer-sheets", "category-sheets")
    only = [f"--only={part}" for part in parts]
    run = built("sheeple", f"--students={students}", "--paper=letter", SHEETS, *only)
    assert run.problems == []
    plan, cards, answers, sheets = (run.pdf(part) for part in parts)
    assert max(map(int, re.findall(r"for (\d+) players", cards.text()))) == rounds
    assert f"Play {rounds} rounds" in plan.text() and f"{minutes} minutes, for" in plan.text()
    assert cards.text().count(f"{rounds - 1} {rounds} Total") == len(cards) == len(sheets)
    assert (len(answers), f"Round {rounds}" in answers.text()) == (2, True)
    assert all(str(rounds) in sheets.text(page).split() for page in range(len(sheets)))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_each_table_can_have_one_sheet_in_place_of_the_deck(built, paper):
    run = built("sheeple", "--students=28", "--paper", paper, SHEETS)
    sheets = run.pdf("category-sheets")
    assert (run.problems, len(sheets), run.files["categories"]["optional"]) == ([], 4, True)
    cards = {
        card["id"]: [each["text"] for each in card["categories"]]
        for card in data("categories.yaml")
    }
    dealt = []
    for page in range(4):
        text = sheets.text(page)
        assert f"Categories for table {page + 1}" in text
        whole = [number for number, texts in cards.items() if all(each in text for each in texts)]
        assert len(whole) == 8
        assert min(sheets.find(cards[number][0], page).size for number in whole) >= 13
        dealt += whole
    assert len(set(dealt)) == 32


def test_the_papers_agree_with_the_choice_of_sheets(built):
    run = built("sheeple", "--students=28", "--paper", "letter", SHEETS)
    start, everything = run.pdf("start-here").text(), run.pdf("print-everything").text()
    assert "takes 30 sheets" in start and "sheets replace the category cards" in start
    assert "Pun cards. Cut from mark to mark" in start and "and pun cards. Cut" not in start
    assert "its uncut category sheet" in run.pdf("lesson-plan").text()
    assert "A category sheet replaces" in run.pdf("rulebook").text()
    assert run.pdf("scoring-cards").text().count("from this round’s box") == 4
    assert everything.count("Categories for table") == 4
    assert "C108" not in everything and "share of each deck" not in everything
    usual = built("sheeple", "--students", "28", "--paper", "letter")
    assert "category-sheets" not in usual.files
    assert "category sheet" not in usual.pdf("print-everything").text().lower()


def test_every_tables_sheet_has_the_whole_of_a_teachers_list(shop):
    topics = [f"Words that mean {number}" for number in range(100, 113)]
    words = shop.write("words.txt", "\n".join(topics))
    options = ("--students=28", SHEETS, "--data", f"categories={words}", "--only=category-sheets")
    sheets = shop.build(*options, kit="sheeple").pdf("category-sheets")
    assert (len(sheets), {sheets.text().count(topic) for topic in topics}) == (4, {4})
    assert "Start again at 1" in sheets.text(0)


def test_sheets_without_a_class_are_a_notice(shop):
    run = shop.build(SHEETS, "--only=categories", "--only=category-sheets", kit="sheeple")
    assert [problem["severity"] for problem in run.problems] == ["notice"]
    assert not run.files["categories"]["optional"]


def test_the_rulebook_gives_the_house_rulings_on_answers(built):
    text = built("sheeple", "--paper", "letter").pdf("rulebook").text()
    rulings = ["Spelling never counts", "vote on whether it counts", "counts as two"]
    assert [ruling for ruling in rulings if ruling not in text] == []


def test_the_small_board_in_light_ink_is_two_fifths_at_most(built):
    color, light = (
        built("sheeple", "--only=board", "--set=board=short", "--ink", ink).pdf("board")
        for ink in ("color", "light")
    )
    assert light.ink(0) + light.ink(1) <= 0.4 * (color.ink(0) + color.ink(1))


@pytest.mark.parametrize(
    ("part", "pages"), [("board", range(4)), ("categories", [1]), ("puns", [1])]
)
def test_light_ink_is_two_fifths_at_most_and_bw_has_no_colour(built, part, pages):
    color = built("sheeple", "--paper", "letter").pdf(part)
    light, bw = (built("sheeple", *INKED, "--ink", ink).pdf(part) for ink in ("light", "bw"))
    assert sum(map(light.ink, pages)) <= 0.4 * sum(map(color.ink, pages))
    red, _, blue = bw.picture(pages[0]).split()
    assert ImageChops.difference(red, blue).getbbox() is None


def test_the_dots_differ_in_black_and_white(built):
    pdf = built("sheeple", *INKED, "--ink", "bw").pdf("categories")
    solid, ring = pdf.find("Islands"), pdf.find("Car makes, models, and companies")
    assert [pdf.pixel(word.left - 14, word.centre[1])[0] for word in (solid, ring)] == [0, 255]


def test_large_print(built):
    run = built("sheeple", "--large-print")
    assert run.pdf("categories").find("such as anvil").size >= 15.99
    assert run.pdf("puns").find(data("puns.yaml")[0]["text"]).size >= 15.99
    sizes = Counter(round(letter.size) for letter in run.pdf("rulebook").letters(4))
    assert sizes.most_common(1)[0][0] >= 16


@pytest.mark.parametrize("options", [[], ["--large-print"]])
def test_an_answer_sheet_is_one_leaf_with_room_to_write_on_small_paper(built, options):
    pdf = built("sheeple", "--only=answer-sheets", "--paper=a5", *options).pdf("answer-sheets")
    assert len(pdf) == 2
    assert pdf.find("Round 2").left - pdf.find("Round 1").left > 170


def test_the_booklet_takes_three_sheets(built):
    run = built("sheeple", "--only", "rulebook", "--booklet", "--paper", "letter")
    assert (run.problems, run.files["rulebook"]["pages"]) == ([], 6)


def test_a_large_print_booklet_has_the_worked_example_and_no_blank_page(built):
    run = built("sheeple", "--only", "rulebook", "--booklet", "--large-print", "--paper", "a4")
    assert run.problems == []
    pdf = run.pdf("rulebook")
    assert "Woolma scores 6: sand (1)" in pdf.text()
    for side in range(len(pdf)):
        middle = pdf.size(side)[0] / 2
        halves = Counter(letter.left < middle for letter in pdf.letters(side))
        # A ruled page has only its heading.
        assert min(halves[True], halves[False]) > 10


def test_the_characters_keep_to_a_print_shops_safe_zone(shop):
    assert shop.copy("sheeple").export("print-shop", "--only", "characters").problems == []
