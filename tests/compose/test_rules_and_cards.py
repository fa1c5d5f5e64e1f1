"""A rulebook pictures, lists and names the cards that are really in the deck."""

import pytest

from tests.support import where

CARD = """
    size: poker
    layers:
      - {text: "{{ card.type }}", box: [9, 9, 160, 20], size: 8}
      - {text: "{{ card.spell }}", box: [9, 30, 160, 30], size: 20}
      - {text: "{{ card.text }}", box: [9, 90, 160, 90], markdown: true}
"""
CARDS = """
    id,type,spell,text,copies
    1,Ice,Frost,Freeze a foe.,1
    2,Fire,Spark,Burn a foe.,0
    7,Ally,Goat,"Choose | one:
    - Eat a card.
    - Bleat.",2
"""


def kit(shop, book, named=True):
    shop.deck(card=CARD.replace("spell", "name") if named else CARD)
    shop.edit("kit.yaml", "cards.yaml", "cards.csv")
    shop.write("cards.csv", CARDS.replace("spell", "name") if named else CARDS)
    shop.write("book.md", book)
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  book: {kind: document, body: book.md}\n")
    return shop


@pytest.mark.parametrize("which", ["'Goat'", "'goat'", "id=7", "parts.cards.records | last"])
def test_a_card_is_pictured_by_its_name_its_id_or_its_record(shop, which):
    call = f"{{{{ piece('cards', {which}) }}}}"
    kit(shop, f"{call}\n\n{{{{ place('aid') }}}}")
    shop.write("templates/aid.yaml", f'size: [180, 252]\nlayers: [{{art: "{call}"}}]')
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  aid: {kind: board, layout: aid}\n")
    run = shop.build()
    assert [run.pdf(part).text().count("Ally Goat") for part in ("book", "aid")] == [2, 1]


def test_a_number_counts_places_and_warns_where_the_id_differs(shop):
    run = kit(shop, "{{ piece('cards', 1) }}\n\n{{ piece('cards', 3) }}").build()
    assert [(each["code"], where(each)) for each in run.warnings] == [
        ("piece-number", ("book.md", 3))
    ]
    assert "Goat" in run.pdf("book").text()


@pytest.mark.parametrize(
    ("which", "said"),
    [
        ("2", "no copies"),
        ("'Spark'", "no copies"),
        ("'Gaot'", "no card called"),
        ("id=3", "the id"),
    ],
)
def test_a_card_that_is_not_in_the_game_cannot_be_pictured(shop, which, said):
    error = kit(shop, f"Look:\n\n{{{{ piece('cards', {which}) }}}}").check().error
    assert (said in error["message"], where(error)) == (True, ("book.md", 3))


def test_a_card_cannot_picture_itself(shop):
    assert "for ever" in shop.layers("art: \"{{ piece('cards') }}\"").check().error["message"]


def test_a_table_has_the_printed_cards_each_in_its_own_row(shop):
    row = "| {{ card.name }} | {{ card.text | markdown }} | x{{ card.copies }} |"
    book = (
        f"| A | B | C |\n|--|--|--|\n{{% for card in parts.cards.records %}}\n{row}\n{{% endfor %}}"
    )
    pdf = kit(shop, book).build().pdf("book")
    assert ("Spark" in pdf.text(), "Choose | one: • Eat a card. • Bleat." in pdf.text()) == (
        False,
        True,
    )
    lefts = [pdf.find(words).left for words in ("Freeze", "Choose", "•Eat", "•Bleat")]
    assert max(lefts) - min(lefts) < 3 and pdf.find("x2").left > pdf.find("Bleat").right


def test_since_names_a_card_as_its_face_does(shop):
    assert kit(shop, "Rules", named=False).build().code == 0
    shop.edit("cards.csv", "Freeze a foe", "Freeze two foes")
    answer = shop.build("--since", shop.out).json
    assert [answer["discard"][0]["text"], answer["changes"][0]["card"]] == ["Frost", "Frost"]


@pytest.mark.parametrize(
    ("old", "new", "fate"), [("Goat", "Goat Herd", 'now "Goat Herd"'), ('",2', '",0', "has gone")]
)
def test_since_finds_a_name_that_a_document_has_kept(shop, old, new, fate):
    assert kit(shop, "Frost is cold.\n\nThe Goat eats.").build().code == 0
    shop.edit("cards.csv", old, new)
    (warning,) = shop.build("--since", shop.out).warnings
    assert (where(warning), fate in warning["message"]) == (("book.md", 3), True)


def test_an_old_name_is_found_across_a_line_and_with_either_apostrophe(shop):
    kit(shop, "Go to Jack's\nFrost.").edit("cards.csv", "Frost", "Jack’s Frost")
    assert shop.build().code == 0
    shop.edit("cards.csv", "Jack’s Frost", "Rime")
    assert [warning["code"] for warning in shop.build("--since", shop.out).warnings] == ["old-name"]


def test_a_keyword_that_only_a_document_uses_is_reported(shop):
    kit(shop, "You may Freeze.\n\nOr Burn.")
    shop.write("templates/theme.yaml", "keywords: {Freeze: {bold: true}, Burn: {}, Fly: {}}")
    (warning,) = shop.check().warnings
    assert (where(warning), '"Burn"' in warning["message"]) == (("book.md", 3), True)
