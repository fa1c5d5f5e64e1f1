"""What a list holds and does not print is in no file and no message."""

import json
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.tables.name_words import Style
from generator.tables.names import read_name
from tests.support import Pdf, Run

NAMES = ["Ada Byron", "Kenji Date", "Lou Sen", "Ana de la Rosa", "Kim, Jo", "王小明"]
FORMS = ["{} ({})", "{} [{}]", "{} - {}", "{} – {}", "{}*{}", "{}; {}", "({1}) {0}", "{}（{}）"]


@given(
    st.sampled_from(NAMES),
    st.sampled_from(FORMS),
    st.text(st.characters(exclude_categories=["Ps", "Pe", "Cs"]), max_size=30),
    st.builds(Style, st.sampled_from([1, 2])),
)
def test_a_note_changes_nothing_whatever_it_says(name, form, note, style):
    assert read_name(form.format(name, note), style)[:2] == read_name(name, style)[:2]


@given(st.text("aB 7,.-(*:/\nJr王", max_size=14), st.builds(Style, st.sampled_from([1, 2])))
def test_any_cell_gives_only_words_that_it_holds(cell, style):
    assert set(read_name(cell, style).sure) <= {*cell, " "}


def everything_said(run, shop):
    texts = [Pdf(path).text() for path in shop.out.rglob("*.pdf")]
    others = (data for name, data in shop.output().items() if not name.endswith(".pdf"))
    return " ".join([run.stdout, run.stderr, *texts, *(data.decode() for data in others)])


def test_no_note_on_a_child_is_in_a_file_or_a_message(shop):
    lines = ["Ben Cole (QUIRK)", "Cara Dunn - quirk", "Eli Fox QUIRK", "Fay Gill, quirk"]
    lines += ["Kit Lee *quirk", "Kit Lee; quirk", "(quirk)", "Lou Sen"]
    run = shop.build("--roster", shop.write("a.txt", "\n".join(lines)), kit="sheeple")
    said = everything_said(run, shop)
    assert (run.code, "Eli Fox" in said, "quirk" in said.lower()) == (0, True, False)
    assert [warning["line"] for warning in run.warnings] == [3, 4, 7]


def test_an_error_does_not_show_a_rosters_line(shop):
    roster = shop.write("a.csv", 'Name,Notes\nAda Byron,"SECRET\nBen Cole,')
    run = Run("check", "sheeple", "--roster", roster)
    assert (run.code, "a.csv:2" in run.stderr, "SECRET" in run.stderr) == (1, True, False)


def test_a_name_that_was_confirmed_stays_whole_in_the_class_list(shop):
    rows = ["Name,Print as typed", "Ana Cruz PAZ,yes", *(f"Jo {n}x," for n in "ABCDE")]
    run = shop.build("--roster", shop.write("a.csv", "\n".join(rows)), kit="sheeple")
    run = shop.check("--roster", run.json["class_lists"][0]["path"], kit="sheeple")
    assert (
        run.problems,
        "Ana Cruz PAZ" in shop.output()["sheeple/teacher/class-list.csv"].decode(),
    ) == ([], True)


def test_a_manifest_holds_only_the_fields_that_print(shop):
    cards = "- {note: SECRET, text: Imp, cost: {wood: 2, plan: SECRET}, copies: 2}\n"
    cards += "- {text: SECRET, cost: {wood: 1}, copies: 0}"
    shop.deck(
        cards, "{size: poker, layers: [text: '{{ card.text }} {{ card.cost.wood }}']}"
    ).build()
    (entry,) = json.loads(shop.output()["kit/manifest.json"])["files"]
    assert entry["records"] == [{"text": "Imp", "cost": {"wood": 2}, "copies": 2}]
    assert entry["cards"][0][1] == "Imp"


@pytest.fixture
def hidden(shop):
    book = openpyxl.Workbook()
    for row in (["Plan", "Name", "Copies"], ["SECRET", "Imp", 2]):
        book.active.append(row)
    book.active.column_dimensions["A"].hidden = book.active.column_dimensions["C"].hidden = True
    book.save(path := shop.write("a.xlsx", b""))
    assert zipfile.is_zipfile(path)
    return path


@pytest.mark.parametrize("command", ["build", "report"])
def test_a_hidden_column_is_in_no_file(shop, hidden, command):
    said = everything_said(Run(command, hidden, "--out", shop.out), shop)
    assert ("Imp" in said, "SECRET" in said) == (True, False)


def test_a_hidden_column_prints_only_where_a_layout_names_it(shop, hidden):
    shop.layers("text: '{{ card.values() | join }} {{ card | leaves | join }}'")
    assert shop.build("--data", f"cards={hidden}").pdf().text().startswith("Imp Imp Imp Imp Test")
    shop.layers("text: '{{ card.plan }}'")
    assert shop.build("--data", f"cards={hidden}").pdf().text().startswith("SECRET SECRET")


@pytest.mark.parametrize("note", [" (QUIRK)", " - QUIRK unit"])
def test_a_note_beside_a_class_is_not_a_class(shop, note):
    rows = [f"Jo {n}x,7{'AB'[n > 'F']}{note * (n == 'A')}" for n in "ABCDEFGHIJKL"]
    run = shop.check(
        "--roster", shop.write("a.csv", "\n".join(["Name,Class", *rows])), kit="sheeple"
    )
    assert (run.code, "Class 7A (6)" in run.stderr, "QUIRK" in run.stderr) == (0, True, False)
