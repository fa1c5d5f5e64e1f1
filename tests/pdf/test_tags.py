from pathlib import Path

import pikepdf
import pytest

import woolpress
from tests.pdf.tags import claims_ua, failures, outline
from tests.support import RED_SQUARE

EXAMPLES = Path(__file__).parents[2] / "examples"
EVERYTHING = """### Starts low

Words with a note[^a], `code`, 🎲, น้ำ, שלום, a stray \ufe0f and\ufeff,
 a [link](https://example.org/é) and [another](#deep).

###### Deep

![A red square](red.svg) <img src="red.svg" alt="">

- [x] one
  1. two

> [!NOTE]
> Mind.

> Quoted.

| A | B |
|---|---|
| 1 | |

<table><tr><th>H</th><td colspan=2>wide</td></tr>
<tr><td rowspan=2>tall</td></tr><tr><td>x</td></tr></table>

| | |
|---|---|
| no | header |

```
kept as typed
```

[^a]: The note.
"""


def book(shop, body, styles="", *options, **more):
    shop.write("templates/art/icons/gold-coin.svg", RED_SQUARE)
    shop.book(body, styles, **more)
    run = shop.build(*options)
    return run, run.pdf("book").path


def test_blocks_have_their_tags(shop):
    body = "## Rules\n\nPay 2 :gold-coin: [now](#rules).[^a]\n\n1. One\n\n"
    body += "| A | B |\n|-|-|\n| | 2 |\n\n[^a]: Or later."
    assert outline(book(shop, body)[1]) == (
        "H1(Rules) P(Pay 2 [gold coin] Link(now) .1) L(LI(Lbl(1.) P(One)))"
        " Table(TR(TH(A) TH(B)) TR(TD() TD(2))) Note(Lbl(1) P(Or later.))"
    )


@pytest.mark.parametrize("options", [(), ("--booklet",)])
def test_words_are_read_in_order_through_columns_pages_and_sheets(shop, options):
    left, right, flowing = (" ".join(f"{name}{n}" for n in range(900)) for name in "lrf")
    body = f"::: columns\n{left}\n\nend\n+++\n{right}\n:::\n\n::: two\n{flowing}\n:::"
    path = book(shop, body, "two: {columns: 2}", *options)[1]
    assert outline(path) == f"P({left}) P(end) P({right}) P({flowing})"


def test_a_repeated_header_and_a_page_number_are_read_once_or_never(shop):
    run, path = book(shop, "| Head |\n|-|\n" + "| row |\n" * 80)
    assert run.pdf("book").text().count("Head") > 1
    assert outline(path) == "Table(TR(TH(Head))" + " TR(TD(row))" * 80 + ")"


def test_a_card_reads_as_its_own_words(shop):
    card = "size: poker\nlayers: [{text: '{{ card.text }}', markdown: true, box: [9, 9, 60, 90]}]"
    shop.write("templates/art/icons/gold.svg", RED_SQUARE)
    shop.deck(["Take **two** :gold: from the bank"], card)
    shop.edit("kit.yaml", "parts:\n", "parts:\n  book: {kind: document, body: b.md}\n")
    shop.write("b.md", "{{ piece('cards', width=20) }} {{ piece('cards', alt='Any card') }}")
    assert (
        outline(shop.build().pdf("book").path)
        == "P([Cards: Take two gold from the bank] [Any card])"
    )


def test_pictures_with_no_description_get_one_notice_and_no_claim(shop):
    run, path = book(
        shop,
        "{{ art('icons/gold-coin') }}\n\n![](icons/gold-coin.svg)",
        part="for: 'n in [1, 2]'",
    )
    (notice,) = run.problems
    assert (notice["code"], notice["line"]) == ("no-description", 1)
    assert not claims_ua(path)
    run, path = book(
        shop, "{{ art('icons/gold-coin', alt='') }} A {{ art('icons/gold-coin', alt='coin') }}"
    )
    assert (run.problems, outline(path), claims_ua(path)) == ([], "P( A [coin])", True)


def test_a_file_has_its_author_and_date_or_none(shop):
    with pikepdf.open(path := book(shop, "Words.")[1]) as pdf:
        assert not {"/Author", "/CreationDate", "/ModDate"} & set(pdf.docinfo)
    assert b"2000-" not in path.read_bytes()
    shop.edit("kit.yaml", "parts:", "author: Zoë (山)\ndate: 2026-03-14\nparts:")
    with pikepdf.open(shop.build().pdf("book").path) as pdf:
        assert (pdf.docinfo.Author, pdf.docinfo.CreationDate) == ("Zoë (山)", "D:20260314")
    shop.edit("kit.yaml", "03-14", "02-30")
    assert shop.build().error["message"].endswith("this is no date")


@pytest.mark.slow
def test_the_rulebooks_a_role_sheet_and_a_lone_file_meet_pdf_ua(shop, tmp_path):
    shop.write("red.svg", RED_SQUARE)
    wanted = [
        ("sheeple", ["rulebook"]),
        ("sheep-game", ["rulebook", "role-sheets"]),
        (EXAMPLES / "highfold", ["rules"]),
        (shop.write("lone.md", EVERYTHING), ["document"]),
    ]
    paths = []
    for kit, parts in wanted:
        files = woolpress.build(kit, only=parts, paper="a4").files
        for part in parts:
            paths.append(tmp_path / f"{Path(kit).stem}-{part}.pdf")
            paths[-1].write_bytes(files[f"{part}.pdf"])
    assert failures(*paths) == []


def test_a_layouts_texts_are_paragraphs_and_a_styles_icon_can_speak(shop):
    texts = "{text: Big, size: 20}, {text: Small words, box: [0, 40, 40, 40]}"
    shop.write("templates/panel.yaml", f"size: [99, 99]\nlayers: [{texts}]")
    body = "::: mine\n{{ place('panel') }}\n:::"
    path = book(shop, body, "mine: {icon: icons/gold-coin, icon-alt: Ours}")[1]
    assert outline(path) == "[Ours]P(Big) P(Small words)"


def test_right_to_left_words_are_read_as_they_were_typed(shop):
    assert outline(book(shop, "שלום **עולם** סוף")[1]) == "P(שלום עולם סוף)"


def test_a_picture_in_a_cell_takes_its_width(shop):
    run = book(shop, "| a |\n|-|\n| ![coin](icons/gold-coin.svg){width=20}b |")[0]
    assert run.pdf("book").at("b")[0] - run.pdf("book").at("a")[0] == pytest.approx(20, abs=0.2)
