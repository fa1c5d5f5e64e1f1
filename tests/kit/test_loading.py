import pytest

from tests.support import Run, where

SETTINGS = """
    settings:
      size: {type: integer, default: 2, min: 1, max: 5}
      loud: {type: boolean, default: no}
"""
PACKED = """
    pack: {into: words, size: 3, keep: "item.dot != 'black'"}
    expect:
      count: 2
      fields:
        words:
          type: list
          count: 3
          fields:
            text: {type: text, aliases: word}
            dot: {choices: [blue, red, black], default: blue}
"""
WORDS = """
    size: poker
    layers: [{text: "<{% for w in card.words %}{{ w.text }}-{{ w.dot }} {% endfor %}>"}]
"""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("front:", "frnot:", 'Did you mean "front"'),
        ("kind: deck", "kind: dekc", 'Did you mean "deck"'),
        ("front: card", "front: crad", 'Did you mean "card"'),
        ("cards.yaml", "Cards.yaml", 'Did you mean "cards.yaml"'),
        ("title: Test", "title: [Test]", "quotes"),
        ("title: Test", "theme: framse\ntitle: Test", 'Did you mean "frames"'),
        ("title: Test", "paper: a44\ntitle: Test", "a4"),
    ],
)
def test_a_slip_in_kit_yaml_is_one_error_at_its_line(shop, old, new, said):
    line = shop.deck().edit("kit.yaml", old, new)
    error = shop.check().error
    assert where(error) == ("kit.yaml", line)
    assert said in error["hint"]


def test_settings_are_typed(shop):
    shop.document("{{ settings.size + 1 }} {{ 'loud' if settings.loud else 'soft' }}", SETTINGS)
    assert shop.build().pdf("book").text() == "3 soft"
    assert shop.build("--set", "size=4", "--set", "Loud=YES").pdf("book").text() == "5 loud"


@pytest.mark.parametrize("given", ["size=9", "size=two", "loud=maybe", "sise=2", "size"])
def test_a_bad_setting_is_a_wrong_call(shop, given):
    assert shop.document("x", SETTINGS).build("--set", given).code == 2


def test_a_flat_list_is_packed_and_need_not_match_the_count(shop):
    words = shop.deck(card=WORDS, more=PACKED).write(
        "list.csv", " Word ;DOT;Notes\na;RED;x\nb;;\nc;;\nd;black;\ne;;\nf;;\ng;;\nh;;"
    )
    run = shop.build("--data", f"cards={words}")
    assert "<a-red b-blue c-blue > <e-blue f-blue g-blue > <h-blue >" in run.pdf().text()
    assert [problem["code"] for problem in run.problems] == ["spare-column"]


def test_a_table_without_the_needed_column_says_so(shop):
    words = shop.deck(card=WORDS, more=PACKED).write("list.csv", "apple,blue\npear,red\n")
    assert 'no column is called "text"' in shop.check("--data", f"cards={words}").error["message"]


def test_the_kits_own_paper_is_the_default_and_then_the_locale(shop, monkeypatch):
    def announced():
        return Run("build", shop.kit, "--out", shop.out).stdout

    shop.deck()
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert "Letter paper" in announced()
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    assert "A4 paper" in announced()
    shop.edit("kit.yaml", "title:", "paper: a3\ntitle:")
    assert "A3 paper" in announced()


DERIVED = """
    sums:
      for: ["a in range(1, 3)", "b in [10, 20]"]
      if: total != 21
      columns: {total: "{{ a + b }}", twice: "{{ 2 * total }}"}
"""


def test_a_derived_table_has_a_row_for_each_round_and_a_fault_is_at_its_line(shop):
    shop.document("<{{ sums | at('twice') | join(' ') }}>", "derive: tables.yaml")
    shop.write("tables.yaml", DERIVED)
    assert "<22 24 44>" in shop.build().pdf("book").text()
    line = shop.edit("tables.yaml", "2 * total", "2 * totl")
    assert where(shop.check().error) == ("tables.yaml", line)
