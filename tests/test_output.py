import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from generator.output.disk import staging
from generator.pdf import writer
from tests.support import ROOT, Run, Workshop, link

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


@pytest.mark.slow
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
    shop = Workshop(tmp_path / "Éléa’s games").deck(["ༀ"])
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run(command(shop), cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, "U+0F00" in done.stderr, "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )
    shop.deck(["Łódź"])
    assert subprocess.run(command(shop), cwd=ROOT, check=False).returncode == 0
    assert "Łódź" in Run("build", shop.kit, "--out", shop.out, "--json").pdf().text()


def test_a_file_of_the_users_own_is_never_replaced(shop):
    shop.document("Hello").write("book.pdf", "mine")
    shop.out = shop.folder
    error = shop.build().error
    assert ("did not make" in error["message"], error["file"][-8:]) == (True, "book.pdf")
    assert (shop.kit / "book.pdf").read_text() == "mine"
    assert not (shop.kit / "manifest.json").exists()


def test_a_built_file_that_was_edited_is_kept_beside_the_new_one(built):
    for name in ("more-edited.pdf", "more-edited-2.pdf"):
        (built.out / "kit" / "more.pdf").write_text(name)
        run = built.build()
        assert ("New" in run.pdf("more").text(), name in run.problems[0]["message"]) == (True, True)
    assert built.output()["kit/more-edited.pdf"] == b"more-edited.pdf"


def test_a_few_cards_say_that_they_replace_the_whole_deck(shop):
    shop.deck(["Ash", "Elm", "Yew"]).build()
    assert [problem["code"] for problem in shop.build("--cards", "2").problems] == ["replaced"]
    assert shop.build("--cards", "3").problems == []


@pytest.mark.parametrize(
    "name", ["out", "out/kit", "out/kit/cards.pdf", "out/kit/manifest.json", "out/.woolpress.lock"]
)
def test_nothing_is_written_through_a_link_that_came_with_the_kit(shop, name):
    elsewhere = shop.folder / "elsewhere"
    elsewhere.mkdir()
    link(shop.deck().kit / name, elsewhere / "file" if "." in name else elsewhere)
    shop.out = shop.kit / "out"
    assert "link" in shop.build().error["message"]
    assert list(elsewhere.iterdir()) == []


def test_the_users_own_output_folder_may_be_a_link(shop):
    (shop.folder / "disk").mkdir()
    link(shop.out, shop.folder / "disk")
    assert "Hello" in shop.deck().build().pdf().text()


def test_new_does_not_follow_a_linked_kit_file(shop):
    (shop.folder / "secret").write_text("password: [swordfish")
    link(shop.kit / "kit.yaml", shop.folder / "secret")
    run = Run("new", shop.folder / "copy", "--from", shop.kit)
    assert (run.code, "outside" in run.stderr, "swordfish" in run.stderr) == (1, True, False)


def test_parts_that_differ_only_in_case_are_refused_by_check_too(built):
    built.edit("kit.yaml", "more:", "Cards:")
    assert built.check().error["code"] == built.build().error["code"] == "file-name"


@pytest.mark.parametrize("folder", ["", "templates"])
@pytest.mark.parametrize("command", ["check", "new"])
def test_a_folder_that_cannot_be_read_is_named(shop, monkeypatch, folder, command):
    def refusing(real):
        def call(path=".", *rest, **named):
            if not isinstance(path, int) and Path(path) == shop.kit / folder:
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *rest, **named)

        return call

    shop.deck()
    for name in ("listdir", "scandir"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    run = Run(command, *[shop.folder / "copy", "--from"] * (command == "new"), shop.kit)
    assert (run.code, "cannot be read: Permission denied" in run.stderr) == (1, True)


def test_no_memory_left_is_a_problem(shop, monkeypatch):
    def exhausted(*_, **__):
        raise MemoryError

    monkeypatch.setattr(writer, "write_pdf", exhausted)
    assert shop.deck().build().error["code"] == "memory"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_stdout_on_a_full_disk_is_one_line(shop):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command(shop.deck()), cwd=ROOT, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n"), b"No space" in done.stderr) == (1, 1, True)
