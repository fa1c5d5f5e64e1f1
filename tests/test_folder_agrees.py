"""After any build, the files in a folder tell one story."""

import subprocess
import sys

import pytest

from tests.support import ROOT, Pdf

TERMS = [f"term{n:02}x,The meaning of item {n}" for n in range(12)]
KILLED = """
import os, sys
from generator.cli import main
moves, replace = 0, os.replace
def dying(source, target):
    global moves
    moves += os.path.basename(target).endswith((".pdf", "manifest.json"))
    if moves == {}:
        os._exit(9)
    replace(source, target)
os.replace = dying
main()
"""


def games(shop, terms, *options):
    data = shop.write("terms.csv", "\n".join(["Term,Definition", *terms]))
    return shop.build("--data", f"words={data}", "--students", "4", *options, kit="word-games")


def texts(shop):
    return {name: Pdf(shop.out / name).text() for name in shop.output() if name.endswith(".pdf")}


@pytest.mark.slow
def test_a_new_term_is_reprinted_wherever_it_stands(shop):
    assert games(shop, TERMS).code == 0
    changes = games(shop, [*TERMS, "newcomer,One who is new"], "--since", shop.out)
    changed = {part for part in changes.files if "newcomer" in changes.pdf(part).text()}
    shop.out = shop.folder / "whole"
    whole = games(shop, [*TERMS, "newcomer,One who is new"])
    everywhere = {part for part in whole.files if "newcomer" in whole.pdf(part).text()}
    assert changed - {"print-everything"} == everywhere - {"print-everything"} > {"answer-key"}


@pytest.mark.slow
def test_one_part_built_again_changes_nothing_beside_it(shop):
    assert games(shop, TERMS).code == 0
    before = texts(shop)
    assert games(shop, TERMS, "--only", "quiz").code == 0
    assert texts(shop) == before


@pytest.mark.slow
def test_one_part_built_from_new_data_renews_the_rest(shop):
    assert games(shop, TERMS).code == 0
    names = texts(shop).keys()
    run = games(shop, [term.replace("term03x", "fresh") for term in TERMS], "--only", "quiz")
    after = texts(shop)
    assert "in-step" in [problem["code"] for problem in run.problems]
    assert after.keys() == names
    assert [name for name, text in after.items() if "term03x" in text] == []
    assert "fresh" in after["word-games/teacher/print-everything.pdf"]


def test_a_part_is_not_built_from_other_data_than_its_neighbours(shop):
    assert games(shop, TERMS).code == 0
    before = shop.output()
    error = shop.build("--only", "quiz", "--students", "4", kit="word-games").error
    assert ("--data" in error["message"], shop.output()) == (True, before)


@pytest.mark.parametrize("is_first_build", [True, False])
@pytest.mark.parametrize("move", [1, 2, 3])
def test_a_build_that_is_killed_among_its_moves_is_finished_by_the_next(shop, move, is_first_build):
    with shop.deck(["Old"]).kit.joinpath("kit.yaml").open("a") as file:
        file.write("  more: {kind: deck, data: cards.yaml, front: card}\n")
    assert is_first_build or shop.build().code == 0
    shop.edit("cards.yaml", "Old", "Middle")
    command = [sys.executable, "-c", KILLED.format(move), "build", shop.kit, "--out", shop.out]
    assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 9
    shop.edit("cards.yaml", "Middle", "New")
    assert (run := shop.build()).problems == []
    assert set(shop.output()) == {"kit/cards.pdf", "kit/more.pdf", "kit/manifest.json"}
    assert all(run.pdf(part).text().startswith("New") for part in ("cards", "more"))
