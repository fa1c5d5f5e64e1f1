"""What a workbook holds besides plain cells."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Floating
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.styles import Font
from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(shop, book, change=lambda files: files):
    book.save(data := io.BytesIO())
    with zipfile.ZipFile(data) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return packed(shop, "a.xlsx", change(files))


def packed(shop, name, files):
    with zipfile.ZipFile(path := shop.write(name, b""), "w", zipfile.ZIP_DEFLATED) as archive:
        for inner, data in files.items():
            archive.writestr(inner, data)
    return path


def png(color):
    Image.new("RGB", (900, 900), color).save(file := io.BytesIO(), "PNG")
    return file


def colors_under(pdf, *names):
    return [pdf.pixel(pdf.find(name).centre[0], pdf.find(name).top + 110) for name in names]


def test_a_picture_goes_with_the_row_that_its_middle_lies_over(shop):
    book = book_of(["Name"], ["Imp"], ["Bat"])
    for line, color in ((2, RED), (3, BLUE)):
        book.active.row_dimensions[line].height = 60
        # Its corner strays into the row above.
        corners = (
            AnchorMarker(0, 0, line - 2, 12700 * (14, 55)[line - 2]),
            AnchorMarker(1, 0, line - 1, 12700 * 50),
        )
        book.active.add_image(Floating(png(color)), TwoCellAnchor("oneCell", *corners))
    assert colors_under(shop.build(kit=saved(shop, book)).pdf(), "Imp", "Bat") == [RED, BLUE]


def test_a_picture_that_is_placed_in_a_cell_prints(shop):
    def with_picture(files):
        sheet = "xl/worksheets/sheet1.xml"
        return files | {
            sheet: files[sheet].replace(b'<c r="B2" t="e"', b'<c r="B2" t="e" vm="1"'),
            "xl/metadata.xml": '<m><futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk>'
            '</futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></m>',
            "xl/richData/rdrichvalue.xml": '<d><rv s="0"><v>0</v><v>5</v></rv></d>',
            "xl/richData/rdrichvaluestructure.xml": '<d><s><k n="_rvRel:LocalImageIdentifier"/>'
            '<k n="CalcOrigin"/></s></d>',
            "xl/richData/richValueRel.xml": f'<d xmlns:r="{LINKS}"><rel r:id="a"/></d>',
            "xl/richData/_rels/richValueRel.xml.rels": '<d><r Id="a" Target="../media/a.png"/></d>',
            "xl/media/a.png": png(RED).getvalue(),
        }

    path = saved(shop, book_of(["Name", "Art"], ["Imp", "#VALUE!"]), with_picture)
    assert colors_under(shop.build(kit=path).pdf(), "Imp") == [RED]


def test_struck_out_rows_and_words_are_left_out(shop):
    book = book_of(["Name", "Text"], ["Imp", "Bite"], ["Bat", "Fly"], ["Ox", "Old"])
    book.active["A3"].font = book.active["B4"].font = Font(strike=True)
    run = shop.build(kit=saved(shop, book))
    assert run.pdf().text().startswith("Imp Bite Ox a · ")
    assert [(p["code"], p["line"]) for p in run.problems] == [("struck-out", 3), ("struck-out", 4)]


def test_a_strict_workbook_is_read(shop):
    def strict(files):
        usual = b"http://schemas.openxmlformats.org/%s/2006/"
        for name in (b"spreadsheetml", b"officeDocument"):
            own = b"http://purl.oclc.org/ooxml/%s/" % name
            files = {path: data.replace(usual % name, own) for path, data in files.items()}
        return files

    path = saved(shop, book_of(["Name"], ["Raft"]), strict)
    assert shop.build(kit=path).pdf().text().startswith("Raft")


def test_a_fault_in_a_column_that_nothing_uses_stops_nothing(shop):
    rows = [[f"Jo {letter}x", "#N/A", "=1+1"] for letter in "ABCDEF"]
    path = saved(shop, book_of(["Text", "Mark", None], *rows))
    # "Text" is not sure to head a roster, but it is no pupil either.
    problems = shop.check("--roster", path, kit="sheeple").problems
    assert [(each["code"], each["line"]) for each in problems] == [("title", 1)]
    assert shop.deck().check("--data", f"cards={path}").code == 0
    errors = shop.layers("{text: x, if: card.mark}").check("--data", f"cards={path}").errors
    assert [(error["line"], error["column"]) for error in errors] == [(n, 2) for n in range(2, 8)]


def ods(shop, rows, columns="", files=None):
    content = f"""<o:document-content xmlns:o="urn:o" xmlns:t="urn:t" xmlns:x="urn:x">
    <o:automatic-styles><x:style x:name="i"><x:text-properties x:font-style="italic"/></x:style>
    </o:automatic-styles><o:body><o:spreadsheet><t:table t:name="One">{columns}{rows}</t:table>
    </o:spreadsheet></o:body></o:document-content>"""
    return packed(shop, "a.ods", {"content.xml": content, **(files or {})})


def row(*cells, said=""):
    texts = (c if c[0] == "<" else f"<t:table-cell><x:p>{c}</x:p></t:table-cell>" for c in cells)
    return f"<t:table-row {said}>{''.join(texts)}</t:table-row>"


def test_an_open_document_column_has_a_style_and_can_be_hidden(shop):
    columns = '<t:table-column/><t:table-column t:default-cell-style-name="i"/>'
    columns += '<t:table-column t:visibility="collapse"/>'
    rows = row("Name", "Text", "Plan") + row("Wolf", "Canis", "SECRET")
    pdf = shop.build(kit=ods(shop, rows, columns)).pdf()
    assert (pdf.text()[:13], b"Italic" in pdf.path.read_bytes()) == ("Wolf Canis a ", True)


def test_an_open_document_picture_prints_and_a_formula_needs_its_value(shop):
    cell = '<t:table-cell><x:frame><x:image x:href="Pictures/a.png"/></x:frame></t:table-cell>'
    path = ods(shop, row("Name") + row("Imp", cell), files={"Pictures/a.png": png(RED).getvalue()})
    assert colors_under(shop.build(kit=path).pdf(), "Imp") == [RED]
    path = ods(shop, row("Name", "Cost") + row("Ox", '<t:table-cell t:formula="of:=1+2"/>'))
    assert "B2 has no saved value" in shop.check(kit=path).error["message"]


@pytest.mark.parametrize(
    "rows",
    [
        row("word " * 4000, said='t:number-rows-repeated="99000"'),
        row("<t:table-cell/>" * 2_100_000),
    ],
    ids=["a long row repeated", "empty cells"],
)
def test_a_small_workbook_that_stands_for_a_huge_table_is_refused(shop, rows):
    assert shop.check(kit=ods(shop, rows)).error["code"] == "limit"
