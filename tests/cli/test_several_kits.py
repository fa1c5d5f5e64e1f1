"""Several kits in one run, which share the work between two processes."""

import shutil
from multiprocessing.context import SpawnProcess

from tests.support import Run, where


def two_kits(shop, second):
    return shop.write("one.txt", "Ash"), shop.write("two.txt", second)


def test_both_are_written_in_order_and_as_they_would_be_alone(shop):
    kits = two_kits(shop, "Elm")
    run = Run("build", *kits, "--out", shop.out, "--json")
    together = shop.output()
    assert [file["kit"] for file in run.json["files"]] == ["one", "two"]
    Run("build", kits[1], "--out", shop.out)
    assert (len(together), shop.output()) == (4, together)


def test_an_error_in_the_second_keeps_the_first_from_being_written(shop):
    run = Run("build", *two_kits(shop, "Elm\nༀ"), "--out", shop.out, "--json")
    assert (where(run.error), shop.output()) == (("two.txt", 2), {})


def test_with_no_second_process_the_work_is_still_done(shop, monkeypatch):
    def refuse(process):
        raise OSError("no more processes")

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    assert Run("build", *two_kits(shop, "Elm"), "--out", shop.out).code == 0
    assert "two/cards.pdf" in shop.output()


def test_a_class_kit_is_the_same_on_one_core_and_on_two(shop, monkeypatch):
    roster = shop.write(
        "names.csv", "Name,Class\n" + "".join(f"Kid {n},{n % 2}\n" for n in range(12))
    )
    runs = []
    for cores in (1, 2):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        runs.append((shop.build("--roster", roster, kit="sheeple").json, shop.output()))
        shutil.rmtree(shop.out)
    assert runs[0] == runs[1]
