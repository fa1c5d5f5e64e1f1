import re

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from playwright.sync_api import expect

from tests.preview.designing import design, press
from tests.support import ROOT, Pdf, download

pytestmark = pytest.mark.slow

CARD = """size: poker  # mine
layers:
  - {shape: rect, box: [20, 150, 60, 40], fill: gold}
  - {text: "{{ card.text }}", box: [20, 30, 140, 50], size: 14}  # the name
  - {text: Fixed, box: ["{{ width - 60 }}", 210, 40, 20]}
"""


@pytest.fixture
def layout(page, serve, shop):
    shop.deck(["Short", "A much longer name than the other"], CARD)
    page.set_viewport_size({"width": 1300, "height": 900})
    design(page, serve(shop.kit))
    page.locator("#gallery").get_by_role("button", name="Layout").click()
    expect(page.locator("#arranger-list button")).to_have_count(4)
    return shop.kit / "templates" / "card.yaml"


def on_card(page, x, y):
    box = page.locator("#stage").bounding_box()
    return box["x"] + x * box["width"] / 180, box["y"] + y * box["height"] / 252


def drag(page, start, end):
    page.mouse.move(*on_card(page, *start))
    page.mouse.down()
    page.mouse.move(*on_card(page, *end), steps=3)
    page.mouse.up()


def shows(page, label, value):
    expect(page.locator("#arranger-keys").get_by_label(label, exact=True)).to_have_value(value)


def test_a_layer_is_dragged_snapped_nudged_and_undone(page, layout):
    drag(page, (50, 170), (40, 135))
    shows(page, "Left", "9")
    expect(page.locator("#arranger-source")).to_have_text("templates/card.yaml:3")
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    shows(page, "Left", "11")
    assert layout.read_text() == CARD.replace("[20, 150,", "[11, 125,")
    for left in ("9", "20"):
        page.keyboard.press("Control+z")
        shows(page, "Left", left)
    assert layout.read_text() == CARD


def test_a_card_that_no_longer_fits_is_named_and_an_expression_stays(page, layout):
    page.mouse.click(*on_card(page, 60, 50))
    drag(page, (90, 80), (90, 52))
    expect(page.locator("#arranger-failed")).to_contain_text("2: A much longer name")
    drag(page, (140, 220), (100, 110))
    shows(page, "Top", "100")
    assert layout.read_text() == CARD.replace("140, 50]", "140, 22]").replace("210", "100")


def test_a_change_from_elsewhere_is_kept(page, layout):
    page.mouse.move(*on_card(page, 50, 170))
    page.mouse.down()
    page.mouse.move(*on_card(page, 50, 135), steps=3)
    theirs = CARD.replace("layers:\n", "layers:\n  - {text: New, box: [99, 99, 50, 20]}\n")
    layout.write_text(theirs)
    page.mouse.up()
    expect(page.locator("#arranger-list button")).to_have_count(5)
    shows(page, "Top", "115")
    assert layout.read_text() == theirs.replace("150", "115")


def test_a_layout_is_styled_reordered_and_edited_as_text(page, layout):
    page.mouse.click(*on_card(page, 60, 50))
    page.locator("#arranger-keys").get_by_label("Font").select_option("Alegreya")
    shows(page, "Font", "Alegreya")
    press(page, "Backward")
    expect(page.locator("#arranger-source")).to_have_text("templates/card.yaml:3")
    assert layout.read_text().splitlines()[2].endswith("size: 14, font: Alegreya}  # the name")
    press(page, "Edit as text")
    page.locator("#editor-fields textarea").fill(CARD.replace("Fixed", "Typed"))
    press(page, "Save")
    expect(page.locator(".piece img").first).to_have_attribute("alt", "Cards 1: Short Typed")


def test_a_spreadsheet_and_pictures_become_a_deck_and_its_pdf(page, serve, shop, tmp_path):
    sheet = shop.write(
        "Tiere.csv",
        "Name;Cost;Rules text;Note\nRed Fox;2;Run fast and hide well.;a\nOwl;1;See at night.;b",
    )
    for name in ("red fox.PNG", "owl.png"):
        Image.new("RGB", (900, 700), "red").save(shop.write(f"art/{name}", b""), "PNG")
    design(page, serve())
    page.get_by_role("button", name="New deck").click()
    page.get_by_label("The game's name").fill("Wild {{ 1 }}")
    press(page, "Make the deck")
    expect(page.locator("#new-deck-notes")).to_contain_text("Choose your spreadsheet")
    page.get_by_label("Your spreadsheet").set_input_files(sheet)
    page.get_by_label("Your folder of pictures").set_input_files(shop.kit / "art")
    press(page, "Make the deck")
    expect(page.locator("#arranger-list")).to_contain_text("Picture: Name")
    press(page, "Add a text")
    expect(page.locator("#arranger-keys h3")).to_have_text("Text: Note")
    press(page, "Close")
    expect(page.locator("#status")).to_have_text("Ready to print")
    page.get_by_role("button", name="Print", exact=True).click()
    page.get_by_role("button", name="Make my kit").click()
    pdf = Pdf(download(page, "Cards", tmp_path))
    assert "Red Fox 2 Run fast and hide well. a" in pdf.text(0)
    assert "Wild { { 1 }}" in pdf.text(1)
    assert (255, 0, 0) in dict(map(reversed, pdf.picture().getcolors(1 << 24)))
    serve.restart()
    page.reload()
    expect(page.locator("#games")).to_contain_text("my-wild-1")


THREE = "size: poker\nlayers:\n" + "".join(
    f"  - {{text: {name * 3}, box: [20, {top}, 100, 30]}}\n"
    for name, top in zip("ABC", (20, 80, 140), strict=True)
)


def order(layout):
    return "".join(line[11] for line in layout.read_text().splitlines()[2:])


def test_quick_clicks_all_count_and_one_too_many_does_no_harm(page, layout):
    layout.write_text(THREE)
    page.locator("#arranger-list").get_by_role("button", name="Text: AAA").click()
    forward = page.get_by_role("button", name="Forward")
    forward.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(page.locator("#arranger-source")).to_have_text("templates/card.yaml:5")
    press(page, "Forward")
    press(page, "Backward")
    expect(page.locator("#arranger-source")).to_have_text("templates/card.yaml:4")
    assert order(layout) == "BAC"


def test_typing_stays_with_its_layer_when_another_is_put_above_it(page, layout):
    layout.write_text(THREE)
    page.locator("#arranger-list").get_by_role("button", name="Text: BBB").click()
    page.get_by_label("Words", exact=True).fill("Mine")
    layout.write_text(
        THREE.replace("layers:\n", "layers:\n  - {text: New, box: [9, 200, 50, 20]}\n")
    )
    expect(page.locator("#arranger-list button")).to_have_count(5)
    assert order(layout) == "NABC"
    page.keyboard.press("Tab")
    expect(page.locator("#arranger-list")).to_contain_text("Text: Mine")
    assert order(layout) == "NAMC"


def only(page, layout, layer):
    layout.write_text(text := f"size: poker\nlayers:\n  - {layer}\n")
    expect(page.locator("#arranger-list")).not_to_contain_text("Fixed")
    return text


def test_a_text_in_a_stack_is_chosen_and_styled(page, layout):
    text = only(page, layout, "{box: [20, 20, 99, 99], stack: [{text: A, size: 30}, text: B]}")
    for name in ("Texts", "Text: B"):
        page.mouse.click(*on_card(page, 60, 62))
        expect(page.locator("#arranger-keys h3")).to_have_text(name)
    page.locator("#arranger-list").get_by_role("button", name="Text: A").click()
    page.locator("#arranger-keys").get_by_label("Bold").select_option("true")
    press(page, "Forward")
    expect(page.locator("#arranger-list button").first).to_have_text("Text: A")
    assert layout.read_text() == text.replace(
        "{text: A, size: 30}, text: B", "text: B, {text: A, size: 30, bold: true}"
    )


def test_a_turned_layer_keeps_its_far_edge_when_it_is_resized(page, layout):
    text = only(page, layout, "{shape: rect, box: [60, 100, 60, 20], rotate: 90}")
    page.mouse.click(*on_card(page, 90, 110))
    drag(page, (90, 140), (90, 180))
    shows(page, "Width", "100")
    assert layout.read_text() == text.replace("60, 100, 60", "40, 120, 100")


def test_a_layer_that_is_placed_by_its_middle_is_dragged_by_it(page, layout):
    text = only(page, layout, "{shape: rect, box: [0, 0, 20, 20], center: [50, 50]}")
    drag(page, (50, 50), (40, 170))
    shows(page, "Middle, down", "170")
    assert layout.read_text() == text.replace("[50, 50]", "[40, 170]")


def test_a_font_is_brought_in_and_chosen(page, layout, shop):
    font = TTFont(ROOT / "fonts" / "grenze-gotisch" / "GrenzeGotisch-SemiBold.ttf")
    for record in font["name"].names:
        record.string = re.sub("Grenze ?Gotisch", "Ownhand", str(record))
    font.save(own := shop.folder / "my font.ttf")
    page.locator("#arranger-files").set_input_files(own)
    expect(page.locator("#arranger-notes")).to_contain_text("The kit now has")
    page.mouse.click(*on_card(page, 60, 50))
    page.locator("#arranger-keys").get_by_label("Font").select_option("Ownhand")
    page.locator("#arranger-list").get_by_role("button", name="Background").click()
    page.locator("#arranger-list").get_by_role("button", name="Text: text").click()
    shows(page, "Font", "Ownhand")
    assert b"Ownhand" in shop.build().pdf().path.read_bytes()


def test_an_answer_that_comes_late_does_not_bring_back_an_older_undo(page, layout):
    kept = page.evaluate("""async () => {
      const server = new (await import("./static/server.js")).Server();
      server.follow({ as_of: 2, undo: { key: "newer", label: "a" } });
      server.follow({ as_of: 1, undo: { key: "older", label: "b" } });
      return server.state.undo.key;
    }""")
    assert kept == "newer"
