"""The design screen: editing in place, and staying true to the files."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.preview.designing import open_card, press

pytestmark = pytest.mark.slow


def test_a_card_is_drafted_saved_copied_deleted_and_brought_back(page, serve, shop):
    shop.deck()
    cards = shop.write("cards.yaml", "# Trees\n- text: Ash  # tall\n- text: Elm\n")
    page.goto(serve(shop.kit) + "#design")
    field, picture = open_card(page), page.get_by_alt_text("Enlarged", exact=True)
    old = picture.get_attribute("src")
    field.fill("Oak " * 80)
    expect(page.locator("#editor-problems")).to_contain_text("does not fit")
    field.fill("Oak")
    expect(page.locator("#editor-problems")).to_be_empty()
    expect(picture).not_to_have_attribute("src", old)
    assert "Ash" in cards.read_text()
    press(page, "Save")
    expect(page.get_by_alt_text("Cards 1: Oak")).to_be_attached()
    saved = "# Trees\n- text: Oak  # tall\n- text: Elm\n"
    assert cards.read_text() == saved

    field.press("PageDown")
    expect(field).to_have_value("Elm")
    press(page, "Copy")
    expect(page.locator(".piece")).to_have_count(3)
    expect(page.locator("#editor-source")).to_contain_text("cards.yaml:4")
    expect(field).to_have_value("Elm")
    press(page, "Delete")
    expect(page.locator(".piece")).to_have_count(2)
    assert cards.read_text() == saved
    press(page, "Undo the deletion of “Elm”")
    expect(page.locator(".piece")).to_have_count(3)
    expect(page.locator("#editor-source")).to_contain_text("cards.yaml:4")


def test_utf8_is_offered_for_a_character_that_the_file_cannot_hold(page, serve, shop):
    shop.deck().edit("kit.yaml", "cards.yaml", "cards.csv")
    cards = shop.write("cards.csv", "text\r\nCafé\r\n".encode("cp1252"))
    page.goto(serve(shop.kit) + "#design")
    open_card(page).fill("Łąka")
    press(page, "Save")
    press(page, "Save as UTF-8")
    expect(page.get_by_alt_text("Cards 1: Łąka")).to_be_attached()
    assert cards.read_bytes() == "text\r\nŁąka\r\n".encode("utf-8-sig")


def test_a_page_opens_its_markdown(page, serve, shop):
    shop.document("# Rules")
    page.goto(serve(shop.kit) + "#design")
    field = open_card(page)
    expect(field).to_have_value("# Rules")
    field.fill("# Laws")
    field.press("Control+s")
    expect(page.locator('.piece img[alt*="Laws"]')).to_be_attached()


def test_the_status_follows_the_files_however_they_are_saved(page, serve, shop, tmp_path):
    shop.deck(["Can’t", "Café"])
    page.goto(serve(shop.kit) + "#design")
    status = page.locator("#status")
    expect(status).to_have_text("Ready to print")
    for words in ("can't", "cafe"):
        page.get_by_label("Search").fill(words)
        expect(page.locator(".piece:visible")).to_have_count(1)

    (shop.kit / "templates").rename(shop.kit / "elsewhere")
    expect(status).to_contain_text("error")
    expect(page.locator(".piece")).to_have_count(2)
    (shop.kit / "elsewhere").rename(shop.kit / "templates")
    expect(status).to_have_text("Ready to print")

    shop.write("~$cards.yaml", "a lock file")
    shop.write("cards.tmp", "- text: Ash").replace(shop.kit / "cards.yaml")
    expect(page.get_by_alt_text("Cards 1: Ash")).to_be_attached()

    with (shop.kit / "cards.yaml").open("wb", buffering=0) as file:
        for piece in (b"- text: 'E", b"l", b"m'"):
            file.write(piece)
            page.wait_for_timeout(30)
    expect(page.get_by_alt_text("Cards 1: Elm")).to_be_attached()
    expect(status).to_have_text("Ready to print")

    copy = shutil.copytree(shop.kit, tmp_path / "copy")
    (copy / "cards.yaml").write_text("- text: Yew")
    shop.kit.rename(tmp_path / "old")
    copy.rename(shop.kit)
    expect(page.get_by_alt_text("Cards 1: Yew")).to_be_attached()
    expect(status).to_have_text("Ready to print")


def test_marks_follow_the_card_and_a_decks_problem_is_the_decks(page, serve, shop):
    shop.deck(["Ash", "Elm", "Oak"], more="expect: {count: 3}")
    page.goto(serve(shop.kit) + "#design")
    expect(page.locator("#status")).to_have_text("Ready to print")
    shop.write("cards.yaml", "- text: Ash\n- text: Elm\n- text: Yew")
    expect(page.locator(".changed img")).to_have_attribute("alt", "Cards 3: Yew")
    shop.write("cards.yaml", "- text: Elm\n- text: Yew")
    expect(page.locator(".changed img")).to_have_attribute("alt", "Cards 2: Yew")
    expect(page.locator("#status")).to_have_text("1 error")
    expect(page.locator(".piece .problem")).to_have_count(0)
    page.get_by_label("Search").fill("nothing")
    page.locator("#status").click()
    expect(page.locator("#gallery .problem")).to_be_visible()


def test_the_page_carries_on_when_woolpress_answers_again(page, serve, shop):
    shop.deck(["Ash", "Elm"])
    page.goto(serve(shop.kit) + "#design")
    expect(page.locator("#status")).to_have_text("Ready to print")
    page.get_by_label("Search").fill("elm")
    page.route("**/gallery?*", lambda route: route.abort())
    shop.edit("cards.yaml", "Ash", "Oak")
    expect(page.locator("#status")).to_have_text("Not connected")
    page.unroute("**/gallery?*")
    expect(page.locator("#status")).to_have_text("Ready to print")
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator(".piece:visible")).to_have_count(1)


def test_a_typo_keeps_the_pages_and_a_setting_can_be_chosen(page, serve, shop):
    settings = "settings: {rounds: {type: integer, default: 3, label: Rounds}}"
    shop.document("{{ settings.rounds }} rounds", settings)
    page.goto(serve(shop.kit) + "#design")
    expect(page.locator("#status")).to_have_text("Ready to print")
    shop.edit("kit.yaml", "default: 3", "default: [3")
    expect(page.locator("#status")).to_have_text("1 error")
    expect(page.locator('.piece img[alt*="3 rounds"]')).to_be_attached()
    shop.edit("kit.yaml", "default: [3", "default: 3")
    expect(page.locator("#status")).to_have_text("Ready to print")
    expect(page.locator(".changed")).to_have_count(0)
    page.get_by_text("Class, settings and ink").click()
    page.locator("#design-settings input").fill("5")
    page.keyboard.press("Tab")
    expect(page.locator('.piece img[alt*="5 rounds"]')).to_be_attached()
