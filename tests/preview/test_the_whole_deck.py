"""The table of a deck, and find and replace through a kit."""

from playwright.sync_api import expect

from tests.preview.designing import design, press, saved

PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def table(page, serve, shop, rows):
    shop.deck().edit("kit.yaml", "cards.yaml", "cards.csv")
    path = shop.write("cards.csv", "\n".join(["id,text,copies", *rows, ""]))
    design(page, serve(shop.kit))
    page.get_by_role("button", name="Table").click()
    expect(page.locator(".deck tbody tr")).to_have_count(len(rows))
    return path


def cell(page, row, column):
    return page.locator(".deck tbody tr:visible").nth(row).locator("td").nth(column)


def test_cells_are_sorted_filtered_typed_and_saved_to_their_own_cards(page, serve, shop):
    path = table(page, serve, shop, ["1,Oak,10", "2,Ash,9", "3,Elm,0"])
    press(page, "copies")
    expect(page.locator(".deck tbody td:nth-child(2)")).to_have_text(["Elm", "Ash", "Oak"])
    cell(page, 1, 1).fill("Ash " * 90)
    expect(cell(page, 1, 3)).to_contain_text("does not fit")
    old = page.get_by_alt_text("Enlarged", exact=True).get_attribute("src")
    cell(page, 1, 1).fill("Rowan, red")
    expect(cell(page, 1, 3)).to_be_empty()
    expect(page.get_by_alt_text("Enlarged", exact=True)).not_to_have_attribute("src", old)
    page.keyboard.press("Enter")
    page.keyboard.type("Yew")
    page.get_by_label("Filter the rows").fill("elm")
    cell(page, 0, 2).fill("2")
    shop.edit("cards.csv", "1,Oak", "4,Box,1\n1,Oak")
    page.keyboard.press("Control+s")
    saved(page)
    assert path.read_text().splitlines()[1:] == [
        "4,Box,1",
        "1,Yew,10",
        '2,"Rowan, red",9',
        "3,Elm,2",
    ]
    expect(page.locator(".deck tbody tr")).to_have_count(4)


def test_a_block_is_pasted_into_a_thousand_cards_and_undone_at_once(page, serve, shop):
    path = table(page, serve, shop, [f"{n},Tree {n},1" for n in range(1, 1001)])
    before = path.read_text()
    cell(page, 0, 2).evaluate(PASTE, "1\t2\r\n")
    expect(page.locator("#editor-notes")).to_contain_text("does not fit")
    cell(page, 0, 2).fill("4")
    cell(page, 0, 2).evaluate(PASTE, "5\r\n")
    expect(cell(page, 0, 2)).to_have_text("5")
    page.keyboard.press("Control+z")
    expect(cell(page, 0, 2)).to_have_text("4")
    cell(page, 0, 2).fill("1")
    block = "".join(f"Bush {n}\t2\r\n" for n in range(2, 1001)) + '"Two\nlines"\t3\r\n'
    cell(page, 1, 1).evaluate(PASTE, block)
    press(page, "Save")
    saved(page)
    assert path.read_text().startswith("id,text,copies\n1,Tree 1,1\n2,Bush 2,2\n")
    assert path.read_text().endswith('1000,Bush 1000,2\n1001,"Two\nlines",3\n')
    press(page, "Undo the change to cards.csv")
    expect(page.locator(".deck tbody tr")).to_have_count(1000)
    assert path.read_text() == before


def test_words_are_replaced_in_cards_keywords_and_documents_with_one_undo(page, serve, shop):
    card = "size: poker\nlayers: [{text: '{{ card.text }}', markdown: true}]"
    shop.deck(
        "# burn\n- {name: Burn, text: Burn a foe.}\n- {name: Hob, text: burn or burnish}\n", card
    )
    shop.write("templates/theme.yaml", "keywords:\n  burn: {bold: true, also: [Burn]}\n")
    shop.write(
        "book.md",
        "{% set burn = 2 %}You burn {{ burn }}.\n\n{{ piece('cards', 'Burn') }}\n\nburn\n",
    )
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  book: {kind: document, body: book.md}\n")
    paths = [shop.kit / name for name in ("cards.yaml", "templates/theme.yaml", "book.md")]
    before = [path.read_text() for path in paths]
    design(page, serve(shop.kit))
    page.get_by_role("button", name="Find and replace").click()
    page.get_by_label("Find", exact=True).fill("burn")
    page.get_by_label("Replace with").fill("scorch")
    expect(page.locator("#replace-go")).to_have_text("Replace in 8 places")
    page.get_by_label("book.md:5").uncheck()
    assert [path.read_text() for path in paths] == before
    press(page, "Replace in 7 places")
    expect(page.locator("#replace-notes")).to_contain_text("Done")
    assert [path.read_text() for path in paths] == [
        "# burn\n- {name: Scorch, text: Scorch a foe.}\n- {name: Hob, text: scorch or burnish}\n",
        "keywords:\n  scorch: {bold: true, also: [Scorch]}\n",
        "{% set burn = 2 %}You scorch {{ burn }}.\n\n{{ piece('cards', 'Scorch') }}\n\nburn\n",
    ]
    press(page, "Undo")
    expect(page.locator("#replace-notes")).to_contain_text("Undone")
    assert [path.read_text() for path in paths] == before
