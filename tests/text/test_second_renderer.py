"""Ghostscript, which many print queues use, must draw what PDFium draws."""

import pytest

from tests.support import RED_SQUARE, unlike

CARD = "size: poker\nlayers: [{text: '{{ card.text }}', box: [9, 9, 160, 230], size: 22}]"


def assert_alike(pdf, page=0, allowed=0.0002):
    assert pdf.ink(page) > 0.001
    assert unlike(pdf.picture(page, 2), pdf.ghostscript_picture(page, 2), blur=10) < allowed


@pytest.mark.parametrize(
    "text", ["🐑 and then words 🎲🎲 and more", "בְּרֵאשִׁית בָּרָא f(x)", "مَرْحَبًا 漢字 नमस्ते office"]
)
def test_text_lands_in_the_same_place(shop, text):
    assert_alike(shop.deck([text] * 9, CARD).build().pdf())


def test_effects_and_bleed_look_the_same(shop):
    shop.write("a.svg", RED_SQUARE)
    shop.layers(
        "{art: a, box: [0, 0, 90, 90], opacity: 0.5}",
        "{shape: ellipse, box: [50, 50, 90, 90], fill: teal, shadow: [6, 6, 3]}",
    )
    assert_alike(shop.build("--gap", "6mm").pdf())


def test_a_games_cards_and_rules_look_the_same(shop):
    run = shop.build("--only", "puns", "--only", "rulebook", kit="sheeple")
    for part in ("puns", "rulebook"):
        assert_alike(run.pdf(part), allowed=0.002)
