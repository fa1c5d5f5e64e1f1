"""The print page's lists: how they are shown, settled and changed."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.support import Pdf, download

pytestmark = pytest.mark.slow

NAMES = [
    f"{first} {last}" for first in ("Ada", "Ben", "Cy", "Di") for last in ("Ash", "Elm", "Oak")
]
KIT = """
    format: 1
    title: Test
    data: {ranks: ranks.yaml}
    class:
      min: 3
      assign: {field: role, from: ranks, counts: {chief: students // 4 or 1}, rest: hand}
      split: {leaders: student.role.id == 'chief'}
      list: {group: Table}
    parts:
      sheets: {kind: document, body: sheet.md, for: s in deal.groups | at('members')}
      rules: {kind: document, body: rules.md}
      extra: {kind: document, body: rules.md, optional: true}
"""


@pytest.fixture
def form(page, serve, shop):
    shop.write("kit.yaml", KIT)
    shop.write("ranks.yaml", "[{id: chief}, {id: hand}]")
    shop.write("sheet.md", "[{{ s.name }}/{{ s.role.id }}/{{ s.group.number }}]")
    shop.write("rules.md", "Rules")
    page.goto(serve(shop.kit))
    return page


def paste(page, lines, count):
    page.locator("#names").fill("\n".join(lines))
    expect(page.locator("#names-read .tally b")).to_contain_text(f"{count} names")


def made(page, folder, link="Sheets"):
    """Each student's role and table."""
    with page.expect_response(re.compile("/print")):
        page.get_by_role("button", name="Make my kit").click()
    expect(page.get_by_role("button", name="Make my kit")).to_be_enabled()
    sheets = re.findall(r"\[(.*?)/(.*?)\]", Pdf(download(page, link, folder)).text())
    return dict(sheets)


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


@pytest.mark.parametrize("bad", [file("a.jpg", b"\xff\xd8"), file("a.csv", b"a" * 5_100_000)])
def test_a_file_that_is_refused_leaves_the_list_as_it_was(form, bad, tmp_path):
    paste(form, NAMES, 12)
    form.locator("#names-file").set_input_files(bad)
    expect(form.locator("#names-read .error")).to_contain_text("Your list is as it was")
    expect(form.locator("#names")).to_have_value("\n".join(NAMES))
    form.locator("#names-file").set_input_files(file("b.txt", "\n".join(NAMES[:5]).encode()))
    expect(form.locator("#names-read .tally b")).to_have_text("5 names")
    form.locator("#names-file").set_input_files(bad)
    assert sorted(made(form, tmp_path)) == NAMES[:5]
    form.get_by_label("Remove b.txt").click()
    expect(form.locator("#names")).to_have_value("\n".join(NAMES))


def test_a_choice_stays_with_its_row_and_not_with_another_list(form, tmp_path):
    paste(form, NAMES, 12)
    form.get_by_label("Use Ben Ash").uncheck()
    paste(form, ["Eve New", *NAMES], 12)
    form.reload()
    paste(form, ["Flo New", "Eve New", *NAMES], 13)
    assert "Ben Ash" not in made(form, tmp_path)
    paste(form, ["Ben Ash", "Gil One", "Hal Two", "Ivy Six"], 4)
    expect(form.get_by_label("Someone joins or leaves")).not_to_be_checked()


def test_menus_and_questions_settle_a_reading(form, tmp_path):
    paste(form, ["Smith Mary Jane", "Fox Eli", "Cruz Ana PAZ", "Li Jo (ADHD)"], 4)
    form.get_by_role("button", name="Cruz Ana PAZ").click()
    expect(form.locator(".question")).to_have_count(0)
    form.get_by_label("Column 1 holds").select_option("Surname, then first name")
    expect(form.locator("#names-read tbody")).to_contain_text("Mary Jane Smith")
    assert sorted(made(form, tmp_path)) == ["Ana PAZ Cruz", "Eli Fox", "Jo Li", "Mary Jane Smith"]

    paste(form, [f"{name.replace(' ', chr(9))}{n}x\t{n % 2}" for n, name in enumerate(NAMES)], 12)
    form.get_by_label("Column 3 holds").select_option("Class")
    expect(form.locator("#names-read .tally b")).to_have_text("12 names in 2 classes")


def test_two_columns_of_names_are_asked_about(form, tmp_path):
    form.locator("#names").fill(
        "\n".join(f"{a}\t{b}" for a, b in zip(NAMES, NAMES[4:8], strict=False))
    )
    expect(form.locator(".question")).to_contain_text("Two columns hold names")
    form.get_by_role("button", name="Only column 2").click()
    expect(form.locator(".question")).to_have_count(0)
    assert sorted(made(form, tmp_path)) == sorted(NAMES[4:8])


def test_a_name_added_to_the_box_moves_nobody(form, tmp_path):
    paste(form, NAMES[:11], 11)
    before = made(form, tmp_path)
    form.reload()
    paste(form, ["Nova Late", *NAMES[:11]], 12)
    expect(form.get_by_label("Someone joins or leaves")).to_be_checked()
    after = made(form, tmp_path)
    assert after == before | {"Nova Late": after["Nova Late"]}
    form.get_by_label("Ink", exact=True).select_option("bw")
    assert list(made(form, tmp_path, "Download the pages to reprint")) == ["Nova Late"]
    assert "Rules" not in Pdf(tmp_path / "download").text()


def test_the_pages_to_reprint_hold_everyone_added_since_the_last_download(form, tmp_path):
    paste(form, NAMES[:10], 10)
    made(form, tmp_path)
    paste(form, ["Wendy Marsh", *NAMES[:10]], 11)
    form.get_by_role("button", name="Make my kit").click()
    expect(form.locator(".reprint")).to_contain_text("Wendy Marsh joins")
    paste(form, ["Yara Bell", "Wendy Marsh", *NAMES[:10]], 12)
    reprinted = made(form, tmp_path, "Download the pages to reprint")
    assert sorted(reprinted) == ["Wendy Marsh", "Yara Bell"]


@pytest.mark.parametrize("how", ["names", "pasted", "chosen"])
def test_a_week_later_someone_joins_and_a_leader_leaves(form, how, tmp_path):
    paste(form, NAMES, 12)
    before = made(form, tmp_path)
    saved = download(form, "Class list", tmp_path).read_bytes()
    chief = next(csv.DictReader(saved.decode("utf-8-sig").splitlines()))["Name"]
    form.evaluate("sessionStorage.clear()")
    form.reload()
    expect(form.locator("#names")).to_be_visible()
    if how == "chosen":
        form.locator("#names-file").set_input_files(file("class-list.csv", saved))
    else:
        paste(form, NAMES if how == "names" else saved.decode().splitlines(), 12)
    form.get_by_label("Someone joins or leaves").check()
    form.get_by_label("Who leaves?").select_option(chief)
    after = made(form, tmp_path)
    (heir,) = (name for name in after if after[name] != before[name])
    assert (after[heir], len(after)) == (before[chief], 11)
    form.get_by_label("Who joins?").fill("Nova Late (EAL)")
    assert list(made(form, tmp_path, "Download the pages to reprint")) == ["Nova Late"]
    form.get_by_label("Who joins?").fill("Nova Late\nDakota Yellow Horse")
    assert "Dakota" in made(form, tmp_path)
    form.get_by_label("Every word is part of a name").check()
    assert "Dakota Yellow Horse" in made(form, tmp_path)
    form.get_by_label("Who joins?").fill("Nova Late\nDakota Yellow Horse\nEli Fox IEP")
    assert {"Dakota Yellow Horse", "Eli Fox"} <= made(form, tmp_path).keys()


def test_the_plans_rows_add_up_and_an_error_clears_when_it_is_mended(form):
    form.get_by_label("Class size").fill("2")
    form.get_by_role("button", name="Make my kit").click()
    expect(form.locator("#class-step .error")).to_be_visible()
    form.get_by_label("Class size").fill("4")
    expect(form.locator(".error")).to_have_count(0)
    form.get_by_role("button", name="Make my kit").click()
    expect(form.locator("#plan table").first.locator("td:last-child")).to_have_text(["4", "1", "5"])


def test_a_teacher_sees_no_source_and_start_here_names_the_pages_controls(page, serve, tmp_path):
    page.goto(serve())
    page.get_by_label("Word games").check()
    page.get_by_label("Large print").check()
    page.get_by_label("Flash cards", exact=True).check()
    page.get_by_label("Card backs").select_option("none")
    paste(page, ["Al Ash", "Bo " + "Taumata" * 12], 2)
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#class-step .error")).to_contain_text(
        re.compile("Line 2.*too long to fit")
    )
    expect(page.locator(".field:has(#backs) .warning")).to_contain_text("choose backs that fold")
    assert not re.search(r"\.yaml|\.md|\{\{|--", page.locator("#print-view").inner_text())

    page.get_by_label("The Sheep Game").check()
    page.get_by_label("Large print").uncheck()
    paste(page, NAMES, 12)
    page.get_by_role("button", name="Make my kit").click()
    text = Pdf(download(page, "Start here", tmp_path)).text()
    assert ("Someone joins or leaves" in text, re.search(r"\.pdf|\.csv|folder", text)) == (
        True,
        None,
    )


def test_a_newcomer_with_a_name_that_the_list_has_is_asked_about(form):
    paste(form, NAMES, 12)
    form.get_by_label("Someone joins or leaves").check()
    form.get_by_label("Who joins?").fill("Ben Ash")
    form.get_by_role("button", name="Make my kit").click()
    expect(form.locator("#changes .error")).to_contain_text("add an initial")
