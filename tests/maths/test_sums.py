import pytest

from generator.maths.typed import as_meant, with_formulas
from generator.maths.values import value_of
from generator.sources.styled import FORMULA, formula_in
from tests.support import where


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1 1/2 + 2 1/4", r"«1\dfrac{1}{2}» + «2\dfrac{1}{4}»"),
        ("2^3 x sqrt(144)", r"«{2}^{3}» × «\sqrt{144}»"),
        ("(x+1)/2 - 3x^-2", r"«\dfrac{x+1}{2}» − 3«{x}^{−2}»"),
        ("(1/2)^2", r"«{\left(\dfrac{1}{2}\right)}^{2}»"),
        (r"Half of \(\frac{5}{6}\)", r"Half of «\dfrac{5}{6}»"),
        (r"\frac{3}{4} \times 1\frac{1}{2}", r"«\dfrac{3}{4}» «\times» «1\dfrac{1}{2}»"),
        ("8^(1/3) + x^2y", r"«{8}^{\frac{1}{3}}» + «{x}^{2}»y"),
        *((unclear, unclear) for unclear in ("8^1/3", "e^2x", "3 1/2^2")),
        *((same, same) for same in ("$5", "3/4/2024", "2024-03-04", "5 m/s", "and/or", "2^3^2")),
        *((date, date) for date in ("Days from 3/4 to 17/4", "03/04", "Due on 1/2. How long?")),
        ("3/4 of a day, and 1 1/2 days", r"«\dfrac{3}{4}» of a day, and «1\dfrac{1}{2}» days"),
        ("1/4 + 1/8 a day", r"«\dfrac{1}{4}» + «\dfrac{1}{8}» a day"),
        ("Round 3/4 to 45/60", r"Round «\dfrac{3}{4}» to «\dfrac{45}{60}»"),
    ],
)
def test_a_typed_sum_is_set_and_the_rest_stays(typed, meant):
    marked = with_formulas(typed, is_typed_sum=True)
    assert FORMULA.sub(lambda found: f"«{formula_in(found)[1]}»", marked) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"50% + 5\%", r"50\% + 5\%"),
        ("3 3/4", r"3\frac{3}{4}"),
        ("2^10 + x^-1 + x^2y", "2^{10} + x^{-1} + x^2y"),
        ("1,000 + 1 000", r"1{,}000 + 1\,000"),
    ],
)
def test_latex_as_a_teacher_types_it_keeps_its_meaning(typed, meant):
    assert as_meant(typed) == meant


def test_nothing_after_a_per_cent_sign_is_lost(shop):
    pdf = shop.book("\\(50%\\) Aa\n\n\\(50% + 1\\) Bb\n\n\\(50\\) Cc").build().pdf("book")
    assert pdf.at("Cc")[0] + 5 < pdf.at("Aa")[0] < pdf.at("Bb")[0] - 10


def test_sums_of_one_value_are_alike_and_no_others():
    groups = [
        ["1/2", "0.5", "0,5", ".50", "50%", "½", r"\(\frac{2}{4}\)", "25% of 2", "2^-1"],
        ["3 3/4", "3¾", "15/4", r"\(3\frac{3}{4}\)", "1 1/2 + 2 1/4"],
        ["33/4"],
        ["1,000", "10³", "1 000", "sqrt(100) x 100"],
        ["1/2 kg", "0.5kg", "500 g", "500 Grams"],
        ["$0.50", "50¢", "50 cents"],
        ["0,50 €", "€0.50"],
        ["1 lb", "16 oz"],
        ["£1"],
        ["£0.50", "50p", "£1.20 - 70p"],
        ["£1,000", "100000p"],
        ["1.2 m", "120cm", "1 m 20 cm"],
        ["1.2 cm"],
        ["1 m²", "10,000 cm²"],
        ["2 L", "2000 mL", "2000 cm³"],
        ["1 yard", "3 ft", "36 inches"],
        ["1 1/2 hours", "90 mins", "1 hour and 30 minutes", "1h 30min"],
        ["14 days", "2 weeks"],
        ["18 months", "1½ years"],
        ["1 kJ", "1000 J", "1000 Joules", "1 KJ"],
        ["1 kW", "1000 J/s"],
        ["1 mW"],
        ["1 MW"],
        ["2 kΩ", "2000 ohms"],
        ["1 µm", "1000 nm"],
        ["2 pints", "1 quart", "4 cups"],
        ["3 apples", "1 + 2 apples"],
        ["3 pears"],
        ["5h", "h + 4h"],
        ["5x²", "5x^2"],
        ["2(x+1)", "2x + 2"],
        ["2y + 2"],
    ]
    values = [set(map(value_of, group)) for group in groups]
    assert [len(each) for each in values] == [1] * len(groups)
    assert len(set().union(*values) - {None}) == len(groups)
    for text in ("1914-1918", "3/4/2024", "H2O", "1/0", "9^9^9^9", "__import__('os')1", "(((1"):
        assert value_of(text) is None
    for text in ("1 in 4", "Day 2", "Year 7", "the 2 cats", "2 dogs and 3 cats"):
        assert value_of(text) is None


def test_a_formula_in_a_document_stands_on_its_line(shop):
    pdf = shop.book(r"Aa \(\dfrac{1}{2}\) Bb \(see below\) $5 `\(x\)`").build().pdf("book")
    assert pdf.text() == r"Aa Bb (see below) $5 \(x\)"
    (left, foot), right = pdf.at("Aa"), pdf.at("Bb")[0]
    part = pdf.picture(scale=4).convert("L").crop([4 * n for n in (left + 15, 40, right, 90)])
    _, top, _, bottom = (side / 4 for side in part.point(lambda n: n < 128).getbbox())
    assert top + 40 < foot - 9 < foot + 3 < bottom + 40


def test_card_data_is_maths_only_where_the_layout_asks(shop):
    layers = [
        '{text: "A {{ card.text }}", box: [0, 0, 180, 40]}',
        '{text: "B {{ card.text }}", box: [0, 50, 180, 40], markdown: true}',
        '{text: "C {{ card.text | maths }}", box: [0, 100, 180, 40]}',
    ]
    shop.layers(*layers).write("cards.yaml", r"- text: \(x^2\) 3*4")
    assert shop.build().pdf().text().startswith(r"A \(x^2\) 3*4 B 3*4 C 3×4")


@pytest.mark.parametrize("latex", [r"\fracc{1}{2}", r"\frac{1}{2", r"\frac{1}", "x^猫"])
def test_a_formula_that_cannot_be_set_is_an_error_at_its_line(shop, latex):
    error = shop.book(f"Aa\n\nBb \\({latex}\\)").build().error
    assert (error["code"], where(error)) == ("maths", ("book.md", 3))
