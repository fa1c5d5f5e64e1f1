import re
from pathlib import Path

from tests.support import Run

CARDS = """
    - {text: Fruit, dot: blue}
    - {text: Fruits, dot: blue}
    - {text: A baa-guette, dot: red}
    - {text: Baa-llet shoes, dot: blue}
    - {text: "The baa-rber shop on the corner of the longest street in the whole town", dot: blue}
"""


def report(shop):
    return Run("report", shop.kit, "--out", shop.out, "--json")


def test_spreads_near_repeats_roots_and_fits(shop):
    text = report(shop.deck(CARDS)).pdf("report").text()
    assert "Spread of dot blue 4 red 1" in text
    assert "Fruit 1 Fruits 2 100%" in text
    assert "baa 3" in text
    assert re.search(r"Full The baa-rber.*? cards.yaml:5", text)


def test_a_race_whose_answer_is_known(shop):
    shop.write(
        "kit.yaml",
        """
        format: 1
        title: Race
        parts:
          board:
            kind: track
            data: b.yaml
            layout: b
            simulation: {players: 2, games: 10, moves: {2: 1}, minutes-a-round: 5}
    """,
    )
    shop.write("b.yaml", "{start: A, finish: B, length: 11, spaces: [{at: 4, move: 4}]}")
    shop.write("templates/b.yaml", "size: [99, 99]\nlayers: []")
    text = report(shop).pdf("report").text()
    assert "4.0 rounds on average, or about 20 minutes" in text
    assert "10 games of 2 players" in text


def test_the_proof_gives_every_text_its_line(shop):
    shop.deck(["Ford", "Toll"]).write(
        "book.md", "# Rules\n\nShuffle all {{ parts.cards.count }} cards."
    )
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  book: {kind: document, body: book.md}")
    proof = Path(report(shop).files["proof"]["path"]).read_text(encoding="utf-8")
    assert "cards.yaml:2: Toll" in proof
    assert "book.md:3: Shuffle all 2 cards." in proof
