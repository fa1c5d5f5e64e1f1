import pytest

from tests.support import where

TWO = "page: {columns: 2, gap: 12}"
# The first baseline, and where the second column starts.
TOP, RIGHT = 59.6, 312


def lines(name, count):
    return "<br>".join(f"{name}{n}" for n in range(count)) + "\n\n"


def test_text_runs_from_column_to_column_and_the_last_ones_are_balanced(shop):
    pdf = shop.book(lines("a", 124), TWO).build().pdf("book")
    assert [pdf.at("a0"), pdf.at("a57")] == [(50, TOP), (RIGHT, TOP)]
    assert [pdf.at("a114", 1), pdf.at("a119", 1)] == [(50, TOP), (RIGHT, TOP)]


def test_a_span_has_balanced_columns_above_it_and_new_ones_below(shop):
    body = lines("a", 8) + "::: wide\n" + "across " * 12 + "\n:::\n" + lines("b", 4)
    pdf = shop.book(body, TWO).build().pdf("book")
    assert pdf.at("a4") == (RIGHT, TOP)
    assert pdf.lines()[8] == " ".join(["across"] * 12)
    assert [pdf.at("across"), pdf.at("b2")] == [(50, TOP + 54), (RIGHT, TOP + 72)]


def test_a_heading_spans_and_is_not_left_at_the_foot(shop):
    pdf = shop.book(lines("a", 106) + "# Head\n" + lines("b", 20), f"{TWO}, h1: {{span: true}}")
    assert pdf.build().pdf("book").text(1).startswith("Head b0")


def test_three_plus_signs_start_the_next_column(shop):
    pdf = shop.book("one\n\n+++\n\n" + lines("b", 9), TWO).build().pdf("book")
    assert [pdf.at("b0"), pdf.at("b8")] == [(RIGHT, TOP), (RIGHT, TOP + 96)]


@pytest.mark.parametrize("frame", ["", ", fill: tint"])
def test_a_box_has_columns_of_its_own_that_go_on_over_the_page(shop, frame):
    body = f"top\n\n::: three\n{lines('a', 200)}:::\nend"
    pdf = shop.book(body, f"three: {{columns: 3, gap: 10{frame}}}").build().pdf("book")
    assert pdf.text().split() == ["top", *(f"a{n}" for n in range(200)), "end"]
    assert {word.left for word in pdf.words(1)} == {50, 224, 398}
    assert pdf.at("end", 1)[1] > pdf.at("a199", 1)[1]


def test_typed_columns_stay_side_by_side_over_a_page(shop):
    body = f"::: columns\n{lines('a', 70)}+++\n{lines('b', 60)}:::"
    pdf = shop.book(body).build().pdf("book")
    assert [pdf.at("a57", 1), pdf.at("b57", 1)] == [(50, TOP), (315, TOP)]


def test_a_row_that_is_taller_than_a_page_goes_on_over_it(shop):
    pdf = shop.book(f"| a | b |\n|--|--|\n| x | {lines('r', 99).strip()} |").build().pdf("book")
    assert [w for w in pdf.text().split() if w[0] == "r"] == [f"r{n}" for n in range(99)]


def test_a_table_that_cannot_fit_a_column_spans(shop):
    row = "| " + " | ".join(f"Longheading{n}" for n in range(4)) + " |\n"
    pdf = shop.book(row + "|--" * 4 + "|\n" + "| v" * 4 + " |", TWO).build().pdf("book")
    assert pdf.at("Longheading3")[0] > RIGHT


def test_large_print_on_a_small_page_has_one_column(shop):
    shop.book(lines("a", 6) + "+++\n\nb", TWO, "size: a5")
    pdf = shop.build("--large-print").pdf("book")
    assert len({word.left for word in pdf.words()}) == 1


@pytest.mark.parametrize("styles", ["", TWO])
def test_a_page_or_a_column_that_is_left_a_third_empty_is_named(shop, styles):
    body = f"{lines('a', 30)}::: keep\n{lines('b', 50)}:::\n{lines('c', 90)}"
    (notice,) = shop.book(body, styles).check().problems
    assert (notice["code"], where(notice)) == ("short-page", ("book.md", 3))


@pytest.mark.parametrize("end", ["{{ page_break() }}", "# Next"])
def test_a_chapters_last_page_may_be_short(shop, end):
    body = f"{lines('a', 30)}{end}\n\n::: keep\n{lines('b', 50)}:::"
    assert shop.book(body).check().problems == []


def test_a_heading_goes_with_the_span_below_it(shop):
    pdf = shop.book(lines("a", 8) + "#### Head\n::: wide\nx\n:::", TWO).build().pdf("book")
    assert pdf.at("Head")[0] == 50
    assert pdf.at("a3")[1] < pdf.at("Head")[1] < pdf.at("x")[1]


def test_a_running_head_names_the_chapter_that_a_page_goes_on_with(shop):
    shop.book("# One\n# Two\n" + lines("a", 70), "page: {decoration: head}")
    shop.write("templates/head.yaml", "size: [612, 792]\nlayers: [{text: 'In {{ page.chapter }}'}]")
    pdf = shop.build().pdf("book")
    assert [pdf.text(page)[:6] for page in (0, 1)] == ["In One", "In Two"]


@pytest.mark.parametrize("count", [3, 4, 5])
def test_a_table_of_tall_rows_is_shared_by_the_columns_with_a_header_in_each(shop, count):
    rows = "".join(f"| {lines(f'r{n}x', 9).strip()} |\n" for n in range(count))
    pdf = shop.book(f"| Head |\n|--|\n{rows}", TWO).build().pdf("book")
    assert [word.left > RIGHT for word in pdf.words() if word.text == "Head"] == [False, True]


def test_notes_that_follow_their_line_have_one_rule(shop):
    notes = "".join(f"[^{name}]: {lines(name, 25)}" for name in "abc")
    pdf = shop.book(f"x[^a][^b][^c]\n\n{notes}").build().pdf("book")
    step = pdf.at("a1")[1] - pdf.at("a0")[1]
    assert pdf.at("a0")[1] - TOP > 20
    assert pdf.at("b0")[1] - pdf.at("a24")[1] < step + 4
