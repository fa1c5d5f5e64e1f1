"""A card is known by what it is, whatever happens to its file, its tab or the server."""

import re
import threading

import pytest
from playwright.sync_api import expect

from generator.options import Options
from generator.preview.design_screen import gallery
from tests.preview.designing import design, fields, open_card, press, saved

pytestmark = pytest.mark.slow

TREES = "- {text: Ash, cost: 1}\n- {text: Elm, cost: 1}\n- {text: Oak, cost: 2}\n"


@pytest.fixture
def trees(page, serve, shop):
    shop.deck(TREES)
    design(page, serve(shop.kit))
    return shop.kit / "cards.yaml"


@pytest.mark.parametrize(
    ("words", "file", "count"),
    [("Event cards 2:", "events.yaml", 12), ("Deeds 1:", "maps/england.yaml", None)],
)
def test_an_event_or_a_deed_is_one_record_of_its_file(page, serve, shop, words, file, count):
    path = shop.copy("sheep-game").kit / file
    before = path.read_text(encoding="utf-8")
    design(page, serve(shop.kit))
    page.get_by_alt_text(words).click()
    expect(page.locator("#editor-origin")).to_contain_text(f"comes from {file}")
    expect(page.get_by_label("name", exact=True)).to_have_count(1)
    name = page.get_by_label("name", exact=True).input_value()
    press(page, "Copy")
    expect(page.locator("#editor-undo")).to_contain_text("copy of")
    copied = path.read_text(encoding="utf-8")
    assert (copied.count("name: ") - before.count("name: "), copied.count(f"name: {name}")) == (
        1,
        2,
    )
    assert count in (None, copied.count("\n") - before.count("\n"))
    press(page, "Delete")
    expect(page.locator("#editor-undo")).to_contain_text("deletion of")
    assert path.read_text(encoding="utf-8") == before


def test_a_packed_card_shows_its_own_items_and_a_derived_one_its_source(page, serve, shop):
    card = "size: poker\nlayers: [{text: \"{{ card.words | at('text') | join(' ') }}\"}]"
    shop.deck(["Ash", "Elm", "Oak", "Yew", "Fir"], card, "pack: {into: words, size: 2}")
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  more: {kind: deck, front: card, records: \"[{'words': []}]\"}\n")
    design(page, serve(shop.kit))
    open_card(page, 1)
    expect(fields(page)).to_have_count(2)
    assert [each.input_value() for each in fields(page).all()] == ["Oak", "Yew"]
    press(page, "Close")
    open_card(page, 3)
    expect(page.locator("#editor-fields")).to_contain_text("worked out by")
    expect(page.locator("#editor-delete")).to_be_hidden()


def test_two_tabs_keep_both_paragraphs_and_a_clash_shows_both(page, serve, shop):
    book = shop.document("First rule.\n\nSecond rule.\n").kit / "book.md"
    tabs, address = [page, page.context.new_page()], serve(shop.kit)

    def type_in_both(*texts):
        for tab, text in zip(tabs, texts, strict=True):
            fields(tab).fill(text)
        for tab in tabs:
            press(tab, "Save")
            saved(tabs[0])

    for tab in tabs:
        design(tab, address)
        open_card(tab)
    type_in_both("First law.\n\nSecond rule.\n", "First rule.\n\nSecond law.\n")
    for tab in tabs:
        expect(fields(tab)).to_have_value("First law.\n\nSecond law.\n")
    type_in_both("First act.\n\nSecond law.\n", "First oath.\n\nSecond law.\n\nThird.\n")
    expect(tabs[1].locator(".clash")).to_have_text(re.compile(r"First oath\..*First act\."))
    assert book.read_text() == "First act.\n\nSecond law.\n"
    press(tabs[1], "Keep theirs")
    expect(fields(tabs[1])).to_have_value("First act.\n\nSecond law.\n\nThird.\n")


def test_it_is_the_same_card_after_a_restart_and_beside_a_typo(page, serve, shop, trees):
    field = open_card(page, 1)
    expect(field).to_have_value("Elm")
    serve.stop()
    expect(page.locator("#editor-offline")).to_be_visible()
    trees.write_text("- {text: Box, cost: 1}\n" + TREES)
    serve.restart()
    expect(page.locator("#editor-source")).to_have_text("cards.yaml:3")
    expect(page.locator("#editor-offline")).to_be_hidden()
    shop.edit("templates/card.yaml", "size: poker", "size: [poker")
    expect(page.locator("#status")).to_contain_text("error")
    trees.write_text("- {text: Fir, cost: 1}\n- {text: Box, cost: 1}\n" + TREES)
    press(page, "Delete")
    expect(page.locator("#editor-undo")).to_have_text("Undo the deletion of “Elm”")
    assert re.findall("text: (...)", trees.read_text()) == ["Fir", "Box", "Ash", "Oak"]


def test_a_card_that_was_deleted_on_disk_can_be_added_back(page, shop, trees):
    open_card(page, 1).fill("Wych elm")
    shop.edit("cards.yaml", "- {text: Elm, cost: 1}\n", "")
    press(page, "Save")
    expect(page.locator("#editor-notes")).to_contain_text('"Elm" is no longer')
    assert "Wych" not in trees.read_text()
    press(page, "Add it back")
    expect(page.locator("#editor-source")).to_have_text("cards.yaml:2")
    saved(page)
    assert trees.read_text() == TREES.replace("Elm", "Wych elm")


def test_a_field_changed_elsewhere_is_never_overwritten_unseen(page, shop, trees):
    open_card(page, 2).fill("Holm oak")
    shop.edit("cards.yaml", "Oak", "Cork oak")
    press(page, "Save")
    expect(page.locator(".clash")).to_have_text(re.compile("Holm oak.*Cork oak"))
    press(page, "Keep mine")
    saved(page)
    assert trees.read_text() == TREES.replace("Oak", "Holm oak")


def test_undo_says_what_it_undoes_and_spares_other_changes(page, shop, trees):
    field = open_card(page)
    field.fill("Rowan")
    field.press("Control+s")
    saved(page)
    field.press("PageDown")
    expect(field).to_have_value("Elm")
    shop.edit("cards.yaml", "- {text: Rowan", "- {text: Box, cost: 1}\n- {text: Rowan")
    field.press("Control+z")
    expect(page.locator("#editor-notes")).to_contain_text("Undo the change to “Ash” (text)?")
    assert "Rowan" in trees.read_text()
    press(page, "Yes, undo it")
    expect(page.locator("#editor-notes")).to_contain_text("Undone")
    assert trees.read_text() == "- {text: Box, cost: 1}\n" + TREES
    press(page, "Redo the change to “Ash” (text)")
    expect(page.get_by_alt_text("Cards 2: Rowan")).to_be_attached()


def test_typing_is_kept_until_it_is_saved_or_thrown_away(page, serve, trees):
    field = open_card(page)
    field.fill("Rowan")
    page.reload()
    expect(field).to_have_value("Rowan")
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(page.locator("#drafts")).to_contain_text("Rowan")
    serve.restart()
    design(other := page.context.new_page(), serve.address)
    other.locator("#drafts").get_by_role("button", name="Open").click()
    expect(fields(other).first).to_have_value("Rowan")
    press(other, "Save")
    saved(other)
    assert "Rowan" in trees.read_text()
    open_card(page, 1).fill("Lime")
    press(page, "Throw away")
    expect(field).to_have_value("Elm")
    press(page, "Close")
    expect(page.locator("#drafts")).to_be_empty()


def test_back_closes_the_editor(page, serve, shop):
    page.goto(serve(shop.deck().kit))
    page.get_by_role("link", name="Design").click()
    open_card(page).fill("Typed")
    page.go_back()
    expect(page.locator("#editor")).not_to_have_attribute("open", "")
    page.get_by_role("link", name="Design").click()
    expect(page.locator("#drafts")).to_contain_text("Typed")


def test_an_error_stays_on_show_after_a_save(page, trees):
    open_card(page).fill("Ash " * 90)
    expect(page.locator("#editor-problems")).to_contain_text("does not fit")
    press(page, "Save")
    expect(page.locator("#status")).to_have_text("1 error")
    expect(page.locator("#editor-problems")).to_contain_text("does not fit")


def test_a_long_files_fields_can_be_searched(page, serve, shop):
    design(page, serve(shop.deck([f"Tree {n}" for n in range(100, 130)]).kit))
    page.get_by_label("Edit a file").select_option("cards.yaml")
    page.get_by_label("Search the fields").fill("tree 117")
    expect(page.locator("#editor-fields textarea:visible")).to_have_count(1)


def test_a_copy_is_named_chosen_and_still_there_after_a_restart(page, serve):
    page.goto(serve("sheeple") + "#design")
    page.get_by_alt_text("Pun cards 1:").click()
    page.get_by_label("text", exact=True).fill("Ewe win.")
    press(page, "Save in a copy")
    press(page, "Make a copy")
    expect(page.locator("#editor-notes")).to_contain_text("Your copy is in")
    assert "Ewe win." in (serve.folder / "my-sheeple" / "puns.yaml").read_text(encoding="utf-8")
    press(page, "Close")
    for _ in range(2):
        page.get_by_role("link", name="Print a kit").click()
        expect(page.get_by_role("radio", name="your copy: my-sheeple")).to_be_checked()
        serve.restart()
        page.reload()


def test_a_save_marks_earlier_pdfs_out_of_date(page, serve, shop):
    page.goto(serve(shop.deck().kit))
    page.locator("#make").click()
    expect(page.locator("#plan a").first).to_be_visible()
    expect(page.locator("#stale")).to_be_hidden()
    shop.edit("cards.yaml", "Hello", "Goodbye")
    expect(page.locator("#stale")).to_be_visible()


def test_a_watcher_that_no_tab_asks_stops(shop, monkeypatch):
    monkeypatch.setattr(gallery, "IDLE_SECONDS", 0.1)
    before = set(threading.enumerate())
    watched = gallery.Gallery(shop.deck().kit, Options())
    # Until then the watcher may be starting a thread, which cannot be joined yet.
    assert watched.stop.wait(60)
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
        assert not thread.is_alive()
