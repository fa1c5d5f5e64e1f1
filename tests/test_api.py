"""`import woolpress`, as a script uses it."""

import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

import woolpress
from generator.build.loading import load_kits
from generator.build.plan import Plan
from generator.build.walk import walk
from generator.options import Options
from generator.problems import Problems
from tests.support import RED_SQUARE, ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "format-1" / "kit"


def script(shop, source):
    path = shop.folder / "script.py"
    path.write_text(f"import sys\nsys.path.insert(0, {str(ROOT)!r})\n" + textwrap.dedent(source))
    command = [sys.executable, "-B", path]
    done = subprocess.run(command, cwd=shop.folder, capture_output=True, text=True, timeout=120)
    assert done.stderr == ""
    return done.stdout.split()


def test_a_build_gives_the_commands_bytes_and_writes_only_when_asked(shop, monkeypatch):
    monkeypatch.chdir(shop.folder)
    options = {"students": 4, "ink": "bw", "paper": "letter", "offset": (1, -0.5)}
    result = woolpress.build(FIXTURE, **options)
    assert (result.ok, list(shop.folder.iterdir())) == (True, [])
    assert [problem.code for problem in result.problems] == ["no-description"]
    shop.build("--students=4", "--ink=bw", "--offset=1,-0.5", kit=FIXTURE)
    written = shop.output()
    assert {f"kit/{name}": data for name, data in result.files.items()} == {
        name: data for name, data in written.items() if name != "kit/manifest.json"
    }
    shop.out = shop.folder / "again"
    assert woolpress.build(FIXTURE, out="again", **options).files == result.files
    assert shop.output() == written


def test_a_problem_in_the_kit_does_not_raise(shop):
    shop.deck(["fine", "word " * 200])
    for result in (woolpress.check(shop.kit), woolpress.build(shop.kit, out=shop.out)):
        (problem,) = result.problems
        assert (result.ok, result.files, problem.code, problem.line) == (False, {}, "overflow", 2)
        assert problem.file.endswith("cards.yaml")
    assert not shop.out.exists()


def test_a_strict_check_fails_on_a_warning(shop):
    shop.deck("- text: Draw card #3")
    assert (woolpress.check(shop.kit).ok, woolpress.check(shop.kit, strict=True).ok) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    "options",
    [
        {"ink": "red"},
        {"colour": "bw"},
        {"only": "nothing"},
        {"cards": [99]},
        {"students": 2.5},
        {"roster": "nowhere.csv"},
        {"roster": 7},
        {"set": {"nothing": 1}},
        {"booklet": "no"},
    ],
)
def test_a_wrong_call_raises(shop, options):
    with pytest.raises(woolpress.WrongCall):
        woolpress.build(shop.deck().kit, **options)


def test_a_plain_script_builds_two_kits_with_no_process_or_lock(shop):
    shop.deck()
    source = """
        import woolpress
        print([woolpress.build("kit", cards=[1]).ok for _ in "ab"] == [True, True])
        print({"multiprocessing", "filelock", "subprocess"} & {*sys.modules} <= {"subprocess"})
    """
    assert script(shop, source) == ["True", "True"]


def test_text_and_plain_svg_need_nothing_that_a_browser_lacks(shop):
    shop.layers("{art: a}", "{shape: path, path: M0 9A9 9 0 0 1 18 9, fill: 'hsl(0, 90%, 50%)'}")
    shop.write("a.svg", RED_SQUARE)
    shop.write("book.md", "# Rules\n\n{{ piece('cards') }}")
    with (shop.kit / "kit.yaml").open("a") as file:
        file.write("  book: {kind: document, body: book.md}\n")
    source = """
        import hashlib, types
        for name in ("yaml._yaml", "resvg_py"):
            sys.modules[name] = None
        # ReportLab imports this, and does not use it.
        sys.modules["PIL"] = types.ModuleType("PIL")
        sys.modules["PIL"].Image = sys.modules["PIL.Image"] = types.ModuleType("PIL.Image")
        import woolpress
        print(woolpress.build("kit", paper="a4").files["book.pdf"].hex())
    """
    assert script(shop, source) == [woolpress.build(shop.kit, paper="a4").files["book.pdf"].hex()]


def test_a_loaded_kit_does_not_change():
    kits = load_kits(FIXTURE, Options(students=4), Problems())
    names = dict(kits[0].names)
    for step in walk(kits, Plan(kits)):
        printout = step.impose(step.compose())
        step.planned(printout, len(list(printout.sides)))
    assert kits[0].names.keys() == names.keys()
    assert all(kits[0].names[name] is value for name, value in names.items())
    with pytest.raises(TypeError):
        kits[0].names["part"] = 1


@pytest.mark.slow
def test_a_build_keeps_nothing_for_the_next(shop):
    source = """
        import gc, pathlib, tracemalloc, woolpress
        tracemalloc.start()
        for round in range(12):
            words = (f"word{round}x{n} and more" for n in range(40))
            pathlib.Path("list.txt").write_text("\\n".join(words))
            assert woolpress.build("list.txt").files
            if round in (3, 11):
                gc.collect()
                print(tracemalloc.get_traced_memory()[0])
    """
    early, late = map(int, script(shop, source))
    assert (late - early) / 8 < 60_000


def test_threads_that_build_at_once_give_the_same_bytes(shop):
    shop.deck([f"Sheep {n} שלום 🐑" for n in range(30)])
    alone = woolpress.build(shop.kit).files
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: woolpress.build(shop.kit).files, range(8))) == [alone] * 8
