import datetime
import unicodedata

import openpyxl
import pytest

from generator.problems import Problems
from generator.sources.number_formats import shown
from generator.sources.sheets import SheetChoice
from generator.tables.reading import Request
from generator.tables.records import read_records
from tests.support import where

ROWS = [["Name", "Effect"], ["Café’s", "Pay 1, or 2; not 3"], ["007", 'Say "baa"']]
CLEAN = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def records(path):
    problems = Problems()
    found = read_records(path, Request(SheetChoice("cards")), problems)
    assert not problems.failed
    return [{key: str(value) for key, value in record.items()} for record in found]


def delimited(rows, separator):
    return [separator.join('"{}"'.format(c.replace('"', '""')) for c in row) for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_however_a_csv_is_saved(shop, encoding, separator, line_end):
    text = line_end.join(delimited(ROWS, separator))
    assert records(shop.write("a.csv", text.encode(encoding))) == CLEAN


@pytest.mark.parametrize(
    "rows",
    [
        [["Year 6 words", ""], ["", ""], *ROWS],
        [["Year 6 words"], ["Spring term"], *ROWS, [""], ["", ""]],
        [["", name, "", effect, ""] for name, effect in ROWS],
        [[f" {cell} " for cell in row] for row in ROWS],
        [[unicodedata.normalize("NFD", cell) for cell in row] for row in ROWS],
        [*ROWS[:2], ROWS[0], ROWS[2]],
        [[cell.replace("Pay ", "Pay\xa0") for cell in row] for row in ROWS],
        [["```csv"], *ROWS, ["```"]],
    ],
)
def test_however_a_table_is_laid_out(shop, rows):
    assert records(shop.write("a.csv", "\n".join(delimited(rows, ",")))) == CLEAN
    assert records(workbook(shop, rows)) == CLEAN


def test_a_title_of_two_cells_is_told_by_the_gap_below_it(shop):
    path = shop.write("a.csv", "Week 3,Room 9,\n,,\nFrench,English,Note\nchat,cat,m\n")
    assert records(path) == [{"French": "chat", "English": "cat", "Note": "m"}]


def test_a_plain_list_keeps_its_commas_and_quotes(shop):
    path = shop.write("a.txt", 'Red, white\n\n"Big" cats\n')
    assert records(path) == [{"text": "Red, white"}, {"text": '"Big" cats'}]


@pytest.mark.parametrize(
    "source", ["Apples\nPears\n", "Text\nApples\nPears\n", "Fruit\n\ntext\nApples\nPears"]
)
def test_one_column_needs_no_header(shop, source):
    assert records(shop.write("a.csv", source)) in (
        [{key: "Apples"}, {key: "Pears"}] for key in ("text", "Text")
    )


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        ("name,cost,Name \na,1,b\n", 1, "same header"),
        ("name,cost\na,1, or more\nb,2, or less\n", 2, "longer than its header"),
        ("name,cost\na,1\nb,2,3\nc,4\n", 3, "longer than its header"),
        ('name,cost\na,1\n"b,2\nc,3\n', 3, "quote"),
        ("name,copies\na,1\nb,some\n", 3, "number of copies"),
        ("name,copies\na,1\nb,-1\n", 3, "number of copies"),
        ("name,count,qty\na,1,2\n", 1, "both"),
    ],
)
def test_an_ambiguous_table_is_refused_at_its_line(shop, source, line, said):
    error = shop.check(kit=shop.write("a.csv", source)).errors[0]
    assert where(error) == ("a.csv", line)
    assert said in error["message"]


@pytest.mark.parametrize("column", ["Copies", "count", "QTY", " Quantity"])
def test_only_a_quantity_column_repeats(shop, column):
    source = f"ID,Name,Number,{column}\n41,Ford,7,3\n42,Toll,7,0\n43,Inn,7,\n"
    run = shop.build(kit=shop.write("a.csv", source))
    text = run.pdf().text()
    assert [text.count(name) for name in ("Ford", "Toll", "Inn", "43")] == [3, 0, 1, 1]
    assert run.files["cards"]["pieces"] == 4


def test_a_lone_file_prints_every_column_under_its_title(shop):
    path = shop.write("spells.csv", "Cost,Name,items,Lore\n3,Fireball,Sulphur,Very warm indeed\n")
    pdf = shop.build(kit=path).pdf()
    assert (shop.out / "spells" / "cards.pdf").exists()
    assert all(word in pdf.text() for word in ("Cost", "3", "items", "Sulphur", "Very warm indeed"))
    assert pdf.find("Fireball").size > pdf.find("Very").size


def test_a_row_of_totals_is_a_warning(shop):
    run = shop.check(kit=shop.write("a.csv", "Name,Qty\nFord,2\nTotal,2\n"))
    assert [where(warning) for warning in run.warnings] == [("a.csv", 3)]


@pytest.mark.parametrize("source", ["cat,gato\ndog,perro\n", "Animals\ncat\n"])
def test_a_guess_at_the_header_is_announced(shop, source):
    (notice,) = shop.check(kit=shop.write("a.csv", source)).problems
    assert (notice["code"], where(notice)) == ("header", ("a.csv", 1))


def test_a_file_may_be_named_in_any_script(shop):
    assert "Ford" in shop.build(kit=shop.write("词汇.txt", "Ford")).pdf().text()


def test_another_code_page_is_named(shop):
    run = shop.check(kit=shop.write("a.csv", "name\ncafé au lait\n".encode("cp1252")))
    assert [(p["severity"], p["code"]) for p in run.problems] == [("notice", "encoding")]


@pytest.mark.parametrize("name", ["a.xls", "a.numbers", "a.ods", "a.xlsx"])
def test_other_spreadsheets_are_to_be_saved_as_xlsx(shop, name):
    assert ".xlsx" in shop.check(kit=shop.write(name, b"\xd0\xcf\x11\xe0")).error["hint"]


def workbook(shop, rows, formats=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([cell or None for cell in row])
    for cell, pattern in formats:
        book.active[cell].number_format = pattern
    book.active["F900"].number_format = "0"
    book.create_sheet("Empty")
    shop.kit.mkdir(exist_ok=True)
    book.save(shop.kit / "a.xlsx")
    return shop.kit / "a.xlsx"


@pytest.mark.parametrize(("typed", "copies"), [("3.0", 3), ("3E+00", 3), ("1,20E+01", 12)])
def test_copies_as_a_spreadsheet_writes_them(shop, typed, copies):
    run = shop.build(kit=shop.write("a.tsv", f"name\tcopies\nAsh\t{typed}\n"))
    assert run.pdf().text().count("Ash") == copies


def test_cells_read_as_they_are_shown(shop):
    path = workbook(shop, [["Code", "Chance"], [7, 0.25]], [("A2", "000"), ("B2", "0%")])
    assert records(path) == [{"Code": "007", "Chance": "25%"}]


def test_a_formula_with_no_saved_value_names_its_cell(shop):
    error = shop.check(kit=workbook(shop, [["Name", "Cost"], ["a", "=1+1"]])).error
    assert (error["sheet"], error["line"], error["column"]) == ("Sheet", 2, 2)
    assert "B2" in error["message"]


def test_other_sheets_are_named(shop):
    book = openpyxl.load_workbook(path := workbook(shop, ROWS))
    book.create_sheet("Notes").append(["remember"])
    book.save(path)
    (notice,) = shop.check(kit=path).problems
    assert "Notes" in notice["message"]
    assert "Empty" not in notice["message"]


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1234.5, "#,##0.00", "1,234.50"),
        (2.5, "0", "3"),
        (0.125, "0.0%", "12.5%"),
        (-3, '"$"#,##0_);\\("$"#,##0\\)', "($3)"),
        (-3, "0.0", "-3.0"),
        (2, "+0;-0;0", "+2"),
        (4, "[$£-809]#,##0.00", "£4.00"),
        (5, '0 "gold"', "5 gold"),
        (True, "General", "TRUE"),
        (5, "??", "5"),
        (12.25, "0.0?", "12.25"),
        ("Ada", '"Dr "@', "Dr Ada"),
        ("Ada", ";;;", ""),
        (1e-5, "General", "0.00001"),
        (-0.001, "0.00", "0.00"),
        (3.75, "# ?/?", "3 3/4"),
        (0.5, "?/8", "4/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (5551234, "000-0000", "555-1234"),
        (1500000, '#,##0,"K"', "1,500K"),
        (5, 'General" gold"', "5 gold"),
        (2500, '[>=1000]0.0,"k";0', "2.5k"),
        (1.5, '0.0" a;b"', "1.5 a;b"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (datetime.datetime(2026, 3, 4), "d mmm yyyy", "4 Mar 2026"),
        (datetime.time(14, 7), 'h"h"mm', "14h07"),
        (datetime.time(14, 7), "hh.mm", "14.07"),
        (datetime.timedelta(minutes=90), "[mm]:ss", "90:00"),
        (datetime.time(0, 1, 30, 460000), "mm:ss.0", "01:30.5"),
        (1234567890.12, "General", "1234567890.12"),
        (datetime.datetime(2026, 3, 4), "dd/mm/yy", "04/03/26"),
    ],
)
def test_everyday_formats(value, pattern, text):
    assert shown(value, pattern) == text


@pytest.mark.parametrize("pattern", ["[DBNum1]General", "0 qq", "00.0E+0", "[<5]0;0.0;0;@;0/0"])
def test_a_format_that_is_not_known_is_an_error_at_its_cell(shop, pattern):
    error = shop.check(kit=workbook(shop, [["Name", "Cost"], ["a", -1.5]], [("B2", pattern)])).error
    assert (error["code"], error["line"], error["column"]) == ("cell-format", 2, 2)
