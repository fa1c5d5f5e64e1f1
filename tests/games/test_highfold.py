import csv
import shutil
from collections import Counter

import pytest

from tests.support import ROOT, Workshop

HIGHFOLD = ROOT / "examples" / "highfold"


def rows(name):
    with (HIGHFOLD / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    run = Workshop(tmp_path_factory.mktemp("highfold")).build(kit=HIGHFOLD)
    assert (run.code, run.problems) == (0, []), run.stderr
    return run


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """A booklet edition, from a copy in which some numbers are changed."""
    shop = Workshop(tmp_path_factory.mktemp("highfold"))
    shutil.copytree(HIGHFOLD, shop.kit)
    shop.edit("game.yaml", "rounds: 9", "rounds: 6")
    shop.edit("game.yaml", "home_stars: 2", "home_stars: 5")
    shop.edit("tiles.csv", "coin,4", "coin,7")
    run = shop.build("--set=language=de", "--paper=a4", "--booklet")
    assert (run.code, run.problems) == (0, []), run.stderr
    return run


def test_it_has_every_piece_and_no_python(english):
    decks = {"cards": 48, "tiles": 40, "tokens": 65, "bell": 1, "mats": 4}
    assert {part: english.files[part]["pieces"] for part in decks} == decks
    pages = {"rules": 4, "board": 5, "box": 1}
    assert {part: english.files[part]["pages"] for part in pages} == pages
    assert list(HIGHFOLD.rglob("*.py")) == []


def test_the_rules_agree_with_the_pieces(english):
    rules = english.pdf("rules").text()
    for phrase in ("48 cards", "40 land tiles", "52 goods", "12 flags", "9 rounds", "4 + 2 = 6"):
        assert phrase in rules
    assert [
        c["name"] for c in rows("cards.csv") if f"{c['name']} ×{c['copies']}" not in rules
    ] == []
    assert "48 cards" in english.pdf("box").text()


def test_a_changed_number_reaches_the_rules_the_mats_and_the_board(english, german):
    rules = german.pdf("rules").text()
    for phrase in ("6 Runden", "43 Landplättchen", "4 + 5 = 9"):
        assert phrase in rules
    assert "+5" in german.pdf("mats").text()
    assert "9" in english.pdf("board").text().split()
    assert "9" not in german.pdf("board").text().split()


def test_the_german_edition_is_all_german(german):
    cards = german.pdf("cards").text()
    for card in rows("cards.csv"):
        assert card["name_de"].upper() in cards.upper()
        assert card["flavor"] not in cards
    assert "„Kein Stein hat die falsche Form.“" in cards
    assert "Originalgröße" in cards
    for part in german.files:
        words = set(german.pdf(part).text().lower().split())
        assert words & {"the", "and", "your", "sheet", "glue", "cut", "print"} == set(), part


def test_the_booklet_fills_two_sheets(german):
    assert german.files["rules"]["pages"] == 4


def test_the_frames_starter_has_no_problems(shop):
    run = shop.check(kit=ROOT / "templates" / "frames" / "starter")
    assert (run.code, run.problems) == (0, [])


@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("de", "a4")])
def test_large_print_fills_its_pages_and_its_booklet(shop, language, paper):
    options = ("--only=rules", "--large-print", f"--set=language={language}", f"--paper={paper}")
    loose = shop.build(*options, kit=HIGHFOLD).pdf("rules")
    assert min(len(loose.text(page)) for page in range(len(loose) - 1)) > 450
    run = shop.build(*options, "--booklet", kit=HIGHFOLD)
    assert (run.problems, run.files["rules"]["pages"]) == ([], 6)
    booklet = run.pdf("rules")
    fold = booklet.size()[0] / 2
    for side in range(1, len(booklet)):
        halves = Counter(c.left < fold for c in booklet.letters(side))
        assert min(halves[True], halves[False]) > 150


def test_the_large_print_board_still_fits_the_tiles(english, shop):
    usual = english.pdf("board")
    large = shop.build("--only=board", "--large-print", kit=HIGHFOLD).pdf("board")
    assert len(large) == len(usual)
    assert large.find("HIGHFOLD").size == pytest.approx(usual.find("HIGHFOLD").size)
    assert min(large.find("outer ring", 1).size, large.find("JUNE", 2).size) >= 15.99
