import re

from tests.support import Run

NUMBERED = """
    size: poker
    layers:
      - {text: "{{ card.text }} no. {{ number }}", box: [10, 10, 160, 60]}
"""


def since(shop):
    return shop.build("--since", shop.out)


def test_only_new_and_changed_cards_print_and_the_full_deck_stays(shop):
    shop.deck(["Ash", "Beech", "Cedar"]).build()
    full = shop.output()["kit/cards.pdf"]
    run = since(shop.deck(["Yew", "Ash", "Birch", "Cedar"]))
    assert run.files["cards"]["path"].endswith("cards-changes.pdf")
    assert run.pdf().text().startswith("Yew Birch Test")
    assert [card["text"] for card in run.json["discard"]] == ["Beech"]
    assert shop.output()["kit/cards.pdf"] == full
    assert "card 2: Beech" in Run("build", shop.kit, "--out", shop.out, "--since", shop.out).stdout


def test_an_unchanged_deck_has_no_file(shop):
    shop.deck(["Ash"]).build()
    since(shop.deck(["Elm"]))
    run = since(shop.deck(["Ash"]))
    assert (run.code, run.files) == (0, {})
    assert "kit/cards-changes.pdf" not in shop.output()


def test_ids_keep_their_numbers_when_a_card_is_inserted(shop):
    cards = "- {id: 1, text: Ash}\n- {id: 2, text: Beech}\n"
    shop.deck(cards, NUMBERED).build()
    run = since(shop.deck("- {text: Yew}\n" + cards, NUMBERED))
    assert run.pdf().text().startswith("Yew no. 3 Test")
    assert run.json["discard"] == []


def test_a_change_of_look_or_of_copies_counts(shop):
    shop.deck("- {text: Ash, copies: 2}\n- {text: Elm, copies: 2}").build()
    run = since(shop.deck("- {text: Ash, copies: 3}\n- {text: Elm, copies: 1}"))
    assert (run.files["cards"]["pieces"], run.json["discard"][0]["copies"]) == (1, 1)
    shop.edit("templates/card.yaml", "size: 14", "size: 14, color: red")
    assert since(shop).files["cards"]["pieces"] == 4


def test_a_reprint_does_not_make_the_manifest_forget(shop):
    shop.deck(["Ash", "Elm"]).build()
    shop.build("--cards", "2")
    assert since(shop).files == {}


def test_the_version_mark_follows_the_sheet(shop):
    def marks(last):
        pdf = shop.deck([*"ABCDEFGHI", last]).build().pdf()
        return re.findall(r"version (\w{5})", pdf.text())

    before, after = marks("J"), marks("K")
    assert (before[0] == after[0], before[1] == after[1]) == (True, False)


def test_since_needs_an_earlier_build(shop):
    assert shop.deck().build("--since", shop.kit).code == 2
