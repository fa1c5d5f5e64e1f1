from itertools import groupby

import pikepdf
import pytest
from PIL import Image

from tests.support import CARD, where

CHAPTERS = """
    {{ contents() }}
    {% for n in range(1, 7) %}

    # Chapter{{ n }}
    {{ 'Some words to fill the page. ' * 17 * n }}
    {% endfor %}
"""


def test_contents_bookmarks_and_links_lead_to_the_real_pages(shop):
    pdf = shop.document(CHAPTERS).build().pdf("book")
    last = next(n for n in range(1, len(pdf)) if "Chapter6" in pdf.text(n))
    assert f"Chapter6 {last + 1}" in pdf.text(0)
    with pikepdf.open(pdf.path) as file, file.open_outline() as outline:
        assert [item.title for item in outline.root] == [f"Chapter{n}" for n in range(1, 7)]
        assert file.pages[0].Annots[-1].Dest[0] == file.pages[last].obj
        assert (file.Root.Lang, file.docinfo.Title) == ("en", "Test: Book")


@pytest.mark.parametrize("lines", range(40, 47))
def test_a_heading_is_never_left_at_the_foot_of_a_page(shop, lines):
    pdf = (
        shop.document("line<br>" * lines + "line\n\n## Heading\nfirst " + "more<br>" * 20)
        .build()
        .pdf("book")
    )
    assert any("Heading first" in pdf.text(n) for n in range(len(pdf)))


def test_a_long_table_repeats_its_header_and_loses_no_row(shop):
    rows = "{% for n in range(90) %}\n| row{{ n }} | x |\n{% endfor %}"
    pdf = shop.document(f"| Name | Cost |\n|--|--|\n{rows}").build().pdf("book")
    assert len(pdf) > 2
    assert all("Name Cost row" in pdf.text(n) for n in range(len(pdf)))
    assert all(f"row{n} x" in pdf.text() for n in range(90))


def test_a_stripe_leaves_the_rule_above_it_whole(shop):
    style = "styles: {table: {rule: '#f00', stroke-width: 4, stripe: '#00f'}}"
    shop.document("| A |\n|--|\n| b |\n| c |\n| d |").write("templates/theme.yaml", style)
    picture = shop.build().pdf("book").picture(scale=2)
    column = (picture.getpixel((600, y)) for y in range(picture.height))
    rules = [len(list(same)) for color, same in groupby(column) if color == (255, 0, 0)]
    assert len(rules) >= 3
    assert rules == pytest.approx([8] * len(rules), abs=1)


def test_data_is_never_markup(shop):
    nasty = '# *a* | <b> :x: [l](#y) @[0] "q" &amp; \\ ::: {{ 7 }}'
    shop.document("{{ d[0] }}\n\n| A |\n|--|\n| {{ '' ~ d[0] }} |", "data: {d: d.yaml}")
    shop.write("d.yaml", f"- '{nasty}'")
    assert shop.build().pdf("book").text() == f"{nasty} A {nasty}"


def test_columns_stand_side_by_side(shop):
    pdf = shop.document("::: columns 1 3\nHere\n+++\nThere\n:::").build().pdf("book")
    here, there = pdf.find("Here"), pdf.find("There")
    assert there.bottom == pytest.approx(here.bottom, abs=0.5)
    assert there.left - here.left == pytest.approx((504 - 18) / 4 + 18, abs=1)


def test_a_columns_share_may_be_an_expression(shop):
    def there(share):
        body = f"::: columns {share} 3\nHere\n+++\nThere\n:::"
        return shop.document(body).build().pdf("book").find("There").left

    assert there("{{ 3 / 2 }}") == there("1.5") != there("1")


def test_a_stray_fence_is_found_by_the_words_before_it(shop):
    error = shop.document("::: note\nOne\n:::\nTwo sheep\n:::").check().error
    assert 'after "Two sheep"' in error["message"]


def test_a_table_too_wide_for_the_page_becomes_a_list(shop):
    row = "| " + " | ".join(f"Longheading{n}" for n in range(9)) + " |\n"
    pdf = shop.document(row + "|--" * 9 + "|\n" + "| v" * 9 + " |").build().pdf("book")
    assert "Longheading0: v Longheading1: v" in pdf.text()


def test_a_placed_card_is_the_real_one_and_tiny_text_is_not_text(shop):
    shop.document("{{ piece('cards', 2) }} {{ piece('cards', 1, width=40) }}", "")
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  cards: {kind: deck, data: cards.yaml, front: card}")
    shop.write("templates/card.yaml", CARD)
    shop.write("cards.yaml", "- Tiny\n- Real\n")
    assert shop.build().pdf("book").text() == "Real"


def test_each_record_starts_on_fresh_paper(shop):
    shop.document("Sheet {{ n }}").edit("kit.yaml", "body:", "for: n in range(3), body:")
    run = shop.build()
    assert [run.pdf("book").text(n) for n in range(5)] == ["Sheet 0", "", "Sheet 1", "", "Sheet 2"]
    assert (run.files["book"]["pieces"], run.files["book"]["sheets"]) == (3, 3)


@pytest.mark.parametrize(
    "line",
    [
        "::: nope\nx\n:::",
        "::: center\nx",
        "a :nope: b",
        "ༀ",
        "[x](#nope)",
        "W" * 90,
        "{{ art('nope') }}",
        "![a](b.svg)",
        "{{ piece('nope') }}",
    ],
)
def test_a_fault_in_the_markdown_is_at_its_line(shop, line):
    assert where(shop.document(f"# Fine\n\n{line}\n").check().error) == ("book.md", 3)


def test_spaces_above_blocks_count_towards_a_full_page(shop):
    shop.document("{% for n in range(60) %}\n::: airy\nHH\n:::\n{% endfor %}")
    shop.write(
        "templates/theme.yaml", "styles: {airy: {before: 30}, page: {margin: '{{ [50, 50] }}'}}"
    )
    pdf = shop.build().pdf("book")
    letters = [letter for n in range(len(pdf)) for letter in pdf.letters(n) if letter.text == "H"]
    assert len(letters) == 120
    assert max(letter.bottom for letter in letters) < 792 - 50


def test_a_cell_beyond_the_header_is_not_dropped(shop):
    assert where(shop.document("| a |\n|--|\n| b | lost |").check().error) == ("book.md", 3)


def test_a_picture_named_by_the_data_is_blamed_on_the_data(shop):
    shop.document("{{ art('arms/' ~ d.arms) }}", "data: {d: d.yaml}").write(
        "d.yaml", "a: b\narms: oak"
    )
    assert where(shop.check().error) == ("d.yaml", 2)


def test_a_macros_words_reach_a_layout_as_plain_text(shop):
    shop.document("{% macro m(x) %}{{ x }}!{% endmacro %}{{ place('tag', words=[m('R&D*')]) }}")
    shop.write("templates/tag.yaml", "size: [99, 20]\nlayers: [{text: '<{{ words[0] }}>'}]")
    assert shop.build().pdf("book").text() == "<R&D*!>"


def test_an_empty_heading_is_left_out_of_the_contents(shop):
    run = shop.document("{{ contents() }}\n\n# One\n\n## {{ kit.subtitle }}\n\nmore").build()
    assert "One 1 One more" in run.pdf("book").text()


@pytest.mark.parametrize("options", [[], ["--booklet"]])
def test_each_link_leads_to_its_own_records_page(shop, options):
    shop.document("Sheet {{ n }} [see](#rules) {{ page_break() }}\n\n# Rules")
    shop.edit("kit.yaml", "booklet: true", "booklet: true, for: n in range(3)")
    with pikepdf.open(shop.build(*options).pdf("book").path) as pdf:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages)}
        links = [link for page in pdf.pages for link in page.get("/Annots", [])]
        assert [numbers[link.Dest[0].objgen] for link in links] == [1, 3, 5]


@pytest.mark.parametrize("above", range(40, 46))
def test_no_line_of_a_paragraph_is_left_alone_on_a_page(shop, above):
    filler, lines = ("<br>".join([word] * count) for word, count in (("above", above), ("line", 5)))
    pdf = shop.document(f"{filler}\n\n{lines}\n\n" + "below<br>" * 20).build().pdf("book")
    counts = [pdf.text(page).count("line") for page in range(len(pdf))]
    assert (sum(counts), 1 in counts) == (5, False)


EXISTING = """\
---
layout: page
---
Rules
=====
<!-- a note to self -->
See [what's next](#whats-next), [the site][site] and `a *b* {{ "<c>" }}`.

![The board](../images/the%20board.png "Title")

```
if  hit:
    roll(2)
```

## What's next
https://example.org/ADDRESS

[site]: https://example.org/a?b=c
"""


def test_an_existing_markdown_rulebook_prints(shop):
    shop.document("{% include 'docs/rules.md' %}").write(
        "docs/rules.md", EXISTING.replace("ADDRESS", "x1" * 60)
    )
    Image.new("RGB", (200, 100), "red").save(shop.write("images/the board.png", b""))
    pdf = shop.build().pdf("book")
    assert pdf.text().startswith(
        "Rules See what’s next, the site and a *b* <c>. if hit: roll(2) What’s"
    )
    assert pdf.find("roll").left > pdf.find("hit").left - 1
    top = pdf.find("See").bottom + 40
    assert [pdf.pixel(x, top) for x in (54 + 145, 54 + 155)] == [(255, 0, 0), (255, 255, 255)]
    assert b"(https://example.org/a?b=c)" in pdf.path.read_bytes()
    assert "x1" * 60 in "".join(shop.build("--booklet").pdf("book").text().split())


def test_a_lone_markdown_file_prints_and_a_wide_picture_keeps_its_full_stop(shop):
    Image.new("RGB", (3000, 200), "red").save(shop.write("wide.png", b""))
    pdf = shop.build(kit=shop.write("rules.md", "A run: ![](wide.png).")).pdf("document")
    assert pdf.find(".").left > 500


@pytest.mark.parametrize(
    "line",
    [
        "[x](#nope)",
        "![](gone.png)",
        "![](https://example.org/a.png)",
        ":::",
        "[x]{{ page_of('nope') }}",
    ],
)
def test_a_fault_is_at_its_own_line_among_others_like_it(shop, line):
    body = "{% for n in range(3) %}\nLine {{ n }}\n\n{% endfor %}\n::: center\nx\n:::\n\n"
    assert where(shop.document(f"{body}{line}\n").check().error) == ("book.md", 9)
