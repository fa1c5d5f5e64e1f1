import pikepdf
import pytest

from tests.support import MM, RED_SQUARE, where

LEFT, TOP = 36, 18


def test_alignment_within_a_box(shop):
    box = "box: [20, 20, 100, 100]"
    pdf = (
        shop.layers(
            f"{{text: AA, {box}}}",
            f"{{text: HH, {box}, align: centre, valign: middle}}",
            f"{{text: ZZ, {box}, align: right, valign: bottom}}",
        )
        .build()
        .pdf()
    )
    assert pdf.find("AA").left == pytest.approx(LEFT + 20, abs=1)
    assert pdf.find("HH").centre == pytest.approx((LEFT + 70, TOP + 70), abs=0.3)
    assert (pdf.find("ZZ").right, pdf.find("ZZ").bottom) == pytest.approx(
        (LEFT + 120, TOP + 118), abs=1
    )


def test_loops_conditions_steps_and_units(shop):
    shop.deck(
        card="""
        size: poker
        unit: mm
        layers:
          - for: n in range(1, 5)
            if: n != 3
            text: "H{{ n }}"
            box: [5, 5, 15, 8]
            step: [20, 0.5in]
            columns: 2
    """
    )
    pdf = shop.build().pdf()
    first, second, fourth = (pdf.find(f"H{n}") for n in (1, 2, 4))
    assert "H3" not in pdf.text()
    assert (second.left - first.left, fourth.top - second.top) == pytest.approx(
        (20 * MM, 36), abs=0.2
    )


def test_same_size_shrinks_texts_together(shop):
    look = "size: 20, min-size: 6, same-size: all"
    pdf = (
        shop.layers(
            f"{{text: Up, box: [0, 0, 90, 25], {look}}}",
            f"{{text: Far too long for it, box: [0, 50, 90, 25], {look}}}",
        )
        .build()
        .pdf()
    )
    assert pdf.find("Up").size == pdf.find("Far").size < 20


def test_markdown_is_opt_in(shop):
    shop.write("templates/art/icons/coin.svg", RED_SQUARE)
    shop.layers(
        "{text: '{{ card.text }}', markdown: true, size: 20}",
        "{text: '{{ card.text }}', box: [0, 99, 180, 40]}",
    )
    shop.write("cards.yaml", "- ':coin: **Pay** <b>'")
    pdf = shop.build().pdf()
    assert "Pay <b> :coin: **Pay** <b>" in pdf.text()
    assert pdf.pixel(LEFT + 10, TOP + 12) == (255, 0, 0)


def test_an_include_is_scaled_to_its_box(shop):
    shop.write("templates/badge.yaml", "size: [50, 50]\nlayers: [{text: '{{ word }}', size: 10}]")
    pdf = shop.layers("{include: badge, box: [0, 0, 100, 100], let: {word: Big}}").build().pdf()
    assert pdf.find("Big").size == pytest.approx(20)


def test_what_every_card_shares_is_stored_once(shop):
    shop.layers("{text: Frame, box: [0, 99, 99, 20]}", "text: '{{ card.text }}'")
    shop.write("cards.yaml", "".join(f"- n{n}\n" for n in range(30)))
    pdf = shop.build().pdf()
    with pikepdf.open(pdf.path) as file:
        forms = [o for o in file.objects if isinstance(o, pikepdf.Stream) and "/BBox" in o]
        assert sum(b"TJ" in form.read_bytes() for form in forms) == 1
    assert pdf.text().count("Frame") == 30


def test_every_faulty_layer_is_reported_once(shop):
    shop.layers(
        "{text: a, colour: red}",
        "{text: a, color: rde}",
        "{shape: rect, box: [1, 2, 3]}",
        "{text: '{{ card.txet }}'}",
        "{text: a, align: up}",
        "{shape: path, path: nonsense}",
        "{text: a, size: big}",
    ).write("cards.yaml", "- a\n- b\n")
    assert sorted(where(error) for error in shop.check().errors) == [
        ("card.yaml", n) for n in range(3, 10)
    ]


def test_sides_of_different_sizes_are_refused(shop):
    assert shop.deck(back="size: mini\nlayers: []").check().error["code"] == "size"


def test_text_off_the_card_is_a_warning(shop):
    run = shop.layers("{text: Lost, box: [18, 318, 144, 32]}").check()
    assert [warning["code"] for warning in run.warnings] == ["off-card"]


def test_a_field_named_without_its_card_gets_a_hint(shop):
    assert '"card.text"' in shop.layers("text: '{{ text }}'").check().error["hint"]


@pytest.mark.parametrize(
    "layout",
    [
        "let: {word: '{{ card.text }}'}\nlayers: [{text: '{{ word }}'}]",
        "let: {first: '{{ card.text }}', word: '{{ first }}'}\nlayers: [{text: '{{ word }}'}]",
        "layers: [{let: {word: '{{ card.text }}'}, text: '{{ word }}'}]",
        "layers: [{let: {word: '{{ card.text }}'}, layers: [{text: '{{ word }}'}]}]",
        "layers: [{stack: [{let: {word: '{{ card.text }}'}, text: '{{ word }}'}]}]",
        "layers: [{include: badge, box: [0, 0, 50, 50], let: {word: '{{ card.text }}'}}]",
    ],
)
def test_each_card_has_its_own_value_of_a_let(shop, layout):
    shop.write("templates/badge.yaml", "size: [50, 50]\nlayers: [{text: '{{ word }}', size: 10}]")
    pdf = shop.deck(["One", "Two", "Three"], f"size: poker\n{layout}").build().pdf()
    assert pdf.text().startswith("One Two Three ")


@pytest.mark.parametrize("depth", [2, 9])
def test_nested_shadows_do_not_multiply(shop, depth):
    layer = "{shape: rect, box: [20, 20, 50, 50], fill: red}"
    for _ in range(depth):
        layer = f"{{shadow: [2, 2, 2], layers: [{layer}]}}"
    pdf = shop.layers(layer).build().pdf()
    assert (pdf.pixel(LEFT + 40, TOP + 40), pdf.path.stat().st_size < 40_000) == ((255, 0, 0), True)
    assert max(pdf.pixel(LEFT + 71, TOP + 60)) < 230
