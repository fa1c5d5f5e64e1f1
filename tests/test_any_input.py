"""Seeded properties: text comes back or is refused, and no damage to a kit is a traceback."""

import shutil
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import RED_SQUARE, ROOT, Workshop, where

FIXTURE = ROOT / "tests" / "fixtures" / "format-1" / "kit"
FILES = sorted(p.relative_to(FIXTURE).as_posix() for p in FIXTURE.rglob("*") if p.is_file())
LETTERS = st.characters(
    codec="utf-8", min_codepoint=0x21, max_codepoint=0x52F, categories=["L", "N", "P", "S"]
)
SCRAPS = [
    *("", "0", "-1", "1e99", "99999999999", "0.5", "nan", "[]", "{}", "[1, 2]", "{a: b}", "null"),
    *("'{{ x }}'", "'{{ 1 / 0 }}'", "'{{ [] }}'", "'{{ none }}'", "'{{ card }}'", "'{%'", "*a"),
    *("../x", "ༀ", "a: b", "\t", "- x", "true", '"', ":::", "+++", "{{", "|", "#"),
]


@given(st.text(LETTERS | st.sampled_from(" <>&{}*_#:\"'\\ༀ"), min_size=1, max_size=60))
def test_any_text_reads_back_or_is_refused_at_its_line(tmp_path_factory, text):
    run = Workshop(tmp_path_factory.mktemp("text")).deck(["first", f"[{text}]"]).build()
    if run.code:
        assert where(run.error) == ("cards.yaml", 2)
        assert run.error["code"] in ("overflow", "missing-glyph")
    else:
        assert squeezed(f"[{text}]") in squeezed(run.pdf().text())


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


@given(st.text(max_size=40))
def test_no_text_at_all_is_a_traceback(tmp_path_factory, text):
    shop = Workshop(tmp_path_factory.mktemp("text"))
    run = shop.build(kit=shop.write("list.txt", f"first\n{text}".encode()))
    assert run.code == bool(run.errors)
    assert all(problem["file"] and problem["hint"] for problem in run.errors + run.warnings)
    assert run.errors or run.pdf().text().startswith("first")


@pytest.mark.slow
@settings(max_examples=120)
@given(
    st.sampled_from(FILES),
    st.integers(0, 999),
    st.sampled_from(["value", "line", "cut", "twice"]),
    st.sampled_from(SCRAPS),
)
def test_a_damaged_kit_builds_or_says_why(tmp_path_factory, name, line, how, scrap):
    shop = Workshop(tmp_path_factory.mktemp("damaged"))
    shutil.copytree(FIXTURE, shop.kit)
    lines = (shop.kit / name).read_text(encoding="utf-8").split("\n")
    at = line % len(lines)
    lines[at] = {
        "value": f"{lines[at].rpartition(': ')[0]}: {scrap}",
        "line": scrap,
        "cut": lines[at][: len(lines[at]) // 2],
        "twice": f"{lines[at]}\n{lines[at]}",
    }[how]
    (shop.kit / name).write_text("\n".join(lines), encoding="utf-8")
    run = shop.build("--students", "4")
    assert run.code in (0, 2) or all(error["file"] and error["hint"] for error in run.errors)
    assert bool(shop.output()) == (run.code == 0)


BLOCKS = [
    *("#", "## {{ kit.subtitle }}", "# Rules", "### Rules", "# :::", "# {{ art('a', height=9) }}"),
    *("{{ contents(3) }}", "[see](#rules)", "[](#)", "[out](https://example.org)", "> # Rules"),
    *("{{ page_break() }}", "{{ spring() }}", "- a\n- # Rules", "| a |\n|---|\n| [b](#rules) |"),
    *(
        "---",
        "word " * 400,
        "::: columns\n# Rules\n+++\n:::",
        "{{ whole_page('cover') }}",
        "é \u200d",
    ),
]


@pytest.mark.slow
@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(BLOCKS), max_size=6),
    st.sampled_from(["", ", for: n in range(2)", ", for: 'n in []'", ", copies: 2"]),
    st.sampled_from([[], ["--booklet"], ["--large-print"], ["--students=2"], ["--ink=bw"]]),
)
def test_a_kit_that_passes_builds(tmp_path_factory, blocks, more, options):
    shop = Workshop(tmp_path_factory.mktemp("passes")).document("\n\n".join(blocks), "class: {}")
    shop.edit("kit.yaml", "booklet: true", f"booklet: true{more}")
    shop.write("a.svg", RED_SQUARE)
    shop.write("templates/cover.yaml", "{size: poker, layers: [{text: Cover}]}")
    checked, built = shop.check(*options), shop.build(*options)
    assert (checked.code, checked.problems) == (built.code, built.problems)
    assert all(len(built.pdf(part)) == file["pages"] for part, file in built.files.items())
