"""Steps that a designer takes on the page."""

from playwright.sync_api import expect


def design(page, address):
    page.goto(f"{address}#design")
    expect(page.locator("#status")).to_have_text("Ready to print")


def press(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def fields(page):
    return page.locator("#editor-fields textarea")


def open_card(page, index=0):
    expect(page.locator("#status")).to_have_text("Ready to print")
    page.locator(".piece button").nth(index).click()
    return fields(page).first


def saved(page):
    expect(page.locator("#editor-state")).to_be_empty()
