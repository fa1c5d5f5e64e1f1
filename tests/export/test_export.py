import json
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from generator.export.tabletop import address_of
from tests.support import CARD

BACK = "size: poker\nbackground: blue\nlayers: []"


@pytest.mark.parametrize(
    ("target", "pixels"), [("png", (750, 1050)), ("gamecrafter", (825, 1125)), ("mpc", (822, 1122))]
)
def test_exact_pixels_with_the_dpi_and_real_bleed(shop, target, pixels):
    run = shop.deck(["a", "b"], back=BACK).export(target)
    assert run.problems == []
    assert [Path(file["path"]).name for file in run.json["files"]] == [
        "back.png",
        "001.png",
        "002.png",
    ]
    with Image.open(run.json["files"][0]["path"]) as back:
        assert (back.size, round(back.info["dpi"][0])) == (pixels, 300)
        assert back.getcolors() == [(pixels[0] * pixels[1], (0, 0, 255))]


def test_text_outside_the_safe_zone_is_a_warning(shop):
    shop.layers("{text: Edge, box: [3, 30, 99, 20]}")
    assert [warning["code"] for warning in shop.export("gamecrafter").warnings] == ["safe-zone"]
    assert shop.export("png").problems == []


def test_names_from_a_column_are_safe_and_distinct(shop):
    run = shop.deck(["../Ford", "ford", "CON", "a/b: c?", "???", "back", "Éa"], back=BACK).export(
        "png", "--name-from", "Text", "--dpi", "36"
    )
    names = [
        Path(file["path"]).relative_to(shop.out / "kit/png/cards").stem
        for file in run.json["files"]
    ]
    assert names == ["back", "Ford", "ford-2", "CON-card", "a-b-c", "card", "back-2", "Éa"]
    assert shop.export("png", "--name-from", "nope").code == 2


def test_a_print_shop_gets_one_face_a_page_with_its_boxes(shop):
    pdf = shop.deck("- {text: a, copies: 2}", back=BACK).export("print-shop").pdf()
    assert ([pdf.text(n) for n in range(len(pdf))], pdf.pixel(1, 1, page=1)) == (
        ["a", "", "a", ""],
        (0, 0, 255),
    )
    with pikepdf.open(pdf.path) as file:
        page = file.pages[0]
        assert (list(page.BleedBox), list(page.TrimBox)) == ([0, 0, 198, 270], [9, 9, 189, 261])


def test_a_board_is_exported_in_one_piece(shop):
    shop.write(
        "kit.yaml", "format: 1\ntitle: T\nparts: {board: {kind: track, data: b.yaml, layout: b}}"
    )
    shop.write("b.yaml", "{start: A, finish: B, length: 3}")
    shop.write("templates/b.yaml", "size: [1440, 1000]\nlayers: []")
    pdf = shop.export("print-shop").pdf("board")
    assert (len(pdf), pdf.size()) == (1, (1458, 1018))


def test_tabletop_sheets_match_their_saved_object(shop):
    shop.deck("- {text: x, copies: 2}\n" + "- y\n" * 70 + "- red\n", back=BACK)
    shop.write(
        "templates/card.yaml", CARD + "    background: \"{{ 'red' if card.text == 'red' }}\""
    )
    (deck,) = json.loads(Path(shop.export("tts").files["cards"]["path"]).read_text())[
        "ObjectStates"
    ]
    assert deck["DeckIDs"] == [100, *range(100, 170), 200, 201]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    sheets = [shop.out / f"kit/tts/cards/sheet-{n}.png" for n in (1, 2)]
    assert [(s["NumWidth"], s["NumHeight"], s["FaceURL"]) for s in deck["CustomDeck"].values()] == [
        (10, 7, address_of(sheets[0])),
        (2, 2, address_of(sheets[1])),
    ]
    with Image.open(sheets[0]) as full, Image.open(sheets[1]) as last:
        assert max(full.size) <= 4096
        assert last.getpixel((last.width * 3 // 4, last.height // 3)) == (255, 0, 0)
