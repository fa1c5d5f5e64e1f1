import json
import re

import pytest

from tests.support import SQUARE, Run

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


RING = SQUARE.format('<path d="M0 0H9V9H0Z M3 3H6V6H3Z" fill-rule="nonzero"/>')


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("a.svg", "nonzero", "evenodd"),
        ("templates/card.yaml", "at: [-1, 0]", "at: [-2, 0]"),
        ("templates/card.yaml", "dash: [2, 1]", "dash: [1, 2]"),
        ("templates/card.yaml", "#0008", "#0009"),
        ("templates/card.yaml", "outline: white", "outline: red"),
        ("templates/back.yaml", "navy", "teal"),
        ("templates/theme.yaml", "lnum", "onum"),
        ("templates/theme.yaml", "DejaVu Sans", "Alegreya"),
    ],
)
def test_whatever_prints_differently_is_reprinted(shop, file, old, new):
    card = """
        size: poker
        layers:
          - {art: a, box: [0, 0, 50, 50], at: [-1, 0]}
          - {shape: line, dash: [2, 1], stroke: "#0008"}
          - {text: "1 {{ card.text }}", box: [9, 60, 99, 20], outline: white}
    """
    shop.deck(["λ"], card, back="{size: poker, background: navy, layers: []}")
    shop.write("a.svg", RING)
    shop.write("templates/theme.yaml", "{features: [lnum], fallback: [DejaVu Sans]}")
    shop.build()
    assert since(shop).files == {}
    shop.edit(file, old, new)
    assert since(shop).files["cards"]["pieces"] == 1


def test_a_fingerprint_is_the_same_on_every_platform(shop):
    shop.layers("{text: Ash, box: [9, 9, 99, 20]}", "{shape: ellipse, at: [-1, -2], fill: red}")
    shop.build()
    (entry,) = json.loads(shop.output()["kit/manifest.json"])["files"]
    assert entry["cards"][0][2] == "adf3f98c8b2af3f5"


def test_each_round_may_be_compared_with_the_one_before(shop):
    shop.deck(["Ash", "Elm", "Yew"]).build()
    for texts, printed in (
        (["Oak", "Elm", "Yew"], 1),
        (["Oak", "Elm", "Yew"], 0),
        (["Oak", "Fir", "Box"], 2),
    ):
        earlier, shop.out = shop.out, shop.out.with_name(f"{shop.out.name}+")
        run = shop.deck(texts).build("--since", earlier)
        assert (sum(file["pieces"] for file in run.files.values()), run.problems) == (printed, [])


def test_the_sign_of_a_zero_is_no_change(shop):
    shop.layers("{shape: path, path: M -0.001 9 L 50 50}").build()
    run = since(shop.layers("{shape: path, path: M 0.001 9 L 50 50}"))
    assert (run.code, run.files, run.json["discard"]) == (0, {}, [])
