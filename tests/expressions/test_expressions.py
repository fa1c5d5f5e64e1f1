import pytest

from tests.support import where

DATA = """
    data: {d: d.yaml}
    settings:
      rules: {choices: [house, old], default: house, variants: true, marks: {house: "†"}}
"""


def filled(shop, body, *options):
    shop.document(body, DATA)
    shop.write(
        "d.yaml",
        "{code: 007, items: Rope, First Name: Al, lot: {house: 4, old: 10}, new: {house: 2}}",
    )
    return shop.build(*options)


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("d.code ~ ' ' ~ (d.code + 1)", "007 8"),
        ("d.code == '007' and d.code == 7", "True"),
        ("d.items ~ d.first_name", "RopeAl"),
        ("[2.5 | round, 6 / 2, 0.1 + 0.2, 1 | fixed(2)] | join(' ')", "3 3 0.3 1.00"),
        ("(70 * '1/7' | number) | floor", "10"),
        ("odds('3d6', '10-15') | percent(1)", "57.9%"),
        ("['a', 'b', 'c'] | listed", "a, b and c"),
        ("1 | plural('sword') ~ ', ' ~ 2 | plural('sword')", "1 sword, 2 swords"),
        ("range(5) | slice(2) | map('sum') | join('+')", "3+7"),
        ("d | lookup('items')", "Rope"),
        ("d.nothing | default('none')", "none"),
        ("[d.lot, d.lot | bare, d.lot | variant('old'), d.lot * 2] | join(' ')", "4† 4 10 8"),
        ("d | variants | map(attribute='path') | join(' ')", "lot new"),
    ],
)
def test_what_an_expression_prints(shop, expression, text):
    assert filled(shop, f"{{{{ {expression} }}}}").pdf("book").text() == text


def test_a_variant_that_is_absent_is_a_blank(shop):
    run = filled(
        shop, "a {{ d.lot }} b {{ d.new }} c {{ (d.new * 3) | round }} d", "--set", "rules=OLD"
    )
    assert run.pdf("book").text() == "a 10 b ____ c ____ d"


def test_every_bad_name_is_found_in_one_run_with_the_nearest(shop):
    run = filled(shop, "{{ d.cdoe }}\n\n{{ setings.rules }}")
    assert [(where(e), e["hint"].split('"')[1]) for e in run.errors] == [
        (("book.md", 1), "code"),
        (("book.md", 3), "settings"),
    ]


@pytest.mark.parametrize(
    "body", ["{% if %}", "{{ 1 / 0 }}", "{{ d }}", "{{ d.items + 1 }}", "{{ 1 | nope }}"]
)
def test_a_faulty_template_is_an_error_at_its_line(shop, body):
    assert where(filled(shop, f"One\n\n{body}").error) == ("book.md", 3)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{{ card.text ~ 1 ~ 2.50 }}", "Hello12.5"),
        ("a {{ card.text | upper if number is odd }}{{ 'b' if number is even }}.", "a HELLO."),
        ("{{ card.text[1:3] }} {{ {'k': (1, 2)}.k | join('+') }}", "el 1+2"),
        ("{{ card.text | nope if false else 'unreached' }}", "unreached"),
        ("{% for c in 'ab' %}{{ c ~ loop.index }}{% endfor %}", "a1b2"),
    ],
)
def test_what_an_expression_prints_in_a_layout(shop, text, printed):
    assert shop.layers(f'text: "{text}"').build().pdf().text().startswith(printed)


@pytest.mark.parametrize(
    "text",
    [
        "{{ 1 | nope }}",
        "{{ 1 | nope if true }}",
        "{{ 1 is nope }}",
        "{{ nope + 1 }}",
        "{{ scope }} {{ environment }}",
        "{{ card.text.__class__ ~ '' }}",
        "a {{ 'x' * 10 ** 10 }}",
        "{{ range(99999) | list | string ~ '' }}",
    ],
)
def test_a_faulty_expression_in_a_layout_is_an_error_at_its_line(shop, text):
    assert where(shop.layers(f'text: "{text}"').check().error) == ("card.yaml", 3)


def test_a_fault_in_an_included_macro_names_that_file(shop):
    shop.write("m.md", "{% macro f() %}\n{{ d.code // 0 }}\n{% endmacro %}")
    assert where(filled(shop, "{% import 'm.md' as m %}\n\n{{ m.f() }}").error) == ("m.md", 2)


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("([{'n': 2}, {'n': 11}] | max(attribute='n')).n", "11"),
        ("['b', 'C', 'a'] | max ~ ['b', 'C'] | min(case_sensitive=true)", "CC"),
        ("[{'n': 2}, {'n': 3}] | join(d='+', attribute='n')", "2+3"),
        ("[1, 2, 3] | batch(2, fill_with=0) | last | join", "30"),
        ("[1, 2, 3] | slice(2, 9) | last | join", "39"),
        ("[[1, 2], [3, 4]] | sum(attribute=1, start=10)", "16"),
        ("2.56 | round(precision=1, method='floor')", "2.5"),
        ("'x' | int(default=7) ~ '11' | int(base=2) ~ '' | float(0.5)", "730.5"),
        ("'aaa' | replace('a', 'b', 2) ~ '-c-' | trim('-')", "bbac"),
    ],
)
def test_filters_take_jinjas_own_arguments(shop, expression, text):
    assert f"<{text}>" in shop.document(f"<{{{{ {expression} }}}}>").build().pdf("book").text()


@pytest.mark.parametrize("call", ["join(glue=',')", "batch", "sort(by=1)", "max(1, 2, 3)"])
def test_wrong_arguments_are_refused_in_our_words(shop, call):
    error = shop.document(f"{{{{ [1] | {call} }}}}").check().error
    assert error["message"] == f'"{call.partition("(")[0]}" cannot take these arguments'
    assert error["hint"].startswith("It takes: ")


@pytest.mark.parametrize(
    "expression",
    [
        "card.wood + card.stone",
        "card.stone - 1",
        "2 * card.stone",
        "card.stone > 1",
        "card.stone | round",
    ],
)
def test_an_empty_cell_in_a_sum_is_named(shop, expression):
    shop.layers(f'text: "{{{{ card.name }}}} {{{{ {expression} }}}}"').edit(
        "kit.yaml", ".yaml", ".csv"
    )
    shop.write("cards.csv", "name,wood,stone\nB,0,2\nA,1,\n")
    error = shop.check().error
    assert (where(error), '"stone" is empty' in error["message"]) == (("cards.csv", 3), True)
    assert "Type 0" in error["hint"]


@pytest.mark.parametrize("name", ["place", "art", "along", "part", "plan", "range", "contents"])
def test_a_kits_own_name_wins_and_the_engines_function_can_still_be_called(shop, name):
    more = f"  cards: {{kind: deck, data: cards.yaml, front: card}}\nlet: {{{name}: Oxford}}"
    shop.layers(f'text: "Made in {{{{ {name} }}}} {{{{ range(2) | join }}}}"')
    shop.document(f"{{{{ contents() }}}} From {{{{ {name} }}}} {{{{ place('card') }}}}")
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write(more)
    run = shop.build()
    assert "Made in Oxford 01" in run.pdf().text()
    assert all(words in run.pdf("book").text() for words in ("From Oxford", "Made in Oxford"))


def test_an_imported_macro_sees_the_part_that_calls_it(shop):
    shop.document("{% from 'm.md' import named %}<{{ named() }}>")
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  other: {kind: document, body: book.md}")
    shop.write("m.md", "{% macro named() %}{{ part.name }}{% endmacro %}")
    run = shop.build()
    assert all(f"<{part}>" in run.pdf(part).text() for part in ("book", "other"))


@pytest.mark.parametrize(
    ("cards", "printed"),
    [
        ("- {text: A, rare: no}\n- {text: B, rare: false}\n- {text: C, rare: Yes}", "C=Yes"),
        ("- {text: A, rare: N}\n- {text: B, rare: Y}\n- {text: C, rare: ''}", "B=Y"),
        ("- {text: A, rare: No}\n- {text: B, rare: Maybe}", "A=No B=Maybe"),
        ("- {text: No, rare: yes}\n- {text: Yes, rare: yes}", "No=yes Yes=yes"),
    ],
)
def test_no_is_false_in_a_column_of_yes_and_no(shop, cards, printed):
    layer = "{if: card.rare and card.text, text: '{{ card.text }}={{ card.rare }}'}"
    card = f"{{size: poker, layers: [{layer}]}}"
    assert shop.deck(cards, card).build().pdf().text().startswith(f"{printed} Test")
