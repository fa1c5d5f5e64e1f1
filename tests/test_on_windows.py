"""What a school's Windows laptop does differently: held files, its paths and its console."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from generator.editing.edits import Edit
from generator.editing.saving import Saves, Written
from generator.problems import Refusal
from tests.support import ROOT, Pdf, Workshop

only_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows locks an open file")


@contextmanager
def held(path, is_writing):
    """Excel holds a file for writing, and a PDF viewer for reading. Both let others only read."""
    import _winapi

    access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE * is_writing
    handle = _winapi.CreateFile(str(path), access, 1, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


@only_windows
def test_a_list_that_excel_holds_is_read(shop):
    shop.deck().edit("kit.yaml", "cards.yaml", "cards.csv")
    with held(shop.write("cards.csv", "text\r\nAsh\r\n"), is_writing=True):
        assert shop.build().pdf().text().startswith("Ash")


@only_windows
def test_a_save_to_a_list_that_excel_holds_is_refused_and_changes_nothing(shop):
    free, taken = (shop.write(name, b"old") for name in ("free.csv", "taken.csv"))
    files = dict.fromkeys((free, taken), Written(b"old", b"new", Edit("new", text="old")))
    with held(taken, is_writing=True), pytest.raises(Refusal) as refused:
        Saves().save("both", files)
    assert "Excel" in refused.value.problem.hint
    assert {path.name: path.read_bytes() for path in shop.kit.iterdir()} == {
        "free.csv": b"old",
        "taken.csv": b"old",
    }
    Saves().save("both", files)
    assert taken.read_bytes() == b"new"


@only_windows
def test_a_pdf_that_a_viewer_holds_leaves_the_whole_folder_as_it_was(shop):
    shop.deck(["Ash"]).edit("kit.yaml", "parts:", "parts:\n  book: {kind: document, body: a.md}")
    shop.write("a.md", "Old")
    cards, before = shop.build().pdf().path, shop.output()
    shop.edit("cards.yaml", "Ash", "Elm")
    shop.write("a.md", "New")
    with held(cards, is_writing=False):
        error = shop.build().error
    assert ("cards.pdf" in error["file"], "Close any viewer" in error["hint"]) == (True, True)
    assert shop.output() == before
    assert shop.build().pdf().text().startswith("Elm")


@pytest.mark.parametrize("console", ["cp437", "cp1252"])
def test_a_path_with_spaces_and_accents_works_on_a_console_that_is_not_utf_8(tmp_path, console):
    shop = Workshop(tmp_path / "Thảo Müller's spiele").deck(["Łódź"])
    settings = os.environ | {
        "PYTHONPATH": str(ROOT),
        "PYTHONIOENCODING": console,
        "PYTHONUTF8": "0",
    }
    command = [sys.executable, "-m", "generator", "build", shop.kit, "--out", shop.out]
    done = subprocess.run(command, env=settings, capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Müller's spiele" in done.stdout.decode(console)
    assert Pdf(shop.out / "kit" / "cards.pdf").text().startswith("Łódź")
    shop.write("cards.yaml", "- text: 王 ༀ")
    done = subprocess.run(command, env=settings, capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, b"no font has" in done.stderr) == (1, True)
