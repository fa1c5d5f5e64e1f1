"""What a release saved opens whole in every later one. These fixtures are never edited."""

import json
import re
import shutil

import pytest

from tests.support import ROOT

FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"


def test_a_format_1_kit_builds_whole(shop):
    run = shop.build("--students", "4", kit=FORMAT_1 / "kit")
    assert [problem["code"] for problem in run.problems] == ["no-description"]
    pieces = {part: file["pieces"] for part, file in run.files.items()}
    assert pieces == {
        "cards": 3,
        "words": 4,
        "river": 1,
        "coast": 1,
        "rules": 4,
        "start": 1,
        "print-everything": 1,
    }
    assert "Ford Ford Toll" in run.pdf("cards").text()
    assert "Oar Sail Oar Sail Rope Rope" in run.pdf("words").text()
    assert "1 Wind 3 4 5 6" in run.pdf("river").text()
    assert "A fare is 3 and a toll is 2†." in run.pdf("rules").text()
    assert "High tide: 33%" in run.pdf("rules").text()
    assert "river.pdf 2" in run.pdf("start").text()


def test_a_format_1_manifest_serves_since(shop):
    shutil.copytree(FORMAT_1 / "kit", shop.kit)
    shop.edit("cards.csv", "Toll", "Weir")
    run = shop.build("--since", FORMAT_1 / "out")
    assert {part: file["pieces"] for part, file in run.files.items()} == {"cards": 1}
    assert [(card["number"], card["text"]) for card in run.json["discard"]] == [(2, "Toll")]


def test_a_later_format_is_refused_plainly(shop):
    shop.deck().edit("kit.yaml", "format: 1", "format: 3")
    assert "upgrade" in shop.check().error["hint"]


@pytest.mark.parametrize("students", [[], ["--students", "4"]])
def test_a_format_1_manifest_finds_nothing_changed_in_the_same_kit(shop, students):
    run = shop.build("--since", FORMAT_1 / "out", *students, kit=FORMAT_1 / "kit")
    assert (run.code, run.files, run.json["discard"]) == (0, {}, [])


SAID = {
    "sheeple": {
        "categories": "Things that fly",
        "puns": "You prog-ram a robot to tidy your bedroom.",
        "board": "Bleat in the library.",
        "scoring-cards": "Numbers C1 to C108",
        "rulebook": "4–10 players",
    },
    "sheep-game": {
        "role-sheets": "Your land, your flock, your choice.",
        "price-charts": "What you give, and what you get",
        "deeds": "Bedfordshire",
        "map": "Cumberland",
        "rulebook": "Land, wool and power in Britain",
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sheeple", "sheep-game"])
def test_a_released_kit_that_names_a_bundled_theme_still_builds(shop, game):
    shutil.unpack_archive(FORMAT_1 / "games.zip", shop.kit)
    run = shop.build("--students", "6", kit=shop.kit / game)
    assert (run.code, {problem["code"] for problem in run.problems}) == (0, {"no-description"})
    for part, file in run.files.items():
        assert len(run.pdf(part)) == file["pages"]
        assert run.pdf(part).ink() > 0.002, part
        assert "|" not in run.pdf(part).text(), f"a table of {part} has fallen apart"
    for part, words in SAID[game].items():
        assert words in run.pdf(part).text()


@pytest.mark.slow
@pytest.mark.parametrize("kit", ["sheeple", "sheep-game", "word-games", "highfold", "rock-pool"])
def test_a_kit_that_84e6a9f_saved_has_the_same_words_on_each_page(shop, kit):
    """pages.json has what that release printed."""
    shutil.unpack_archive(FORMAT_1 / "84e6a9f.zip", shop.kit)
    printed = json.loads((shop.kit / "pages.json").read_text(encoding="utf-8"))[kit]
    students = ["--students", "6"] * (kit not in ("highfold", "rock-pool"))
    run = shop.build(*students, kit=shop.kit / kit)
    assert (run.code, run.warnings) == (0, [])
    for part, pages in printed.items():
        pdf = run.pdf(part)
        texts = [re.sub(r"version \w+", "", pdf.text(n)) for n in range(len(pdf))]
        # With the spaces that tags add, PDFium reads this label earlier in its row of a form.
        moved = "Swords Start → 3 2 Shields Horses Extra shires"
        was = "Swords 2 Shields Horses Extra shires Start → 3"
        assert [text.replace(moved, was) for text in texts] == pages, part
        assert pdf.ink() > 0.002


def test_in_format_2_a_games_theme_is_its_own(shop):
    shop.deck().edit("kit.yaml", "format: 1", "format: 2\ntheme: sheeple")
    assert "--from sheeple" in shop.check().error["hint"]


def test_a_format_1_document_keeps_its_lines(shop):
    body = """
        {% for n in [1] %}
        Above
        ---

            Indented <name> here
        {% endfor %}

        ::: figure
        Own

        style
        :::
    """
    shop.document(body).write("templates/theme.yaml", "styles: {figure: {bold: true}}")
    pdf = shop.build().pdf("book")
    assert pdf.text() == "Above Indented <name> here Own style"
    assert {pdf.find(word).size for word in ("Above", "Indented")} == {11}
    assert pdf.find("Own").left < 56
