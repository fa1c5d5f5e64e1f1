import re

import pikepdf
import pytest

from tests.support import RED_SQUARE, where

BREAK = "{{ page_break() }}"


@pytest.mark.parametrize(
    "target",
    [
        "## Forts {#forts}",
        "::: keep {#forts}\nx\n:::",
        "a {#forts} b",
        "- a {#forts}",
        '<a name="forts"></a>\n\nx',
        "| a |\n|--|\n| b {#forts} |",
        "# Forts",
    ],
)
def test_a_page_is_quoted_as_a_link(shop, target):
    pdf = shop.book(f"See {{{{ page_of('forts') }}}}.{BREAK}x{BREAK}{target}").build().pdf("book")
    assert pdf.text(0) == "See 3."
    assert "{" not in pdf.text()
    with pikepdf.open(pdf.path) as file:
        assert file.pages[0].Annots[0].Dest[0] == file.pages[2].obj


def test_a_layout_can_quote_a_page(shop):
    shop.book(f"x{BREAK}# Forts\n{{{{ whole_page('back', n=page_of('forts')) }}}}")
    shop.write("templates/back.yaml", "size: [612, 792]\nlayers: [{text: 'Page {{ n }}'}]")
    assert shop.build().pdf("book").text(2) == "Page 2"


def test_each_record_quotes_its_own_pages(shop):
    body = f"on {{{{ page_of('end') }}}}{{% for _ in range(n) %}}{BREAK}x{{% endfor %}} {{#end}}"
    pdf = shop.book(body, part="for: 'n in [1, 3]'").build().pdf("book")
    assert (pdf.text(0), pdf.text(2)) == ("on 2", "on 4")


def test_figures_are_numbered_and_keep_their_captions(shop):
    body = (
        "See {{ number_of('b') }}.\n\n"
        + "x<br>" * 48
        + "x\n\n![A *red* one](a.svg){#a width=80}\n\n"
    )
    shop.book(body + "::: figure {#b}\nShown\n\nA box\n:::").write("a.svg", RED_SQUARE)
    pdf = shop.build().pdf("book")
    assert pdf.text(0).startswith("See 2.")
    assert pdf.text(1) == "Figure 1. A red one Shown Figure 2. A box"
    assert pdf.pixel(306, 90, page=1) == (255, 0, 0)


def test_rules_are_numbered_on_headings_and_lists(shop):
    body = """
        # Play
        ## Turn {#turn}
        1. Draw
        2. Lay
           1. Pay {#pay}
        # Notes {.unnumbered}
        {{ number_of('turn') }} and {{ number_of('pay') }}
        # End
        {{ contents(1) }}
    """
    text = shop.book(body, "page: {numbered: true}").build().pdf("book").text()
    assert text == (
        "1 Play 1.1 Turn 1.1.1 Draw 1.1.2 Lay 1.1.2.1 Pay Notes 1.1 and 1.1.2.1 2 End"
        " 1 Play 1 Notes 1 2 End 1"
    )


def test_a_footnote_is_at_the_foot_of_its_own_column(shop):
    body = "a[^x]\n\n+++\n\nb[^y] c[^x]\n\n[^y]: Second.\n[^x]: First."
    pdf = shop.book(body, "page: {columns: 2, gap: 12}").build().pdf("book")
    assert (pdf.at("First."), pdf.at("Second.")) == ((58.5, 739.8), (320.5, 739.8))
    assert pdf.text().split()[:3] == ["a1", "b2", "c1"]


def test_a_line_goes_to_the_next_page_if_its_footnote_must(shop):
    body = "x\n\n" * 37 + "mark[^1]\n\n" + "y\n\n" * 9 + "[^1]: " + "note<br>" * 4
    pdf = shop.book(body).build().pdf("book")
    assert pdf.page_of("mark") == pdf.page_of("note") == 2


def test_the_index_has_keywords_and_marked_words_in_order_with_ranges(shop):
    pages = [
        "Draw [Zebra]{.index}",
        "Draw [éclair]{.index}",
        "Draws [barns]{index=Barn}",
        "Goat",
        "Draw",
    ]
    shop.book(BREAK.join([*pages, "{{ index(['Goat', 'Unseen']) }}"]))
    shop.write("templates/theme.yaml", "keywords: {Draw: {also: Draws}}")
    assert shop.build().pdf("book").text(5) == "Barn, 3 Draw, 1–3, 5 éclair, 2 Goat, 4 Zebra, 1"


def test_the_index_finds_a_phrase_however_it_is_typed_and_a_name_only_by_its_capital(shop):
    pages = [
        "Victory Point",
        "victory **point**",
        "vic&shy;tory&nbsp;point",
        "ford victory `point`",
    ]
    shop.book(BREAK.join([*pages, "Ford", "{{ index(['victory point', 'Ford']) }}"]))
    assert shop.build().pdf("book").text(5) == "Ford, 5 victory point, 1–3"


def test_footnotes_above_and_below_a_spanning_heading_share_one_rule(shop):
    body = "a[^x]\n\n# Play\n\nb[^y]\n\n[^x]: First.\n[^y]: Second."
    pdf = shop.book(body, "page: {columns: 2, gap: 12}, h1: {span: true}").build().pdf("book")
    column = pdf.picture(scale=2).convert("L").crop((240, 1300, 241, 1584)).tobytes()
    assert len(re.findall(rb"[^\xff]+", column)) == 1


@pytest.mark.parametrize(
    ("language", "order"), [("de", "9 10 äng bo zon"), ("sv", "9 10 bo zon äng")]
)
def test_the_index_follows_the_languages_alphabet(shop, language, order):
    marks = "".join(f"{{index={word}}}" for word in ("zon", "10", "äng", "9", "bo"))
    shop.book(f"x {marks}{BREAK}{{{{ index() }}}}", more=f"language: {language}")
    assert shop.build().pdf("book").text(1).replace(", 1", "") == order


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{{ page_of('frots') }}", 'Did you mean "forts"'),
        ("{{ number_of('forts') }}", "nothing that has a number"),
        ("x {#forts}", "used twice"),
        ("[x]{.indx}", "{.index}"),
        ("x {area=cost}", "no card to point at"),
    ],
)
def test_a_wrong_reference_is_an_error_at_its_line(shop, line, said):
    error = shop.book(f"# Forts {{#forts}}\n\n{line}").check().error
    assert where(error) == ("book.md", 3)
    assert said in error["message"] + error["hint"]


def test_a_page_that_cannot_settle_is_refused(shop):
    body = "x{% if page_of('a') != '2' %}{{ page_break() }}{% endif %}\n\n# A"
    assert "keep moving" in shop.book(body).check().error["message"]


def test_a_footnote_that_no_page_holds_goes_on_over_the_page(shop):
    pdf = shop.book("a[^1]\n\nb\n\n[^1]: " + "n<br>" * 99).build().pdf("book")
    assert pdf.text().split() == ["a1", "1", *["n"] * 99, "b"]


def test_two_footnotes_with_one_label_are_refused(shop):
    assert where(shop.book("a[^1]\n\n[^1]: one\n\n[^1]: two").check().error) == ("book.md", 5)


@pytest.mark.parametrize("typed", ["# A {#big forts}", "a {widht=30}", "[a]{index=Home land}"])
def test_a_mistyped_attribute_gets_a_warning(shop, typed):
    assert [where(each) for each in shop.book(f"x\n\n{typed}").check().warnings] == [("book.md", 3)]


def test_a_list_goes_on_from_an_entrys_own_number(shop):
    pdf = shop.book('<ol><li>a<li value="7">b<li>c</ol>').build().pdf("book")
    assert pdf.text() == "1. a 7. b 8. c"


@pytest.mark.parametrize(
    "typed",
    [
        "1. One\n2. See {{ number_of('g') }}\n   ![Disc](a.svg){#g}\n   after",
        "![Disc](a.svg){#g .float-right width=90}\nSee {{ number_of('g') }} after",
    ],
)
def test_a_picture_with_an_anchor_is_a_figure_though_text_touches_it(shop, typed):
    shop.write("a.svg", RED_SQUARE)
    text = shop.book(typed).build().pdf("book").text()
    assert all(words in text for words in ("See 1", "Figure 1.", "Disc", "after"))


def test_an_anchor_that_ends_a_paragraph_is_on_its_last_page(shop):
    pdf = shop.book("{{ page_of('end') }}\n\n" + "word " * 1200 + "{#end}").build().pdf("book")
    assert pdf.text(0).startswith("2 word")


def test_a_list_above_the_first_chapter_takes_none_of_its_numbers(shop):
    pdf = shop.book("1. a\n2. b\n\n# Setup\n\n1. c\n\n# Play", "page: {numbered: true}")
    assert pdf.build().pdf("book").text().split() == "1. a 2. b 1 Setup 1.1 c 2 Play".split()


def test_a_contents_entry_that_wraps_has_its_page_on_its_last_line(shop):
    pdf = shop.book("{{ contents() }}\n\n# " + "long " * 25 + "end").build().pdf("book")
    assert pdf.at("1")[1] == pdf.at("end")[1] > pdf.at("long")[1]


def test_a_page_number_is_large_in_large_print(shop):
    pdf = shop.lone(f"x{BREAK}y", "--large-print").pdf("document")
    assert {letter.text: round(letter.size) for letter in pdf.letters()} == {"x": 16, "1": 16}
