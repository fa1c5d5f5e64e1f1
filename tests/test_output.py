import errno
import subprocess
import sys
from pathlib import Path

import pytest

from generator.output import staging
from tests.support import ROOT, Run, Workshop

SECOND_PART = "  more: {kind: deck, data: cards.yaml, front: card}\n"


@pytest.fixture
def built(shop):
    """A built kit of two parts, whose cards have since been edited."""
    with shop.deck(["Old"]).kit.joinpath("kit.yaml").open("a") as file:
        file.write(SECOND_PART)
    assert shop.build().code == 0
    shop.edit("cards.yaml", "Old", "New")
    return shop


def command(shop, *options):
    return [sys.executable, "-m", "generator", "build", shop.kit, "--out", shop.out, *options]


def test_an_error_leaves_the_earlier_output_whole(built):
    before = built.output()
    built.edit("cards.yaml", "New", "word " * 200)
    run = built.build()
    assert (run.code, run.json["files"]) == (1, [])
    assert built.output() == before


@pytest.mark.parametrize(
    "fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()]
)
def test_a_fault_while_writing_leaves_it_whole(built, monkeypatch, fault):
    before, write = built.output(), Path.write_bytes

    def failing(path, data):
        write(path, data[:9])
        if path.name == "1.new":
            raise fault

    monkeypatch.setattr(Path, "write_bytes", failing)
    run = built.build()
    assert run.code == 1
    assert ("No space left" if isinstance(fault, OSError) else "Aborted") in run.stderr
    assert built.output() == before


def test_a_file_held_open_undoes_the_other_moves(built, monkeypatch):
    before, replace = built.output(), Path.replace

    def refusing(path, target):
        if target.name == "more.pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    error = built.build().error
    assert error["file"].endswith("more.pdf")
    assert "viewer" in error["hint"]
    assert built.output() == before


def test_an_output_folder_that_cannot_be_made(shop):
    shop.out.write_text("mine")
    assert shop.deck().build().error["code"] == "output"
    assert shop.out.read_text() == "mine"


def test_a_kill_in_mid_build_leaves_it_whole_and_the_next_build_tidies(built):
    before = built.output()
    built.write("cards.yaml", "".join(f"- Card {n}\n" for n in range(20_000)))
    with subprocess.Popen(command(built), cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not list(built.out.glob(".*/*.new")):
            pass
        process.kill()
    assert {name: built.output()[name] for name in before} == before
    built.write("cards.yaml", "- New")
    assert built.build().code == 0
    assert built.output().keys() == before.keys()


def test_two_builds_at_once_give_the_same_bytes_as_one(built):
    processes = [subprocess.Popen(command(built, "--paper=letter"), cwd=ROOT) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    together = built.output()
    assert "New" in built.build().pdf("more").text()
    assert built.output() == together


def test_a_build_that_waits_too_long_says_so(built, monkeypatch):
    monkeypatch.setattr(staging, "_PATIENCE_SECONDS", 0)
    with staging.locked(built.out):
        assert "another build" in built.build().error["message"]


def test_only_our_own_stale_files_are_removed(built):
    (built.out / "kit" / "notes.pdf").write_text("mine")
    built.build("--only", "cards")
    assert "kit/more.pdf" in built.output()
    built.edit("kit.yaml", SECOND_PART, "")
    built.build()
    assert sorted(built.output()) == ["kit/cards.pdf", "kit/manifest.json", "kit/notes.pdf"]


def test_a_stale_file_that_someone_changed_is_kept(built):
    (built.out / "kit" / "more.pdf").write_text("annotated")
    built.edit("kit.yaml", SECOND_PART, "")
    built.build()
    assert built.output()["kit/more.pdf"] == b"annotated"


def test_a_manifest_cannot_point_outside(built):
    victim = built.folder / "more.pdf"
    victim.write_bytes(built.output()["kit/more.pdf"])
    manifest = built.out / "kit" / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"more.pdf"', '"../../more.pdf"'))
    assert built.build().code == 0
    assert victim.exists()


def test_someone_elses_manifest_is_not_overwritten(built):
    (built.out / "kit" / "manifest.json").write_text('{"name": "my app"}')
    assert built.build().error["code"] == "output"
    assert built.output()["kit/manifest.json"] == b'{"name": "my app"}'


def test_spaces_accents_and_an_ascii_console(tmp_path, monkeypatch):
    shop = Workshop(tmp_path / "Éléa’s games").deck(["漢"])
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run(command(shop), cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, "U+6F22" in done.stderr, "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )
    shop.deck(["Łódź"])
    assert subprocess.run(command(shop), cwd=ROOT, check=False).returncode == 0
    assert "Łódź" in Run("build", shop.kit, "--out", shop.out, "--json").pdf().text()
