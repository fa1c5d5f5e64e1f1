"""Rules about how records relate, and the seeded shuffles that such kits are made with."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.expressions.chance import Chance
from tests.support import where


def breaches(shop, rule, rows):
    cards = "".join(f"- {{text: {text}, next: {to}, set: {n}}}\n" for text, to, n in rows.split())
    more = f"expect: {{rules: [{{{rule}, message: 'with {{{{ lines | join }}}}'}}]}}"
    return [
        (where(error)[1], error["message"]) for error in shop.deck(cards, more=more).check().errors
    ]


@pytest.mark.parametrize(
    ("rule", "rows", "found"),
    [
        ("unique: text", "aa1 bb1 Ac1", [(1, "with 3"), (3, "with 1")]),
        ("unique: text, within: set", "aa1 bb1 ac2", []),
        ("pairs: next", "ax1 bx1 cy1", [(3, "with ")]),
        ("chain: [text, next]", "ac1 ba1 cb1", []),
        ("chain: [text, next]", "ab1 ba1 cd1 dc1", [(3, "with ")]),
        ("chain: [text, next]", "ab1 bc1", [(2, "with ")]),
        ("chain: [text, next]", "ab1 ba1 ba1", [(3, "with ")]),
        ("chain: [text, next], within: set", "ab1 ba1 cd2 dc2", []),
    ],
)
def test_records_must_relate_as_the_rule_says(shop, rule, rows, found):
    assert [(line, words.strip()) for line, words in breaches(shop, rule, rows)] == [
        (line, words.strip()) for line, words in found
    ]


@given(st.integers(1, 60), st.integers(1, 40), st.integers(0, 9), st.data())
def test_hands_have_no_repeats_and_use_the_items_equally(items, count, seed, data):
    size = data.draw(st.integers(1, items))
    hands = Chance(seed).hands(range(items), count, size, "label")
    uses = [sum(item in hand for hand in hands) for item in range(items)]
    assert [len(set(hand)) for hand in hands] == [size] * count
    assert max(uses) - min(uses) <= 1


def test_the_seed_and_the_label_decide_a_shuffle(shop):
    shop.document("{% for label in 'aab' %}{{ range(9) | shuffle(label) | join }} {% endfor %}")
    first, same, other = shop.build().pdf("book").text().split()[:3]
    assert (first == same != other, sorted(first)) == (True, list("012345678"))
    assert first not in shop.build("--seed", "2").pdf("book").text()


def test_a_derived_row_is_tried_again_until_it_suits_those_above(shop):
    table = "{for: n in range(6), until: x not in rows | at('x'), columns: {x: '@'}}"
    table = table.replace("@", "{{ range(6) | sample(1, n, attempt) | first }}")
    shop.document("<{{ t | at('x') | sort | join }}>", f"derive: {{t: {table}}}")
    assert "<012345>" in shop.build().pdf("book").text()
    shop.edit("kit.yaml", "n in range(6)", "n in range(7)")
    assert "attempts" in shop.check().error["message"]
