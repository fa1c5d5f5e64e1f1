"""The cache saves work, and changes nothing else. Each run is a process, as a user's is."""

import os
import subprocess
import sys

import pytest

from generator.memo import Memo, remembered, remembering
from generator.sources import yaml_parser
from tests.support import RED_SQUARE, ROOT, Pdf


def start(shop, cache, *options, out="out"):
    command = [sys.executable, "-m", "generator", "build", shop.kit, "--out", shop.folder / out]
    return subprocess.Popen(
        [*command, "--paper=letter", *options],
        cwd=ROOT,
        env=os.environ | {"WOOLPRESS_CACHE": str(cache)},
        stdout=subprocess.DEVNULL,
    )


def built(shop, cache, *options):
    assert start(shop, cache, *options).wait() == 0
    return shop.output()


@pytest.fixture
def kit(shop):
    shop.layers("{art: dot, box: [0, 0, 50, 50]}", "{text: '{{ card.text | upper }}!'}")
    shop.write("templates/art/dot.svg", RED_SQUARE)
    return shop


def test_a_game_has_the_same_bytes_from_the_cache_and_leaves_no_name_there(shop):
    cache, roster = shop.folder / "cache", shop.folder / "class.txt"
    roster.write_text("Quillon Ash\nBo\nCy\nDi\nEd\nFlo")
    cold = built(shop.copy("sheeple"), cache, "--roster", roster)
    (file,) = cache.iterdir()
    saved, written = file.read_bytes(), file.stat().st_mtime_ns
    assert built(shop, cache, "--roster", roster) == cold
    assert file.stat().st_mtime_ns == written and b"Quillon" not in saved


def test_a_yaml_roster_leaves_no_name_where_pyyaml_lacks_its_c_part(shop, monkeypatch):
    monkeypatch.setattr(yaml_parser, "Parser", yaml_parser.PythonParser)
    monkeypatch.setenv("WOOLPRESS_CACHE", str(cache := shop.folder / "cache"))
    (roster := shop.folder / "class.yaml").write_text("[Quillon Ash, Bo, Cy, Di, Ed, Flo]")
    # A template that no other test has compiled makes sure that the cache is written.
    shop.document("{{ deal.students[0].name }} is in no cache", "class: {min: 6}")
    assert shop.check("--roster", roster).code == 0
    (file,) = cache.iterdir()
    assert b"Quillon" not in file.read_bytes()


def test_changed_art_and_templates_are_read_again(kit):
    built(kit, kit.folder / "cache")
    kit.edit("templates/art/dot.svg", "#f00", "#00f")
    kit.edit("templates/card.yaml", "upper", "lower")
    built(kit, kit.folder / "cache")
    pdf = Pdf(kit.out / "kit/cards.pdf")
    assert "hello!" in pdf.text() and pdf.pixel(76, 58) == (0, 0, 255)


def test_builds_at_once_a_damaged_file_and_a_folder_that_cannot_be_made_do_no_harm(kit):
    cache = kit.folder / "cache"
    assert [each.wait() for each in [start(kit, cache, out=out) for out in ("out", "b")]] == [0, 0]
    (file,), expected = cache.iterdir(), kit.output()
    file.write_bytes(file.read_bytes().replace(b"upper", b"lower"))
    assert built(kit, cache) == built(kit, file / "inside") == expected


def test_a_file_that_another_build_is_reading_leaves_no_draft_beside_it(kit):
    built(kit, cache := kit.folder / "cache")
    (file,) = cache.iterdir()
    kit.edit("templates/card.yaml", "upper", "lower")
    with file.open("rb"):
        built(kit, cache)
    assert list(cache.iterdir()) == [file]


def test_a_result_is_worked_out_once_and_each_caller_gets_its_own():
    calls = []

    @remembered
    def listed(word):
        calls.append(word)
        return [word]

    with remembering(first := Memo()):
        listed("a").append("changed")
    with remembering(Memo(first.saved())):
        assert (listed("a"), listed("b"), calls) == (["a"], ["b"], ["a", "b"])
