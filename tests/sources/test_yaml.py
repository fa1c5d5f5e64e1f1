import pytest
import yaml

from generator.sources.yaml_parser import PythonParser
from tests.support import ROOT, where

AS_TYPED = [
    "No",
    "1:30",
    "007",
    "3.10",
    "null",
    "+2",
    "R&D <coin> a<b",
    "false",
    "~",
    "1e3",
    "0x1F",
]


def test_text_prints_as_typed(shop):
    source = "".join(f"- text: {text}\n" for text in AS_TYPED) + '- text: "{{ 7 * 7 }} *a* :b:"\n'
    text = shop.deck(source).build().pdf().text()
    assert " ".join(AS_TYPED[:9]) in text
    assert "1e3 0x1F {{ 7 * 7 }} *a* :b:" in text


def test_anchors_and_merges_are_followed(shop):
    shop.deck("- &first {text: Ford, cost: 1}\n- *first\n- <<: *first\n  text: Toll\n")
    assert "Ford Ford Toll" in shop.build().pdf().text()


@pytest.mark.parametrize(
    "source",
    ["cards:\n  - Ford\n  - Toll\n", "---\n- Ford\n-\n- Toll\n---\n", "- TEXT: Ford\n- Text: Toll"],
)
def test_usual_ways_of_writing_a_list(shop, source):
    run = shop.deck(source).build()
    assert "Ford Toll" in run.pdf().text()
    assert run.files["cards"]["pieces"] == 2


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        ("- One\n- Warning: wolves\n- Two\n", 2, "quotes"),
        ("- text: a\n- text: Action: draw\n", 2, "quotes"),
        ("- text: a\n- text: {{ x }}\n", 2, "quotes"),
        ("- text: a\n- text: *bold* x\n", 2, "quotes"),
        ("- text: a\n- text: [coin] gain\n", 2, "quotes"),
        ("- text: a\n- text: !Bang now\n", 2, "quotes"),
        ("- text: a\n- {text: red, white}\n", 2, "comma"),
        ("- text: a\n  text: b\n", 2, "twice"),
        ("- text: a\n\tcost: 1\n", 2, "tab"),
        ('- text: a\n- text: "open\n- text: b\n', 2, "quote"),
        ("- text: a\n---\n- text: b\n", 3, "second document"),
        ("- text: é\n- text: a\x07\n", 2, "control"),
        ("just words\n", 1, "list"),
    ],
)
def test_a_slip_is_named_at_its_line(shop, source, line, said):
    error = shop.deck(source).check().error
    assert where(error) == ("cards.yaml", line)
    assert said in error["message"] + error["hint"]


@pytest.mark.parametrize("line", ["Draw card #3 now", "#ff0000", "&more things", "é ü #1"])
@pytest.mark.warns("cut-text")
def test_cut_text_is_a_warning_and_a_comment_is_not(shop, line):
    run = shop.deck(f"- text: Swap é  # a comment\n- text: {line}\n").check()
    assert [where(warning) for warning in run.warnings] == [("cards.yaml", 2)]
    assert run.code == 0
    assert shop.check("--strict").code == 1


def test_the_browsers_parser_reads_as_the_compiled_one_does():
    def events(parser, text):
        found = iter(parser(text).get_event, None)
        return [(type(e), e.value, e.start_mark.index) for e in found if hasattr(e, "value")]

    typed = [
        "a: {b: Who has…?, c: [Quoi ?, d?e]}",
        "a:\tb\tc\t# d\nf: '?\t'\t",
        "? a\n: |\n  ?\tb?",
    ]
    paths = [*ROOT.glob("content/*/kit.yaml"), *ROOT.glob("content/word-games/templates/**/*.yaml")]
    for text in typed + [path.read_text(encoding="utf-8") for path in paths]:
        assert events(PythonParser, text) == events(yaml.CBaseLoader, text)
