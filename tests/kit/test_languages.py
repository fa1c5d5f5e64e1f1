import pytest

from tests.support import CARD, where

KIT = """
    format: 1
    title: "{{ 'Spiel' if settings.language == 'de' else 'Game' }}"
    language: "{{ settings.language }}"
    sheet-words: words.yaml
    settings: {language: {choices: [en, de], default: en, columns: true}}
    data: {terms: terms.yaml}
    parts:
      cards: {kind: deck, data: cards.csv, front: card, expect: {fields: {text: text}}}
      rules: {kind: document, body: "rules-{{ settings.language }}.md"}
"""


@pytest.fixture
def kit(shop):
    shop.write("kit.yaml", KIT)
    shop.write("templates/card.yaml", CARD)
    shop.write("cards.csv", "text,Text (DE)\nSheep,Schaf\nWool,Wolle\n")
    shop.write("terms.yaml", "goal: {name: Win, name_de: Gewinne}")
    shop.write("words.yaml", "sheet_de: Bogen {number}\nactual-size_de: In Originalgröße drucken")
    shop.write("rules-en.md", "{{ terms.goal.name }} the game.")
    shop.write("rules-de.md", "{{ terms.goal.name }} das Spiel.")
    return shop


def test_one_setting_changes_columns_bodies_titles_and_sheet_words(kit):
    run = kit.build()
    assert all(word in run.pdf().text() for word in ("Sheep", "Game · Cards · sheet 1"))
    assert (run.problems, run.pdf("rules").text()[-13:]) == ([], "Win the game.")
    run = kit.build("--set", "language=de")
    words = ("Schaf", "Wolle", "Spiel · Cards · Bogen 1", "Originalgröße")
    assert all(word in run.pdf().text() for word in words) and "Sheep" not in run.pdf().text()
    assert run.problems == [] and "Gewinne das Spiel." in run.pdf("rules").text()


def test_a_missing_translation_is_reported_and_the_original_prints(kit):
    kit.edit("cards.csv", "Wolle", "")
    run = kit.build("--set", "language=de")
    assert [where(each) for each in run.warnings] == [("cards.csv", 3)]
    assert "Wool" in run.pdf().text() and kit.check().problems == []


@pytest.mark.parametrize("line", ["shete: Bogen", "sheet: Bogen {nummer}", "sheet: [a]"])
def test_a_slip_in_the_sheet_words_names_its_line(kit, line):
    kit.write("words.yaml", f"glue: Kleben\n{line}")
    assert where(kit.check().error) == ("words.yaml", 2)


def test_with_no_plain_column_another_language_stands_in_and_is_reported(kit):
    kit.write("cards.csv", "text_en,text_de\nSheep,Schaf\nWool,\n")
    run = kit.build("--set", "language=de")
    assert [where(each) for each in run.warnings] == [("cards.csv", 3)]
    assert "Wool" in run.pdf().text() and "Sheep" not in run.pdf().text()


def test_a_long_label_loses_its_title_before_its_instructions(kit):
    kit.edit("kit.yaml", "'Game'", f"'{'A very long title ' * 12}'")
    assert "A very long title A very long … · Cards · sheet 1" in kit.build().pdf().text()
