import zipfile

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

from generator.preview.print_screen.held_kits import MOST_KITS
from tests.support import RED_SQUARE, Pdf, download

NAMES = ["Thảo Nguyễn", "<b>Bo</b> Li", "Cy", "Di", "Ed", "Flo"]


def test_a_teacher_makes_a_mistake_and_then_a_class_kit(page, serve, tmp_path):
    page.set_viewport_size({"width": 380, "height": 700})
    page.goto(serve())
    page.get_by_label("SHEEPLE").check()
    page.get_by_label("Class size").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Class size")).to_have_accessible_description(
        "Sheeple is for 6 to 100 students, not 3.", ignore_case=True
    )
    expect(page.get_by_label("Class size")).to_be_focused()

    page.get_by_label("Class size").fill("")
    page.get_by_label("Or paste the names").fill("\n".join(NAMES))
    page.get_by_label("Your own words").fill("Rocks\nMetals\nrocks")
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#words-field .problem")).to_contain_text("Line 3")

    words = {"name": "words.csv", "mimeType": "text/csv", "buffer": b"Category\nRocks\nMetals"}
    page.get_by_label("Or choose a file").set_input_files(words)
    page.get_by_label("Paper", exact=True).select_option("A4")
    page.get_by_role("button", name="Make my kit").click()
    expect(page.get_by_role("heading", name="SHEEPLE for 6 students")).to_be_visible()
    expect(page.get_by_role("link", name="Download it all as one PDF")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    picture = page.get_by_alt_text("Category cards, page 1")
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)

    cards = Pdf(download(page, "Category cards", tmp_path))
    assert ("Rocks Metals" in cards.text(), round(cards.size()[0])) == (True, 595)
    everything = Pdf(download(page, "Download it all as one PDF", tmp_path)).text()
    assert all(name in everything for name in NAMES)
    with zipfile.ZipFile(download(page, "Download the files, zipped", tmp_path)) as archive:
        assert {"start-here.pdf", "teacher/lesson-plan.pdf"} <= set(archive.namelist())


def test_the_form_comes_from_any_kits_settings(page, serve, shop, tmp_path):
    shop.document(
        "{{ settings.rounds }} rounds",
        "settings: {rounds: {type: integer, default: 3, max: 9, label: <i>Rounds}}",
    )
    page.goto(serve(shop.kit))
    page.get_by_label("<i>Rounds").fill("12")
    page.keyboard.press("Enter")
    expect(page.locator("#settings .problem")).to_contain_text("to 9")
    page.get_by_label("<i>Rounds").fill("7")
    page.keyboard.press("Enter")
    assert Pdf(download(page, "Book", tmp_path)).text() == "7 rounds"


def test_saved_art_and_tables_are_redrawn_too(page, serve, shop):
    shop.layers("art: a", "text: '{{ card.text }}'").edit("kit.yaml", "cards.yaml", "cards.csv")
    shop.write("cards.csv", "text\nAsh")
    shop.write("a.svg", RED_SQUARE)
    page.goto(serve(shop.kit) + "#design")
    picture = page.locator(".piece img")
    for name, old, new in [("a.svg", "#f00", "#00f"), ("cards.csv", "Ash", "Elm")]:
        before = picture.get_attribute("src")
        shop.edit(name, old, new)
        expect(picture).not_to_have_attribute("src", before)


def test_a_saved_workbook_is_drawn_again(page, serve, shop):
    shop.deck().edit("kit.yaml", "cards.yaml", "cards.xlsx")
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"] = "text", "Ash"
    book.save(shop.kit / "cards.xlsx")
    page.goto(serve(shop.kit) + "#design")
    expect(page.get_by_alt_text("Ash")).to_be_visible()
    # As Excel saves: under a scratch name, and then moved over the file.
    book.active["A2"] = "Elm"
    book.save(shop.kit / "8F3A1000")
    (shop.kit / "8F3A1000").replace(shop.kit / "cards.xlsx")
    expect(page.get_by_alt_text("Elm")).to_be_visible()


def test_the_preview_shows_the_plan_in_the_order_that_it_prints(page, serve, shop):
    shop.deck().write("book.md", "{{ plan.jobs | map(attribute='part') | join(' then ') }}")
    shop.write("rules.md", "Rules")
    book, rules = "body: book.md, reads-plan: true", "body: rules.md"
    added = f"\n  book: {{kind: document, {book}}}\n  rules: {{kind: document, {rules}}}"
    shop.edit("kit.yaml", "parts:", f"parts:{added}")
    assert shop.build().pdf("book").text() == "rules then cards"
    page.goto(serve(shop.kit) + "#design")
    expect(page.get_by_alt_text("rules then cards")).to_be_attached()


def test_a_designer_sees_each_save(page, serve, shop):
    shop.deck([f"Tree {n}" for n in range(1, 41)], back="size: poker\nlayers: [{text: Back}]")
    page.goto(serve(shop.kit) + "#design")
    tile = page.locator(".piece").nth(29)
    expect(tile).to_contain_text("cards.yaml:30")
    tile.scroll_into_view_if_needed()
    scrolled, picture = page.evaluate("scrollY"), tile.locator("img")

    shop.edit("cards.yaml", "Tree 30", "<img src=x> Oak")
    expect(tile).to_contain_class("changed")
    expect(page.locator(".changed")).to_have_count(1)
    expect(picture).to_have_attribute("alt", "Cards 30: <img src=x> Oak")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    assert page.evaluate("scrollY") == scrolled > 0
    good = picture.get_attribute("src")

    for old, new, said in [("Oak", "Oak " * 80, "does not fit"), ('Oak "', 'Oak " x: [', "quote")]:
        shop.edit("cards.yaml", old, new)
        expect(tile.locator(".problem")).to_contain_text(said)
        expect(tile.locator(".problem")).to_contain_text("cards.yaml:30")
        assert picture.get_attribute("src") == good

    shop.deck([f"Tree {n}" for n in range(1, 41)], back="size: poker\nlayers: [{text: Back}]")
    expect(page.locator("#status")).to_have_text("Ready to print")
    shop.edit("templates/card.yaml", "size: 14", "size: 20")
    expect(page.locator(".changed")).to_have_count(40)

    front = picture.get_attribute("src")
    page.get_by_label("Backs", exact=True).check()
    expect(picture).not_to_have_attribute("src", front)
    page.get_by_label("Cut line").check()
    expect(tile.locator("button")).to_have_css("overflow", "visible")
    page.get_by_label("Search").fill("tree 37")
    expect(page.locator(".piece:visible")).to_have_count(1)
    page.locator(".piece:visible button").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()


@pytest.mark.slow
def test_a_teacher_makes_word_games_from_a_pasted_list(page, serve, tmp_path):
    page.goto(serve())
    page.get_by_label("Word Games").check()
    words = "\n".join(f"term{letter}\tthe meaning of {letter}" for letter in "abcdefghijklm")
    page.locator("#words").fill(words)
    expect(page.locator("#words-read .tally b")).to_contain_text("13")
    page.get_by_label("Use termm").uncheck()
    expect(page.locator("#words-read .tally b")).to_contain_text("12")
    page.locator("#title-setting input").fill("Rivers")
    page.reload()
    expect(page.locator("#words-read .tally b")).to_contain_text("12")
    page.get_by_role("button", name="Make my kit").click()
    text = Pdf(download(page, "Download it all as one PDF", tmp_path)).text()
    assert ("Rivers" in text, "terml" in text, "termm" in text) == (True, True, False)
    page.get_by_label("Ink", exact=True).select_option("bw")
    expect(page.locator("#stale")).to_be_visible()


def test_a_kit_that_was_let_go_is_made_again(page, serve, shop, tmp_path):
    address = serve(shop.deck().kit)
    page.goto(address)
    page.get_by_role("button", name="Make my kit").click()
    expect(page.get_by_role("link", name="Download it all as one PDF")).to_be_visible()
    for _ in range(MOST_KITS):
        assert page.request.post(f"{address}api/kits/0/print", data={"ink": "bw"}).ok
    assert "Hello" in Pdf(download(page, "Download it all as one PDF", tmp_path)).text()


@pytest.mark.slow
def test_each_game_shows_its_paper_and_pictures_alone_make_a_list(page, serve, tmp_path):
    page.goto(serve())
    page.get_by_label("Word Games").check()
    expect(page.locator("#ticks input:checked")).to_have_count(2)
    expect(page.locator("#sample-flash-cards")).to_contain_text("3 sheets, 30 to cut")
    expect(page.locator("#sample-crossword img")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_label("Class size").fill("7")
    expect(page.locator("#sample-match-up")).to_contain_text("7 sheets, no cutting")

    names = ["ant", "bee", "cow", "doe", "eel", "fox", "gnu", "ice cream"]
    for shade, name in enumerate(names):
        Image.new("RGB", (600, 600), (0, shade, 255)).save(tmp_path / f"{name}.png")
    (tmp_path / "notes.png").write_text("No picture")
    page.locator("#pictures").set_input_files(sorted(tmp_path.glob("*.png")))
    expect(page.locator("#pictures-read")).to_contain_text("notes.png cannot be used")
    expect(page.locator("#sample-gap-fill")).to_contain_text("Not for this list")
    page.reload()
    expect(page.locator("#pictures-read")).to_contain_text("8 pictures")
    page.get_by_label("Word search", exact=True).first.check()
    page.get_by_role("button", name="Make my kit").click()
    everything = Pdf(download(page, "Download it all as one PDF", tmp_path))
    assert everything.text().count("ice cream") >= 7
    assert (0, 7, 255) in dict(
        map(reversed, Pdf(download(page, "Loop", tmp_path)).picture().getcolors(1 << 24))
    )

    page.locator("#words").fill("\n".join(f"the {name}\tWord {name[::-1]}" for name in names[:7]))
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#pictures-field .problem")).to_contain_text("ice-cream.png")


def test_optional_files_are_made_when_they_are_asked_for(page, serve, shop, tmp_path):
    shop.deck().write("extra.md", "Spare {{ 1 / 0 if ink == 'bw' else '' }}")
    shop.write("plan.md", "{{ plan.jobs | map(attribute='sheets') | join(' and ') }}")
    extra, plan = "body: extra.md, optional: true", "body: plan.md, reads-plan: true"
    added = f"\n  extra: {{kind: document, {extra}}}\n  plan: {{kind: document, {plan}}}"
    shop.edit("kit.yaml", "parts:", f"parts:{added}")
    page.goto(serve(shop.kit))
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#plan .unmade li")).to_have_text(["Extra", "Plan"])
    assert Pdf(download(page, "Plan", tmp_path)).text() == "1 and 1"
    expect(page.locator("#plan .unmade")).to_have_count(0)
    assert Pdf(download(page, "Extra", tmp_path)).text() == "Spare"
    assert "Hello" in Pdf(download(page, "Download it all as one PDF", tmp_path)).text()

    page.get_by_label("Ink", exact=True).select_option("bw")
    page.get_by_role("button", name="Make my kit").click()
    page.locator("#plan .unmade").get_by_role("link", name="Extra").click()
    expect(page.locator("#plan .error")).to_contain_text("division by zero")
