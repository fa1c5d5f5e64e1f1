import csv
import re
import shutil

import pytest
from PIL import ImageFilter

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


@pytest.fixture(scope="module", params=["en", "de"])
def book(request, tmp_path_factory):
    """The rulebook in reading order, and its language."""
    shop = Workshop(tmp_path_factory.mktemp("highfold"))
    run = shop.build("--only=rules", f"--set=language={request.param}", kit=HIGHFOLD)
    assert (run.code, run.problems) == (0, []), run.stderr
    return run.pdf("rules"), request.param


def test_it_has_every_piece_and_no_python(english):
    decks = {"cards": 48, "tiles": 40, "tokens": 65, "bell": 1, "mats": 4}
    assert {part: english.files[part]["pieces"] for part in decks} == decks
    pages = {"rules": 12, "board": 5, "box": 1}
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


def test_the_booklet_fills_three_sheets(german):
    assert german.files["rules"]["pages"] == 6


def test_the_book_has_twelve_pages_of_its_own_size_and_none_is_blank(book):
    pdf, _ = book
    assert len(pdf) == 12
    assert min(len(pdf.text(page)) for page in range(1, 12)) > 200
    # The cover's picture fills its page, so the solid part of the sheet is the page and its bleed.
    sheet = pdf.picture(0).convert("L").point(lambda grey: 255 * (grey < 250))
    left, top, right, bottom = sheet.filter(ImageFilter.MinFilter(5)).getbbox()
    bled = [(inches + 2 * 2 / 25.4) * 72 for inches in (5.25, 7.75)]
    assert [right - left + 4, bottom - top + 4] == pytest.approx(bled, abs=3)


def test_the_text_is_in_two_columns_with_hyphens_and_a_wider_margin_at_the_fold(book):
    pdf, language = book
    first, second, third = {
        "en": ("1. Lay a tile", "2. Take goods", "3. Buy a card"),
        "de": ("1. Plättchen legen", "2. Waren nehmen", "3. Karte kaufen"),
    }[language]
    assert pdf.find(first, 4).left < pdf.size()[0] / 2 < pdf.find(second, 4).left
    assert pdf.find(first, 4).left - pdf.find(third, 5).left == pytest.approx(4, abs=1.5)
    assert {"en": "vil-lage", "de": "Plätt-chen"}[language] in pdf.text(4)


def test_each_reference_names_the_right_page_or_figure(book):
    pdf, language = book
    references = {
        "en": {
            r"listed from page (\d+)": "After each name",
            r"at the end \(page (\d+)": "The game ends when",
            r"on your mat \(page (\d+)": "There is always a way up",
            r"the stars \(page (\d+)": "The first word says",
        },
        "de": {
            r"stehen ab Seite (\d+)": "Hinter dem Namen",
            r"Gebiets \(Seite (\d+)": "Das Spiel endet",
            r"zeigt \(Seite (\d+)": "Es gibt immer einen Weg",
            r"Sterne \(Seite (\d+)": "Das erste Wort sagt",
        },
    }[language]
    text = pdf.text()
    for reference, target in references.items():
        assert target in pdf.text(int(re.search(reference, text)[1]) - 1)
    figures = {
        "en": ("nothing (figure 2)", "Figure 2. You lay", "(figure 3)", "Figure 3. The Bears"),
        "de": ("nichts (Bild 2)", "Bild 2. Du legst", "(Bild 3)", "Bild 3. Familie Bär"),
    }[language]
    assert [words for words in figures if words not in text] == []


def test_the_footnote_is_at_the_foot_of_its_page(book):
    pdf, language = book
    note, last = {"en": ("buttons", "Pasture"), "de": ("Knöpfen", "Weide")}[language]
    assert pdf.find(note, 4).top > pdf.find(last, 4).top


def test_the_set_up_picture_has_a_label_for_each_step(book):
    pdf, language = book
    caption = pdf.find({"en": "Figure 1.", "de": "Bild 1."}[language], 3)
    labels = [c.text for c in pdf.letters(3) if c.top < caption.top - 5 and c.text.isdigit()]
    assert set("12345") <= set(labels)


def test_the_index_leads_to_every_card_and_to_the_marked_words(book):
    pdf, language = book
    index = pdf.text(10)
    for card in rows("cards.csv"):
        name = card["name_de" if language == "de" else "name"]
        page = int(re.search(rf"{name}, (?:\d+, )*(\d+)", index)[1])
        assert f"{name} ×{card['copies']}" in pdf.text(page - 1)
    entries = {
        "en": ("Barn, 6–7", "Bell, 4, 6", "Harvest, 6–10"),
        "de": ("Scheune, 6–7", "Glocke, 4, 6", "Ernte, 6–10"),
    }[language]
    assert [entry for entry in entries if entry not in index] == []


@pytest.mark.parametrize("ink", ["bw", "light"])
def test_the_book_keeps_its_pages_in_each_ink(shop, ink):
    run = shop.build("--only=rules", f"--ink={ink}", kit=HIGHFOLD)
    assert (run.problems, run.files["rules"]["pages"]) == ([], 12)


def test_the_frames_starter_has_no_problems(shop):
    run = shop.check(kit=ROOT / "templates" / "frames" / "starter")
    assert (run.code, run.problems) == (0, [])


@pytest.mark.slow
@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("de", "a4")])
def test_large_print_leaves_no_page_short_and_makes_a_booklet(shop, language, paper):
    options = ("--only=rules", "--large-print", f"--set=language={language}", f"--paper={paper}")
    assert shop.build(*options, kit=HIGHFOLD).problems == []
    run = shop.build(*options, "--booklet", kit=HIGHFOLD)
    assert (run.problems, run.files["rules"]["pages"]) == ([], 10)


def test_the_large_print_board_still_fits_the_tiles(english, shop):
    usual = english.pdf("board")
    large = shop.build("--only=board", "--large-print", kit=HIGHFOLD).pdf("board")
    assert len(large) == len(usual)
    assert large.find("HIGHFOLD").size == pytest.approx(usual.find("HIGHFOLD").size)
    assert min(large.find("outer ring", 1).size, large.find("JUNE", 2).size) >= 15.99
