"""Word games from lists with pictures."""

import re

import pikepdf
import pytest
from PIL import Image, ImageStat

from generator.kit.data.list_pictures import give_pictures
from generator.problems import Problems
from tests.games.test_word_games import KIT, loaded, written
from tests.support import SQUARE, where


def test_a_picture_goes_to_the_word_that_is_spelt_as_it_is(tmp_path):
    entries = [("el papá", "dad"), ("la papa", "potato"), ("el limón", "lemon")]
    rows = loaded(written(tmp_path, entries)).names["words"]
    give_pictures(rows, ["papa.png", "limon.png"], Problems())
    assert [row["picture"] for row in rows] == ["", "papa.png", "limon.png"]


def test_a_picture_that_is_only_a_colour_is_left_out_in_black_ink(shop):
    pictures = dict(zip("abcdefghijkl", [*"🐱🐶🐷🐮🍊🚌🐟🎩🔴🍎🍏", "🇫🇷"], strict=True))
    path = written(shop.folder, pictures.items(), ("Word", "Picture"))
    run = shop.check("--data", f"words={path}", "--only=bingo", "--ink=bw", kit=KIT)
    assert [re.search("“(.)”", each["message"])[1] for each in run.warnings] == list("ijkl")
    assert shop.check("--data", f"words={path}", "--only=bingo", kit=KIT).problems == []


def test_no_picture_stands_for_a_colour_in_black_ink(shop):
    rows = [("noir", "⚫"), ("red", "❤️"), *zip("abcdefgh", "🐱🐶🐷🐮⭐🚌🐟🎩", strict=True)]
    path = written(shop.folder, rows, ("Word", "Picture"))
    run = shop.build("--data", f"words={path}", "--only=bingo", "--ink=bw", kit=KIT)
    assert "leave out 2 terms" in run.pdf("start-here").text()
    assert [where(each) for each in run.warnings] == [("list.csv", 2), ("list.csv", 3)]


def test_the_rules_of_picture_bingo_are_those_of_its_cards(shop):
    rows = [("red", "🔴"), *zip("abcdefgh", "🍎🐶🐷🐮⭐🚌🐟🎩", strict=True)]
    path = written(shop.folder, rows, ("Word", "Picture"))
    run = shop.build("--data", f"words={path}", "--only=bingo", "--students=1", kit=KIT)
    rules = run.pdf("start-here").text()
    assert "Any smiling ball is a free square" in rules and "cross out the picture" in rules
    assert "not with a thing of that colour" in run.pdf("call-sheet").text()
    for part in ("call-sheet", "bingo-slides"):
        assert set(re.findall(r"(\w+), the plain patch", run.pdf(part).text())) == {"red"}


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_picture_files_that_only_colour_tells_apart_are_refused_in_black_ink(shop, kind):
    for name, left in (("red", 1), ("green", 1), ("blue", 4)):
        svg = f'<rect x="{left}" y="1" width="5" height="8" fill="{name}"/>'
        shop.write(f"{name}.svg", SQUARE.format(svg))
        picture = Image.new("RGB", (900, 900), "white")
        picture.paste(name, (90 * left, 90, 90 * left + 450, 810))
        picture.save(shop.kit / f"{name}.png")
    rows = [(f"{name} flag", f"{name}.{kind}") for name in ("red", "blue", "green")]
    options = "--data", f"words={written(shop.kit, rows, ('Word', 'Picture'))}", "--only=memory"
    assert where(shop.check(*options, "--ink=bw", kit=KIT).error) == ("list.csv", 4)
    assert shop.check(*options, kit=KIT).problems == []


def test_a_yellow_picture_shows_in_black_ink_and_a_fainter_one_is_refused(shop):
    shop.write("gold.svg", SQUARE.format('<circle cx="5" cy="5" r="4" fill="gold"/>'))
    for n, colour in enumerate(["yellow", "ivory", "navy"], 1):
        picture = Image.new("RGBA", (600, 600))
        picture.paste(colour, (0, 0, 200 * n, 600))
        picture.save(shop.kit / f"{colour}.png")
    rows = [("a", "yellow.png"), ("b", "navy.png"), ("c", "ivory.png"), ("d", "gold.svg")]

    def build(rows):
        path = written(shop.kit, rows, ("Word", "Picture"))
        return shop.build("--data", f"words={path}", "--only=flash-cards", "--ink=bw", kit=KIT)

    assert [where(each)[1] for each in build(rows).errors] == [4]
    with pikepdf.open(build(rows[:1]).pdf("flash-cards").path) as pdf:
        [image] = [n for n in pdf.objects if isinstance(n, pikepdf.Stream) and "/SMask" in n]
        yellow = pikepdf.PdfImage(image).as_pil_image().convert("L")
    yellow = yellow.crop((0, 0, yellow.width // 4, yellow.height))
    assert 0.2 < 1 - ImageStat.Stat(yellow).mean[0] / 255 < 0.3


def test_twenty_pictures_are_matched_on_one_side_in_large_print(shop):
    rows = [(f"w{n}", chr(0x1F400 + n)) for n in range(20)]
    options = "--data", f"words={written(shop.folder, rows, ('Word', 'Picture'))}", "--paper=a4"
    assert (
        len(shop.build(*options, "--only=match-up", "--large-print", kit=KIT).pdf("match-up")) == 1
    )


def test_twenty_pale_drawings_are_large_and_have_edges_on_one_side_in_black_ink(shop):
    for n in range(20):
        shop.write(
            f"p{n}.svg",
            SQUARE.format(f'<rect x="1" y="1" width="{4 + n / 5}" height="8" fill="ivory"/>'),
        )
    path = written(shop.kit, [(f"w{n}", f"p{n}.svg") for n in range(20)], ("Word", "Picture"))
    run = shop.build(
        "--data", f"words={path}", "--only=match-up", "--only=test", "--ink=bw", kit=KIT
    )
    sheet = run.pdf("match-up")
    assert (len(sheet), len(run.pdf("test"))) == (1, 2)
    (left, top), right = sheet.at("A."), sheet.at("B.")[0]
    drawing = sheet.picture().convert("L").crop((left + 14, top - 10, right - 8, top + 60))
    _, upper, _, lower = drawing.point(lambda level: level < 160).getbbox()
    assert lower - upper > 50
