import re

from tests.support import ROOT

EXAMPLE = ROOT / "examples" / "rock-pool"


def test_the_example_builds_with_no_python(shop):
    run = shop.build(kit=EXAMPLE)
    assert (run.problems, list(EXAMPLE.rglob("*.py"))) == ([], [])
    assert {part: file["pieces"] for part, file in run.files.items()} == {
        "finds": 60,
        "tides": 12,
        "tokens": 43,
        "rules": 1,
    }
    assert run.files["rules"]["pages"] == 1
    assert "60 finds" in run.pdf("rules").text()
    assert "For each set of three mussels." in run.pdf("finds").text()


def test_the_tutorial_quotes_the_example_exactly():
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    quotes = re.findall(
        r"\(\.\./examples/rock-pool/([^)]+)\)[^\n]*\n\n```\w+\n(.*?)```", page, re.DOTALL
    )
    assert len(quotes) > 5
    assert [
        name for name, text in quotes if text not in (EXAMPLE / name).read_text(encoding="utf-8")
    ] == []
