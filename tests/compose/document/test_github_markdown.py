import pytest
from PIL import Image

from tests.support import RED_SQUARE, where

RED = (255, 0, 0)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("- [ ] Shuffle\n- [x] Deal", "☐ Shuffle ☑ Deal"),
        ("> [!WARNING]\n> Never look.", "Warning Never look."),
        ("Draw ~~three~~ two.[^1]\n\n[^1]: Rare.", "Draw three two.1 1 Rare."),
        ("1.\n2. Thames\n3.", "1. 2. Thames 3."),
        ("x\n\n    a *b*", "x a *b*"),
        ("- a\n\n  | h |\n  |--|\n  | c |", "• a h c"),
        ("## Scoring {#score}\n[see](#score) [top](#top)", "Scoring see top"),
        ("<details><summary>More</summary>\n\n**Hidden**\n\n</details>", "More Hidden"),
        ("<ol start=3 type=a><li>one<li>two<ul><li>in</ul></ol>", "c. one d. two • in"),
        ("| h |\n|--|\n| <ol><li>a</li><li>b</li></ol> |", "h 1. a 2. b"),
        ("<blink>a</blink> <script>run()</script><kbd>K</kbd>&amp;", "a K&"),
        ("<style>p {}</style>\n<div>a &lt;b&gt;</div>", "a <b>"),
        ("<td>lost</td> <li>found", "lost • found"),
        ("---\ntitle: x\ntags:\n- a\n---\nBody", "Body"),
        (":game_die: :no_such:", "🎲 :no_such:"),
    ],
)
def test_it_prints_the_words_that_github_shows(shop, typed, printed):
    run = shop.lone(typed)
    assert (run.pdf("document").text(), run.problems) == (printed, [])


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[gone](#nope)", "gone"),
        ("[![Build](https://img.example/b.svg)](https://example.org) a", "a"),
        ("{{include:turn.html}}", "{{include:turn.html}}"),
        ("{{ site.title }} {{ 1 + 1 }}", "{{ site.title }} 2"),
        ("ab {:.small}", "ab"),
        ("Pay ![3 gold](https://img.example/g.svg) now", "Pay 3 gold now"),
        ("{% include note.html %}", "{% include note.html %}"),
    ],
)
def test_what_does_no_harm_on_paper_is_a_notice(shop, typed, printed):
    run = shop.lone(f"x\n\n{typed}")
    assert run.pdf("document").text() == f"x {printed}"
    assert [(p["severity"], where(p)) for p in run.problems] == [("notice", ("rules.md", 3))]


@pytest.mark.parametrize(
    "typed",
    [
        "Write <name> here",
        "a[^1]",
        "[^1]: Alone",
        "![](http://a.example/b.png)",
        "| a |\n|--|\n| b | lost |",
    ],
)
def test_words_that_will_not_print_get_a_warning(shop, typed):
    run = shop.lone(f"x\n\n{typed}")
    assert (run.code, len(run.warnings)) == (0, 1)


def test_a_file_with_nothing_to_print_is_an_error(shop):
    assert shop.lone("<!-- later -->").error["code"] == "empty"


@pytest.mark.parametrize(
    "source", ["../art/a.svg", "/art/a.svg", "../art/a.svg?raw=true", "../art/a.svg#gh-light"]
)
def test_a_picture_near_a_lone_file_is_found_and_centred_at_its_width(shop, source):
    shop.write("art/a.svg", RED_SQUARE)
    html = f'<p align="center"><img src="{source}" width="200"></p>'
    pdf = shop.lone(html, name="docs/rules.md").pdf("document")
    assert [pdf.pixel(x, 100) == RED for x in (229, 233, 379, 383)] == [False, True, True, False]


def test_a_kit_still_reads_nothing_outside_itself(shop):
    Image.new("RGB", (9, 9)).save(shop.folder / "a.png")
    assert shop.book("![](../a.png)").check().error["code"] == "outside"


def test_html_gives_pages_raised_letters_colour_and_lines(shop):
    body = 'n<sup>2</sup> <font color="red">████</font> <s>a         b</s>'
    body += '\n\n<div style="page-break-after: always"></div>\n\nnext'
    pdf = shop.book(body.replace("         ", "&nbsp;" * 9)).build().pdf("book")
    assert (len(pdf), pdf.text(1)) == (2, "next")
    assert pdf.find("2").bottom < pdf.find("n").bottom - 2
    assert pdf.pixel(*pdf.find("█").centre) == RED
    assert max(pdf.pixel(pdf.find("a").right + 20, 56.8)) < 160


def test_a_cell_spans_rows_and_columns(shop):
    rows = "<tr><td rowspan=2>tall<td colspan=2 align=right>wide<tr><td>left<td>right"
    pdf = shop.book(f"<table>{rows}</table>").build().pdf("book")
    assert pdf.at("tall")[1] == pytest.approx((pdf.at("wide")[1] + pdf.at("left")[1]) / 2)
    assert pdf.at("left")[0] > pdf.at("tall")[0] + 100
    assert pdf.find("wide").right == pytest.approx(556, abs=1)


def test_a_diagram_shrinks_and_does_not_wrap(shop):
    pdf = shop.book("```\n" + "a -> " * 22 + "z\n" + " " * 110 + "|\n```").build().pdf("book")
    assert pdf.at("z")[0] == pdf.at("|")[0] > 540


def test_code_that_is_left_open_over_a_heading_is_pointed_out(shop):
    (problem,) = shop.book("Start\n\n~~~\na -> b\n\n# Scoring\n\nCount.").build().problems
    assert (problem["severity"], problem["line"]) == ("warning", 3)
    assert '"~~~"' in problem["hint"]
    assert not shop.book("~~~\n# a comment\n~~~\n\n~~~\nlast").build().problems


def test_data_is_no_markup_inside_html(shop):
    nasty = "<b>a</b> &amp; @[0] :x: {#i} [^1]"
    shop.book("<div>{{ d[0] }}</div>\n\n{{ d[0] }}", more="data: {d: d.yaml}")
    shop.write("d.yaml", f"- '{nasty}'")
    assert shop.build().pdf("book").text() == f"{nasty} {nasty}"


def test_a_link_may_have_a_footnote_in_it(shop):
    pdf = shop.book("[Rules[^1] here](https://example.org)\n\n[^1]: Noted").build().pdf("book")
    assert pdf.text().replace(" ", "") == "Rules1here1Noted"


@pytest.mark.parametrize("width", ['width="25%"', 'style="width: 25%"', 'width="170.7"'])
def test_a_cell_has_its_typed_width(shop, width):
    body = f"<table><tr><td {width}>Aaaaaaaa</td><td>Bb</td><td>Cc</td></tr></table>"
    pdf = shop.book(body).build().pdf("book")
    first, second, third = (pdf.at(word)[0] for word in ("Aaaaaaaa", "Bb", "Cc"))
    assert (second - first, third - second) == pytest.approx((128, 192), abs=0.2)


def test_a_bold_label_stays_with_what_follows(shop):
    body = "Aa\\\n" * 55 + "Aa\n\n**Label**\n\n" + "Bb\\\n" * 12 + "Bb"
    pdf = shop.book(body, "p: {before: 0, after: 0}").build().pdf("book")
    plain = shop.book(body.replace("*", ""), "p: {before: 0, after: 0}").build().pdf("book")
    assert (plain.page_of("Label"), pdf.page_of("Label")) == (1, 2)


def test_a_tinted_box_has_an_edge_in_black_ink(shop):
    shop.book("::: aside\nAa\n:::", "aside: {fill: '#fed', padding: 10, radius: 0}")
    pdf = shop.build("--ink=bw").pdf("book")
    assert max(pdf.pixel(50, 65)) < 140


def test_a_cover_of_the_books_own_size_runs_past_its_cut(shop):
    shop.book("{{ whole_page('cover') }}\n\nAa", part="size: 400x600pt")
    shop.write("templates/cover.yaml", "size: [400, 600]\nbackground: '#f00'\nlayers: [text: Bb]")
    pdf = shop.build().pdf("book")
    assert [pdf.pixel(106 - x, 400) for x in (4, 8)] == [RED, (255, 255, 255)]
