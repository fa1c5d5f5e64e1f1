"""Each piece as the right object on a virtual table, and at a shop's own size."""

import csv
import json
from pathlib import Path, PureWindowsPath

import pytest
from PIL import Image

from generator.export.tabletop import address_of
from tests.support import Run

RED = (255, 0, 0)


def pieces(shop, frame, records="- {text: x, copies: 2}\n- {text: y}", more=""):
    side = f"{frame}\nlayers: [{{shape: rect, fill: black, box: [0, 0, 20, 20]}}]\nbackground: "
    return shop.deck(records, f"{side}red", more, f"{side}blue")


def saved(shop, *options):
    run = shop.export("tts", *options)
    return json.loads(Path(run.files["cards"]["path"]).read_text())["ObjectStates"]


def opened(shop, address):
    name = address.replace("\\", "/").rpartition("/tts/")[2]
    with Image.open(shop.out / "kit/tts" / name) as picture:
        return picture.copy()


@pytest.mark.parametrize(
    ("frame", "kind", "pixels"),
    [
        ("size: 2in\nshape: hex", 1, (693, 693)),
        ("size: 1in\nshape: round", 2, (300, 300)),
        ("size: [280mm, 100mm]", 0, (3307, 1181)),
    ],
)
def test_tiles_are_tiles_with_enough_pixels(shop, frame, kind, pixels):
    objects = saved(pieces(shop, frame))
    assert [each["Name"] for each in objects] == ["Custom_Tile"] * 3
    image = objects[0]["CustomImage"]
    top, bottom = (opened(shop, image[key]) for key in ("ImageURL", "ImageSecondaryURL"))
    middle = pixels[0] // 2, pixels[1] // 2
    assert (image["CustomTile"]["Type"], top.size) == (kind, pixels)
    assert (top.getpixel(middle), bottom.getpixel(middle)) == (RED, (0, 0, 255))


def test_a_path_is_a_token_cut_from_its_picture_and_a_kit_may_choose(shop):
    frame = "size: [72, 72]\npath: M0 0 H72 L0 72 Z"
    token = saved(pieces(shop, frame))[0]
    picture = opened(shop, token["CustomImage"]["ImageURL"])
    assert token["Name"] == "Custom_Token"
    assert (picture.getpixel((120, 120)), picture.getpixel((200, 200))[3]) == ((*RED, 255), 0)
    (deck,) = saved(pieces(shop, "size: 2in\nshape: round", more="tabletop: card"))
    assert deck["CustomDeck"]["1"]["Type"] == 4


def test_dpi_makes_sharper_cards_on_more_sheets(shop):
    (deck,) = saved(pieces(shop, "size: poker", "- {text: x}\n" * 16), "--dpi=300")
    first, _ = deck["CustomDeck"].values()
    assert (first["NumWidth"], first["NumHeight"], deck["DeckIDs"][-2:]) == (5, 3, [114, 200])
    assert opened(shop, first["FaceURL"]).size == (5 * 750, 3 * 1050)


def test_paths_are_spelt_as_the_game_spells_them():
    assert address_of(PureWindowsPath("D:/My Game/ä.png")) == "file:///D:\\My Game\\ä.png"


def test_screentop_gets_clear_sheets_and_a_table(shop):
    pieces(shop, "size: 2in\nshape: round", '- {text: "=x", copies: 2}\n- {text: y}')
    shop.edit("templates/card.yaml", "size:", "let: {name: '{{ card.text }}'}\nsize:")
    run = shop.export("screentop", "--dpi=100")
    table = Path(run.files["cards"]["path"])
    _, first, second = csv.reader(table.read_text(encoding="utf-8-sig").splitlines())
    assert first == ["'=x", "2", "100", "100", "front-1_2x1.png", "1", "back-1_1x1.png", "1"]
    with Image.open(table.parent / "cards" / second[4]) as sheet:
        assert (sheet.size, sheet.getpixel((300, 100)), sheet.getpixel((395, 5))[3]) == (
            (400, 200),
            (*RED, 255),
            0,
        )


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("gamecrafter", "63x88mm", (825, 1125)),
        ("mpc", "63x88mm", (822, 1122)),
        ("gamecrafter", "tarot landscape", (900, 1500)),
    ],
)
def test_a_shop_gets_its_own_size_upright(shop, target, size, pixels):
    run = pieces(shop, f"size: {size}").export(target)
    with Image.open(run.files["cards"]["path"]) as picture:
        assert (picture.size, run.warnings) == (pixels, [])
        assert picture.getpixel((pixels[0] - 1, 0)) == RED
        corner = (60, pixels[1] - 60) if "landscape" in size else (60, 60)
        assert picture.getpixel(corner) == (0, 0, 0)


def test_a_size_that_the_shop_lacks_is_reported(shop):
    (warning,) = pieces(shop, "size: 50x70mm").export("gamecrafter").warnings
    assert warning["code"] == "shop-size" and "63 x 88 mm" in warning["hint"]


def test_the_report_plots_and_counts_two_columns(shop):
    rows = [
        ("Imp", "foe", 1, 1, 3),
        ("Elf", "pal", 3, 1, 1),
        ("Ogre", "foe", 3, 5, 1),
        ("Wish", "pal", "X", 0, 1),
    ]
    cards = "".join(
        "- {{text: {}, side: {}, cost: {}, points: {}, copies: {}}}\n".format(*r) for r in rows
    )
    shop.deck(cards, more="report: {plot: [cost, points]}")
    report = ["report", shop.kit, "--out", shop.out, "--json"]
    pdf = Run(*report, "--count", "side,cost").pdf("report")
    imp, elf, ogre = (pdf.find(name).centre for name in ("Imp", "Elf", "Ogre"))
    assert imp[0] < elf[0] == pytest.approx(ogre[0], abs=1) and ogre[1] < elf[1] == pytest.approx(
        imp[1], abs=4
    )
    assert "foe 3 1 · 4 pal · 1 1 2 All 3 2 1 6" in pdf.text() and "number: 1 card" in pdf.text()
    assert [Run(*report, "--plot", pair).code for pair in ("cost", "cost,pints")] == [2, 2]


def test_a_small_deck_is_as_sharp_as_its_one_sheet_allows(shop):
    (deck,) = saved(shop.deck(list("abcdef")))
    sheet = deck["CustomDeck"]["1"]
    assert opened(shop, sheet["FaceURL"]).width == 750 * sheet["NumWidth"]
