import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.support import Run


def test_a_new_kit_builds_at_once(shop):
    assert Run("new", shop.kit).code == 0
    run = shop.build()
    assert run.problems == []
    assert "Shuffle the 9 cards" in run.pdf("rules").text()


@pytest.mark.parametrize("options", [[], ["--from", "sheep-game"]])
def test_each_file_names_a_schema_that_accepts_it_and_refuses_a_slip(shop, options):
    Run("new", shop.kit, *options)
    for path in [shop.kit / "kit.yaml", *shop.kit.glob("templates/**/*.yaml")]:
        text = path.read_text(encoding="utf-8")
        relative = re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
        schema = Draft202012Validator(json.loads((path.parent / relative).read_text()))
        schema.validate(yaml.safe_load(text))
        assert not schema.is_valid(yaml.safe_load(text) | {"sliip": 1})


def test_the_schema_knows_that_a_chart_takes_two_columns(shop):
    Run("new", shop.kit)
    schema = Draft202012Validator(json.loads((shop.kit / "schemas" / "kit.json").read_text()))
    kit = yaml.safe_load((shop.kit / "kit.yaml").read_text(encoding="utf-8"))
    for plot, is_valid in [(["a", "b"], True), ([["a", "b"]], True), ([["a", "b", "c"]], False)]:
        kit["parts"]["cards"]["report"] = {"plot": plot}
        assert schema.is_valid(kit) == is_valid


def test_a_copy_of_a_game_has_its_own_theme(shop):
    assert Run("new", shop.kit, "--from", "sheeple").code == 0
    shop.write("templates/pun-card.yaml", "size: poker\nlayers: [{text: My own}]")
    assert shop.build("--only", "puns").pdf("puns").text().count("My own") == 42


def test_it_never_overwrites(shop):
    mine = shop.write("cards.yaml", "mine")
    run = Run("new", shop.kit)
    assert (run.code, "already holds" in run.stderr) == (1, True)
    assert list(shop.kit.iterdir()) == [mine]
    assert mine.read_text() == "mine"


def test_a_new_rulebook_prints_as_a_booklet(shop):
    assert Run("new", shop.kit, "--from", "rulebook").code == 0
    run = shop.build("--booklet")
    assert (run.problems, len(run.pdf("rules"))) == ([], 2)
    assert "Figure 1." in run.pdf("rules").text()
