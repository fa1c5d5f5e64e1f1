"""`--draft`, and the list of changes that `--since` gives."""

import pytest

import woolpress
from tests.support import Run

CARD = """
    size: poker
    layers:
      - {art: "{{ card.art }}", box: [10, 100, 160, 100]}
      - {text: "{{ card.text }}", box: [10, 10, 160, 40], size: 14, min-size: 12, markdown: true}
"""
CARDS = f"""
    - {{text: "Fine :sun:", art: dragon}}
    - {{text: {"Far too long " * 9}End, art: ""}}
"""


@pytest.fixture
def unfinished(shop):
    return shop.deck(CARDS, CARD, "expect: {count: 3}", back="size: poker\nlayers: []")


def test_a_draft_prints_what_it_can_and_lists_every_problem(unfinished):
    refused = unfinished.build()
    assert (refused.code, unfinished.output()) == (1, {})
    run = unfinished.build("--draft")
    assert run.problems == refused.problems and len(run.errors) == 4
    pdf = run.pdf()
    assert all(word in pdf.text(0) for word in ("Fine", "sun", "dragon", "End"))
    assert pdf.find("dragon").centre == pytest.approx((36 + 90, 18 + 150), abs=3)
    edge = {pdf.pixel(216 + 10 + step, 18 + 10) for step in range(20)}
    assert any(red > 200 > green for red, green, _ in edge)
    assert [pdf.find("DRAFT", page).left > 576 for page in (0, 1)] == [True, True]
    assert woolpress.build(unfinished.kit, draft=True).files.keys() == {"cards.pdf"}


def test_a_documents_draft_stands_in_for_its_pictures(shop):
    shop.document("# Rules\n\n![map](map.png)\n\n{{ art('crest') }} Play on.")
    run = shop.build("--draft")
    assert [error["line"] for error in run.errors] == [5, 3]
    assert all(word in run.pdf("book").text() for word in ("map", "crest", "Play on", "DRAFT"))


def test_a_draft_of_nothing_fails_and_keeps_the_last_files(shop):
    shop.deck().build()
    before = shop.output()
    shop.edit("kit.yaml", "front: card", "front: gone")
    assert (shop.build("--draft").code, shop.output()) == (1, before)


def test_each_round_lists_its_changes_field_by_field(shop):
    def build(number, *rows):
        shop.deck(
            "".join(
                f"- {{text: {text}, cost: {cost}, rule: {rule}}}\n" for text, cost, rule in rows
            ),
            "{size: poker, layers: [text: '{{ card.text }} {{ card.cost }} {{ card.rule }}']}",
        )
        since = ["--since", shop.folder / str(number - 1)] * bool(number)
        return Run("build", shop.kit, "--out", shop.folder / str(number), "--json", *since)

    build(0, ("Imp", "01", "Bite"), ("Ogre", 5, "Stamp"), ("Elf", 2, "Shoot"))
    run = build(1, ("Bat", 1, "Fly"), ("Troll", 5, "Stamp"), ("Imp", 2, "Bite"))
    assert [(each["card"], each["kind"]) for each in run.json["changes"]] == [
        ("Bat", "added"),
        ("Troll", "changed"),
        ("Imp", "changed"),
        ("Elf", "removed"),
    ]
    listed = (shop.folder / "1/kit/changes.txt").read_text(encoding="utf-8")
    assert 'Troll\n  text: "Ogre" -> "Troll"\nImp\n  cost: "1" -> "2"\n' in listed
    run = build(2, ("Bat", 1, "Fly"), ("Troll", 6, "Stamp"), ("Imp", "02", "Bite"))
    assert [each["fields"] for each in run.json["changes"]] == [{"cost": ["5", "6"]}]
