import json
import re

import pytest

from tests.support import Run


def test_a_new_kit_builds_at_once(shop):
    assert Run("new", shop.kit).code == 0
    run = shop.build()
    assert run.problems == []
    assert "Shuffle the 9 cards" in run.pdf("rules").text()


@pytest.mark.parametrize(
    ("name", "key"),
    [("kit.yaml", "parts"), ("templates/card.yaml", "layers"), ("templates/theme.yaml", "styles")],
)
def test_each_file_names_its_schema(shop, name, key):
    Run("new", shop.kit)
    path = shop.kit / name
    relative = re.match(r"# yaml-language-server: \$schema=(\S+)", path.read_text())[1]
    schema = json.loads((path.parent / relative).read_text())
    assert key in schema["properties"]
    assert schema["additionalProperties"] is False


def test_a_copy_of_a_game_has_its_own_theme(shop):
    assert Run("new", shop.kit, "--from", "sheeple").code == 0
    shop.write("templates/sheeple/pun-card.yaml", "size: poker\nlayers: [{text: My own}]")
    assert shop.build("--only", "puns").pdf("puns").text().count("My own") == 42


def test_it_never_overwrites(shop):
    mine = shop.write("cards.yaml", "mine")
    run = Run("new", shop.kit)
    assert (run.code, "already holds" in run.stderr) == (1, True)
    assert list(shop.kit.iterdir()) == [mine]
    assert mine.read_text() == "mine"
