"""The class list that keeps a deal, a late newcomer, and a roster of several classes."""

import csv
import io
from pathlib import Path

import pytest

from tests.support import Pdf, where

KIT = """
    format: 1
    title: Test
    data: {ranks: ranks.yaml}
    class:
      min: 3
      assign: {field: role, from: ranks, counts: {chief: students // 4 or 1}, rest: hand}
      split: {leaders: student.role.id == 'chief', map: land}
      flags: {easy: easy sheet}
      list: {group: Table, region: Shire}
    parts:
      start: {kind: document, body: start.md, reads-plan: true}
      sheets: {kind: document, body: sheet.md, for: s in deal.groups | at('members')}
      land: {kind: map, data: land.yaml, layout: land, shared: true}
      slides: {kind: document, body: slides.md, screen: true, audience: teacher}
"""
NAMES = [f"Pupil {letter}" for letter in "ABCDEFGHIJK"]


@pytest.fixture
def kit(shop):
    shop.write("kit.yaml", KIT)
    shop.write("ranks.yaml", "[{id: chief}, {id: hand, name: Farm hand}]")
    squares = (f"- {{name: R{n}, outline: M{n % 4} {n // 4}h1v1h-1Z}}\n" for n in range(16))
    shop.write("land.yaml", "regions:\n" + "".join(squares))
    shop.write("templates/land.yaml", "{size: poker, layers: [{text: Land}]}")
    about = "s.name, s.role.id, s.group.number, s.region.name, 'easy' if s.easy else 'usual'"
    shop.write("sheet.md", f"<{{{{ [{about}] | join('/') }}}}>")
    shop.write("slides.md", "# Slide")
    shop.write("start.md", "{{ plan.sheets }} for {{ plan.classes | at('name') | join('+') }}.")
    return shop


def sheets(pdf):
    return [pdf.text(page).partition("<")[2].partition(">")[0] for page in range(len(pdf))]


def listed(run, index=0):
    return Path(run.json["class_lists"][index]["path"]).read_text(encoding="utf-8-sig")


def test_the_class_list_keeps_the_deal_whatever_the_seed(kit):
    names = ["=1+1 Al", "@Bo", "Okoro, Dan, Jr.", "True", "Zoë", "Zoë", *NAMES[:4]]
    run = kit.build("--roster", kit.write("a.txt", "\n".join(names)))
    dealt, text = sheets(run.pdf("sheets")), listed(run)
    header, *rows = csv.reader(io.StringIO(text))
    assert header == ["Name", "Role", "Table", "Shire"]
    assert {"'=1+1 Al", "'@Bo", "'True"} < {row[0] for row in rows}
    assert [row[2:] for row in rows] == [sheet.split("/")[2:4] for sheet in dealt]
    again = kit.build("--roster", kit.write("b.csv", text), "--seed", "9")
    assert (sheets(again.pdf("sheets")), listed(again)) == (dealt, text)


def test_a_class_with_no_names_has_a_list_too(kit):
    run = kit.build("--students", "9")
    dealt = sheets(run.pdf("sheets"))
    assert sheets(kit.build("--roster", kit.write("b.csv", listed(run))).pdf("sheets")) == dealt


def test_a_newcomer_joins_the_smallest_table_and_only_their_sheet_prints(kit):
    run = kit.build("--roster", kit.write("a.txt", "\n".join(NAMES)))
    before = [sheet.split("/") for sheet in sheets(run.pdf("sheets"))]
    tables = [table for _, _, table, *_ in before]
    # A twelfth student would make a third chief, if the roles were dealt again.
    roster = kit.write("b.csv", listed(run) + "New Comer\n")
    run = kit.build("--roster", roster, "--since", kit.out)
    ((name, role, table, shire, _),) = (sheet.split("/") for sheet in sheets(run.pdf("sheets")))
    assert (name, role, table) == ("New Comer", "hand", min(tables, key=tables.count))
    assert shire not in [region for *_, region, _ in before]
    assert list(run.files) == ["sheets", "start"]
    assert [each["part"] for each in run.json["discard"]] == ["start"]
    assert f"New Comer,Farm hand,{table},{shire}" in listed(run)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Di,hand,1,R0", "two students"),
        ("Di,hand,1,Mars", "no region"),
        ("Di,hand,xx,", "number"),
        ("Di,hand,2,", "lead"),
    ],
)
def test_a_fault_in_a_class_list_is_at_its_line(kit, row, said):
    source = f"Name,Role,Table,Shire\nAl,chief,1,R0\nBo,hand,1,R1\nCy,hand,1,R2\n{row}\n"
    error = kit.check("--roster", kit.write("a.csv", source)).error
    assert (where(error), said in error["message"]) == (("a.csv", 5), True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", ["Name,Easy Sheet\nAl,x\nBo,no\nCy,", "Name,Sheet\nAl,EASY\nBo,\nCy,"]
)
def test_the_roster_asks_for_the_easy_sheet_and_the_list_remembers(kit, source):
    run = kit.build("--roster", kit.write("a.csv", source))
    for each in (
        sheets(run.pdf("sheets")),
        sheets(kit.build("--roster", kit.write("b.csv", listed(run))).pdf("sheets")),
    ):
        assert [sheet[:2] for sheet in each if sheet.endswith("easy")] == ["Al"]


def two_classes(kit, column, cells=("2", "5")):
    rows = "".join(f"{cells[n > 4]},{name}\n" for n, name in enumerate(NAMES))
    return kit.write("a.csv", f"{column},Name\n{rows}")


@pytest.mark.parametrize(
    ("column", "cells", "title"),
    [
        ("Period", ("2", "5"), "Period 2"),
        ("CLASS", ("7a/x", "7b"), "Class 7a/x"),
        ("Section", ("Period 2", "Period 5"), "Period 2"),
    ],
)
def test_each_class_is_dealt_by_itself_and_shared_paper_is_made_once(kit, column, cells, title):
    alone = sheets(kit.build("--roster", kit.write("b.txt", "\n".join(NAMES[:5]))).pdf("sheets"))
    run = kit.build("--roster", two_classes(kit, column, cells))
    assert [(p["code"], "--one-class" in p["hint"]) for p in run.problems] == [("classes", True)]
    own = [file for file in run.json["files"] if file["part"] == "sheets"]
    assert [(file["class"], file["sheets"]) for file in own] == [(cells[0], 5), (cells[1], 6)]
    assert len({Path(file["path"]).parent for file in own} - {kit.out / "kit"}) == 2
    pdf = Pdf(own[0]["path"])
    assert sheets(pdf) == alone
    assert all(title in pdf.text(page) for page in range(5))
    assert ["class" in file for file in run.json["files"] if file["part"] == "land"] == [False]
    assert run.pdf("start").text().startswith(f"12 for {title}+")
    assert run.files["print-everything"]["sheets"] == 12


def test_a_newcomer_to_one_of_several_classes_gets_its_name(kit):
    run = kit.build("--roster", two_classes(kit, "Period"))
    run = kit.build(
        "--roster", kit.write("b.csv", listed(run, 1) + "Newcomer\n"), "--since", kit.out
    )
    assert (len(run.pdf("sheets")), "Period 5" in run.pdf("sheets").text()) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("column", "options"),
    [("Period", ["--one-class"]), ("Form", []), ("Reg Group", []), ("Homeroom", [])],
)
def test_a_roster_can_stay_one_class(kit, column, options):
    whole = sheets(kit.build("--roster", kit.write("b.txt", "\n".join(NAMES))).pdf("sheets"))
    run = kit.build("--roster", two_classes(kit, column), *options)
    assert (sheets(run.pdf("sheets")), "class" in run.files["sheets"]) == (whole, False)


@pytest.mark.parametrize(
    ("cell", "said"), [("22", "Period 22 has 1 student"), ("", "nothing under")]
)
def test_a_slip_in_the_class_column_is_at_its_line(kit, cell, said):
    roster = two_classes(kit, "Period")
    line = kit.edit("a.csv", "2,Pupil C", f"{cell},Pupil C")
    error = kit.check("--roster", roster).error
    assert (where(error), said in error["message"]) == (("a.csv", line), True)


def test_slides_are_wide_in_colour_and_take_no_paper(kit):
    run = kit.build("--students", "4", "--ink", "bw")
    pdf = run.pdf("slides")
    assert (pdf.size(), run.files["slides"]["sheets"]) == ((960, 540), 0)
    assert any(blue > red + 40 for _, (red, _, blue) in pdf.picture().getcolors(9999))
    assert "Slide" not in run.pdf("print-everything").text()


@pytest.mark.parametrize(
    "source",
    [
        "Leon,Le,7A\nJohnson,John,7B\nMila,Arden,7B\n",
        "Name,Surname\nLeon,Le\nJohnson,John\nMila,Arden",
        "Surname,First Name (Preferred)\nLe,Leon\nJohn,Johnson\nArden,Mila\nClass average,",
        "First Name,Last Name,Preferred Name\nLeon,Le,N/A\nJohnson,John,\nMila,Arden,",
        "Mrs Jones's Class\nBoys\nLeon Le (IEP)\nJohnson John - SEN\nMila Arden\n"
        "Wednesday 3 September 2025\nEnd of report",
    ],
)
def test_every_child_is_read_whole_and_nothing_else_is(kit, source):
    run = kit.build("--roster", kit.write("a.csv", source))
    names = sorted(sheet.split("/")[0] for sheet in sheets(run.pdf("sheets")))
    assert names == ["Johnson John", "Leon Le", "Mila Arden"]


def test_half_a_name_and_several_on_a_line_are_pointed_out(kit):
    run = kit.check("--roster", kit.write("a.csv", "Surname,Kutsumanimi\nLe,A\nLi,B\nLu,C"))
    assert "by surname alone" in run.problems[0]["message"]
    run = kit.check("--roster", kit.write("a.txt", "Mila Arden, Dan Okoro, Lena Voss"))
    assert "several names" in run.error["message"]


def test_null_is_a_surname(kit):
    source = "First name,Last name\nAda,Null\nBo,Li\nCy,Wu"
    run = kit.build("--roster", kit.write("a.csv", source))
    assert "Ada Null" in [sheet.split("/")[0] for sheet in sheets(run.pdf("sheets"))]
