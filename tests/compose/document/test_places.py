"""A problem, a picture and the editor know the file and the line that words were typed at."""

import pytest

from tests.support import RED_SQUARE, SQUARE, where


def test_a_fault_is_in_the_file_that_printed_it_and_not_in_its_twin(shop):
    shop.book("{% if false %}\n[x](#gone)\n{% endif %}\n{% include 'b.md' %}")
    shop.write("b.md", "\n\nfine\n\n[x](#gone)")
    assert where(shop.check().error) == ("b.md", 3)


def test_a_statement_that_is_never_closed_is_at_its_own_line(shop):
    error = shop.book("a\n\n{% if true %}\n{% for n in [1] %}\nb\n{% endfor %}\nc").check().error
    assert (where(error), error["hint"]) == (("book.md", 3), "End it with {% endif %}.")


def test_a_fault_in_a_macro_is_at_the_macros_line(shop):
    shop.book("{% from 'm.md' import tip %}\nFirst {{ tip('a') }}")
    shop.write("m.md", "{# Tips #}\n{% macro tip(x) %}\none {{ x }}\ntwo :nope:\n{% endmacro %}")
    assert where(shop.check().error) == ("m.md", 4)


@pytest.mark.parametrize("shown", ["d.b", "d.b | markdown", "'Say ' ~ d.b"])
def test_a_fault_in_a_value_is_at_the_value_that_printed(shop, shown):
    shop.book(f"{{{{ d.a | length }}}}\n\n{{{{ {shown} }}}}", more="data: {d: d.yaml}")
    shop.write("d.yaml", "a: a longer text with ༀ\nb: ༀ")
    assert where(shop.check().error) == ("d.yaml", 2)


def test_pictures_of_one_name_are_each_found_beside_their_own_file(shop):
    shop.book("{% include 'a/x.md' +%}\n\n{% include 'b/x.md' %}")
    for folder, art in (
        ("a", RED_SQUARE),
        ("b", SQUARE.format('<rect width="10" height="10" fill="#00f"/>')),
    ):
        shop.write(f"{folder}/x.md", "![](p.svg){width=40}")
        shop.write(f"{folder}/p.svg", art)
    pdf = shop.build().pdf("book")
    assert (pdf.pixel(70, 70), pdf.pixel(70, 116)) == ((255, 0, 0), (0, 0, 255))


def test_a_macros_words_are_still_plain_to_a_filter(shop):
    shop.book("{% macro n() %}\n 4\n{% endmacro %}{{ n() | int + 1 }} {{ n() | trim | length }}")
    assert shop.build().pdf("book").text() == "5 1"
