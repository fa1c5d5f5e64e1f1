"""Word lists, flash-card exports and workbooks, as people bring them."""

import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.support import where


def printed(shop, name, source, *options):
    run = shop.build(*options, kit=shop.write(name, source))
    return run.files["cards"]["pieces"], run.pdf().text(), [p["code"] for p in run.problems]


@pytest.mark.parametrize(
    ("name", "source", "cards", "notices"),
    [
        ("a.txt", "delta\tland at a river's mouth\nford\ta shallow crossing", 2, ["header"]),
        ("a.csv", "cat,gato\ndog,perro\nhen,gallina", 3, ["header"]),
        ("a.csv", "title,the name of a book\nindex,a list at the back", 2, ["header"]),
        ("a.csv", "3 x 4,12\n2 x 5,10", 2, ["header"]),
        ("a.txt", "Noun\nVerb\nAdverb\n\nWord\nTitle", 5, []),
        ("a.txt", "Noun\nWord\nVerb", 3, []),
        ("a.txt", "Spelling, week 3\nWord\nfriend", 1, ["title", "header"]),
        ("a.csv", "French,English\nchat,cat", 1, []),
        ("a.csv", "Planet,Moons\nEarth,1\nMars,2", 2, ["header"]),
        ("a.csv", "Infinitive,Past\ngo,went", 1, ["header"]),
        ("a.txt", 'ford\ta "shallow"\ncrossing\n"Big" weir\ta low dam', 2, ["continued", "header"]),
    ],
)
def test_a_row_that_could_be_either_is_a_card(shop, name, source, cards, notices):
    count, text, codes = printed(shop, name, source)
    assert (count, codes) == (cards, notices)
    assert source.split()[-1].split(",")[-1] in text


def test_the_header_can_be_settled_on_the_command_line_and_in_the_kit(shop):
    assert printed(shop, "a.csv", "word,term\na,b", "--header", "none")[::2] == (2, [])
    assert printed(shop, "a.csv", "x,y\ncat,gato\ndog,perro", "--header", "2")[::2] == (1, [])
    shop.deck(more="header: none").edit("kit.yaml", ".yaml", ".txt")
    shop.write("cards.txt", "Word\nVerb")
    assert shop.build().pdf().text().startswith("Word Verb")
    assert (shop.check("--header", "9").error["code"], shop.check("--header", "x").code) == (
        "header",
        2,
    )


def test_an_anki_export_obeys_its_first_lines(shop):
    source = (
        "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n"
        'Ab3x;faro;"a <b>light</b>&nbsp;house<br>H<sub>2</sub>O [sound:a.mp3]";coast'
    )
    count, text, codes = printed(shop, "a.txt", source)
    assert (count, codes, "a light house H₂O" in text) == (1, [], True)
    assert not any(word in text for word in ("Ab3x", "coast", "sound", "#"))


def test_an_anki_export_with_no_first_lines_is_known_by_a_sound_or_pointed_out(shop):
    source = "faro\ta light<br>house\nmar\tsea"
    count, text, codes = printed(shop, "a.txt", f"{source} [sound:a.mp3]")
    assert (count, "a light house" in text, "sound" in text) == (2, True, False)
    _, text, codes = printed(shop, "a.txt", source)
    assert ("a light<br>house" in text, "html" in codes) == (True, True)


def test_front_and_back_make_two_sides_and_like_columns_look_alike(shop):
    pdf = shop.build(kit=shop.write("a.csv", "Front,Back\nfief,Land for service")).pdf()
    assert (pdf.text(0).startswith("fief a · "), pdf.text(1)) == (True, "Land for service")
    source = (
        "guid,Question,A,B,C,Answer\nx9Kq2mZ8w1,Capital?,Oslo,A very long name of a town,Rome,Roma"
    )
    pdf = shop.build(kit=shop.write("b.csv", source)).pdf()
    sizes = [pdf.find(word).size for word in ("Capital", "Oslo", "town", "Rome")]
    assert sizes[0] > sizes[1] == sizes[2] == sizes[3]
    assert ("Roma" in pdf.text(0), pdf.text(1)) == (False, "Roma guid x9Kq2mZ8w1")


@pytest.mark.parametrize("options", [[], ["--paper", "52x52mm"]])
def test_a_lone_files_problems_never_point_into_a_template(shop, options):
    run = shop.check(*options, kit=shop.write("a.csv", "name,text\nAsh," + "word " * 3900))
    assert {where(error)[0] for error in run.errors} == {"a.csv"}
    assert ".yaml" not in run.stderr


def test_json_is_read_with_its_places(shop):
    source = (
        '{"v": 2, "cards": [\n\t{"name":"A\\/B \\ud83c\\udf4e", "note": null},\n\t{"name": 1.50}]}'
    )
    count, text, _ = printed(shop, "a.json", source)
    assert (count, "A/B 🍎 1.50" in text, "null" in text) == (2, True, False)
    assert where(shop.check(kit=shop.write("a.json", '[\n{"a": 1,}]')).error) == ("a.json", 2)


def saved(shop, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book, shop.write("a.xlsx", b"")


def test_merged_cells_fill_their_rows_and_hidden_rows_are_left_out(shop):
    rows = [["Name", "Suit"], ["Otter", "River"], ["Heron"], ["Pike"], ["Fox", "Field"]]
    book, path = saved(shop, Cards=rows)
    book["Cards"].merge_cells("B2:B4")
    book["Cards"].row_dimensions[2].hidden = True
    book.save(path)
    run = shop.build(kit=path)
    assert run.pdf().text().startswith("Heron Suit River Pike Suit River Fox Suit Field")
    assert [(p["code"], p["line"]) for p in run.problems] == [("hidden-rows", 2)]


def test_a_cells_styles_print_and_its_value_stays_plain(shop):
    def styled(text, **font):
        return TextBlock(InlineFont(**font), text)

    rich = CellRichText(
        "5",
        styled("2", vertAlign="superscript"),
        " x",
        styled("k", vertAlign="superscript"),
        " ",
        styled("wolf", b=True),
    )
    book, path = saved(shop, Cards=[["text"], [rich]])
    book.save(path)
    shop.layers("{text: 'A {{ card.text }}', if: card.text == '5² xk wolf', size: 20}")
    pdf = shop.build("--data", f"cards={path}").pdf()
    assert (pdf.text().startswith("A 5² xk wolf"), b"Nunito-Bold" in pdf.path.read_bytes()) == (
        True,
        True,
    )
    assert pdf.find("k").bottom < pdf.find("x").bottom - 5


def test_a_part_never_reads_another_parts_sheet(shop):
    book, path = saved(shop, Cards=[["text"], ["Can"]], Friends=[["text"], ["Tape"]])
    book.save(path)
    shop.deck().edit("kit.yaml", "cards.yaml", "a.xlsx")
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  friend: {kind: deck, data: a.xlsx, front: card}")
    assert "Tape" in shop.build().pdf("friend").text()
    shop.edit("kit.yaml", "friend: {", "pal: {")
    assert shop.check().error["code"] == "sheet"
    assert "Tape" in shop.build("--sheet", "pal=friends").pdf("pal").text()
    shop.edit("kit.yaml", "pal: {", "pal: {sheet: Frends, ")
    assert shop.check().error["hint"] == 'Did you mean "Friends"?'


ODS = """<o:document-content xmlns:o="urn:o" xmlns:t="urn:t" xmlns:x="urn:x"><o:automatic-styles>
<x:style x:name="up"><x:text-properties x:text-position="super 58%"/></x:style></o:automatic-styles>
<o:body><o:spreadsheet><t:table t:name="One">
<t:table-row><t:table-cell><x:p>Name</x:p></t:table-cell><t:table-cell><x:p>Suit</x:p></t:table-cell>
<t:table-cell t:number-columns-repeated="16000"/></t:table-row>
<t:table-row><t:table-cell><x:p>5<x:span x:style-name="up">2</x:span></x:p></t:table-cell>
<t:table-cell t:number-rows-spanned="2"><x:p>14:07</x:p></t:table-cell></t:table-row>
<t:table-row><t:table-cell><x:p>Elm</x:p></t:table-cell><t:covered-table-cell/></t:table-row>
<t:table-row t:visibility="filter"><t:table-cell><x:p>Gone</x:p></t:table-cell></t:table-row>
<t:table-row t:number-rows-repeated="1000000"><t:table-cell/></t:table-row>
</t:table></o:spreadsheet></o:body></o:document-content>"""


def test_an_open_document_sheet_reads_as_it_is_shown(shop):
    with zipfile.ZipFile(path := shop.write("a.ods", b""), "w") as archive:
        archive.writestr("content.xml", ODS)
    run = shop.build(kit=path)
    assert run.pdf().text().startswith("5² Suit 14:07 Elm Suit 14:07 a · ")
    assert [problem["code"] for problem in run.problems] == ["hidden-rows"]


@pytest.mark.parametrize(
    ("source", "cards"),
    [
        ("Canada,America\nFrance,Europe\nSpain,Europe\nChina,Asia\nJapan,Asia", 5),
        ("up,down\nfront,back\nleft,right", 3),
        ("name,nombre\nage,edad\ncity,ciudad", 2),
        ("Monster,Habitat,Weakness\nGoblin,Cave,Fire\nTroll,Bridge,Sunlight", 2),
    ],
)
def test_a_doubtful_first_row_is_never_settled_silently(shop, source, cards):
    assert printed(shop, "a.csv", source)[::2] == (cards, ["header"])


def test_a_questions_answer_is_on_the_back(shop):
    pdf = shop.build(kit=shop.write("a.csv", "Question,Answer\nCapital of France?,Paris")).pdf()
    assert ("Paris" in pdf.text(0), "Paris" in pdf.text(1)) == (False, True)


def test_pasted_text_under_a_header_with_commas_is_a_table(shop):
    count, text, codes = printed(shop, "a.txt", 'Term,Definition\nmanor,"An estate, with fields"')
    assert (count, codes, "An estate, with fields" in text, '"' in text) == (1, [], True, False)
