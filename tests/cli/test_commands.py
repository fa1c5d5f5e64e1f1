import re

import click
import pytest

from generator.cli.commands import woolpress
from tests.support import ROOT, Run


def test_a_problem_shows_its_place_its_line_and_a_remedy(shop, monkeypatch):
    monkeypatch.chdir(shop.deck(["ok", "ༀ"]).kit)
    run = Run("check")
    first, source, caret, hint = run.stderr.splitlines()
    assert first.startswith("cards.yaml:2:9: error: no font has")
    assert (source, caret) == ('     2 | - text: "ༀ"', "       |         ^")
    assert hint.startswith("  hint: Replace it")
    assert run.code == 1


@pytest.mark.warns("cut-text")
def test_the_json_keeps_its_promised_keys(shop, monkeypatch):
    monkeypatch.chdir(shop.deck("- text: a #1\n").folder)
    answer = Run("build", "kit", "--json").json
    assert answer["format"] == 1
    promised = {"kit": "kit", "part": "cards", "path": "out/kit/cards.pdf", "pages": 1, "pieces": 1}
    assert answer["files"][0].items() >= promised.items()
    assert list(answer["problems"][0]) == [
        "severity",
        "code",
        "file",
        "line",
        "column",
        "message",
        "hint",
    ]


def test_check_writes_nothing(shop, monkeypatch):
    monkeypatch.chdir(shop.deck().folder)
    assert Run("check", "kit").code == 0
    assert list(shop.folder.iterdir()) == [shop.kit]


@pytest.mark.parametrize(
    "options",
    [
        ["--only", "crads"],
        ["--paper", "b9"],
        ["--paper", "8x11"],
        ["--offset", "1"],
        ["--offset", "99,0"],
        ["--data", "cards=none.csv"],
        ["--ink", "red"],
        ["nowhere"],
    ],
)
def test_a_wrong_call_exits_with_2(shop, options):
    run = shop.deck().build(*options)
    assert (run.code, run.stdout, shop.output()) == (2, "", {})


def test_the_documented_options_are_the_real_ones():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    documented = {
        (command, option)
        for option, commands in re.findall(
            r"^\| `(--[\w-]+)[^`]*` \| ([\w, ]+) \|", page, re.MULTILINE
        )
        for command in commands.split(", ")
    }
    assert documented == {
        (name, parameter.opts[0])
        for name, command in woolpress.commands.items()
        for parameter in command.params
        if isinstance(parameter, click.Option)
    }
